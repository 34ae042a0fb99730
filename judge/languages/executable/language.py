"""Run a binary as it is, and a script with the interpreter that its first line names."""

import os
import shutil

from judge.core.files import decode
from judge.core.limits import Limits
from judge.core.results import Way
from judge.core.signature import Signature
from judge.languages.base import (
    CompileError,
    Files,
    Language,
    Launch,
    MissingToolchain,
    Solution,
    StepRunner,
    Survey,
)
from judge.languages.registry import EXECUTABLE
from judge.sandbox.cell import OWN_FILES, SandboxSpec

BINARY_MARKS = (b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")
_SYSTEM_PROGRAMS = ("/usr/local/bin", "/usr/bin", "/bin")
INTERPRETERS_DATA = ("/usr/share/perl", "/usr/share/perl5", "/usr/share/tcltk", "/usr/share/lua")


class Executable(Language):
    name = EXECUTABLE
    compiles = True
    out_of_memory = ("std::bad_alloc", "Out of memory", "memory allocation of", "MemoryError")

    def normalise(self, source: bytes) -> bytes:
        return source if source.startswith(BINARY_MARKS) else decode(source).encode()

    def survey(self, source: str) -> Survey:
        return Survey([])

    def version(self) -> str:
        return os.uname().machine

    def build(self, solution: Solution, signature: Signature, step_runner: StepRunner) -> Files:
        if not solution.files[solution.main].startswith((b"#!", *BINARY_MARKS)):
            raise CompileError("neither a binary nor a script whose first line starts with #!")
        return solution.files

    def sandbox_spec(self, solution: Solution, signature: Signature) -> SandboxSpec:
        interpreter = map(os.path.realpath, _interpreter(solution)[:1])
        return SandboxSpec(readable=(*_SYSTEM_PROGRAMS, *INTERPRETERS_DATA, *interpreter))

    def launch(
        self, solution: Solution, signature: Signature, limits: Limits, seed: int, way: Way
    ) -> Launch:
        argv = [*_interpreter(solution), f"{OWN_FILES}/{solution.main}"]
        return Launch((argv, {"JUDGE_SEED": str(seed)}))


def _interpreter(solution: Solution) -> list[str]:
    """Looked for among the system's programs only: a script must not get to name any file."""
    source = solution.files[solution.main]
    if not source.startswith(b"#!"):
        return []
    words = source[2:256].decode(errors="replace").partition("\n")[0].split()
    if words and os.path.basename(words[0]) == "env":
        words = words[2:] if words[1:2] == ["-S"] else words[1:]
    name = os.path.basename(words[0]) if words else "sh"
    if found := shutil.which(name, path=os.pathsep.join(_SYSTEM_PROGRAMS)):
        return [found, *words[1:]]
    raise MissingToolchain(f"the script needs '{name}'; install it in /usr/bin or /usr/local/bin")


LANGUAGE = Executable()
