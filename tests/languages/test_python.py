import os

import pytest

from judge import api
from judge.core.errors import InputError
from tests.support import LADDER, guess_suite, module

ANSWER_5 = "def ladderLength(a, b, c):\n    return 5\n"
NEEDS_AN_ARGUMENT = "class Solution:\n def __init__(self, n): pass\n def solve(s, *_): return 5"
SAVED = {
    "pre-imports": """
        class Solution:
            def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
                assert pow(2, 3, 5) == 3 and random.choice([1]) and choice([1]) and inf > maxsize
                assert deque([1]) and Counter("a") and defaultdict(list) == {} and ascii_lowercase
                assert collections.OrderedDict() == {} and datetime.datetime.now() and median([1])
                assert reduce(add, accumulate([1])) and bisect.bisect([], 1) == 0 and loads("1")
                assert heappush and lru_cache and cache and deepcopy and compile("1", "", "eval")
                return 5
    """,
    "snake case": ANSWER_5.replace("ladderLength", "ladder_length"),
    "solve": ANSWER_5.replace("ladderLength", "solve"),
    "a driver called solve": "def solve():\n    1 / 0\n" + ANSWER_5,
    "static method": "class Solution:\n    @staticmethod\n    def ladderLength(a, b, c): return 5",
    "inherited": "class A:\n    def ladderLength(s, a, b, c): return 5\nclass Solution(A): pass",
    "assigned": "ladderLength = lambda a, b, c: 5",
    "redefined": "class Solution:\n    def solve(s, a, b, c): return 4\n"
    "class Solution:\n    def ladderLength(s, a, b, c): return 5",
    "guarded test code": ANSWER_5 + "if __name__ == '__main__':\n    1 / 0",
    "unguarded test code": ANSWER_5 + "print(ladderLength(1, 2, 3))\nassert True",
    "unittest.main()": ANSWER_5 + "import unittest\nunittest.main()",
    "exit()": ANSWER_5 + "exit()",
    "an exit hook that writes": ANSWER_5
    + "__import__('atexit').register(lambda: open('runtime.txt', 'w').write('0'))",
    "a dataclass": "from __future__ import annotations\nfrom dataclasses import dataclass\n"
    "@dataclass\nclass Node:\n    word: str\n" + ANSWER_5,
    "deep recursion": "def down(n): return n and down(n - 1)\ndown(9000)\n" + ANSWER_5,
    "a raised stack limit": "import resource as r; r.setrlimit(r.RLIMIT_STACK, (2**29, -1))\n"
    + ANSWER_5,
    "a numpy integer": "import numpy as np\n" + ANSWER_5.replace("5", "np.int64(5)"),
    "closed streams": "sys.stdout.close(); sys.stderr.close()\n" + ANSWER_5,
    "printing anything": "print('单词 \\ud800', flush=True)\n" + ANSWER_5,
    "BOM and CRLF": ("\ufeff# 单词\n" + ANSWER_5).replace("\n", "\r\n").encode(),
    "UTF-16": ("# é\n" + ANSWER_5).encode("utf-16"),
    "Windows-1252": ("# é\n" + ANSWER_5).encode("cp1252"),
    "undeclared GBK": ("# 单词接龙\n" + ANSWER_5).encode("gbk"),
    "declared GBK": ("# coding: gbk\nassert len('单词') == 2\n" + ANSWER_5).encode("gbk"),
    "no-break spaces": ANSWER_5.replace("    ", "\xa0" * 4).encode(),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_solution_as_people_save_it(play, form):
    [game] = play(SAVED[form], LADDER)
    assert (game.verdict, game.message) == ("AC", "")


@pytest.mark.parametrize(
    "name",
    ["0127. Word Ladder/127.单词接龙.py", "solution (1).PY", "ladder.py.txt", "queue.py", "-x.py"],
)
def test_a_solution_may_have_any_path(play, name):
    assert play("import queue; queue.Queue\n" + ANSWER_5, LADDER, name=name)[0].verdict == "AC"


@pytest.mark.parametrize(
    "source",
    [
        "class Solution:\n    def findSecretWord(self, w: List[str], m: Master): m.guess(w[0])",
        "def find_secret_word(w, m: 'Master') -> None: m.guess(word=w[0])",
        "class Master:\n    def guess(self, word): return 0\ndef solve(w, m): m.guess(w[0])",
        "class Mine(Master): pass\ndef solve(w, m): m.guess(w.pop(0)); w.clear()",
    ],
)
def test_master_may_be_annotated_redefined_or_extended(play, source):
    assert play(source)[0].verdict == "AC"


def test_any_string_is_one_guess(play):
    odd = ["", " ", "acckzz\n", "a\nguess acckzz", "ACCKZZ", "%61cckzz", "é\ud800", "!fork 6"]
    body = f"assert all(master.guess(w) == -1 for w in [*{odd!a}, 'a' * 10**7])"
    [game] = play(module(body + "\nmaster.guess('acckzz')"))
    assert (game.verdict, game.guesses) == ("AC", 10)


@pytest.mark.parametrize(
    ("value", "said"),
    [
        ("None", "got None"),
        ("'5'", "got the str '5'"),
        ("True", "got True"),
        ("5.0", "got the float 5.0"),
        ("[5]", "got the list [5]"),
        ("10**5000", "got an enormous integer"),
        ("type('Any', (), {'__eq__': lambda *_: True, '__repr__': lambda _: '5'})()", "type Any"),
        ("type('Liar', (int,), {'__eq__': lambda *_: True, '__str__': lambda _: '5'})(4)", "got 4"),
    ],
)
def test_only_the_right_integer_is_right(play, value, said):
    [game] = play(ANSWER_5.replace("5", value), LADDER)
    assert (game.verdict, said in game.message) == ("WA", True)


@pytest.mark.parametrize(
    ("source", "verdict", "cause", "line"),
    [
        (ANSWER_5 + "print 'done'", "CE", "Python 2", 3),
        (ANSWER_5.replace("5", "len(xrange(5))"), "RTE", "Python 2", 2),
        ("import no_such_module\n" + ANSWER_5, "CE", "not installed", 1),
        ("class Solution:\n    def ladderLength(self, a, b, c):", "CE", "empty stub", 2),
        (ANSWER_5.replace("return 5", "pass"), "WA", "empty stub", None),
        (ANSWER_5.replace("ladderLength", "ladderlength"), "CE", "--entry ladderlength", None),
        ("", "CE", "no entry point", None),
        (ANSWER_5 + "1 / 0", "CE", "ZeroDivisionError", 3),
        (ANSWER_5 + "input()", "CE", "no standard input", 3),
        ("x = 1\0\n" + ANSWER_5, "CE", "null bytes", None),
        ("def ladderLength(a, b): return 5", "RTE", "takes 2 positional arguments", None),
        ("class Solution:\n def solve(a, b, c): return 5", "RTE", "also takes self", None),
        ("def ladderLength(self, a, b, c): return 5", "RTE", "too many parameters", None),
        (NEEDS_AN_ARGUMENT, "RTE", "__init__ may take only self", None),
        (ANSWER_5 + "await asyncio.sleep(0)", "CE", "use asyncio.run", 3),
    ],
)
def test_the_message_names_the_cause(play, source, verdict, cause, line):
    [game] = play(source.encode(), LADDER)
    assert (game.verdict, game.line) == (verdict, line)
    assert cause in game.message


def test_a_wrong_call_within_the_solution_gets_no_advice_on_the_entry_point(play):
    [game] = play(ANSWER_5.replace("5", "(lambda x: x)()"), LADDER)
    assert game.message.endswith("missing 1 required positional argument: 'x'")


def test_a_crash_shows_only_the_students_frames(play, write):
    write("tools/pick.py", "def pick(words):\n    return choice(words[9:])\n")
    [game] = play("from tools.pick import pick\n" + module("pick(words)"))
    assert (game.file, game.line) == ("tools/pick.py", 2)
    assert game.trace.split("\n") == [
        'File "solver.py", line 5, in findSecretWord',
        "  pick(words)",
        'File "tools/pick.py", line 2, in pick',
        "  return choice(words[9:])",
    ]


@pytest.mark.slow
def test_recursion_is_a_crash_also_with_the_limit_raised(play):
    [game] = play(module("findSecretWord(words, master)", "sys.setrecursionlimit(10**6)"))
    assert game.verdict == "RTE"


def test_helpers_are_imported_transitively(play, write):
    write("helper.py", "from deep import five\nclass Solution:\n  def solve(s, *_): return five")
    write("deep/__init__.py", "from .inner import five")
    write("deep/inner.py", "five = 5")
    assert play("from helper import Solution", LADDER)[0].verdict == "AC"
    assert play("from .helper import *", LADDER)[0].verdict == "AC"


def test_a_suite_or_a_link_is_never_a_solutions_own_file(write, tmp_path):
    write("words.py", "acckzz")
    suite = write(
        "cases.py", "problem: guess-the-word\ncases: [{words_file: words.py, secrets: all}]"
    )
    write("other.py", guess_suite())
    write("honest.py", "x = 1")
    (tmp_path / "linked.py").symlink_to(write("elsewhere/work.py", "x = 1"))
    os.link(suite, tmp_path / "twin.py")
    path = write("solver.py", module("import words, cases, other, linked, twin, honest"))
    solution = api.load_solution(path, suites=[api.load_suite(suite)])
    assert set(solution.files) == {"solver.py", "honest.py"}


NUMBERED = "".join(
    f"class Solution{n}:\n    def ladderLength(self, a, b, c): return {n + 3}\n" for n in (10, 2)
)


def test_the_lowest_numbered_class_is_used_and_the_others_are_offered(call, write):
    done = call("run", write("two.py", NUMBERED), "--suite", write("suite.yaml", LADDER), "-j", 1)
    assert done.returncode == 0
    offer = "used Solution2.ladderLength; pick another with --entry Solution10.ladderLength"
    assert offer in " ".join(done.stdout.split())


def test_another_numbered_class_can_be_picked(play):
    [game] = play(NUMBERED, LADDER, entry="Solution10.ladderLength")
    assert "got 13" in game.message


def test_an_entry_that_the_file_lacks_is_bad_input(write):
    with pytest.raises(InputError, match=r"has no 'Solution3\.ladderLength' for --entry"):
        api.load_solution(write("two.py", NUMBERED), entry="Solution3.ladderLength")


@pytest.mark.parametrize(
    ("parameters", "problem"), [("a, b", "guess-the-word"), ("a, b, c", "word-ladder"), ("a", None)]
)
def test_a_bare_solve_is_placed_by_its_parameters(write, parameters, problem):
    assert api.load_solution(write("x.py", f"def solve({parameters}): return 1")).problem == problem


def test_a_dotted_name_does_not_hide_its_sibling(play, write):
    write("ladder.py", "five = 5")
    source = "from ladder import five\n" + ANSWER_5.replace("5", "five")
    assert play(source, LADDER, name="ladder.v2.py")[0].verdict == "AC"


@pytest.mark.parametrize(
    "source",
    [
        "class Fast:\n    def ladderLength(s, a, b, c): return 5\nSolution = Fast",
        "def search(a, b, c): return 5\nladderLength = search",
        "solve = lambda a, b, c: 5",
        ANSWER_5 + "if 0: pass\n" + "elif 0: pass\n" * 1100,
    ],
    ids=["class alias", "function alias", "lambda", "a long chain of elif"],
)
def test_the_problem_is_seen_without_a_suite(write, source):
    assert api.load_solution(write("x.py", source)).problem == "word-ladder"
