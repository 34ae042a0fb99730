import os
import pty
import select
import subprocess
import sys

import pytest

from judge.core.errors import InputError
from tests.packages.support import BISECT, guessing_files, write_package
from tests.support import HANDSHAKE, guess_suite, module


def in_order(after_a_miss="pass", top=""):
    body = f"for word in words:\n    if master.guess(word) == 6: return\n    {after_a_miss}"
    return module(body, top)


def text_of(done):
    return " ".join(done.stdout.split())


@pytest.mark.parametrize(
    "stop",
    ["breakpoint()", "import pdb; pdb.set_trace()", "from pdb import set_trace; set_trace()"],
)
def test_a_breakpoint_names_the_option(play, stop):
    [game] = play(module(stop))
    assert (game.verdict, game.line) == ("RTE", 4) and "--debug" in game.message


def test_a_breakpoint_in_a_program_names_the_option(play):
    [game] = play(HANDSHAKE + "breakpoint()", program=True)
    assert game.verdict == "RTE" and "--debug" in game.message


def test_a_solution_may_turn_its_breakpoints_off(play):
    source = "import os\nos.environ['PYTHONBREAKPOINT'] = '0'\n" + in_order("breakpoint()")
    [game] = play(source)
    assert game.verdict == "AC"


@pytest.mark.slow
def test_a_syntax_error_is_shown_with_its_line(run):
    done = run(module("words = ("), "--debug", "--secret", "acckzz")
    assert 'File "solver.py", line 4' in done.stdout


def test_piped_commands_drive_the_first_game_that_reaches_a_breakpoint(run):
    source = in_order("if word == 'ccbazz': breakpoint()")
    done = run(source, "--debug", typed="p word.upper()\nlist\nwhere\ncontinue\n")
    assert "secret eiowzz: the first game that reaches a breakpoint" in text_of(done)
    assert "'CCBAZZ'" in done.stdout and "def findSecretWord(words, master):" in done.stdout
    assert "runner" not in done.stdout and "<string>" not in done.stdout
    assert done.returncode == 0 and "the game was won" in done.stdout
    assert "no verdict" in done.stdout and "points" not in done.stdout


@pytest.mark.slow
def test_stepping_stays_out_of_the_runner(run):
    source = module("breakpoint()\nmaster.guess(words[0])", "import pdb")
    done = run(source, "--debug", "--secret", "acckzz", typed="step\n" * 9)
    assert done.stdout.count("> solver.py(") == done.stdout.count("(Pdb)") >= 2
    assert done.returncode == 0


@pytest.mark.slow
def test_a_crash_gets_a_post_mortem_at_the_solutions_own_line(run):
    source = in_order("if word == 'eiowzz': random.choice([])")
    done = run(source, "--debug", typed="p word * 2\nquit\n")
    assert "secret abcczz: the first lost game" in text_of(done)
    assert "'eiowzzeiowzz'" in done.stdout
    assert done.returncode == 1 and "IndexError" in done.stdout.partition("the game was lost")[2]


@pytest.mark.slow
def test_the_seed_of_the_chosen_game_is_kept(run, play):
    source = module("print(random.random()); 1 / 0")
    [game] = play(source, seed=7)
    assert game.output in run(source, "--debug", "--seed", "7", "--repeat", "2").stdout


@pytest.mark.slow
def test_the_end_of_input_ends_the_game_whatever_the_solution_catches(run):
    source = module("try:\n    breakpoint()\n    pass\nexcept BaseException: print('CAUGHT')")
    done = run(source, "--debug", "--secret", "acckzz")
    assert done.returncode == 1 and "not finished" in done.stdout and "CAUGHT" not in done.stdout


@pytest.mark.slow
def test_there_is_no_clock(run):
    source = in_order(top="time.sleep(0.5)\nwhile time.process_time() < 0.2: pass")
    suite = guess_suite(limits="cpu_seconds: 0.05, wall_seconds: 0.1")
    assert run(source, "--debug", suite=suite).returncode == 0


@pytest.mark.slow
def test_a_program_keeps_its_streams_for_the_judge(run):
    source = HANDSHAKE + "breakpoint()\nprint('guess', words[0], flush=True); input()"
    done = run(source, "--debug", "--program", "--secret", "acckzz", typed="p len(words) * 11\nc\n")
    assert done.returncode == 0 and "(Pdb) 44" in done.stdout


