"""Gather the wheels that let the judge be installed with no network."""

import base64
import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Iterator, Sequence
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

from judge.core import shipped
from judge.core.errors import JudgeError
from judge.core.version import __version__

DISTRIBUTION = "interactive-judge"
_TAG = "py3-none-any"
_GLIBCS = ("2014", "_2_17", "_2_24", "_2_27", "_2_28", "_2_31", "_2_34")


def pack_judge(folder: Path) -> None:
    """Pack this installed copy as a wheel, so that Gradescope grades as this machine does."""
    stem = f"{DISTRIBUTION.replace('-', '_')}-{__version__}"
    facts = ["Metadata-Version: 2.1", f"Name: {DISTRIBUTION}", f"Version: {__version__}"]
    facts += (f"Requires-Dist: {need}" for need in _needs() if "extra" not in str(need.marker))
    files = dict(_package_files())
    files[f"{stem}.dist-info/METADATA"] = "\n".join([*facts, ""]).encode()
    files[f"{stem}.dist-info/WHEEL"] = (
        f"Wheel-Version: 1.0\nGenerator: {DISTRIBUTION}\nRoot-Is-Purelib: true\nTag: {_TAG}\n"
    ).encode()
    record = f"{stem}.dist-info/RECORD"
    lines = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items()]
    files[record] = "".join([*lines, f"{record},,\n"]).encode()
    with zipfile.ZipFile(folder / f"{stem}-{_TAG}.whl", "w", zipfile.ZIP_DEFLATED) as wheel:
        for name, data in files.items():
            wheel.writestr(name, data)


def download_dependencies(folder: Path, pythons: Sequence[str]) -> None:
    """Download the wheels that the judge needs, and pip, which the image may lack."""
    machines = {"x86_64"}
    if sys.platform == "linux":  # So that the instructor can try the autograder here too.
        machines.add(os.uname().machine)
    for python in pythons:
        for machine in sorted(machines):
            command = [*_pip(), "download", "--quiet", "--dest", str(folder)]
            command += ["--only-binary", ":all:", "--python-version", python]
            command += (f"--platform=manylinux{glibc}_{machine}" for glibc in _GLIBCS)
            done = subprocess.run([*command, *_wanted(python)], capture_output=True, text=True)
            if done.returncode:
                said = "\n".join(done.stderr.strip().splitlines()[-3:])
                raise JudgeError(f"pip could not download the wheels for Python {python}:\n{said}")


def _pip() -> list[str]:
    """The command that runs pip. An environment that pipx or uv made has no pip of its own."""
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    if found := shutil.which("pip3") or shutil.which("pip"):
        return [found]
    raise JudgeError("building an autograder needs pip, to download wheels; install it")


def _needs() -> list[Requirement]:
    try:
        return [Requirement(line) for line in metadata.requires(DISTRIBUTION) or ()]
    except metadata.PackageNotFoundError as error:
        raise JudgeError(f"{DISTRIBUTION} must be installed to build an autograder") from error


def _wanted(python: str) -> Iterator[str]:
    """The requirements for Linux and this Python. pip would judge markers by this machine."""
    yield "pip"
    there = {"python_version": python, "sys_platform": "linux", "extra": ""}
    for need in _needs():
        if need.marker is None or need.marker.evaluate(there):
            need.marker = None
            yield str(need)


def _package_files() -> Iterator[tuple[str, bytes]]:
    places = {
        "judge": shipped.PACKAGE,
        "judge/shipped/solutions": shipped.SOLUTIONS,
        "judge/shipped/testcases": shipped.TESTCASES,
    }
    for prefix, place in places.items():
        for path in sorted(place.rglob("*")):
            inside = path.relative_to(place)
            if path.is_file() and "__pycache__" not in inside.parts:
                yield f"{prefix}/{inside}", path.read_bytes()


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
