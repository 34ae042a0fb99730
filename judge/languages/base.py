"""The interface that every language implements."""

import hashlib
import posixpath
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from judge.core.errors import JudgeError
from judge.core.files import decode
from judge.core.limits import Limits
from judge.core.observation import Observation
from judge.core.results import Way
from judge.core.signature import Signature
from judge.languages.dialect import Dialect
from judge.languages.tree import ResolvedImport, Tree
from judge.sandbox.cell import SandboxSpec
from judge.sandbox.ending import Ending

Files = Mapping[str, bytes]
CURRIED = "solution"
"""The name of LeetCode's JavaScript function that takes the callbacks and returns the solver."""
ANY_NUMBER = 100
"""The end of `Entry.arities` where there is no bound on the number of arguments."""
MOST_ANCESTORS = 20
"""An entry point is looked for in so many of a class's bases."""


class Entry(NamedTuple):
    """A function or method, as seen in the source without running it."""

    owner: str
    """Its class, or "" for a function."""
    name: str
    line: int = 0
    arities: range = range(ANY_NUMBER)
    """How many arguments it can be called with."""
    empty: bool = False
    """Whether its body is yet to be written."""
    curried_over: tuple[str, ...] = ()
    """Its parameters, if it is a `solution` that takes the callbacks and returns the function to
    call. `arities` and `empty` are then that function's."""

    def __str__(self) -> str:
        return f"{self.owner}.{self.name}" if self.owner else self.name

    def is_called(self, given: str | None) -> bool:
        """Whether `--entry` means this one. It may leave out the usual class."""
        return str(self) in (given, f"Solution.{given}")


class Survey(NamedTuple):
    """What reading one source shows, without compiling or running it."""

    entries: Sequence[Entry]
    """As many as can be made out, also in a file that does not parse."""
    syntax_error: str = ""
    code: str = ""
    """The source without its comments and strings."""
    parents: Mapping[str, Sequence[str]] = {}
    """Each class that has bases, with their names, unqualified."""


@dataclass(frozen=True, kw_only=True)
class Solution:
    """A submission with all of its own files, so that it can be judged on any machine."""

    path: str
    """As it is shown in reports."""
    language: str
    main: str
    """The key in `files` of the file that was submitted. In a project it may have folders."""
    files: Files
    program: bool = False
    """Whether it speaks on its standard streams, rather than having a function called."""
    contest: bool = False
    """A program for a package: built and run as contests do, with no help that they lack."""
    data: Files = field(default_factory=dict)
    """What it finds in its working folder."""
    aliases: frozenset[str] = frozenset()
    """The names in `data` that its source spells, for files that lay at another path."""
    problem: str | None = None
    """None if nothing shows which problem it is for."""
    entry: Entry | None = None
    """None if the source shows none; the runner then looks for the signature's names itself."""
    entry_given: bool = False
    """Whether the user named the entry point."""
    other_entries: tuple[str, ...] = ()
    remark: str = ""
    """What reading the source showed to be wrong; it explains a failure, and never causes one."""
    refusal: str = ""
    """Why it is a CE without being built, such as a rule of the package that it breaks."""
    misnamed: bool = False
    """It has no entry point, but something that was evidently meant as one."""
    namesake: bool = False
    """Whether the only sign of its problem is a name that unrelated programs use too."""
    origins: tuple[str, ...] = ()
    """Where its files were read from, so that other solvers can be kept from them.

    They are real paths, in the order of `files`, which has the main file first."""
    variant: str = ""
    """What tells it apart from others of the same file."""
    params: tuple[str, ...] = ()
    """The constants that were replaced, each as NAME=VALUE."""
    observation: Observation | None = None

    @cached_property
    def sha256(self) -> str:
        """A digest of its files and data. The main file's name is left out."""
        digest = hashlib.sha256(self.files[self.main])
        for name in sorted(self.files.keys() - {self.main}):
            digest.update(f"\0{name}\0".encode(errors="replace") + self.files[name])
        for name in sorted(self.data):
            digest.update(f"\0\0{name}\0".encode(errors="replace") + self.data[name])
        return digest.hexdigest()