@pytest.mark.slow
def test_a_validator_waits_for_the_debugger(run, tmp_path):
    write_package(tmp_path / "package", guessing_files())
    typed = "import time; time.sleep(0.5)\np 6 * 7\nc\n"
    options = "--suite", "package", "--limit", "wall_seconds=0.2"
    done = run(f"    breakpoint(){BISECT}", "--debug", *options, typed=typed)
    assert done.returncode == 0 and "(Pdb) 42" in done.stdout


@pytest.mark.slow
def test_what_is_typed_is_confined_too(run, tmp_path):
    typed = f"p open({str(tmp_path / 'suite.yaml')!r}).read()\nprint(chr(27) + '[2J')\n"
    done = run(module("breakpoint()"), "--debug", "--secret", "acckzz", typed=typed)
    assert "PermissionError" in done.stdout and "problem:" not in done.stdout
    assert "\\x1b[2J" in done.stdout


@pytest.mark.slow
def test_a_hidden_case_is_never_the_one_chosen(run):
    hidden = "  - {name: two, hidden: true, words: [secret, sacred], secret: sacred}\n"
    done = run(in_order("breakpoint()"), "--debug", suite=guess_suite() + hidden)
    assert done.returncode == 0 and "case one" in done.stdout and "sacred" not in done.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("a.py --debug --json out.json", "no verdict"),
        ("a.py --debug --profile", "measure the debugger"),
        ("a.py --debug --cluster somewhere", "on this machine"),
        ("a.py --debug --suite -", "in a file"),
        ("a.py b.py --debug", "2 solutions"),
        ("a.py --debug --suite hidden.yaml", "--show-hidden"),
        ("c.js --debug", "--debug works only for Python"),
        ("c.js --profile", "--profile works only for Python"),
    ],
)
def test_what_cannot_work_is_refused(call, write, arguments, cause):
    write("a.py", in_order())
    write("b.py", in_order())
    write("c.js", "function findSecretWord(words, master) { master.guess(words[0]); }")
    write("hidden.yaml", guess_suite("secret: acckzz, hidden: true"))
    with pytest.raises(InputError, match=cause):
        call("run", *arguments.split())


class Terminal:
    """`judge run --debug` with a terminal of its own, which also sends its Ctrl-C."""

    def __init__(self, folder):
        self.keyboard, far = pty.openpty()
        taking_the_terminal = (
            "import fcntl, termios, runpy, signal; fcntl.ioctl(0, termios.TIOCSCTTY, 0);"
            "signal.signal(signal.SIGINT, signal.default_int_handler);"
            "runpy.run_module('judge', run_name='__main__')"
        )
        arguments = ["run", "solver.py", "--suite", "suite.yaml", "--debug"]
        self.process = subprocess.Popen(
            [sys.executable, "-c", taking_the_terminal, *arguments],
            cwd=folder,
            stdin=far,
            stdout=far,
            stderr=far,
            start_new_session=True,
        )
        os.close(far)

    def type(self, keys, until):
        os.write(self.keyboard, keys.encode())
        seen = ""
        while until not in seen:
            assert select.select([self.keyboard], [], [], 120)[0], seen
            seen += os.read(self.keyboard, 4096).decode()
        return seen

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.keyboard)


@pytest.fixture
def terminal(write, tmp_path):
    opened = []

    def terminal(source):
        write("solver.py", source)
        write("suite.yaml", guess_suite())
        opened.append(Terminal(tmp_path))
        return opened[0]

    yield terminal
    for each in opened:
        each.close()


@pytest.mark.slow
def test_the_solver_gets_no_terminal(terminal):
    user = terminal(module("breakpoint()\nmaster.guess(words[0])"))
    user.type("", until="(Pdb) ")
    assert "[]" in user.type("p list(filter(os.isatty, range(128)))\n", until="(Pdb) ")
    assert "Error" in user.type("p open('/dev/tty')\n", until="(Pdb) ")
    user.type("c\n", until="no verdict")
    assert user.process.wait(120) == 0


SPINS = module("print('spinning')\nfor n in range(10**9):\n    pass\nmaster.guess(words[0])")


@pytest.mark.slow
def test_ctrl_c_stops_a_loop_in_the_debugger(terminal):
    user = terminal(SPINS)
    user.type("", until="spinning")
    assert "findSecretWord()" in user.type("\x03", until="(Pdb) ")
    assert "4" in user.type("p len(words)\n", until="(Pdb) ")
    user.type("\x03", until="(Pdb) ")
    user.type("q\n", until="not finished")


@pytest.mark.slow
def test_ctrl_c_twice_ends_the_command(terminal):
    user = terminal(SPINS)
    user.type("", until="spinning")
    user.type("\x03", until="(Pdb) ")
    user.type("\x03", until="interrupted")
    assert user.process.wait(120) == 130
