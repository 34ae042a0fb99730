"""What `judge check` did not judge, in a few lines however much it is."""

from collections.abc import Callable, Sequence

from judge.core.results import LeftOut
from judge.core.text import listing

MOST_LINES = 10
"""GitHub shows no more warnings than this."""
MOST_NAMES = 5


def grouped(left_out: Sequence[LeftOut]) -> list[list[LeftOut]]:
    """Each alone if they are few; otherwise by reason, with one last group for the rest."""
    if len(left_out) <= MOST_LINES:
        return [[each] for each in left_out]
    by_reason: dict[str, list[LeftOut]] = {}
    for each in left_out:
        by_reason.setdefault(each.reason, []).append(each)
    groups = list(by_reason.values())
    rest = [each for group in groups[MOST_LINES - 1 :] for each in group]
    return list(filter(None, [*groups[: MOST_LINES - 1], rest]))


def sentence(group: Sequence[LeftOut], quote: Callable[[str], str] = str) -> str:
    names = listing([quote(each.name) for each in group], MOST_NAMES)
    reason, *others = dict.fromkeys(each.reason for each in group)
    why = ", for various reasons" if others else f": {quote(reason)}"
    whole = " (--json lists all)" if others or len(group) > MOST_NAMES else ""
    return f"{names} {'are' if len(group) > 1 else 'is'} not checked{why}{whole}"


def sentences(left_out: Sequence[LeftOut], quote: Callable[[str], str] = str) -> list[str]:
    return [sentence(group, quote) for group in grouped(left_out)]
