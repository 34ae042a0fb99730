"""The same files under each command's policy."""

from pathlib import Path
from unittest.mock import Mock

import pytest

from judge import api
from judge.checks.plan import make_checklist
from judge.checks.terms import Terms
from judge.solutions import evidence
from tests.grading.classes import GOOD, GUESS, LADDER, picked, zipped

PYTHON = "class Solution:\n    def ladderLength(self, begin, end, words):\n        return 5\n"
COPY = PYTHON.replace("5", "4")
MISSPELT = PYTHON.replace("Length", "Lenght")
STUB = PYTHON.replace("return 5", "pass")
BARE = "def solve(begin, end, words):\n    return 4\n"
WRAPPER = f"from ladder import Solution\n{BARE}"
TESTS = "import unittest\nclass Cases(unittest.TestCase):\n    def test_one(self): assert 1\n"
JAVA = "class Solution {\n  int ladderLength(String a, String b, List<String> w) { return 5; }\n}\n"
JUNIT = f"import org.junit.Test;\n{JAVA}class Cases {{ @Test void one() {{}} }}\n"
SCRIPT = "function ladderLength(a, b, words) { return 5; }\n"
CPP = "int ladderLength(string a, string b, vector<string>& w) { return 5; }\n"


@pytest.fixture
def commands(write, tmp_path, monkeypatch):
    """What `run`, `check` and `grade` take."""
    monkeypatch.chdir(tmp_path)

    def commands(files):
        for name, text in files.items():
            write(name, text)
        suite = f"{LADDER}/examples"
        checks = make_checklist([Path()], Terms(suites=(suite,), problem=LADDER)).checks
        graded = picked({"a.zip": zipped(files)}, LADDER)
        assert not graded.doubts
        return (
            [solution.path for solution in api.find_solutions(".", suites=suite)],
            [check.solution.path for check in checks],
            [graded.solutions[LADDER].path.removeprefix("a.zip/")],
        )

    return commands


@pytest.mark.parametrize(
    "files",
    [
        {"ladder.py": PYTHON, "test_ladder.py": WRAPPER + TESTS},
        {"ladder.py": PYTHON, "test_ladder.py": COPY},
        {"ladder.py": PYTHON, "tester.py": WRAPPER},
        {"ladder.py": PYTHON, "verify.py": WRAPPER + TESTS},
        {"ladder.py": PYTHON, "tests.py": COPY + TESTS},
        {"ladder.py": PYTHON + TESTS, "tests/cases.py": COPY},
        {"src/ladder.py": BARE, "tests/test_ladder.py": COPY},
        {"src/main/java/Solution.java": JAVA, "src/test/java/Cases.java": JUNIT},
        {"Solution.java": JAVA, "SolutionTest.java": JUNIT},
        {"ladder.js": SCRIPT, "ladder.test.js": SCRIPT + "expect(1).toBe(1);"},
        {"ladder.ts": SCRIPT, "__tests__/all.ts": SCRIPT + "describe('a', () => {});"},
        {"ladder.cpp": CPP, "unit_tests.cpp": CPP + "TEST(Ladder, One) { EXPECT_EQ(1, 1); }"},
        {"test.py": PYTHON},
        {"tests/test_ladder.py": PYTHON + TESTS},
        {"ladder.py": PYTHON + TESTS},
        {"test.py": f"import search\n{PYTHON}", "search.py": BARE},
        {"main.py": f"import search\n{PYTHON}{TESTS}", "search.py": BARE},
        {"ladder.py": f"```python\n{PYTHON}```\n", "test_ladder.py": WRAPPER + TESTS},
        {"ladder.py": PYTHON.replace("5", "len(\u201cabc\u201d)"), "test_all.py": COPY + TESTS},
        {"a.py": "1. class Solution:\n2.     def ladderLength(self, a, b, c):\n", "b.py": ""},
    ],
    ids=lambda files: "+".join(files),
)
def test_every_command_takes_the_first_file_alone(commands, files):
    assert commands(files) == ([next(iter(files))],) * 3


