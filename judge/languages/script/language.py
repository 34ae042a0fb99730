"""`build` runs once in a copy of the folder, and `run` is then the program."""

import functools
import os
import shutil
import sys

from judge.core.limits import Limits
from judge.core.results import Way
from judge.core.signature import Signature
from judge.languages import toolchain
from judge.languages.base import BuildStep, CompileError, Files, Launch, Solution, StepRunner
from judge.languages.executable.language import BINARY_MARKS, INTERPRETERS_DATA, Executable
from judge.languages.registry import SCRIPT
from judge.sandbox.cell import OWN_FILES, SandboxSpec

_PLACE = ".built-in"
_BUILD = f"pwd -P > {_PLACE} && cp -R {OWN_FILES}/. . && chmod -R u+rwx . && exec ./build >&2"
_SHELL = "/bin/sh"
_LOG_CHARACTERS = 2000


class ScriptedProgram(Executable):
    name = SCRIPT

    def build(self, solution: Solution, signature: Signature, step_runner: StepRunner) -> Files:
        if "build" not in solution.files:
            return solution.files
        step = BuildStep(
            [_SHELL, "-c", _BUILD], solution.files, _readable(), _environment(), scripted=True
        )
        outcome = toolchain.run(step_runner, step)
        ending, log = outcome.ending, outcome.log.strip()[:_LOG_CHARACTERS]
        if ending.status or ending.breach:
            how = f"passed its limit ({ending.breach})" if ending.breach else "failed"
            raise CompileError(f"its build script {how}, with status {ending.status}", log=log)
        if "run" not in outcome.files:
            raise CompileError("its build script left no file called run", log=log)
        made = dict(outcome.files)
        place = made.pop(_PLACE, b"").rstrip(b"\n")
        return {name: _moved(content, place) for name, content in made.items()}

    def sandbox_spec(self, solution: Solution, signature: Signature) -> SandboxSpec:
        scripted = toolchain.ONE_PROCESS not in solution.files
        return SandboxSpec(readable=_readable(), toolchain=scripted, scripted=scripted)

    def launch(
        self, solution: Solution, signature: Signature, limits: Limits, seed: int, way: Way
    ) -> Launch:
        shell = [] if solution.files["run"].startswith((b"#!", *BINARY_MARKS)) else [_SHELL]
        environment = dict(_environment(), JUDGE_SEED=str(seed))
        return Launch(([*shell, f"{OWN_FILES}/run"], environment))


def _moved(content: bytes, place: bytes) -> bytes:
    """A script that `build` wrote may name the folder in which it did so, and that is gone."""
    return content.replace(place, OWN_FILES.encode()) if place and b"\0" not in content else content


@functools.cache
def _prefixes() -> tuple[str, ...]:
    """Where the judge's own Python, the compiler on its PATH and the system are installed."""
    compiler = os.path.realpath(shutil.which("g++") or "/usr/bin/g++")
    found = (sys.base_prefix, os.path.dirname(os.path.dirname(compiler)), "/usr/local", "/usr")
    return tuple(dict.fromkeys(found))


@functools.cache
def _readable() -> tuple[str, ...]:
    folders = [folder for prefix in _prefixes() for folder in toolchain.usual_folders(prefix)]
    library = os.path.dirname(os.__file__)
    return tuple(dict.fromkeys(["/bin", *folders, library, *INTERPRETERS_DATA]))


def _environment() -> tuple[tuple[str, str], ...]:
    path = ":".join([*(f"{prefix}/bin" for prefix in _prefixes()), "/bin"])
    return ("PATH", path), ("PYTHONDONTWRITEBYTECODE", "1")


LANGUAGE = ScriptedProgram()
