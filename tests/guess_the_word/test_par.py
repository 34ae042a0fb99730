from random import Random
from string import ascii_lowercase

import msgspec
import pytest

from judge.core.errors import JudgeError
from judge.core.results import Par
from judge.problems.guess_the_word.analysis import WordAnalysis
from judge.problems.guess_the_word.board import WordBoard
from judge.problems.guess_the_word.case import GuessCase
from judge.problems.guess_the_word.problem import GuessTheWord
from judge.problems.guessing import par, search
from judge.problems.guessing.strategy import Strategy, worst_game
from tests.guess_the_word.plain import all_words, brute_force_par, depth, random_words, small_list
from tests.slow import slow_except


def verified(words, limit=None, effort=1):
    bounds = WordAnalysis(WordBoard(words)).bounds(limit, effort)
    tree = msgspec.json.decode(msgspec.json.encode(bounds.strategy))
    assert depth(tree, words, set(words)) <= bounds.par.upper
    return bounds.par


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ([letter * 6 for letter in ascii_lowercase], 26),
        *(([f"ab{letter}de" for letter in ascii_lowercase[:n]], n) for n in (1, 2, 11, 26)),
        *((all_words(2, letters), letters + 1) for letters in range(2, 8)),
        (all_words(3, 2), 4),
        (all_words(3, 3), 5),
        (all_words(4, 2), 5),
    ],
)
def test_par_of_lists_for_which_it_is_known(words, expected):
    assert verified(words) == Par(expected, expected)


@pytest.mark.parametrize(
    ("length", "letters", "exact"),
    [
        *((1, letters, letters) for letters in range(2, 27)),
        *((2, letters, letters + 1) for letters in range(2, 11)),
        *[(3, 2, 4), (4, 2, 5), (5, 2, 5), (6, 2, 6), (3, 3, 5), (4, 3, 5), (3, 4, 6)],
    ],
)
def test_all_the_words_over_an_alphabet_get_exact_par_in_any_order(length, letters, exact):
    words = all_words(length, letters)
    assert verified(words) == verified(Random(0).sample(words, len(words))) == Par(exact, exact)


@pytest.mark.parametrize("endgame", [1, 3])
@pytest.mark.parametrize("lists", slow_except([50, 250], 50))
def test_small_lists_agree_with_brute_force(endgame, lists, monkeypatch):
    """A shorter endgame brings the covering bound into play on more of them."""
    monkeypatch.setattr(search, "ENDGAME", endgame)
    for seed in range(lists):
        words = small_list(seed)
        exact = brute_force_par(words)
        assert verified(words) == Par(exact, exact), words


def test_the_covering_bound_changes_no_answer(monkeypatch):
    lists = [random_words(seed, 24, 5) for seed in range(12)]
    with_bound = [verified(words) for words in lists]
    monkeypatch.setattr(search, "ENDGAME", 100)
    assert [verified(words) for words in lists] == with_bound


@pytest.mark.parametrize("steps", slow_except([0, 300, 900], 300))
def test_bounds_hold_wherever_the_steps_run_out(steps, monkeypatch):
    monkeypatch.setattr(par, "STEPS", steps)
    found = {words: verified(words) for words in map(small_list, range(100))}
    assert all(p.lower <= brute_force_par(words) <= p.upper for words, p in found.items())
    assert any(p.lower < p.upper for p in found.values())


def test_an_eliminated_word_may_be_guessed():
    family = [f"zzz{letter * 3}" for letter in "abcdef"]
    assert verified(family) == Par(6, 6)
    assert verified([*family, "yyyabb", "yyycdd"]).upper == 4


def test_forty_random_words_get_exact_par():
    for seed in range(20):
        found = verified(random_words(seed, 40))
        assert found.lower == found.upper


def test_a_hundred_random_words_are_proved_fair():
    for seed in range(30):
        assert GuessTheWord().par(GuessCase(random_words(seed)), 10, 1).fair(10) is True


@pytest.mark.parametrize(("seed", "expected"), [(4, Par(8, 9)), (1, Par(8, 8)), (2, Par(9, 9))])
@pytest.mark.slow
def test_the_budget_gives_the_same_bounds_on_any_machine(seed, expected):
    assert verified(random_words(seed)) == expected


def test_more_effort_narrows_the_bounds(monkeypatch):
    monkeypatch.setattr(par, "STEPS", 5_000)
    words = random_words(1)
    assert verified(words).fair(8) is None
    assert verified(words, effort=100) == Par(8, 8)


@pytest.mark.parametrize("others", [89, pytest.param(19_989, marks=pytest.mark.slow)])
def test_a_family_makes_any_list_unfair(others):
    family = tuple(f"{letter}ights" for letter in "abcdefghijk")
    found = GuessTheWord().par(GuessCase(random_words(0, others) + family), 10, 1)
    assert found.fair(10) is False
    assert 11 == found.lower <= found.upper


def test_a_wrong_strategy_is_the_judges_failure(monkeypatch):
    monkeypatch.setattr(search.Search, "wins", lambda *_: True)
    with pytest.raises(JudgeError):
        verified(random_words(0))


def test_the_verifier_refuses_gaps_and_unlisted_words():
    with pytest.raises(KeyError):
        worst_game(Strategy("aa", {1: Strategy("ab")}), WordBoard(["aa", "ab", "bb"]))
    with pytest.raises(ValueError, match="not allowed"):
        worst_game(Strategy("ac", {1: Strategy("aa"), 0: Strategy("bb")}), WordBoard(["aa", "bb"]))
