"""A cell: confine this process, then start a process for each game."""

import _signal  # type: ignore[import-not-found]
import gc
import os
import sys
from collections.abc import Callable
from typing import Any, NoReturn

from judge.sandbox.inside import kernel, rlimits, separation, spawner
from judge.sandbox.inside.message_socket import MessageSocket
from judge.sandbox.inside.reaper import CANNOT_START, Reaper

Start = Callable[[Any], object]


def serve(worker: MessageSocket) -> None:
    setup, rulesets = worker.receive()
    try:
        rlimits.lift_soft_limits()
        rlimits.impose(setup["rlimits"])
        if setup["separation"] and not _separate(worker, setup["separation"], setup["scratch"]):
            return
        if setup["spawns"]:
            spawner.kill_group_on_exit()
        _confine(worker, setup, rulesets)
        runner = setup["runner"]
        start = sys.modules[runner].prepare(setup["options"]) if runner else _prepare_exec()
    except Exception as error:
        worker.send(("failed", f"{type(error).__name__}: {error}"))
        return
    own_filter = None if setup["supervised"] else setup["seccomp"]
    reaper = Reaper(worker)
    gc.freeze()
    worker.send(("ready", None))
    if setup["spawns"]:
        spawner.serve(worker, reaper)
    # The child reads its own command. Each page that the parent touched here would be copied for
    # every game, and the next game could read what the parent had read.
    while pid := kernel.fork():
        reaper.report_end_of(pid)
    _become_game(worker, own_filter, start)


def _separate(worker: MessageSocket, setup: dict[str, Any], scratch: str) -> bool:
    """Become the separate user. If that fails or is not enough, tell the worker why."""
    try:
        if setup["covers"]:
            kernel.enter_mount_namespace()
            separation.make_read_only(setup["shared"], scratch)
            separation.cover(setup["private"], *setup["covers"])
        separation.become(setup["user"])
    except OSError as error:
        worker.send(("not separated", error.strerror))
        return False
    found = separation.within_reach(setup["private"]), separation.out_of_reach(setup["needed"])
    if any(found):
        worker.send(("trial failed", found))
    return not any(found)


def _confine(worker: MessageSocket, setup: dict[str, Any], rulesets: list[int]) -> None:
    kernel.die_with_parent()  # A change of user undoes this, so it comes after.
    if setup["adopts"]:  # So that the worker finds every process among the cell's descendants.
        kernel.adopt_orphans()
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in range(3):
        os.dup2(nowhere, stream)
    os.close(nowhere)
    os.chdir(setup["scratch"])
    os.environ.pop("LD_BIND_NOW", None)
    os.environ.update(HOME=setup["scratch"], TMPDIR=setup["scratch"])
    kernel.give_up_privileges()
    for path in setup["needed"]:
        if not os.access(path, os.R_OK, effective_ids=True):
            raise PermissionError(f"{path} is not readable without root's privileges")
    for ruleset in rulesets:
        kernel.enter_landlock(ruleset)
        os.close(ruleset)
    if setup["supervised"]:
        number, program = setup["seccomp"]
        listener = kernel.enter_seccomp(number, program, listen=True)
        worker.send(("listener", None), [listener])
        os.close(listener)


def _become_game(
    worker: MessageSocket, own_filter: tuple[int, bytes] | None, start: Start
) -> NoReturn:
    try:
        worker.send(os.getpid())
        kernel.die_with_parent()
        (command, hard_limits), streams = worker.receive()
        worker.close()
        if hard_limits:
            rlimits.impose(hard_limits)
        for target, stream in enumerate(streams):
            os.dup2(stream, target)
            os.close(stream)
        if own_filter:
            kernel.enter_seccomp(*own_filter, listen=False)
        start(command)
    except BaseException as error:
        os.write(2, f"cannot be started: {error}\n".encode(errors="replace"))
    finally:
        os._exit(CANNOT_START)


def _prepare_exec() -> Start:
    for ignored_by_python in (_signal.SIGPIPE, _signal.SIGXFSZ):
        _signal.signal(ignored_by_python, _signal.SIG_DFL)
    inherited = dict(os.environ)

    def start(command: tuple[list[str], dict[str, str]]) -> None:
        arguments, environment = command
        os.execve(arguments[0], arguments, inherited | environment)

    return start
