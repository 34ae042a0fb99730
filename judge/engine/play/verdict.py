"""Pick a game's verdict from the facts. Nothing else in the judge does."""

import signal
from typing import NamedTuple

from msgspec.structs import asdict

from judge.core.limits import Limits
from judge.core.protocol import LONGEST_LINE
from judge.core.verdicts import Verdict
from judge.sandbox.ending import Breach, Ending
from judge.sandbox.syscall_supervisor import MOST_THREADS


class Ruling(NamedTuple):
    verdict: Verdict
    message: str = ""
    file: str = ""
    line: int | None = None
    trace: str = ""


_BREACHES: dict[Breach, tuple[Verdict, str]] = {
    "cpu": (Verdict.TLE, "used more than the CPU limit of {cpu_seconds:g} s"),
    "memory": (Verdict.MLE, "used more than the memory limit of {memory_mb} MB"),
    "channel": (Verdict.OLE, "sent the judge more than the output limit of {output_kb:,} KB"),
    "line": (Verdict.OLE, f"sent the judge a line of more than {LONGEST_LINE >> 10:,} KB"),
    "printed": (Verdict.OLE, "printed more than the output limit of {output_kb:,} KB"),
    "scratch": (Verdict.OLE, "wrote more than its scratch folder may hold"),
    "threads": (Verdict.RTE, f"ran more than {MOST_THREADS} threads"),
    "wall": (Verdict.ILE, "was asleep or waiting past the wall limit of {wall_seconds:g} s"),
    "sleep": (Verdict.ILE, "went to sleep for longer than the wall limit of {wall_seconds:g} s"),
    "stopped": (Verdict.ILE, "stopped itself with a signal"),
    "forever": (Verdict.ILE, "deadlock: every thread waits for something that cannot come"),
    "input": (
        Verdict.ILE,
        "deadlock: it waits for input while the judge waits for its next line\n"
        "did it forget to flush its output, or to end the line?",
    ),
    "starved": (Verdict.JE, "the machine is too busy to give this game any time"),
}


def decide(
    *,
    rejection: Ruling | None,
    crash: Ruling | None,
    ending: Ending,
    shortfall: Ruling | None,
    limits: Limits,
    in_step: bool = False,
    out_of_memory: tuple[str, ...] = (),
) -> Ruling:
    """In order: a line that was rejected, a limit, a crash, and what was left undone.

    Any of these is JE instead if the host may have caused it.

    `crash` is the runner's own account. It can only make a verdict worse, so it needs no trust.
    A solver `in_step` did nothing after its last call or its answer, as a module cannot. So a limit
    that it has passed came before that line, however late it was noticed.
    """
    ruling = _by_conduct(rejection, crash, ending, shortfall, limits, in_step, out_of_memory)
    if ruling.verdict is Verdict.AC:
        return ruling
    if ending.host_fault:
        return Ruling(Verdict.JE, ending.host_fault)
    overflowed = ending.status == -signal.SIGSEGV or "SIGSEGV: stack overflow" in ruling.message
    if overflowed and ending.small_stack:
        return Ruling(Verdict.JE, ending.small_stack)
    return ruling


def _by_conduct(
    rejection: Ruling | None,
    crash: Ruling | None,
    ending: Ending,
    shortfall: Ruling | None,
    limits: Limits,
    in_step: bool,
    out_of_memory: tuple[str, ...],
) -> Ruling:
    limit_first = in_step and ending.breach in ("cpu", "memory", "printed", "scratch")
    if rejection and (rejection.verdict is Verdict.PE or not limit_first):
        return rejection
    if ending.breach:
        verdict, message = _BREACHES[ending.breach]
        return Ruling(verdict, message.format(**asdict(limits)))
    if not crash and ending.status == 0:
        return shortfall or Ruling(Verdict.AC)
    starved = crash.verdict is Verdict.MLE if crash else any(
        sign in f"\n{ending.printed}" for sign in out_of_memory
    )  # fmt: skip
    crash = crash or Ruling(Verdict.RTE, _exit_message(ending))
    if starved or (ending.asked_too_much and ending.status < 0):
        message = f"asked for more than the memory limit of {limits.memory_mb} MB"
        return crash._replace(verdict=Verdict.MLE, message=message)
    if ending.refused:
        return crash._replace(
            message=f"{crash.message}\nit tried to {ending.refused}, which the sandbox forbids"
        )
    return crash


def _exit_message(ending: Ending) -> str:
    if ending.status > 0:
        last_words = ending.printed.strip().rpartition("\n")[2][:200]
        return f"exited with status {ending.status}" + (f": {last_words}" if last_words else "")
    number = -ending.status
    name = signal.Signals(number).name if number in list(signal.Signals) else f"signal {number}"
    if number == signal.SIGSEGV:
        return f"was killed by {name}: a bad memory access, or recursion that never ends"
    return f"was killed by {name}"
