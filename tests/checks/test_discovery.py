import os
import random
import subprocess

import pytest

from judge.api import InputError
from judge.checks.walk import files_under
from tests.checks.samples import BARE, IN_ORDER, RIGHT
from tests.cli.in_process import run_judge

LADDER, GUESS = "word-ladder", "guess-the-word"
SEQUEL = "class Solution:\n    def findLadders(self, begin, end, words):\n        return []\n"


def test_entry_points_decide_and_numbers_do_not(write, found):
    solutions = {
        "0843-guess-the-word/0843-guess-the-word.py": GUESS,
        "843.guess-the-word.py": GUESS,
        "0127.Word Ladder/Solution2.py": LADDER,
        "127.单词接龙.py": LADDER,
        "0843-misfiled.py": LADDER,
        "126.word-ladder-ii/misfiled.py": LADDER,
    }
    for path, problem in solutions.items():
        write(path, RIGHT if problem == LADDER else IN_ORDER)
    write("0126.Word Ladder II/Solution.py", SEQUEL + "    def ladderLength(self, graph): ...\n")
    write("0127.Word Ladder/test_it.py", "from Solution2 import *\nSolution().ladderLength(1)\n")
    write("0127.Word Ladder/README.md", RIGHT)
    write("127.py", BARE)
    write("notes.py", f'"""\n{RIGHT}"""\n# def ladderLength(a, b, c)\n')
    assert found() == solutions


def test_nothing_is_run(write, found, tmp_path):
    write("a.py", f"open({str(tmp_path / 'ran')!r}, 'w')\n{RIGHT}")
    assert found() == {"a.py": LADDER}
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("path", "is_solution"),
    [
        ("word-ladder/a.py", True),
        ("0127.Word Ladder/deep/a.py", True),
        ("WordLadder.py", True),
        ("lc127_wordladder_bfs.py", True),
        ("word-ladder-iterative.py", True),
        ("word_ladder_127.py", True),
        ("a.py", False),
        ("127/a.py", False),
        ("accepted/a.py", False),
        ("sword-ladder.py", False),
        ("word-ladder-ii.py", False),
        ("WordLadderII.py", False),
        ("word_ladder2.py", False),
        ("word-ladder/Word Ladder II/a.py", False),
        ("guess-the-word/a.py", False),
    ],
)
def test_a_bare_solve_needs_its_problem_in_the_path(write, found, path, is_solution):
    write("other.py", RIGHT)
    write(path, BARE)
    assert (path in found()) == is_solution


def test_other_hints_for_a_bare_solve(write, found):
    write("mine/a.py", BARE)
    write("mine/sudoku.py", "def solve(board): ...\n")
    assert found("mine/a.py") == found(problem=LADDER) == {"mine/a.py": LADDER}
    for hint in ("problem: word-ladder", "suites: ladder.yaml"):
        write("judge.yaml", f"rules: [{{match: mine, {hint}}}]")
        assert found() == {"mine/a.py": LADDER}


def test_where_the_project_is_kept_says_nothing(write, plan, tmp_path, monkeypatch):
    (tmp_path / ".git").rmdir()
    top = write("rejected/word-ladder/project/a.py", RIGHT).parent
    write(top / "b.py", BARE)
    monkeypatch.chdir(write("elsewhere/file", "").parent)
    assert [(c.solution.main, c.terms.verdict) for c in plan(top).checks] == [("a.py", None)]


@pytest.mark.parametrize(
    ("path", "source"),
    [
        ("a.py", RIGHT.replace("words):", "words)")),
        ("a.py", RIGHT.replace("words):", "words:")),
        ("a.py", RIGHT.replace("def ", "df ")),
        ("a.py", RIGHT.replace("class ", "clas ")),
        ("a.py", RIGHT + "print 'old'\n"),
        ("a.py", RIGHT + "\0"),
        ("0127-word-ladder.py", "<<<<<<< HEAD\n"),
        ("word-ladder/accepted/a.py", "class (:\n"),
        ("word-ladder/deep/er/a.py", BARE.replace("def ", "df ")),
    ],
)
def test_a_broken_solution_fails(write, check, path, source):
    write(path, source)
    status, results = check()
    assert (status, [(s.path, s.verdict) for s in results.solutions]) == (1, [(path, "CE")])


def test_a_broken_stranger_is_left_alone(write, found):
    write("a.py", RIGHT)
    write("two-sum.py", "print 'old'\n")
    write("sudoku.py", "def solve(a, b, c):\n    print 'old'\n")
    write("word-ladder-ii.py", SEQUEL + "# like ladderLength(a, b, c)\nprint 'old'\n")
    write("driver.py", "print ladderLength('a', 'b', [])\nx = s.ladderLength(1)\n")
    write("pyproject.toml", "[tool.other\n")
    write("huge.py", "x = 1\n" * 200_000)
    write("binary.py", bytes(range(256)))
    assert found() == {"a.py": LADDER}


