"""Mistake: groups words by what is left without one letter, but not by where that letter was.

So abc and bcd count as neighbours, since both leave bc.
"""

from collections import defaultdict, deque


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        groups = defaultdict(list)
        for word in wordList:
            for place in range(len(word)):
                groups[word[:place] + word[place + 1 :]].append(word)
        lengths = {beginWord: 1}
        queue = deque([beginWord])
        while queue:
            word = queue.popleft()
            for place in range(len(word)):
                for other in groups.pop(word[:place] + word[place + 1 :], []):
                    if other not in lengths:
                        lengths[other] = lengths[word] + 1
                        queue.append(other)
        return lengths.get(endWord, 0)
