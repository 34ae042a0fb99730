"""Which problem a source is taken for, where several could have it."""

import os
import subprocess
import sys

import pytest

from judge import api
from judge.core.errors import InputError
from tests.checks.samples import plugin_for
from tests.grading.classes import picked

BAD, NUMBER = "first-bad-version", "guess-number-higher-or-lower"
CURRIED = [
    "var solution = function (API) {\n  return function (n) {\n    return API(n);\n  };\n};",
    "function solution(API) { if (x) { return 1; } return (n) => API(n); }",
    "const solution = (API) => (n) => { return API(n); };",
    "const solution = API => n => API(n);",
    "const solution = API => { return n => API(n) }",
    "export const solution = (API) => function find(n) { return API(n); };",
    "function solution(API) { return (function (n) { return API(n); }); }",
    "function solution(API) {\n  const find = (n) => API(n)\n  return find\n}",
    "function find(f, n) { return f(n); }\nconst solution = (API) => find.bind(null, API);",
    "function firstBadVersion(n) { return 1; }\nconst solution = (API) => (n) => API(n);",
    "var solution = function (API: any) { return function (n: number): number { API(n); }; };",
    "const solution = (API: (v: number) => boolean): ((n: number) => number) => (n) => API(n);",
]


@pytest.mark.parametrize("source", CURRIED)
def test_a_curried_solution_is_for_the_problem_of_its_parameter(write, source):
    for callback, problem in ("isBadVersion", BAD), ("guess", NUMBER):
        solution = api.load_solution(write("a.ts", source.replace("API", callback)))
        assert (solution.problem, str(solution.entry)) == (problem, "solution")
        assert not (solution.namesake or solution.remark)


def test_with_another_parameter_it_needs_a_hint(write):
    path = write("a.js", CURRIED[0].replace("API", "knows"))
    assert api.load_solution(path).entry is None
    assert str(api.load_solution(path, problem=BAD).entry) == "solution"
    assert api.load_solution(path, problem="word-ladder").entry is None


@pytest.mark.parametrize(
    "source",
    [
        "function solution(guess) { const total = guess + 1; return total; }",
        "function solution(guess) { return guess.map((x) => x); }",
        "function solution(isBadVersion, n) { return (n + 1) * 2; }",
        "class A { solution(isBadVersion) { return (n) => isBadVersion(n); } }",
    ],
)
def test_any_other_solution_is_nobodys(write, source):
    path = write("a.js", source)
    assert api.load_solution(path).problem is None
    assert api.load_solution(path, problem=BAD).entry is None


def test_a_curried_template_is_known_for_one(write):
    source = CURRIED[0].replace("return API(n);", "").replace("API", "isBadVersion")
    assert "empty stub" in api.load_solution(write("a.js", source)).remark


@pytest.mark.parametrize(
    ("source", "problem"),
    [
        ("def solve(a, b): return b.guess(a)", "guess-the-word"),
        ("def solve(a, b, c): return c.guess(a)", "word-ladder"),
        ("def solve(n): return isBadVersion(n)", None),
        ("def solve(a, m): return 1\ndef guessNumber(w): return m.guess(w)", "guess-the-word"),
        ("def solve(a, b, c): return 1\ndef firstBadVersion(n): return 1", "word-ladder"),
        ("def solve(a, b): return isBadVersion(a)\ndef firstBadVersion(n): return 1", BAD),
        ("def findSecretWord(a, m): return 1\ndef guessNumber(w): guess(w)", "guess-the-word"),
        ("def guessNumber(n): return 1", NUMBER),
    ],
)
def test_helpers_do_not_change_the_problem(write, source, problem):
    assert api.load_solution(write("a.py", source)).problem == problem


def test_a_given_entry_point_is_for_the_problem_whose_calls_it_makes(write):
    for call, problem in ("guess", NUMBER), ("isBadVersion", BAD), ("abs", None):
        path = write("a.py", f"def find(n): return {call}(n)")
        assert api.load_solution(path, entry="find").problem == problem


def test_a_folder_gives_no_namesake_unless_its_problem_is_named(write, tmp_path):
    write("a.py", "def guessNumber(n): return guess(n)")
    write("game.py", "def guessNumber(n): return int(input()) == n")
    write("near.py", "def guess_numbers(): return input()")
    assert [each.main for each in api.find_solutions(tmp_path)] == ["a.py"]
    assert len(api.find_solutions(tmp_path, problem=NUMBER)) == 3


def test_in_a_submission_each_curried_file_goes_to_its_own_problem():
    files = {
        "a.js": CURRIED[0].replace("API", "isBadVersion"),
        "b.js": CURRIED[0].replace("API", "guess"),
    }
    found = picked(files, BAD, NUMBER)
    assert {key: s.path for key, s in found.solutions.items()} == {BAD: "a.js", NUMBER: "b.js"}
    assert found.answered == [BAD, NUMBER]
    assert picked({"a.py": "def guessNumber(): input()"}, BAD, NUMBER).answered == []


def test_a_plug_in_wins_a_name_but_not_a_bare_solve(write):
    api.load_plugin(write("own.py", plugin_for(("guessNumber", "solve"), "guess")))
    assert api.load_solution(write("a.py", "def guessNumber(n): guess(n)")).problem == "own"
    assert api.load_solution(write("b.py", "def guess_number(n): guess(n)")).problem == NUMBER
    with pytest.raises(InputError, match="could be for"):
        api.load_solution(write("c.py", "def solve(a, b): ..."))


def test_a_plug_in_wins_a_curried_solution(write):
    api.load_plugin(write("own.py", plugin_for(("find",), "isBadVersion", global_calls=True)))
    path = write("a.js", CURRIED[0].replace("API", "isBadVersion"))
    assert api.load_solution(path).problem == "own"


def problem_of(path, *, installed_in):
    """In a process of its own, whose path has the installed plug-in."""
    script = "import sys; from judge import api; print(api.load_solution(sys.argv[1]).problem)"
    environment = os.environ | {"PYTHONPATH": str(installed_in)}
    done = subprocess.run(
        [sys.executable, "-c", script, path], env=environment, capture_output=True
    )
    return (done.stdout or done.stderr).decode().strip()


@pytest.mark.slow
def test_an_installed_plug_in_wins_too_and_a_broken_one_stops_nothing(write):
    site = write("site/own.py", plugin_for(("guessNumber", "solve"), "guess")).parent
    write("site/own-1.dist-info/METADATA", "Name: own\nVersion: 1\n")
    write("site/own-1.dist-info/entry_points.txt", "[interactive_judge.problems]\nown = own\n")
    path = write("a.py", "def guessNumber(n): guess(n)")
    assert problem_of(path, installed_in=site) == "own"
    assert problem_of(write("b.py", "def solve(a, b): ..."), installed_in=site) == "guess-the-word"
    write("site/own.py", "raise ValueError")
    assert problem_of(path, installed_in=site) == NUMBER
