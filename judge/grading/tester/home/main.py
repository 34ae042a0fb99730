"""The tester's command line."""

import argparse
import bdb
import json
import sys
import threading
import traceback
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from judge.core.errors import InputError
from judge.core.recorded import spelt
from judge.core.text import one_line
from judge.grading.tester.home.cases import (
    PublicCase,
    PublicProblem,
    digest_of,
    named,
    problem_from,
    problems_for,
)
from judge.grading.tester.home.session import HomeSession

_STACK_BYTES = 200 << 20
"""Enough for as deep a recursion as the judge allows. Windows refuses 256 MB."""
_POLL_SECONDS = 0.2


def main(assignment: dict[str, Any], folder: str, solver_class: Callable[[Path], Any]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):  # An editor's own console may lack it.
            stream.reconfigure(errors="backslashreplace")
    parser = _parser()
    options = parser.parse_args()
    problems = list(map(problem_from, assignment["problems"]))
    for name, digest in assignment["suites"].items():
        if (suite := Path(folder, name)).is_file() and digest_of(suite) != digest:
            print(
                f"warning: {name} has changed, but the tester plays its own copy", file=sys.stderr
            )
    try:
        chosen = named(options.problem, problems, "problem") if options.problem else problems
        if options.list:
            _list_games(_cases(chosen, options.case), options)
            return 0
        if options.solution is None:
            raise InputError(f"name your file, as in: python {parser.prog} SOLUTION.py")
        path = Path(options.solution)
        if path.suffix.lower() != ".py":
            raise InputError(f"{path}: only .py files are played; the statement says what to do")
        try:
            solver = solver_class(path)
        except OSError as error:
            raise InputError(f"{path}: cannot be read: {error.strerror}") from error
        cases = _cases(problems_for(path.stem, solver.source, chosen), options.case)
        session = HomeSession(
            solver, options, assignment["python"], names_problem=len(problems) > 1
        )
        finished = _with_a_deep_stack(partial(session.play_all, cases), solver)
        return 0 if finished and session.report() else 1
    except InputError as error:
        print(f"error: {one_line(str(error))}", file=sys.stderr)
        return 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        description="Play your Python solution on the public cases, with no time or memory limit.",
        epilog="The exit status is 0 if they pass, and otherwise 1.",
    )
    parser.add_argument("solution", nargs="?", metavar="SOLUTION.py")
    parser.add_argument("--case", help="play only this case")
    parser.add_argument("--secret", help="play only the games that have this secret")
    parser.add_argument("--problem", help="the problem, if your file does not show it")
    parser.add_argument("--entry", help="the function to call, such as Solution.other")
    parser.add_argument("--seed", type=int, default=0, help="another seed for `random`")
    parser.add_argument("--list", action="store_true", help="print the games, and play none")
    return parser


def _cases(
    problems: Sequence[PublicProblem], name: str | None
) -> list[tuple[PublicProblem, PublicCase]]:
    pairs = [(problem, case) for problem in problems for case in problem.cases]
    if name is not None:
        named(name, [case for _, case in pairs], "case")
    return [(problem, case) for problem, case in pairs if name in (None, case.name)]


def _list_games(
    cases: Sequence[tuple[PublicProblem, PublicCase]], options: argparse.Namespace
) -> None:
    for problem, case in cases:
        limit = f", limit {case.budget}" if case.budget else ""
        print(one_line(f"{problem.name}, case {case.name}{limit}"))
        if not case.data:
            continue
        names = [name for name, kind in problem.signature.declared.items() if kind]
        before = None
        for game in case.load(options.secret, options.case).games:
            if (arguments := game.referee.arguments()) != before:
                for name, value in zip(names, arguments, strict=True):
                    print(f"  {name} = {json.dumps(value)}")
            before = arguments
            if game.secret is not None:
                print(one_line(f"    secret: {spelt(game.secret)}"))
            elif game.referee.secret is None and game.referee.expected is not None:
                print(one_line(f"    expected: {spelt(game.referee.expected)}"))


def _is_debugged() -> bool:
    monitoring = getattr(sys, "monitoring", None)  # Since Python 3.14, pdb uses it.
    return bool(sys.gettrace() or (monitoring and monitoring.get_tool(monitoring.DEBUGGER_ID)))


def _with_a_deep_stack(work: Callable[[], object], solver: Any) -> bool:
    """Run `work` on a thread with a large stack. Returns False if the student stops it."""
    errors: list[BaseException] = []

    def guarded() -> None:
        try:
            work()
        except BaseException as error:
            errors.append(error)

    if _is_debugged():  # A debugger may follow this thread alone.
        guarded()
    else:
        threading.stack_size(_STACK_BYTES)
        worker = threading.Thread(target=guarded, daemon=True)
        try:
            worker.start()
            threading.stack_size(0)
            while worker.is_alive():  # On Windows, Ctrl+C does not end a wait without a timeout.
                worker.join(_POLL_SECONDS)
        except KeyboardInterrupt:
            frames = traceback.extract_stack(sys._current_frames().get(worker.ident or 0))
            own = [frame for frame in frames if solver.is_own(frame.filename)]
            print("\nStopped. Your code was here:", *traceback.format_list(own[-5:]), sep="\n")
            return False
    if errors and not isinstance(errors[0], bdb.BdbQuit):
        raise errors[0]
    return not errors
