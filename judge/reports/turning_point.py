"""The losing move of a game, in words."""

from judge.core.results import CaseResult, Game
from judge.core.text import one_line
from judge.reports.values import shown


def turning_point_text(game: Game, case: CaseResult) -> str:
    """Inert, and on one line. Empty for a hidden case, and where nothing is proved."""
    if case.hidden or (point := game.turning_point) is None:
        return ""
    lost = f"after {one_line(case.noun)} {point.turn} no strategy was sure to win"
    return f"{lost}; `{shown(point.better)}` would have been"
