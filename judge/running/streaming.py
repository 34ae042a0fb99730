"""Play fresh cases a batch at a time, and keep of each only what the reports need."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from judge.core.errors import InputError
from judge.core.results import CaseResult, Game, Results
from judge.core.verdicts import Verdict
from judge.engine.schedule.scheduler import Progress
from judge.languages.base import Solution
from judge.problems.registry import get_problem
from judge.running.fresh import Fresh, FreshCases
from judge.running.inputs import with_limits
from judge.running.interruption import cut_short
from judge.running.samples import Samples
from judge.running.session import Interrupted, Judge
from judge.suites.model import Suite

FIRST_BATCH, LARGEST_BATCH = 2, 32
CASES_KEPT_WHOLE = 20
LOSSES_KEPT_WHOLE = 500
"""For each solution, after those cases. Other games lose their calls, but can be replayed."""


class Stream:
    def __init__(self, solutions: Sequence[Solution], fresh: Fresh, seed: int) -> None:
        problems = sorted({solution.problem for solution in solutions if solution.problem})
        if len(problems) != 1:
            found = " and ".join(problems) or "no known problem"
            raise InputError(f"--fresh plays one problem, and these solutions are for {found}")
        self._solutions, self._fresh = solutions, fresh
        self._source = FreshCases(get_problem(problems[0]), fresh.kind, seed)
        self._source.check_variety()
        self._samples = Samples(())
        self._kept: list[list[CaseResult]] = []
        """For each case, the result of each solution that is for the problem."""
        self._players = [solution for solution in solutions if solution.problem]
        self._losses: Counter[int] = Counter()

    def play(self, judge: Judge, progress: Progress) -> Results:
        """`progress` counts cases, not games."""
        try:
            for suite in self._batches():
                self._play_batch(judge, suite)
                progress(len(suite.cases))
            return self._results(judge)
        except KeyboardInterrupt:
            if not self._kept:
                raise
            raise Interrupted(self._results(judge)) from None

    def _batches(self) -> Iterator[Suite]:
        """They start small, so that the first games wait for little."""
        done = 0
        while done < self._fresh.cases:
            size = min(max(done, FIRST_BATCH), LARGEST_BATCH, self._fresh.cases - done)
            yield self._suite(range(done + 1, done + size + 1))
            done += size

    def _suite(self, numbers: Sequence[int]) -> Suite:
        return with_limits([self._source.suite(numbers)], self._fresh.limits)[0]

    def _play_batch(self, judge: Judge, suite: Suite) -> None:
        try:
            played = judge.run_in_turns(self._players, [suite])
        except Interrupted as stop:
            self._keep(suite, stop.results)
            raise
        self._keep(suite, played)

    def _keep(self, suite: Suite, played: Results) -> None:
        cases = {case.name: case for case in suite.cases}
        for results in zip(*(solution.cases for solution in played.solutions), strict=True):
            marked = self._samples.mark_all(cases[results[0].name], results)
            if len(self._kept) >= CASES_KEPT_WHOLE:
                marked = [
                    replace(case, games=tuple(self._short(game, player) for game in case.games))
                    for player, case in enumerate(marked)
                ]
            self._kept.append(marked)

    def _short(self, game: Game, player: int) -> Game:
        if game.verdict is not Verdict.AC:
            self._losses[player] += 1
            if self._losses[player] <= LOSSES_KEPT_WHOLE:
                return game
        calls = len(game.transcript) + game.calls_left_out
        return replace(game, transcript=(), calls_left_out=calls, trace="", output="")

    def _results(self, judge: Judge) -> Results:
        suites, columns = [self._suite(())], zip(*self._kept, strict=True)
        scored = [
            judge.score(solution, suites, next(columns) if solution.problem else ())
            for solution in self._solutions
        ]
        if len(self._kept) < self._fresh.cases:
            scored = [cut_short(each, self._fresh.cases) for each in scored]
        return judge.results("compare", suites, scored)
