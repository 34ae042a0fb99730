"""One solution on one case: turn its schedule into tasks, and their outcomes into its games."""

import zlib
from typing import NamedTuple

from msgspec import UNSET
from msgspec.structs import replace

from judge.core.errors import InputError
from judge.core.recorded import recorded
from judge.core.results import Game, Sandbox
from judge.core.verdicts import Verdict
from judge.engine.schedule.games import Batch, Schedule
from judge.engine.settings import Settings
from judge.engine.tasks import BuildTask, Outcome, PackageTask, PlayTask, failed
from judge.languages.base import Solution
from judge.languages.registry import get_language
from judge.problems import registry
from judge.suites.model import Case, Suite

_SKIPPED = failed(Verdict.SKIP, "not played, since an earlier game ran out of time or memory")


def solver_seed(seed: int, case_name: str) -> int:
    return zlib.crc32(f"{seed}:{case_name}".encode(errors="replace"))


class Pairing(NamedTuple):
    solution: Solution
    suite: Suite
    case: Case


class CasePlan:
    def __init__(self, pairing: Pairing, settings: Settings, private: tuple[str, ...]) -> None:
        self.solution, suite, self.case = pairing
        if not self.case.secrets:
            raise InputError(f"{suite.path}: the case '{self.case.name}' has no games")
        self.settings = settings
        self.private = private
        self.sandboxes: set[Sandbox] = set()
        self.schedule = Schedule(
            len(self.case.secrets),
            settings.repeat,
            together=self._can_play_together(),
            skips=not settings.play_all and not self.case.scoring.partial,
        )
        self.is_built = False
        self._failure: Game | None = None

    def needs_build(self) -> bool:
        compiles = get_language(self.solution.language).compiles
        return compiles and not self.is_built and not self.schedule.is_done()

    def _can_play_together(self) -> bool:
        case, solution = self.case, self.solution
        return (
            self.settings.branching
            and len(case.secrets) > 1
            and case.plays_every_secret
            and bool(case.problem.signature.callbacks)
            and not solution.program
        )

    def build_task(self) -> BuildTask:
        return BuildTask(
            solution=self.solution,
            signature=self.case.problem.signature,
            private=self.private,
            allow_weak_sandbox=self.settings.allow_weak_sandbox,
        )

    def next_task(self, slots: int, parts: int = 1) -> PlayTask | PackageTask | None:
        batch = self.schedule.start(slots, parts)
        if batch is None:
            return None
        return self._task_for(batch, self._seed(min(batch.games)))

    def _task_for(self, batch: Batch, seed: int) -> PlayTask | PackageTask:
        case = self.case
        # A name can hint at the answer, and a solver could find it by trying names on its seed.
        name = "" if case.has_hidden_seed else case.name
        return PlayTask(
            solution=self.solution,
            problem=case.problem.name,
            origin=registry.origin_of(case.problem),
            fields=case.encoded_fields,
            limits=case.limits,
            seed=seed,
            solver_seed=solver_seed(seed, name),
            hidden_seed=case.has_hidden_seed,
            games=batch.games,
            secrets={number: case.secrets[number % self.schedule.size] for number in batch.games},
            adversary=case.adversary if case.only_secret is None else "",
            together=batch.together,
            is_part=len(batch.games) < self.schedule.size,
            skips=self.schedule.skips,
            overrun=self.settings.overrun,
            private=self.private,
            allow_weak_sandbox=self.settings.allow_weak_sandbox,
        )

    def take(self, task: PlayTask | PackageTask, outcome: Outcome) -> None:
        self.schedule.take(Batch(task.games, task.together), outcome)
        self.take_sandbox_and_failure(outcome)

    def take_sandbox_and_failure(self, outcome: Outcome) -> None:
        """What a task or a build says of all the games."""
        if outcome.sandbox:
            self.sandboxes.add(outcome.sandbox)
        if outcome.failure:
            self._failure = self._failure or outcome.failure
            self.schedule.stop()

    def finished_games(self) -> tuple[Game, ...]:
        schedule = self.schedule
        return tuple(schedule.result(n) or self._unplayed(n) for n in range(schedule.total))

    def _unplayed(self, number: int) -> Game:
        signature = self.case.problem.signature
        return replace(
            self._reason_not_played(number),
            secret=recorded(self.case.secrets[number % self.schedule.size]),
            seed=self._seed(number),
            guesses=0 if signature.callbacks else None,
            hit=False if signature.callbacks else None,
            answer=None if signature.returns else UNSET,
        )

    def _reason_not_played(self, number: int) -> Game:
        if number < self.schedule.horizon:
            assert self._failure
            return self._failure
        last = self.schedule.result(self.schedule.horizon)
        assert last
        return failed(Verdict.JE, last.message) if last.verdict is Verdict.JE else _SKIPPED

    def _seed(self, number: int) -> int:
        return self.settings.seed + number // self.schedule.size
