"""Under pytest, one cause is one failure."""

import pytest

from tests.checks.samples import LADDER, RIGHT, WRONG
from tests.checks.test_pytest_plugin import ASKED, run_pytest
from tests.checks.test_variants import CPP, SECOND, TWO

pytestmark = pytest.mark.slow  # Each test starts pytest.
WORKERS = pytest.mark.parametrize("workers", [(), ("-n", "2")], ids=["alone", "xdist"])


def failed(outcomes):
    return sorted(test for test, outcome in outcomes.items() if outcome == "FAILED")


@WORKERS
def test_one_failure_for_each_cause(write, workers):
    write("ladder.yaml", LADDER + "  - {name: more, begin: a, end: b, words: [b]}\n")
    write("at_load.py", f"1 / 0\n{RIGHT}")
    write("broken.py", RIGHT + "(")
    write("deleted.py", RIGHT + "del Solution\n")
    write("everywhere.py", RIGHT.replace("5 if", "-1 if").replace("else 0", "else -1"))
    write("twice.py", WRONG)
    write("wrong_answer/broken.py", RIGHT + "(")
    done, outcomes = run_pytest(*ASKED, *workers)
    assert [test.partition("::")[0] for test in failed(outcomes)] == [
        *("at_load.py", "broken.py", "deleted.py", "everywhere.py"),
        *("twice.py", "twice.py", "wrong_answer/broken.py"),
    ]
    assert (done.returncode, "7 failed, 1 passed, 11 skipped" in done.stdout) == (1, True)
    assert "the same failure in 2 more" in done.stdout


def test_a_crash_in_one_case_does_not_fail_the_expectations_too(write):
    write("wrong_answer/a.py", RIGHT.replace("else 0", "else 1 / 0"))
    assert failed(run_pytest(*ASKED)[1]) == ["wrong_answer/a.py::ladder.yaml/shut"]


def test_a_case_that_is_selected_alone_fails(write):
    write("a.py", RIGHT + "(")
    done, outcomes = run_pytest(*ASKED, "-k", "shut")
    assert (done.returncode, failed(outcomes)) == (1, ["a.py::ladder.yaml/shut"])


@WORKERS
def test_a_missing_toolchain_is_one_failure_for_all_solutions(write, monkeypatch, workers):
    write("a.cpp", CPP)
    write("b.cpp", CPP + "\n")
    monkeypatch.setenv("PATH", "")
    done, outcomes = run_pytest(*ASKED, *workers)
    assert (len(failed(outcomes)), "1 failed, 3 skipped" in done.stdout) == (1, True)


@WORKERS
def test_a_bad_rule_is_said_once(write, workers):
    write("a.py", RIGHT)
    write("judge.yaml", "rules: [{match: a.py, verdict: perhaps}]")
    done, _ = run_pytest(*ASKED, *workers)
    assert (done.returncode, (done.stdout + done.stderr).count("perhaps")) == (4, 1)


def test_a_class_has_its_name_in_ids_and_what_is_left_out_is_skipped(write):
    write("a.py", TWO)
    write("b.py", TWO)
    write("c.go", "func ladderLength(a, b string, c []string) int { return 0 }")
    write("judge.yaml", "rules: [{match: a.py, entries: all}]")
    done, outcomes = run_pytest(*ASKED, SECOND, "b.py", "c.go")
    assert failed(outcomes) == [f"{SECOND}::ladder.yaml/open"]
    assert "1 failed, 3 passed, 2 skipped" in done.stdout
    assert "b.py::Solution2.ladderLength is not checked" in done.stdout


def test_a_garbled_file_of_no_known_problem_fails(write):
    write("garbled.py", "(((")
    done, outcomes = run_pytest(*ASKED, "garbled.py")
    assert (done.returncode, failed(outcomes)) == (1, ["garbled.py::expectations"])
