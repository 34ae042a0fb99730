"""What the host does to a solver is never the solver's failure."""

import json
import os
import re
import resource
import signal
import subprocess
import sys

import pytest

from judge.core.shipped import SOLUTIONS
from judge.engine.schedule.games import MOST_PLAYS
from judge.sandbox.linux import proc
from tests.languages.toolchains import need
from tests.support import (
    LADDER,
    SLOW_START,
    descendants,
    filtering,
    guess_suite,
    is_gone,
    module,
    wait_for,
    ways,
)

slow = pytest.mark.slow
GAME = 4
"""How many generations it is below the judge."""
RUN = [sys.executable, *"-m judge run --suite suite.yaml --jobs 1 --json -".split()]
ASLEEP = re.compile(b"nanosleep|select|poll_schedule")
"""Python 3.10 sleeps in select."""
HIT = "master.guess('acckzz')"


def games_in(output):
    return json.loads(output)["solutions"][0]["cases"][0]["games"]


@pytest.fixture
def napping(write, tmp_path):
    """A judge whose solver naps for longer than the test needs to signal it."""
    write("solver.py", module(f"for _ in range(100): time.sleep(0.02)\n{HIT}"))
    write("suite.yaml", guess_suite(limits="wall_seconds: 4, cpu_seconds: 1"))
    with subprocess.Popen([*RUN, "solver.py"], cwd=tmp_path, stdout=subprocess.PIPE) as judge:
        yield judge
        judge.kill()


def napper(judge):
    def find():
        games = descendants(judge.pid, GAME)
        return [game for game in games if ASLEEP.search(proc.read(f"/proc/{game.pid}/wchan"))]

    return wait_for(find)[0]


@pytest.mark.parametrize(
    "name", ["SIGKILL", *(pytest.param(n, marks=slow) for n in ("SIGSTOP", "SIGTERM", "SIGHUP"))]
)
def test_a_signal_from_outside_costs_no_game(napping, name):
    napper(napping).send_signal(getattr(signal, name))
    assert games_in(napping.communicate(timeout=100)[0])[0]["verdict"] == "AC"


@slow
def test_a_stopped_cell_costs_no_game(napping):
    napper(napping).parent().send_signal(signal.SIGSTOP)
    assert games_in(napping.communicate(timeout=50)[0])[0]["verdict"] == "AC"


def test_a_solver_that_is_ended_every_time_gets_no_score(napping):
    for _ in range(MOST_PLAYS):
        game = napper(napping)
        game.terminate()
        wait_for(lambda: is_gone(game))  # noqa: B023
    [game] = games_in(napping.communicate(timeout=100)[0])
    assert (napping.returncode, game["verdict"], "SIGTERM" in game["message"]) == (3, "JE", True)


@pytest.mark.parametrize(
    "deed",
    [
        "os.kill(os.getpid(), 15)",
        "os.kill(os.getpid(), 9)",
        "import signal; signal.raise_signal(15)",
    ],
)
@pytest.mark.parametrize("games", ["secret: acckzz", "secrets: all"])
def test_a_signal_of_its_own_is_its_own_failure(play, deed, games):
    source = module(f"{HIT}\n{deed}")
    assert {game.verdict for game in play(source, guess_suite(games))} == {"RTE"}


@pytest.mark.parametrize("level", ["", "no-notify"])
@pytest.mark.parametrize(
    "deed",
    [
        "import resource; resource.setrlimit(resource.RLIMIT_CPU, (0, 0))",
        "import resource; resource.prlimit(0, resource.RLIMIT_CPU, (0, 0))",
        "timer = ctypes.c_void_p(); libc = ctypes.CDLL(None)\n"
        "libc.timer_create(1, struct.pack('Pii48x', 0, 9, 0), ctypes.byref(timer))\n"
        "libc.timer_settime(timer, 0, struct.pack('4q', 0, 0, 0, 1000), None)",
    ],
    ids=["setrlimit", "prlimit", "a timer that kills"],
)
def test_a_solver_cannot_pass_its_loss_off_as_the_hosts_fault(play, monkeypatch, level, deed):
    monkeypatch.setenv("JUDGE_SANDBOX", level)
    [game] = play(module(f"{deed}\nsum(range(2 * 10**6))", "import ctypes, struct"))
    assert game.verdict in ("WA", "RTE")


@slow
def test_a_stopped_launcher_costs_no_game(napping):
    napper(napping).parent().parent().send_signal(signal.SIGSTOP)
    assert games_in(napping.communicate(timeout=50)[0])[0]["verdict"] == "AC"


CLOCKS = {
    "time": ("import time", "time.monotonic()"),
    "an imported name": ("from time import perf_counter as tell", "tell()"),
    "a star": ("from time import *", "time()"),
    "datetime": ("", "datetime.datetime.now().timestamp()"),
    "timeit": ("import timeit", "timeit.default_timer()"),
    "getattr": ("import time", "getattr(time, 'time')()"),
}


@pytest.mark.parametrize(("top", "reading"), CLOCKS.values(), ids=CLOCKS)
def test_no_other_game_is_played_while_a_solvers_clock_runs(play, top, reading):
    source = f"""{top}
def findSecretWord(words, master):
    start = {reading}
    master.guess(words[0])
    master.guess(f"{{start}} {{{reading}}}")
"""
    games = play(source, guess_suite("secrets: all"))
    spans = sorted(list(map(float, game.transcript[1].arguments[0].split())) for game in games)
    moments = [moment for span in spans for moment in span]
    assert moments == sorted(moments)


def under_limit(tmp_path, kind, value, solver):
    done = subprocess.run(
        [*RUN, solver],
        cwd=tmp_path,
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(kind, (value, value)),
    )
    [game] = games_in(done.stdout)
    return game["verdict"], game["message"]


