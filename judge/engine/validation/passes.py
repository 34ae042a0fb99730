"""Play the passes of one case, each with a fresh solver, until there is a verdict.

In an interactive pass, whichever process ends first:

1. A validator that fails is JE.
2. A validator that rejects what the solver wrote, without having seen its end, is WA.
3. Then come the solver's limits, and then its crash.
4. Only a solver that ended well has the validator see the end of its output, and decide.
"""

import contextlib
import functools
import zlib
from collections.abc import Iterator

from judge.core.conversation import Conversation
from judge.core.results import FROM_SOLVER, TO_SOLVER, Game
from judge.core.text import count
from judge.core.verdicts import Verdict
from judge.engine.cells import Cells
from judge.engine.play.task_player import is_doubtful
from judge.engine.play.verdict import Ruling, decide
from judge.engine.tasks import GameAttempt, PackageTask
from judge.engine.validation import programs
from judge.engine.validation.exchange import Exchange
from judge.engine.validation.validator import ACCEPTED, Judgement, Validator
from judge.languages.registry import get_language
from judge.packages import default_validator
from judge.sandbox.cell import Cell
from judge.sandbox.ending import Ending
from judge.sandbox.launcher import SandboxError
from judge.sandbox.process import Process
from judge.sandbox.relay import Relay

_UNJUDGED = Judgement(Verdict.AC)
"""Stands for a validator that was not asked, since the solver had failed."""


def play(cells: Cells, task: PackageTask, conversation: Conversation) -> GameAttempt:
    return _Passes(cells, task).play(conversation)


