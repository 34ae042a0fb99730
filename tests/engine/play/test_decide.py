"""The verdict of a game, from facts that are written out."""

import signal
from typing import get_args

import pytest

from judge.core.limits import Limits
from judge.core.verdicts import Verdict
from judge.engine.play.task_player import is_doubtful
from judge.engine.play.verdict import Ruling, decide
from judge.sandbox.ending import Breach, Ending

WRONG, NONSENSE = Ruling(Verdict.WA, "wrong"), Ruling(Verdict.PE, "nonsense")
RAISED = Ruling(Verdict.RTE, "ZeroDivisionError", "a.py", 3, "a trace")
UNFINISHED = Ruling(Verdict.WA, "no answer")
LIMITS = Limits(cpu_seconds=2, memory_mb=64)


def ruling(rejection=None, crash=None, shortfall=None, waits=False, status=0, **ending):
    return decide(
        rejection=rejection,
        crash=crash,
        ending=Ending(status=status, **ending),
        shortfall=shortfall,
        limits=LIMITS,
        waits_for_judge=waits,
        out_of_memory=("\nstd::bad_alloc",),
    )


PRECEDENCE = {
    "nothing wrong": ({}, "AC"),
    "a shortfall": ({"shortfall": UNFINISHED}, "WA"),
    "an exit status before a shortfall": ({"status": 1, "shortfall": UNFINISHED}, "RTE"),
    "a reported crash despite status 0": ({"crash": RAISED}, "RTE"),
    "a limit before a crash": ({"crash": RAISED, "breach": "cpu"}, "TLE"),
    "a rejection before a crash": ({"rejection": WRONG, "status": 1}, "WA"),
    "a rejection before a limit": ({"rejection": WRONG, "breach": "cpu"}, "WA"),
    "a module's CPU limit first": ({"rejection": WRONG, "breach": "cpu", "waits": True}, "TLE"),
    "a module's wall limit last": ({"rejection": WRONG, "breach": "wall", "waits": True}, "WA"),
    "a module's nonsense first": ({"rejection": NONSENSE, "breach": "cpu", "waits": True}, "PE"),
    "a validator's failure first": ({"rejection": Ruling(Verdict.JE), "breach": "cpu"}, "JE"),
}
HOST = {
    "a win": ({"host_fault": "killed"}, "AC"),
    "a rejection": ({"host_fault": "killed", "rejection": WRONG}, "JE"),
    "a crash": ({"host_fault": "killed", "status": -9}, "JE"),
    "a limit": ({"host_fault": "killed", "breach": "cpu"}, "JE"),
    "no time to run": ({"breach": "starved"}, "JE"),
    "an overflow of a small stack": ({"small_stack": "small", "status": -signal.SIGSEGV}, "JE"),
    "another crash with a small stack": ({"small_stack": "small", "status": 1}, "RTE"),
}
MEMORY = {
    "the runner says so": ({"crash": Ruling(Verdict.MLE)}, "MLE"),
    "the runtime says so": ({"status": -6, "printed": "std::bad_alloc"}, "MLE"),
    "those words in mid-line": ({"status": -6, "printed": "no std::bad_alloc"}, "RTE"),
    "those words and another crash": ({"crash": RAISED, "printed": "std::bad_alloc"}, "RTE"),
    "those words and a win": ({"printed": "std::bad_alloc"}, "AC"),
    "a refused allocation and a signal": ({"status": -11, "asked_too_much": True}, "MLE"),
    "a refused allocation and an exit": ({"status": 1, "asked_too_much": True}, "RTE"),
}


@pytest.mark.parametrize(("facts", "verdict"), PRECEDENCE.values(), ids=PRECEDENCE)
def test_which_of_several_failures_decides(facts, verdict):
    assert ruling(**facts).verdict == verdict


@pytest.mark.parametrize(("facts", "verdict"), HOST.values(), ids=HOST)
def test_a_failure_that_the_host_may_have_caused_is_the_judges(facts, verdict):
    assert ruling(**facts).verdict == verdict


@pytest.mark.parametrize(("facts", "verdict"), MEMORY.values(), ids=MEMORY)
def test_which_crashes_are_for_lack_of_memory(facts, verdict):
    assert ruling(**facts).verdict == verdict


@pytest.mark.parametrize("breach", get_args(Breach))
def test_every_breach_is_a_failure_with_a_reason(breach):
    verdict, message, *_ = ruling(breach=breach)
    assert verdict is not Verdict.AC
    assert message and "{" not in message


@pytest.mark.parametrize(
    ("status", "printed", "message"),
    [
        (3, "", "exited with status 3"),
        (3, "first\nlast\n", "exited with status 3: last"),
        (-signal.SIGABRT, "", "was killed by SIGABRT"),
        (-99, "", "was killed by signal 99"),
    ],
)
def test_a_crash_without_a_report_is_told_by_its_status(status, printed, message):
    assert ruling(status=status, printed=printed).message == message


def test_a_crash_keeps_its_place_and_names_what_the_sandbox_refused():
    message = "ZeroDivisionError\nit tried to fork, which the sandbox forbids"
    assert ruling(crash=RAISED, refused="fork") == RAISED._replace(message=message)


DOUBTS = {
    "a near miss": ("TLE", {"cpu_seconds": 2.1}, True),
    "a spin": ("TLE", {"cpu_seconds": 2.6}, False),
    "in time but for its forks": ("TLE", {"cpu_seconds": 3, "unbranched_seconds": 1}, True),
    "late even without its forks": ("TLE", {"cpu_seconds": 4, "unbranched_seconds": 3}, False),
    "the host's fault": ("JE", {"host_fault": "killed"}, True),
    "a referee's fault": ("JE", {}, False),
    "a wrong answer": ("WA", {"cpu_seconds": 2.1}, False),
}


@pytest.mark.parametrize(("verdict", "ending", "is_replayed"), DOUBTS.values(), ids=DOUBTS)
def test_which_games_are_played_again(verdict, ending, is_replayed):
    assert is_doubtful(Verdict(verdict), Ending(status=0, **ending), LIMITS) is is_replayed


def test_a_panic_is_explained_by_its_cause_and_not_by_its_last_line():
    printed = "thread 'main' panicked at a.rs:2:5:\nno such word\nnote: run with a backtrace\n"
    message = ruling(status=101, printed=printed).message
    assert message == "exited with status 101: panicked at a.rs:2:5: no such word"
