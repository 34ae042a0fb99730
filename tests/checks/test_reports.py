import json
import re
from urllib.parse import unquote

import pytest
from junitparser import Error, Failure, JUnitXml
from msgspec.structs import replace

from judge.api import Verdict
from judge.reports import github, junit
from judge.reports.terminal import check as terminal
from tests.checks.samples import CRASHING, GUESS, RIGHT, WRONG
from tests.cli.in_process import run_judge

NOISE = (
    "\n::error::forged\n ::add-mask::x\r##[error]forged ]]></failure>&\x00\x1b[2J\ufffe\n```\n%0A"
)
NOISY = f"def ladderLength(a, b, c):\n    print({NOISE!r})\n    raise ValueError({NOISE!r})\n"
ODD_NAME = "a,b:c%|`<i>\n::error::forged\n单词.py"
SUITES = ("--suite", "ladder.yaml")


def outcomes(results):
    """As junitparser reads them, by solution and test."""
    xml = JUnitXml.fromstring(junit.render(results).encode())
    tests = [test for suite in xml for test in suite]
    kinds = [type(result) for test in tests for result in test.result]
    totals = len(tests), kinds.count(Failure), kinds.count(Error)
    assert (xml.tests, xml.failures, xml.errors) == totals
    read = {(test.classname, test.name): next(iter(test.result), None) for test in tests}
    assert len(read) == len(tests)
    return read


def commands(log):
    """The lines of a log that a runner would obey."""
    return [line for line in re.split("[\r\n]", log) if re.search(r"^\s*::|##\[", line)]


def test_junit_fails_what_was_not_expected_and_nothing_else(write, check):
    write("a.py", WRONG)
    write("wrong_answer/b.py", WRONG)
    write("wrong_answer/c.py", RIGHT)
    results = check()[1]
    failed = {key: result for key, result in outcomes(results).items() if result is not None}
    assert list(failed) == [("a.py", "ladder.yaml: open"), ("wrong_answer/c.py", "expectations")]
    assert failed["a.py", "ladder.yaml: open"].message == "WA: expected 5, got 4"
    assert "judge run a.py" in failed["a.py", "ladder.yaml: open"].text


@pytest.mark.slow
def test_junit_of_other_commands(write, check):
    write("wrong_answer/a.py", WRONG)
    write("empty.py", "")
    done = run_judge("run", "wrong_answer/a.py", "empty.py", "--junit", "-")
    wrong, empty = JUnitXml.fromstring(done.stdout.encode())
    assert (done.returncode, wrong.failures > 0, empty.failures) == (1, True, 1)


def test_junit_shows_a_failure_of_the_judge_as_an_error(write, check):
    write("a.py", WRONG)
    results = check()[1]
    solution = results.solutions[0]
    broken = replace(solution.cases[0], verdict=Verdict.JE)
    solution = replace(solution, verdict=Verdict.JE, cases=(broken, broken))
    read = outcomes(replace(results, solutions=(solution, solution)))
    assert [type(result) for result in read.values()] == [Error] * 4


def test_no_report_shows_a_hidden_case(write, check):
    write("guess.yaml", GUESS.replace("all}", "all, hidden: true}").replace("aa", "qz"))
    write(
        "a.py", "def findSecretWord(words, master):\n\n    print(words)\n    raise Exception(words)"
    )
    write("judge.yaml", "rules: [{match: a.py, max_worst_guesses: 1}]")
    results = check()[1]
    for render in (junit.render, terminal.render, github.annotations, github.summary):
        assert "hidden case all" in render(results)
        assert "qz" not in render(results)
    assert ",line=1," in github.annotations(results)


def test_what_a_solver_prints_stays_text(write, check):
    write(ODD_NAME, NOISY)
    results = check()[1]
    assert all("]]></failure>&\\x00" in result.text for result in outcomes(results).values())
    assert commands(junit.render(results)) == []
    inside = re.fullmatch(r"(?s)(.*?)\n````text\n(.*)\n````\n(.*)", github.summary(results))
    assert "````" not in inside[2]
    rows = inside[3].strip().split("\n")
    assert [row.count("|") for row in rows] == [6, 6, 6]


