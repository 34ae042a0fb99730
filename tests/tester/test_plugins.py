"""A plug-in's solution never reaches the handout, wherever its referee computes the answer."""

import base64
import re
import textwrap
import zlib

import pytest

from judge import api
from tests.plugged import EXAMPLES, changed

PLUGIN = """
import functools, heapq, math, random
from dataclasses import dataclass
from judge.problems import Callback, Problem, Referee, Signature, WrongAnswer

def best_run(values):
    best = TELLTALE = 0
    for value in values:
        TELLTALE = max(TELLTALE + value, 0)
        best = max(best, TELLTALE)
    return best

@dataclass(frozen=True)
class Row:
    values: tuple[int, ...]

    @property
    def best(self):
        return best_run(self.values)

def verify(case, answer):
    if answer != best_run(case.values):
        raise WrongAnswer(f"{{answer}} is not the best")

class Game(Referee):
    def __init__(self, case):
        self.case, self.values, self.read = case, list(case.values), []
        {constructor}

    def arguments(self):
        return [len(self.values)]

    def get(self, index):
        self.read.append(self.values[index])
        return self.values[index]
{members}

class BestRun(Problem):
    name, fields = "best-run", Row
    signature = Signature(
        names=("bestRun",), parameters={{"n": "int"}}, returns="int",
        callbacks=(Callback("get", ("int",), "int"),),
    )

    def referee(self, case, secret, limits):
        return Game(case)

    def annotate(self, case, turns):
        return [f"TELLTALE {{best_run([turn.reply])}}" for turn in turns]
"""
SUITE = "problem: best-run\ncases: [{name: a, values: [2, -5, 3, 4, -1]}, {name: b, values: [-1]}]"
RIGHT = """
def bestRun(n, master):
    values = [master.get(i) for i in range(n)]
    return max(sum(values[i:j]) for i in range(n + 1) for j in range(i, n + 1))
"""
INLINE = """best = TELLTALE = 0
    for value in {}:
        TELLTALE = max(TELLTALE + value, 0)
        best = max(best, TELLTALE)"""
REFUSE = "raise WrongAnswer('no')"


def check(body, more=""):
    return f"def check(self, answer):\n    {body}\n{more}"


def plugin(members="", constructor=""):
    return PLUGIN.format(members=textwrap.indent(members, "    "), constructor=constructor)


