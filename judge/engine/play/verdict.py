"""Pick the verdict of a game that was played, from the facts of how it went. No I/O happens here.

Referees, validators and runners only raise objections, each as a `Ruling`. `decide` ranks those
against the limits and the exit status, and accepts a game if there is none. The judge's own failure
can still make a game JE afterwards. `core/verdicts.py` says where the other verdicts come from.
"""

import signal
from typing import NamedTuple

from msgspec.structs import asdict

from judge.core.limits import Limits
from judge.core.protocol import LONGEST_LINE
from judge.core.verdicts import Verdict
from judge.languages.causes import line_with_cause
from judge.sandbox.ending import Breach, Ending
from judge.sandbox.syscall_supervisor import MOST_THREADS


class Ruling(NamedTuple):
    """A verdict with its reason, and for a crash the place."""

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
    waits_for_judge: bool = False,
    out_of_memory: tuple[str, ...] = (),
) -> Ruling:
    """The first of these that there is: a `rejection`, a limit, a crash, and a `shortfall`.

    A `rejection` objects to a line that the solver sent, and a `shortfall` to what it left undone.
    `crash` is the runner's own account. It can only make a verdict worse, so it needs no trust.
    `out_of_memory` has what the language's runtime prints when an allocation fails.

    A solver that `waits_for_judge`, as a module does, runs none of its code after a rejected line.
    So a limit that it has passed came before that line, however late it was noticed.

    Any failure is JE instead if the host may have caused it.
    """
    limit_came_first = waits_for_judge and ending.breach in ("cpu", "memory", "printed", "scratch")
    if rejection and (rejection.verdict is Verdict.PE or not limit_came_first):
        failure = rejection
    elif ending.breach:
        verdict, message = _BREACHES[ending.breach]
        failure = Ruling(verdict, message.format(**asdict(limits)))
    elif crash or ending.status != 0:
        failure = _explained_crash(crash, ending, limits, out_of_memory)
    elif shortfall:
        failure = shortfall
    else:
        return Ruling(Verdict.AC)
    if ending.host_fault:
        return Ruling(Verdict.JE, ending.host_fault)
    overflowed = ending.status == -signal.SIGSEGV or "SIGSEGV: stack overflow" in failure.message
    if overflowed and ending.small_stack:
        return Ruling(Verdict.JE, ending.small_stack)
    return failure


def _explained_crash(
    crash: Ruling | None, ending: Ending, limits: Limits, out_of_memory: tuple[str, ...]
) -> Ruling:
    if crash:
        lacked_memory = crash.verdict is Verdict.MLE
    else:
        lacked_memory = any(sign in f"\n{ending.printed}" for sign in out_of_memory)
        crash = Ruling(Verdict.RTE, _exit_message(ending))
    if lacked_memory or (ending.asked_too_much and ending.status < 0):
        message = f"asked for more than the memory limit of {limits.memory_mb} MB"
        return crash._replace(verdict=Verdict.MLE, message=message)
    if ending.refused:
        return crash._replace(
            message=f"{crash.message}\nit tried to {ending.refused}, which the sandbox forbids"
        )
    return crash


def _exit_message(ending: Ending) -> str:
    if ending.status > 0:
        cause = line_with_cause(ending.printed)[:200]
        return f"exited with status {ending.status}" + (f": {cause}" if cause else "")
    number = -ending.status
    name = signal.Signals(number).name if number in list(signal.Signals) else f"signal {number}"
    if number == signal.SIGSEGV:
        return f"was killed by {name}: a bad memory access, or recursion that never ends"
    return f"was killed by {name}"
