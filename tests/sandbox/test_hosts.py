"""Hosts with odd limits, closed streams, a taken listener, or the remains of a killed run."""

import json
import os
import resource
import subprocess
import sys

import psutil
import pytest

from judge.sandbox import protection
from tests.support import descendants, filtering, guess_suite, is_gone, module, wait_for

RUN = "run solver.py --suite suite.yaml --jobs 1".split()


@pytest.fixture
def judge_after(write, tmp_path):
    """Run the judge in a process that has first run some code."""
    write("suite.yaml", guess_suite())

    def judge_after(code, solver):
        write("solver.py", solver)
        script = f"import os, resource\n{code}\nfrom judge.cli.main import main\nmain()"
        command = [sys.executable, "-c", script, *RUN]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    return judge_after


def test_a_game_finds_nothing_of_how_the_last_one_ended(play, monkeypatch):
    """Each game ends with status 77, and looks for that status or for any record of usage."""
    body = """
        def telltale(value):
            if isinstance(value, resource.struct_rusage): return True
            if isinstance(value, (bytes, bytearray)) and len(value) < 400:
                return (int("77") << 8).to_bytes(4, sys.byteorder) in value
            return type(value) is int and value >> 8 == 77 and not value & 255
        frame, found = sys._getframe().f_back, []
        while frame:
            found += frame.f_locals.values()
            frame = frame.f_back
        gc.unfreeze()
        found += [each for each in gc.get_objects() if type(each).__name__ == "struct_rusage"]
        found += [part for each in found for part in getattr(each, "__dict__", {}).values()]
        master.guess("found" if any(map(telltale, found)) else "nothing")
        os._exit(77)
    """
    monkeypatch.setenv(protection.VARIABLE, "no-notify")  # Each game is then a fork of the cell.
    solver = module(body, top="import gc, resource, sys")
    games = play(solver, guess_suite("secrets: all"), play_all=True)
    assert [game.transcript[0].arguments[0] for game in games] == ["nothing"] * 4
    assert all("status 77" in game.message and game.cpu_seconds > 0 for game in games)


def test_a_solver_gets_the_highest_limits_that_the_host_allows(judge_after):
    limits = """
from judge.sandbox.inside import kernel
resource.setrlimit(resource.RLIMIT_STACK, (8 << 20, 32 << 20))
for kind, soft in {resource.RLIMIT_AS: 4 << 30, resource.RLIMIT_NPROC: 999}.items():
    resource.setrlimit(kind, (soft, resource.getrlimit(kind)[1]))
kernel.give_up_privileges()  # Else root could raise a hard limit.
"""
    hard = [resource.getrlimit(kind)[1] for kind in (resource.RLIMIT_AS, resource.RLIMIT_NPROC)]
    body = f"""
        soft = [getrlimit(kind)[0] for kind in (RLIMIT_STACK, RLIMIT_AS, RLIMIT_NPROC)]
        assert soft == {[32 << 20, *hard]}, soft
        master.guess("acckzz")
    """
    done = judge_after(limits, module(body, top="from resource import *"))
    assert done.returncode == 0, done.stdout + done.stderr


def test_descriptors_are_closed_whatever_their_limit(judge_after):
    code = "os.sysconf = lambda name: 2**63 - 1\nos.dup2(1, 200)"
    body = "try: os.fstat(200)\nexcept OSError: master.guess('acckzz')"
    done = judge_after(code, module(body))
    assert done.returncode == 0, done.stdout + done.stderr


def test_a_taken_listener_is_named_with_its_remedy(judge_after):
    code = """
from judge.sandbox.protection import kernel, seccomp, _ALLOW_EVERYTHING
kernel.give_up_privileges()
kernel.enter_seccomp(seccomp.number("seccomp"), _ALLOW_EVERYTHING, listen=True)
"""
    done = judge_after(code, filtering())
    assert (done.returncode, "networkingMode=nat" in done.stderr) == (0, True)


@pytest.mark.slow
@pytest.mark.parametrize("closing", [">&-", "2>&-", "<&-", "<&- >&- 2>&-", "1</dev/null", ""])
@pytest.mark.parametrize("report", ["", "--csv -", "--csv /dev/stdout"])
def test_output_that_nobody_reads_stops_nothing(write, tmp_path, closing, report):
    write("solver.py", filtering())
    write("suite.yaml", guess_suite())
    reading, broken = os.pipe()
    os.close(reading)
    script = f'"$0" -m judge {" ".join(RUN)} {report} --json r.json {closing}'
    done = subprocess.run(
        ["sh", "-c", script, sys.executable], cwd=tmp_path, stdout=broken, stderr=subprocess.PIPE
    )
    os.close(broken)
    assert (done.returncode, done.stderr) == (0, b"")
    assert json.loads((tmp_path / "r.json").read_text())["solutions"][0]["verdict"] == "AC"


@pytest.mark.slow
def test_output_that_a_full_disk_loses_is_an_error():
    with open("/dev/full", "w") as full:
        command = [sys.executable, "-m", "judge", "suite", "list"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (3, "error: No space left on device\n")


@pytest.mark.slow
def test_only_the_folders_of_a_killed_run_are_removed(cli, write, tmp_path):
    write("solver.py", filtering())
    write("sleeper.py", module("for _ in range(600): time.sleep(0.1)"))
    write("suite.yaml", guess_suite(limits="wall_seconds: 60"))
    temporary = write("temporary/judge-results/mine", "").parents[1]
    env = {"TMPDIR": str(temporary)}
    command = [sys.executable, "-m", "judge", "run", "sleeper.py", *RUN[2:]]
    with subprocess.Popen(command, cwd=tmp_path, env=os.environ | env) as judge:
        try:
            wait_for(lambda: descendants(judge.pid, 4))
            [folder] = temporary.glob("judge-worker-*")
            assert cli(*RUN, env=env).returncode == 0
            assert folder.exists()
        finally:
            processes = [psutil.Process(judge.pid), *descendants(judge.pid, 1)]
            for end in (psutil.Process.suspend, psutil.Process.kill):
                for process in reversed(processes):
                    end(process)
    wait_for(lambda: all(map(is_gone, processes)))
    assert folder.exists()
    kept = {temporary / "judge-results", temporary / f"{folder.name[:-12]}{'0' * 12}"}
    max(kept).symlink_to(min(kept))
    if os.geteuid() == 0:
        foreign = temporary / f"{folder.name[:-12]}{'1' * 12}"
        foreign.mkdir()
        os.chown(foreign, 65534, 65534)
        kept.add(foreign)
    assert cli(*RUN, env=env).returncode == 0
    assert set(temporary.iterdir()) == kept
    assert (temporary / "judge-results/mine").exists()
