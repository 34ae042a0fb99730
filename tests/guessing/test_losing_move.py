"""The losing move and the hints, against brute force and through real games."""

import json
from functools import cache
from random import Random

import pytest

from judge.core.results import Turn, TurningPoint
from judge.problems.guess_the_word.case import GuessCase
from judge.problems.guessing import adviser as advisers
from judge.problems.mastermind.problem import MastermindCase
from judge.problems.number_search.case import NumberCase
from judge.problems.registry import get_problem
from judge.problems.wordle.problem import WordleCase
from tests.guessing.games import Circular, Tabled, brute_force, split
from tests.guessing.test_plugin import PLUGIN
from tests.slow import slow_except
from tests.support import essence, random_words

SUITE = """
problem: wordle
limits: {{guesses: {limit}}}
cases:
  - {{name: ill, words: [bill, fill, hill, mill], allowed: [bfhx], {games}}}
"""
"""Two guesses win, but only by opening with bfhx."""


def small_games(seed):
    words = random_words(seed, 9, "abc", 3)
    for problem in (Tabled(seed), Circular(seed)):
        yield problem, problem.case
    yield get_problem("wordle"), WordleCase(tuple(words[:7]), tuple(words[7:]))
    yield get_problem("guess-the-word"), GuessCase(words=tuple(words), secrets="all")
    yield get_problem("mastermind"), MastermindCase(2, 3 + seed % 2)


def lost_game(problem, case, rng, length):
    """Its turns and the candidates before each. Some guesses are repeated, and some refused."""
    candidates = tuple(problem.secrets(case))
    secret, turns, positions = rng.choice(candidates), [], [candidates]
    guesses = [guess for guess in (*candidates, *problem.guesses(case)) if guess != secret]
    for guess in rng.choices([*guesses, "refused"], k=length):
        reply = -1 if guess == "refused" else problem.reply(guess, secret)
        if guess != "refused":
            candidates = split(problem, guess, candidates)[reply]
        turns.append(Turn("guess", (guess,), reply))
        positions.append(candidates)
    return turns, positions


def verdicts_of_brute_force(seeds):
    """For many lost games: what the judge says, the true turn, and the test of a better guess."""
    for seed in seeds:
        rng = Random(seed)
        for problem, case in small_games(seed):
            cost = brute_force(problem, case)
            adviser = advisers.GuessingAdviser(problem.analysis(case))
            for _ in range(8):
                budget = max(1, cost(tuple(problem.secrets(case))) + rng.randint(-1, 1))
                turns, positions = lost_game(problem, case, rng, rng.randint(1, budget + 2))
                lost = (n for n, left in enumerate(positions) if cost(left) > budget - n)
                point = adviser.turning_point(turns, budget)
                if point:
                    groups = split(problem, point.better, positions[point.turn - 1]).values()
                    assert all(cost(group) <= budget - point.turn for group in groups)
                yield point.turn if point else None, next(lost, None) or None


@pytest.mark.parametrize("seeds", slow_except([5, 20], 5))
def test_the_losing_move_is_that_of_brute_force(seeds):
    pairs = list(verdicts_of_brute_force(range(seeds)))
    assert [said for said, _ in pairs] == [true for _, true in pairs]
    assert {said for said, _ in pairs} >= {None, 1, 2, 3, 4}


def test_a_search_that_runs_out_of_steps_claims_nothing(monkeypatch):
    monkeypatch.setattr(advisers, "STEPS", 0)
    monkeypatch.setattr(advisers, "OPENING_STEPS", 0)
    pairs = list(verdicts_of_brute_force(range(6)))
    assert all(said in (None, true) for said, true in pairs)
    assert any(said != true for said, true in pairs)


def wins_by_hints(problem, adviser, position, calls):
    sure, guess = adviser.hint(position, calls)
    replies = split(problem, guess, adviser.candidates(position))
    following = (adviser.after(position, Turn("guess", (guess,), reply)) for reply in replies)
    return (
        sure and calls > 0 and all(wins_by_hints(problem, adviser, p, calls - 1) for p in following)
    )


@pytest.mark.parametrize("seeds", slow_except([2, 12], 2))
def test_hints_win_every_secret_in_par_and_promise_nothing_below_it(seeds):
    for seed in range(seeds):
        for problem, case in small_games(seed):
            par = brute_force(problem, case)(tuple(problem.secrets(case)))
            adviser = problem.adviser(case)
            assert wins_by_hints(problem, adviser, adviser.start, par)
            assert adviser.hint(adviser.start, par - 1).sure is False


@pytest.mark.parametrize("name", ["first-bad-version", "guess-number-higher-or-lower"])
def test_the_outlook_of_a_number_search_is_that_of_brute_force(name):
    problem = get_problem(name)

    def keeps(number, candidates, calls):
        replies = {problem.reply(number, secret) for secret in candidates}
        groups = (tuple(s for s in candidates if problem.reply(number, s) == r) for r in replies)
        return all(wins(group, calls - 1) for group in groups)

    @cache
    def wins(candidates, calls):
        return not candidates[1:] or (
            calls > 0 and any(keeps(number, candidates, calls) for number in candidates)
        )

    adviser = problem.adviser(NumberCase(20))
    for size in range(1, 18):
        for calls in range(6):
            sure, move = adviser.outlook(position := range(3, 3 + size), calls)
            assert sure == wins(tuple(position), calls)
            assert not sure or size == 1 or keeps(move, tuple(position), calls)


