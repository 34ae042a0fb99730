"""The worker's handle on a cell: the confined process that starts one solution's games."""

import contextlib
import math
import os
import resource
import select
import signal
import stat
from collections.abc import Mapping
from typing import Any, NoReturn

from msgspec import Struct

from judge.core.errors import JudgeError
from judge.core.files import MEGABYTE
from judge.core.limits import Limits
from judge.sandbox import cores, folders, protection, readable, users
from judge.sandbox.data import NO_DATA, DataLayout
from judge.sandbox.inside import kernel, reaper
from judge.sandbox.launcher import Launcher, SandboxError
from judge.sandbox.linux import landlock, seccomp
from judge.sandbox.linux.listener import Listener, Syscall

OWN_FILES = "../own"
OPEN_FILES = 128
STACK_MB = 64
_MOST_THREADS_OF_A_USER = 1024
_SECONDS_TO_ANSWER = 120
_MILLISECONDS_TO_RESUME = 50
_NOT_SEPARATED = (
    "the host refuses a change of user or a mount ({}); a container needs a full range of user ids"
)


class SandboxSpec(Struct, frozen=True, kw_only=True):
    """What a runtime needs of its cell."""

    readable: tuple[str, ...] = ()
    """Beside the system's libraries and the solution's own files."""
    runner: str = ""
    """A module whose `prepare(options)` runs once in the cell, and returns the function that
    each game's process calls with its command. Without one, a command is `(argv, environment)`."""
    options: Any = None
    background_threads: bool = False
    """The runtime has threads of its own that wake up while the solver is blocked."""
    toolchain: bool = False
    """For a compiler or a package's script: it may start processes."""
    scripted: bool = False
    """For a package's script, with `toolchain`: it may start many, and run the files it makes."""
    scratch_mb: int = 16
    read_only: bool = False
    """Its processes cannot write to their scratch folder."""
    many_files: bool = False
    """For a validator, which may open its log anew for each line."""
    normal_statuses: tuple[int, ...] = (0,)
    """The exit statuses that are no failure."""
    unlimited_stack: bool = False
    """As in contests, only the limit on memory bounds the stack."""
    may_spawn: bool = False
    """Programs may be started without a fork of the cell, which is faster. The kernel then counts
    the whole cell, about 9 MB, as the least memory that a program has held."""


def _impose(pid: int, rlimits: dict[int, int]) -> None:
    for kind, value in rlimits.items():
        with contextlib.suppress(OSError):  # The host's own limit is lower still.
            resource.prlimit(pid, kind, (value, value))


