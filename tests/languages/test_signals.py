"""A signal from outside simply ends a runtime, and is never a compile error."""

import contextlib
import itertools
import re
import threading
from pathlib import Path
from signal import SIGHUP, SIGINT, SIGKILL, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2

import psutil
import pytest

from tests.languages.toolchains import need
from tests.support import LADDER

SIGNALS = [SIGHUP, SIGINT, SIGQUIT, SIGTERM]
PY = "import time; open('waiting', 'w'); time.sleep(20)"
JS = (
    "require('fs').writeFileSync('waiting', ''); for (const t = Date.now(); Date.now() < t + 2e4;);"
)
JAVA = 'new File("waiting").createNewFile(); Thread.sleep(20000);'
WAITING = {
    "module.py": f"def ladderLength(a, b, c): {PY}",
    "program.py": PY,
    "module.js": f"function ladderLength(a, b, c) {{ {JS} }}",
    "program.js": JS,
    "module.java": "class Solution { int ladderLength(String a, String b, List<String> c)"
    f" throws Exception {{ {JAVA} return 0; }} }}",
    "program.java": "class Main { public static void main(String[] a)"
    f" throws Exception {{ {JAVA} }} }}",
}


@contextlib.contextmanager
def signalling(number, is_victim):
    """Signal those of this test's descendants that fit, and note if each catches the signal."""
    caught, done = {}, threading.Event()

    def watch():
        while not done.wait(0.002):
            for process in psutil.Process().children(recursive=True):
                with contextlib.suppress(psutil.Error, OSError):
                    if process not in caught and is_victim(process):
                        status = Path(f"/proc/{process.pid}/status").read_text()
                        mask = int(re.search(r"SigCgt:\s*(\w+)", status)[1], 16)
                        caught[process] = bool(mask >> (number - 1) & 1)
                        process.send_signal(number)

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield caught
    finally:
        done.set()
        watcher.join()


@pytest.fixture(autouse=True)
def started_worker(play):
    """It is forked before the test has a second thread."""
    play("def ladderLength(a, b, c): return 5", LADDER)


def is_waiting(process):
    in_cell = Path(process.cwd(), "waiting").exists()
    return in_cell and process.parent().cwd() == process.cwd() and not process.children()


@pytest.mark.parametrize("number", [*SIGNALS, SIGUSR1, SIGUSR2], ids=lambda number: number.name)
@pytest.mark.parametrize("name", WAITING)
@pytest.mark.slow
def test_a_runtime_dies_by_the_signal_itself(name, number, play):
    need(name.rpartition(".")[2])
    suite = LADDER + "limits: {cpu_seconds: 30, wall_seconds: 60}\n"
    with signalling(number, is_waiting) as caught:
        [game] = play(WAITING[name], suite, name=name, program=name.startswith("program"))
    assert set(caught.values()) == {False}
    assert number.name in game.message


CPP = "struct Solution { int ladderLength(string a, string b, vector<string> c) {return 5;} };"
LONG_SCRIPT = "function ladderLength(a, b, c) { return 5; }\n" + "{[1,[2,[3]]]}\n" * 8000
SOURCES = {
    "cpp": 'asm(".rept 100000\\nnop\\n.endr");\n' + CPP,
    "java": "class Solution { int ladderLength(String a, String b, List<String> c) {return 5;} }",
    "js": LONG_SCRIPT,
    "ts": "enum NeedsEsbuild { A }\n" + LONG_SCRIPT,
}
COMPILERS = {
    "g++": ("cpp", r"\S*g\+\+\S* ", 0),
    "cc1plus": ("cpp", r"\S*/cc1plus ", 0),
    "as": ("cpp", r"(\S*[/-])?as ", 0),
    "ld": ("cpp", r"(\S*[/-])?ld ", 0),
    "javac": ("java", r".*javac\.Main ", 0.15),
    "node": ("js", r".*check\.cjs", 0.02),
    "esbuild": ("ts", r"\S*esbuild ", 0.01),
}
"""The language, the command line, and the CPU seconds after which its handlers are set."""
SERIAL_NUMBERS = itertools.count()


def unbuilt(source):
    """A judge keeps the build of a source that it has seen."""
    return f"{source}\n// {next(SERIAL_NUMBERS)}\n"


@pytest.mark.parametrize("compiler", COMPILERS)
@pytest.mark.slow
def test_a_killed_compiler_is_the_judges_failure(compiler, play):
    suffix, command, seconds = COMPILERS[compiler]
    need(suffix)

    def verdict():
        return play(unbuilt(SOURCES[suffix]), LADDER, name=f"a.{suffix}")[0].verdict

    def is_compiler(process):
        has_begun = sum(process.cpu_times()[:2]) >= seconds
        return has_begun and re.match(command, " ".join(process.cmdline()))

    assert verdict() == "AC"
    for number in [*SIGNALS, SIGKILL]:
        with signalling(number, is_compiler):
            # A compiler may be done before the signal comes.
            verdicts = (verdict() for _ in range(10))
            assert next(each for each in verdicts if each != "AC") == "JE", number


@pytest.mark.slow
def test_a_build_outlives_one_death_of_a_program_of_gccs(play):
    need("cpp")
    play(CPP, LADDER, name="a.cpp")
    with signalling(SIGTERM, lambda process: process.name() == "cc1plus" and not caught) as caught:
        [game] = play(unbuilt(CPP), LADDER, name="a.cpp")
    assert (len(caught), game.verdict) == (1, "AC")


KILLED = "g++: fatal error: Killed signal terminated program cc1plus"
LD_KILLED = "collect2: fatal error: ld terminated with signal 9 [Killed]"
FORGERIES = {
    "file-name.cpp": f'{CPP}\n#line 1 "{KILLED}"\n#error\n',
    "assembler.cpp": f'{CPP}\nasm(R"(.error "\\n{KILLED}\\ncompilation terminated.")");',
    "linker.cpp": f'{CPP}\nint f() asm("\\"{LD_KILLED} {KILLED}\\""); int x = f();',
    "esbuild.ts": "enum A { B }\nSIGQUIT: quit SIGQUIT",
}


@pytest.mark.parametrize("name", FORGERIES)
@pytest.mark.slow
def test_a_source_cannot_claim_that_its_compiler_was_killed(name, play):
    need(name.rpartition(".")[2])
    [game] = play(FORGERIES[name], LADDER, name=name)
    assert game.verdict == "CE"
    assert re.search("signal terminated|SIGQUIT", game.message + game.trace)
