"""The process tree is judge, worker, launcher, cell, game."""

import json
import os
import signal
import subprocess
import sys

import psutil
import pytest

from tests.plugged import GUESS_NUMBER, HALVING, SUITE, changed
from tests.support import SLOW_START, descendants, filtering, guess_suite, is_gone, wait_for

WORKER, LAUNCHER, CELL, GAME, BRANCH = range(1, 6)


@pytest.fixture
def start(write, tmp_path):
    started = []

    def start(nap, games="secrets: all", top=SLOW_START):
        write("solver.py", top + filtering(f"time.sleep({nap})"))
        write("suite.yaml", guess_suite(games, limits="wall_seconds: 100"))
        (tmp_path / "tmp").mkdir()
        command = "-m judge run solver.py --suite suite.yaml --jobs 1 --json -".split()
        started.append(
            subprocess.Popen(
                [sys.executable, *command],
                cwd=tmp_path,
                env=os.environ | {"TMPDIR": str(tmp_path / "tmp")},
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                text=True,
                start_new_session=True,
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )
        )
        return started[-1]

    yield start
    for judge in started:
        judge.kill()
        judge.communicate()


@pytest.mark.parametrize(
    "number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL], ids=lambda n: n.name
)
def test_nothing_outlives_the_judge(start, tmp_path, number):
    judge = start(nap=50)
    wait_for(lambda: descendants(judge.pid, BRANCH))
    family = psutil.Process(judge.pid).children(recursive=True)
    os.killpg(judge.pid, number)
    _, errors = judge.communicate(timeout=40)
    if number == signal.SIGKILL:
        wait_for(lambda: all(map(is_gone, family)), 40)
    else:
        assert (judge.returncode, errors.strip()) == (130, "interrupted")
    assert all(map(is_gone, family))
    assert not list((tmp_path / "tmp").iterdir())


@pytest.mark.slow
@pytest.mark.parametrize(
    "victim",
    [WORKER, LAUNCHER, CELL, GAME, BRANCH],
    ids=["worker", "launcher", "cell", "game", "branch"],
)
def test_a_killed_process_costs_no_game(start, tmp_path, victim):
    judge = start(nap=0.25)
    wait_for(lambda: descendants(judge.pid, BRANCH))
    family = psutil.Process(judge.pid).children(recursive=True)
    wait_for(lambda: descendants(judge.pid, victim))[0].kill()
    games = json.loads(judge.communicate(timeout=100)[0])["solutions"][0]["cases"][0]["games"]
    assert [game["verdict"] for game in games] == ["AC"] * 4
    wait_for(lambda: all(map(is_gone, family)))
    assert not list((tmp_path / "tmp").iterdir())


@pytest.mark.slow
@pytest.mark.parametrize("victim", [WORKER, LAUNCHER], ids=["worker", "launcher"])
def test_a_process_that_keeps_dying_is_the_judges_failure(start, victim):
    """It makes no call, since a replay that dies before it has repeated one is the last."""
    judge = start(nap=0, games="secret: acckzz", top="import time\ntime.sleep(50)\n")
    for _ in range(3):
        [game] = wait_for(lambda: descendants(judge.pid, GAME))
        descendants(judge.pid, victim)[0].kill()
        wait_for(lambda: is_gone(game) and game not in descendants(judge.pid, GAME))  # noqa: B023
    [solution] = json.loads(judge.communicate(timeout=100)[0])["solutions"]
    assert (judge.returncode, solution["verdict"], solution["score"]) == (3, "JE", None)


def test_the_judge_ends_though_a_worker_misses_its_signal(cli, write):
    """Python misses one that comes just before a `read`. Here the referee discards it."""
    reply = "return (self.secret > number)"
    discard = "__import__('signal').signal(15, lambda *_: None); "
    write("plugin.py", changed(GUESS_NUMBER, reply, discard + reply))
    write("halving.py", HALVING)
    write("suite.yaml", SUITE)
    done = cli("run", "halving.py", "--suite", "suite.yaml", "--plugin", "plugin.py")
    assert done.returncode == 0


def test_the_judge_ends_though_a_worker_is_stopped(start):
    judge = start(nap=50)
    wait_for(lambda: descendants(judge.pid, BRANCH))
    [worker] = descendants(judge.pid, WORKER)
    worker.suspend()
    try:
        wait_for(lambda: worker.status() == psutil.STATUS_STOPPED)
        judge.send_signal(signal.SIGINT)
        assert judge.wait(40) == 130
    finally:
        if not is_gone(worker):
            worker.resume()
