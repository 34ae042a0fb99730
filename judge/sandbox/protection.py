"""Find out which mechanisms this host has, and say what is lost without the others."""

import errno
import functools
import os
import re
import struct
import threading
from collections.abc import Callable, Iterable
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from judge.core.errors import InputError
from judge.core.results import Sandbox, SandboxLevel
from judge.sandbox.inside import kernel
from judge.sandbox.linux import landlock, proc, seccomp

VARIABLE = "JUDGE_SANDBOX"
_ALLOW_EVERYTHING = struct.pack("HBBI", 6, 0, 0, 0x7FFF0000)
_CAP_SYS_PTRACE = 19
_TO_MANAGE_A_USER = {
    "CAP_CHOWN": 0, "CAP_DAC_OVERRIDE": 1, "CAP_FOWNER": 3,
    "CAP_KILL": 5, "CAP_SETGID": 6, "CAP_SETUID": 7,
}  # fmt: skip

NO_LANDLOCK = "no Landlock: a solver can read and change the user's files, suites included"
NO_SECCOMP = "no seccomp: a solver can open sockets, start processes and send signals"
NO_SUPERVISION = "no seccomp notification: threads and scratch files are checked only every 10 ms"
LISTENER_TAKEN = (
    "another program holds the one seccomp listener; on WSL, set networkingMode=nat in .wslconfig"
    " and run wsl --shutdown"
)
ONLY_A_USER = (
    "no Landlock: this run's private files are closed, but a solver can use whatever else is open"
    " to every user: a copy of a suite, the command lines and counters in /proc, or a writable"
    " place other than the usual shared folders"
)
SHARED_FOLDERS = (
    "no mount namespace: games that run at the same time can pass notes through shared folders"
    " such as /tmp; --jobs 1 prevents that"
)


class Protection(Struct, frozen=True):
    landlock_abi: int
    seccomp: bool
    supervised: bool
    """The worker can decide single calls, which branching play needs too."""
    has_proc: bool
    separate_user: bool = False
    """Each cell runs as an unprivileged user of its own."""
    can_mount: bool = False
    """Such a cell has a mount namespace, which hides private paths and guards shared folders."""
    remedies: tuple[str, ...] = ()
    """What the host's owner could do for more protection."""

    def describe(self) -> Sandbox:
        missing = []
        if self.separate_user:
            missing += [ONLY_A_USER] if self.can_mount else [ONLY_A_USER, SHARED_FOLDERS]
        elif not self.landlock_abi:
            missing.append(NO_LANDLOCK)
        if not self.supervised:
            missing.append(NO_SUPERVISION if self.seccomp else NO_SECCOMP)
        level: SandboxLevel = "partial" if missing else "full"
        if self.separate_user:
            level = "separate-user"
        elif not self.landlock_abi and not self.seccomp:
            level = "limits-only"
        missing += self.remedies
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
    """The most that a cell can have here. Each cell of a separate user proves that by a trial."""
    host = _available()
    if not wants_separate_user():
        return host
    held = kernel.capabilities()
    if lacking := [name for name, bit in _TO_MANAGE_A_USER.items() if not held >> bit & 1]:
        return without_separate_user(f"root lacks {', '.join(lacking)}; give it to the container")
    # Without this capability /proc hides another user's open files and exit status.
    supervised = host.supervised and bool(held >> _CAP_SYS_PTRACE & 1)
    return replace(host, separate_user=True, can_mount=_can_mount(), supervised=supervised)


def wants_separate_user() -> bool:
    """Whether the judge is root, with seccomp and without Landlock."""
    host = _available()
    return not host.landlock_abi and host.seccomp and os.geteuid() == 0


def without_separate_user(cause: str) -> Protection:
    host = _available()
    return replace(host, remedies=(*host.remedies, f"no separate user: {cause}"))


def _available() -> Protection:
    """What the kernel has, less what the environment variable turns off."""
    host = _probe()
    for setting in os.environ.get(VARIABLE, "").replace(",", " ").split():
        if cap := re.fullmatch(r"landlock=([0-9]+)", setting):
            host = replace(host, landlock_abi=min(host.landlock_abi, int(cap[1])))
        elif setting == "no-notify":
            host = replace(host, supervised=False)
        elif setting == "no-seccomp":
            host = replace(host, seccomp=False, supervised=False)
        elif setting in ("off", "portable"):
            host = Protection(0, False, False, has_proc=host.has_proc and setting == "off")
        else:
            raise InputError(
                f"{VARIABLE}: unknown setting '{setting}';"
                " expected landlock=N, no-notify, no-seccomp, off or portable"
            )
    return host


@functools.cache
def _probe() -> Protection:
    def enter_filter(listen: bool) -> None:
        kernel.give_up_privileges()
        listener = kernel.enter_seccomp(seccomp.number("seccomp"), _ALLOW_EVERYTHING, listen)
        if listen:
            os.close(listener)

    has_proc = kernel.LINUX and os.path.exists(f"/proc/self/task/{os.getpid()}")
    if seccomp.number("seccomp") < 0:
        return Protection(landlock.abi(), False, False, has_proc)
    refusal = _try_in_thread(lambda: enter_filter(listen=True))
    filters = not refusal or not _try_in_thread(lambda: enter_filter(listen=False))
    release = tuple(int(part) for part in re.findall(r"\d+", os.uname().release)[:2])
    supervised = not refusal and has_proc and release >= (5, 5) and seccomp.can_ask()
    remedies = (LISTENER_TAKEN,) if refusal and refusal.errno == errno.EBUSY else ()
    return Protection(landlock.abi(), filters, supervised, has_proc, remedies=remedies)


@functools.cache
def _can_mount() -> bool:
    return not _try_in_thread(kernel.enter_mount_namespace)


def _try_in_thread(action: Callable[[], None]) -> OSError | None:
    """Try an action that restricts its thread for good. Returns the error, if there is one."""
    errors = []

    def attempt() -> None:
        try:
            action()
        except OSError as error:
            errors.append(error)

    thread = threading.Thread(target=attempt)
    thread.start()
    thread.join()
    while proc.same_process(os.getpid(), thread.native_id or 0):
        os.sched_yield()  # Workers are forked only once the kernel has no other thread of ours.
    return errors[0] if errors else None