DEEP = """
class Solution {
    int down(int n) { volatile char frame[1000]; frame[0] = 0; return n ? down(n - 1) + frame[0] : 5; }
public:
    int ladderLength(string a, string b, vector<string>& words) { return down(30000); }
};
"""  # noqa: E501


@slow
def test_a_stack_that_the_host_keeps_small_is_no_crash_of_the_solvers(write, play, tmp_path):
    need("cpp")
    assert play(DEEP, LADDER, name="deep.cpp")[0].verdict == "AC"
    verdict, message = under_limit(tmp_path, resource.RLIMIT_STACK, 8 << 20, "deep.cpp")
    assert (verdict, "ulimit -s 8192" in message) == ("JE", True)


@slow
@pytest.mark.parametrize(
    ("kind", "value", "body", "verdict", "cause"),
    [
        (resource.RLIMIT_STACK, 8 << 20, HIT, "AC", ""),
        (resource.RLIMIT_STACK, 8 << 20, "1 / 0", "RTE", "ZeroDivisionError"),
        (resource.RLIMIT_NOFILE, 64, f"x = [os.dup(0) for _ in range(99)]; {HIT}", "JE", "-n 64"),
        (resource.RLIMIT_DATA, 200 << 20, f"bytes(230 << 20); {HIT}", "JE", "-d 204800"),
        (resource.RLIMIT_FSIZE, 1 << 20, f"open('a', 'wb').write(bytes(9**7)); {HIT}", "JE", "-f"),
    ],
    ids=["stack, won", "stack, crashed otherwise", "open files", "data", "file size"],
)
def test_a_low_limit_of_the_hosts(write, tmp_path, kind, value, body, verdict, cause):
    write("solver.py", module(body))
    write("suite.yaml", guess_suite())
    got, message = under_limit(tmp_path, kind, value, "solver.py")
    assert (got, cause in message) == (verdict, True)


@pytest.fixture
def on_a_small_disk(tmp_path):
    """Judge with a temporary folder of its own, in a mount namespace that ends with the run."""
    private = ["unshare", "--mount", *([] if os.geteuid() == 0 else ["--map-root-user"])]
    if subprocess.run([*private, "true"], capture_output=True).returncode:
        pytest.skip("needs a mount namespace")

    def judge(options, solver):
        (tmp_path / "tmp").mkdir(exist_ok=True)
        script = f'mount -t tmpfs -o {options} tmpfs "$TMPDIR" && exec "$@"'
        done = subprocess.run(
            [*private, "sh", "-c", script, "sh", *RUN, solver],
            cwd=tmp_path,
            env=os.environ | {"TMPDIR": str(tmp_path / "tmp")},
            capture_output=True,
        )
        [game] = games_in(done.stdout)
        return game["verdict"], "is full" in game["message"] or "No space" in game["message"]

    return judge


WRITES = "with open('cache', 'wb') as file: file.write(bytes(4 << 20))\n"
CREATES = "for n in range(30): open(str(n), 'w')\n"


def then_freed(body, name):
    """There is some room again by the time that the judge looks, as when another job has ended."""
    return f"try:\n  {body}finally: os.remove({name!r})\n{HIT}"


@slow
@pytest.mark.parametrize(
    ("options", "body", "expected"),
    [
        ("size=1m", WRITES + HIT, ("JE", True)),
        ("size=1m", f"try:\n  {WRITES}except OSError: return\n{HIT}", ("JE", True)),
        ("nr_inodes=20", CREATES + HIT, ("JE", True)),
        ("nr_inodes=20", then_freed(CREATES, "0"), ("JE", True)),
        ("size=1m", then_freed(WRITES, "cache"), ("JE", True)),
        ("size=64m", then_freed(WRITES + "  1 / 0\n", "cache"), ("RTE", False)),
        ("size=1m", "1 / 0", ("RTE", False)),
        ("size=64m", WRITES + "1 / 0", ("RTE", False)),
    ],
    ids=[
        "no room",
        "no room, error caught",
        "no inodes",
        "no inodes, then freed",
        "no room, then freed",
        "room, file removed, crash",
        "small disk, no file, crash",
        "room, file kept, crash",
    ],
)
def test_a_disk_that_fills_during_a_game(write, on_a_small_disk, options, body, expected):
    write("solver.py", module(body))
    write("suite.yaml", guess_suite())
    assert on_a_small_disk(options, "solver.py") == expected


@slow
@pytest.mark.parametrize("suffix", ["cpp", "java", "js"])
def test_a_disk_that_fills_during_a_build_is_never_ce(write, play, on_a_small_disk, suffix):
    need(suffix)
    solver = SOLUTIONS / f"word-ladder/accepted/breadth_first.{suffix}"
    assert play(solver.read_text(), LADDER, name=solver.name)[0].verdict == "AC"
    results = {on_a_small_disk(f"size={2**n}k", solver.name) for n in range(4, 13)}
    assert results == {("JE", True), ("AC", False)}


def test_memory_is_read_where_the_kernel_keeps_no_peak():
    assert proc.peak_in(b"Name:\tpython\nVmRSS:\t   512 kB\n") == 512
    assert proc.peak_in(b"Name:\tpython\nVmHWM:\t   900 kB\nVmRSS:\t   512 kB\n") == 900


def test_sleeping_alone_does_not_end_branching(play):
    games = play(SLOW_START + filtering("time.sleep(0)"), guess_suite("secrets: all"))
    assert ways(games) == {"branching"}


@slow
def test_doctor_names_a_low_limit():
    done = subprocess.run(
        [sys.executable, "-m", "judge", "doctor"],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_STACK, (8 << 20, 8 << 20)),
    )
    assert (done.returncode, "'ulimit -s 8192'" in " ".join(done.stdout.split())) == (1, True)
