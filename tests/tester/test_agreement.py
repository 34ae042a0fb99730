"""The tester gives the judge's verdicts, in the judge's words, to randomly spoilt solutions."""

import os
import re
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from judge import api
from judge.core import shipped
from judge.problems.registry import BUILT_IN
from judge.reports import failures
from tests.docs.manual import files_of
from tests.plugged import EXAMPLES, GUESS_NUMBER, HALVING
from tests.support import judge_files

SAMPLES = Path(__file__).parents[1] / "samples" / "examples"
PLUGINS = {
    name: (EXAMPLES[f"{name}.py"], EXAMPLES[f"{name}.yaml"], (SAMPLES / f"{name}.py").read_text())
    for name in ("celebrity", "robot", "sorting", "two_sum")
}
PLUGINS["guess_number"] = GUESS_NUMBER, files_of("problems.md")["numbers.yaml"], HALVING
PLUGINS["dial"] = (
    files_of("guessing.md")["dial.py"],
    "problem: open-the-safe\ncases: [{name: a, marks: 9}, {name: b, marks: 30, adversary: greedy}]",
    files_of("guessing.md")["safe.py"],
)
RUNS = int(os.environ.get("AGREEMENT_RUNS", 2))

# Each game has its own fault, drawn from what the solution has seen and from `random`, which the
# tester must therefore seed as the judge does.
SPOILT = """
import random, sys, types
import right

def spoilt(value, rng):
    if isinstance(value, (list, tuple)):
        return rng.choice([value[::-1], value[1:], [*value, *value], None, [0.5]])
    if isinstance(value, str):
        return rng.choice([value[::-1], value + "a", "", "\\xe9 %", 7])
    return rng.choice([(value or 0) + 1, (value or 0) - 1, 0, -5, 2**40, "1", 1.0, True, None])

def {name}({parameters}):
    given = [{parameters}]
    values = [each for each in given if not hasattr(each, {first!r})]
    history, made = [{salt}, random.random(), values], []

    def chance():
        return random.Random(repr(history))

    def unreliable(call):
        def faulty(*arguments):
            rng = chance()
            made.append(call)
            if len(made) > 300 or rng.random() < {rate}:
                fault = rng.randrange(6) if len(made) <= 300 else 0
                if fault == 0:
                    raise KeyError(len(made))
                if fault == 1:
                    sys.exit(rng.choice([0, 3]))
                for _ in range({{2: 1, 3: 130}}.get(fault, 0)):
                    call(*arguments)
                if fault > 3:
                    arguments = [spoilt(each, rng) for each in arguments]
            history.append(call(*arguments))
            return history[-1]
        return faulty

    if {global_calls}:
        vars(right).update({{name: unreliable(globals()[name]) for name in {calls}}})
    for place, each in enumerate(given):
        if hasattr(each, {first!r}):
            methods = {{name: unreliable(getattr(each, name)) for name in {calls}}}
            given[place] = types.SimpleNamespace(**methods)
    owner = right.Solution() if hasattr(right, "Solution") else right
    answer = getattr(owner, {name!r})(*given)
    return spoilt(answer, chance()) if chance().random() < 4 * {rate} else answer
"""


def spoilt_solution(signature, rng):
    calls = [call.name for call in signature.callbacks]
    return SPOILT.format(
        name=signature.names[0],
        parameters=", ".join(signature.declared),
        calls=calls,
        first=calls[0] if calls else "none",
        global_calls=signature.global_calls,
        salt=rng.random(),
        rate=rng.choice([0.05, 0.1, 0.2]),
    )


@pytest.fixture
def compare(write, try_it, warm_judge):
    """Assert that the tester says what the judge does, and return the verdicts of the games."""

    def compare(path, suite):
        [solution] = judge_files(warm_judge, path, suite).solutions
        done = try_it(path.name)
        listed = re.findall(r"^  ([A-Z]{2,3}) +(\S+)(?: +won (\d+))?", done.stdout, re.MULTILINE)
        assert listed == [
            (case.verdict, case.name, str(won(case)) if case.games[1:] else "")
            for case in solution.cases
        ]
        assert done.returncode == (0 if solution.verdict == "AC" else 1)
        for failure in failures.group(solution.cases)[:5]:
            failure.game = replace(failure.game, turning_point=None)  # A hint; the tester has none.
            assert failures.explain(failure) in done.stdout
        return [game.verdict for case in solution.cases for game in case.games]

    return compare


