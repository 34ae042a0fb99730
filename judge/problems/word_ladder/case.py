"""The fields of a case, and the rules that they keep."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from judge.problems.base import Flaw, Word, Words
from judge.problems.word_ladder.graph import shortest_ladder
from judge.problems.words import list_flaws

MOST_WORDS = 100_000


@dataclass(frozen=True)
class LadderCase:
    begin: Word
    end: Word
    words: Words
    expected: int | None = None

    @cached_property
    def ladder(self) -> list[str]:
        return shortest_ladder(self.begin, self.end, self.words)

    def flaws(self) -> Iterator[Flaw]:
        flaws = list(list_flaws(self.words, MOST_WORDS, len(self.begin)))
        if len(self.end) != len(self.begin):
            flaws.append(Flaw("end", f"'{self.end}' and '{self.begin}' differ in length"))
        if self.end == self.begin:
            flaws.append(Flaw("end", f"'begin' and 'end' are both '{self.end}'; they must differ"))
        yield from flaws
        if not flaws and self.expected is not None and self.expected != len(self.ladder):
            truth = len(self.ladder) or "0, as there is no ladder"
            yield Flaw("expected", f"'expected' is {self.expected}, but the answer is {truth}")
