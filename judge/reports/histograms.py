"""How each solution's games are distributed, in bins that a whole ranking shares."""

import bisect
import math
from typing import NamedTuple

from judge.core.results import Game
from judge.core.verdicts import Verdict
from judge.reports.ranking import Ranking, Standing

LOST = "lost"
SMALL_BUDGET = 30
"""Up to this, lost games stretch the axis to the budget. Beyond it, that would crowd the wins."""
LARGEST_EXACT_STEP = 99
_MILLISECONDS = {"1": 1, "3": 3, "10": 10, "30": 30, "100": 100, "300": 300, "1k": 1000}


class Bins(NamedTuple):
    """Won games by their calls, or else by their CPU time. The last bin is the lost games."""

    tops: list[float]
    """The largest value in each bin."""
    labels: list[str]
    of_calls: bool

    def counts(self, standing: Standing) -> list[int]:
        counts = [0] * len(self.labels)
        for case in standing.solution.cases:
            for game in case.games:
                counts[self._bin_of(game)] += 1
        return counts

    def _bin_of(self, game: Game) -> int:
        if game.verdict is not Verdict.AC:
            return len(self.labels) - 1
        value = (game.guesses or 0) if self.of_calls else 1000 * game.cpu_seconds
        return bisect.bisect_left(self.tops, value)

    def largest_share(self, ranking: Ranking) -> float:
        """The largest share of any solution's games in one bin of wins: the plots' scale."""
        return max(max(self.counts(s)[:-1]) / s.figures.games for s in ranking.standings)


def bins(ranking: Ranking, most: int = 10) -> Bins:
    if not ranking.is_by_calls:
        return Bins([*_MILLISECONDS.values(), math.inf], [*_MILLISECONDS, ">1k", LOST], False)
    top = _end_of_axis(ranking, most)
    step = math.ceil(top / most)
    if step > LARGEST_EXACT_STEP:  # Round numbers have short labels.
        unit = 10 ** (len(str(step)) - 1)
        step = math.ceil(step / unit) * unit
        top = math.ceil(top / step) * step
    tops = [*range(step, top, step), top]
    return Bins([*tops], [*map(_label, tops), LOST], True)


def _end_of_axis(ranking: Ranking, least: int) -> int:
    longest = max((g.guesses or 0 for g in ranking.games if g.verdict is Verdict.AC), default=0)
    if not ranking.all_have_limits:
        return max(least, longest)
    budget = ranking.limits[-1]
    if budget <= SMALL_BUDGET:
        longest = max(standing.figures.worst or 0 for standing in ranking.standings)
    return min(budget, max(least, longest))


def _label(calls: int) -> str:
    if calls >= 1_000_000:
        return f"{calls / 1_000_000:g}M"
    return f"{calls / 1000:g}k" if calls >= 1000 else str(calls)
