"""The local executor: a worker process for each job."""

import _socket  # The module `socket` is slow to import, and would add nothing.
import contextlib
import gc
import io
import os
import pickle
import select
import signal
import sys
from collections import deque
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
_LESS_THAN_ANY_OUTCOME = 16
"""In bytes. If a whole outcome were read ahead, `poll` would not show that it has come."""
_BOOTSTRAP = """
import sys
sys.path[:] = sys.argv[3:]
from judge.engine.pool import serve
serve(0, sys.argv[1], int(sys.argv[2]))
"""


class _Stopped(BaseException):
    pass


def _streams(descriptor: int, read_ahead: int = -1) -> tuple[BinaryIO, BinaryIO]:
    """One that reads and one that writes. Neither closes the descriptor."""
    return open(descriptor, "rb", read_ahead, closefd=False), open(descriptor, "wb", closefd=False)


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
        self.outcomes, self._tasks = _streams(self._socket.fileno(), _LESS_THAN_ANY_OUTCOME)
        self._sender = TaskSender()
        self._unsent = b""
        self.folder = TemporaryFolder("worker")
        self.tickets: deque[int] = deque()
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

    def send(self, task: Task) -> None:
        with contextlib.suppress(OSError):  # `collect` finds out that the worker is dead.
            self._sender.send(task, self._tasks)

    def send_while_busy(self, task: Task) -> None:
        """As much as fits. The worker reads no more until its outcome has been taken."""
        message = io.BytesIO()
        self._sender.send(task, message)
        self._unsent = message.getvalue()
        with contextlib.suppress(OSError):
            self._unsent = self._unsent[self._socket.send(self._unsent, _socket.MSG_DONTWAIT) :]

    def receive(self) -> Outcome:
        outcome: Outcome = pickle.load(self.outcomes)
        if self._unsent:
            with contextlib.suppress(OSError):
                self._socket.sendall(self._unsent)
            self._unsent = b""
        return outcome

    def stop(self) -> None:
        with contextlib.suppress(ProcessLookupError):
            os.kill(self.pid, signal.SIGTERM)
            os.kill(self.pid, signal.SIGCONT)  # Something else may have stopped it.
        # Python handles a signal that comes just before a `read` only once that has returned.
        with contextlib.suppress(OSError):
            self._socket.shutdown(_socket.SHUT_RDWR)

    def reap(self) -> None:
        with contextlib.suppress(ChildProcessError):
            os.waitpid(self.pid, 0)
        with contextlib.suppress(OSError):
            self._tasks.close()
        self.outcomes.close()
        self._socket.close()
        self.folder.remove()


class Pool:
    """Workers start when they are first needed."""

    def __init__(self, slots: int) -> None:
        self.slots = slots
        self._workers: list[_WorkerProcess] = []

    def submit(self, ticket: int, task: Task) -> None:
        worker = next((worker for worker in self._workers if not worker.tickets), None)
        if worker is None:
            with _uninterrupted():
                worker = _WorkerProcess()
                self._workers.append(worker)
        worker.tickets.append(ticket)
        worker.send(task)

    def submit_behind(self, leader: int, ticket: int, task: Task) -> None:
        [worker] = (worker for worker in self._workers if leader in worker.tickets)
        worker.tickets.append(ticket)
        worker.send_while_busy(task)

    def collect(self) -> tuple[int, Outcome | None]:
        busy = {w.outcomes.fileno(): w for w in self._workers if w.tickets}
        events = select.poll()
        for descriptor in busy:
            events.register(descriptor, select.POLLIN)
        worker = busy[events.poll()[0][0]]
        ticket = worker.tickets.popleft()
        try:
            return ticket, worker.receive()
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
