"""Mistake: follows every chain to its end and keeps the shortest, of exponentially many."""

from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        words = set(wordList)
        shortest = 0
        chains = [[beginWord]]
        while chains:
            chain = chains.pop()
            word = chain[-1]
            if word == endWord:
                shortest = min(shortest or len(chain), len(chain))
                continue
            for place in range(len(word)):
                for letter in ascii_lowercase:
                    changed = word[:place] + letter + word[place + 1 :]
                    if changed in words and changed not in chain:
                        chains.append([*chain, changed])
        return shortest
