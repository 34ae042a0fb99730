"""A right solution to the ladders in each language, and the ways in which one gets spoilt."""

import re

PYTHON = """\
class Solution:
    def ladderLength(self, begin, end, words):
        left, level, steps = set(words), {begin}, 1
        while level:
            if end in level:
                return steps
            left -= level
            level = {word for word in left if any(near(word, other) for other in level)}
            steps += len("1")
        return 0


def near(one, other):
    return sum(a != b for a, b in zip(one, other)) == 1
"""
SCRIPT = """\
function ladderLength(begin, end, words) {
  const near = (a, b) => [...a].filter((sign, at) => sign !== b[at]).length === 1;
  let level = [begin];
  for (let steps = "1".length; level.length; steps++) {
    if (level.includes(end)) return steps;
    words = words.filter((word) => !level.includes(word));
    level = words.filter((word) => level.some((other) => near(word, other)));
  }
  return 0;
}
"""
JAVA = """\
import java.util.*;
class Solution {
    public int ladderLength(String begin, String end, List<String> words) {
        Set<String> left = new HashSet<>(words);
        List<String> level = List.of(begin);
        for (int steps = 1; !level.isEmpty(); steps++) {
            if (level.contains(end)) return steps;
            List<String> next = new ArrayList<>();
            for (String word : level)
                for (int at = 0; at < word.length(); at++)
                    for (char sign = 'a'; sign <= 'z'; sign++) {
                        String other = word.substring(0, at) + sign + word.substring(at + 1);
                        if (left.remove(other)) next.add(other);
                    }
            level = next;
        }
        return 0;
    }
}
"""
CPP = """\
#include "vector"
class Solution {
public:
    int ladderLength(string begin, string end, vector<string>& words) {
        set<string> left(words.begin(), words.end());
        vector<string> level{begin};
        for (int steps = 1; !level.empty(); steps++) {
            vector<string> next;
            for (auto& word : level) {
                if (word == end) return steps;
                for (int at = word.size() - 1; at >= 0; at--)
                    for (char sign = 'a'; sign <= 'z'; sign++) {
                        string other = word;
                        other[at] = sign;
                        if (left.erase(other)) next.push_back(other);
                    }
            }
            level = next;
        }
        return 0;
    }
};
"""
RIGHT = {"py": PYTHON, "js": SCRIPT, "ts": SCRIPT, "java": JAVA, "cpp": CPP}
WRONG = PYTHON.replace("return steps", "return -1").replace("return 0", "return -1")
LADDERS = """
problem: word-ladder
cases:
  - {name: long, begin: hit, end: cog, words: [hot, dot, dog, cog], expected: 5}
  - {name: none, begin: hit, end: zzq, words: [hot, zzq], expected: 0, hidden: true}
"""
ASKS = "begin = input()\nend = input()\nprint(Solution().ladderLength(begin, end, [end]))\n"


def inside(line, source=PYTHON):
    """The Python solution with this line in its function."""
    return source.replace("        while", f"        {line}\n        while")


def fenced(source, tag=""):
    return (
        f"Here\u2019s one that doesn't loop:\n```{tag}\n{source}```\nIt gives:\n```\n5\n```\nOK?\n"
    )


def numbered(source, form="{} "):
    return "".join(form.format(n) + line for n, line in enumerate(source.splitlines(True), 1))


def smart(source):
    source = re.sub("'(.)'", "\u2018\\1\u2019", re.sub('"(.*?)"', "\u201c\\1\u201d", source))
    return source.replace("--", "\u2014").replace(" -", " \u2013").replace("...", "\u2026")


def misspelt(source):
    return source.replace("ladderLength", "ladderLenght")
