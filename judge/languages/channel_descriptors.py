"""Start a module's runtime with the channel on descriptors 3 and 4.

The standard streams then belong to the solution: its input is empty, and whatever it prints, by
whatever means, goes to standard error. This runs inside the sandbox.
"""

import _signal  # type: ignore[import-not-found]
import os
from collections.abc import Callable

Command = tuple[list[str], dict[str, str]]


def prepare(_options: None) -> Callable[[Command], None]:
    _signal.signal(_signal.SIGXFSZ, _signal.SIG_DFL)
    return _start


def _start(command: Command) -> None:
    argv, environment = command
    os.dup2(0, 3)
    os.dup2(1, 4)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    os.execve(argv[0], argv, {**os.environ, **environment})
