"""Run a Python solution within the tester's own process, where a debugger can follow it."""

import bdb
import builtins
import contextlib
import inspect
import io
import os
import site
import sys
import traceback
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from judge.languages.base import Entry
from judge.languages.python.runner import diagnosis, lifetime, recursion
from judge.languages.python.runner.channel import Calls, GameStopped
from judge.languages.python.runner.main import offer_sorted_containers
from judge.languages.python.runner.own_files import PRELUDE
from judge.languages.python.source import normalise

_PACKAGE = "_own"


class _Direct(Calls):
    """The solver's side of the protocol, with a function call in place of the pipes."""

    def __init__(
        self, signature: dict[str, Any], opening: bytes, hear: Callable[[bytes], bytes | None]
    ) -> None:
        super().__init__(signature)
        self._opening, self._hear = deque(opening.split(b"\n")), hear

    def write(self, line: str) -> None:
        self._hear(line.encode())

    def _exchange(self, line: str) -> str:
        if (reply := self._hear(line.encode())) is None:
            raise GameStopped
        return reply.decode().strip()

    def _read_line(self) -> bytes:
        return self._opening.popleft()


class Solver:
    def __init__(self, path: Path) -> None:
        self._path = path.resolve()
        self._folder = os.path.join(self._path.parent, "")
        self.source = normalise(path.read_bytes()).decode()
        self._code: Any = None
        taken = path.stem in sys.modules or not path.stem.isidentifier()
        self._name = "_solution" if taken else path.stem
        # As built-in names they reach every file, and stay out of a debugger's list of variables.
        vars(builtins).update(PRELUDE | vars(builtins))
        if not hasattr(builtins, "exit"):
            site.setquit()
        offer_sorted_containers(self.source)
        sys.path.insert(0, str(self._path.parent))
        sys.argv[:] = [str(path)]
        sys.dont_write_bytecode = True
        recursion.cap_the_limit()
        _let_exit_end_only_the_game()

    def play(
        self,
        signature: dict[str, Any],
        opening: bytes,
        seed: int,
        choose: Callable[[list[Entry]], Entry | str],
        hear: Callable[[bytes], bytes | None],
    ) -> int:
        """One game, with the files loaded anew. Returns the status that a process would have.

        `choose` gives the entry point, or says why there is none. `hear` takes a line of the
        protocol, and gives the reply, or None if the game is over.
        """
        calls = _Direct(signature, opening, hear)
        master, functions = calls.master_class(), calls.global_functions()
        vars(builtins).update(functions, **{master.__name__: master})
        arguments = calls.read_arguments(master())
        before, streams, stage = set(sys.modules), _standard_streams(), "load"
        sys.setrecursionlimit(recursion.LIMIT)
        lifetime.begin(seed)
        try:
            module = self._load()
            if isinstance(entry := choose(list(_entries(module))), str):
                calls.send_error(stage, "", 0, entry, "")
                return 1
            for name in self._own_modules(before):
                vars(sys.modules[name]).update(functions)
            stage = "run"
            owner = getattr(module, entry.owner)() if entry.owner else module
            calls.send_answer(getattr(owner, entry.name)(*arguments))
        except GameStopped:
            pass
        except SystemExit as leaving:
            return lifetime.status_of(leaving)
        except (KeyboardInterrupt, bdb.BdbQuit):
            raise
        except BaseException as error:
            self._report(calls, error, stage)
            return 1
        finally:
            sys.stdin, sys.stdout, sys.stderr = map(
                _restored, streams, _standard_streams(), (0, 1, 2)
            )
            for name in self._own_modules(before):
                del sys.modules[name]
        return 0

    def is_own(self, file: str) -> bool:
        """Whether the file is the student's. A virtual environment may lie in their folder."""
        return file.startswith(self._folder) and not (
            "site-packages" in file or os.path.basename(file) == "try_it.py"
        )

    def _load(self) -> ModuleType:
        self._code = self._code or compile(self.source, self._path, "exec", dont_inherit=True)
        package = sys.modules[_PACKAGE] = ModuleType(_PACKAGE)
        package.__path__ = [self._folder]
        module = sys.modules[self._name] = ModuleType(self._name)
        vars(module).update(__file__=str(self._path), __package__=_PACKAGE, input=_no_input)
        try:  # noqa: SIM105
            exec(self._code, vars(module))
        except SystemExit:
            pass  # Test code at the top level, such as unittest.main(), ends this way.
        return module

    def _own_modules(self, before: set[str]) -> list[str]:
        def place(module: ModuleType) -> str:
            return vars(module).get("__file__") or next(iter(vars(module).get("__path__", ())), "")

        new = sys.modules.keys() - before
        return [name for name in new if self.is_own(place(sys.modules[name]))]

    def _report(self, calls: Calls, error: BaseException, stage: str) -> None:
        files = {frame.f_code.co_filename for frame, _ in traceback.walk_tb(error.__traceback__)}
        if isinstance(error, SyntaxError):
            files.add(str(error.filename))
        sources = {
            file: normalise(Path(file).read_bytes()).decode() for file in filter(self.is_own, files)
        }
        file, line, trace = diagnosis.locate(error, sources)
        file, trace = (text.replace(self._folder, "") for text in (file, trace))
        calls.send_error(stage, file, line, diagnosis.cause(error), trace)


def _let_exit_end_only_the_game() -> None:
    """Replace `os._exit`, which would end the tester as if all had passed.

    A process that the solution has forked still gets the real one.
    """
    leave, tester = os._exit, os.getpid()

    def end_the_game(status: int) -> NoReturn:
        if os.getpid() != tester:
            leave(status)
        raise SystemExit(status)

    os._exit = end_the_game


def _standard_streams() -> tuple[Any, Any, Any]:
    return sys.stdin, sys.stdout, sys.stderr


def _restored(before: Any, after: Any, descriptor: int) -> Any:
    """The standard stream from before the game, reopened if the solution has closed it.

    That happens when a solution wraps the stream's buffer anew, as for UTF-8 on Windows.
    """
    if not isinstance(before, io.TextIOWrapper) or (after is before and not before.closed):
        return before
    for stream in (before, after):
        with contextlib.suppress(AttributeError, ValueError):
            stream.flush()
    mode = "w" if descriptor else "r"
    return open(descriptor, mode, 1, before.encoding, before.errors, closefd=False)


def _no_input(prompt: object = "") -> NoReturn:
    raise EOFError("EOF when reading a line")


def _entries(module: ModuleType) -> Iterator[Entry]:
    for name, value in vars(module).items():
        if (isinstance(value, type) and value.__module__ == module.__name__) or name == "Solution":
            for member in dir(value):
                if not member.startswith("__") and callable(method := getattr(value, member, 0)):
                    is_plain = inspect.isfunction(inspect.getattr_static(value, member, None))
                    yield Entry(name, member, arities=_arities(method, 1 if is_plain else 0))
        elif callable(value) and value is not _no_input and PRELUDE.get(name) is not value:
            yield Entry("", name, arities=_arities(value, 0))


def _arities(function: Any, bound: int) -> range:
    """How many arguments it takes, after the first `bound` ones, such as `self`."""
    code = getattr(function, "__code__", None)
    if code is None or code.co_flags & inspect.CO_VARARGS:
        return range(100)
    most = code.co_argcount - bound
    if inspect.ismethod(function):
        most -= 1
    return range(most - len(function.__defaults__ or ()), most + 1)