HIDDEN = {
    "in the constructor": plugin(constructor="self.expected = best_run(case.values)"),
    "in a private attribute": plugin(
        check(f"if answer != self.__best: {REFUSE}"), "self.__best = best_run(case.values)"
    ),
    "in a function": plugin(check(f"if answer != best_run(self.values): {REFUSE}")),
    "in a property of the case": plugin(check(f"if answer != self.case.best: {REFUSE}")),
    "in a helper that gets the answer": plugin(check("verify(self.case, answer=answer)")),
    "in a method": plugin(
        check(
            f"if answer != self.solve(): {REFUSE}",
            f"def solve(self):\n    {INLINE.format('self.values')}\n    return best",
        )
    ),
    "in a method that stores it": plugin(
        check(
            f"self.solve()\n    if answer != self.expected: {REFUSE}",
            f"def solve(self):\n    {INLINE.format('self.values')}\n    self.expected = best",
        )
    ),
    "in check": plugin(check(f"{INLINE.format('self.values')}\n    if answer != best: {REFUSE}")),
    "after a loop with the same variable": plugin(
        check(
            f"for value in [answer]:\n        if value < 0: {REFUSE}\n"
            f"    {INLINE.format('self.values')}\n    if answer != best: {REFUSE}"
        )
    ),
    "in a branch of check": plugin(
        check(
            f"if answer < 0: {REFUSE}\n    else:\n        "
            + INLINE.format("self.values").replace("\n", "\n    ")
            + f"\n        if answer != best: {REFUSE}"
        )
    ),
    "in a recursion within check": plugin(
        check(
            "@functools.cache\n    def TELLTALE(i):\n"
            "        return max(0, TELLTALE(i - 1) + self.values[i - 1]) if i else 0\n"
            f"    if answer != max(map(TELLTALE, range(len(self.values) + 1))): {REFUSE}"
        )
    ),
    "in an assignment expression": plugin(
        check("if answer != (b := best_run(self.values)): raise WrongAnswer(f'not {b:>3}')")
    ),
    "in a stored lambda": plugin(
        check(f"if not self.is_right(answer): {REFUSE}"),
        "self.is_right = lambda answer: answer == best_run(case.values)",
    ),
    "in a call": plugin(
        check(
            f"if answer != self.case.best: {REFUSE}",
            "def get(self, i):\n    self.top = best_run(self.values)\n    return self.values[i]",
        )
    ),
}
REFUSED = {
    "a helper on what was read": plugin(check(f"if answer != best_run(self.read): {REFUSE}")),
    "a loop on what was read": plugin(
        check(f"{INLINE.format('self.read')}\n    if answer != best: {REFUSE}")
    ),
    "a loop that looks at the answer": plugin(
        check(f"{INLINE.format('self.values')}\n        if answer < best: {REFUSE}")
    ),
    "a comprehension that looks at the answer": plugin(
        check(f"if any(sum(self.values[:TELLTALE]) > answer for TELLTALE in range(9)): {REFUSE}")
    ),
    "a helper for each place of the answer": plugin(
        check(
            f"for i, TELLTALE in enumerate([answer]):\n        if TELLTALE != self.at(i): {REFUSE}",
            "def at(self, i):\n    return max(self.values[i : i + 2])",
        )
    ),
    "a comprehension on what was read": plugin(
        check(f"if answer != max(sum(self.read[TELLTALE:]) for TELLTALE in range(9)): {REFUSE}")
    ),
    "a search from the answer": plugin(
        check("TELLTALE = answer\n    while TELLTALE > 0:\n        TELLTALE -= 1")
    ),
    "a recursion on the answer": plugin(
        check("self.TELLTALE(answer)", "def TELLTALE(self, n):\n    n > 0 and self.TELLTALE(n - 1)")
    ),
    "a move of its own": plugin(
        check(
            "pass",
            "def get(self, i):\n    TELLTALE = sum(self.read) % 4\n"
            "    self.read += [i, TELLTALE]\n    return TELLTALE",
        )
    ),
    "an object of the plug-in": plugin(check(f"if [self.case][answer].best: {REFUSE}")),
    "the referee itself": plugin(check("verify(self, answer)")),
    "chance": plugin(check("bound = random.Random()\n    raise WrongAnswer(repr(bound.random()))")),
    "a change that names do not show": plugin(
        check("raise WrongAnswer(str(len(self.same)))"), "self.same = self.read"
    ),
    "a module that Windows lacks": plugin(check("import resource\n    resource.getrlimit(answer)")),
    "the author's word": changed(
        HIDDEN["in the constructor"], "    name, fields", "    in_tester = False\n    name, fields"
    ),
}


def all_that_it_holds(folder):
    text = (folder / "handout/try_it.py").read_text(encoding="ascii")
    packed = re.findall(r"'data': '([^']+)'", text)
    return text + "".join(repr(zlib.decompress(base64.b64decode(each))) for each in packed)


@pytest.mark.parametrize("where", HIDDEN)
def test_a_solution_is_left_out(write, make_tester, tmp_path, where):
    api.load_plugin(write("plugin.py", HIDDEN[where]))
    assert not any("CANNOT" in warning for warning in make_tester(SUITE))
    assert not re.search("TELLTALE|best_run", all_that_it_holds(tmp_path))


@pytest.mark.slow
@pytest.mark.parametrize("where", HIDDEN)
def test_the_verdicts_stay_without_the_solution(write, make_tester, try_it, where):
    api.load_plugin(write("plugin.py", HIDDEN[where]))
    make_tester(SUITE)
    done = try_it(write("handout/mine.py", changed(RIGHT, "return ", "return (n == 1) + ")))
    assert re.findall(r"^  (\w+) +(\w)$", done.stdout, re.MULTILINE) == [("AC", "a"), ("WA", "b")]


