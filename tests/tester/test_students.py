"""The tester and the handout, as a student meets them."""

import ast
import copyreg
import re
import shlex
import signal
import subprocess
import sys
from unittest import mock

import pytest
from tblib import pickling_support

from judge.grading.tester.replay import Testers as Handouts
from judge.problems.registry import BUILT_IN
from tests.docs.manual import files_of
from tests.support import judge_files
from tests.tester.test_plugins import all_that_it_holds

ALWAYS_ONE = "def firstBadVersion(n):\n    return 1\n"
STRATEGIES = r"minimax|entropy|letter frequenc|binary search|breadth.first|shortest_ladder"
ONLY_ON_UNIX = {"fcntl", "grp", "pty", "pwd", "resource", "termios", "tty", "ctypes", "select"}


@pytest.fixture
def mine(write, bad_version_tester):
    write("handout/try_it.py", bad_version_tester)
    return lambda source, name="mine.py": write(f"handout/{name}", source).name


@pytest.mark.slow
def test_a_new_handout_gives_nothing_away(call, try_it, tmp_path):
    names = ("first-bad-version", "word-ladder")
    problems = (word for name in names for word in ("--problem", name))
    assert "CANNOT" not in call("init", tmp_path, *problems).stderr
    texts = {path.name: path.read_text() for path in (tmp_path / "handout").rglob("*.*")}
    texts["try_it.py"] = all_that_it_holds(tmp_path)
    for name, text in texts.items():
        text = re.sub(r"'data': '[^']+'", "", text)
        assert not re.findall(f"{STRATEGIES}|judge run |pip install", text, re.IGNORECASE), name
    assert "#" not in texts["public-word-ladder.yaml"]
    for name in names:
        assert "enforces no time or memory limit" in texts[f"{name}.md"]
        starter = name.replace("-", "_") + ".py"
        assert f"python try_it.py {starter}" in texts[f"{name}.md"]
        done = try_it(starter)
        assert done.stdout.startswith(f"{starter} on {name}\n")
        assert "RTE: NotImplementedError" in done.stdout


@pytest.mark.slow
def test_a_plug_ins_statement_says_that_every_secret_is_tried(call, write, tmp_path):
    plugin = write("dial.py", files_of("guessing.md")["dial.py"])
    call("init", tmp_path / "new", "--plugin", plugin)
    said = " ".join((tmp_path / "new/handout/open-the-safe.md").read_text().split())
    assert "**Every secret is tried:**" in said
    assert "a heuristic that wins most games is not enough" in said


@pytest.mark.parametrize(
    "problems",
    [["first-bad-version"], pytest.param(BUILT_IN, marks=pytest.mark.slow)],
    ids=["one problem", "every problem"],
)
def test_it_has_no_strategy_and_nothing_that_windows_or_python_3_9_lacks(
    make_tester, tmp_path, problems
):
    make_tester(*(f"{name}/examples" for name in problems))
    code = re.sub(r"'data': '[^']+'", "", all_that_it_holds(tmp_path))
    assert not re.findall(STRATEGIES, code, re.IGNORECASE)
    launcher = ast.parse(
        (tmp_path / "handout/try_it.py").read_text("ascii"), feature_version=(3, 9)
    )
    modules = ast.literal_eval(
        [each for each in launcher.body if isinstance(each, ast.Assign)][1].value
    )
    trees = [launcher, *(ast.parse(text, feature_version=(3, 9)) for text in modules.values())]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    imported = {
        (getattr(node, "module", None) or alias.name).partition(".")[0]
        for node in nodes
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
    }
    assert imported - {"bundled"} <= sys.stdlib_module_names - ONLY_ON_UNIX
    attributes = {ast.unparse(node) for node in nodes if isinstance(node, ast.Attribute)}
    assert {name for name in attributes if re.fullmatch(r"(os|signal)\.\w+", name)} == {
        *("os._exit", "os.getpid", "os.path", "signal.SIGSEGV", "signal.Signals")
    }
    assert not {name for name in attributes if name.endswith((".bit_count", "_module_names"))}


