from copy import copy
from random import Random

import pytest

from judge.problems import Limits, WrongAnswer
from judge.problems.guess_the_word.case import GuessCase
from judge.problems.guess_the_word.problem import GuessTheWord
from judge.problems.guessing import par
from judge.problems.guessing.search import ENDGAME
from judge.problems.guessing.strategy import game
from tests.guess_the_word.plain import (
    all_words,
    answer,
    brute_force_par,
    random_words,
    small_list,
    split,
)

BOTH = pytest.mark.parametrize("adversary", ["greedy", "optimal"])


def referee(case, secret=None):
    return GuessTheWord().referee(case, secret, Limits(guesses=10))


def shortest_game(case):
    """Try every sequence of guesses against the adversary, breadth first."""
    level, guesses = [referee(case)], 0
    while True:
        guesses += 1
        following = {}
        for before in level:
            for word in case.words:
                after = copy(before)
                after.guess(word)
                if after.hit:
                    return guesses
                proof = getattr(after, "proof", ())
                following[after.candidates, proof[:3], proof[4:]] = after
        level = following.values()


@BOTH
def test_the_named_secret_reproduces_the_game_wherever_it_stops(adversary):
    for seed in range(60):
        rng = Random(seed)
        case = GuessCase(small_list(seed, most=25), adversary=adversary)
        dodging, turns = referee(case), []
        for _ in range(20):
            fixed = referee(case, dodging.secret)
            assert dodging.secret in case.words
            assert [(word, fixed.guess(word)) for word, _ in turns] == turns
            assert fixed.hit == dodging.hit
            word = rng.choice([*case.words, "not listed"])
            turns.append((word, dodging.guess(word)))


@BOTH
def test_a_game_without_the_hit_is_lost(adversary):
    dodging = referee(GuessCase(("ab", "cd"), adversary=adversary))
    assert [dodging.guess(word) for word in ("zz", "ab")] == [-1, 0]
    with pytest.raises(WrongAnswer):
        dodging.check(None)
    assert [dodging.guess(word) for word in ("cd", "ab", "cd")] == [2, 0, 2]
    dodging.check(None)


def test_greedy_keeps_a_largest_group():
    for seed in range(20):
        candidates = words = random_words(seed, 60, 4, 5)
        dodging, rng = referee(GuessCase(words, adversary="greedy")), Random(seed)
        while len(candidates) > 1:
            guess = rng.choice(words)
            groups = split(guess, candidates)
            candidates = groups[dodging.guess(guess)]
            assert len(candidates) == max(map(len, groups.values()))


@pytest.mark.slow
def test_optimal_holds_every_solver_to_par_where_greedy_does_not():
    lists = [small_list(seed, most=10) for seed in range(90, 131)]
    pars = list(map(brute_force_par, lists))
    assert [shortest_game(GuessCase(words, adversary="optimal")) for words in lists] == pars
    assert [shortest_game(GuessCase(words, adversary="greedy")) for words in lists] != pars


@pytest.mark.parametrize(("length", "letters", "exact"), [(2, 4, 5), (4, 2, 5)])
@pytest.mark.slow
def test_optimal_holds_every_solver_to_par_on_a_symmetric_list(length, letters, exact):
    words = all_words(length, letters)
    case = GuessCase(tuple(Random(0).sample(words, len(words))), adversary="optimal")
    assert shortest_game(case) == exact


def test_optimal_keeps_the_bound_by_its_proof_alone(monkeypatch):
    """The quick proofs are weakened, as on a long list, so that they alone would fall short."""
    quick_proof = par.Analysis._quick_proof

    def short_sighted(analysis, candidates):
        proof = quick_proof(analysis, candidates)
        most = max(ENDGAME, analysis._by_size(candidates).guesses)
        return proof._replace(guesses=min(proof.guesses, most))

    monkeypatch.setattr(par.Analysis, "_quick_proof", short_sighted)
    case = GuessCase(random_words(13, 14, 2, 8), adversary="optimal")
    assert shortest_game(case) == case.analysis.bounds().par.lower == 6


@pytest.mark.parametrize("seed", [1, 3, 5])
@pytest.mark.slow
def test_a_perfect_strategy_needs_all_of_par_on_a_hundred_words(seed):
    case = GuessCase(random_words(seed), adversary="optimal")
    bounds = case.analysis.bounds()
    dodging, node = referee(case), bounds.strategy
    while (reply := dodging.guess(node.guess)) != 6:
        node = node.after[reply]
    assert len(game(bounds.strategy, dodging.secret, answer)) == bounds.par.lower == 8


def test_optimal_hides_in_a_family_on_a_list_too_long_to_search():
    family = tuple(f"{letter}ights" for letter in "abcdefghijklmno")
    candidates = random_words(0, 1500) + family
    dodging, guesses = referee(GuessCase(candidates, adversary="optimal")), 0
    while candidates:
        guesses += 1
        candidates = split(candidates[-1], candidates).get(dodging.guess(candidates[-1]))
    assert guesses >= len(family)


def test_earlier_games_do_not_change_the_answers():
    words = random_words(3, 50)
    used = GuessCase(words, adversary="optimal")
    for seed in range(6):
        guesses = Random(seed).sample(words, 8)
        fresh = GuessCase(words, adversary="optimal")
        assert list(map(referee(used).guess, guesses)) == list(map(referee(fresh).guess, guesses))
