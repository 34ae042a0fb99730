"""`standard` catches each kind of mistake: as shipped, and as generated from another seed."""

from itertools import pairwise, product
from random import Random
from string import ascii_lowercase

import pytest

from judge.core.shipped import SOLUTIONS
from judge.problems.recipes import Order
from judge.problems.registry import get_problem
from judge.problems.word_ladder.graph import reachable
from judge.suites.generator import generate_cases
from judge.suites.loader import load_suite
from tests.slow import slow_except

FOLDER = SOLUTIONS / "word-ladder"
BREADTH_FIRST = (FOLDER / "accepted/breadth_first.py").read_text()
BIDIRECTIONAL = (FOLDER / "accepted/bidirectional.py").read_text()
ALL_PAIRS = (FOLDER / "time_limit_exceeded/compares_all_pairs.py").read_text()
LETTERS, PLACES = "for letter in ascii_lowercase", "for place in range(len(word))"
CHANGE = "word[:place] + letter + word[place + 1 :]"
NEIGHBOURS = "differences(word, other) == 1"
START = "        unseen = set(wordList) - {beginWord}\n"


def first(statement):
    return BREADTH_FIRST, START, f"        {statement}\n{START}"


MUTANTS = {
    "-1 for no ladder": (BREADTH_FIRST, "return 0", "return -1"),
    "the depth reached for no ladder": (BREADTH_FIRST, "return 0", "return length"),
    "searches to the bottom": (BREADTH_FIRST, "word == endWord", "not queue and not unseen"),
    "newest first, letters backwards": (
        BREADTH_FIRST.replace("popleft", "pop"),
        LETTERS,
        f"{LETTERS}[::-1]",
    ),
    "only changes towards the end word": (BREADTH_FIRST, LETTERS, "for letter in endWord[place]"),
    "never changes a letter that is right": (
        BREADTH_FIRST,
        "if changed in unseen",
        "if changed in unseen and word[place] != endWord[place]",
    ),
    "replaces every copy": (BREADTH_FIRST, CHANGE, "word.replace(word[place], letter)"),
    "replaces the first copy": (BREADTH_FIRST, CHANGE, "word.replace(word[place], letter, 1)"),
    "gives up on long ladders": (BREADTH_FIRST, "while queue", "while queue and queue[0][1] < 256"),
    "needs begin listed": first("if beginWord not in wordList: return 0"),
    "needs begin unlisted": first("if beginWord in wordList: return 0"),
    "one letter is always 2": first("if len(beginWord) == 1: return 2"),
    "skips the first listed word": first("wordList = wordList[1:]"),
    "skips the last listed word": first("wordList = wordList[:-1]"),
    "no test that the end is listed": (BIDIRECTIONAL, "endWord not in unseen", "False"),
    "meets one step late": (BIDIRECTIONAL, "length = 2", "length = 3"),
    "counts two for each round": (BIDIRECTIONAL, "length += 1", "length += 2"),
    "allows two changes": (ALL_PAIRS, NEIGHBOURS, "differences(word, other) <= 2"),
    "compares sets of letters": (ALL_PAIRS, NEIGHBOURS, "len(set(word) - set(other)) == 1"),
    "allows anagrams": (ALL_PAIRS, NEIGHBOURS, f"{NEIGHBOURS} or sorted(word) == sorted(other)"),
    "allows a shift": (ALL_PAIRS, NEIGHBOURS, f"{NEIGHBOURS} or word[1:] == other[:-1]"),
}


@pytest.fixture(scope="module", params=slow_except(["shipped", "fresh"], "shipped"))
def cases(request):
    """Without the few that are there for speed."""
    if request.param == "shipped":
        found = load_suite("word-ladder/standard").cases
    else:
        order = Order(rng=Random(77), words=20)
        found = generate_cases(get_problem("word-ladder"), "standard", order)
    return [case.fields for case in found if len(case.fields.words) < 1000]


def is_caught(cases, source, old="", new=""):
    assert old in source
    names = {}
    exec(source.replace(old, new), names)
    solve = names["Solution"]().ladderLength
    return any(solve(case.begin, case.end, list(case.words)) != case.expected for case in cases)


@pytest.mark.parametrize("source", [BREADTH_FIRST, BIDIRECTIONAL], ids=["forward", "both-ends"])
@pytest.mark.slow
def test_every_letter_position_and_word_length_is_needed(cases, source):
    assert not is_caught(cases, source)
    mutations = [(LETTERS, f"{LETTERS}.replace('{letter}', '')") for letter in ascii_lowercase]
    mutations += [(PLACES, f"for place in set(range(len(word))) - {{{n}}}") for n in range(10)]
    assert [new for old, new in mutations if not is_caught(cases, source, old, new)] == []
    for length in range(1, 11):
        of_length = [case for case in cases if len(case.begin) == length]
        for place in range(length):
            lacking = f"for place in set(range(len(word))) - {{{place}}}"
            assert is_caught(of_length, source, PLACES, lacking), (length, place)


@pytest.mark.parametrize("direction", [1, -1], ids=["forward", "backward"])
@pytest.mark.slow
def test_each_letter_is_needed_at_each_position_of_each_length_from_three(cases, direction):
    """A ladder through every word within reach is the only one, so each change is needed."""
    needed = {
        (len(word), place, word[place])
        for case in cases
        if len(case.ladder) == len(reachable(case.begin, case.words))
        for before, word in pairwise(case.ladder[::direction])
        for place in range(len(word))
        if word[place] != before[place]
    }
    for length in range(3, 11):
        assert set(product([length], range(length), ascii_lowercase)) <= needed


@pytest.mark.parametrize("name", MUTANTS)
def test_mutant_is_caught(cases, name):
    assert is_caught(cases, *MUTANTS[name])


@pytest.mark.parametrize("path", sorted(FOLDER.glob("wrong_answer/*.py")), ids=lambda p: p.stem)
def test_labelled_wrong_answer_is_caught(cases, path):
    assert is_caught(cases, path.read_text())


def test_taking_the_newest_word_gives_the_answer_that_its_docstring_states():
    names = {}
    exec((FOLDER / "wrong_answer/newest_first.py").read_text(), names)
    assert names["Solution"]().ladderLength("bb", "ac", ["aa", "ab", "ac", "ba"]) == 4
