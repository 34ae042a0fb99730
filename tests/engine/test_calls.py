"""Budgets, free calls and long games, on a problem that hides one number."""

import tracemalloc

import pytest

from judge import api
from judge.core.conversation import Conversation
from judge.core.results import FIRST_TURNS_KEPT, LAST_TURNS_KEPT
from judge.engine.play.group import GameGroup, GameState, Rules
from judge.engine.play.lines import LineParser
from judge.engine.play.transcript import Transcript

PLUGIN = """
    from dataclasses import dataclass
    from judge.problems import Callback, Problem, Referee, Signature, WrongAnswer

    @dataclass(frozen=True)
    class Case:
        n: int
        budget: int | None = None

    class Game(Referee):
        def __init__(self, n, at):
            self.n, self.at = n, at
        def arguments(self):
            return []
        def size(self):
            return self.n
        def hit(self, place):
            return place == self.at
        def side(self, place):
            return ("!fork", place < self.at)
        def check(self, answer):
            if answer != self.at:
                raise WrongAnswer("it is elsewhere")

    class Scan(Problem):
        name = "scan"
        fields = Case
        call_noun = "query"
        signature = Signature(
            names=("scan",),
            parameters={},
            returns="int",
            callbacks=(
                Callback("size", (), "int", counted=False),
                Callback("hit", ("int",), "bool"),
                Callback("side", ("int",), "tuple[str, bool]"),
            ),
        )
        def budget_for(self, case):
            return case.budget
        def secrets(self, case):
            return range(case.n)
        def plays_every_secret(self, case):
            return True
        def referee(self, case, secret, limits):
            return Game(case.n, secret)
"""
SCAN = "def scan(row): return next(n for n in range(row.size()) if row.size() and row.hit(n))"
FAST_SCAN = "def scan(row): return next(n for n in range(row.size()) if row.hit(n))"


@pytest.fixture
def problem(write):
    return api.load_plugin(write("plugin.py", PLUGIN))[0]


def suite(case, top=""):
    return f"problem: scan\n{top}\ncases: [{{{case}}}]"


def test_free_calls_are_outside_the_budget_and_have_no_number(problem, play):
    games = play(SCAN, suite("n: 4, budget: 3"))
    assert [(game.verdict, game.guesses) for game in games] == [
        *[("AC", 1), ("AC", 2), ("AC", 3)],
        ("QLE", 4),
    ]
    assert games[3].message == "needed more than the limit of 3 queries"
    assert [turn.number for turn in games[1].transcript] == [0, 0, 1, 0, 2]


def test_a_suite_overrides_the_budget_of_the_case(problem, play):
    games = play(SCAN, suite("n: 4, budget: 3", "limits: {guesses: 4}"))
    assert {game.verdict for game in games} == {"AC"}


def test_a_program_is_told_that_there_is_no_budget(problem, play):
    source = "assert input() == '-1'; print('answer 0')"
    assert play(source, suite("n: 1"), program=True)[0].verdict == "AC"


def test_a_callback_may_be_named_like_a_fact_of_the_referee(problem, play):
    games = play(SCAN, suite("n: 3"))
    assert [(game.secret, game.hit) for game in games] == [(0, None), (1, None), (2, None)]


def test_a_reply_is_never_taken_for_the_order_to_fork(problem, play):
    source = "def scan(row): return sum(row.side(n) == ('!fork', True) for n in range(-1, 4)) - 1"
    assert {game.verdict for game in play(source, suite("n: 4"))} == {"AC"}


def test_a_budget_never_asks_for_more_than_the_output_limit(problem, play):
    [game] = play(FAST_SCAN, suite("n: 3000, secret: 2999", "limits: {output_kb: 1}"))
    assert game.verdict == "AC"


@pytest.mark.slow
def test_free_calls_without_end_run_out_of_time(problem, play):
    source = "def scan(row):\n    for _ in range(10**8): row.size()"
    assert play(source, suite("n: 1", "limits: {cpu_seconds: 0.1}"))[0].verdict == "TLE"


@pytest.mark.slow
def test_a_flood_of_free_calls_meets_the_output_limit(problem, play):
    source = "import os\nfor _ in range(1000): os.write(1, b'size\\n' * 10_000)"
    assert play(source, suite("n: 1", "limits: {output_kb: 200}"), program=True)[0].verdict == "OLE"


@pytest.mark.parametrize("calls", [1200, pytest.param(1_000_000, marks=pytest.mark.slow)])
def test_a_long_game_keeps_the_ends_of_its_transcript(problem, play, calls):
    limits = "limits: {cpu_seconds: 100, wall_seconds: 300}"
    [game] = play(FAST_SCAN, suite(f"n: {calls}, budget: {calls}, secret: {calls - 1}", limits))
    assert (game.verdict, game.guesses) == ("AC", calls)
    assert len(game.transcript) == FIRST_TURNS_KEPT + LAST_TURNS_KEPT
    assert game.calls_left_out == calls + 1 - len(game.transcript)
    assert (game.transcript[-1].number, game.transcript[-1].reply) == (calls, True)


def test_the_judges_memory_does_not_grow_with_a_game(problem):
    referee = problem.referee(problem.fields(1), 0, problem.default_limits)
    rules = Rules(signature=problem.signature, budget=None, noun="call", overrun=False)
    group = GameGroup([GameState(0, referee)], rules, Conversation(), Transcript())
    parser, held = LineParser(problem.signature, runner=False), []
    tracemalloc.start()
    for _ in range(2):
        for number in range(2 * FIRST_TURNS_KEPT):
            group.split(parser.parse(b"hit %d" % number))
        held.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert held[1] - held[0] < 2 * FIRST_TURNS_KEPT  # Less than a byte for each call.