class _Passes:
    def __init__(self, cells: Cells, task: PackageTask) -> None:
        self._cells, self._task = cells, task
        self._validators = [Validator(cells, task, each) for each in task.validation.validators]
        self._exchange = Exchange()
        self._output = bytearray()
        self._endings: list[Ending] = []
        self._solver_has_spoken = False
        """In this pass."""

    def play(self, conversation: Conversation) -> GameAttempt:
        try:
            ruling, judgement = self._play_passes()
        except SandboxError as error:
            self._cells.reset()
            ruling = Ruling(Verdict.JE, str(error))
            judgement = _UNJUDGED._replace(host_fault=str(error))
            self._endings.append(Ending(status=1))
        doubtful = is_doubtful(ruling.verdict, self._endings[-1], self._task.limits)
        return GameAttempt(
            self._game(ruling, judgement),
            conversation.after_output(self._output),
            doubtful or bool(judgement.host_fault),
        )

    def _play_passes(self) -> tuple[Ruling, Judgement]:
        validation, given = self._task.validation, self._task.input
        play_pass = self._interactive if validation.interactive else self._plain
        for number in range(validation.passes):
            if number:
                self._exchange.next_pass()
            ending, judgement = play_pass(given)
            self._endings.append(ending)
            self._exchange.add_printed(ending.last_printed)
            ruling = self._ruling(ending, judgement)
            if ruling.verdict is not Verdict.AC or judgement.next_input is None:
                return ruling, judgement
            given = judgement.next_input
        asked = f"the validator asked for more than {count(validation.passes, 'pass')}"
        return Ruling(Verdict.JE, asked), judgement

    def _interactive(self, given: bytes) -> tuple[Ending, Judgement]:
        [validator], exchange = self._validators, self._exchange
        validator.open_cell()
        with self._solver_cell() as cell:
            self._cells.share_core(cell, validator.cell)
            # Starting is most of a short case, and the one thing that both can do at once.
            validator.cell.starting_cores = self._cells.cores.allowed
            self._solver_has_spoken = False
            with validator.started(given) as referee, self._solver(cell) as solver:
                on_output = functools.partial(self._note_output, solver, referee)
                Relay(solver, referee, on_output, exchange.to_solver).run(ACCEPTED)
                verdict_ending = referee.ending
        self._output += programs.output_of(solver)
        return solver.stop(), validator.judgement(verdict_ending) if verdict_ending else _UNJUDGED

    def _note_output(self, solver: Process, validator: Process, data: bytearray) -> None:
        if not self._solver_has_spoken and not validator.ending:
            self._solver_has_spoken = True
            self._cells.cores.move_to_shared_core(validator.meter.pids[0])
        if solver.pipes.copy_printed:
            self._exchange.add_printed(solver.pipes.claim_printed())
        self._exchange.from_solver(data)

    def _plain(self, given: bytes) -> tuple[Ending, Judgement]:
        with self._solver_cell() as cell:
            self._cells.share_core(cell)
            with self._solver(cell, given) as solver:
                ending = solver.wait()
        output = programs.output_of(solver)
        self._output += output
        self._exchange.add_file(TO_SOLVER, given)
        self._exchange.add_file(FROM_SOLVER, output)
        return ending, _UNJUDGED if ending.status or ending.breach else self._judge(given, output)

    def _judge(self, given: bytes, output: bytes) -> Judgement:
        task, judgement = self._task, _UNJUDGED
        if not self._validators:
            flags = default_validator.parse_flags(task.validator_arguments)
            if wrong := default_validator.difference(output, task.answer, flags):
                return Judgement(Verdict.WA, wrong)
        for validator in self._validators:
            validator.open_cell()
            self._cells.share_core(validator.cell)
            with validator.started(given, output) as process:
                ending = process.wait()
            if (judgement := validator.judgement(ending)).verdict is not Verdict.AC:
                break
        return judgement

    @contextlib.contextmanager
    def _solver_cell(self) -> Iterator[Cell]:
        """A cell in which no earlier pass or case has left anything."""
        task = self._task
        files = {**task.solution.data, **task.files}
        megabytes = (
            task.limits.output_kb * 1024 + sum(len(f) + 4096 for f in files.values())
        ) >> 20
        cell = programs.cell_for(
            self._cells,
            "solver",
            task.solution,
            task.limits,
            task.private,
            read_only=not task.validation.solver_may_write,
            scratch_mb=megabytes + 1,
        )
        if files:
            cell.fill_scratch(files)
        yield cell
        if not cell.is_reusable():
            self._cells.close_cell("solver")

    def _solver(
        self, cell: Cell, given: bytes | None = None
    ) -> contextlib.AbstractContextManager[Process]:
        task = self._task
        # Each pass has another seed, or passes could agree on random choices, as they cannot in a
        # contest. It is the case's seed, hashed with one zero byte for each earlier pass.
        seed = zlib.crc32(bytes(len(self._endings)), task.solver_seed)
        return programs.started(cell, task.solution, task.arguments, task.limits, seed, given)

    def _ruling(self, ending: Ending, judgement: Judgement) -> Ruling:
        accepted = judgement.verdict is Verdict.AC
        return decide(
            rejection=None if accepted else Ruling(judgement.verdict, judgement.message),
            crash=None,
            ending=ending,
            shortfall=None,
            limits=self._task.limits,
            out_of_memory=get_language(self._task.solution.language).out_of_memory,
        )

    def _game(self, ruling: Ruling, judgement: Judgement) -> Game:
        won, endings = ruling.verdict is Verdict.AC, self._endings
        has_transcript = not won or self._task.solution.observation
        transcript, left_out = self._exchange.turns() if has_transcript else ((), 0)
        is_scored = judgement.verdict is ruling.verdict
        return Game(
            seed=self._task.seed,
            verdict=ruling.verdict,
            played="alone",
            cpu_seconds=round(max(ending.cpu_seconds for ending in endings), 4),
            memory_mb=round(max(ending.memory_mb for ending in endings), 1),
            message=judgement.message if won else ruling.message,
            # What a solver prints once its validator has failed says nothing about the cause.
            output="" if won or judgement.verdict is Verdict.JE else endings[-1].printed,
            printed=tuple(self._exchange.printed),
            transcript=transcript,
            calls_left_out=left_out,
            staff_message=judgement.staff_message,
            score=judgement.score if is_scored else None,
            score_multiplier=judgement.score_multiplier if is_scored else None,
        )
