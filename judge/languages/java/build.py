"""Compile one Java solution into a jar that holds the runner too."""

import json
import posixpath
import re
from collections.abc import Iterable

from judge.core import protocol
from judge.core.signature import Signature
from judge.core.types import Type
from judge.languages import toolchain
from judge.languages.base import BuildStep, CompileError, Files, Solution, StepOutcome, StepRunner
from judge.languages.java import jdk, series
from judge.languages.java import source as java_source
from judge.languages.java.dialect import DIALECT
from judge.languages.java.driver import Driver
from judge.languages.registry import language_of
from judge.languages.toolchain import KIT_PATH
from judge.sandbox.cell import OWN_FILES

JAR, PLAN = "game.jar", "plan.json"
PREVIEW = "preview"
"""A file that marks a build with the JDK's preview features."""
_PLAIN_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*\.java")
_ERROR = re.compile(
    rf"^{re.escape(OWN_FILES)}/(.*):(\d+): error: (.*)\n(?:.*\n *\^\n((?:  .*\n)*))?", re.MULTILINE
)
_MOST_FURTHER_ERRORS = 3
_CALLED_BY_SOLUTIONS = (
    "judge_runner/Calls.class",
    "judge_runner/Chance.class",
    "javafx/util/Pair.class",
)


class JavaBuild:
    def __init__(self, solution: Solution, signature: Signature, step_runner: StepRunner) -> None:
        self.solution, self.signature, self.step_runner = solution, signature, step_runner
        self.sources = {
            name: content.decode()
            for name, content in solution.files.items()
            if name == solution.main or _is_class_source(name)
        }
        if not solution.contest:
            self.sources = java_source.out_of_reserved_packages(self.sources)
        self.found = {name: java_source.declarations(text) for name, text in self.sources.items()}
        self.main = self.found[solution.main]
        # A helper that names Solution means the submitted one, not a Solution.java beside it.
        folder, base = posixpath.split(solution.main)
        taken = {posixpath.join(folder, f"{each.path[0]}.java") for each in self.main.types}
        self.staged = {name: name for name in self.sources if name not in {*taken, solution.main}}
        base = base if _PLAIN_NAME.fullmatch(base) else "Submission_.java"
        self.staged[posixpath.join(folder, base)] = solution.main
        self.entry_path = self._entry_path()
        self.preview = False
        calls = signature if signature.callbacks and not solution.program else None
        self.driver = Driver(calls, self.entry_path, self.found, imports=not solution.contest)

    def _entry_path(self) -> tuple[str, ...]:
        """The class that has or inherits the entry point, after those around it."""
        if not (entry := self.solution.entry):
            return ()
        heirs = (each.path for each in self.main.types if each.path[-1] == entry.owner)
        for function in self.main.named(entry.owner, entry.name):
            if function.path:
                return function.path
        return next(heirs, ())

    def files(self) -> Files:
        runner = jdk.runner_classes(self.step_runner)
        outcome = self._compile(runner)
        facts = self._plan()
        # Without callbacks a game's opening may be empty, so that its start could not be awaited.
        if self.driver.signature and (classes := series.reloadable_classes(outcome.files)):
            facts |= {"classes": " ".join(classes)}
        plan = [protocol.escape(word) for pair in facts.items() for word in pair]
        data = self.solution.data
        resources = {name: data[name] for name in data if not name.startswith("../")}
        jar = jdk.jar({**resources, **outcome.files, **runner})
        made = {JAR: jar, PLAN: json.dumps(plan).encode()}
        if self.preview:
            made[PREVIEW] = b""
        return {**self.solution.files, **toolchain.in_kit(made)}

    def _compile(self, runner: Files) -> StepOutcome:
        """A solution may take a reply for an array or for a `List`, and only javac can tell."""
        sources = {
            staged: self.driver.fitted(name, self.sources[name], _stem(staged)).encode()
            for staged, name in self.staged.items()
        }
        failures = []
        for api in self.driver.apis():
            outcome = toolchain.run(self.step_runner, self._step(sources, api, runner))
            if outcome.ending.status and self._needs_preview(outcome):
                self.preview = True
                outcome = toolchain.run(self.step_runner, self._step(sources, api, runner))
            if not outcome.ending.status:
                return outcome
            failures.append((outcome, api))
        outcome, api = min(failures, key=lambda failure: len(_ERROR.findall(failure[0].log)))
        raise self._explain_failure(outcome, api, runner)

    def _needs_preview(self, outcome: StepOutcome) -> bool:
        """Preview features are on only if javac asks for them, as they may slow the JVM's start."""
        return "preview" in outcome.log and not (self.preview or self.solution.contest)

    def _step(self, sources: Files, api: Files, runner: Files) -> BuildStep:
        files = {**sources, **toolchain.in_kit(api)}
        arguments = ["-cp", f"{KIT_PATH}/runner", *(f"{OWN_FILES}/{name}" for name in files)]
        if self.preview:
            arguments += ["--enable-preview", "-source", str(toolchain.major(jdk.jdk().version))]
        # Loose files, as opening a jar would cost javac a hundred more classes.
        classes = {f"runner/{name}": runner[name] for name in _CALLED_BY_SOLUTIONS}
        return jdk.compiling(arguments, files | toolchain.in_kit(classes))

    def _explain_failure(self, outcome: StepOutcome, api: Files, runner: Files) -> CompileError:
        errors = [each for each in _ERROR.findall(outcome.log) if each[0] in self.staged]
        if not errors or f"{KIT_PATH}/" in outcome.log:
            toolchain.trusted_step(self.step_runner, self._step({"Empty.java": b""}, api, runner))
        if not errors:
            return CompileError("javac cannot build it", log=toolchain.account(outcome))
        (file, line, message, details), *later = errors
        lines = [message, *(" ".join(each.split()) for each in details.splitlines()[:3])]
        notes = [
            f"also {self.staged[name]}, line {number}: {cause}"
            for name, number, cause, _ in later[:_MOST_FURTHER_ERRORS]
        ]
        return toolchain.compile_error(
            self.solution, self.staged[file], int(line), "\n".join(lines), "\n".join(notes)
        )

    def _plan(self) -> dict[str, str]:
        """What the runner is told."""
        solution, signature, entry = self.solution, self.signature, self.solution.entry
        plan = {
            f"file {java_source.binary_name(self.found[name], (posixpath.basename(key),))}": name
            for key, name in self.staged.items()
        }
        plan |= {"folder": OWN_FILES, "main": solution.main}
        if solution.program:
            return plan | {
                "program": self._main_class(),
                "contest": "yes" if solution.contest else "",
            }
        if not entry or not entry.owner:
            raise CompileError(solution.remark or "no entry point: it needs a class Solution")
        wanted = DIALECT.prototype(entry.name, signature)
        for callback in signature.callbacks:
            plan[f"parameters of {callback.name}"] = _listed(callback.parameter_types)
            plan[f"reply to {callback.name}"] = str(callback.result_type or "")
        return plan | {
            "class": java_source.binary_name(self.main, self.entry_path),
            "method": entry.name,
            "line": str(entry.line),
            "misfit": f"{entry} cannot be called as {wanted}",
            "parameters": _listed(signature.declared.values()),
            "returns": str(signature.result_type or ""),
            "master": signature.master,
            "inherits": "yes" if signature.global_calls else "",
            "callbacks": " ".join(each.name for each in signature.callbacks),
        }

    def _main_class(self) -> str:
        mains = [each for each in self.main.functions if each.name == "main" and each.owner]
        mains = [each for each in mains if "static" in each.head.split()]
        if entry := self.solution.entry:
            mains = [each for each in mains if each.owner == entry.owner.rpartition(".")[2]]
        if not mains:
            advice = "" if self.solution.contest else "; for a module, leave out --program"
            raise CompileError(f"a program needs a static void main(String[] args){advice}")
        best = min(mains, key=lambda each: each.owner not in ("Main", _stem(self.solution.main)))
        return java_source.binary_name(self.main, best.path)


def _is_class_source(name: str) -> bool:
    """A module's declaration would keep the runner from its classes."""
    return language_of(name) == "java" and posixpath.basename(name) != "module-info.java"


def _listed(kinds: Iterable[Type | None]) -> str:
    return f"[{', '.join(str(kind or 'judge') for kind in kinds)}]"


def _stem(name: str) -> str:
    return posixpath.basename(name).partition(".")[0]
