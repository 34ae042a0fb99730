"""Mistake: reads the queue's length anew within a level, so the levels run into each other."""

from collections import deque
from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        unseen = set(wordList) - {beginWord}
        queue = deque([beginWord])
        level = 1
        while queue:
            taken = 0
            while taken < len(queue):
                word = queue.popleft()
                taken += 1
                if word == endWord:
                    return level
                for place in range(len(word)):
                    for letter in ascii_lowercase:
                        changed = word[:place] + letter + word[place + 1 :]
                        if changed in unseen:
                            unseen.remove(changed)
                            queue.append(changed)
            level += 1
        return 0
