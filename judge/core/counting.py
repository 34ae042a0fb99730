"""How many calls a game counts as, so that losing it is never the cheaper way.

With a budget, a lost game counts as at least the budget + 1. Without one its own calls say nothing,
since it may have crashed at once. It then has a count only beside other solutions' games.
"""

from collections.abc import Sequence

from judge.core.results import CaseResult
from judge.core.verdicts import Verdict


def calls_by_game(case: CaseResult, loss: int | None = None) -> Sequence[int | None]:
    """Each game's count, or None. `loss` is what a lost game counts as if there is no budget."""
    if case.limits.guesses is not None:
        return case.counted_guesses()
    return [game.guesses if game.verdict is Verdict.AC else loss for game in case.games]


def counted_calls(case: CaseResult, loss: int | None = None) -> list[int]:
    """As `calls_by_game`, but empty unless every game has a count."""
    counts = calls_by_game(case, loss)
    return [] if None in counts else [number or 0 for number in counts]


def mean_text(mean: float) -> str:
    return f"{mean:.{decimals(mean)}f}"


def decimals(mean: float) -> int:
    """A large mean is shown without decimals, which would only make it wider."""
    return 2 if mean < 1000 else 0