def won(case):
    return sum(game.verdict == "AC" for game in case.games)


@pytest.fixture
def check_agreement(write, compare):
    def check_agreement(suite, right):
        assert set(compare(write("handout/right.py", right), suite)) == {"AC"}
        signature = api.load_suite(suite).problem.signature
        rng, verdicts = Random(signature.names[0]), set()
        for _ in range(RUNS):
            verdicts.update(
                compare(write("handout/spoilt.py", spoilt_solution(signature, rng)), suite)
            )
        assert verdicts - {"AC"}
        assert verdicts <= {"AC", "WA", "QLE", "RTE"}

    return check_agreement


@pytest.mark.slow
@pytest.mark.parametrize("name", BUILT_IN)
def test_it_agrees_on_a_built_in_problem(make_tester, check_agreement, name):
    assert make_tester(f"{name}/examples") == []
    right = sorted(shipped.SOLUTIONS.glob(f"{name}/accepted/*.py"))[-1]
    check_agreement(f"{name}/examples", right.read_text().replace(", strict=True", ""))


@pytest.mark.slow
@pytest.mark.parametrize("name", PLUGINS)
def test_it_agrees_on_a_plug_in(write, make_tester, check_agreement, tmp_path, name):
    plugin, suite, right = PLUGINS[name]
    api.load_plugin(write("plugin.py", plugin))
    assert not any("CANNOT" in warning for warning in make_tester(suite))
    check_agreement(tmp_path / "handout/public-0.yaml", right)


BAD_VERSION = "first-bad-version/examples"
ENTRY = "def firstBadVersion(n):"
SEARCH = "return next(v for v in range(1, n + 1) if isBadVersion(v)) if n < 99 else 0"
HABITS = {
    "a stand-in for a global call": f"def isBadVersion(v): 1 / 0\n{ENTRY} {SEARCH}",
    "LeetCode's imports": f"def firstBadVersion(n: List[int]): deque(); {SEARCH}",
    "a numbered class": f"class Solution2:\n def first_bad_version(self, n): {SEARCH}",
    "state that must not last": f"seen = []\n{ENTRY} seen.append(n); return len(seen)",
    "a test that exits": f"{ENTRY} return 1\nexit()",
    "a crash while loading": f"{ENTRY} return 1\nint('x')",
    "a syntax error": f"{ENTRY}\n  return 1\n    return 2",
    "input": f"{ENTRY} return int(input())",
    "a deep recursion": f"def f(d): return f(d - 1) if d else 1\n{ENTRY} return f(15000)",
    "a caught end": f"{ENTRY}\n for _ in range(200):\n  try: isBadVersion(1)\n  except: pass",
    "an exit without cleaning up": f"import os\n{ENTRY} os._exit(0)",
    "streams wrapped anew": (
        "sys.stdin = io.TextIOWrapper(sys.stdin.buffer, 'utf-8')\n"
        "sys.stdout = io.TextIOWrapper(sys.stdout.buffer, 'utf-8')\n"
        f"sys.stderr = io.TextIOWrapper(sys.stderr.detach(), 'utf-8')\n{ENTRY} {SEARCH}"
    ),
    "a closed stream": f"{ENTRY} sys.stdout.close(); return 1",
    "a byte order mark": f"\ufeff{ENTRY}\r\n return 1 # \xe9\r\n",
    "UTF-16": f"{ENTRY}\r\n return 1 # \xe9\r\n".encode("utf-16"),
    "Windows-1252": f"{ENTRY}\r\n return 1 # caf\xe9\r\n".encode("cp1252"),
    "no-break spaces": f"{ENTRY}\n\xa0\xa0return 1",
}


@pytest.mark.slow
@pytest.mark.parametrize("habit", HABITS)
def test_it_agrees_on_a_habit_of_students(write, bad_version_tester, compare, habit):
    write("handout/try_it.py", bad_version_tester)
    assert compare(write("handout/mine.py", HABITS[habit]), BAD_VERSION)
