"""A program that is started without a fork of its cell is confined and measured as any other."""

import contextlib
import os
import resource
import shutil
import signal

import psutil
import pytest

from judge.core.limits import Limits
from judge.sandbox import cell_child, protection
from judge.sandbox.cell import Cell, SandboxSpec
from judge.sandbox.launcher import Launcher, SandboxError
from judge.sandbox.linux import proc
from tests.support import is_gone, wait_for

LIMITS = Limits(cpu_seconds=2, wall_seconds=60, memory_mb=64)
SPEC = SandboxSpec(readable=("/bin", "/usr/bin"), may_spawn=True)


@pytest.fixture(scope="module")
def launcher(tmp_path_factory):
    folder = str(tmp_path_factory.mktemp("cells"))
    with contextlib.closing(Launcher(folder, protection.current())) as launcher:
        yield launcher


@pytest.fixture
def cell(launcher):
    with contextlib.closing(Cell(launcher, SPEC, {})) as cell:
        assert cell.spawns
        yield cell


def start(cell, program, *arguments):
    path = shutil.which(program, path=os.defpath) or program
    return cell_child.start(cell, ([path, *arguments], {}), LIMITS)


def run(cell, *command):
    with start(cell, *command) as process:
        return process.wait()


@contextlib.contextmanager
def waiting_program(cell):
    """It has started, and waits for a line of input."""
    with start(cell, "sh", "-c", "echo started; read line") as process:
        assert process.read_line() == b"started"
        yield psutil.Process(process.meter.pids[0])


def test_it_dies_with_its_cell_though_nobody_kills_it(cell):
    with pytest.raises(SandboxError), waiting_program(cell) as program:
        os.kill(cell.pid, signal.SIGKILL)
        wait_for(lambda: is_gone(program))


def test_it_starts_though_something_has_stopped_its_cell(cell):
    os.kill(cell.pid, signal.SIGSTOP)
    assert run(cell, "true").status == 0


def test_it_holds_no_descriptor_but_its_streams(cell):
    with waiting_program(cell) as program:
        assert sorted(os.listdir(f"/proc/{program.pid}/fd")) == ["0", "1", "2"]


def test_the_cell_keeps_none_of_its_streams(cell):
    with waiting_program(cell) as program:
        streams = set(proc.open_files(program.pid).values())
        wait_for(lambda: streams.isdisjoint(proc.open_files(cell.pid).values()))


def test_the_kernel_bounds_its_cpu_time_and_memory(cell):
    with waiting_program(cell) as program:
        assert program.rlimit(resource.RLIMIT_CPU) == (19, 19)
        assert program.rlimit(resource.RLIMIT_DATA) == (2176 << 20, 2176 << 20)


def test_it_does_not_inherit_the_signals_that_python_ignores(cell):
    assert run(cell, "sh", "-c", "kill -PIPE $$").status == -signal.SIGPIPE


def test_it_cannot_read_a_file_of_the_users(cell, write):
    ending = run(cell, "cat", str(write("private", "text")))
    assert ending.status == 1 and "Permission denied" in ending.printed


def test_it_cannot_read_the_memory_of_its_cell(cell):
    ending = run(cell, "cat", f"/proc/{cell.pid}/mem")
    assert ending.status == 1 and "Permission denied" in ending.printed


def test_it_cannot_start_a_process(cell):
    assert run(cell, "sh", "-c", "true & wait").refused == "start a process"


def test_each_is_charged_its_own_memory(cell):
    endings = [
        run(cell, "dd", "if=/dev/zero", "of=/dev/null", "count=1", f"bs={megabytes}M")
        for megabytes in (80, 40, 1)
    ]
    assert [ending.breach for ending in endings] == ["memory", None, None]
    assert 40 < endings[1].memory_mb < 48 and endings[2].memory_mb < 20


def test_a_missing_program_is_reported_and_the_cell_goes_on(cell):
    ending = run(cell, "/usr/bin/no-such-program")
    assert ending.status == 127 and ending.printed.startswith("cannot be started: ")
    assert run(cell, "true").status == 0


@pytest.mark.parametrize("level", ["no-notify", "off"])
def test_under_a_weaker_sandbox_the_cell_forks(tmp_path, monkeypatch, level):
    monkeypatch.setenv(protection.VARIABLE, level)
    with (
        contextlib.closing(Launcher(str(tmp_path), protection.current())) as launcher,
        contextlib.closing(Cell(launcher, SPEC, {})) as cell,
    ):
        assert not cell.spawns
        assert run(cell, "true").status == 0
