"""Mistake: the range of letters stops short of z."""

from collections import deque


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        unseen = set(wordList) - {beginWord}
        queue = deque([(beginWord, 1)])
        while queue:
            word, length = queue.popleft()
            if word == endWord:
                return length
            for place in range(len(word)):
                for letter in map(chr, range(ord("a"), ord("z"))):
                    changed = word[:place] + letter + word[place + 1 :]
                    if changed in unseen:
                        unseen.remove(changed)
                        queue.append((changed, length + 1))
        return 0