def test_a_hidden_case_in_a_public_suite_is_not_in_it(make_tester, try_it):
    cases = "[{name: open, n: 5, bad: 2}, {name: kept, n: 7654321, hidden: true}]"
    make_tester(f"problem: first-bad-version\ncases: {cases}")
    listed = "first-bad-version, case open, limit 128\n  n = 5\n    secret: 2\n"
    assert try_it("--list").stdout == listed


@pytest.mark.slow
def test_an_adversary_that_knows_the_best_strategy_is_left_out_aloud(make_tester, write, try_it):
    cases = "{name: a, words: [ab], secret: ab}, {name: b, words: [ab, cd], adversary: optimal}"
    [warning] = make_tester(f"problem: guess-the-word\ncases: [{cases}]")
    assert "CANNOT TEST b of guess-the-word" in warning
    done = try_it(write("handout/mine.py", "def solve(words, master): master.guess('ab')"))
    assert "ask your instructor: b" in done.stdout
    assert "passed 1 of 1" in done.stdout


@pytest.mark.slow
def test_a_suite_that_was_edited_since_is_pointed_out(make_tester, write, try_it):
    suite = "problem: first-bad-version\ncases: [{name: a, n: 5}]"
    make_tester(suite)
    write("handout/public-0.yaml", suite.replace("\n", "\r\n").encode())
    assert try_it("--list").stderr == ""
    write("handout/public-0.yaml", suite.replace("5", "6"))
    assert "public-0.yaml has changed" in try_it("--list").stderr


def test_what_an_older_handout_gives_away_is_pointed_out(make_tester, write):
    write("handout/plugins/own.py", "")
    suite = "problem: first-bad-version\ncases:\n  # Halving wins.\n  - {name: a, n: 5}"
    plugin, comments = make_tester(suite)
    assert "students can read all of" in plugin
    assert "may name winning strategies" in comments


def test_breakpoint_stops_in_the_solution(mine, try_it):
    name = mine("def firstBadVersion(n):\n    breakpoint()\n    return 1\n")
    done = try_it(name, typed="p n * 1001, isBadVersion(5)\nquit\ny\n")
    assert "(9009, False)" in done.stdout
    assert done.returncode == 1


@pytest.mark.slow
def test_a_debugger_stops_at_a_line_of_the_solution(mine, try_it):
    commands = f"break {mine(ALWAYS_ONE)}:2\ncontinue\np n * 1001\nquit\nquit\n"
    assert "9009" in try_it("mine.py", typed=commands, options=("-S", "-m", "pdb")).stdout


