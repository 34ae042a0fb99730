"""The host's Node.js."""

import functools
import json
import os
from typing import NamedTuple

from judge.languages import toolchain
from judge.languages.base import BuildStep, Files, MissingToolchain

OLDEST = 18
ENVIRONMENT = {"OPENSSL_CONF": os.devnull, "UV_THREADPOOL_SIZE": "1"}
FLAGS = ("--experimental-vm-modules", "--no-warnings", "--v8-pool-size=1")
_ADVICE = f"install Node.js {OLDEST} or newer (Debian and Ubuntu: apt install nodejs)"
_QUESTION = (
    "[process.execPath, process.versions.node,"
    " !!(process.versions.amaro && require('module').stripTypeScriptTypes)].join('\\n')"
)
DEBIAN_MODULES = "/usr/share/nodejs"


class Node(NamedTuple):
    path: str
    version: str
    strips_types: bool

    @property
    def prefix(self) -> str:
        return os.path.dirname(os.path.dirname(self.path))

    @property
    def readable(self) -> tuple[str, ...]:
        return self.path, DEBIAN_MODULES, *toolchain.shared_libraries(self.prefix)


@functools.cache
def node() -> Node:
    """Asked for its own path, since the one on the PATH may be a version manager's script."""
    found = toolchain.find("node", _ADVICE)
    answers = toolchain.ask([found, "-p", _QUESTION], _ADVICE).split("\n")
    # Such a script may print lines of its own first, and a broken one too few.
    path, version, strips = answers[-3:] if len(answers) >= 3 else ("", "", "")
    if toolchain.major(version) < OLDEST:
        raise MissingToolchain(f"{found} is version {version or 'unknown'}; {_ADVICE}")
    return Node(path, version, strips == "true")


@functools.cache
def runner_files() -> Files:
    return toolchain.in_kit(toolchain.runner_sources(__file__))


def reading(tool: str, codes: list[str], *flags: str) -> BuildStep:
    """A step in which a script of the runner's is given these codes to read, and not to run."""
    files = {**runner_files(), **toolchain.in_kit({"codes.json": json.dumps(codes).encode()})}
    argv = [node().path, *FLAGS, *flags, f"{toolchain.KIT_PATH}/{tool}"]
    return BuildStep(argv, files, node().readable, tuple(ENVIRONMENT.items()))