class Cell:
    def __init__(
        self,
        launcher: Launcher,
        spec: SandboxSpec,
        files: Mapping[str, bytes],
        private: tuple[str, ...] = (),
        data: DataLayout = NO_DATA,
    ) -> None:
        """Its processes start in the scratch folder, and find their files in `OWN_FILES`.

        Raises TrialFailed if it cannot be the separate user that the launcher's protection
        promises. That protection is then lowered, so a caller may look at it and try again.
        """
        self.spec = spec
        self.protection = launcher.protection
        has_full_sandbox = self.protection.supervised and self.protection.landlock_abi > 0
        self.spawns = spec.may_spawn and not spec.runner and has_full_sandbox
        """It starts programs without forking. It then holds their commands in its own memory,
        which Landlock hides from them."""
        self.starting_cores: set[int] = set()
        """Where a spawned program may run, if not on the cell's own cores."""
        self.listener: Listener | None = None
        self.is_dirty = False
        """A process may still be running in it, so it cannot be used again."""
        self._killed = False
        self._launcher = launcher
        # The name is random, since Landlock lets anyone who knows a file's path read its size.
        self._folder = os.path.join(launcher.folder, f"cell-{os.urandom(12).hex()}")
        inner = os.path.join(self._folder, *["_"] * data.depth)
        self._own = os.path.join(inner, os.path.basename(OWN_FILES))
        os.makedirs(inner)
        folders.stage(self._own, files)
        self.scratch = folders.Scratch(os.path.join(inner, "scratch"))
        outside = folders.stage_outside(self._own, data.above)
        self._user: users.User | None = None
        try:
            self._open([self._own, *outside], private)
        except users.TrialFailed as failure:
            launcher.protection = protection.without_separate_user(str(failure))
            folders.remove(self._folder)
            raise
        if data.working:
            self.scratch.provide(data.working, self._user.id if self._user else None)

    def _open(self, own: list[str], private: tuple[str, ...]) -> None:
        setup, rulesets = self._setup(), self._rulesets(own, private)
        if self.protection.separate_user:
            setup["separation"] = self._separation([*own, *setup["needed"]], private)
            setup["rlimits"][resource.RLIMIT_NPROC] = _MOST_THREADS_OF_A_USER
        try:
            self.pid, self.socket = self._launcher.open_cell(self.spec.runner)
            self._send(setup, rulesets)
        finally:
            for ruleset in rulesets:
                os.close(ruleset)
        try:
            while (reply := self._receive_while_serving())[0] != "ready":
                if reply[0] != "listener":
                    self._raise_failure(*reply)
        except (SandboxError, users.TrialFailed):
            self.close()
            raise

    def _raise_failure(self, kind: str, details: Any) -> NoReturn:
        if kind == "not separated":
            raise users.TrialFailed(_NOT_SEPARATED.format(details))
        if kind == "trial failed":
            reached, unreached = details
            raise users.TrialFailed(users.explain(reached, unreached, self._folder))
        raise SandboxError(f"the sandbox could not be set up: {details}")

    def is_reusable(self) -> bool:
        return not self.is_dirty and not self.scratch.is_used()

    def fill_scratch(self, files: Mapping[str, bytes]) -> None:
        """Put these files into the scratch folder, in place of all that it holds."""
        self.scratch.fill(files, writable=not self.spec.read_only)
        if self._user and self.spec.read_only:
            folders.share(self.scratch.path, self._user.id)
        elif self._user:
            folders.give(self.scratch.path, self._user.id)

    def add_own_files(self, files: Mapping[str, bytes]) -> str:
        """Put them where its processes can read them, and return the folder of its own files."""
        for name, content in files.items():
            folders.rewrite(os.path.join(self._own, name), content)
        return self._own

    def left_files(self) -> dict[str, bytes]:
        """The files in the scratch folder. Whatever still runs in the cell is ended first."""
        if self.is_dirty:
            self.kill()
        if self.scratch.size() > self.spec.scratch_mb * MEGABYTE:
            raise JudgeError(f"a program left more than {self.spec.scratch_mb} MB of files")
        return self.scratch.files()

    def start(self, command: Any, limits: Limits, streams: list[int]) -> int:
        """Start a process and return its pid. The socket becomes readable when it has ended."""
        # The worker enforces the limits. These only bound the harm if the worker is held up.
        hard_limits = {
            resource.RLIMIT_CPU: math.ceil(2 * limits.cpu_seconds) + 15,
            resource.RLIMIT_DATA: (2 * limits.memory_mb + 2048) * MEGABYTE,
        }
        if self.spawns:
            return self._spawn(command, hard_limits, streams)
        return self._fork(command, hard_limits, streams)

    def _spawn(self, command: Any, hard_limits: dict[int, int], streams: list[int]) -> int:
        """The new process waits in its `execve` until it has been given its limits."""
        assert self.listener
        self._send(command, streams)
        while call := self._next_call():
            if call.name == "execve":
                _impose(call.thread, hard_limits)
                if self.starting_cores:
                    cores.move(call.thread, self.starting_cores)
                self.listener.answer(call, None)
                return call.thread
            self.listener.answer(call, None)
        self._receive()
        raise SandboxError("a process died before its game began")

    def _fork(self, command: Any, hard_limits: dict[int, int], streams: list[int]) -> int:
        """The cell forks in advance, and the new process reads the command itself."""
        pid = self._receive_while_serving()
        if not isinstance(pid, int):
            raise SandboxError("a process died before its game began")
        if self._user:  # Root in a container may not limit another user's process.
            for stream in streams:
                if stat.S_ISFIFO(os.fstat(stream).st_mode):
                    os.fchmod(stream, 0o666)  # Or it could not open /dev/stdin.
            self._send((command, hard_limits), streams)
            return pid
        if kernel.LINUX:
            _impose(pid, hard_limits)
        self._send((command, None), streams)
        return pid

    def outcome(self) -> tuple[int, float, int]:
        """Of the process that has ended: its status, its CPU seconds and its peak in kilobytes."""
        status, cpu_seconds, peak = reaper.decode(self._receive())
        return os.waitstatus_to_exitcode(status), cpu_seconds, peak if kernel.LINUX else peak >> 10

    def _send(self, message: Any, descriptors: list[int]) -> None:
        try:
            self.socket.send(message, descriptors)
        except OSError as error:
            raise SandboxError("the launcher died") from error

    def _receive(self) -> Any:
        try:
            message, descriptors = self.socket.receive()
        except (EOFError, OSError) as error:
            raise SandboxError("the launcher died") from error
        if descriptors:
            os.set_inheritable(descriptors[0], False)
            self.listener = Listener(descriptors[0])
        return message

    def resume(self) -> None:
        """Let the cell and its processes go on, if something else has stopped them."""
        with contextlib.suppress(OSError):
            os.killpg(self.pid, signal.SIGCONT)

    def kill(self) -> None:
        """End the cell and all that it started. Its folders stay until it is closed."""
        if not self._killed:
            self._killed = True
            self._launcher.close_cell(self.pid)

    def close(self) -> None:
        self.kill()
        self.socket.close()
        if self.listener:
            self.listener.close()
        folders.remove(self._folder)
        if self._user:
            self.scratch.remove_stray_files()
            self._user.release()

    def _receive_while_serving(self) -> Any:
        """While no solver runs in the cell: let every call through until a message comes."""
        while call := self._next_call():
            assert self.listener
            self.listener.answer(call, None)
        return self._receive()

    def _next_call(self) -> Syscall | None:
        """The next system call that seccomp passes up, or None if a message comes first."""
        events = select.poll()
        events.register(self.socket.descriptor, select.POLLIN)
        if self.listener:
            events.register(self.listener.descriptor, select.POLLIN)
        for _ in range(_SECONDS_TO_ANSWER * 1000 // _MILLISECONDS_TO_RESUME):
            ready = dict(events.poll(_MILLISECONDS_TO_RESUME))
            if not ready:
                self.resume()
            elif not self.listener or ready.keys() != {self.listener.descriptor}:
                return None
            elif ready[self.listener.descriptor] & select.POLLHUP:
                break
            elif call := self.listener.receive():
                return call
        raise SandboxError("the launcher does not answer")

    def _setup(self) -> dict[str, Any]:
        spec, supervised = self.spec, self.protection.supervised
        stack = resource.RLIM_INFINITY if spec.unlimited_stack else STACK_MB * MEGABYTE
        program = None
        if self.protection.seccomp:
            code = seccomp.program(supervised=supervised, toolchain=spec.toolchain)
            program = seccomp.number("seccomp"), code
        return {
            "runner": spec.runner,
            "options": spec.options,
            "needed": [path for path in spec.readable if os.access(path, os.R_OK)],
            "scratch": self.scratch.path,
            "separation": None,
            "seccomp": program,
            "supervised": supervised,
            "spawns": self.spawns,
            "adopts": spec.toolchain,
            "rlimits": {
                resource.RLIMIT_CORE: 0,
                resource.RLIMIT_NOFILE: OPEN_FILES,
                resource.RLIMIT_STACK: stack,
                resource.RLIMIT_FSIZE: spec.scratch_mb * MEGABYTE + 1,
            },
        }

    def _separation(self, needed: list[str], private: tuple[str, ...]) -> dict[str, Any]:
        """Give the cell's folders to a user of its own, and return what it needs to become that."""
        user = users.User()
        try:
            os.chmod(self._launcher.folder, 0o711)
            folders.share(self._folder, user.id)
            if not self.spec.read_only:
                os.chown(self.scratch.path, user.id, user.id)
        except OSError as error:
            user.release()
            raise users.TrialFailed(_NOT_SEPARATED.format(error.strerror)) from error
        self._user = user
        if not self.protection.can_mount:
            self.scratch.stray_files = user.stray_files
        closed = users.must_be_closed(private)
        return {
            "user": user.id,
            "private": closed,
            "needed": users.must_be_open(needed, closed),
            "shared": user.shared_folders,
            "covers": folders.make_covers(self._folder) if self.protection.can_mount else None,
        }

    def _rulesets(self, own: list[str], private: tuple[str, ...]) -> list[int]:
        if not self.protection.landlock_abi:
            return []
        rules = [
            *readable.rules(self.spec.readable, (*private, self._launcher.folder)),
            *((path, landlock.READ) for path in own),
            (self.scratch.path, landlock.READ if self.spec.read_only else landlock.WRITE),
            (os.devnull, landlock.WRITE),
        ]
        if self.spec.scripted:
            rules.append((self.scratch.path, landlock.READ))
        return [landlock.ruleset(self.protection.landlock_abi, rules)]
