"""The judge's own shortest-ladder search."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator


def patterns(word: str) -> Iterator[str]:
    """The word with each letter in turn left open. Neighbours share one such pattern."""
    return (f"{word[:place]}*{word[place + 1 :]}" for place in range(len(word)))


def reachable(begin: str, words: Iterable[str]) -> dict[str, str]:
    """Each word that a ladder reaches, nearest first, with the word before it on a shortest one."""
    fitting = defaultdict(list)
    for word in words:
        for pattern in patterns(word):
            fitting[pattern].append(word)
    previous = {begin: begin}
    queue = deque([begin])
    while queue:
        word = queue.popleft()
        for pattern in patterns(word):
            for neighbour in fitting.pop(pattern, ()):
                if neighbour not in previous:
                    previous[neighbour] = word
                    queue.append(neighbour)
    return previous


def shortest_ladder(begin: str, end: str, words: Iterable[str]) -> list[str]:
    """One shortest ladder, both ends included, or an empty list if there is none."""
    previous = reachable(begin, words)
    if end not in previous:
        return []
    ladder = [end]
    while ladder[-1] != begin:
        ladder.append(previous[ladder[-1]])
    return ladder[::-1]
