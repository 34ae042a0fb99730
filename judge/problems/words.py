"""Rules for a word list that the built-in word games share."""

from collections import Counter
from collections.abc import Iterator, Sequence

from judge.core.text import count
from judge.problems.base import Flaw


def list_flaws(words: Sequence[str], most: int, length: int | None = None) -> Iterator[Flaw]:
    """Too many words, or words that differ from `length`, which defaults to the commonest."""
    if len(words) > most:
        yield Flaw("words", f"the list has {len(words):,} words; the limit is {most:,}")
        return
    if words and not length:
        length = Counter(map(len, words)).most_common(1)[0][0]
    for item, word in enumerate(words):
        if len(word) != length:
            cause = f"'{word}' has {count(len(word), 'letter')}, but the other words have {length}"
            yield Flaw("words", cause, item)
