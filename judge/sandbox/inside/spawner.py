"""Start programs without copying the cell, which takes longer than a small program runs.

Such a process runs none of our code before its `execve`. Seccomp passes that call to the worker,
which thus learns the pid and sets the rlimits.
"""

import _signal  # type: ignore[import-not-found]
import _socket
import os
from typing import NoReturn

from judge.sandbox.inside.message_socket import MessageSocket
from judge.sandbox.inside.reaper import CANNOT_START, Reaper


def kill_group_on_exit() -> None:
    """Have the kernel kill this process's group when this process ends, however it ends.

    A spawned process cannot ask to die with its parent. But when one end of a socket pair is
    closed, the owner of the other end can be sent a signal. Only this process holds the two ends.
    A pipe would not do: a solver could open it through /proc, and then write to it or keep it open.
    """
    import fcntl  # Only here, since each library that the launcher loads makes every fork slower.

    for socket in _socket.socketpair():
        end = socket.detach()
        fcntl.fcntl(end, fcntl.F_SETOWN, -os.getpid())
        fcntl.fcntl(end, fcntl.F_SETSIG, _signal.SIGKILL)
        fcntl.fcntl(end, fcntl.F_SETFL, os.O_ASYNC)


def serve(worker: MessageSocket, reaper: Reaper) -> NoReturn:
    os.set_inheritable(worker.descriptor, False)
    inherited = dict(os.environ)
    while True:
        (arguments, environment), streams = worker.receive()
        pid = _spawn(arguments, inherited | environment, streams)
        for stream in streams:
            os.close(stream)
        if pid is None:
            reaper.report_exit(CANNOT_START)
        else:
            reaper.report_end_of(pid)


def _spawn(arguments: list[str], environment: dict[str, str], streams: list[int]) -> int | None:
    actions: list[tuple[int, ...]] = []
    for target, stream in enumerate(streams):
        actions += (os.POSIX_SPAWN_DUP2, stream, target), (os.POSIX_SPAWN_CLOSE, stream)
    try:
        return os.posix_spawn(arguments[0], arguments, environment, file_actions=actions)
    except (OSError, ValueError) as error:
        os.write(streams[2], f"cannot be started: {error}\n".encode(errors="replace"))
        return None
