"""What C and C++ have in common."""

from collections.abc import Iterable
from typing import ClassVar

from judge.core.files import decode
from judge.languages.base import BuildStep, Files, StepOutcome, StepRunner
from judge.languages.cpp import diagnosis, killing
from judge.languages.cpp import source as cpp_source
from judge.languages.declared.base import Declared
from judge.languages.outline import plain_spaces
from judge.languages.toolchain import Complaint

# The linker needs -g1 to name a line, and -s then leaves it out of the program.
FLAGS = "-O2 -g1 -s -w -pipe -pthread -fno-pie -no-pie -fmax-errors=8 -DONLINE_JUDGE"


class Gcc(Declared):
    ask_version = "-dumpfullversion"
    build_reads = ("{tool}",)
    suffixes: ClassVar[tuple[str, ...]]

    def normalise(self, source: bytes) -> bytes:
        return plain_spaces(decode(source), cpp_source.INERT).encode()

    def imports(self, name: str, source: str) -> Iterable[str]:
        for path in cpp_source.included(name, source, self.suffixes):
            yield from (path, *cpp_source.companions(path, self.suffixes))

    def sources(self, files: Files) -> list[str]:
        """Without those that another includes."""
        found = super().sources(files)
        if len(found) < 2:
            return found
        included: set[str] = set()
        for name, text in files.items():
            included.update(cpp_source.included(name, text.decode(errors="replace"), self.suffixes))
        return [name for name in found if name not in included]

    def complaints(self, log: str) -> list[Complaint]:
        return diagnosis.complaints(log)

    def perform(self, step: BuildStep, step_runner: StepRunner) -> StepOutcome:
        return killing.run(step_runner, step)