@pytest.mark.parametrize("to_stdout", [(), pytest.param(("--json", "-"), marks=pytest.mark.slow)])
def test_on_github_the_only_commands_are_the_annotations(write, cli, tmp_path, to_stdout):
    write(f"sub/{ODD_NAME}", NOISY)
    write("sub/right.py", RIGHT)
    write("sub/wrong.py", WRONG)
    write("sub/word_ladder.py", "")
    summary = write("summary.md", "earlier\n")
    env = {"GITHUB_ACTIONS": "true", "GITHUB_WORKSPACE": str(tmp_path)}
    env["GITHUB_STEP_SUMMARY"] = str(summary)
    done = cli("check", "--suite", "../ladder.yaml", *to_stdout, env=env, cwd=tmp_path / "sub")
    assert done.returncode == 1
    form = r"::(?:error|warning) file=([^,:]*),line=(\d+),title=[^,:]*::.*"
    places = [re.fullmatch(form, line).groups() for line in commands(done.stdout + done.stderr)]
    assert [(unquote(file), line) for file, line in places] == [
        (f"sub/{ODD_NAME}", "3"),
        ("sub/wrong.py", "2"),
        ("sub/word_ladder.py", "1"),
    ]
    assert summary.read_text().startswith("earlier\n\n### judge check: 1 of 3 solutions as")
    if to_stdout:
        assert json.loads(done.stdout)["command"] == "check"


def test_a_crash_in_a_helper_is_annotated_there(write, check):
    write("src/a.py", "import util\ndef ladderLength(a, b, c):\n    return util.go()\n")
    write("src/util.py", "X = 1\n\n\ndef go():\n    return 1 // 0\n")
    assert github.annotations(check()[1]).startswith("::error file=src/util.py,line=5,")


def test_a_warning_is_in_every_report(write, check):
    write("a.py", RIGHT)
    results = check()[1]
    results = replace(results, solutions=(replace(results.solutions[0], warnings=("slow",)),))
    assert github.annotations(results) == "::warning file=a.py,line=2,title=judge check::slow\n"
    assert all("slow" in render(results) for render in (junit.render, terminal.render))


def test_a_long_summary_is_cut_to_what_github_takes(write, check):
    write("a.py", CRASHING)
    results = check()[1]
    summary = github.summary(replace(results, solutions=results.solutions * 20), room=2000)
    assert 1000 < len(summary.encode()) <= 2000
    assert summary.count("```") % 2 == 0
    assert "did not fit" in summary


@pytest.mark.slow
def test_saved_results_show_the_same_again(write):
    write("a.py", CRASHING)
    write("wrong_answer/b.py", WRONG)
    done = run_judge("check", *SUITES, "--json", "results.json")
    assert done.stdout.startswith("FAIL  RTE  a.py\nok    WA   wrong_answer/b.py\n")
    assert done.stdout.endswith("\n1 of 2 solutions as expected\n")
    assert (done.returncode, commands(done.stdout)) == (1, [])
    assert run_judge("report", "results.json").stdout == done.stdout


@pytest.mark.slow
def test_junit_of_a_class_names_every_student(write):
    write("class/ada/ladder.py", RIGHT)
    write("class/bob/ladder.py", WRONG)
    write("class/cyd/notes.md", "")
    run_judge("grade", "class", "--out", "graded", *SUITES)
    xml = JUnitXml.fromstring(
        run_judge("report", "graded/results.json", "--junit", "-").stdout.encode()
    )
    figures = [(suite.name[:3], suite.failures, suite.skipped) for suite in xml]
    assert figures == [("ada", 0, 0), ("bob", 1, 0), ("cyd", 0, 1)]
