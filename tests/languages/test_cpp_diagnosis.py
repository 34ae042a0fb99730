"""What is made of g++'s words, without running it."""

import pytest

from judge.languages.cpp.diagnosis import advice, complaints
from judge.languages.toolchain import KIT_PATH, Complaint
from judge.problems.registry import get_problem
from judge.sandbox.cell import OWN_FILES

OWN = f"{OWN_FILES}/a.cpp"
LOGS = {
    "an error at an own line": (
        f"{OWN}:4:12: error: 'steps' was not declared\n    4 | error: shown code\n",
        [Complaint("'steps' was not declared", "a.cpp", 4)],
    ),
    "an error in a template goes to the own line that led there": (
        f"{OWN}:5:9:   required from here\n/usr/include/algo.h:19:5: error: no match\n",
        [Complaint("no match", "a.cpp", 5)],
    ),
    "an error in generated code has no place": (
        f"{KIT_PATH}/driver.cpp:3:1: error: is private\n",
        [Complaint("is private", "", 0)],
    ),
    "an error of the linker": (
        f"{OWN}:5: undefined reference to `f()'\ncollect2: error: ld returned 1 exit status\n",
        [Complaint("undefined reference to `f()'", "a.cpp", 5)],
    ),
    "the runner's types are spelt as in a starter file": (
        f"{OWN}:2:1: error: to judge_runner::Given<judge_runner::ListKind<judge_runner::IntKind> >",
        [Complaint("to vector<int>", "a.cpp", 2)],
    ),
}


@pytest.mark.parametrize("name", LOGS)
def test_the_errors_in_a_log(name):
    log, expected = LOGS[name]
    assert complaints(log) == expected


@pytest.mark.parametrize(
    ("version", "expected"),
    [("12.2.0", "this part of C++23 needs g++ 14, and the judge has g++ 12.2.0"), ("14.1.0", "")],
    ids=["older", "newer"],
)
def test_a_part_of_cpp23_names_the_compiler_that_has_it(version, expected):
    code, complaint = "\nauto f = [](this auto&& f) {};", Complaint("expected", "a.cpp", 2)
    assert advice(code, complaint, get_problem("word-ladder").signature, version) == expected
