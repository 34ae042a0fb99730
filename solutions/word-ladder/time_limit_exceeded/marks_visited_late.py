"""Mistake: marks a word visited only as it leaves the queue, and expands it each time.

A word is then queued once for every shortest ladder that leads to it.
"""

from collections import deque
from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        unseen = set(wordList)
        queue = deque([(beginWord, 1)])
        while queue:
            word, length = queue.popleft()
            unseen.discard(word)
            if word == endWord:
                return length
            for place in range(len(word)):
                for letter in ascii_lowercase:
                    changed = word[:place] + letter + word[place + 1 :]
                    if changed in unseen:
                        queue.append((changed, length + 1))
        return 0
