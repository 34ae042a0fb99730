"""How many calls a game counts as, so that losing it is never the cheaper way.

With a budget, a lost game counts as at least the budget + 1. Without one its own calls say nothing,
since it may have crashed at once. It then has a count only beside other solutions' games.
"""

from judge.core.results import CaseResult
from judge.core.verdicts import Verdict


def counted_calls(case: CaseResult, loss: int | None = None) -> list[int]:
    """One for each game, or none if some game has no count.

    `loss` is what a lost game counts as if the case has no budget.
    """
    if case.limits.guesses is not None:
        return case.counted_guesses()
    counts = [game.guesses if game.verdict is Verdict.AC else loss for game in case.games]
    return [] if None in counts else [number or 0 for number in counts]


def mean_text(mean: float) -> str:
    """Decimals would only widen a large mean."""
    return f"{mean:.{decimals(mean)}f}"


def decimals(mean: float) -> int:
    return 2 if mean < 1000 else 0
