"""How each solution's games are distributed, in bins that a whole ranking shares."""

import bisect
import math
from typing import NamedTuple

from judge.core.verdicts import Verdict
from judge.reports.ranking import Ranking, Standing

LOST = "lost"
_MILLISECONDS = {"1": 1, "3": 3, "10": 10, "30": 30, "100": 100, "300": 300, "1k": 1000}


class Bins(NamedTuple):
    """Won games by their guesses, or else by their CPU time. The last bin is the lost games."""

    tops: list[float]
    """The largest value in each bin."""
    labels: list[str]
    of_guesses: bool

    def counts(self, standing: Standing) -> list[int]:
        counts = [0] * len(self.labels)
        for case in standing.solution.cases:
            for game in case.games:
                value = game.guesses or 0 if self.of_guesses else 1000 * game.cpu_seconds
                won = game.verdict is Verdict.AC
                counts[bisect.bisect_left(self.tops, value) if won else -1] += 1
        return counts

    def largest_share(self, ranking: Ranking) -> float:
        """Of any solution's games in a bin of won games, so that plots can share a scale."""
        return max(max(self.counts(s)[:-1]) / s.figures.games for s in ranking.standings)


def bins(ranking: Ranking, most: int = 10) -> Bins:
    if not ranking.limits:
        return Bins([*_MILLISECONDS.values(), math.inf], [*_MILLISECONDS, ">1k", LOST], False)
    worst = max(standing.figures.worst or 0 for standing in ranking.standings)
    top = min(ranking.limits[-1], max(most, worst))
    step = math.ceil(top / most)
    tops = [*range(step, top, step), top]
    return Bins([*tops], [*map(str, tops), LOST], True)
