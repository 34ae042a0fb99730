"""The worker's handle on its launcher."""

import contextlib
import os
import signal
import sys
from typing import Any

from judge.core import shipped
from judge.core.errors import JudgeError
from judge.sandbox.inside.message_socket import MessageSocket
from judge.sandbox.protection import Protection

_BOOTSTRAP = """
import gc, sys
gc.disable()
sys.path[:] = [*filter(None, sys.path), sys.argv[1]]
from judge.sandbox.inside.launcher import serve
serve()
"""
_ENVIRONMENT = {
    "PATH": "/usr/local/bin:/usr/bin:/bin",
    "LANG": "C.UTF-8",
    "PYTHONUTF8": "1",
    "PYTHONHASHSEED": "0",
    "LD_BIND_NOW": "1",  # Else each game would look up the same symbols again.
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
}
_NEEDED_BY_SOME_HOSTS = ("LD_LIBRARY_PATH", "OPENBLAS_CORETYPE")


class SandboxError(JudgeError):
    """The launcher or a cell failed, through no fault of the solver's."""


class Launcher:
    def __init__(self, folder: str, protection: Protection) -> None:
        self.folder = folder
        self.protection = protection
        self._socket, far = MessageSocket.pair()
        inherited = {name: os.environ[name] for name in _NEEDED_BY_SOME_HOSTS if name in os.environ}
        try:
            self._pid = os.posix_spawn(
                sys.executable,
                [sys.executable, "-S", "-c", _BOOTSTRAP, str(shipped.PACKAGE.parent)],
                _ENVIRONMENT | inherited,
                file_actions=[(os.POSIX_SPAWN_DUP2, far, 0)],
                setpgroup=0,
                setsigmask=(),
                setsigdef=signal.valid_signals() - {signal.SIGKILL, signal.SIGSTOP},
            )
        finally:
            os.close(far)

    def open_cell(self, runner: str) -> tuple[int, MessageSocket]:
        """Fork a cell, with this module loaded if one is named."""
        socket, far = MessageSocket.pair()
        try:
            return self._ask(("open", runner), [far]), socket
        finally:
            os.close(far)

    def close_cell(self, pid: int) -> None:
        """Kill the cell and all that it started, and wait until they are gone."""
        with contextlib.suppress(OSError):
            os.killpg(pid, signal.SIGKILL)
        with contextlib.suppress(SandboxError):
            self._ask(("close", pid), [])

    def close(self) -> None:
        self._socket.close()
        self._resume()
        os.waitpid(self._pid, 0)

    def _ask(self, request: tuple[str, Any], descriptors: list[int]) -> int:
        try:
            self._resume()
            self._socket.send(request, descriptors)
            return int(self._socket.receive()[0])
        except (EOFError, OSError) as error:
            raise SandboxError("the launcher died") from error

    def _resume(self) -> None:
        """If something else has stopped the launcher, waiting for it would never end."""
        os.kill(self._pid, signal.SIGCONT)
