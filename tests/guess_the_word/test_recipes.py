from itertools import pairwise
from random import Random

import pytest

from judge.core.errors import InputError
from judge.problems.guess_the_word.analysis import quick_strategy
from judge.problems.guess_the_word.board import WordBoard
from judge.problems.guess_the_word.case import GuessCase
from judge.problems.guess_the_word.problem import GuessTheWord
from judge.problems.guess_the_word.rules import CERTIFIED_RULES
from judge.problems.guessing import greedy
from judge.problems.guessing.strategy import game
from judge.problems.recipes import Order
from judge.suites.generator import generate_cases, read_dictionary
from tests.guess_the_word.plain import answer, random_words
from tests.guess_the_word.rules import worst_over_ties
from tests.slow import slow_except

PROBLEM = GuessTheWord()
PLAIN_KINDS = "random", "few-letters", "families"


def lists(kind, seed=0, dictionary=(), **wishes):
    """`generate_cases` refuses any case that is illegal or not proved fair."""
    order = Order(rng=Random(seed), dictionary=dictionary, **wishes)
    return [draft.fields.words for draft in generate_cases(PROBLEM, kind, order)]


def letter_frequency_games(case):
    tree = quick_strategy(case.words)
    return [len(game(tree, secret, answer)) for secret in case.words]


@pytest.mark.parametrize("name", slow_except(list(CERTIFIED_RULES), *greedy.CANDIDATE_RULES))
def test_certification_agrees_with_playing_every_tie_break(name):
    for seed in range(12):
        words = random_words(seed, 25)
        board, rule = WordBoard(words), CERTIFIED_RULES[name]
        unlucky, lucky = (worst_over_ties(words, name, ties) for ties in (max, min))
        for limit in range(4, 10):
            assert greedy.always_wins(board, rule, limit) == (unlucky <= limit)
            assert greedy.always_loses(board, rule, limit) == (lucky > limit)


@pytest.mark.parametrize("kind", slow_except([*PLAIN_KINDS, "standard", "certified"], *PLAIN_KINDS))
def test_sizes_are_as_ordered_and_the_seed_decides(kind):
    wishes = {"cases": 2, "words": 30, "length": 5, "letters": 20, "guesses": 7}
    made = lists(kind, **wishes)
    assert [len(set(words)) for words in made] == [30, 30]
    assert all(len(word) == 5 and max(word) <= "t" for words in made for word in words)
    assert lists(kind, **wishes) == made != lists(kind, seed=1, **wishes)


def test_few_letters_are_few():
    assert set("".join(lists("few-letters")[0])) == set("abc")


def test_families_are_near_identical_and_scattered():
    (words,) = lists("families", cases=1)
    assert sum(any(4 <= answer(a, b) < 6 for b in words) for a in words) >= 99
    assert sum(answer(a, b) >= 4 for a, b in pairwise(words)) < 20


def test_english_lists_come_from_the_dictionary():
    english = read_dictionary()
    (words,) = lists("english", cases=1, dictionary=english)
    assert len(words) == 100
    assert set(words) <= {word for word in english if len(word) == 6}


def test_a_small_dictionary_gives_its_commonest_length():
    (words,) = lists("english", cases=1, dictionary=("cat", "dog", "emu", "rabbit"))
    assert sorted(words) == ["cat", "dog", "emu"]


def test_hardened_lists_beat_their_opponent():
    for words in lists("hardened", opponents=[letter_frequency_games]):
        assert max(letter_frequency_games(GuessCase(words))) > 10


def test_hardening_admits_that_it_failed():
    order = Order(rng=Random(0), cases=1, words=5, opponents=[lambda case: [1]])
    (draft,) = PROBLEM.recipes()["hardened"](order)
    assert draft.comment == "Aimed at 1 solution; beats 0."


@pytest.mark.parametrize(
    ("kind", "wishes", "cause"),
    [
        ("random", {"words": 9, "length": 3, "letters": 2}, "only 8 words of length 3"),
        ("random", {"words": 20_001}, "at most 20,000 words"),
        ("random", {"words": 20, "guesses": 2}, "no fair list of 20 words with a limit of 2"),
        ("standard", {"words": 4}, "that skill always wins and luck does not"),
        ("certified", {"words": 1_001}, "at most 1,000 words"),
        ("standard", {"words": 1_001}, "at most 1,000 words"),
        ("english", {"length": 3, "dictionary": ["ab"]}, "0 usable words of length 3"),
        ("hardened", {}, "needs solutions"),
    ],
)
def test_impossible_orders_are_refused(kind, wishes, cause):
    with pytest.raises(InputError, match=cause):
        lists(kind, **wishes)


def test_hunted_cases_are_legal_and_shrinking_only_shrinks():
    rng = Random(0)
    for _ in range(40):
        case = PROBLEM.generate(rng)
        assert not list(case.flaws())
        for smaller in PROBLEM.shrink(case, rng):
            assert not list(smaller.flaws())
            assert len(set(smaller.words)) == len(smaller.words) < len(case.words)
            assert len(smaller.words[0]) == 6


def test_shrinking_changes_letters_too():
    case = GuessCase(random_words(0, 12), secrets="all")
    assert any(set(less.words) - set(case.words) for less in PROBLEM.shrink(case, Random(0)))
