"""A build checks the syntax of each file, and writes the plan from which the runner loads them."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import ClassVar

import msgspec
from msgspec.structs import replace

from judge.core.errors import JudgeError
from judge.core.limits import Limits
from judge.core.results import Way
from judge.core.signature import Signature
from judge.languages import toolchain
from judge.languages.base import (
    Files,
    Language,
    Launch,
    OptionalLibrary,
    Solution,
    StepRunner,
    Survey,
)
from judge.languages.javascript import libraries
from judge.languages.javascript import source as javascript_source
from judge.languages.javascript.dialect import JavaScriptDialect
from judge.languages.javascript.node import ENVIRONMENT, FLAGS, node, reading, runner_files
from judge.languages.javascript.scripts import ScriptFile
from judge.languages.javascript.unexporting import as_function_body
from judge.languages.registry import language_of
from judge.sandbox.cell import SandboxSpec

SPARE_MB = 56
STACK_KB = 8000
_SYNTAX_ERROR = re.compile(r"^own-(\d+):(\d+)\n(?:.*\n)*?(\w*Error: .*)", re.MULTILINE)
_CHECKING = re.compile(r"^checking (\d+)$", re.MULTILINE)


class JavaScript(Language):
    name = "javascript"
    dialect = JavaScriptDialect()
    packages: ClassVar[Mapping[str, str]] = {"node": "nodejs"}
    compiles = True
    out_of_memory = (
        "JavaScript heap out of memory",
        "Fatal JavaScript invalid size",
        "Fatal process out of memory",
        "Array buffer allocation failed",
        "v8::internal::Heap",  # Of a long report, only the native stack at its end is kept.
        "v8::internal::Factory",
    )

    def survey(self, source: str) -> Survey:
        return javascript_source.survey(source)

    def imports(self, name: str, source: str) -> Iterable[str]:
        for _, candidates in javascript_source.imports(name, source):
            yield from filter(_is_loadable, candidates)

    def version(self) -> str:
        return f"Node.js {node().version}"

    def build(self, solution: Solution, signature: Signature, step_runner: StepRunner) -> Files:
        scripts = [
            ScriptFile(name=name, code=text.decode(), imports=_resolved(name, solution.files))
            for name, text in solution.files.items()
            if name == solution.main or language_of(name) in ("javascript", "typescript")
        ]
        if any(language_of(script.name) == "typescript" for script in scripts):
            from judge.languages.typescript.stripping import strip

            scripts = strip(solution, scripts, step_runner)
        if signature.global_calls:
            scripts = [_with_replaceable(script, signature) for script in scripts]
        scripts = _checked(solution, scripts, step_runner)
        is_lone_module = len(scripts) == 1 and scripts[0].is_module
        plan = {
            "main": solution.main,
            "program": solution.program,
            "entry": str(solution.entry or ""),
            "remark": solution.remark,
            "signature": signature.for_runner(),
            "scripts": scripts,
            "body": as_function_body(scripts[0].code) if is_lone_module else "",
            "libraries": libraries.for_runner("\n".join(each.code for each in scripts)),
            "uses": sorted({use for each in scripts for use in javascript_source.uses(each.code)}),
        }
        return {
            **solution.files,
            **runner_files(),
            **toolchain.in_kit({"plan.json": msgspec.json.encode(plan)}),
        }

    def optional_libraries(self) -> Iterable[OptionalLibrary]:
        return map(libraries.described, libraries.LIBRARIES)

    def sandbox_spec(self, solution: Solution, signature: Signature) -> SandboxSpec:
        runner = toolchain.channel_runner(solution)
        readable = (*node().readable, *libraries.readable())
        return SandboxSpec(readable=readable, runner=runner, background_threads=True)

    def launch(
        self, solution: Solution, signature: Signature, limits: Limits, seed: int, way: Way
    ) -> Launch:
        engine = [
            f"--random-seed={seed % (2**31 - 1) + 1}",  # Zero would mean a seed of V8's choice.
            f"--stack-size={STACK_KB}",
            "--no-memory-reducer",  # Its timer would hide that a program only waits for input.
            f"--max-old-space-size={limits.memory_mb}",
            f"--max-semi-space-size={min(16, limits.memory_mb // 16)}",
        ]
        argv = [node().path, *FLAGS, *engine, f"{toolchain.KIT_PATH}/main.cjs"]
        if way == "series":
            argv.append(way)
        return Launch((argv, ENVIRONMENT), announces_ready=True, spare_mb=SPARE_MB)


def _with_replaceable(script: ScriptFile, signature: Signature) -> ScriptFile:
    """A stand-in for a callback becomes a variable, to which the runner can assign the real one."""
    names = "|".join(re.escape(call.name) for call in signature.callbacks)
    constant = rf"^(export\s+)?const(?=\s+(?:\{{[^}}\n]{{0,200}})?\b(?:{names})\b)"
    return replace(script, code=re.sub(constant, r"\1let  ", script.code, flags=re.MULTILINE))


def _is_loadable(name: str) -> bool:
    known = name.endswith(".json") or language_of(name) in ("javascript", "typescript")
    return known and not name.startswith("../")


def _resolved(name: str, files: Files) -> dict[str, str]:
    return {
        specifier: found
        for specifier, candidates in javascript_source.imports(name, files[name].decode())
        if (found := next((each for each in candidates if each in files), None))
    }


def _checked(
    solution: Solution, scripts: list[ScriptFile], step_runner: StepRunner
) -> list[ScriptFile]:
    """The scripts, each marked as an ES module or not. Raises CompileError."""
    outcome = toolchain.run(step_runner, reading("check.cjs", [each.code for each in scripts]))
    if not outcome.ending.status:
        marks = json.loads(outcome.files["modules.json"])
        return [replace(each, is_module=mark) for each, mark in zip(scripts, marks, strict=True)]
    if found := _SYNTAX_ERROR.search(outcome.log):
        script = scripts[int(found[1])]
        raise toolchain.compile_error(solution, script.name, int(found[2]), found[3])
    if started := _CHECKING.findall(outcome.log):
        name = scripts[int(started[-1])].name
        raise toolchain.compile_error(solution, name, 1, "Node.js cannot parse this file")
    raise JudgeError(f"Node.js does not work in the sandbox: {toolchain.account(outcome)}")


LANGUAGE = JavaScript()
