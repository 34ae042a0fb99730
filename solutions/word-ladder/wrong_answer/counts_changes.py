"""Mistake: counts the changes, which are one fewer than the words."""

from collections import deque
from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        unseen = set(wordList) - {beginWord}
        queue = deque([(beginWord, 0)])
        while queue:
            word, changes = queue.popleft()
            if word == endWord:
                return changes
            for place in range(len(word)):
                for letter in ascii_lowercase:
                    changed = word[:place] + letter + word[place + 1 :]
                    if changed in unseen:
                        unseen.remove(changed)
                        queue.append((changed, changes + 1))
        return 0
