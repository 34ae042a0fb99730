import json
import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from judge import api
from judge.core.results import Par
from judge.core.shipped import SOLUTIONS
from judge.problems import Look, Order, Turn
from judge.problems.guessing import par
from judge.problems.guessing.board import Board
from judge.problems.mastermind import problem
from judge.problems.mastermind.board import score
from judge.problems.mastermind.problem import Mastermind, MastermindCase, cases_of
from judge.suites.generator import generate_cases
from tests.guessing.games import exact_par, shortest_game

MASTERMIND = Mastermind()


def suite(case):
    return f"problem: mastermind\ncases:\n  - {{{case}}}\n"


def test_the_statements_examples_are_true():
    statement = Path(problem.__file__).with_name("statement.md").read_text()
    rows = re.findall(r"^\| `(.+)` \| `(.+)` \| `\((.), (.)\)` \|$", statement, re.MULTILINE)
    assert len(rows) == 5
    for secret, guess, *reply in rows:
        assert score(json.loads(guess), json.loads(secret)) == tuple(map(int, reply))


@pytest.mark.parametrize("shape", [(3, 4), (5, 2), (4, 5, False)])
def test_the_quick_board_agrees_with_the_rule(shape):
    board = MASTERMIND.board(MastermindCase(*shape))
    plain = Board(board.secrets, (), score)
    for guess in board.guesses:
        assert board.groups(guess, board.everything) == plain.groups(guess, board.everything)
        assert len(board.misses(guess)) <= board.most_misses


def test_four_pegs_and_six_colours_have_par_five():
    assert MASTERMIND.par(MastermindCase(4, 6), None, 1) == Par(5, 5)


def test_small_boards_agree_with_brute_force():
    for case in cases_of(range(1, 17)):
        if case.pegs > 1 or case.colours < 6:
            exact = exact_par(MASTERMIND, case)
            assert MASTERMIND.par(case, None, 1) == Par(exact, exact), case


@pytest.mark.parametrize("shape", [(2, 5), (3, 3), (3, 4, False)])
@pytest.mark.slow
def test_the_optimal_adversary_holds_every_solver_to_par(shape, monkeypatch):
    monkeypatch.setattr(par, "QUICK_PROOF_STEPS", 0)
    fresh, case = Mastermind(), MastermindCase(*shape)
    assert shortest_game(fresh, case, "optimal") == fresh.par(case, None, 1).upper


@pytest.mark.slow
def test_knuths_strategy_reproduces_its_published_table():
    results = api.run(SOLUTIONS / "mastermind/accepted/knuth.py", "mastermind/adversarial")
    (solution,) = results.solutions
    games = solution.cases[0].games
    assert solution.verdict == "AC"
    assert {game.transcript[0].arguments for game in games} == {((1, 1, 2, 2),)}
    assert Counter(game.guesses for game in games) == {1: 1, 2: 6, 3: 62, 4: 533, 5: 694}


@pytest.mark.parametrize(
    ("guess", "cause"),
    [
        ("[1, 2]", "has 2 pegs, not 3"),
        ("[]", "has 0 pegs, not 3"),
        ("[0, 1, 2]", "has the colour 0, but colours go from 1 to 4"),
        ("[1, 2, 5]", "has the colour 5, but colours go from 1 to 4"),
        ("[1, 2, 2]", "repeats a colour, which this case does not allow"),
    ],
)
def test_a_malformed_code_is_a_wrong_answer(guess, cause, play):
    source = f"def breakCode(pegs, colours, repeats, master):\n    master.guess({guess})\n"
    (game,) = play(source, suite("pegs: 3, colors: 4, repeats: false, secret: 123"))
    assert (game.verdict, game.message) == ("WA", f"the guess {guess} {cause}")
    assert MASTERMIND.hint_for(game, MASTERMIND.default_limits).startswith("A code has")


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        ("pegs: 4, colours: 3, repeats: false", "without repeats, 4 pegs need as many colours"),
        ("pegs: 10, colours: 20", "codes; the limit is 50,000"),
        ("pegs: 0, colours: 2", "pegs"),
        ("pegs: 2, colours: 2, secret: [1, 3]", "this case cannot have the secret"),
    ],
)
def test_an_illegal_case_is_refused_with_its_line(case, cause, write):
    with pytest.raises(api.InputError, match=rf"s\.yaml:3.*{cause}"):
        api.load_suite(write("s.yaml", suite(case)))


def test_a_turn_is_shown_as_pegs():
    look = MASTERMIND.show_turn(Turn("guess", ((1, 2),), (1, 0)), (1, 1))
    assert look == Look(reply="1 black, 0 white", tiles=(("1", "hit"), ("2", "")))
    assert MASTERMIND.show_turn(Turn("guess", ((9,),), None), (1, 1)) == Look()


def generated(cases=None, **options):
    order = Order(rng=Random(0), cases=cases, options=options)
    return generate_cases(MASTERMIND, "standard", order)


def test_a_recipe_keeps_to_the_board_that_is_asked_for():
    assert {(d.fields.pegs, d.fields.colours) for d in generated(pegs=3, colours=4)} == {(3, 4)}


def test_a_board_too_large_to_certify_is_refused():
    with pytest.raises(api.InputError, match="at most 1,296 codes"):
        generated(pegs=5, colours=8)


def test_more_cases_than_there_are_boards_are_refused():
    with pytest.raises(api.InputError, match="only 2 boards; lower --cases"):
        generated(cases=3, pegs=3, colours=4)