class Launch(NamedTuple):
    """How to start one game."""

    command: Any
    """`(argv, environment)`, unless the `SandboxSpec` names a runner that takes another form."""
    announces_ready: bool = False
    """It writes `!ready` before any of the solution's code runs, and is not charged until then."""
    spare_mb: int = 0
    """What the runtime itself occupies. The process may hold this much beyond the memory limit."""


class OptionalLibrary(NamedTuple):
    """One that LeetCode offers, and that solutions get where the host has it."""

    name: str
    installed: str
    """Its version and place; empty if the host lacks it."""
    command: str
    """The command that installs it."""
    sample: tuple[str, str]
    """The name and text of a module whose `trial(one, bell)` calls `bell.ring()` if it works."""


class CompileError(Exception):
    def __init__(
        self, message: str, file: str = "", line: int | None = None, log: str = ""
    ) -> None:
        super().__init__(message)
        self.file, self.line, self.log = file, line, log


class MissingToolchain(JudgeError):
    """The message says what to install."""


class BuildStep(NamedTuple):
    """One confined run of a compiler. It finds `files` in `OWN_FILES`, and writes to its cwd."""

    argv: Sequence[str]
    files: Files
    readable: tuple[str, ...] = ()
    environment: tuple[tuple[str, str], ...] = ()
    scripted: bool = False
    """See `SandboxSpec`."""


class StepOutcome(NamedTuple):
    """How a `BuildStep` ended, and what it left."""

    ending: Ending
    log: str
    """The start of its standard error."""
    files: Files
    """What it left in its working folder."""


StepRunner = Callable[[BuildStep], StepOutcome]
"""Runs a step in the sandbox. The engine gives one to each build."""


class Language(ABC):
    name: ClassVar[str]
    dialect: ClassVar[Dialect]
    """How it spells a signature. Set only by a language that has modules."""
    sample: ClassVar[tuple[str, str]]
    """The name and text of a program that prints `ring`. Set by a language without modules."""
    packages: ClassVar[Mapping[str, str]] = {}
    """Each program that it needs of the host, with the Debian package that has it."""
    compiles: ClassVar[bool] = False
    can_be_inspected: ClassVar[bool] = False
    """Whether its runner has a debugger and a profiler."""
    out_of_memory: ClassVar[tuple[str, ...]] = ()
    """What the runtime prints when it dies for want of memory."""

    def normalise(self, source: bytes) -> bytes:
        """The source as UTF-8 with `\\n` line ends, however it was saved."""
        return decode(source).encode()

    @abstractmethod
    def survey(self, source: str) -> Survey:
        """The functions and methods that the source defines."""

    def imports(self, name: str, source: str) -> Iterable[str]:
        """The paths, from the solution's root, that the file of this name may import."""
        return ()

    def links(self, name: str, source: str, tree: Tree) -> Iterable[ResolvedImport]:
        """The files of the tree that it does import."""
        found = filter(tree.has, self.imports(name, source))
        return (ResolvedImport(file, posixpath.dirname(file)) for file in found)

    def can_branch(self, solution: Solution) -> bool:
        """Whether its runner can fork, and this solution would play alike in a fork."""
        return False

    @abstractmethod
    def version(self) -> str:
        """The version of the toolchain on this machine. Raises MissingToolchain."""

    def optional_libraries(self) -> Iterable[OptionalLibrary]:
        """For `judge doctor` to list and try. Raises MissingToolchain."""
        return ()

    def build(self, solution: Solution, signature: Signature, step_runner: StepRunner) -> Files:
        """If it `compiles`: the files that games run, made once. Raises CompileError."""
        return solution.files

    @abstractmethod
    def sandbox_spec(self, solution: Solution, signature: Signature) -> SandboxSpec:
        """What the sandbox must allow for the solution's games. Raises MissingToolchain."""

    @abstractmethod
    def launch(
        self, solution: Solution, signature: Signature, limits: Limits, seed: int, way: Way
    ) -> Launch:
        """Called for each process. After a build, `solution.files` is what the build gave.

        In a series, a runner that ends after any game is started again for the next.
        """

    def with_arguments(self, launch: Launch, arguments: Sequence[str]) -> Launch:
        """For a program: the same launch, with these on its command line."""
        argv, environment = launch.command
        return launch._replace(command=([*argv, *arguments], environment))