def test_only_grade_must_choose_between_a_solution_and_a_starter(commands):
    both = ["starter.py", "test.py"]
    assert commands({"test.py": PYTHON + TESTS, "starter.py": STUB}) == (both, both, ["test.py"])


@pytest.mark.parametrize(
    ("files", "doubt"),
    [
        ({"a.py": PYTHON, "test.py": COPY}, "2 plausible files"),
        ({"a.py": PYTHON, "b.py": f"import a\n{COPY}{TESTS}"}, "2 plausible files"),
        ({"ladder.py": STUB, "test_ladder.py": PYTHON}, "stub, so test_ladder.py may be meant"),
        ({"a.py": STUB, "b.py": BARE.replace("solve", "climb")}, "stub, so b.py may be meant"),
        ({"a.py": STUB, "b.go": "func ladderLength() {}"}, "stub, so b.go may be meant"),
    ],
)
def test_two_files_that_could_be_the_solution_go_to_review(files, doubt):
    assert doubt in picked(files, LADDER).doubts[0]


@pytest.mark.parametrize("source", [MISSPELT, PYTHON.replace("Solution", "Ladder"), "X = 1\n"])
@pytest.mark.parametrize(
    "beside",
    [
        {},
        {"test_ladder.py": COPY + TESTS},
        {"test_ladder.py": WRAPPER, "util.py": "def near(a, b): return 1", "notes.pdf": ""},
    ],
)
def test_the_file_without_an_entry_point_is_known_among_tests_and_helpers(source, beside):
    found = picked({"ladder.py": f"import util\n{source}", **beside}, LADDER)
    assert (found.solutions, found.without_entry[LADDER].path) == ({}, "ladder.py")
    assert found.doubts[0].startswith("ladder.py: no entry point")


@pytest.mark.parametrize("beside", [{"starter.py": STUB}, {"util.py": BARE}])
def test_neither_a_starter_nor_a_helper_is_graded_for_a_misspelt_solution(beside):
    found = picked({"ladder.py": f"import util\n{MISSPELT}", **beside}, LADDER)
    assert (found.solutions, found.without_entry[LADDER].path) == ({}, "ladder.py")


def test_a_solution_may_import_that_of_another_problem():
    found = picked({"a.py": f"import b\n{GOOD}", "b.py": BARE}, GUESS, LADDER)
    assert {key: each.path for key, each in found.solutions.items()} == {
        GUESS: "a.py",
        LADDER: "b.py",
    }


def test_a_program_is_not_its_test():
    files = {"main.py": "print(input())", "test_main.py": "import main"}
    assert picked(files, program=True).solutions[GUESS].path == "main.py"


def test_the_imports_of_many_files_are_read_once_each_and_not_for_each_pair(monkeypatch):
    reading = Mock(wraps=evidence.read_solution)
    monkeypatch.setattr(evidence, "read_solution", reading)
    files = {f"{kind}{n}.py": f"{BARE}# {kind}{n}" for kind in ("a", "test_b") for n in range(15)}
    assert "30 plausible files" in picked({"a.zip": zipped(files)}, LADDER).doubts[0]
    assert 0 < reading.call_count <= len(files)


def test_a_folder_says_what_it_leaves_out(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {
        "ladder.py": f"import util\n{PYTHON}",
        "util.py": "",
        "notes.md": "",
        "test_ladder.py": WRAPPER,
        "ladder.rb": "def ladder_length(a, b, words) = 5",
        "climb.py": "def climb(): ...",
    }
    for name, text in files.items():
        write(name, text)
    left_out = []
    assert len(api.find_solutions(".", on_left_out=left_out.append)) == 1
    assert {each.path: each.reason for each in left_out} == {
        "climb.py": "it has no entry point",
        "ladder.rb": "Ruby is not among the languages whose functions the judge can call",
        "test_ladder.py": "it is taken for a test of ladder.py",
    }


def test_a_numbered_strategy_in_a_folder_is_no_sequel(write, tmp_path):
    names = [f"first_bad_version_{n}.py" for n in (1, 2)]
    for name in names:
        write(name, "def firstBadVersion(n): return isBadVersion(n)")
    assert [Path(each.path).name for each in api.find_solutions(tmp_path)] == names
