import json
import os
import pty
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.in_process import run_judge
from tests.support import LADDER, filtering, guess_suite, module

RUN = ("run", "solver.py", "--suite", "suite.yaml")
LOSES = module("for word in ['eiowzz', 'eiowzz', 'no such']: master.guess(word)")


def replay_of(output):
    [line] = [line for line in output.split("\n") if line.strip().startswith("judge run")]
    return shlex.split(line)[1:]


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_lost_game_is_explained_once_and_can_be_replayed(write):
    write("my solver.py", LOSES)
    write("suite.yaml", guess_suite("secrets: all"))
    done = run_judge("run", "my solver.py", "--suite", "suite.yaml", "--seed", 3)
    assert done.returncode == 1
    assert done.stdout.count("ended without naming the secret") == 1
    assert "in 3 games; the first is case one, secret acckzz, seed 3" in done.stdout
    assert "1. guess eiowzz    ->  2  3 candidates left\n" in done.stdout
    assert "2. guess eiowzz    ->  2  3 candidates left, repeated\n" in done.stdout
    assert "3. guess 'no such' -> -1  3 candidates left, not in the list\n" in done.stdout
    replay = run_judge(*replay_of(done.stdout), "--json", "-")
    [game] = json.loads(replay.stdout)["solutions"][0]["cases"][0]["games"]
    assert (game["secret"], game["seed"], game["verdict"], replay.stderr) == ("acckzz", 3, "WA", "")


def test_a_replay_says_when_it_diverges(write):
    write("solver.py", module("master.guess(os.urandom(9).hex())"))
    write("suite.yaml", guess_suite())
    assert "diverged" in run_judge(*replay_of(run_judge(*RUN).stdout)).stderr


def test_a_wrong_ladder_shows_a_right_one(write):
    write("solver.py", "def solve(a, b, c): return 4")
    write("suite.yaml", LADDER)
    done = run_judge(*RUN, "--json", "out/results.json")
    assert (
        "expected 5, got 4\n    one shortest ladder: hit -> hot -> dot -> dog -> cog" in done.stdout
    )
    again = run_judge("report", "out/results.json")
    assert (again.returncode, again.stdout) == (0, done.stdout)


def test_the_results_have_the_published_shape(write):
    write("solver.py", filtering())
    write("suite.yaml", guess_suite())
    results = json.loads(run_judge(*RUN, "--json", "-").stdout)
    [solution] = results["solutions"]
    [case] = solution["cases"]
    assert results.items() >= {"format": 1, "seed": 0}.items()
    assert (
        solution.items()
        >= {"path": "solver.py", "verdict": "AC", "score": 1, "max_score": 1}.items()
    )
    assert (
        case.items()
        >= {"suite": "suite.yaml", "problem": "guess-the-word", "name": "one", "points": 1}.items()
    )
    wanted = {
        "secret": "acckzz",
        "seed": 0,
        "verdict": "AC",
        "guesses": 1,
        "hit": True,
        "message": "",
    }
    assert case["games"][0].items() >= wanted.items()


def test_a_hidden_case_shows_only_verdict_and_points(write):
    write("solver.py", module("print(words); raise ValueError(words)"))
    write("suite.yaml", guess_suite("secret: acckzz, hidden: true"))
    names = "junit", "html", "markdown", "csv"
    terminal = run_judge(*RUN, *(f"--{name}=report.{name}" for name in names)).stdout
    for output in (terminal, *(Path(f"report.{name}").read_text() for name in names)):
        assert "RTE" in output and "acckzz" not in output and "ValueError" not in output
    assert "acckzz" in run_judge(*RUN, "--show-hidden").stdout


def test_what_a_solver_prints_cannot_drive_a_terminal_or_a_workflow(write):
    write(
        "solver.py",
        module(r"text = '\x1b]0;x\x07\x9b2J\r\n::error::x\n##[error]x'; print(text); int(text)"),
    )
    write("suite.yaml", guess_suite())
    output = run_judge(*RUN).stdout
    assert r"\x1b]0;x\x07\x9b2J" in output
    assert not any(line.strip().startswith("::") or "##[" in line for line in output.split("\n"))


def test_a_folder_holds_both_problems_and_helpers_are_not_solutions(write):
    write("work/guess.py", filtering())
    write("work/deep/ladder.py", "from helper import five\ndef ladderLength(a, b, c): return five")
    write("work/deep/helper.py", "five = 5")
    suites = "--suite", write("a.yaml", guess_suite()), "--suite", write("b.yaml", LADDER)
    done = run_judge("run", "work", *suites)
    assert (done.returncode, "2 of 2 solutions accepted" in done.stdout) == (0, True)


def test_a_misspelt_entry_point_in_a_folder_is_not_passed_over(write):
    write("work/typo.py", "def ladderlength(a, b, c): return 5")
    write("suite.yaml", LADDER)
    done = run_judge("run", "work", "--suite", "suite.yaml", "--suite", "./suite.yaml")
    assert done.returncode == 1
    assert done.stdout.endswith("CE (does not compile or load), 0/1 points\n")


