"""Order and group a hidden suite's cases, so that guessing the answers does not pay."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from judge.problems.base import Problem
from judge.problems.recipes import Draft
from judge.suites.blind_answers import Guesser, Probed, chances, probe
from judge.suites.loader import case_keys

MOST_GUESSED = 0.05
"""The share of the points that a solver may earn without reading its arguments."""
GROUP_CHANCE = 0.01
"""The chance of guessing a whole group. It is well below `MOST_GUESSED`, to allow for luck."""
LARGEST_GROUP = 12
FEWEST_GROUPS = 5
"""With fewer, one mistake would cost too much, so cases are added."""
GROUPS_WITH_ADDED_CASES = 20
"""So that one lucky group is still within `MOST_GUESSED`."""
MOST_CASES = 400
DRAWN_FOR_EACH_KEPT = 4
SHUFFLES = 200

Chances = dict[Guesser, float]


class HiddenSuite(NamedTuple):
    drafts: list[Draft]
    groups: list[str]
    """The group of each draft. Empty if the cases stand alone."""
    warning: str = ""


def hide(
    problem: Problem[Any], drafts: Sequence[Draft], draw: Callable[[], list[Draft]], rng: Random
) -> HiddenSuite:
    """`draw` makes further cases. The suite gets a whole multiple of the number of `drafts`."""
    given = [probe(problem, draft) for draft in drafts]
    groups = _grouped(given, min(FEWEST_GROUPS, len(given)), rng)
    may_group = "group" in case_keys(problem)
    if may_group and not groups:
        groups = _grouped_with_more(problem, given, draw, rng) or _grouped(given, 1, rng)
    if groups and (may_group or len(groups) == len(given)):
        return _numbered(groups, _doubt(problem, [case for group in groups for case in group]))
    share = _best_share([[case] for case in chances(given)])
    remedy = "make its answers vary more" if may_group else "rename its field 'group'"
    warning = (
        f"a solution that ignores its arguments can earn {share:.0%} of the hidden points of"
        f" {problem.name}; {remedy}"
    )
    alone = [[case] for case in rng.sample(given, len(given))]
    return _numbered(alone, warning if share > MOST_GUESSED else _doubt(problem, given))


def _grouped_with_more(
    problem: Problem[Any], given: list[Probed], draw: Callable[[], list[Draft]], rng: Random
) -> list[list[Probed]]:
    pool = list(given)
    for times in range(2, MOST_CASES // len(given) + 1):
        if 10_000 % times:  # The points must divide exactly, in a score's four decimals.
            continue
        wanted = times * len(given)
        while len(pool) < wanted * DRAWN_FOR_EACH_KEPT:
            pool += (probe(problem, draft) for draft in draw())
        cases = _balanced(pool, len(given), wanted)
        if groups := _grouped(cases, GROUPS_WITH_ADDED_CASES, rng):
            return groups
    return []


def _balanced(pool: list[Probed], kept: int, wanted: int) -> list[Probed]:
    """The first `kept` cases, and then those whose answers have come up least."""
    seen = Counter(case.games for case in pool[:kept])
    ranked = []
    for case in pool[kept:]:
        seen[case.games] += 1
        ranked.append((seen[case.games], case))
    ranked.sort(key=lambda entry: entry[0])
    return pool[:kept] + [case for _, case in ranked[: wanted - kept]]


def _grouped(cases: list[Probed], fewest: int, rng: Random) -> list[list[Probed]]:
    """The smallest groups that are hard to guess; none if there would be under `fewest`."""
    odds = chances(cases)
    shares = _shares([[case] for case in odds])
    easiest = max(shares.values(), default=0)
    sizes = range(1, min(LARGEST_GROUP, len(cases) // fewest) + 1)
    size = next((size for size in sizes if round(easiest**size, 9) <= GROUP_CHANCE), None)
    if size is None:
        return []
    ease = [max((shares[g] * chance for g, chance in case.items()), default=0) for case in odds]

    def shuffled() -> list[list[int]]:
        order, number = rng.sample(range(len(cases)), len(cases)), len(cases) // size
        return [order[first::number] for first in range(number)]

    def guessed(groups: list[list[int]]) -> float:
        return _best_share([[odds[n] for n in group] for group in groups])

    def risk(groups: list[list[int]]) -> tuple[float, float]:
        """The second figure keeps the common answers from filling a group between them."""
        return guessed(groups), sum(math.prod(ease[n] for n in group) for group in groups)

    best = min((shuffled() for _ in range(SHUFFLES)), key=risk)
    return [[cases[n] for n in group] for group in best] if guessed(best) <= MOST_GUESSED else []


def _shares(groups: Sequence[Sequence[Chances]]) -> Chances:
    """The share of the points that each guesser can expect."""
    cases = sum(map(len, groups))
    shares: Chances = defaultdict(float)
    for group in groups:
        for guesser in group[0]:
            shares[guesser] += math.prod(case.get(guesser, 0) for case in group) * len(group)
    return {guesser: won / cases for guesser, won in shares.items()}


def _best_share(groups: Sequence[Sequence[Chances]]) -> float:
    return max(_shares(groups).values(), default=0)


def _doubt(problem: Problem[Any], cases: Sequence[Probed]) -> str:
    if sum(not case.known for case in cases) <= MOST_GUESSED * len(cases):
        return ""
    return (
        f"the answers of {problem.name} could not be found out, so guessing may earn over"
        f" {MOST_GUESSED:.0%} of its hidden points; let its referee set 'expected'"
    )


def _numbered(groups: list[list[Probed]], warning: str) -> HiddenSuite:
    """Students see a hidden case's name and group, so these must not give its trick away."""
    drafts = [case.draft for group in groups for case in group]
    renamed = [
        replace(draft, name=f"hidden-{number}", comment=f"{draft.name}. {draft.comment}")
        for number, draft in enumerate(drafts, 1)
    ]
    names = [str(number) for number, group in enumerate(groups, 1) for _ in group]
    return HiddenSuite(renamed, names if len(groups) < len(drafts) else [], warning)
