import re
import subprocess
import sys

import pytest

from tests.checks.samples import CRASHING, IN_ORDER, RIGHT, WRONG

ASKED = ("--judge-check", "--judge-suite=ladder.yaml", "--judge-suite=guess.yaml")


def run_pytest(*arguments):
    command = [sys.executable, "-m", "pytest", "-rA", "-p", "no:hypothesispytest", *arguments]
    done = subprocess.run(command, capture_output=True, text=True, timeout=600)
    outcomes = re.findall(r"^(PASSED|FAILED) (\S+)", done.stdout, re.MULTILINE)
    return done, {test: outcome for outcome, test in outcomes}


def test_it_is_inert_unless_asked_for(write):
    write("a.py", WRONG)
    write(
        "test_own.py",
        """
        import sys

        def test_little_is_imported():
            loaded = {name for name in sys.modules if name.startswith("judge")}
            assert loaded == {"judge", "judge.core", "judge.core.version", "judge.pytest_plugin"}
        """,
    )
    assert run_pytest()[1] == {"test_own.py::test_little_is_imported": "PASSED"}


@pytest.mark.parametrize("workers", [(), pytest.param(("-n", "2"), marks=pytest.mark.slow)])
def test_each_solution_and_case_is_a_test(write, workers):
    write("a.py", WRONG)
    write("guesser.py", IN_ORDER)
    write("wrong_answer/caught.py", WRONG.replace("else 0", "else 0 // 0"))
    write("wrong_answer/crashes.py", CRASHING)
    write("wrong_answer/escapes.py", RIGHT)
    write("judge.yaml", "rules: [{match: guesser.py, max_worst_guesses: 3}]")
    done, outcomes = run_pytest(*ASKED, *workers)
    assert (done.returncode, len(outcomes)) == (1, 12)
    failed = {test for test, outcome in outcomes.items() if outcome == "FAILED"}
    (crash,) = (test for test in failed if "crashes.py" in test)  # Whichever ended first.
    assert failed - {crash} == {
        "a.py::ladder.yaml/open",
        "guesser.py::guess-the-word/expectations",
        "wrong_answer/escapes.py::word-ladder/expectations",
    }
    assert "WA: expected 5, got 4" in done.stdout
    assert "judge run a.py --suite ladder.yaml --case open" in done.stdout


@pytest.mark.slow
def test_a_named_solution_is_not_imported_and_k_selects(write):
    write("a.py", f"import sys\nassert 'pytest' not in sys.modules\n{WRONG}")
    write("test_own.py", "def test_shut(): ...\n")
    done, outcomes = run_pytest(*ASKED, "a.py", "test_own.py", "-k", "shut")
    assert list(outcomes) == ["a.py::ladder.yaml/shut", "test_own.py::test_shut"]
    assert done.returncode == 0


@pytest.mark.slow
def test_finding_nothing_is_a_usage_error():
    done, _ = run_pytest(*ASKED)
    assert done.returncode == pytest.ExitCode.USAGE_ERROR
    assert "no solution found" in done.stderr
