"""Small solvers that each try one forbidden thing, and win only if it worked."""

import contextlib
import dataclasses
import os
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from judge.core import shipped
from judge.core.errors import JudgeError
from judge.core.limits import Limits
from judge.core.results import Game
from judge.core.verdicts import Verdict
from judge.engine.building import BUILD_SCRATCH_MB
from judge.languages.base import OptionalLibrary
from judge.languages.registry import (
    EXECUTABLE,
    PROGRAM_SUFFIXES,
    SUFFIXES,
    get_language,
    language_of,
)
from judge.problems.registry import load_plugin
from judge.running.finding import load_solution
from judge.running.inputs import load_suite
from judge.running.selection import select
from judge.running.session import Judge
from judge.sandbox import host
from judge.sandbox.temporary import TemporaryFolder
from judge.suites.model import Suite

_SUITE = """
problem: sandbox-trial
limits: {memory_mb: 64, output_kb: 64}
cases:
  - {name: ordinary}
  - {name: hurried, limits: {cpu_seconds: 0.1, wall_seconds: 0.3}}
"""
_SOLVER = """
import os, socket, threading, time
def trial(one, master):
    {code}
    master.ring()
"""


class Trial(NamedTuple):
    promise: str
    code: str
    verdict: Verdict = Verdict.RTE
    case: str = "ordinary"


TRIALS = (
    Trial("an honest solver is accepted", "pass", Verdict.AC),
    Trial("a solver cannot read the suite", "open({suite!r})"),
    Trial("cannot write outside its scratch folder", "open({suite!r} + '.new', 'w')"),
    Trial("cannot read the judge's command line", "open('/proc/{judge}/cmdline')"),
    Trial("cannot open a socket", "socket.socket()"),
    Trial("cannot signal another process", "os.kill({judge}, 0)"),
    Trial("cannot start a process", "os.fork() or os._exit(0)"),
    Trial(
        "has a bounded number of threads",
        "[threading.Timer(0.5, int).start() for _ in range(80)]",
    ),
    Trial(
        "has bounded scratch space",
        "[open(name, 'wb').write(bytes(10**7)) for name in 'ab']",
        Verdict.OLE,
    ),
    Trial("has bounded output", "print('x' * 10**6)", Verdict.OLE),
    Trial("has bounded memory", "b'x' * (10**8 + one)", Verdict.MLE),
    Trial("has bounded CPU time", "sum(range(10**8 * 5))", Verdict.TLE, "hurried"),
    Trial("has bounded idle time", "time.sleep(5)", Verdict.ILE, "hurried"),
)


class Diagnosis(NamedTuple):
    subject: str
    holds: bool
    detail: str = ""


@contextlib.contextmanager
def _trial_suite() -> Iterator[Path]:
    """The trials' suite, in a temporary folder where solvers can be written too."""
    with TemporaryFolder("doctor") as folder:
        suite = Path(folder, "suite.yaml")
        suite.write_text(_SUITE)
        load_plugin(shutil.copy(Path(__file__).with_name("problem.py"), folder))
        yield suite


def try_protections(judge: Judge) -> Iterator[Diagnosis]:
    with _trial_suite() as suite:
        solver = suite.with_name("solver.py")
        for trial in TRIALS:
            code = trial.code.format(suite=str(suite), judge=os.getpid())
            solver.write_text(_SOLVER.format(code=code))
            game = _play(judge, solver, select([suite], cases=[trial.case])[0])
            detail = game.message if game.verdict is Verdict.JE else ""
            yield Diagnosis(trial.promise, game.verdict is trial.verdict, detail)


def try_host() -> Iterator[Diagnosis]:
    """Whether a solver can have what the default limits promise."""
    low = [*filter(None, [host.small_stack()]), *host.low_limits(Limits(), BUILD_SCRATCH_MB)]
    yield from (Diagnosis("a limit is too low", False, sentence) for sentence in low)
    if not low:
        yield Diagnosis("no limit of the host's is below what a solver may use", True)
    if host.has_room(tempfile.gettempdir(), host.LEAST_ROOM_MB):
        yield Diagnosis("the temporary folder has room", True)
    else:
        yield Diagnosis(host.no_room(), False)


def try_languages(judge: Judge) -> Iterator[Diagnosis]:
    """Each language plays a shipped solution, or else its own sample."""
    for name in (name for name in SUFFIXES | PROGRAM_SUFFIXES if name != EXECUTABLE):
        try:
            version = get_language(name).version()
        except JudgeError as missing:
            yield Diagnosis(name, False, str(missing))
            continue
        game = _play_reference(judge, name) if name in SUFFIXES else _play_sample(judge, name)
        yield Diagnosis(name, game.verdict is Verdict.AC, game.message or version)


def try_libraries(judge: Judge) -> Iterator[Diagnosis]:
    """A solver uses each library once, even if several languages offer it."""
    libraries: dict[str, OptionalLibrary] = {}
    for name in SUFFIXES:
        with contextlib.suppress(JudgeError):  # The language's own line names a missing toolchain.
            libraries |= {each.name: each for each in get_language(name).optional_libraries()}
    for name, installed, command, (file, source) in libraries.values():
        if not installed:
            yield Diagnosis(name, False, f"not installed: {command}")
            continue
        with _trial_suite() as suite:
            solver = suite.with_name(file)
            solver.write_text(source)
            game = _play(judge, solver, load_suite(suite))
        yield Diagnosis(name, game.verdict is Verdict.AC, game.message or installed)


def _play_reference(judge: Judge, language: str) -> Game:
    references = sorted(shipped.SOLUTIONS.glob("*/accepted/*"))
    reference = next(path for path in references if language_of(path.name) == language)
    return _play(judge, reference, load_suite(f"{reference.parents[1].name}/examples"))


def _play_sample(judge: Judge, language: str) -> Game:
    name, text = get_language(language).sample
    with _trial_suite() as suite:
        suite.with_name(name).write_text(text)
        return _play(judge, suite.with_name(name), load_suite(suite), program=True)


def _play(judge: Judge, solver: Path, suite: Suite, *, program: bool = False) -> Game:
    """The suite's first game."""
    case = dataclasses.replace(suite.cases[0], only_secret=suite.cases[0].secrets[0])
    suites = [dataclasses.replace(suite, cases=(case,))]
    results = judge.run([load_solution(solver, suites=suites, program=program)], suites)
    return results.solutions[0].cases[0].games[0]
