"""Other programs have the names of the newer problems too."""

import pytest

from tests.checks.samples import RIGHT, plugin_for
from tests.cli.in_process import run_judge

BAD, NUMBER = "first-bad-version", "guess-number-higher-or-lower"
CURRIED = "var solution = function (API) {\n  return function (n) { return API(n); };\n};"


@pytest.fixture(autouse=True)
def another_solution(write):
    write("ladder.py", RIGHT)


@pytest.mark.parametrize(
    ("path", "source", "problem"),
    [
        ("a.py", "def guessNumber(n):\n    return guess(n)", NUMBER),
        ("a.py", "def guessNumber(n):\n    return bisect(range(n), 0, key=guess)", NUMBER),
        ("a.py", "def guessNumber(n)\n    return guess(n)", NUMBER),
        ("a.py", "def findInMountainArray(t, m):\n    return m.get(0)", "find-in-mountain-array"),
        ("a.java", "class Solution { int guessNumber(int n) { return this.guess(n); } }", NUMBER),
        ("a.cpp", "int firstBadVersion(int n) { return isBadVersion(n); }", BAD),
        ("a.js", CURRIED.replace("API", "isBadVersion"), BAD),
        ("278. First Bad Version/a.js", CURRIED.replace("API", "test"), BAD),
        ("first-bad-version/wrong_answer/a.py", "def firstBadVersion(n): return 1", BAD),
    ],
)
def test_a_solution_is_found(write, found, path, source, problem):
    write(path, source)
    assert found() == {"ladder.py": "word-ladder", path: problem}


@pytest.mark.slow
def test_its_helper_may_make_the_calls(write, found):
    write("a.py", "from halving import find\ndef findInMountainArray(t, m): return find(t, m)")
    write("halving.py", "def find(t, m): return m.get(0)")
    assert found()["a.py"] == "find-in-mountain-array"


@pytest.mark.parametrize(
    ("path", "source", "cause"),
    [
        ("a.py", "def guessNumber():\n    return guess(1)", "does not take the arguments"),
        ("a.py", "def guessNumber(n):\n    guess = input('guess(1-9)')", "never calls guess"),
        ("a.py", "def guessNumber(n):\n    print 'old'  # guess(n)", "never calls guess"),
        ("a.py", "def guessNumber(n):\n    return player.guess(n)", "never calls guess"),
        ("a.js", "function guessNumber(guess) { return secret === guess; }", "never calls guess"),
        ("a.cpp", "bool isBadVersion(int v);\nint firstBadVersion(int n) {}", "never calls"),
        ("first-bad-version/a.py", "def first(n): return isBadVersion(n)", "no entry point"),
        ("guess-number-higher-or-lower-ii.py", "def guessNumber(n): return guess(n)", None),
        ("guess-number-higher-or-lower/game.py", "def play(): return input()", None),
        ("guess-number-higher-or-lower/game.py", "print 'old'", None),
        ("a.js", CURRIED.replace("API", "knows"), None),
        ("a.py", "guess_number = 0\nprint guess(guess_number)", None),
    ],
)
def test_a_namesake_is_at_most_listed(write, plan, path, source, cause):
    write(path, source)
    checks, left_out, *_ = plan()
    assert [check.solution.path for check in checks] == ["ladder.py"]
    assert [cause in str(file) for file in left_out] == ([True] if cause else [])


@pytest.mark.slow
def test_a_plug_in_takes_its_names_unless_the_problem_is_given(write):
    write("a.py", "def guessNumber(n):\n    return guess(n)")
    write("own.py", plugin_for(("guessNumber",), "guess"))
    assert "a.py: own has no built-in suite" in run_judge("check", "--plugin", "own.py").stderr
    given = ("--problem", NUMBER, "--suite", f"{NUMBER}/examples")
    assert "WA   a.py" in run_judge("check", "--plugin", "own.py", *given).stdout


def test_to_name_a_namesake_does_not_make_it_a_solution(write, plan):
    write("game.py", "def guessNumber():\n    return input()")
    checks, left_out, *_ = plan("ladder.py", "game.py")
    assert [check.solution.path for check in checks] == ["ladder.py"]
    assert [file.path for file in left_out] == ["game.py"]


@pytest.mark.parametrize(
    ("problem", "name"), [("wordle", "playWordle"), ("mastermind", "breakCode")]
)
def test_a_whole_game_is_no_solver(write, found, problem, name):
    parameters = {"wordle": "words, allowed", "mastermind": "pegs, colours, repeats"}[problem]
    write(f"{problem}/solver.py", f"def {name}({parameters}, master): master.guess(1)")
    write(f"{problem}/game.py", f"def {name}(): return board.guess(input())")
    write(f"{problem}/old.py", "print 'guess'")
    assert found() == {"ladder.py": "word-ladder", f"{problem}/solver.py": problem}
