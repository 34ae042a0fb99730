"""Rank the solutions that met the same cases, and find which of them cannot be told apart."""

import bisect
import functools
import itertools
import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from judge.core import nouns
from judge.core.results import (
    CaseResult,
    Game,
    PackageRecord,
    Results,
    SolutionResult,
    solution_name,
)
from judge.core.verdicts import Verdict
from judge.reports import packages
from judge.reports.figures import (
    CaseSummary,
    Figures,
    Summary,
    cost_of_a_loss,
    summarise,
    times_compare,
)
from judge.reports.intervals import RISK, Estimate, SampleSizes
from judge.reports.short_names import short_names

RISK_ON_WINS = 0.01
"""Small, since it adds to the risk of the test on calls."""
TIMING_RATIO, TIMING_SECONDS = 1.5, 0.001
"""Two mean CPU times differ only if one is above the other by this factor, and then this much."""
SLOWEST_SECONDS = 0.01
"""In place of TIMING_SECONDS for two slowest cases, which vary more than means do."""
MOST_STUDENTS_PAIRED = 500
"""The pairs of a larger class are not tested, since their number grows with its square."""


class Interval(NamedTuple):
    value: float
    margin: float


@dataclass(eq=False)
class Standing:
    """One solution's place and figures in a ranking."""

    solution: SolutionResult
    name: str
    summary: Summary
    figures: Figures
    rank: int = 0
    """Solutions with equal figures share one."""
    margin: float | None = None
    """Half the width of the interval on the mean calls."""
    least_margin: float | None = None
    """The narrowest in its ranking, which decides how many decimals all the means need."""
    behind: Interval | None = None
    """How many more calls than the leader it needs, on average."""
    peers: list[int] = field(default_factory=list, repr=False)
    """The positions in the ranking of those that it cannot be told apart from."""


Differ = Callable[[Standing, Standing], bool]
"""A test of whether two solutions differ. The one that ranks better comes first."""


@dataclass
class Ranking:
    """The solutions that met the same cases, the best first."""

    standings: list[Standing]
    is_by_calls: bool
    """If not, it is by CPU time, provided that `times_compare`."""
    times_compare: bool
    loss: int | None = None
    """What a lost game counts as in a case that has no budget."""
    samples: int | None = None
    """How many independent samples the cases are. `judge run` does not record that."""
    too_few_samples: bool = False
    package: PackageRecord | None = None
    """On a package, it is by score and then by the slowest case."""

    @property
    def cases(self) -> tuple[CaseResult, ...]:
        """The leader's cases. Every solution's have the same names, limits and secrets."""
        return self.standings[0].solution.cases

    @property
    def limits(self) -> list[int]:
        """The different budgets of the cases that have one."""
        return sorted({case.limits.guesses for case in self.cases if case.limits.guesses})

    @property
    def all_have_limits(self) -> bool:
        return all(case.limits.guesses for case in self.cases)

    @property
    def noun(self) -> str:
        return nouns.call_noun(self.cases)

    @property
    def sample_noun(self) -> str:
        return nouns.sample_noun(self.cases)

    @property
    def games(self) -> Iterator[Game]:
        cases = (case for standing in self.standings for case in standing.solution.cases)
        return (game for case in cases for game in case.games)

    @property
    def range_of_intervals(self) -> tuple[float, float] | None:
        """The lowest and the highest end of all the intervals on mean calls."""
        ends = [
            standing.figures.mean + side * standing.margin
            for standing in self.standings
            for side in (-1, 1)
            if standing.margin and standing.figures.mean is not None
        ]
        return (min(ends), max(ends)) if ends else None

    @property
    def has_too_many_pairs(self) -> bool:
        is_class = all(standing.solution.student for standing in self.standings)
        return is_class and len(self.standings) > MOST_STUDENTS_PAIRED

    @property
    def is_tested(self) -> bool:
        """Whether the pairs of solutions were tested for a difference, which fills `peers`."""
        return self.samples is not None and len(self.standings) > 1 and not self.has_too_many_pairs

    @property
    def shows_peers(self) -> bool:
        """Whether a report has a column for `peers`."""
        return self.is_tested and not self.too_few_samples


def rank(results: Results, summaries: Sequence[Summary] | None = None) -> list[Ranking]:
    """A ranking for each set of cases that was played, which is usually one for each problem.

    With `summaries`, one for each solution, the results need not hold the games.
    """
    if summaries is None:
        summaries = [summarise(solution.cases) for solution in results.solutions]
    groups: dict[Hashable, list[tuple[SolutionResult, Summary]]] = {}
    for solution, summary in zip(results.solutions, summaries, strict=True):
        sizes = tuple(case.size for case in summary.cases)
        if _can_be_ranked(solution, sizes):
            met = tuple((c.problem, c.suite, c.name, c.list_number) for c in solution.cases)
            groups.setdefault((met, sizes), []).append((solution, summary))
    return [_ranked(each, packages.package_of(results, each[0][0])) for each in groups.values()]


def unranked(results: Results) -> list[SolutionResult]:
    return [s for s in results.solutions if not _can_be_ranked(s, [len(c.games) for c in s.cases])]


def _can_be_ranked(solution: SolutionResult, sizes: Sequence[int]) -> bool:
    """The judge's own failure must not cost a place, so a solution with a JE gets none.

    One that did not compile has no figures to rank, though a student keeps a place in the class.
    """
    never_ran = all(case.verdict in (Verdict.CE, Verdict.SKIP) for case in solution.cases)
    if never_ran and solution.verdict is Verdict.CE and not solution.student:
        return False
    return bool(sizes) and all(sizes) and solution.verdict is not Verdict.JE


