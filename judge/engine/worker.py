"""Do tasks, with one launcher that stays warm between them."""

import functools
from collections.abc import Callable
from typing import Any

import msgspec

from judge.core.errors import InputError, JudgeError
from judge.core.verdicts import Verdict
from judge.engine.cells import Cells
from judge.engine.play.referees import Referees
from judge.engine.play.task_player import TaskPlayer
from judge.engine.play.together import play_together
from judge.engine.tasks import BuildTask, GraderTask, Outcome, PackageTask, PlayTask, Task, failed
from judge.languages.base import CompileError, Files
from judge.languages.registry import get_language
from judge.problems import registry
from judge.problems.base import Problem
from judge.sandbox.launcher import SandboxError
from judge.sandbox.users import TrialFailed

ATTEMPTS = 3


class Worker:
    def __init__(self, folder: str) -> None:
        self._cells = Cells(folder)
        self._has_just_won = False

    def run(self, task: Task) -> Outcome:
        if isinstance(task, PackageTask) and task.only_after_win and not self._has_just_won:
            return Outcome()
        outcome = Outcome()
        try:
            outcome.sandbox = self._cells.launcher.protection.describe()
            if not outcome.sandbox.suffices and not task.allow_weak_sandbox:
                raise JudgeError("this worker's sandbox is too weak")
            if task.solution.refusal:
                raise CompileError(task.solution.refusal)
            outcome.toolchain = get_language(task.solution.language).version()
            if isinstance(task, BuildTask):
                from judge.engine.building import build

                outcome.files = self._retrying(lambda: build(self._cells, task))
            elif isinstance(task, PlayTask):
                self._play(task, outcome)
            else:
                self._serve_package(task, outcome)
        except TrialFailed:
            return self.run(task)  # The launcher's protection is now lower, and says why.
        except CompileError as error:
            details = {"file": error.file, "line": error.line, "trace": error.log}
            outcome.failure = failed(Verdict.CE, str(error), **details)
        except Exception as error:
            self._cells.reset()
            expected = isinstance(error, JudgeError | InputError | OSError)
            cause = str(error) if expected else f"internal error: {error!r}"
            outcome.failure = failed(Verdict.JE, cause)
        self._cells.cores.release()
        self._has_just_won = outcome.is_won()
        return outcome

    def close(self) -> None:
        self._cells.close()

    def _serve_package(self, task: PackageTask | GraderTask, outcome: Outcome) -> None:
        from judge.engine.validation import grader, passes

        if isinstance(task, GraderTask):
            outcome.files = self._retrying(lambda: grader.run(self._cells, task))
            return
        for number, conversation in task.games.items():
            outcome.add(number, passes.play(self._cells, task, conversation), skips=False)

    def _play(self, task: PlayTask, outcome: Outcome) -> None:
        problem = registry.problem_from(task.origin, task.problem)
        player = TaskPlayer(
            self._cells, Referees(task, problem, _decoded(task.fields, problem)), outcome
        )
        if task.together:
            play_together(player, self._cells)
            return
        for number in task.games:
            player.play_alone(number)
            # Either changes what the schedule wants played next.
            if outcome.attempts[number].doubtful or outcome.horizon is not None:
                return

    def _retrying(self, action: Callable[[], Files]) -> Files:
        for _ in range(ATTEMPTS - 1):
            try:
                return action()
            except SandboxError:
                self._cells.reset()
        return action()


@functools.lru_cache(8)
def _decoded(fields: bytes, problem: Problem[Any]) -> Any:
    """Cached, so that what a problem works out about a case serves all of its games."""
    return msgspec.json.decode(fields, type=problem.fields)
