"""Make the tester's text, and say what the instructor has to know about it."""

import base64
import contextlib
import pprint
import sys
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from string import Template
from typing import Any

import msgspec

from judge.core.text import listing
from judge.grading.tester import TESTER
from judge.grading.tester.bundling import PACKAGE, bundle, renamed
from judge.grading.tester.home import main, recorded
from judge.grading.tester.home.cases import digest_of
from judge.grading.tester.recording import Recorder, Recording
from judge.grading.tester.rehearsing import rehearse
from judge.grading.tester.replay import contents_line
from judge.grading.tester.sources import Unfit
from judge.problems.base import Problem
from judge.problems.registry import is_built_in
from judge.suites.model import Case, Suite

_SOLVER = "judge.languages.python.at_home"
_REFEREES = f"{PACKAGE}.referees"
_LINE = 96


def tester_for(suites: Sequence[Suite]) -> tuple[str, list[str]]:
    """The tester's source, and warnings. A hidden case is never in it, whatever suite has it."""
    cases: dict[str, list[Case]] = {}
    for suite in suites:
        for case in suite.cases:
            if not case.hidden:
                cases.setdefault(case.problem.name, []).append(case)
    problems, recordings, warnings = [], list[Recording](), list[str]()
    with contextlib.redirect_stdout(sys.stderr):  # A plug-in may print.
        for own in cases.values():
            recorder = Recorder()
            outcomes = [_recording(recorder, case) for case in own]
            problems.append(_described(own, outcomes))
            recordings += (each for each in outcomes if isinstance(each, Recording))
            warnings += _warnings(own, outcomes)
    assignment = {
        "python": "{}.{}".format(*sys.version_info),
        "suites": {file.name: digest_of(file) for suite in suites for file in suite.files[:1]},
        "problems": problems,
    }
    return _source(assignment, recordings), warnings


def _recording(recorder: Recorder, case: Case) -> Recording | str:
    """The case's recording, or else the reason why it has none."""
    try:
        recording = recorder.record(case)
        if not is_built_in(case.problem.name):  # The tests compare those with the judge.
            rehearse(case, recording)
    except Unfit as cause:
        return str(cause)
    except Exception as error:
        return f"the referee could not be copied: {type(error).__name__}: {error}"
    return recording


def _described(cases: Sequence[Case], outcomes: Sequence[Recording | str]) -> dict[str, Any]:
    problem: Problem[Any] = cases[0].problem
    return {
        "name": problem.name,
        "noun": problem.call_noun,
        "signature": msgspec.json.decode(msgspec.json.encode(problem.signature)),
        "cases": [
            {"name": case.name, "budget": case.limits.guesses, "data": _packed(outcome)}
            for case, outcome in zip(cases, outcomes, strict=True)
        ],
    }


def _packed(outcome: Recording | str) -> str:
    if isinstance(outcome, str):
        return ""
    return base64.b64encode(zlib.compress(outcome.data)).decode()


def _warnings(cases: Sequence[Case], outcomes: Sequence[Recording | str]) -> Iterator[str]:
    problem, refused, readable = cases[0].problem.name, dict[str, list[str]](), set[str]()
    for case, outcome in zip(cases, outcomes, strict=True):
        if isinstance(outcome, str):
            refused.setdefault(outcome, []).append(case.name)
        else:
            readable |= outcome.readable
    for cause, names in refused.items():
        which = "ANY case" if len(names) == len(cases) else listing(names)
        remedy = "; if it solves nothing, set in_tester = True in the problem's class"
        yield (
            f"students CANNOT TEST {which} of {problem} with {TESTER}: {cause}"
            + (remedy if ", which may be" in cause else "")
        )
    if readable:
        yield (
            f"{TESTER} shows students the lines of {listing(sorted(readable), 20)} that depend on"
            f" their calls or answers. If those solve {problem}, set in_tester = False in the"
            " problem's class and run judge init again; True ends this warning"
        )


def _source(assignment: dict[str, Any], recordings: Sequence[Recording]) -> str:
    shared = {name for each in recordings for name in each.shared}
    wanted = [(main.__name__, "main"), (_SOLVER, "Solver"), (recorded.__name__, "referee_code")]
    modules = bundle([*wanted, *shared])
    code = {name: source for each in recordings for name, source in each.code.items()}
    opening = f"from {renamed(recorded.__name__)} import referee_code"
    modules[_REFEREES] = "\n\n".join([opening, *code.values()])
    played = {
        problem["name"]: [case["name"] for case in problem["cases"] if case["data"]]
        for problem in assignment["problems"]
    }
    template = Path(__file__).with_name("launcher.txt").read_text(encoding="utf-8")
    return Template(template).substitute(
        contents=contents_line(played),
        assignment=pprint.pformat(assignment, width=_LINE, sort_dicts=False),
        modules="\n".join(f"{name!r}: {_literal(text)}," for name, text in modules.items()),
        package=PACKAGE,
        referees=_REFEREES,
        solver=renamed(_SOLVER),
        main=renamed(main.__name__),
    )


def _literal(text: str) -> str:
    """The text as a string literal in ASCII, which no editor or course system alters."""
    lines = (line.encode("unicode_escape").decode() for line in text.split("\n"))
    return '"""\n' + "\n".join(lines).replace('"""', r"\"\"\"") + '\n"""'
