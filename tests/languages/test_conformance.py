"""Generated signatures and values go through every runner, and must come back unchanged.

Each solution is the language's starter file with a body that hands every argument, and every reply
of a `give` call, to a `take` call. So it is written without a single literal.
"""

import json
import re
from random import Random

import pytest

from judge import api
from judge.core.types import SCALARS, parse_type
from judge.languages.registry import get_language, language_of
from tests.languages.toolchains import need

PLUGIN = """
import json
from dataclasses import dataclass
from judge.problems import Callback, Problem, Referee, Signature, WrongAnswer

SPEC = json.loads({spec!r})

@dataclass(frozen=True)
class Case:
    number: int

class Echo(Referee):
    def __init__(self, values):
        self.values, self.heard = values, []

    def arguments(self):
        return self.values["arguments"]

    def __getattr__(self, name):
        if name in self.values:
            return lambda: self.values[name]
        return lambda *values: self.heard.append([name, *values])

    def check(self, answer):
        got = json.dumps([self.heard, answer])
        wanted = json.dumps([self.values["heard"], self.values.get("result")])
        if got != wanted:
            raise WrongAnswer(f"{{got}} is not {{wanted}}")

class Echoing(Problem):
    name = SPEC["name"]
    fields = Case
    signature = Signature(
        names=("echo",),
        parameters=SPEC["parameters"],
        returns=SPEC["returns"],
        callbacks=tuple(Callback(n, tuple(p), r, counted) for n, p, r, counted in SPEC["calls"]),
        master="Oracle",
        global_calls=SPEC["global_calls"],
    )
    guess_limit = SPEC["budget"]

    def referee(self, case, secret, limits):
        return Echo(SPEC["values"][case.number])
"""
EDGES = {
    "int": [0, -1, 7, 2**31 - 1, -(2**31)],
    "long": [0, 2**31, 2**53 + 1, 2**63 - 1, -(2**63)],
    "float": [0.0, 1.0, -2.5, 0.1, 1 / 3, 1e-7, 1e21, 5e-324, 1.7976931348623157e308],
    "bool": [True, False],
    "str": ["", "a", "two words", "100%", "%41", "é😀", "line\nend", "!fork", "-1", "true"],
    "char": ["a", "Z", " ", "%", "\n", "7"],
}
CASES = 4


def random_type(rng, depth):
    shape = rng.choice(["scalar", "list", "tuple"]) if depth else "scalar"
    if shape == "scalar":
        return rng.choice(SCALARS)
    items = [
        random_type(rng, depth - 1) for _ in range(rng.randint(1, 3) if shape == "tuple" else 1)
    ]
    return f"{shape}[{', '.join(items)}]"


def random_value(rng, kind):
    if kind.name == "list":
        return [random_value(rng, kind.items[0]) for _ in range(rng.choice([0, 1, 2, 4]))]
    if kind.name == "tuple":
        return [random_value(rng, item) for item in kind.items]
    return rng.choice(EDGES[kind.name])


def random_problem(seed):
    """Between them, the seeds 0 to 2 have every way in which the calls reach a solution."""
    rng = Random(seed)
    given = {f"p{n}": random_type(rng, 3) for n in range(rng.randint(0 if seed > 2 else 3, 5))}
    replies = [*SCALARS, *(random_type(rng, 3) for _ in range(4))]
    returns = None if seed % 4 == 3 else random_type(rng, 3)
    calls = [("takeAll", list(given.values()), None, True), ("ping", [], None, False)]
    for number, kind in enumerate(replies):
        calls += [(f"give{number}", [], kind, False), (f"take{number}", [kind], None, True)]
    calls += [("result", [], returns, False)] if returns else []
    parameters = list(given.items())
    if seed % 3 == 1:
        parameters.insert(rng.randrange(len(parameters) or 1), ("oracle", "Oracle"))

    def values():
        arguments = [random_value(rng, parse_type(kind)) for kind in given.values()]
        gives = {n: random_value(rng, parse_type(kind)) for n, _, kind, _ in calls if kind}
        heard = [[f"take{number}", gives[f"give{number}"]] for number in range(len(replies))]
        return {
            "arguments": arguments,
            "heard": [["takeAll", *arguments], ["ping"], *heard],
        } | gives

    return {
        "name": f"echo-{seed}",
        "parameters": dict(parameters),
        "returns": returns,
        "calls": calls,
        "global_calls": seed % 3 == 2,
        "budget": None if seed % 2 else 1 + len(replies),
        "values": [values() for _ in range(CASES)],
    }


