"""Decide the calls that seccomp passes up, and remember what they showed of a game."""

import errno
import mmap
import os
import signal

from msgspec import Struct

from judge.sandbox.linux import policy, proc
from judge.sandbox.linux.listener import Syscall

MOST_THREADS = 64
MOST_CREATIONS = 256
MOST_SCRIPT_PROCESSES = 500
MOST_TOOLCHAIN_PROCESSES = 32
MOST_TOOLCHAIN_CREATIONS = 10_000
MOST_CREATIONS_OF_MANY_FILES = 10_000_000
_PLAIN_FORK = 0x01200011  # What the C library's fork() asks of clone().


def is_plain_fork(call: Syscall) -> bool:
    return call.name == "fork" or (call.name == "clone" and not call.arguments[0] & ~_PLAIN_FORK)


class SyscallSupervisor(Struct):
    memory_bytes: int
    toolchain: bool
    scripted: bool
    may_limit_cpu: bool
    """The process may set its CPU rlimit once. The cell's code does that before any of the
    solution's runs, where the worker may not set the rlimits of another user's process."""
    most_creations: int
    """How often it may create a file or a folder."""
    refused: str = ""
    """The last thing that the solver tried and was denied."""
    has_timer: bool = False
    own_signals: frozenset[int] = frozenset()
    """Those that it has sent itself, or has arranged to be sent."""
    largest_request: int = 0
    """The most writable memory that it has asked for at once, in bytes."""
    shared_bytes: int = 0
    creations: int = 0
    processes: int = 0

    def decide(self, call: Syscall) -> int | None:
        """None lets the call go on; a number is the errno with which it ends."""
        name, arguments = call.name, call.arguments
        if name == "clone" and arguments[0] & policy.CLONE_THREAD:
            if len(proc.threads(call.thread)) >= MOST_THREADS:
                return self._refuse(f"run more than {MOST_THREADS} threads", errno.EAGAIN)
        elif name == "clone":
            return self._start_process(namespaces=arguments[0] & policy.CLONE_NAMESPACES)
        elif name in policy.FORKS:
            return self._start_process(namespaces=0)
        elif name in policy.SIGNALS:
            if not proc.same_process(arguments[0] & 0xFFFFFFFF, call.thread):
                return self._refuse("signal another process")
            self._expect(arguments[2 if name == "tgkill" else 1] & 0xFFFFFFFF)
        elif name in policy.OPEN_FLAGS_ARGUMENT:
            return self._open(arguments[policy.OPEN_FLAGS_ARGUMENT[name]])
        elif name in policy.MAKES:
            return self._open(os.O_CREAT)
        elif name == "mmap":
            return self._map(*arguments[1:4])
        elif name in policy.TIMERS:
            self.has_timer = True
            if name == "timer_create":  # Its signal is named in memory, which is not read.
                self._expect(*signal.valid_signals())
        elif name in policy.SETS_LIMIT:
            allowed, self.may_limit_cpu = self.may_limit_cpu, False
            return None if allowed else 0
        elif name in policy.PERMISSIONS and self.toolchain:
            return 0  # A linker insists on marking its output; nothing needs to change.
        elif name in policy.TIMES and self.scripted:
            return 0  # So that `touch` does not fail.
        elif name in policy.REFUSED:
            return self._refuse(policy.REFUSED[name])
        return None

    def _expect(self, *signals: int) -> None:
        self.own_signals |= {number for number in signals if number < signal.NSIG}

    def _refuse(self, action: str, error: int = errno.EPERM) -> int:
        self.refused = action
        return error

    def _start_process(self, namespaces: int) -> int | None:
        self.processes += 1
        most = MOST_SCRIPT_PROCESSES if self.scripted else MOST_TOOLCHAIN_PROCESSES
        if self.toolchain and not namespaces and self.processes <= most:
            return None
        return self._refuse("start a process")

    def _open(self, flags: int) -> int | None:
        # Before its third version Landlock lets a file be truncated by one who may only read it.
        if flags & os.O_TRUNC and flags & os.O_ACCMODE not in (os.O_WRONLY, os.O_RDWR):
            return self._refuse("truncate a file that it does not open for writing")
        if flags & policy.CREATES:
            self.creations += 1
        if self.creations > self.most_creations:
            return self._refuse(f"create files more than {self.most_creations} times", errno.EDQUOT)
        return None

    def _map(self, length: int, protection: int, flags: int) -> int | None:
        if protection & mmap.PROT_WRITE:
            self.largest_request = max(self.largest_request, length)
        if flags & mmap.MAP_SHARED and (protection & mmap.PROT_WRITE or flags & mmap.MAP_ANONYMOUS):
            # Shared pages can be held without being resident, so they are bounded here.
            if self.shared_bytes + length > self.memory_bytes:
                return self._refuse("map more shared memory than its limit", errno.ENOMEM)
            self.shared_bytes += length
        return None
