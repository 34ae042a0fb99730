"""Compile one C++ solution, and work out whose fault it is if that fails."""

import itertools
import posixpath
import re
import struct
from typing import NamedTuple

from judge.core.files import MEGABYTE
from judge.core.signature import Signature
from judge.languages import toolchain
from judge.languages.base import BuildStep, CompileError, Files, Solution, StepOutcome, StepRunner
from judge.languages.cpp import api, clashes, compiler, diagnosis, driver, killing
from judge.languages.cpp import source as cpp_source
from judge.languages.cpp.dialect import DIALECT
from judge.languages.cpp.stand_ins import CppStandIns
from judge.languages.outline import Edit, edited
from judge.languages.toolchain import KIT_PATH
from judge.languages.tree import folders_above
from judge.sandbox.cell import OWN_FILES

PROGRAM, STARTER = "solution", "starter"
MOST_SOURCES = 12
MOST_GLOBALS_MB = 2000
_AFTER_EVERY_LINE = 1 << 20
"""Where an error without a line, such as the linker's, counts as being."""
_TOO_MANY_GLOBALS = f"its global arrays take more than {MOST_GLOBALS_MB:,} MB"


class CompileOptions(NamedTuple):
    prelude: bool
    """Whether LeetCode's includes come first."""
    stand_ins: bool
    """Whether the solution's own versions of the calls are taken to be compiled."""
    standard: int = compiler.USUAL_STANDARD


