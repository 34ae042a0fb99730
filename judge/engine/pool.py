"""The local executor: a worker process for each job."""

import _socket  # The module `socket` is slow to import, and would add nothing.
import contextlib
import gc
import os
import pickle
import select
import signal
import sys
from collections.abc import Iterator
from typing import BinaryIO, NoReturn

from judge.core import shipped
from judge.engine.tasks import Outcome, Task
from judge.engine.transport import TaskReceiver, TaskSender, send_outcome
from judge.engine.worker import Worker
from judge.sandbox.inside import descriptors, kernel
from judge.sandbox.linux import proc
from judge.sandbox.temporary import TemporaryFolder

_STOP_SIGNALS = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP}
_BOOTSTRAP = """
import sys
sys.path[:] = sys.argv[3:]
from judge.engine.pool import serve
serve(0, sys.argv[1], int(sys.argv[2]))
"""


class _Stopped(BaseException):
    pass


def _streams(descriptor: int) -> tuple[BinaryIO, BinaryIO]:
    """One that reads and one that writes. Neither closes the descriptor."""
    return open(descriptor, "rb", closefd=False), open(descriptor, "wb", closefd=False)


def serve(descriptor: int, folder: str, parent: int) -> NoReturn:
    """The main loop of a worker. It cleans up after itself even if the judge is killed outright."""

    def stop(*_: object) -> NoReturn:
        signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)
        raise _Stopped

    worker = Worker(folder)
    try:
        os.setsid()
        os.dup2(2, 1)  # A plug-in's printing must not end up in a report on standard output.
        for number in _STOP_SIGNALS:
            signal.signal(number, stop)
        kernel.die_with_parent(signal.SIGTERM)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)
        tasks, outcomes = _streams(descriptor)
        receiver = TaskReceiver(tasks)
        while os.getppid() == parent:
            send_outcome(worker.run(receiver.receive()), outcomes)
    finally:
        try:
            signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)  # A late `stop` raises here.
        finally:
            _exit(worker)


def _exit(worker: Worker) -> NoReturn:
    try:
        worker.close()
    finally:
        os._exit(0)


class _WorkerProcess:
    def __init__(self) -> None:
        descriptors.fill_standard()
        self._socket, far = _socket.socketpair()
        self.outcomes, self.tasks = _streams(self._socket.fileno())
        self.sender = TaskSender(self.tasks)
        self.folder = TemporaryFolder("worker")
        self.ticket: int | None = None
        with contextlib.closing(far):
            # A fork saves the imports, but is only safe while this process has one thread.
            if len(proc.threads(os.getpid())) == 1:
                self.pid = self._fork(far.fileno())
            else:
                self.pid = self._spawn(far.fileno())

    def _fork(self, far: int) -> int:
        parent = os.getpid()
        pid = os.fork()
        if pid == 0:
            gc.freeze()  # Nothing of the parent's is finalised here, so no descriptor closes twice.
            os.dup2(far, 0)
            descriptors.close_all_but_standard()
            signal.set_wakeup_fd(-1)
            serve(0, self.folder.path, parent)
        return pid

    def _spawn(self, far: int) -> int:
        path = [*filter(None, sys.path), str(shipped.PACKAGE.parent)]
        argv = [sys.executable, "-c", _BOOTSTRAP, self.folder.path, str(os.getpid()), *path]
        actions = [(os.POSIX_SPAWN_DUP2, far, 0)]
        return os.posix_spawn(sys.executable, argv, os.environ, file_actions=actions)

    def stop(self) -> None:
        with contextlib.suppress(ProcessLookupError):
            os.kill(self.pid, signal.SIGTERM)
        # Python handles a signal that comes just before a `read` only once that has returned.
        with contextlib.suppress(OSError):
            self._socket.shutdown(_socket.SHUT_RDWR)

    def reap(self) -> None:
        with contextlib.suppress(ChildProcessError):
            os.waitpid(self.pid, 0)
        with contextlib.suppress(OSError):
            self.tasks.close()
        self.outcomes.close()
        self._socket.close()
        self.folder.remove()


class Pool:
    """Workers start when they are first needed."""

    def __init__(self, slots: int) -> None:
        self.slots = slots
        self._workers: list[_WorkerProcess] = []

    def submit(self, ticket: int, task: Task) -> None:
        worker = next((worker for worker in self._workers if worker.ticket is None), None)
        if worker is None:
            with _uninterrupted():
                worker = _WorkerProcess()
                self._workers.append(worker)
        worker.ticket = ticket
        with contextlib.suppress(OSError):  # `collect` finds out that the worker is dead.
            worker.sender.send(task)

    def collect(self) -> tuple[int, Outcome | None]:
        busy = {w.outcomes.fileno(): w for w in self._workers if w.ticket is not None}
        events = select.poll()
        for descriptor in busy:
            events.register(descriptor, select.POLLIN)
        worker = busy[events.poll()[0][0]]
        ticket, worker.ticket = worker.ticket, None
        assert ticket is not None
        try:
            return ticket, pickle.load(worker.outcomes)
        except (EOFError, OSError, pickle.UnpicklingError):
            self._end_workers([worker])
            return ticket, None

    def close(self) -> None:
        self._end_workers(list(self._workers))

    def _end_workers(self, workers: list[_WorkerProcess]) -> None:
        with _uninterrupted():
            for worker in workers:
                worker.stop()
            for worker in workers:
                worker.reap()
                self._workers.remove(worker)


@contextlib.contextmanager
def _uninterrupted() -> Iterator[None]:
    before = signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
