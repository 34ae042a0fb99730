"""Start a solver that its author may be watching. It is confined as any other is."""

import contextlib
import functools
import os
import signal
import time
from collections.abc import Callable, Iterator
from typing import BinaryIO

from judge.core.limits import Limits
from judge.core.observation import INTERRUPTS, PROFILE, SHOWN, TYPED, Observation
from judge.languages.base import Launch
from judge.sandbox import cell_child
from judge.sandbox.cell import Cell
from judge.sandbox.pipes import CHUNK, Pipes
from judge.sandbox.process import Process

SECONDS_TO_WRITE_PROFILE = 5
_Start = Callable[..., contextlib.AbstractContextManager[cell_child.CellChild]]


def start(
    cell: Cell, launch: Launch, limits: Limits, pipes: Pipes, observation: Observation | None
) -> contextlib.AbstractContextManager[cell_child.CellChild]:
    starting = functools.partial(
        cell_child.start, cell, launch.command, limits, starting=launch.announces_ready, pipes=pipes
    )
    if observation is None:
        return starting()
    if observation.kind == "verbose":
        pipes.copy_printed = pipes.unclaimed.extend
        return starting()
    if observation.kind == "profile":
        return _profiled(starting, observation.folder)
    return _attached(starting, pipes, observation.folder)


@contextlib.contextmanager
def _profiled(starting: _Start, folder: str) -> Iterator[cell_child.CellChild]:
    with (
        open(os.path.join(folder, PROFILE), "ab") as profile,
        starting(further_stream=profile.fileno()) as process,
    ):
        process.may_be_killed = _ProfileDeadline(process)
        yield process


class _ProfileDeadline:
    """Delays the kill of a lost game, so that its runner can write the profile first."""

    def __init__(self, process: Process) -> None:
        self._process = process
        self._deadline: float | None = None

    def __call__(self) -> bool:
        if self._deadline is None:
            self._deadline = time.monotonic() + SECONDS_TO_WRITE_PROFILE
            self._process.send_signal(signal.SIGPROF)
        return time.monotonic() > self._deadline


@contextlib.contextmanager
def _attached(starting: _Start, pipes: Pipes, folder: str) -> Iterator[cell_child.CellChild]:
    with (
        _reader(folder, TYPED) as typed,
        _reader(folder, INTERRUPTS) as interrupts,
        open(os.path.join(folder, SHOWN), "wb") as shown,
    ):

        def show(data: bytes) -> None:
            shown.write(data)
            shown.flush()

        os.set_blocking(typed.fileno(), True)
        pipes.copy_printed = show
        with starting(further_stream=typed.fileno()) as process:

            def pass_on_interrupt() -> None:
                if interrupts.read(CHUNK):
                    process.send_signal(signal.SIGINT)

            process.each_tick = pass_on_interrupt
            process.waits_for_person = True
            yield process


def _reader(folder: str, name: str) -> BinaryIO:
    """Opening it does not wait for a writer, who may have finished already."""
    return open(os.open(os.path.join(folder, name), os.O_RDONLY | os.O_NONBLOCK), "rb", buffering=0)