@pytest.mark.parametrize("why", REFUSED)
def test_a_referee_that_cannot_be_copied_safely_is_refused(write, make_tester, tmp_path, why):
    api.load_plugin(write("plugin.py", REFUSED[why]))
    [warning] = make_tester(SUITE)
    assert warning.startswith("students CANNOT TEST ANY case of best-run")
    assert "could not be copied" not in warning
    assert not re.search("TELLTALE|best_run", all_that_it_holds(tmp_path))


RULES = {
    "a check of each item": check(
        f"if any(self.values.count(x) > 1 for row in [[answer]] for x in row): {REFUSE}"
    ),
    "a comparison place by place": check(
        "for got, wanted in zip([answer], self.values):\n"
        "        if not math.isclose(got, wanted): raise WrongAnswer(f'not {wanted}')"
    ),
    "a count for each colour in a reply": check(
        "pass", "def get(self, i):\n    return sum(min(i, self.values.count(c)) for c in range(3))"
    ),
}


@pytest.mark.parametrize("rule", RULES)
def test_a_loop_that_solves_nothing_is_not_refused(write, make_tester, rule):
    api.load_plugin(write("plugin.py", plugin(RULES[rule])))
    [warning] = make_tester(SUITE)
    assert warning.startswith("try_it.py shows students the lines of")


@pytest.mark.slow
def test_a_tester_without_cases_passes_nobody(write, make_tester, try_it):
    api.load_plugin(write("plugin.py", REFUSED["a helper on what was read"]))
    make_tester(SUITE)
    done = try_it(write("handout/mine.py", RIGHT))
    assert done.returncode == 1
    assert "ask your instructor: a, b" in done.stderr


def test_the_author_can_vouch_for_a_doubtful_loop(write, make_tester, try_it):
    source = REFUSED["a loop on what was read"]
    api.load_plugin(write("plugin.py", source))
    [warning] = make_tester(SUITE)
    assert re.search(r"plugin.py:\d+: check computes .* set in_tester = True", warning)
    vouched = changed(source, "    name, fields", "    in_tester = True\n    name, fields")
    api.load_plugin(write("plugin.py", vouched))
    assert make_tester(SUITE) == []
    assert try_it(write("handout/mine.py", RIGHT)).returncode == 0


def test_the_instructor_is_told_which_functions_students_can_read(write, make_tester):
    api.load_plugin(write("plugin.py", EXAMPLES["robot.py"]))
    [warning] = make_tester(EXAMPLES["robot.yaml"])
    assert "Robot.clean, Robot.move, Robot.turnLeft, Robot.turnRight" in warning


def test_every_right_answer_passes_without_the_search_for_them(
    write, make_tester, try_it, tmp_path
):
    api.load_plugin(write("plugin.py", EXAMPLES["two_sum.py"]))
    assert make_tester(EXAMPLES["two_sum.yaml"]) == []
    assert "combinations" not in all_that_it_holds(tmp_path)
    last_pair = write("handout/mine.py", "def twoSum(nums, target): return [3, 1]")
    assert try_it(last_pair, "--case", "two-pairs").returncode == 0


@pytest.mark.slow
def test_a_referee_that_raises_is_not_the_students_fault(write, make_tester, try_it):
    api.load_plugin(write("plugin.py", HIDDEN["in the constructor"]))
    make_tester(SUITE)
    done = try_it(write("handout/mine.py", "def bestRun(n, master): master.get(n)"))
    assert "JE: the referee raised IndexError" in done.stdout


@pytest.mark.slow
def test_a_recursion_that_ends_within_the_referee_is_the_solutions(write, make_tester, try_it):
    api.load_plugin(write("plugin.py", HIDDEN["in the constructor"]))
    make_tester(SUITE)
    path = write("handout/mine.py", "def bestRun(n, master): master.get(0); bestRun(n, master)")
    assert "RTE: RecursionError" in try_it(path, "--case", "b").stdout
