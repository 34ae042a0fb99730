"""Mistake: takes the newest word instead of the oldest, so it finds a ladder but not the shortest.

From bb to ac over aa ab ac ba it says 4; the answer is 3.
"""

from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        unseen = set(wordList) - {beginWord}
        waiting = [(beginWord, 1)]
        while waiting:
            word, length = waiting.pop()
            if word == endWord:
                return length
            for place in range(len(word)):
                for letter in ascii_lowercase:
                    changed = word[:place] + letter + word[place + 1 :]
                    if changed in unseen:
                        unseen.remove(changed)
                        waiting.append((changed, length + 1))
        return 0
