"""The host's g++, and what is made with it once for all solutions."""

import functools
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from judge.languages import toolchain
from judge.languages.base import BuildStep, Files, MissingToolchain, StepRunner
from judge.languages.cache import Cached
from judge.languages.toolchain import KIT_PATH

OLDEST = 10
USUAL_STANDARD = 20
FLAGS = (
    *"-O2 -g1 -w -pipe -pthread -fno-pie -fdiagnostics-color=never".split(),
    "-DONLINE_JUDGE",
    # These make a crash, with its line, of mistakes that would otherwise pass or hang by luck.
    *"-D_GLIBCXX_ASSERTIONS -fsanitize=return -fsanitize-undefined-trap-on-error".split(),
    *"-fno-finite-loops -fno-optimize-sibling-calls".split(),
    # Or the optimiser may repair a sum that overflows. A trap would fail a hash that means to.
    "-fwrapv",
    # Code that is merged with its like would have the other's line.
    *"-fno-crossjumping -fno-tree-tail-merge -fno-ipa-icf".split(),
)
_ADVICE = f"install g++ {OLDEST} or newer (Debian and Ubuntu: apt install g++)"
_PARTS = ("channel", "reading", "writing", "trace", "crashes", "chance", "snapshot", "series")
_BACKTRACE_LIBRARIES = {"libbacktrace.a": "", "libstdc++exp.a": "__glibcxx_"}
"""Each with what it puts before the names of its functions."""
_BACKTRACE_FUNCTIONS = ("backtrace_create_state", "backtrace_full")


class Compiler(NamedTuple):
    path: str
    version: str
    prefix: str

    @property
    def libraries(self) -> tuple[str, ...]:
        return toolchain.shared_libraries(self.prefix)

    @property
    def standards(self) -> tuple[int, ...]:
        """The newest is last: it takes names, such as `print`, that older code has for its own."""
        return (USUAL_STANDARD, 23) if toolchain.major(self.version) > 10 else (USUAL_STANDARD,)

    def step(
        self, arguments: Iterable[str], files: Files, *readable: str, standard: int = USUAL_STANDARD
    ) -> BuildStep:
        folders = (self.path, *toolchain.usual_folders(self.prefix), *readable)
        argv = [self.path, f"-std=gnu++{standard}", *FLAGS, *arguments]
        return BuildStep(argv, files, folders, toolchain.plain_environment(self.prefix))

    def linking(self) -> list[str]:
        return ["-no-pie", *(f"-Wl,-rpath,{folder}" for folder in self.libraries)]


@functools.cache
def compiler() -> Compiler:
    path = os.path.realpath(toolchain.find("g++", _ADVICE))
    version = toolchain.ask([path, "-dumpfullversion"], _ADVICE)
    if toolchain.major(version) < OLDEST:
        raise MissingToolchain(f"{path} is version {version}; {_ADVICE}")
    return Compiler(path, version, os.path.dirname(os.path.dirname(path)))


@functools.cache
def backtrace_library() -> list[str]:
    """What to link so that a crash has a line, if this installation has it."""
    for library, prefix in _BACKTRACE_LIBRARIES.items():
        found = toolchain.ask([compiler().path, f"-print-file-name={library}"], _ADVICE)
        if os.path.isabs(found) and f"{prefix}backtrace_full".encode() in Path(found).read_bytes():
            options = [f"-u,{prefix}{name}" for name in _BACKTRACE_FUNCTIONS]
            options += [
                f"--defsym={name}={prefix}{name}" for name in _BACKTRACE_FUNCTIONS if prefix
            ]
            return [f"-Wl,{','.join(options)},--wrap=dl_iterate_phdr", found]
    return []


@functools.cache
def linker(driver: str) -> str:
    return toolchain.ask([driver, "-print-prog-name=ld"], _ADVICE)


@functools.cache
def sources() -> Files:
    return toolchain.runner_sources(__file__)


def _headers() -> Files:
    return {name: content for name, content in sources().items() if name.endswith(".hpp")}


def _cached(kind: str, *ingredients: object) -> Cached:
    return Cached(kind, toolchain.fingerprint(compiler().path), compiler(), FLAGS, *ingredients)


def runner(step_runner: StepRunner) -> Files:
    """`runner.o`, which is linked into each solution, and the program `starter`."""

    def make() -> Files:
        whole = "".join(f'#include "{part}.cpp"\n' for part in _PARTS).encode()
        files = toolchain.in_kit({**sources(), "runner.cpp": whole})
        # The starter loads the library too, so that its absence is not taken for a crash.
        linking = [*compiler().linking(), "-s", "-Wl,--no-as-needed"]
        commands = (
            ["-g0", "-c", f"{KIT_PATH}/runner.cpp"],
            [*linking, f"{KIT_PATH}/starter.cpp", "-o", "starter"],
        )
        made: dict[str, bytes] = {}
        for command in commands:
            made.update(toolchain.trusted_step(step_runner, compiler().step(command, files)))
        return made

    return _cached("cpp-runner", sources()).files(make)


def precompiled_prelude(step_runner: StepRunner, standard: int) -> str | None:
    """The folder in which g++ finds it, if it can be kept."""
    headers = _headers()

    def make() -> Files:
        command = ["-x", "c++-header", f"{KIT_PATH}/prelude.hpp", "-o", "prelude.hpp.gch"]
        step = compiler().step(command, toolchain.in_kit(headers), standard=standard)
        return {**toolchain.trusted_step(step_runner, step), **headers}

    folder = _cached("cpp-prelude", headers, standard).folder(make)
    return str(folder) if folder else None


def library_names(step_runner: StepRunner) -> set[str]:
    """Every word of the standard library's headers, and so every name that it may have taken."""

    def make() -> Files:
        command = ["-E", "-P", "-x", "c++", f"{KIT_PATH}/library.hpp", "-o", "text"]
        header = toolchain.in_kit({"library.hpp": b"#include <bits/stdc++.h>\n"})
        step = compiler().step(command, header, standard=compiler().standards[-1])
        text = toolchain.trusted_step(step_runner, step)["text"]
        return {"names": b" ".join(sorted(set(re.findall(rb"\b[A-Za-z]\w*", text))))}

    return set(_cached("cpp-names").files(make)["names"].decode().split())
