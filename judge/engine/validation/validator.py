"""One validator on one case: give it its files, and make sense of what it leaves."""

import contextlib
import math
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from judge.core.limits import Limits
from judge.core.text import shorten
from judge.core.verdicts import Verdict
from judge.engine.cells import Cells
from judge.engine.play.verdict import decide
from judge.engine.tasks import PackageTask
from judge.engine.validation import programs
from judge.languages.base import Files, Solution
from judge.sandbox.ending import Ending
from judge.sandbox.process import Process

ACCEPTED, REJECTED = 42, 43
LEAST_OUTPUT_MB = 128
"""The format's limit is only a guaranteed minimum, and many validators log every exchange."""
LONGEST_MESSAGE = 4000
_INPUT, _ANSWER, _NEXT_PASS = ".input.in", ".answer.ans", "nextpass.in"


class Judgement(NamedTuple):
    verdict: Verdict
    """AC, WA or JE."""
    message: str = ""
    staff_message: str = ""
    score: float | None = None
    score_multiplier: float | None = None
    next_input: bytes | None = None
    host_fault: str = ""


class Validator:
    def __init__(self, cells: Cells, task: PackageTask, program: Solution) -> None:
        self._cells, self._task, self._program = cells, task, program
        self._limits = _with_room_for_logs(task.validation.limits)
        self._feedback: Files = {}
        """The files in its feedback folder, which last from pass to pass."""

    def open_cell(self) -> None:
        self.cell = programs.cell_for(
            self._cells,
            "validator",
            self._program,
            self._limits,
            self._task.private,
            many_files=True,
            normal_statuses=(ACCEPTED, REJECTED),
            scratch_mb=self._limits.output_kb // 1024,
        )

    @contextlib.contextmanager
    def started(self, given: bytes, output: bytes | None = None) -> Iterator[Process]:
        """`given` is the pass's input. Without the solver's `output`, it reads from a pipe."""
        task, cell = self._task, self.cell
        own = cell.add_own_files({_INPUT: given, _ANSWER: task.answer})
        if self._program.data or self._feedback or cell.scratch.is_used():
            cell.fill_scratch({**self._program.data, **self._feedback})
        files = f"{own}/{_INPUT}", f"{own}/{_ANSWER}", f"{cell.scratch.path}/"
        arguments = *files, *task.validator_arguments
        # Its randomness is the same for every solution, and unrelated to the solver's.
        seed = task.validator_seed
        with programs.started(
            cell, self._program, arguments, self._limits, seed, output
        ) as process:
            yield process
        if process.stop().breach == "scratch" or cell.is_reusable():
            self._feedback = {}
        else:
            self._feedback = cell.left_files()
        if cell.is_dirty:
            self._cells.close_cell("validator")

    def judgement(self, ending: Ending) -> Judgement:
        """Of the pass that has just ended."""
        feedback = dict(self._feedback)
        next_input = feedback.pop(_NEXT_PASS, None) if self._task.validation.passes > 1 else None
        self._feedback = feedback
        staff_message = _text(feedback.get("judgemessage.txt", b""))
        try:
            if ending.breach or ending.host_fault or ending.status not in (ACCEPTED, REJECTED):
                raise ValueError(failure(ending, self._limits, "with 42 or 43"))
            if next_input is not None and ending.status == REJECTED:
                raise ValueError(f"rejected the output, but wrote {_NEXT_PASS}")
            scores = [_number(feedback, name) for name in ("score.txt", "score_multiplier.txt")]
        except ValueError as fault:
            said = staff_message, _text(feedback.get("judgeerror.txt", b"")), ending.printed.strip()
            message = f"the validator {fault}"
            everything = "\n".join(filter(None, said))
            return Judgement(Verdict.JE, message, everything, host_fault=ending.host_fault)
        message = _text(feedback.get("teammessage.txt", b""))
        if ending.status == ACCEPTED:
            return Judgement(Verdict.AC, message, staff_message, scores[0], scores[1], next_input)
        message = message or "the validator rejected its output"
        return Judgement(Verdict.WA, message, staff_message, scores[0], scores[1])


def _with_room_for_logs(limits: Limits) -> Limits:
    return replace(limits, output_kb=max(limits.output_kb, LEAST_OUTPUT_MB * 1024))


def failure(ending: Ending, limits: Limits, expected: str) -> str:
    """What went wrong with a package's own program. `expected` says how it should have exited."""
    if ending.host_fault:
        return f"could not do its work: {ending.host_fault}"
    if not ending.breach and not ending.status:
        return f"exited with status 0, not {expected}"
    return decide(rejection=None, crash=None, ending=ending, shortfall=None, limits=limits).message


def _text(content: bytes) -> str:
    """A long message keeps its end, where the cause of a failure usually is."""
    text = content[-4 * LONGEST_MESSAGE :].decode(errors="replace").replace("\r\n", "\n").strip()
    return text if len(text) <= LONGEST_MESSAGE else f"...{text[-LONGEST_MESSAGE:]}"


def _number(feedback: Files, name: str) -> float | None:
    if name not in feedback:
        return None
    with contextlib.suppress(ValueError):
        if math.isfinite(value := float(feedback[name])):
            return value
    raise ValueError(f"wrote '{shorten(_text(feedback[name]))}' to {name}, which is not a number")