def test_a_mistake_ends_the_real_process_with_status_2(cli):
    done = cli("run", "gone.py")
    assert (done.returncode, done.stderr) == (2, "error: gone.py: no such file or folder\n")


@pytest.mark.slow
def test_a_name_that_is_not_utf8(cli, write):
    write("work/bad\udcff.py", filtering())
    done = cli("run", "work", "--suite", write("suite.yaml", guess_suite()), "--json", "-")
    [solution] = json.loads(done.stdout)["solutions"]
    assert (solution["path"], solution["verdict"]) == ("work/bad?.py", "AC")


def test_a_file_without_an_entry_point_does_not_load(write):
    write("solver.py", "def findsecretword(words, master): pass")
    done = run_judge("run", "solver.py")
    assert (done.returncode, "CE: no entry point" in done.stdout) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("run gone.py", "gone.py: no such file"),
        ("run empty/notes.txt", "add --program"),
        ("run solver.py suite.yaml", "goes after --suite"),
        ("run solver.py --suite suite.yml", "did you mean 'suite.yaml'"),
        ("run solutions", "no such file"),
        ("run empty", "no solution found"),
        ("run solver.py --suite guess-the-word/standrd", "did you mean 'guess-the-word/standard'"),
        ("run solver.py --suite suite.yaml --case on", "did you mean 'one'"),
        ("run solver.py --suite suite.yaml --secret zzzzzz", "no chosen case"),
        ("run solver.py --problem guess", "unknown problem"),
        ("run solver.py --program", "--problem or --suite"),
        ("run solver.py --json empty", "cannot be written"),
        ("run solver.py --json solver.py/x", "cannot be written"),
        ("run solver.py --json - --csv -", "one place"),
        ("run --json solver.py solver.py", "overwrite a source file"),
        ("run solver.py --json suite.yaml", "overwrite a YAML file"),
        ("run solver.py --suite suite.yaml --problem word-ladder", "not for word-ladder"),
        ("run solver.py --jobs 0", "--jobs"),
        ("run solver.py --plugin gone.py", "gone.py: cannot be read"),
        ("report suite.yaml", "not a results file"),
        ("rum", "No such command 'rum'; did you mean 'run'"),
    ],
)
def test_an_ordinary_mistake(write, arguments, cause):
    write("solver.py", filtering())
    write("suite.yaml", guess_suite())
    write("empty/notes.txt", "")
    done = run_judge(*arguments.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


@pytest.mark.parametrize("no_color", ["", "1"])
@pytest.mark.slow
def test_a_terminal_gets_progress_and_colour_unless_told_not_to(write, tmp_path, no_color):
    write("solver.py", "import time\n" + filtering("time.sleep(0.3)"))
    write("suite.yaml", guess_suite("secrets: all"))
    screen, terminal = pty.openpty()
    env = os.environ | {
        "NO_COLOR": no_color,
        "TERM": "xterm",
        "TQDM_NCOLS": "80",
        "TQDM_NROWS": "24",
    }
    subprocess.run(
        [sys.executable, "-m", "judge", *RUN],
        cwd=tmp_path,
        env=env,
        stdout=terminal,
        stderr=terminal,
        check=True,
    )
    shown = os.read(screen, 1 << 16).decode()
    os.close(screen), os.close(terminal)
    assert "4/4" in shown
    assert ("\x1b[32m" in shown) != bool(no_color)


def test_windows_is_pointed_to_wsl():
    code = "import click, sys, judge.cli.main as m; sys.platform = 'win32'; m.main()"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (done.returncode, "WSL" in done.stderr, done.stderr.count("\n")) == (2, True, 1)


def test_a_plain_run_imports_only_what_it_uses(cli):
    solution = "solutions/guess-the-word/accepted/minimax.py"
    done = cli(
        "run", solution, "--suite", "guess-the-word/examples", env={"PYTHONPROFILEIMPORTTIME": "1"}
    )
    assert done.returncode == 0
    imported = re.findall(r"\| +(\S+)$", done.stderr, re.MULTILINE)
    assert "judge.engine.worker" in imported
    heavy = """
        asyncio distributed importlib.metadata jinja2 json logging multiprocessing packaging
        pathspec socket tabulate tqdm wcwidth xml zipfile
        judge.running.data judge.running.interruption judge.running.overwriting
        judge.checks judge.grading judge.hunting judge.engine.validation judge.packages.model
        judge.languages.cpp judge.languages.declared judge.languages.java judge.languages.javascript
        judge.problems.guessing.par judge.problems.mastermind judge.problems.word_ladder
        judge.problems.wordle judge.reports.failures judge.reports.html judge.reports.ranking
    """.split()
    assert [name for name in imported if any(f"{name}.".startswith(f"{h}.") for h in heavy)] == []
