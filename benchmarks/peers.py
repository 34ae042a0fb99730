"""Give BAPCtools and problemtools the same games, as a package in the ICPC format."""

import os
import shutil
import subprocess
import sys
import uuid
from collections.abc import Sequence
from pathlib import Path

from harness import ENVIRONMENT, ROOT, Command, bare_python

VENV = ROOT / "build" / "peers"
PACKAGES = ("bapctools==2026.10.0", "problemtools==1.20260907")
PEERS = {
    "BAPCtools": ("2025-09", "bt", "run --no-generate --no-bar -S --jobs 1"),
    "problemtools": ("2023-07-draft", "verifyproblem", ". -p submissions -t 2 -j 1"),
}
"""The version of the package format that each reads, and its command."""

FIRST_CANDIDATE = """\
input()
words = input().split()
input()
while True:
    guess = words[0]
    print("guess", guess, flush=True)
    reply = int(input())
    if reply == len(guess):
        break
    words = [word for word in words if sum(x == y for x, y in zip(guess, word)) == reply]
"""
_DESCRIPTION = """\
problem_format_version: {version}
type: interactive
name: {{en: Guess}}
uuid: {uuid}
limits: {{time_limit: 2.0}}
"""


def install() -> None:
    if not (VENV / "bin" / "verifyproblem").exists():
        subprocess.run([sys.executable, "-m", "venv", VENV], check=True)
        subprocess.run([VENV / "bin" / "pip", "install", "--quiet", *PACKAGES], check=True)


def commands(folder: Path, lists: Sequence[Sequence[str]]) -> dict[str, Command]:
    """For each peer, the command that plays every secret of these lists, one game at a time."""
    # Both call a Python solution's interpreter pypy3. Here that is the judge's own CPython.
    interpreter = bare_python(folder).with_name("pypy3")
    if not interpreter.exists():
        interpreter.symlink_to(bare_python(folder))
    path = os.pathsep.join([str(interpreter.parent), ENVIRONMENT["PATH"]])
    environment = ENVIRONMENT | {"PATH": path, "TMPDIR": str(folder)}
    return {
        name: Command(
            [VENV / "bin" / program, *arguments.split()],
            _write_package(folder / f"{name}{len(lists)}" / "guess", version, lists),
            environment,
        )
        for name, (version, program, arguments) in PEERS.items()
    }


def _write_package(package: Path, version: str, lists: Sequence[Sequence[str]]) -> Path:
    files = {
        "problem.yaml": _DESCRIPTION.format(version=version, uuid=uuid.uuid4()),
        "statement/problem.en.tex": "\\problemname{Guess}\n",
        "submissions/accepted/first.py": FIRST_CANDIDATE,
    }
    for number, words in enumerate(lists):
        for secret in words:
            files[f"data/secret/{number}-{secret}.in"] = (
                f"{secret} {len(words)} {' '.join(words)}\n"
            )
            files[f"data/secret/{number}-{secret}.ans"] = ""
    for name, text in files.items():
        (package / name).parent.mkdir(parents=True, exist_ok=True)
        (package / name).write_text(text)
    (package / "output_validator").mkdir()
    shutil.copy(ROOT / "benchmarks" / "interactor.cpp", package / "output_validator")
    return package