def _ranked(
    entries: Sequence[tuple[SolutionResult, Summary]], package: PackageRecord | None
) -> Ranking:
    solutions, summaries = [each for each, _ in entries], [each for _, each in entries]
    cost = cost_of_a_loss(summaries)
    is_by_calls = cost is not None or any(c.limits.guesses for s in solutions for c in s.cases)
    # With no other solution to go by, nothing suggests what a lost game would have needed.
    loss = cost if len(solutions) > 1 else None
    figures = [summary.figures(loss) for summary in summaries]
    if not is_by_calls:  # A problem with only free calls has a count, of 0.
        figures = [own._replace(mean=None, worst=None, over_par=None) for own in figures]
    standings = list(map(Standing, solutions, _names(solutions), summaries, figures))
    timed = times_compare(summaries)
    merits = {each: _merit(each, package, timed) for each in standings}
    standings.sort(key=lambda standing: (merits[standing], standing.solution.name))
    for standing in standings:
        standing.rank = bisect.bisect_left(standings, merits[standing], key=merits.__getitem__) + 1
    ranking = Ranking(standings, is_by_calls, timed, loss, package=package)
    if all(case.list_number is not None for case in ranking.cases):
        ranking.samples = len({case.list_number for case in ranking.cases})
        differ: Differ = _differ_in_wins_or_time if timed else _differ_in_wins
        if ranking.is_by_calls:
            differ = _test_calls(ranking)
        if package:
            differ = functools.partial(_differ_in_merit, merits)
        if ranking.is_tested:
            _find_peers(standings, differ)
    return ranking


def _find_peers(standings: Sequence[Standing], differ: Differ) -> None:
    for (first, better), (second, worse) in itertools.combinations(enumerate(standings), 2):
        if not differ(better, worse):
            better.peers.append(second)
            worse.peers.append(first)


def _names(solutions: Sequence[SolutionResult]) -> list[str]:
    paths = list(dict.fromkeys(solution.path for solution in solutions))
    short = dict(zip(paths, short_names(paths), strict=True))
    return [each.student or solution_name(short[each.path], each.variant) for each in solutions]


def _merit(standing: Standing, package: PackageRecord | None, timed: bool) -> tuple[float, ...]:
    """A sort key, the best first."""
    if package:
        return packages.merit(package, standing.solution, standing.summary.slowest_win)
    figures = standing.figures
    if figures.mean is None or figures.worst is None:
        seconds = figures.cpu_seconds if timed else None
        return -figures.share_won, math.inf if seconds is None else seconds
    return -figures.share_won, figures.mean, figures.worst


def _differ_in_merit(
    merits: Mapping[Standing, Sequence[float]], better: Standing, worse: Standing
) -> bool:
    """On a package, any difference in score counts, and a large one in the slowest case."""
    (score, quick), (other_score, slow) = merits[better], merits[worse]
    return score != other_score or slow > quick * TIMING_RATIO + SLOWEST_SECONDS


def _test_calls(ranking: Ranking) -> Differ:
    """Give each standing its intervals, and return the test of whether two differ."""
    numbers = [case.list_number for case in ranking.cases]
    sizes: Counter[int | None] = Counter()
    for number, case in zip(numbers, ranking.standings[0].summary.cases, strict=True):
        sizes[number] += case.size
    samples = SampleSizes(list(sizes.values()))

    def estimate(standing: Standing, total: Callable[[CaseSummary], int]) -> Estimate:
        totals = dict.fromkeys(sizes, 0.0)
        for number, case in zip(numbers, standing.summary.cases, strict=True):
            totals[number] += total(case) / case.seeds
        return samples.estimate(list(totals.values()))

    calls = {s: estimate(s, lambda c: c.total_calls(ranking.loss) or 0) for s in ranking.standings}
    wins = {s: estimate(s, lambda case: case.wins) for s in ranking.standings}
    ranking.too_few_samples = samples.freedom < 1
    # Of several at rank 1, the choice must not depend on their names, or the margins would too.
    leader = min((calls[s] for s in ranking.standings if s.rank == 1), key=lambda own: own.shifts)
    all_counted = all(standing.figures.mean is not None for standing in ranking.standings)
    if all_counted and not ranking.too_few_samples:
        for standing, own in calls.items():
            standing.margin = samples.margin(own)
            if own is not leader:
                standing.behind = Interval(own.mean - leader.mean, samples.margin(own, leader))
    least = min(filter(None, (standing.margin for standing in ranking.standings)), default=None)
    for standing in ranking.standings:
        standing.least_margin = least

    def differ(one: Standing, other: Standing) -> bool:
        tests = (calls[one], calls[other], RISK), (wins[one], wins[other], RISK_ON_WINS)
        return any(abs(a.mean - b.mean) > samples.margin(a, b, risk) for a, b, risk in tests)

    return differ


def _differ_in_wins(better: Standing, worse: Standing) -> bool:
    """Any difference in wins counts: without calls, only the time is subject to chance."""
    return better.figures.share_won != worse.figures.share_won


def _differ_in_wins_or_time(better: Standing, worse: Standing) -> bool:
    quick, slow = better.figures.cpu_seconds or 0, worse.figures.cpu_seconds or 0
    return _differ_in_wins(better, worse) or slow > quick * TIMING_RATIO + TIMING_SECONDS
