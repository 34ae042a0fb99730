"""Cases pasted from LeetCode."""

import subprocess
import sys

import pytest

from judge import api

BISECTS = "solutions/first-bad-version/accepted/binary_search.py"
WORDS = '["acckzz","ccbazz","eiowzz","abcczz"]'
TWO_VERSIONS = "problem: first-bad-version\ncases: [{n: 5, bad: 4}, {n: 9, bad: 1}]"


def games(suite):
    return suite.problem.name, [(c.name, c.fields, c.secrets, c.limits) for c in suite.cases]


@pytest.mark.parametrize(
    ("problem", "names", "values", "case"),
    [
        ("guess-the-word", "secret words allowedGuesses", ['"acckzz"', WORDS, "7"],
         f"secret: acckzz, words: {WORDS}, limits: {{guesses: 7}}"),
        ("word-ladder", "beginWord endWord wordList", ['"hit"', '"hot"', '["hot","not"]'],
         "begin: hit, end: hot, words: [hot, not]"),
        ("first-bad-version", "n bad", ["5", "4"], "n: 5, secret: 4"),
        ("guess-number-higher-or-lower", "n pick", ["10", "6"], "n: 10, secret: 6"),
        ("find-in-mountain-array", "mountainArr target", ["[1,2,5,3,1]", "3"],
         "array: [1, 2, 5, 3, 1], target: 3"),
    ],
)  # fmt: skip
def test_both_forms_give_the_case_that_yaml_gives(write, problem, names, values, case):
    wanted = games(api.load_suite(write("s.yaml", f"problem: {problem}\ncases: [{{{case}}}]")))
    named = ", ".join(f"{n} = {v}" for n, v in zip(names.split(), values, strict=True))
    assert games(api.load_suite(write("named.txt", named))) == wanted
    assert games(api.load_suite(write("lines.txt", "\n".join(values)), problem)) == wanted


@pytest.mark.parametrize(
    "text",
    [
        "5\n4\n9\n1",
        "\ufeff5 \r\n4\r\n\r\n9\r\n1\r\n",
        "n = 5, bad = 4\nn=9,bad=1",
        "n\xa0=\xa05\nbad = 4\n\nbad = 1\nn = 9",
        "Example 1:\n\nInput: n = 5, bad = 4\nOutput: 4\nExplanation:\ncall f(3) -> false\nn = 3\n"
        "Example 2:\n\nInput: n = 9,\nbad = 1\nOutput: 1\n\nConstraints:\n1 <= bad <= n",
        "Input\nn =\n5\nbad =\n4\nStdout\n7\nOutput\n3\nExpected\n4\nCase 2\nn =\n9\nbad =\n1",
        "**Input:** n = 5, bad = 4\n**Output:** 4\nn = 9, bad = 1",
        "Input:\n5\n4\nOutput:\n4\nInput:\n9\n1",
        "Wrong Answer\n11 / 24 testcases passed\nEditorial\nInput\nn =\n5\nbad =\n4\n\n"
        "Use Testcase\nOutput\n3\nExpected\n4\n"
        "Time Limit Exceeded\nLast Executed Input\nUse Testcase\nn =\n9\nbad =\n1",
        "Last executed input:\n5\n4\nYour input\n9\n1\nOutput\n1",
    ],
)
def test_several_cases_are_read_however_they_were_copied(write, text):
    pasted = api.load_suite(write("p.txt", text.encode()), "first-bad-version")
    assert games(pasted) == games(api.load_suite(write("s.yaml", TWO_VERSIONS)))


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (f'"acckzz"\n{WORDS}\n10', "guess-the-word"),
        ('"hit"\n"hot"\n[]', "word-ladder"),
        ("[1,2,1]\n2", "find-in-mountain-array"),
    ],
)
def test_values_that_fit_one_problem_need_no_other_sign(write, text, problem):
    assert api.load_suite(write("p.txt", text)).problem.name == problem


def test_the_former_statement_of_guess_the_word_gives_its_limit(write):
    text = f'Input: secret = "acckzz", wordlist = {WORDS}, numguesses = 7'
    assert api.load_suite(write("p.txt", text)).cases[0].limits.guesses == 7


@pytest.mark.parametrize(
    ("text", "problem", "message"),
    [
        ("10\n6", None, "1: .* first-bad-version or guess-number-higher-or-lower; .* --problem"),
        ("\nk = 3", None, "2: the pasted case fits no built-in problem"),
        ("5\n4\n9", "first-bad-version", "3: this case has no 'bad'"),
        ("5\n4\n9\n10", "first-bad-version", "4: this case cannot have the secret '10'"),
        ("n = 5\nbadd = 4", "first-bad-version", "2: unknown key 'badd'"),
        ("n = 1,000, bad = 4", None, "1: '000' has no name"),
        ("n = 5\nbad =", None, "2: 'bad' has no value"),
        ("target = 3\narray = [1,2,\n1", None, r"2: a '\[' is never closed"),
        ('"hit"\n"cog\n[]', None, "2: a quotation mark is never closed"),
        ("[1,2,1]]\n2", None, "1: unexpected ']'"),
        ("Input:\nOutput: 4", None, "2: there is no test case"),
        ("4\n6", "mastermind", "1: mastermind has no order .* name = value"),
        ("[" * 10_000, None, "1: nested deeper"),
        ("5\n" * 500_001, None, "500001: over the limit of 500,000 lines"),
        ("5 " * 100_001, None, "1: over the limit of 100,000 values outside lists"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_is_named_with_its_line(write, text, problem, message):
    with pytest.raises(api.InputError, match=rf"p\.txt:{message}"):
        api.load_suite(write("p.txt", text.encode()), problem)


@pytest.mark.parametrize("start", ['"problem"', "---\nproblem", "# n = 5\nproblem", "? problem\n"])
def test_yaml_is_not_taken_for_a_paste(write, start):
    suite = api.load_suite(write("s.txt", TWO_VERSIONS.replace("problem", start)))
    assert (len(suite.cases), suite.problem_given) == (2, False)


def test_the_solution_settles_the_problem(write):
    [solution] = api.run(BISECTS, write("p.txt", "10\n6"), jobs=1).solutions
    assert (solution.verdict, solution.cases[0].problem) == ("AC", "first-bad-version")


@pytest.mark.slow
def test_a_case_from_standard_input_replays_with_the_same_input(write, tmp_path):
    def shell(command):
        line = f"{sys.executable} -m {command}"
        return subprocess.run(
            line, shell=True, input="10\n6\n", cwd=tmp_path, capture_output=True, text=True
        )

    write("one.py", "def firstBadVersion(n):\n    return 1\n")
    first = shell("judge run one.py --suite -")
    replay = first.stdout.partition("to replay it:\n")[2].splitlines()[0]
    assert "--problem first-bad-version" in replay
    assert replay.endswith("# with the same standard input")
    again = shell(replay)
    assert (first.returncode, again.returncode, again.stderr) == (1, 1, first.stderr)
    assert "expected 6, got 1" in again.stdout
