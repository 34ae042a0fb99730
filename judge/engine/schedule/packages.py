"""Which cases of a package need to be played: none twice, and none that cannot count."""

import zlib
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, cast

from msgspec.structs import replace

from judge.core.errors import InputError
from judge.core.limits import Limits
from judge.core.verdicts import Verdict, overall
from judge.engine.schedule.games import Batch
from judge.engine.schedule.plan import CasePlan, Pairing
from judge.engine.settings import Settings
from judge.engine.tasks import BuildTask, Outcome, PackageTask, failed
from judge.languages.base import Files
from judge.packages.naming import is_in, is_package_suite

if TYPE_CHECKING:
    from judge.packages.model import Package, PackageCase

SKIPPED = failed(Verdict.SKIP, "not played, since an earlier case failed")
SMALL_CASE_BYTES = 1 << 20


class _CaseFiles(NamedTuple):
    input: bytes
    answer: bytes
    others: Files


class PackagePlan(CasePlan):
    def __init__(self, pairing: Pairing, settings: Settings, private: tuple[str, ...]) -> None:
        super().__init__(pairing, settings, private)
        assert is_package_suite(pairing.suite)
        self.package = pairing.suite
        if not self.package.is_built or self.package.time_limit is None:
            raise InputError(f"{self.package.path}: a package is played after Judge.prepare()")
        self._read_ahead: _CaseFiles | None = None
        """Held only until a task has them, since plans are kept and the files may be large."""

    def read_ahead(self) -> None:
        self._read_ahead = self._read_files()

    def is_small(self) -> bool:
        """Going by the files that have been read ahead."""
        assert self._read_ahead
        given, answer, others = self._read_ahead
        return sum(map(len, (given, answer, *others.values()))) <= SMALL_CASE_BYTES

    def _read_files(self) -> _CaseFiles:
        data = self.case.fields
        others = {name: file.read() for name, file in data.files.items()}
        return _CaseFiles(data.input.read(), data.answer.read(), others)

    def skip(self) -> None:
        self.take_sandbox_and_failure(Outcome(failure=SKIPPED))

    def take_sandbox_and_failure(self, outcome: Outcome) -> None:
        super().take_sandbox_and_failure(outcome)
        if self.schedule.is_done():
            self._read_ahead = None

    def build_task(self) -> BuildTask:
        return replace(super().build_task(), limits=compilation_limits(self.package))

    def _task_for(self, batch: Batch, seed: int) -> PackageTask:
        data = self.case.fields
        files, self._read_ahead = self._read_ahead or self._read_files(), None
        return PackageTask(
            solution=self.solution,
            validation=self.package.validation,
            input=files.input,
            answer=files.answer,
            files=files.others,
            arguments=data.arguments,
            validator_arguments=data.validator_arguments,
            limits=self.case.limits,
            seed=seed,
            solver_seed=zlib.crc32(f"{seed}:".encode()),
            validator_seed=zlib.crc32(f"{seed}:{data.sha256}:{self.package.sha256}".encode()),
            games=batch.games,
            private=self.private,
            allow_weak_sandbox=self.settings.allow_weak_sandbox,
        )


def compilation_limits(package: "Package") -> Limits:
    rules = package.submission_rules
    seconds = rules.compilation_seconds
    return Limits(cpu_seconds=seconds, wall_seconds=3 * seconds, memory_mb=rules.compilation_mb)


class Shortcuts:
    """Of one run. Pairings are known by their positions, which follow their package's order."""

    def __init__(self, pairings: Sequence[Pairing], settings: Settings) -> None:
        self._pairings, self._skips = pairings, not settings.play_all
        self._unplanned = Counter(id(p.solution) for p in pairings if is_package_suite(p.suite))
        self._plans: dict[int, dict[object, CasePlan]] = {}
        """For each solution that has unplanned cases: its plans, by their data."""
        self._failures: dict[tuple[int, int], dict[str, int]] = {}
        """For each solution on each package: by group, the first position that has ended it."""

    def plan_for(self, position: int, plan: PackagePlan) -> CasePlan:
        """The plan itself, skipped if it cannot count, or that of a case with the same data."""
        solution = id(self._pairings[position].solution)
        plans = self._plans.setdefault(solution, {})
        self._unplanned[solution] -= 1
        if not self._unplanned[solution]:
            del self._plans[solution]
        if self._cannot_count(position):
            plan.skip()
            return plan
        return plans.setdefault(_data_key(plan), plan)

    def skip_if_useless(self, plan: PackagePlan, positions: list[int]) -> None:
        """Skip a plan that was made before a failure, if it can count at none of its positions."""
        if not all(map(self._cannot_count, positions)):
            return
        plan.skip()
        plans = self._plans.get(id(self._pairings[positions[0]].solution), {})
        if plans.get(_data_key(plan)) is plan:  # Another group may need the same data.
            del plans[_data_key(plan)]

    def _cannot_count(self, position: int) -> bool:
        solution, suite, case = self._pairings[position]
        ended = self._failures.get((id(solution), id(suite)), {})
        return any(at < position and is_in(case.name, group) for group, at in ended.items())

    def note_end(self, position: int, plan: CasePlan) -> None:
        solution, suite, case = self._pairings[position]
        if not is_package_suite(suite) or not self._skips:
            return
        case = cast("PackageCase", case)
        verdict = overall(game.verdict for game in plan.finished_games())
        if verdict in (Verdict.AC, Verdict.CE, Verdict.SKIP):
            return
        if verdict.is_exhaustion or verdict is Verdict.JE or not case.ends_only_if_exhausted:
            ended = self._failures.setdefault((id(solution), id(suite)), {})
            ended.update({group: min(position, ended.get(group, position)) for group in case.ends})


def _data_key(plan: PackagePlan) -> object:
    return id(plan.package), plan.case.fields.sha256, plan.case.limits
