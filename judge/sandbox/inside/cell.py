"""A cell: confine this process, then fork it once for each game."""

import _signal  # type: ignore[import-not-found]
import contextlib
import gc
import os
import resource
import sys
from collections.abc import Callable
from typing import Any, NoReturn

from judge.sandbox.inside import kernel
from judge.sandbox.inside.link import Link

CANNOT_START = 127
_KILOBYTES = 1024 if sys.platform == "darwin" else 1
Start = Callable[[Any], object]


def serve(worker: Link) -> None:
    orders, rulesets = worker.receive()
    try:
        _confine(worker, orders, rulesets)
        start = (
            sys.modules[orders["runner"]].prepare(orders["options"]) if orders["runner"] else _exec
        )
    except Exception as error:
        worker.send(("failed", f"{type(error).__name__}: {error}"))
        return
    own_filter = None if orders["supervised"] else orders["seccomp"]
    gc.freeze()
    worker.send(("ready", None))
    while True:
        request, streams = worker.receive()
        pid = kernel.fork()
        if pid == 0:
            _become_game(worker, streams, own_filter, start, *request)
        for stream in streams:
            os.close(stream)
        worker.send(pid)
        _, status, usage = os.wait4(pid, 0)
        cpu = usage.ru_utime + usage.ru_stime
        worker.send((os.waitstatus_to_exitcode(status), cpu, usage.ru_maxrss // _KILOBYTES))


def _confine(worker: Link, orders: dict[str, Any], rulesets: list[int]) -> None:
    kernel.die_with_parent()
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in range(3):
        os.dup2(nowhere, stream)
    os.close(nowhere)
    os.chdir(orders["scratch"])
    os.environ.update(HOME=orders["scratch"], TMPDIR=orders["scratch"])
    _lower(orders["rlimits"])
    kernel.give_up_privileges()
    for path in orders["needed"]:
        if not os.access(path, os.R_OK, effective_ids=True):
            raise PermissionError(f"{path} is not readable without root's privileges")
    for ruleset in rulesets:
        kernel.enter_landlock(ruleset)
        os.close(ruleset)
    if orders["supervised"]:
        number, program = orders["seccomp"]
        listener = kernel.enter_seccomp(number, program, listen=True)
        worker.send(("listener", None), [listener])
        os.close(listener)


def _become_game(
    worker: Link,
    streams: list[int],
    own_filter: tuple[int, bytes] | None,
    start: Start,
    rlimits: dict[int, int],
    command: Any,
) -> NoReturn:
    try:
        worker.close()
        for target, stream in enumerate(streams):
            os.dup2(stream, target)
            os.close(stream)
        kernel.die_with_parent()
        _lower(rlimits)
        if own_filter:
            kernel.enter_seccomp(*own_filter, listen=False)
        start(command)
    except BaseException as error:
        os.write(2, f"cannot be started: {error}\n".encode(errors="replace"))
    finally:
        os._exit(CANNOT_START)


def _lower(rlimits: dict[int, int]) -> None:
    for kind, value in rlimits.items():
        # Refused only where the host's own limit is lower still, or where macOS lacks this one.
        with contextlib.suppress(ValueError):
            resource.setrlimit(kind, (value, value))


def _exec(command: tuple[list[str], dict[str, str]]) -> None:
    arguments, environment = command
    for ignored_by_python in (_signal.SIGPIPE, _signal.SIGXFSZ):
        _signal.signal(ignored_by_python, _signal.SIG_DFL)
    os.execve(arguments[0], arguments, {**os.environ, **environment})
