"""Start a solver for a task's games, and note which of its results are in doubt."""

import contextlib
import functools
from collections.abc import Iterator

from msgspec.structs import replace

from judge.core import protocol
from judge.core.decision_tree import DecisionTree
from judge.core.limits import Limits
from judge.core.results import Way
from judge.core.verdicts import Verdict
from judge.engine import observing
from judge.engine.cells import Cells
from judge.engine.play.calls import TypedCalls
from judge.engine.play.group import GameGroup
from judge.engine.play.referees import Referees
from judge.engine.tasks import GameAttempt, Outcome
from judge.languages.registry import get_language
from judge.sandbox.ending import CPU_GRACE, Ending
from judge.sandbox.fork_states import Unbranchable
from judge.sandbox.forking import BranchableProcess
from judge.sandbox.launcher import SandboxError
from judge.sandbox.pipes import Pipes
from judge.sandbox.process import Process


class TaskPlayer:
    def __init__(self, cells: Cells, referees: Referees, outcome: Outcome) -> None:
        self.referees, self.task, self.outcome = referees, referees.task, outcome
        self.language = get_language(self.task.solution.language)
        self._cells = cells

    def play_alone(self, number: int) -> None:
        group = self.referees.new_group([number])
        try:
            self._play(group, "alone")
        except SandboxError as error:
            self._cells.reset()
            self._conclude("alone", group, Ending(status=1, host_fault=str(error)))

    def play_branching(self, *, least_seconds: float = 0) -> bool:
        """False, with nothing played, if the first call comes within `least_seconds` of CPU time.

        Raises Unbranchable.
        """
        # Branches are one strategy already, so a tree is needed only to compare several tasks.
        self.outcome.tree = DecisionTree() if self.task.is_part else None
        group = self.referees.new_group(sorted(self.task.games), self.outcome.tree)
        return self._play(group, "branching", least_seconds)

    @contextlib.contextmanager
    def started(self, way: Way) -> Iterator[BranchableProcess]:
        task, solution = self.task, self.task.solution
        signature = self.referees.problem.signature
        sandbox_spec = functools.partial(self.language.sandbox_spec, solution, signature)
        cell_key = solution, task.problem
        cell = self._cells.get(
            "solver",
            cell_key,
            sandbox_spec,
            solution.files,
            task.private,
            solution.data,
            solution.main,
        )
        self._cells.share_core(cell)
        launch = self.language.launch(solution, signature, task.limits, task.solver_seed, way)
        limits = replace(task.limits, memory_mb=task.limits.memory_mb + launch.spare_mb)
        pipes = Pipes(limits.output_kb * 1024)
        try:
            with observing.start(cell, launch, limits, pipes, solution.observation) as process:
                self._cells.cores.move_to_shared_core(process.meter.pids[0])
                if launch.announces_ready:
                    await_ready(process)
                yield process
        finally:
            if not cell.is_reusable():
                self._cells.close_cell("solver")

    def attempts(
        self, way: Way, group: GameGroup, ending: Ending
    ) -> Iterator[tuple[int, GameAttempt]]:
        group.note_end(ending)
        group.transcript.add_printed(ending.last_printed)
        printed = tuple(group.transcript.printed)
        for number, game in self.referees.results(group, ending, way):
            game = replace(game, printed=printed) if printed else game
            doubtful = is_doubtful(game.verdict, ending, self.task.limits)
            yield number, GameAttempt(game, group.conversation, doubtful)

    def _play(self, group: GameGroup, way: Way, least_seconds: float = 0) -> bool:
        opening = self.referees.opening(group)
        conclude = functools.partial(self._conclude, way)
        calls = TypedCalls(
            self.referees, way, conclude=conclude, is_unwanted=self.outcome.is_beyond
        )
        with self.started(way) as process:
            process.send(opening, last=not self.referees.problem.signature.callbacks)
            if least_seconds and calls.calls_within(process, least_seconds):
                return False
            calls.play_out(process, group)
        return True

    def _conclude(self, way: Way, group: GameGroup, ending: Ending) -> None:
        for number, attempt in self.attempts(way, group, ending):
            if attempt.doubtful and way == "branching":
                raise Unbranchable("a game has to be played again")
            self.outcome.add(number, attempt, skips=self.task.skips)


def is_doubtful(verdict: Verdict, ending: Ending, limits: Limits) -> bool:
    """Whether to replay: after the host's fault, a near miss, or a time-out caused by forks."""
    if verdict is not Verdict.TLE:
        return verdict is Verdict.JE and bool(ending.host_fault)
    without_forks = ending.unbranched_seconds
    near_miss = ending.cpu_seconds <= limits.cpu_seconds * CPU_GRACE
    return near_miss or (without_forks is not None and without_forks <= limits.cpu_seconds)


def await_ready(process: Process) -> None:
    line = process.read_line()
    if line is None or line.strip() != protocol.READY.encode():
        ending = process.stop()
        said = (line or b"").decode(errors="replace") + ending.printed
        cause = said.strip()[:300] or ending.breach or f"status {ending.status}"
        raise SandboxError(f"the language's runtime did not start: {cause}")
    process.meter.start()
