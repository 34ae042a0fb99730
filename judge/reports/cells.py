"""The cells of a ranking's table, the same in every format. Nothing here is escaped."""

import itertools
import math

from judge.core.verdicts import Verdict
from judge.reports import digits, packages
from judge.reports.figures import Figures
from judge.reports.ranking import Ranking, Standing

NOTHING = "-"
MOST_RANGES = 3


def span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"


def won(figures: Figures) -> str:
    """Rounded down, so that only a solution that never lost reads 100%."""
    if figures.wins in (0, figures.games):
        return f"{figures.share_won:.0%}"
    return f"{1000 * figures.wins // figures.games / 10:.1f}%"


def percent(share: float) -> str:
    """A share above zero, which is never rounded to none or to all."""
    if share < 0.01:
        return "<1%"
    return ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def mean(standing: Standing) -> str:
    value = standing.figures.mean
    return NOTHING if value is None else f"{value:.{digits.needed(value, standing.least_margin)}f}"


def margin(standing: Standing) -> str:
    """Such as `±0.25`. Empty if no game was won or finished, as the mean then measures nothing."""
    nominal = standing.figures.unfinished and not standing.figures.wins
    if standing.margin is None or nominal:
        return ""
    places = digits.needed(standing.figures.mean or 0, standing.least_margin)
    return f"±{standing.margin:.{places}f}"


def mean_with_margin(standing: Standing) -> str:
    return f"{mean(standing)} {margin(standing)}".strip()


def worst(figures: Figures) -> str:
    """The calls of the worst game. A `+` means that the true number may be higher."""
    if figures.worst is None:
        return NOTHING
    return f"{figures.worst}{'+' if figures.unfinished else ''}"


def over_par(figures: Figures) -> str:
    if figures.over_par is None:
        return NOTHING
    return f"{figures.over_par[0]}+" if figures.unfinished else span(*figures.over_par)


def milliseconds(figures: Figures) -> str:
    if figures.cpu_seconds is None:
        return NOTHING
    return f"{1000 * figures.cpu_seconds:.{1 if figures.cpu_seconds < 0.1 else 0}f}"


def ways(figures: Figures) -> str:
    """How its games were played, such as `branching, series`."""
    return ", ".join(figures.played)


def slowest(standing: Standing) -> str:
    """The CPU seconds of the slowest game that was won."""
    seconds = standing.summary.slowest_win
    return NOTHING if seconds is None else f"{seconds:.3f}"


def cases_passed(standing: Standing) -> str:
    return f"{packages.passed(standing.solution.cases)}/{len(standing.solution.cases)}"


def megabytes(figures: Figures) -> str:
    return NOTHING if figures.memory_mb is None else str(math.ceil(figures.memory_mb))


def behind(standing: Standing) -> str:
    """How many more calls than the leader it needs, with the interval."""
    return "" if standing.behind is None else digits.difference(*standing.behind)


def peers(ranking: Ranking, standing: Standing, most: int | None = MOST_RANGES) -> str:
    """The ranks that it cannot be told apart from, as `#1, #3-5`."""
    own = {ranking.standings[position].rank for position in standing.peers}
    ranks = dict.fromkeys(each.rank for each in ranking.standings)
    runs = [list(run) for is_peer, run in itertools.groupby(ranks, own.__contains__) if is_peer]
    ranges = [f"#{span(run[0], run[-1])}" for run in runs]
    return ", ".join(ranges[:most]) + (", ..." if most and ranges[most:] else "")


def losses(figures: Figures) -> str:
    lost = [(verdict, n) for verdict, n in figures.verdicts.items() if verdict is not Verdict.AC]
    return ", ".join(f"{number:,} {verdict}" for verdict, number in lost)
