"""Which repair follows a failure. The failures are given, so nothing is run."""

from types import SimpleNamespace

import pytest

from judge.core.verdicts import Verdict
from judge.languages.base import Solution
from judge.problems.registry import get_problem
from judge.solutions.repairs.obstacles import obstacle_in
from judge.solutions.repairs.steps import Copy, next_copy
from tests.repairs.samples import fenced

PROGRAM = Solution(
    path="main.py",
    language="python",
    main="main.py",
    files={"main.py": b"import helper\n", "helper.py": fenced("ONE = 1\n").encode()},
    program=True,
)


def crash(message):
    return SimpleNamespace(verdict=Verdict.RTE, message=message, played="alone")


def copy_after(message):
    cases = [SimpleNamespace(hidden=False, games=[crash(message)])]
    return next_copy(Copy(PROGRAM), get_problem("word-ladder").signature, cases)


@pytest.mark.parametrize("prefix", ["", "exited with status 1: "], ids=["module", "program"])
@pytest.mark.parametrize("error", ["SyntaxError", "IndentationError", "TabError"])
def test_a_helper_that_does_not_parse_is_repaired(prefix, error):
    copy = copy_after(f"{prefix}{error}: invalid")
    assert copy.changes == ("remove the Markdown fences and prose in helper.py",)
    assert copy.solution.files["helper.py"].strip() == b"ONE = 1"


def test_another_crash_leads_to_no_repair():
    assert copy_after("exited with status 1: ValueError: SyntaxError") is None


@pytest.mark.parametrize("prefix", ["", "exited with status 1: "], ids=["module", "program"])
def test_a_missing_file_is_an_obstacle(prefix):
    obstacle = obstacle_in(PROGRAM, crash(f"{prefix}FileNotFoundError: [Errno 2] No such file"))
    assert obstacle.cause == "it opens a file that it was not given"


@pytest.mark.parametrize(
    ("module", "kind"),
    [
        ("absent_library", "it needs a library that is not installed"),
        ("helpers", "it needs a file of its own that was not handed in"),
        ("Queue", "it looks like Python 2, and the judge runs Python 3"),
    ],
)
def test_a_missing_module_is_an_obstacle(module, kind):
    assert (
        obstacle_in(PROGRAM, crash(f"ModuleNotFoundError: No module named '{module}'")).kind == kind
    )


def test_a_misspelt_standard_module_is_the_authors_mistake():
    assert obstacle_in(PROGRAM, crash("ModuleNotFoundError: No module named 'colections'")) is None
