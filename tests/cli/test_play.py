"""`judge play`, with its moves from a pipe or a terminal."""

import os
import pty
import signal
import subprocess
import sys

import pytest
from click.testing import CliRunner

from judge.by_hand.typed_moves import Mistyped, read_move
from judge.cli.main import judge
from judge.core.errors import InputError
from judge.problems import Callback, Signature

SUITE = """
problem: wordle
limits: {guesses: 2}
cases:
  - {name: ill, words: [bill, fill, hill, mill], allowed: [bfhx, hint]}
  - {name: kept, words: [bent, dent, rent, sent, went], hidden: true}
"""
MILL = "--suite", "suite.yaml", "--secret", "mill"


@pytest.fixture
def by_hand(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("suite.yaml", SUITE)

    def by_hand(moves, *arguments):
        done = CliRunner().invoke(
            judge, ["play", *arguments], moves, catch_exceptions=False, standalone_mode=False
        )
        return done.return_value, " ".join(done.output.split())

    return by_hand


def test_following_the_hints_wins(by_hand):
    status, said = by_hand("hint\nbfhx\nhint\nguess mill\n", *MILL)
    assert "Hint: `guess bfhx` is proved to keep a sure win." in said
    assert "1. guess bfhx -> '----' 1 candidate left: mill Hint: `guess mill`" in said
    assert status == 0 and "You won with 2 guesses." in said


def test_a_fresh_case_is_made_again(by_hand):
    _, said = by_hand("", "--suite", "fresh:first-bad-version:random:0", "--case", "fresh-2")
    assert "That was case fresh-2." in said


def test_closed_input_is_refused():
    command = [sys.executable, "-m", "judge", "play"]
    done = subprocess.run(command, capture_output=True, preexec_fn=lambda: os.close(0), check=False)
    assert (done.returncode, b"input is closed" in done.stderr) == (2, True)


def test_a_lost_game_ends_with_its_losing_move(by_hand):
    status, said = by_hand("bill\nhint\nfill\n", *MILL)
    assert "3 candidates left: fill hill mill" in said
    assert "No strategy is sure to win from here" in said
    assert "The secret was mill. The losing move: after guess 1" in said
    assert status == 1 and "`bfhx` would have been" in said


def test_typing_mistakes_cost_nothing(by_hand):
    status, said = by_hand(b"\xef\xbb\xbfBFHX\r\nmil\n\nmill hill\n[\n\xff\x1b[2J\nmill\n", *MILL)
    assert said.count("That costs nothing") == 4 and "\x1b" not in said
    assert status == 0 and "You won with 2 guesses." in said


def test_a_word_that_is_a_command_can_be_guessed(by_hand):
    assert "1. guess hint -> '-g--'" in by_hand("guess hint\n", *MILL)[1]


@pytest.mark.parametrize("moves", ["", "bfhx", "quit\nmill\n"])
def test_stopping_early_loses_with_no_losing_move(by_hand, moves):
    status, said = by_hand(moves, *MILL)
    assert status == 1 and "You lost" in said and "losing move" not in said


def test_a_seed_draws_the_same_secret(by_hand):
    games = [by_hand("", "--suite", "suite.yaml", "--seed", str(n % 6)) for n in range(12)]
    assert games[:6] == games[6:] and len(set(games)) > 1


def test_a_hidden_case_needs_its_flag(by_hand):
    assert "That was case ill." in by_hand("", "--suite", "suite.yaml")[1]
    with pytest.raises(InputError, match="'kept' is hidden; --show-hidden"):
        by_hand("", "--suite", "suite.yaml", "--case", "kept")
    assert "bent" in by_hand("", "--suite", "suite.yaml", "--case", "kept", "--show-hidden")[1]


def test_an_adversary_can_be_played(by_hand, write):
    write("suite.yaml", SUITE.replace("hint]", "hint], adversary: greedy"))
    assert "The secret was mill." not in by_hand("mill\nhill\n", "--suite", "suite.yaml")[1]
    assert by_hand("mill\nhill\n", "--suite", "suite.yaml")[0] == 1


def test_a_code_is_typed_in_any_of_its_forms(by_hand):
    case = "--problem", "mastermind", "--case", "pegs-4-colours-3", "--secret", "1233"
    status, said = by_hand("1122\n1 1 2 2\n9999\nguess([1,1,2,2])\n1,2,3,3\n", *case)
    assert said.count("guess [1, 1, 2, 2] -> 1 black, 1 white 16 candidates left") == 3
    assert status == 0


def test_an_answer_can_follow_the_last_call(by_hand, write):
    write("suite.yaml", "problem: first-bad-version\ncases: [{n: 4, secret: 2}]")
    moves = "2\n1\n3\nhint\nanswer 2\n"
    status, said = by_hand(moves, "--suite", "suite.yaml", "--limit", "guesses=2")
    assert "no calls are left" in said and "`answer 2` is proved" in said
    assert status == 0


def test_a_problem_with_no_adviser_is_played_through_its_signature(by_hand, write):
    write("suite.yaml", "problem: find-in-mountain-array\ncases: [{array: [1, 5, 2], target: 2}]")
    status, said = by_hand("length\ngte 1\nhint\nget(1)\nanswer 2\n", "--suite", "suite.yaml")
    assert "length -> 3" in said and "did you mean 'get'" in said and "has no hints" in said
    assert "1. get 1 -> 5 You won with 1 read." in said
    assert status == 0 and "peak" not in said


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["--problem", "word-ladder"], "has no calls"), (["--suite", "-"], "in a file")],
)
def test_what_cannot_be_played_is_refused(by_hand, arguments, cause):
    with pytest.raises(InputError, match=cause):
        by_hand("", *arguments)


NESTED = Signature(
    names=("f",),
    parameters={},
    callbacks=(Callback("ask", ("list[tuple[int, bool]]", "str")), Callback("wait")),
)


def test_nested_values_are_read_by_their_types():
    move = read_move('ask [(1, True), [2 false]] "100% so"', NESTED)
    assert move.values == (((1, True), (2, False)), "100% so")


@pytest.mark.parametrize("line", ["ask [(1)] a", "ask 1 a", "ask ] a", "wait 1", "ask " + "[" * 99])
def test_values_that_do_not_fit_are_a_typing_mistake(line):
    with pytest.raises(Mistyped):
        read_move(line, NESTED)


@pytest.mark.slow
def test_ctrl_c_at_the_prompt_leaves_no_traceback():
    keyboard, terminal = pty.openpty()
    command, pipe = [sys.executable, "-m", "judge", "play"], subprocess.PIPE
    with subprocess.Popen(command, stdin=terminal, stdout=pipe, stderr=pipe) as process:
        said = b""
        while not said.endswith(b"\n> "):
            more = process.stdout.read1()
            assert more
            said += more
        process.send_signal(signal.SIGTERM)  # As SIGINT, which a background job ignores.
        assert process.communicate()[1].strip() == b"interrupted"
    os.close(keyboard)
    os.close(terminal)
    assert process.returncode == 130
