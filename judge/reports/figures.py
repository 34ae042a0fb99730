"""What one solution's games add up to. A game that was not played counts as lost."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from judge.core.counting import counted_calls
from judge.core.results import CaseResult, Game, Par, Way
from judge.core.verdicts import Verdict
from judge.reports.packages import slowest
from judge.reports.values import has_answer

_NOT_PLAYED = Verdict.SKIP, Verdict.CE, Verdict.JE


class Figures(NamedTuple):
    """One solution's figures in a ranking."""

    games: int
    seeds: int
    verdicts: Counter[Verdict]
    cpu_seconds: float | None
    """The mean over the games that were played; None if there was none."""
    memory_mb: float | None
    played: tuple[Way, ...]
    mean: float | None
    """The mean of `counted_calls`; None if some game has no count."""
    worst: int | None
    unfinished: bool
    """Some game did not run to its end, so the true worst is `worst` or more."""
    over_par: tuple[int, int] | None
    """Bounds on the most by which a game exceeded its case's par, itself known within bounds."""

    @property
    def wins(self) -> int:
        return self.verdicts[Verdict.AC]

    @property
    def share_won(self) -> float:
        return self.wins / self.games


class CaseSummary(NamedTuple):
    """All that a ranking needs of one case's games."""

    size: int
    """The number of its games under one seed."""
    seeds: int
    wins: int
    longest_win: int
    calls: int | None
    """The sum of `counted_calls`, without the `open_losses`. None if calls are not counted."""
    worst: int
    open_losses: int
    """Games lost without a budget. What they count as depends on the other solutions."""
    par: Par | None
    played: tuple[Way, ...]

    def total_calls(self, loss: int | None) -> int | None:
        if self.calls is None or (self.open_losses and loss is None):
            return None
        return self.calls + self.open_losses * (loss or 0)

    def worst_calls(self, loss: int | None) -> int:
        return max(self.worst, loss) if self.open_losses and loss else self.worst


class Summary(NamedTuple):
    """All that a ranking needs of a solution's games. It does not grow with their number."""

    cases: tuple[CaseSummary, ...]
    seeds: int
    verdicts: Counter[Verdict]
    cpu_seconds: float | None
    slowest_win: float | None
    memory_mb: float | None
    all_finished: bool
    has_secrets: bool
    is_won_by_a_hit: bool

    def figures(self, loss: int | None = None) -> Figures:
        """The figures, where a lost game without a budget counts as `loss` calls."""
        totals = [case.total_calls(loss) for case in self.cases]
        counted = () if None in totals else self.cases
        excess = [
            (case.worst_calls(loss) - case.par.upper, case.worst_calls(loss) - case.par.lower)
            for case in counted
            if case.par
        ]
        least = max([0, *(low for low, _ in excess)])
        most = max([0, *(high for _, high in excess)])
        games = self.verdicts.total()
        return Figures(
            games=games,
            seeds=self.seeds,
            verdicts=self.verdicts,
            cpu_seconds=self.cpu_seconds,
            memory_mb=self.memory_mb,
            played=tuple(sorted({way for case in self.cases for way in case.played})),
            mean=sum(filter(None, totals)) / games if counted else None,
            worst=max((case.worst_calls(loss) for case in counted), default=None),
            unfinished=bool(counted) and not self.all_finished,
            over_par=(least, most) if excess else None,
        )


def add_up(cases: Sequence[CaseResult]) -> Figures:
    return summarise(cases).figures()


def summarise(cases: Sequence[CaseResult]) -> Summary:
    games = [game for case in cases for game in case.games]
    seconds = [game.cpu_seconds for game in games if game.verdict not in _NOT_PLAYED]
    memory = (game.memory_mb for game in games if game.verdict not in _NOT_PLAYED)
    return Summary(
        cases=tuple(map(_summarise_case, cases)),
        seeds=len({game.seed for game in games}),
        verdicts=Counter([game.verdict for game in games]),
        cpu_seconds=sum(seconds) / len(seconds) if seconds else None,
        slowest_win=slowest(cases),
        memory_mb=max(memory, default=None),
        all_finished=all(map(is_finished, games)),
        has_secrets=any(game.secret is not None for game in games),
        is_won_by_a_hit=any(game.hit is not None for game in games),
    )


def _summarise_case(case: CaseResult) -> CaseSummary:
    won = [game.guesses or 0 for game in case.games if game.verdict is Verdict.AC]
    seeds = len({game.seed for game in case.games})
    calls = counted_calls(case, loss=0)
    return CaseSummary(
        size=len(case.games) // max(seeds, 1),
        seeds=seeds,
        wins=len(won),
        longest_win=max(won, default=0),
        calls=sum(calls) if calls else None,
        worst=max(calls, default=0),
        open_losses=len(case.games) - len(won) if case.limits.guesses is None else 0,
        par=case.par,
        played=case.played,
    )


def cost_of_a_loss(summaries: Sequence[Summary]) -> int | None:
    """One more than the longest game won, or None if no game was won with a call."""
    longest = max(case.longest_win for summary in summaries for case in summary.cases)
    return longest + 1 if longest else None


def times_compare(summaries: Sequence[Summary]) -> bool:
    """Whether all played each case in one and the same way. They must have met the same cases."""
    by_case = zip(*(summary.cases for summary in summaries), strict=True)
    ways = ({way for case in cases for way in case.played} for cases in by_case)
    return len(summaries) == 1 or all(len(each) <= 1 for each in ways)


def is_finished(game: Game) -> bool:
    """Whether it ran to its end, within the limit or past it."""
    if game.verdict is not Verdict.QLE:
        return game.verdict is Verdict.AC
    if game.hit is None:
        return has_answer(game)
    return game.hit