def guessing(*words, then="pass"):
    calls = "".join(f"    if master.guess({word!r}) == 'gggg': return\n" for word in words)
    return f"def playWordle(words, allowed, master):\n{calls}    {then}\n"


IN_ORDER = guessing("bill", "fill", "hill", "mill")
OPENING = TurningPoint(1, "bfhx")


@pytest.mark.parametrize(
    ("source", "limit", "games", "expected"),
    [
        pytest.param(IN_ORDER, 2, "secret: mill", OPENING, id="a gamble"),
        pytest.param(IN_ORDER, 2, "secret: fill", None, id="a gamble that won"),
        pytest.param(IN_ORDER, 2, "adversary: greedy", OPENING, id="greedy adversary"),
        pytest.param(IN_ORDER, 2, "adversary: optimal", OPENING, id="optimal adversary"),
        pytest.param(IN_ORDER, 1, "secret: mill", None, id="never winnable"),
        pytest.param(guessing("zzzz", "bfhx"), 2, "secret: mill", OPENING, id="refused"),
        pytest.param(
            guessing("bfhx", "bfhx"), 2, "secret: mill", TurningPoint(2, "mill"), id="repeated"
        ),
        pytest.param(guessing("bfhx"), 2, "secret: mill", None, id="stopped while winning"),
        pytest.param(guessing("bfhx", then="1/0"), 2, "secret: mill", None, id="crashed winning"),
        pytest.param(guessing("bill", then="1/0"), 2, "secret: mill", OPENING, id="crashed lost"),
        pytest.param(
            guessing("bill", then="master.guess('mill'); 1/0"),
            2,
            "secret: mill",
            None,
            id="crashed after a hit",
        ),
    ],
)
def test_a_played_game_has_its_losing_move(play, source, limit, games, expected):
    (game,) = play(source, SUITE.format(limit=limit, games=games))
    assert game.turning_point == expected


def test_every_way_of_play_names_the_same_moves(play):
    suite = SUITE.format(limit=2, games="secrets: all")
    shared, alone = play(IN_ORDER, suite), play(IN_ORDER, suite, branching=False)
    assert essence(shared) == essence(alone)
    assert [game.turning_point for game in alone] == [None, None, OPENING, OPENING]


@pytest.mark.slow
def test_a_game_that_runs_on_under_compare_is_held_to_its_limit(write, call):
    write("suite.yaml", SUITE.format(limit=2, games="secret: mill"))
    write("a.py", IN_ORDER)
    done = call("compare", "a.py", "-j", 1, "--suite", "suite.yaml", "--json", "-")
    (game,) = json.loads(done.stdout)["solutions"][0]["cases"][0]["games"]
    assert (game["guesses"], game["turning_point"]) == (4, {"turn": 1, "better": "bfhx"})


SENTENCE = "after guess 1 no strategy was sure to win; `bfhx` would have been"


@pytest.mark.parametrize(
    ("hidden", "flags", "is_shown"),
    [("false", [], True), ("true", [], False), ("true", ["--show-hidden"], True)],
)
def test_reports_name_it_unless_the_case_is_hidden(write, call, tmp_path, hidden, flags, is_shown):
    write("suite.yaml", SUITE.format(limit=2, games=f"secret: mill, hidden: {hidden}"))
    write("a.py", IN_ORDER)
    reports = ["--junit", "r.xml", "--html", "r.html"]
    done = call("run", "a.py", "-j", 1, "--suite", "suite.yaml", *reports, *flags)
    assert (SENTENCE in done.stdout) == is_shown
    for name in ("r.xml", "r.html"):
        assert ("bfhx" in (tmp_path / name).read_text()) == is_shown, name


@pytest.mark.slow
def test_feedback_names_only_that_of_the_public_case(write, cli, tmp_path):
    hidden = "  - {words: [bent, dent, rent, sent], allowed: [bdrx], secret: sent, hidden: true}\n"
    write("suite.yaml", SUITE.format(limit=2, games="secret: mill") + hidden)
    write("class/ada.py", IN_ORDER)
    cli("grade", "class", "--suite", "suite.yaml", "--out", "out")
    files = [path for path in (tmp_path / "out" / "feedback").rglob("*") if path.is_file()]
    texts = [path.read_text() for path in files]
    assert texts and all(SENTENCE in text and "bdrx" not in text for text in texts)
    assert "bdrx" in (tmp_path / "out" / "results.json").read_text()


@pytest.mark.parametrize(
    ("addition", "expected"),
    [("", {"turn": 1, "better": [4]}), ("    def analysis(self, case): 1 / 0\n", None)],
    ids=["sound", "failing"],
)
@pytest.mark.slow
def test_a_plug_in_gets_its_verdict_whether_or_not_its_search_works(write, cli, addition, expected):
    write("sides.py", PLUGIN + addition)
    write("suite.yaml", "problem: sides\nlimits: {guesses: 4}\ncases: [{cells: 9, secret: [8]}]")
    write("a.py", "def findCell(cells, master):\n    for c in range(cells): master.probe([c])")
    done = cli("run", "a.py", "--plugin", "sides.py", "--suite", "suite.yaml", "--json", "-")
    (game,) = json.loads(done.stdout)["solutions"][0]["cases"][0]["games"]
    assert game["verdict"] == "QLE"
    assert game.get("turning_point") == expected