def test_helpers_are_passed_over_but_a_misspelt_entry_point_is_reported(write, plan):
    write("word-ladder/a.py", f"import search, util\n{RIGHT}")
    write("word-ladder/search.py", BARE)
    write("word-ladder/util.py", "")
    write("word-ladder/__init__.py", "")
    write("word-ladder/typo.py", RIGHT.replace("Length", "Lenght"))
    checks, left_out, *_ = plan()
    assert [check.solution.path for check in checks] == ["word-ladder/a.py"]
    assert [file.path for file in left_out] == ["word-ladder/typo.py"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_however_it_was_saved(write, found, encoding):
    write("A.PY.txt", f"# é\n{RIGHT}".replace("\n", "\r\n").encode(encoding))
    write("ignored.py", RIGHT)
    write(".gitignore", "# é\r\nignored.py\r\n".encode(encoding))
    assert found() == {"A.PY.txt": LADDER}


def test_a_file_for_two_problems_is_checked_for_both(write, plan):
    write("all.py", RIGHT + IN_ORDER)
    assert [check.solution.problem for check in plan().checks] == [GUESS, LADDER]


def test_no_link_pipe_or_environment_is_entered(write, found, tmp_path):
    write("real/a.py", RIGHT)
    for folder in ("env", "node_modules", ".history"):
        write(f"{folder}/a.py", RIGHT)
    write("env/pyvenv.cfg", "")
    (tmp_path / "loop").symlink_to(tmp_path)
    (tmp_path / "link.py").symlink_to("real/a.py")
    os.mkfifo(tmp_path / "pipe.py")
    assert found() == found(".", "real", "real/a.py") == {"real/a.py": LADDER}


def test_ignore_files_above_count_but_a_named_folder_is_entered(write, found):
    write(".gitignore", "!\nbroken\\\nout/\n*.old.py\n")
    write(".git/info/exclude", "mine.py\n")
    for path in ("out/a.py", "src/a.py", "src/a.old.py", "src/mine.py"):
        write(path, RIGHT)
    assert found() == found("src") == {"src/a.py": LADDER}
    assert found("out") == {"out/a.py": LADDER}


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.slow
def test_the_walk_agrees_with_git(write, tmp_path, seed):
    subprocess.run(["git", "init", "-q"], check=True)
    rng, folders = random.Random(seed), ["", "a/", "b/", "a/b/", "a/b/a/", "b/a/"]
    for folder in folders:
        for name in ("x.py", "y.py", "x.js"):
            write(folder + name, "")
    patterns = (
        "* ** */ *.py x.* /x.py a a/ /a b/ a/b a/* a/** **/b a/**/y.py b/*.js [xy].js".split()
    )
    for _ in range(25):
        for folder in folders[:4]:
            lines = (rng.choice(["", "!"]) + p for p in rng.sample(patterns, rng.randrange(4)))
            write(f"{folder}.gitignore", "\n".join(lines))
        listing = ["git", "ls-files", "--others", "--exclude-per-directory=.gitignore"]
        kept = subprocess.run(listing, check=True, capture_output=True, text=True).stdout.split()
        ours = {str(path.relative_to(tmp_path)) for path in files_under(tmp_path)}
        assert ours == {path for path in kept if not path.endswith(".gitignore")}


def test_finding_nothing_is_an_error(write):
    write("sudoku.py", BARE)
    done = run_judge("check")
    assert (done.returncode, done.stdout) == (2, "")
    assert "no solution found" in done.stderr


def test_a_named_file_is_never_dropped_in_silence(write, plan, check):
    write("typo.py", RIGHT.replace("Length", "Lenght"))
    write("garbled.py", "(((")
    with pytest.raises(InputError, match=r"typo\.py is not checked.*ladderLenght"):
        plan("typo.py")
    with pytest.raises(InputError, match="gone: no such file"):
        plan("gone")
    status, results = check("garbled.py")
    assert (status, results.solutions[0].verdict) == (1, "CE")


def test_a_given_entry_point_hides_no_solution(write, plan):
    write("second.py", RIGHT.replace("Solution", "Solution2"))
    write("first.py", RIGHT)
    write("broken.py", RIGHT + "(")
    checks, left_out, *_ = plan(entry="Solution2.ladderLength")
    assert [check.solution.path for check in checks] == ["broken.py", "second.py"]
    assert [file.path for file in left_out] == ["first.py"]


def test_a_file_that_is_left_out_is_in_the_results_and_so_in_a_later_report(write, check, call):
    write("a.py", RIGHT)
    write("word-ladder/typo.py", RIGHT.replace("ladderLength", "ladderLenght"))
    status, results = check()
    assert (status, [file.path for file in results.left_out]) == (0, ["word-ladder/typo.py"])
    report = call("report", "results.json").stdout
    assert "warning: word-ladder/typo.py is not checked" in report
    assert report.endswith("1 of 1 solution as expected, 1 left out\n")


def test_declarations_and_a_tests_stub_are_no_solutions(write, found):
    write("a.py", RIGHT)
    write("word-ladder.d.ts", "export function ladderLength(a: string, b: string, c: string[]): 1;")
    write("tests/test_word_ladder.py", "def ladderLength(a, b, c): ...")
    assert found() == {"a.py": "word-ladder"}
