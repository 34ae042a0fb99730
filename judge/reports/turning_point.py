"""The losing move of a game, in words."""

from judge.core.results import CaseResult, Game, TurningPoint
from judge.core.text import one_line
from judge.reports.values import shown


def turning_point_text(game: Game, case: CaseResult) -> str:
    """Inert, and on one line. Empty for a hidden case, and where nothing is proved."""
    if case.hidden or game.turning_point is None:
        return ""
    return losing_move_text(game.turning_point, case.noun)


def losing_move_text(point: TurningPoint, noun: str) -> str:
    before, better_move, after = losing_move_parts(point, noun)
    return f"{before}`{better_move}`{after}"


def losing_move_parts(point: TurningPoint, noun: str) -> tuple[str, str, str]:
    """The sentence before the better move, that move, and the rest, so that a page can mark it."""
    before = f"after {one_line(noun)} {point.turn} no strategy was sure to win; "
    return before, shown(point.better), " would have been safe"
