"""What one solution's games add up to. A game that was not played counts as lost."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from judge.core.results import CaseResult, Game
from judge.core.verdicts import Verdict


class Figures(NamedTuple):
    games: int
    seeds: int
    verdicts: Counter[Verdict]
    cpu_seconds: float | None
    """The mean over the games that were played; None if there was none."""
    memory_mb: float | None
    mean: float | None
    """Guesses, as `CaseResult.counted_guesses` counts them; None if the problem has none."""
    worst: int | None
    unfinished: bool
    """Some game never found its secret, so the true worst is `worst` or more."""
    over_par: tuple[int, int] | None
    """Bounds on the most by which a game exceeded its list's par, itself known within bounds."""

    @property
    def wins(self) -> int:
        return self.verdicts[Verdict.AC]

    @property
    def share_won(self) -> float:
        return self.wins / self.games


def add_up(cases: Sequence[CaseResult]) -> Figures:
    games = [game for case in cases for game in case.games]
    played = [game for game in games if game.verdict not in (Verdict.SKIP, Verdict.CE, Verdict.JE)]
    counted = [case.counted_guesses() for case in cases]
    guesses = [number for own in counted for number in own]
    excess = [
        (max(own) - case.par.upper, max(own) - case.par.lower)
        for case, own in zip(cases, counted, strict=True)
        if case.par and own
    ]
    least, most = (max([0, *(bounds[side] for bounds in excess)]) for side in (0, 1))
    return Figures(
        games=len(games),
        seeds=len({game.seed for game in games}),
        verdicts=Counter(game.verdict for game in games),
        cpu_seconds=sum(game.cpu_seconds for game in played) / len(played) if played else None,
        memory_mb=max((game.memory_mb for game in played), default=None),
        mean=sum(guesses) / len(guesses) if guesses else None,
        worst=max(guesses, default=None),
        unfinished=bool(guesses) and not all(map(is_finished, games)),
        over_par=(least, most) if excess else None,
    )


def is_finished(game: Game) -> bool:
    """Whether it ran to its end, within the limit or past it."""
    return game.verdict is Verdict.AC or (game.verdict is Verdict.QLE and bool(game.hit))
