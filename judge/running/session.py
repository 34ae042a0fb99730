"""A judge whose workers stay warm from one run to the next."""

import functools
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING

from msgspec.structs import replace

from judge.core.errors import InputError
from judge.core.results import (
    FORMAT,
    CaseResult,
    Command,
    Results,
    Sandbox,
    SandboxLevel,
    SolutionResult,
    SuiteRecord,
)
from judge.core.version import __version__
from judge.engine.pool import Pool
from judge.engine.schedule.plan import Pairing
from judge.engine.schedule.scheduler import Progress, Scheduler
from judge.engine.scoring import score_case, score_solution
from judge.engine.settings import cores
from judge.engine.tasks import BuildTask, Executor, GraderTask, Outcome
from judge.languages.base import Solution
from judge.packages.naming import is_package_suite
from judge.problems.registry import plugin_of
from judge.running.arguments import Settings, checked
from judge.running.inputs import Suites, loaded, private_files
from judge.sandbox import protection
from judge.suites.model import Suite

if TYPE_CHECKING:
    from judge.engine.package_programs import PackagePrograms
    from judge.packages.model import Package

MOST_PRIVATE_PATHS = 64

Display = Callable[[int], AbstractContextManager[Progress]]
"""Opens a progress display for this many games, or cases."""


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, after some cases were finished. `results` has those, and is marked as interrupted."""

    def __init__(self, results: Results) -> None:
        super().__init__()
        self.results = replace(results, interrupted=True)

    def __reduce__(self) -> tuple[type["Interrupted"], tuple[Results]]:
        """So that a process pool can carry it back to the caller."""
        return type(self), (self.results,)


def pair(solutions: Iterable[Solution], suites: Sequence[Suite]) -> list[Pairing]:
    """Each solution with each case of the suites that are for its problem."""
    return [
        Pairing(solution, suite, case)
        for solution in solutions
        for suite in suites
        if suite.problem.name == solution.problem
        for case in suite.cases
    ]


def pair_each(solutions: Sequence[Solution], suites: Sequence[Suite]) -> list[list[Pairing]]:
    """The pairings of each solution. One for a problem that has no case is refused."""
    each = [pair([solution], suites) for solution in solutions]
    for solution, own in zip(solutions, each, strict=True):
        if solution.problem and not own:
            raise InputError(f"{solution.path}: no chosen case is for {solution.problem}")
    return each


def count_games(pairings: Iterable[Pairing], settings: Settings) -> int:
    return sum(len(pairing.case.secrets) for pairing in pairings) * settings.repeat


class Judge:
    """Use it in a `with` block, from one thread; leaving the block stops every process."""

    @checked
    def __init__(self, settings: Settings | None = None) -> None:
        self.settings = settings or Settings()
        for name, number in (("repeat", self.settings.repeat), ("jobs", self.settings.jobs)):
            if number is not None and number < 1:
                raise InputError(f"'{name}' must be at least 1, not {number}")
        self._local = protection.current().describe()
        if not self.settings.cluster:
            self._require_protection(self._local, "here")
        self._sandboxes: set[Sandbox] = set()
        self._toolchains: dict[str, str] = {}
        self._scheduler: Scheduler | None = None

    def __enter__(self) -> "Judge":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        scheduler, self._scheduler = self._scheduler, None
        if scheduler:
            scheduler.executor.close()

    @property
    def sandbox(self) -> Sandbox:
        """The weakest protection of any game so far; before the first, this machine's."""
        return protection.weakest(self._sandboxes or [self._local])

    def sandbox_at(self, level: SandboxLevel) -> Sandbox:
        """As `sandbox`, of the games that ran at this level. A cluster's workers may differ."""
        return protection.weakest([s for s in self._sandboxes if s.level == level] or [self._local])

    @checked
    def run(
        self,
        solutions: Sequence[Solution],
        suites: Suites,
        progress: Progress | None = None,
    ) -> Results:
        """Judge each solution on the suites that are for its problem."""
        problems = {solution.problem for solution in solutions}
        problem = problems.pop() if len(problems) == 1 else None
        suites = self.prepare(loaded(suites, problem))
        try:
            return self.run_keeping_finished(solutions, suites, progress)
        except Interrupted:
            # Python ends a script by SIGINT only for this very class, and callers rely on that.
            raise KeyboardInterrupt from None

    def run_keeping_finished(
        self,
        solutions: Sequence[Solution],
        suites: Sequence[Suite],
        progress: Progress | None = None,
    ) -> Results:
        """As `run`, on prepared suites. Ctrl-C raises `Interrupted` if some case was finished."""
        return self._run(solutions, suites, progress, in_turns=False)

    def run_in_turns(
        self,
        solutions: Sequence[Solution],
        suites: Sequence[Suite],
        progress: Progress | None = None,
    ) -> Results:
        """As `run_keeping_finished`, for solutions that are to be ranked.

        They take turns, and Ctrl-C keeps only the cases that all of them have finished.
        """
        return self._run(solutions, suites, progress, in_turns=True)

    def prepare(self, suites: Suites) -> list[Suite]:
        """With each package's programs built, and its time limit known. `play` needs both."""
        return [self._prepared(s) if is_package_suite(s) else s for s in loaded(suites)]

    def score(
        self, solution: Solution, suites: Iterable[Suite], cases: Sequence[CaseResult]
    ) -> SolutionResult:
        """The solution's result from those of its cases. Not while `play` is under way."""
        paths = {case.suite for case in cases}
        packages = [s for s in suites if is_package_suite(s) and s.path in paths]
        if not packages:
            return score_solution(solution, cases)
        return self._package_programs.score(solution, packages, cases)

    def play_groups(
        self, groups: Sequence[Sequence[Pairing]], progress: Progress | None = None
    ) -> list[list[CaseResult]]:
        """Play them all at once, and return the results grouped as the pairings were."""
        played = dict(self.play([pairing for group in groups for pairing in group], progress))
        cases = (played[position] for position in range(len(played)))
        return [[next(cases) for _ in group] for group in groups]

    def play(
        self, pairings: Sequence[Pairing], progress: Progress | None = None
    ) -> Iterator[tuple[int, CaseResult]]:
        """Each pairing's position and result, as soon as it is known."""
        scheduler = self._ready_scheduler()
        try:
            for position, plan in scheduler.play(
                pairings, self._private(pairings), progress or no_progress
            ):
                self._sandboxes |= plan.sandboxes
                self._toolchains |= scheduler.toolchains
                sandbox = protection.weakest(plan.sandboxes or [self._local])
                if plan.sandboxes:
                    self._require_protection(sandbox, "of a worker")
                _, suite, case = pairings[position]
                yield position, score_case(suite, case, plan.finished_games(), sandbox.level)
        except BaseException:
            self.close()
            raise

    def results(
        self, command: Command, suites: Iterable[Suite], solutions: Iterable[SolutionResult]
    ) -> Results:
        """The document for what this judge has played."""
        suites = list(suites)
        plugins = (plugin_of(suite.problem.name) for suite in suites)
        return Results(
            format=FORMAT,
            command=command,
            seed=self.settings.seed,
            repeat=self.settings.repeat,
            versions={"judge": __version__, **dict(sorted(self._toolchains.items()))},
            sandbox=self.sandbox,
            plugins=tuple(dict.fromkeys(plugin.path for plugin in plugins if plugin)),
            suites=tuple(
                SuiteRecord(
                    path=suite.path,
                    problem=suite.problem.name,
                    sha256=suite.sha256,
                    package=suite.record() if is_package_suite(suite) else None,
                    replaced_limits=dict(suite.replaced_limits),
                    problem_given=suite.problem_given,
                )
                for suite in suites
            ),
            solutions=tuple(solutions),
        )

    def _run(
        self,
        solutions: Sequence[Solution],
        suites: Sequence[Suite],
        progress: Progress | None,
        *,
        in_turns: bool,
    ) -> Results:
        groups = pair_each(solutions, suites)
        places = [(row, column) for row, own in enumerate(groups) for column in range(len(own))]
        if in_turns:
            from judge.running.rounds import round_of_each_case

            rounds = round_of_each_case(suites)
            places.sort(key=lambda place: rounds[id(groups[place[0]][place[1]].case)])
        finished: list[dict[int, CaseResult]] = [{} for _ in groups]
        try:
            for position, case in self.play([groups[row][at] for row, at in places], progress):
                row, column = places[position]
                finished[row][column] = case
            scored = [
                self.score(solution, suites, [cases[column] for column in sorted(cases)])
                for solution, cases in zip(solutions, finished, strict=True)
            ]
            return self.results("run", suites, scored)
        except KeyboardInterrupt:
            from judge.running import interruption

            self.close()
            if in_turns:
                finished = interruption.finished_by_all(groups, finished)
            if not any(finished):
                raise
            scored, unplayed = interruption.score_finished(self.score, solutions, groups, finished)
            results = replace(self.results("run", suites, scored), left_out=tuple(unplayed))
            raise Interrupted(results) from None

    @functools.cached_property
    def _package_programs(self) -> "PackagePrograms":
        from judge.engine.package_programs import PackagePrograms

        return PackagePrograms(self._perform, self.settings)

    def _prepared(self, package: "Package") -> "Package":
        package = self._package_programs.built(package)
        if package.time_limit is None:
            from judge.running.time_limits import with_inferred_time_limit

            return with_inferred_time_limit(self, package)
        return package

    def _perform(self, task: BuildTask | GraderTask) -> Outcome:
        try:
            outcome = self._ready_scheduler().perform(task)
            if outcome.sandbox:
                self._require_protection(outcome.sandbox, "of a worker")
        except BaseException:
            self.close()
            raise
        return outcome

    def _ready_scheduler(self) -> Scheduler:
        self._scheduler = self._scheduler or Scheduler(self._executor(), self.settings)
        return self._scheduler

    def _require_protection(self, sandbox: Sandbox, where: str) -> None:
        if not sandbox.suffices and not self.settings.allow_weak_sandbox:
            raise protection.WeakSandbox(sandbox, where)

    def _executor(self) -> Executor:
        if self.settings.cluster:
            from judge.engine.cluster import Cluster

            return Cluster(self.settings.cluster, self.settings.jobs)
        return Pool(self.settings.jobs or cores())

    def _private(self, pairings: Sequence[Pairing]) -> tuple[str, ...]:
        suites = {id(pairing.suite): pairing.suite for pairing in pairings}.values()
        paths = {
            *self.settings.private,
            *map(str, private_files(suites)),
            *_shortened({origin for pairing in pairings for origin in pairing.solution.origins}),
        }
        return tuple(sorted(map(os.path.abspath, paths)))


def no_progress(done: int) -> None:
    """The `Progress` of a caller that shows none."""


def no_display(total: int) -> AbstractContextManager[Progress]:
    return nullcontext(no_progress)


def _shortened(paths: set[str]) -> set[str]:
    """Every task carries these, so many files are replaced by their folders."""
    while len(paths) > MOST_PRIVATE_PATHS and (deepest := max(p.count("/") for p in paths)) > 1:
        paths = {os.path.dirname(path) if path.count("/") == deepest else path for path in paths}
    return paths
