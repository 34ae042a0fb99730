"""The launcher: fork a cell on request, and kill every cell once the worker is gone.

It never sees a solution. Each cell reads its own setup after the fork, so none inherits another's.
"""

import contextlib
import os

from judge.sandbox.inside import cell, descriptors, kernel
from judge.sandbox.inside.message_socket import MessageSocket


def serve() -> None:
    """The socket to the worker comes as standard input."""
    kernel.adopt_orphans()
    descriptors.close_all_but_standard()
    worker = MessageSocket(os.dup(0))
    os.dup2(2, 0)
    cells: set[int] = set()
    with contextlib.suppress(EOFError, ConnectionError):
        while True:
            (verb, argument), attached = worker.receive()
            if verb == "open":
                pid = _open_cell(worker, argument, attached[0])
                cells.add(pid)
            else:
                pid = argument
                _close_cell(pid)
                cells.remove(pid)
            worker.send(pid)
    for pid in cells:
        _close_cell(pid)
    os._exit(0)


def _open_cell(worker: MessageSocket, runner: str, descriptor: int) -> int:
    if runner:  # Before the fork, so that later cells need not import it again.
        __import__(runner)
    pid = os.fork()
    if pid == 0:
        try:
            worker.close()
            cell.serve(MessageSocket(descriptor))
        finally:
            os._exit(1)
    os.setpgid(pid, pid)
    os.close(descriptor)
    return pid


def _close_cell(pid: int) -> None:
    with contextlib.suppress(OSError):
        os.killpg(pid, kernel.SIGKILL)
    with contextlib.suppress(ChildProcessError):
        while True:
            os.waitpid(-pid, 0)
