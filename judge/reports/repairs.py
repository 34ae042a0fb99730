"""The words for a repair, which the terminal, the feedback and a student's row share."""

from judge.core.results import Repair
from judge.core.text import out_of
from judge.core.verdicts import Verdict


def describe(repair: Repair, max_score: float | None = None) -> str:
    """The changes that it needs. Given `max_score`, it adds what the repaired copy earned."""
    parts = [f"it needs a repair: {', and '.join(repair.changes)}"] if repair.changes else []
    if repair.obstacle:
        parts.append(f"then {repair.obstacle}" if parts else repair.obstacle)
    elif repair.verdict is Verdict.JE:
        parts.append("the judge failed to play the repaired copy")
    elif max_score is not None:
        points = f", {out_of(repair.score, max_score)}" if max_score else ""
        parts.append(f"that would give {repair.verdict}{points}")
    return "; ".join(parts)
