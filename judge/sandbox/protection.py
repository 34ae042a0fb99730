"""Find out which mechanisms this host has, and say what is lost without the others."""

import functools
import os
import re
import struct
import threading
from collections.abc import Iterable
from typing import get_args

from msgspec import Struct

from judge.core.errors import InputError
from judge.core.results import Sandbox, SandboxLevel
from judge.sandbox.inside import kernel
from judge.sandbox.linux import landlock, proc, seccomp

VARIABLE = "JUDGE_SANDBOX"
_ALLOW_EVERYTHING = struct.pack("HBBI", 6, 0, 0, 0x7FFF0000)

NO_LANDLOCK = "no Landlock: a solver can read and change the user's files, suites included"
NO_SECCOMP = "no seccomp: a solver can open sockets, start processes and send signals"
NO_SUPERVISION = "no seccomp notification: threads and scratch files are checked only every 10 ms"


class Protection(Struct, frozen=True):
    landlock_abi: int
    seccomp: bool
    supervised: bool
    """The worker can decide single calls, which branching play needs too."""
    has_proc: bool

    def describe(self) -> Sandbox:
        missing = [] if self.landlock_abi else [NO_LANDLOCK]
        if not self.supervised:
            missing.append(NO_SUPERVISION if self.seccomp else NO_SECCOMP)
        level: SandboxLevel = "partial" if missing else "full"
        if not self.landlock_abi and not self.seccomp:
            level = "limits-only"
        return Sandbox(level=level, landlock_abi=self.landlock_abi, missing=tuple(missing))


class WeakSandbox(InputError):
    def __init__(self, sandbox: Sandbox, where: str) -> None:
        lacks = "".join(f"\n  - {lack}" for lack in sandbox.missing)
        super().__init__(
            f"the sandbox level {where} is '{sandbox.level}', so a submission could cheat or do"
            f" harm:{lacks}\nGrade on another host, or accept that with --allow-weak-sandbox."
        )


def weakest(sandboxes: Iterable[Sandbox]) -> Sandbox:
    distinct = sorted(set(sandboxes), key=repr)
    return Sandbox(
        level=max((sandbox.level for sandbox in distinct), key=get_args(SandboxLevel).index),
        landlock_abi=min(sandbox.landlock_abi for sandbox in distinct),
        missing=tuple(dict.fromkeys(lack for sandbox in distinct for lack in sandbox.missing)),
    )


def current() -> Protection:
    """What the host has, less what the environment variable turns off."""
    host = _probe()
    abi, filters, supervised, has_proc = (
        host.landlock_abi, host.seccomp, host.supervised, host.has_proc
    )  # fmt: skip
    for setting in os.environ.get(VARIABLE, "").replace(",", " ").split():
        if cap := re.fullmatch(r"landlock=([0-9]+)", setting):
            abi = min(abi, int(cap[1]))
        elif setting == "no-notify":
            supervised = False
        elif setting == "no-seccomp":
            filters = supervised = False
        elif setting in ("off", "portable"):
            abi, filters, supervised, has_proc = 0, False, False, has_proc and setting == "off"
        else:
            raise InputError(
                f"{VARIABLE}: unknown setting '{setting}';"
                " expected landlock=N, no-notify, no-seccomp, off or portable"
            )
    return Protection(abi, filters, supervised, has_proc)


@functools.cache
def _probe() -> Protection:
    has_proc = kernel.LINUX and os.path.exists(f"/proc/self/task/{os.getpid()}")
    works = []

    def try_filters() -> None:
        try:
            kernel.give_up_privileges()
            kernel.enter_seccomp(seccomp.number("seccomp"), _ALLOW_EVERYTHING, listen=False)
            works.append("filter")
            os.close(
                kernel.enter_seccomp(seccomp.number("seccomp"), _ALLOW_EVERYTHING, listen=True)
            )
            works.append("listener")
        except OSError:
            return

    if seccomp.number("seccomp") >= 0:
        thread = threading.Thread(target=try_filters)  # A filter binds its thread for life.
        thread.start()
        thread.join()
        while proc.same_process(os.getpid(), thread.native_id or 0):
            os.sched_yield()  # Workers are forked only once the kernel has no other thread of ours.
    release = tuple(int(part) for part in re.findall(r"\d+", os.uname().release)[:2])
    supervised = "listener" in works and has_proc and release >= (5, 5) and seccomp.can_ask()
    return Protection(landlock.abi(), "filter" in works, supervised, has_proc)