class CppBuild:
    def __init__(self, solution: Solution, signature: Signature, step_runner: StepRunner) -> None:
        self.solution, self.signature, self.step_runner = solution, signature, step_runner
        self.sources = {name: content.decode() for name, content in solution.files.items()}
        self.found = {name: cpp_source.declarations(text) for name, text in self.sources.items()}
        self.callbacks = () if solution.program else signature.callbacks
        self.main_first = [self.found[name] for name in dict.fromkeys([solution.main, *self.found])]
        self.stand_ins = CppStandIns(self.found, signature, solution.entry)
        self.clashing = []
        if self.callbacks and signature.global_calls:
            taken = compiler.library_names(step_runner)
            self.clashing = [each for each in self.callbacks if each.name in taken]
        self.runner = compiler.runner(step_runner)

    def files(self) -> Files:
        outcome = self._first_success()
        self._require_entry()
        if _loaded_bytes(outcome.files[PROGRAM]) > MOST_GLOBALS_MB * MEGABYTE:
            raise CompileError(_TOO_MANY_GLOBALS)
        made = {PROGRAM: outcome.files[PROGRAM], STARTER: self.runner[STARTER]}
        return {**self.solution.files, **toolchain.in_kit(made)}

    def _first_success(self) -> StepOutcome:
        failures = {}
        for options in self._options_to_try():
            outcome = killing.run(self.step_runner, self._step(options, link=True))
            if not outcome.ending.status:
                return outcome
            failures[options] = outcome
        options = max(failures, key=lambda each: _progress(failures[each]))
        raise self._explain_failure(failures[options], options)

    def _options_to_try(self) -> list[CompileOptions]:
        """Own includes may clash with the prelude, and a stand-in may be under an #ifdef."""
        text = "\n".join(self.sources.values())
        preludes = [True, False] if re.search(r"#\s*include", text) else [True]
        conditional = self.callbacks and self.stand_ins.exist() and re.search(r"#\s*if", text)
        stand_ins = [True, False] if conditional else [True]
        ways = itertools.product(compiler.compiler().standards, preludes, stand_ins)
        return [CompileOptions(prelude, compiled, standard) for standard, prelude, compiled in ways]

    def _require_entry(self) -> None:
        solution = self.solution
        if not solution.program and not solution.entry:
            raise CompileError(solution.remark or "no entry point")
        if solution.program and not any(found.named("", "main") for found in self.found.values()):
            raise CompileError("a program needs a main function; for a module, leave out --program")

    def _step(self, options: CompileOptions, *, link: bool) -> BuildStep:
        solution = self.solution
        kit = {**compiler.sources(), **self.runner, "api.hpp": self._api(options).encode()}
        kit["driver.cpp"] = self._driver(options).encode() if link else b""
        precompiled = compiler.precompiled_prelude(self.step_runner, options.standard)
        headers = [f"{precompiled or KIT_PATH}/prelude.hpp"] if options.prelude else []
        if not solution.program:
            headers += [f"{KIT_PATH}/glue.hpp", f"{KIT_PATH}/api.hpp"]
        arguments = [word for header in headers for word in ("-include", header)]
        arguments += [word for folder in self._header_folders() for word in ("-iquote", folder)]
        arguments += ["-fmax-errors=8", "-x", "c++", *self._other_sources()]
        staged = {name: self._redirected(name, options).encode() for name in self.sources}
        if link:
            driver_path = "../" * solution.main.count("/") + f"{toolchain.KIT}/driver.cpp"
            staged[solution.main] += f'\n\n#include "{driver_path}"\n'.encode()
        arguments.append(f"{OWN_FILES}/{solution.main}")
        if link:
            arguments += ["-x", "none", f"{KIT_PATH}/runner.o", *compiler.backtrace_library()]
            arguments += [*compiler.compiler().linking(), "-o", PROGRAM]
        else:
            arguments.append("-fsyntax-only")
        readable = [precompiled] if precompiled else []
        files = staged | toolchain.in_kit(kit)
        return compiler.compiler().step(arguments, files, *readable, standard=options.standard)

    def _api(self, options: CompileOptions) -> str:
        """What the solution may call and does not declare itself."""
        signature, text = self.signature, api.includes(self.signature)
        if not self.callbacks:
            return text
        if not signature.global_calls:
            is_own = options.stand_ins and self.stand_ins.master
            return text if is_own else text + api.master_class(signature)
        declared = self.stand_ins.global_names()
        text += "".join(map(clashes.chooser, self.clashing))
        return text + api.global_functions(signature, declared, compiled=options.stand_ins)

    def _redirected(self, name: str, options: CompileOptions) -> str:
        """The source, changed so that its calls reach the judge."""
        edits: list[Edit] = []
        if self.callbacks:
            edits += self.stand_ins.edits(name, compiled=options.stand_ins)
        for callback in self.clashing:
            edits += clashes.edits(self.found[name], callback, self.stand_ins.others(callback))
        return edited(self.sources[name], edits)

    def _driver(self, options: CompileOptions) -> str:
        entry, own_master = self.solution.entry, options.stand_ins and self.stand_ins.master
        if not entry:
            return ""
        master = own_master or f"::{self.signature.master}"
        return driver.entry_call(entry, self.main_first, self.signature, master)

    def _header_folders(self) -> list[str]:
        folders = {folder for name in self.sources for folder in folders_above(name)}
        named = (each for each in folders if posixpath.basename(each) == cpp_source.INCLUDE)
        return [f"{OWN_FILES}/{folder}" for folder in sorted(named, reverse=True)]

    def _other_sources(self) -> list[str]:
        """Those that no file includes. They come first, so that their globals are made first."""
        included = {self.solution.main}
        for name, text in self.sources.items():
            included.update(cpp_source.included(name, text))
        sources = (name for name in self.sources if name.endswith(cpp_source.SUFFIXES))
        others = [f"{OWN_FILES}/{name}" for name in sources if name not in included]
        if len(others) >= MOST_SOURCES:
            raise CompileError(f"it has more than the limit of {MOST_SOURCES} source files")
        return others

    def _explain_failure(self, outcome: StepOutcome, options: CompileOptions) -> CompileError:
        solution, found = self.solution, diagnosis.complaints(outcome.log)
        if "relocation truncated to fit" in outcome.log:
            return CompileError(_TOO_MANY_GLOBALS)
        if not found or not found[0].file:
            self._check_toolchain()
            # Without the call, an unclosed bracket is reported where it belongs.
            alone = killing.run(self.step_runner, self._step(options, link=False))
            if alone.ending.status:
                outcome, found = alone, diagnosis.complaints(alone.log)
            elif solution.entry and "driver.cpp" in outcome.log:
                wanted = DIALECT.prototype(solution.entry.name, self.signature)
                message = f"{solution.entry} cannot be called as a public {wanted}"
                cause = found[0].message if found and "judge_r" not in found[0].message else ""
                line = solution.entry.line
                return toolchain.compile_error(solution, solution.main, line, message, cause)
        if found and (file := posixpath.normpath(found[0].file)) in solution.files:
            code = self.found[file].outline.code
            advice = diagnosis.advice(code, found[0], self.signature, compiler.compiler().version)
            message, notes = f"{found[0].message}\n{advice}".strip(), toolchain.further(found)
            return toolchain.compile_error(solution, file, found[0].line, message, notes)
        message = found[0].message if found else "g++ cannot build it"
        return CompileError(message, log=toolchain.account(outcome))

    def _check_toolchain(self) -> None:
        """Raises JudgeError if the same command fails on files that are empty."""
        step = self._step(CompileOptions(prelude=True, stand_ins=False), link=True)
        files = {**step.files, **dict.fromkeys(self.sources, b"")}
        toolchain.trusted_step(self.step_runner, step._replace(files=files))


def _progress(outcome: StepOutcome) -> tuple[int, int]:
    """Of two failures, the one with the later first error says more about the real mistake."""
    found = diagnosis.complaints(outcome.log)
    return (found[0].line or _AFTER_EVERY_LINE, -len(found)) if found else (0, 0)


def _loaded_bytes(program: bytes) -> int:
    """The size in memory of the largest segment of a 64-bit ELF file."""
    if not program.startswith(b"\x7fELF\x02"):
        return 0
    table, size, count = struct.unpack_from("=32xQ14xHH", program)
    return int(max(struct.unpack_from("=40xQ", program, table + n * size)[0] for n in range(count)))