def statements(signature):
    holder = "".join(f"{name}." for name, kind in signature.declared.items() if kind is None)
    given = ", ".join(name for name, kind in signature.declared.items() if kind)
    lines = [f"{holder}takeAll({given})", f"{holder}ping()"]
    gives = [call.name for call in signature.callbacks if call.name.startswith("give")]
    lines += [f"{holder}take{name[4:]}({holder}{name}())" for name in gives]
    return [*lines, f"return {holder}result()"] if signature.returns else lines


def module(suffix, signature):
    starter = get_language(language_of(f"a.{suffix}")).dialect.starter(signature)
    body = "; ".join(statements(signature)) + ";"
    unwritten = r"raise NotImplementedError|throw new Unsupported\w+\(\);|(?<=\{)(?=\n *\})"
    return re.sub(unwritten, body, starter, count=1)


PROGRAM = """
import sys
tokens = (token for line in sys.stdin for token in line.split())

def read(kind):
    name, items = kind
    if name == "list":
        size = next(tokens)
        return " ".join([size, *(read(items[0]) for _ in range(int(size)))])
    return " ".join(map(read, items)) if items else next(tokens)

def call(name, *values):
    print(name, *values, flush=True)
    returns = next(each["returns"] for each in SIGNATURE["callbacks"] if each["name"] == name)
    return read(returns or ["ok", []])

given = [read(kind) for kind in SIGNATURE["parameters"] if kind]
budget = int(next(tokens))
assert (call("takeAll", *given), call("ping")) == ("ok", "ok")
for each in SIGNATURE["callbacks"]:
    if each["name"].startswith("give"):
        call("take" + each["name"][4:], call(each["name"]))
if SIGNATURE["returns"]:
    print("answer", call("result"))
"""


QUICK = {("py", 0), ("py", 1), ("py", 2), ("program", 0), ("js", 1), ("java", 2)}
RUNS = [
    pytest.param(runner, seed, marks=() if (runner, seed) in QUICK else pytest.mark.slow)
    for runner in ("py", "js", "ts", "cpp", "java", "program")
    for seed in range(12)
]


@pytest.mark.parametrize(("runner", "seed"), RUNS)
def test_every_value_comes_back_unchanged(warm_judge, write, runner, seed):
    spec = random_problem(seed)
    [problem] = api.load_plugin(write("plugin.py", PLUGIN.format(spec=json.dumps(spec))))
    cases = ", ".join(f"{{number: {number}}}" for number in range(CASES))
    suite = write("suite.yaml", f"problem: {problem.name}\ncases: [{cases}]")
    if runner == "program":
        path = write("solver.py", f"SIGNATURE = {problem.signature.for_runner()}\n{PROGRAM}")
    else:
        need(runner)
        path = write(f"solver.{runner}", module(runner, problem.signature))
    solution = api.load_solution(path, suites=[suite], program=runner == "program")
    results = warm_judge.run([solution], [suite])
    games = [case.games[0] for case in results.solutions[0].cases]
    assert [(game.verdict, game.message) for game in games] == [("AC", "")] * CASES
    assert {game.guesses for game in games} == {1 + len(SCALARS) + 4}
    stored = api.load_results(write("results.json", results.to_json()))
    assert stored == results
    assert (
        len({turn for case in stored.solutions[0].cases for turn in case.games[0].transcript}) > 9
    )
