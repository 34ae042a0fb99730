"""Search from both ends, always widening the smaller frontier, until the two meet."""

from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        unseen = set(wordList)
        if endWord not in unseen:
            return 0
        near, far = {beginWord}, {endWord}
        length = 2
        while near:
            unseen -= near | far
            reached = set()
            for word in near:
                for place in range(len(word)):
                    for letter in ascii_lowercase:
                        changed = word[:place] + letter + word[place + 1 :]
                        if changed in far:
                            return length
                        if changed in unseen:
                            reached.add(changed)
            near, far = sorted((reached, far), key=len)
            length += 1
        return 0
