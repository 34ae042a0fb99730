"""Mistake: compares every word with every other: 25 million comparisons for 5,000 words."""

from collections import deque


def differences(word: str, other: str) -> int:
    return sum(word[place] != other[place] for place in range(len(word)))


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        neighbours = {
            word: [other for other in wordList if differences(word, other) == 1]
            for word in [beginWord, *wordList]
        }
        lengths = {beginWord: 1}
        queue = deque([beginWord])
        while queue:
            word = queue.popleft()
            for other in neighbours[word]:
                if other not in lengths:
                    lengths[other] = lengths[word] + 1
                    queue.append(other)
        return lengths.get(endWord, 0)
