"""Turn TypeScript into JavaScript: with Node's own support where that is enough, else esbuild."""

import functools
import json
import os
import re
from collections import Counter
from typing import NamedTuple

from msgspec.structs import replace

from judge.core.errors import JudgeError
from judge.languages import toolchain
from judge.languages.base import (
    BuildStep,
    CompileError,
    Files,
    MissingToolchain,
    Solution,
    StepRunner,
)
from judge.languages.javascript.node import node, reading
from judge.languages.javascript.scripts import ScriptFile
from judge.languages.javascript.source import INERT, without_prose
from judge.languages.outline import blank, edited
from judge.languages.registry import language_of
from judge.sandbox.cell import OWN_FILES

_ADVICE = "install esbuild (Debian and Ubuntu: apt install esbuild)"
_ESBUILD_ERROR = re.compile(r"\[ERROR\] (.*)\n\n +\S*?(\d+)\.ts:(\d+):")
_GO_GAVE_UP = 2
_WORD = re.compile(r"[\w$]+")
_NAME_LISTS = (
    (
        re.compile(r"""\bimport\b([\w$\s,{}]{1,2000}?)\bfrom\s*["'][^"'\n]*["']"""),
        re.compile(r"(?:[\w$]+\s+as\s+)?([\w$]+)\s*,?"),
    ),
    (
        re.compile(r"\bexport\s*\{([\w$\s,]{1,2000})\}(?!\s*from\b)"),
        re.compile(r"([\w$]+)(?:\s+as\s+[\w$]+)?\s*,?"),
    ),
)
"""For imports and exports: the statement, and one item of it with its local name."""


class Esbuild(NamedTuple):
    path: str
    version: str


@functools.cache
def esbuild() -> Esbuild:
    path = os.path.realpath(toolchain.find("esbuild", _ADVICE))
    return Esbuild(path, toolchain.ask([path, "--version"], _ADVICE))


def strip(
    solution: Solution, scripts: list[ScriptFile], step_runner: StepRunner
) -> list[ScriptFile]:
    typed = [script for script in scripts if language_of(script.name) == "typescript"]
    if node().strips_types:
        stripped = _by_node(solution, typed, step_runner)
    else:
        stripped = _by_esbuild(solution, typed, step_runner)
    by_name = {script.name: script for script in stripped}
    return [by_name.get(script.name, script) for script in scripts]


def _by_node(
    solution: Solution, scripts: list[ScriptFile], step_runner: StepRunner
) -> list[ScriptFile]:
    # Without the flag, WebAssembly reserves more address space than a compiler is given.
    codes = [each.code for each in scripts]
    outcome = toolchain.run(step_runner, reading("strip.cjs", codes, "--disable-wasm-trap-handler"))
    if outcome.ending.status:
        raise JudgeError(f"Node.js could not strip the types: {toolchain.account(outcome)}")
    results = list(zip(scripts, json.loads(outcome.files["stripped.json"]), strict=True))
    for script, result in results:
        if result.get("invalid"):
            cause = f"SyntaxError: {result['cause']}"
            raise toolchain.compile_error(solution, script.name, result["line"], cause)
        if "cause" in result:
            try:
                return _by_esbuild(solution, scripts, step_runner)
            except MissingToolchain as error:
                place = f"{script.name}, line {result['line']}"
                raise MissingToolchain(f"{place}: {result['cause']}, and {error}") from error
    return [replace(each, code=_without_type_names(result["code"])) for each, result in results]


def _without_type_names(stripped: str) -> str:
    """A name left only in an import or export was a type's. TypeScript drops it; Node does not."""
    code = blank(stripped, INERT)
    uses = Counter(_WORD.findall(without_prose(stripped)))
    edits = []
    for statement, item in _NAME_LISTS:
        for found in statement.finditer(stripped):
            items = list(item.finditer(stripped, *found.span(1)))
            unused = [each for each in items if uses[each[1]] == 1]
            if code[found.start()] != " ":
                dropped = [found] if len(unused) == len(items) else unused
                edits += [(*each.span(), "") for each in dropped]
    return edited(stripped, edits)


def _by_esbuild(
    solution: Solution, scripts: list[ScriptFile], step_runner: StepRunner
) -> list[ScriptFile]:
    files = {f"{number}.ts": script.code.encode() for number, script in enumerate(scripts)}
    step = _esbuild_step(files)
    outcome = toolchain.run(step_runner, step)
    # Go exits by itself on SIGQUIT, and on any signal that it is not allowed to raise again.
    if outcome.ending.status == _GO_GAVE_UP and outcome.log.partition(":")[0] in ("", "SIGQUIT"):
        raise toolchain.killed(step)
    if outcome.ending.status and (found := _ESBUILD_ERROR.search(outcome.log)):
        name = scripts[int(found[2])].name
        raise toolchain.compile_error(solution, name, int(found[3]), f"SyntaxError: {found[1]}")
    if outcome.ending.status:
        toolchain.trusted_step(step_runner, _esbuild_step({"0.ts": b"let works: true;"}))
        raise CompileError("esbuild cannot read it", log=toolchain.account(outcome))
    made = {name: content.decode(errors="replace") for name, content in outcome.files.items()}
    return [
        replace(script, code=made[f"{number}.js"], source_map=made[f"{number}.js.map"])
        for number, script in enumerate(scripts)
    ]


def _esbuild_step(files: Files) -> BuildStep:
    argv = [
        esbuild().path,
        *(f"{OWN_FILES}/{name}" for name in files),
        f"--tsconfig={OWN_FILES}/tsconfig.json",
        f"--target=node{toolchain.major(node().version)}",
        *"--outdir=. --sourcemap=external --sources-content=false --charset=utf8".split(),
        *"--platform=neutral --log-level=error --color=false".split(),
    ]
    return BuildStep(
        argv, {**files, "tsconfig.json": b"{}"}, (esbuild().path,), (("GOMAXPROCS", "1"),)
    )
