from random import Random

import pytest

from judge.core.errors import JudgeError
from judge.core.results import Par
from judge.problems import Limits, WrongAnswer
from judge.problems.guessing import board, greedy, par, search
from judge.problems.guessing.board import members
from tests.guessing.games import (
    Circular,
    Size,
    Tabled,
    brute_force,
    exact_par,
)

KINDS = pytest.mark.parametrize("kind", [Tabled, pytest.param(Circular, marks=pytest.mark.slow)])


@KINDS
@pytest.mark.parametrize("endgame", [1, 3])
def test_par_agrees_with_brute_force_whatever_the_replies(kind, endgame, monkeypatch):
    """A shorter endgame brings the covering bound into play more often."""
    monkeypatch.setattr(search, "ENDGAME", endgame)
    for seed in range(100):
        problem = kind(seed)
        exact = exact_par(problem, problem.case)
        assert problem.par(problem.case, None, 1) == Par(exact, exact), seed


@KINDS
def test_the_search_decides_any_position(kind):
    for seed in range(60):
        problem = kind(seed)
        cost = brute_force(problem, problem.case)
        searching = problem.analysis(problem.case).search()
        searching.steps = 10**9
        for _ in range(5):
            candidates = problem.rng.randint(1, searching.board.everything)
            needed = cost(tuple(members(candidates)))
            assert not searching.wins(candidates, needed - 1)
            assert searching.wins(candidates, needed)


@pytest.mark.parametrize(
    ("module", "name", "value"), [(par, "STEPS", 200), (board, "MOST_PAIRS_SEARCHED", 0)]
)
def test_bounds_hold_where_the_search_stops_short(module, name, value, monkeypatch):
    monkeypatch.setattr(module, name, value)
    found = [(game.par(game.case, None, 1), game) for game in map(Tabled, range(60))]
    assert all(p.lower <= exact_par(game, game.case) <= p.upper for p, game in found)
    assert any(p.lower < p.upper for p, _ in found)


@KINDS
@pytest.mark.slow
def test_the_optimal_adversary_always_holds_a_true_proof(kind, monkeypatch):
    """The quick proofs are weakened here, so the adversary has to follow its first proof."""
    quick_proof = par.Analysis._quick_proof

    def short_sighted(analysis, candidates):
        proof = quick_proof(analysis, candidates)
        most = max(search.ENDGAME, analysis._by_size(candidates).guesses)
        return proof if proof.guesses <= most else par.Proof(most, candidates, candidates, {})

    monkeypatch.setattr(par.Analysis, "_quick_proof", short_sighted)
    # In the last three circular games, a proof holds only if the game is renamed to fit it.
    for seed in (*range(100), 628, 632, 757):
        problem = kind(seed, most=20)
        bounds = problem.par(problem.case, None, 1)
        exact = problem.analysis(problem.case).search()
        exact.steps = 10**9
        for _ in range(8 if bounds.lower <= 8 else 0):  # Longer games are slow to check.
            dodging = problem.adversary_referees()["optimal"](problem.case, Limits())
            for owed in reversed(range(1, bounds.lower)):
                dodging.guess(problem.rng.choice(problem.guesses(problem.case)))
                assert dodging.proof.guesses >= owed
                assert not exact.wins(dodging.candidates, dodging.proof.guesses - 1), seed


@pytest.mark.parametrize("adversary", ["greedy", "optimal"])
def test_the_secret_that_an_adversary_names_gives_the_same_game(adversary):
    for seed in range(40):
        problem = Circular(seed)
        dodging = problem.adversary_referees()[adversary](problem.case, Limits())
        guesses = Random(seed).choices(problem.guesses(problem.case), k=8)
        replies = list(map(dodging.guess, guesses))
        fixed = problem.referee(problem.case, dodging.secret, Limits())
        assert (list(map(fixed.guess, guesses)), fixed.hit) == (replies, dodging.hit)


def test_a_guess_that_is_not_allowed_loses_the_game():
    with pytest.raises(WrongAnswer, match="the guess 5 is not allowed"):
        Tabled(0).referee(Size(3, 2), 1, Limits()).guess(5)


def test_a_false_symmetry_is_refused():
    class Mistaken(Tabled):
        symmetries = Circular.symmetries

    with pytest.raises(JudgeError, match=r"symmetries\(\) changes the reply to the guess"):
        Mistaken(0).analysis(Size(10, 0)).search()


def test_symmetry_changes_no_certificate():
    class Plain(Circular):
        symmetries = Tabled.symmetries

    for seed in range(40):
        boards = [game.board(game.case) for game in (Circular(seed), Plain(seed))]
        assert greedy.skilled_budget(boards[0]) == greedy.skilled_budget(boards[1])