@pytest.mark.slow
def test_an_interrupt_shows_where_the_solution_was(mine, tmp_path):
    mine("import time\ndef firstBadVersion(n):\n    print('in', flush=True); time.sleep(200)\n")
    command = [sys.executable, "-I", "-S", "try_it.py", "mine.py"]
    with subprocess.Popen(
        command,
        cwd=tmp_path / "handout",
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert process.stdout.readline() == "in\n"
        process.send_signal(signal.SIGINT)
        assert 'mine.py", line 3, in firstBadVersion' in process.stdout.read()
    assert process.returncode == 1


@pytest.mark.slow
def test_a_solution_that_catches_everything_for_ever_is_stopped(mine, try_it):
    loop = "for _ in range(10**6):\n  try: isBadVersion(1)\n  except: pass"
    done = try_it(mine(f"def firstBadVersion(n):\n {loop}"))
    assert "QLE: needed more than the limit" in done.stdout
    assert "caught the end of a game" in done.stdout
    assert done.returncode == 1


@pytest.mark.slow
def test_an_endless_recursion_is_a_verdict(mine, try_it):
    source = "@lru_cache\ndef firstBadVersion(n):\n    return firstBadVersion(n + 1)\n"
    assert "RTE: RecursionError" in try_it(mine(source), "--case", "example").stdout


@pytest.mark.slow
def test_the_recursion_limit_cannot_be_raised_beyond_the_judges(mine, try_it):
    name = mine("sys.setrecursionlimit(10**6)\ndef firstBadVersion(n): return firstBadVersion(n)")
    said = " ".join(try_it(name, "--case", "example").stdout.split())
    assert "it met the limit of 200,100" in said


@pytest.mark.slow
def test_a_console_that_lacks_a_character_still_gets_the_report(mine, try_it):
    name = mine("def firstBadVersion(n):\n    print('\u2192')\n    raise ValueError('\u4e2d')\n")
    done = try_it(name, options=("-S",), env={"PYTHONIOENCODING": "cp437"})
    assert "RTE: ValueError: \\u4e2d" in done.stdout


@pytest.mark.slow
def test_a_file_named_like_a_standard_module_does_not_break_it(mine, try_it):
    mine("raise SystemExit(9)", "argparse.py")
    assert "passed 1 of 4" in try_it(mine(ALWAYS_ONE, "random.py"), options=("-S",)).stdout


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        pytest.param("", "name your file", marks=pytest.mark.slow),
        pytest.param("absent.py", "absent.py: cannot be read", marks=pytest.mark.slow),
        pytest.param("mine.java", "only .py files are played", marks=pytest.mark.slow),
        ("mine.py --case exampel", "did you mean 'example'?"),
        pytest.param("mine.py --secret 77", "has the secret 77", marks=pytest.mark.slow),
    ],
)
def test_a_wrong_command_is_explained(mine, try_it, arguments, said):
    mine(ALWAYS_ONE)
    done = try_it(*arguments.split())
    assert (done.returncode, done.stdout) == (1, "")
    assert said in done.stderr


@pytest.mark.slow
def test_a_misnamed_entry_point_is_pointed_out(mine, try_it):
    done = try_it(mine("def firstbadversion(n): return 1"))
    assert "CE: no entry point" in done.stdout
    assert "the file has firstbadversion" in " ".join(done.stdout.split())


@pytest.mark.slow
def test_a_name_that_two_problems_share_needs_the_option(make_tester, write, try_it):
    make_tester("guess-the-word/examples", "word-ladder/examples")
    path = write("handout/mine.py", "def solve(a, b, c): return 0")
    assert "add --problem guess-the-word or --problem word-ladder" in try_it(path).stderr
    assert "WA: expected 5, got 0" in try_it(path, "--problem", "word-ladder").stdout


CODES = "problem: mastermind\ncases: [{name: two pegs, pegs: 2, colours: 2, %s}]"
ONE_GUESS = "def breakCode(pegs, colours, repeats, master): master.guess([1, 1])"


@pytest.mark.parametrize(
    "games", ["secrets: all", pytest.param("adversary: greedy", marks=pytest.mark.slow)]
)
def test_the_command_in_feedback_replays_the_game(
    make_tester, write, try_it, warm_judge, tmp_path, monkeypatch, games
):
    make_tester(CODES % games)
    monkeypatch.chdir(tmp_path / "handout")
    path = write("handout/my try.py", ONE_GUESS).name
    [solution] = judge_files(warm_judge, path, "public-0.yaml").solutions
    [case] = solution.cases
    command = Handouts.beside(["public-0.yaml"]).command(solution, case, case.games[-1])
    assert command.startswith('python try_it.py "my try.py" --case "two pegs" --secret "[')
    done = try_it(*shlex.split(command)[2:])
    assert f"in case two pegs, secret {list(case.games[-1].secret)}\n" in done.stdout


def test_it_is_made_in_a_process_that_has_used_dask(make_tester):
    with mock.patch.dict(copyreg.dispatch_table):
        pickling_support.install()  # As Dask does, for every class of exception.
        assert make_tester("problem: guess-the-word\ncases: [{words: [ab], secret: ab}]") == []
