"""Make a `Language` of a declaration: a subclass that sets the attributes below."""

import functools
import os
import posixpath
import re
import shlex
from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, NamedTuple

from judge.core.errors import JudgeError
from judge.core.limits import Limits
from judge.core.results import Way
from judge.core.signature import Signature
from judge.languages import toolchain
from judge.languages.base import (
    BuildStep,
    CompileError,
    Files,
    Language,
    Launch,
    MissingToolchain,
    Solution,
    StepOutcome,
    StepRunner,
    Survey,
)
from judge.languages.registry import program_language_of
from judge.languages.toolchain import KIT_PATH, Complaint
from judge.sandbox.cell import OWN_FILES, SandboxSpec

PROGRAM = "program"


class Installation(NamedTuple):
    tool: str
    root: str
    version: str


class Declared(Language):
    """Commands are split as a shell would. These are then filled in:

    `{tool}` and `{root}` of the installation, `{main}`, `{sources}`, `{own}` for their folder,
    `{made}` for the folder with what earlier commands have left, and in a game `{memory_mb}`.
    """

    compiles = True
    tool: ClassVar[str]
    """The program to look for on the PATH."""
    package: ClassVar[str]
    """Debian's."""
    ask_version: ClassVar[str] = "--version"
    ask_root: ClassVar[str] = ""
    """The arguments with which the tool prints its folder, if that is not the one above `bin`.
    The tool may then be the stand-in of a version manager, so commands should use `{root}`."""
    build_reads: ClassVar[Sequence[str]] = ()
    """Folders, beside the usual ones of `/usr` and `{root}`."""
    build_commands: ClassVar[Sequence[str]]
    """If the last one leaves a file `program`, games run that. If not, they get the sources."""
    error: ClassVar[str]
    """A pattern with the groups `file`, `line` and `message`, in what a failed command printed."""
    run_reads: ClassVar[Sequence[str]] = ()
    run_command: ClassVar[str] = "{made}/program"
    environment: ClassVar[Sequence[tuple[str, str]]] = ()
    """For the build and for games."""
    background_threads: ClassVar[bool] = False
    spare_mb: ClassVar[int] = 0

    _proven = False

    @property
    def packages(self) -> Mapping[str, str]:  # type: ignore[override]
        return {self.tool: self.package}

    @property
    def advice(self) -> str:
        return f"install {self.tool} (Debian and Ubuntu: apt install {self.package})"

    @functools.cached_property
    def installation(self) -> Installation:
        found = toolchain.find(self.tool, self.advice)
        said = self.ask(found, self.ask_version)
        number = re.search(r"[0-9]+(?:\.[0-9]+)+", said)
        if self.ask_root:
            tool, root = found, self.ask(found, self.ask_root)
        else:
            tool = os.path.realpath(found)
            root = os.path.dirname(os.path.dirname(tool))
        return Installation(tool, root, number[0] if number else said)

    def ask(self, tool: str, arguments: str) -> str:
        """It runs in `/`, since a file in the working folder could choose another toolchain."""
        return toolchain.ask([tool, *shlex.split(arguments)], self.advice, folder="/")

    def version(self) -> str:
        return f"{self.tool} {self.installation.version}"

    def survey(self, source: str) -> Survey:
        return Survey([])

    def sources(self, files: Files) -> list[str]:
        return [name for name in sorted(files) if program_language_of(name) == self.name]

    def library(self) -> tuple[Files, tuple[str, ...]]:
        """Files that a build finds in `{made}`, and further folders that it may read."""
        return {}, ()

    def complaints(self, log: str) -> list[Complaint]:
        found = re.finditer(self.error, log, re.MULTILINE)
        return [Complaint(each["message"], each["file"], int(each["line"])) for each in found]

    def perform(self, step: BuildStep, step_runner: StepRunner) -> StepOutcome:
        return toolchain.run(step_runner, step)

    def build(self, solution: Solution, signature: Signature, step_runner: StepRunner) -> Files:
        outcome = self._compile(solution.main, solution.files, step_runner)
        if outcome.ending.status and not self.complaints(outcome.log):
            # Its linker may have been killed from outside.
            outcome = self._compile(solution.main, solution.files, step_runner)
        if outcome.ending.status:
            self._prove_toolchain(step_runner)
            raise self._blame(solution, outcome)
        if PROGRAM not in outcome.files:
            return solution.files
        # A binary travels with every task, and has no use for the headers that it was made from.
        program = toolchain.in_kit({PROGRAM: outcome.files[PROGRAM]})
        return {solution.main: solution.files[solution.main], **program}

    def sandbox_spec(self, solution: Solution, signature: Signature) -> SandboxSpec:
        readable = tuple(self._filled(self.run_reads))
        return SandboxSpec(readable=readable, background_threads=self.background_threads)

    def launch(
        self, solution: Solution, signature: Signature, limits: Limits, seed: int, way: Way
    ) -> Launch:
        main = f"{OWN_FILES}/{solution.main}"
        argv = self._filled(_words(self.run_command), main=main, memory_mb=limits.memory_mb)
        return Launch((argv, dict(self.environment, JUDGE_SEED=str(seed))), spare_mb=self.spare_mb)

    def _compile(self, main: str, files: Files, step_runner: StepRunner) -> StepOutcome:
        """The outcome of the first command that fails, or else of the last."""
        root = self.installation.root
        made, folders = self.library()
        readable = (*toolchain.usual_folders(root), *self._filled(self.build_reads), *folders)
        environment = (*toolchain.plain_environment(root), *self.environment)
        sources = list(dict.fromkeys([*self.sources(files), main]))
        for command in self.build_commands:
            argv = self._filled(_words(command), sources, main=f"{OWN_FILES}/{main}")
            files = {**files, **toolchain.in_kit(made)}
            outcome = self.perform(BuildStep(argv, files, readable, environment), step_runner)
            if outcome.ending.status:
                break
            made = outcome.files
        return outcome

    def _filled(
        self, words: Iterable[str], sources: Iterable[str] = (), **more: object
    ) -> list[str]:
        places = {"own": OWN_FILES, "made": KIT_PATH, **self.installation._asdict(), **more}
        filled = []
        for word in words:
            if word == "{sources}":
                filled += [f"{OWN_FILES}/{name}" for name in sources]
            else:
                filled.append(word.format_map(places))
        return filled

    def _prove_toolchain(self, step_runner: StepRunner) -> None:
        """Even an error with a line may be the host's, as when a standard header is missing."""
        if self._proven:
            return
        name, text = self.sample
        try:
            outcome = self._compile(name, {name: text.encode()}, step_runner)
        except CompileError as error:
            raise JudgeError(f"{self.tool} fails on the judge's own code: {error}") from error
        if outcome.ending.status:
            cause = f"fails on the judge's own code ({toolchain.account(outcome)})"
            raise MissingToolchain(f"{self.tool} {cause}; {self.advice}")
        self._proven = True

    def _blame(self, solution: Solution, outcome: StepOutcome) -> CompileError:
        found = [each._replace(file=_own_name(each.file)) for each in self.complaints(outcome.log)]
        if found and found[0].file in solution.files:
            message, file, line = found[0]
            return toolchain.compile_error(solution, file, line, message, toolchain.further(found))
        message = found[0].message if found else f"{self.tool} cannot build it"
        return CompileError(message, log=toolchain.account(outcome))


_words = functools.cache(shlex.split)


def _own_name(path: str) -> str:
    return posixpath.normpath(path.removeprefix(f"{OWN_FILES}/")) if path else ""
