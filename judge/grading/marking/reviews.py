"""Say whether a student's repairs call for a review, and what score they would give."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from judge.core.results import SolutionResult
from judge.core.students import Part
from judge.engine.scoring import DIGITS
from judge.languages.base import Solution
from judge.reports.repairs import describe


class Review(NamedTuple):
    reason: str = ""
    """Empty if the score stands."""
    score: float | None = None
    """What the student earns with the repairs, if every solution then has a score."""
    advice: str = ""
    notes: Sequence[str] = ()


def needs_review(solution: SolutionResult) -> bool:
    """Whether the solution has a repair that the instructor has to look at."""
    if (repair := solution.repair) is None:
        return False
    return bool(repair.obstacle or repair.is_guess or (repair.score or 0) > (solution.score or 0))


def review(
    judged: Sequence[tuple[Part, SolutionResult]], without_entry: Mapping[str, Solution]
) -> Review:
    reasons, advice, notes = list[str](), list[str](), list[str]()
    scores = list[float | None]()
    for part, solution in judged:
        repair, score = solution.repair, solution.score or 0
        if repair and needs_review(solution):
            reasons.append(f"{part.file}: {describe(repair)}")
            advice.append(repair.advice)
            scores.append(repair.score)
        elif not repair and part.problem in without_entry:
            reasons.append(f"{part.file}: {without_entry[part.problem].remark}")
            scores.append(None)
        else:
            scores.append(score)
            if repair:
                notes.append(
                    f"{part.file}: {describe(repair, solution.max_score)}, which is no more"
                )
    reason = "; ".join(dict.fromkeys(reasons))
    if not reasons or None in scores:
        return Review(reason, None, "; ".join(filter(None, dict.fromkeys(advice))), notes)
    total = round(sum(score or 0 for score in scores), DIGITS)
    return Review(reason, total, notes=notes)
