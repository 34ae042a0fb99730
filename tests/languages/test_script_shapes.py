"""The ways in which Python, JavaScript and TypeScript solutions meet calls that are global."""

import pytest

from judge import api
from tests.languages.toolchains import need, slow_except

PLUGIN = """
    from dataclasses import dataclass
    from judge.problems import Callback, Problem, Referee, Signature, WrongAnswer

    @dataclass(frozen=True)
    class Case:
        n: int

    class Game(Referee):
        def __init__(self, n):
            self.n = n
        def arguments(self):
            return [self.n]
        def peek(self, place):
            return [place, 42]
        def check(self, answer):
            if answer != [(self.n, 42.0)]:
                raise WrongAnswer(f"got {answer}")

    class Peeking(Problem):
        name = "peeking"
        fields = Case
        signature = Signature(
            names=("look",),
            parameters={"n": "int"},
            returns="list[tuple[int, float]]",
            callbacks=(Callback("peek", ("int",), "list[int]"),),
            global_calls=True,
        )
        def referee(self, case, secret, limits):
            return Game(case.n)
"""
JS = "function look(n) { return [peek(n)]; }\n"
PY = "def look(n): return [peek(n)]\n"
RIGHT = {
    "a method.py": "class Solution:\n    def look(self, n): return [tuple(peek(n))]",
    "a stand-in.py": f"def peek(x): return [0, 0]\n{PY}assert look(1) == [[0, 0]]",
    "a later stand-in.py": f"{PY}peek = lambda x: [0, 0]",
    "numpy.py": "import numpy\ndef look(n): return numpy.array([peek(numpy.int8(n))])",
    "a global.js": JS,
    "a stand-in function.js": f"function peek(x) {{ return [0, 0]; }}\n{JS}look(1);",
    "a stand-in constant.js": f"const peek = (x) => [0, 0];\n{JS}",
    "a stand-in global.js": f"globalThis.peek = (x) => [0, 0];\n{JS}",
    "a stand-in aligned by spaces.mjs": f"export  const\tpeek = (x) => [0, 0];\nexport {JS}",
    "an exported stand-in.mjs": f"export const peek = (x) => [0, 0];\nexport {JS}",
    "a typed array.js": "const look = (n) => [Int32Array.from(peek(n))];",
    "curried.js": "var solution = function (peek) { return function (n) { return [peek(n)]; }; };",
    "a declaration.ts": f"declare function peek(x: number): number[];\n{JS}",
    "a stand-in constant.ts": f"const peek = (x: number): number[] => [0, 0];\n{JS}",
    "curried.ts": "var solution = function (peek: any) { return (n: number) => [peek(n)]; };",
}
WRONG = {
    "a short tuple.py": ("def look(n): return [[n]]", "WA", "got the list [[3]]"),
    "a set.py": ("def look(n): return {(3, 42)}", "WA", "expected a list[tuple[int, float]]"),
    "infinite.py": ("def look(n): return [(n, inf)]", "WA", "inf"),
    "a float.py": ("def look(n): peek(n / 2)", "RTE", "takes an integer, not the float 1.5"),
    "a fraction.js": ("const look = (n) => peek(n / 2);", "RTE", "not the number 1.5"),
    "not a number.js": ("const look = (n) => [[n, NaN]];", "WA", "NaN"),
    "a hole.js": ("const look = (n) => new Array(1);", "WA", "empty item"),
    "not curried.js": (
        "var solution = function (peek) { if (peek) return 1; return (n) => peek(n); };",
        "RTE",
        "must return a",
    ),
}


@pytest.fixture
def judged(write, play):
    def judged(name, source):
        api.load_plugin(write("plugin.py", PLUGIN))
        suffix = name.rpartition(".")[2]
        need(suffix)
        [game] = play(source, "problem: peeking\ncases: [{n: 3}]", name=f"solver.{suffix}")
        return game

    return judged


def python_and(names, *others):
    """A game in Python is quick. One in JavaScript starts Node.js at least twice."""
    return slow_except(names, *(name for name in names if name.endswith(".py")), *others)


@pytest.mark.parametrize("name", python_and(RIGHT, "a stand-in constant.js", "curried.js"))
def test_the_entry_point_reaches_the_judge(judged, name):
    game = judged(name, RIGHT[name])
    assert (game.verdict, game.message, game.guesses) == ("AC", "", 1)


@pytest.mark.parametrize("name", python_and(WRONG, "a fraction.js"))
def test_a_value_of_the_wrong_type_is_described(judged, name):
    source, verdict, cause = WRONG[name]
    game = judged(name, source)
    assert (game.verdict, cause in game.message) == (verdict, True), game.message
