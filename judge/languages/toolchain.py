"""Find the host's compilers and runtimes, run them, and report their errors."""

import glob
import os
import re
import shutil
import signal
import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from judge.core.errors import JudgeError
from judge.core.text import shorten
from judge.languages.base import (
    BuildStep,
    CompileError,
    Files,
    MissingToolchain,
    Solution,
    StepOutcome,
    StepRunner,
)
from judge.sandbox.cell import OWN_FILES

KIT = ".judge"
"""The folder, among a solution's own files, for what the judge adds to them."""
KIT_PATH = f"{OWN_FILES}/{KIT}"
ONE_PROCESS = f"{KIT}/one-process"
"""A file that marks a folder whose `run` starts no process."""
_SECONDS_TO_ANSWER = 120
_MOST_FURTHER_ERRORS = 3
_FOLDERS = ("bin", "include", "lib", "lib64", "libexec", "*-linux-gnu")
_OUTSIDE_SIGNALS = (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGKILL, signal.SIGTERM)
"""No source can make a compiler send these to itself."""


class Complaint(NamedTuple):
    """One error that a compiler printed."""

    message: str
    file: str
    """Empty if the error is not traced to a line of the solution's."""
    line: int


def find(program: str, advice: str) -> str:
    """The program on the PATH, passing over a compiler cache's stand-in."""
    for folder in os.get_exec_path():
        found = shutil.which(program, path=folder) if os.path.isabs(folder) else None
        if found and not os.path.realpath(found).endswith("ccache"):
            return found
    raise MissingToolchain(f"'{program}' is not on the PATH; {advice}")


def ask(
    argv: list[str],
    advice: str,
    folder: str | None = None,
    environment: Mapping[str, str] | None = None,
    seconds: int = _SECONDS_TO_ANSWER,
) -> str:
    """Run a tool and return what it prints. It is not confined, so give it no solution's files."""
    try:
        done = subprocess.run(
            argv,
            input=b"",
            cwd=folder,
            capture_output=True,
            env=environment,
            timeout=seconds,
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise MissingToolchain(f"{argv[0]} does not work ({error}); {advice}") from error
    said = (done.stdout or done.stderr).decode(errors="replace").strip()
    if done.returncode or not said:
        cause = shorten(said, 200) or f"status {done.returncode}"
        raise MissingToolchain(f"{argv[0]} does not work ({cause}); {advice}")
    return said


def major(version: str) -> int:
    found = re.match(r"[0-9]+", version)
    return int(found[0]) if found else 0


def shared_libraries(prefix: str) -> tuple[str, ...]:
    """The library folders of an installation outside the system's, such as a conda environment."""
    folders = (os.path.join(prefix, name) for name in ("lib", "lib64"))
    return tuple(
        folder
        for folder in folders
        if prefix not in ("/", "/usr") and any(Path(folder).glob("lib*.so*"))
    )


def usual_folders(prefix: str) -> tuple[str, ...]:
    """What a compiler that is installed there may read."""
    patterns = [f"{glob.escape(root)}/{name}" for root in ("/usr", prefix) for name in _FOLDERS]
    return tuple(dict.fromkeys(folder for pattern in patterns for folder in glob.glob(pattern)))


def plain_environment(prefix: str) -> tuple[tuple[str, str], ...]:
    return ("PATH", f"{prefix}/bin:/usr/bin:/bin"), ("LC_ALL", "C")


def fingerprint(path: str) -> str:
    """Changes when the file is replaced, as by an update that keeps the version number."""
    status = os.stat(path)
    return f"{os.path.realpath(path)} {status.st_size} {status.st_mtime_ns}"


def runner_sources(module_file: str) -> dict[str, bytes]:
    """The files of the `runner` folder beside a language's module."""
    folder = Path(module_file).with_name("runner")
    return {path.name: path.read_bytes() for path in sorted(folder.iterdir()) if path.is_file()}


def in_kit(files: Files) -> dict[str, bytes]:
    """The files, moved into the folder `KIT`."""
    return {f"{KIT}/{name}": content for name, content in files.items()}


def channel_runner(solution: Solution) -> str:
    """The module that starts its games in the sandbox. A whole program needs none."""
    return "" if solution.program else "judge.languages.channel_descriptors"


def run(step_runner: StepRunner, step: BuildStep) -> StepOutcome:
    """Run a step on a solution's files. If something else kills it, that is not their fault."""
    outcome = step_runner(step)
    if -outcome.ending.status in _OUTSIDE_SIGNALS and not outcome.ending.breach:
        raise killed(step)
    return outcome


def killed(step: BuildStep) -> JudgeError:
    return JudgeError(f"{step.argv[0]} was killed from outside; the machine may be short of memory")


def trusted_step(step_runner: StepRunner, step: BuildStep) -> Files:
    """Run a step that has nothing of a solution's in it, so that a failure is the host's."""
    try:
        outcome = step_runner(step)
    except CompileError as error:
        raise JudgeError(f"{step.argv[0]} fails on the judge's own code: {error}") from error
    if outcome.ending.status or outcome.ending.breach:
        raise JudgeError(f"{step.argv[0]} fails on the judge's own code: {account(outcome)}")
    return outcome.files


def account(outcome: StepOutcome) -> str:
    """A short account of why a step failed."""
    ending = outcome.ending
    return shorten(outcome.log.strip(), 400) or ending.breach or f"status {ending.status}"


def compile_error(
    solution: Solution, file: str, line: int, message: str, notes: str = ""
) -> CompileError:
    """An error at a place in the solution's own files, shown as its author wrote it."""
    lines = solution.files[file].decode(errors="replace").rstrip().split("\n")
    line = max(1, min(line, len(lines)))
    place = f'File "{file}", line {line}\n  {shorten(lines[line - 1].strip(), 160)}'
    return CompileError(shorten(message, 600), file, line, f"{place}\n{notes}".rstrip())


def further(found: list[Complaint]) -> str:
    """A line for each of the next few errors after the first."""
    later = [each for each in found[1:] if each.file][:_MOST_FURTHER_ERRORS]
    return "\n".join(f"also {e.file}, line {e.line}: {shorten(e.message, 120)}" for e in later)
