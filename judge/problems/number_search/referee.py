"""One referee for fixed secrets and for the adversary."""

from collections.abc import Callable, Sequence

from judge.problems.base import Referee, WrongAnswer

Reply = Callable[[int, int], int]
"""Takes the number asked about and the secret. The reply depends only on how the two compare."""


def split(candidates: range, number: int, reply: Reply) -> dict[int, range]:
    """The candidates by the reply that each would give."""
    if number not in candidates:
        return {reply(number, candidates[0]): candidates}
    below, above = range(candidates.start, number), range(number + 1, candidates.stop)
    groups: dict[int, range] = {}
    for part in (below, range(number, number + 1), above):
        if part:
            said = reply(number, part[0])
            groups[said] = range(groups.get(said, part).start, part.stop)
    return groups


class NumberReferee(Referee):
    """Keeps the most candidates with each reply. A fixed secret is a range of one candidate."""

    def __init__(self, n: int, candidates: range) -> None:
        self.n = n
        self.candidates = candidates
        self.secret = self.expected = candidates[-1]

    def arguments(self) -> Sequence[int]:
        return (self.n,)

    def ask(self, number: int, reply: Reply) -> int:
        """Any number gets a true reply, since right solutions do ask about 0 and n + 1."""
        groups = split(self.candidates, number, reply).values()
        # Among equals it avoids a hit, and goes for the high numbers, whose sums overflow.
        self.candidates = max(groups, key=lambda group: (len(group), number not in group, group[0]))
        self.secret = self.expected = self.candidates[-1]
        return reply(number, self.secret)

    def check(self, answer: int) -> None:
        first, last = self.candidates[0], self.candidates[-1]
        self.secret = self.expected = first if answer == last else last
        if answer != self.secret:
            doubt = f"\nthe replies fit every number from {first} to {last}" if first < last else ""
            raise WrongAnswer(f"expected {self.secret}, got {answer}{doubt}")
