"""A game, or a series of them, is a JVM of its own, which starts from a class-data archive."""

import json
from collections.abc import Iterable, Mapping
from typing import ClassVar

from judge.core.files import decode
from judge.core.limits import Limits
from judge.core.results import Way
from judge.core.signature import Signature
from judge.languages import toolchain
from judge.languages.base import Files, Language, Launch, Solution, StepRunner, Survey
from judge.languages.java import imports as java_imports
from judge.languages.java import jdk
from judge.languages.java import source as java_source
from judge.languages.java.build import JAR, PLAN, PREVIEW, JavaBuild
from judge.languages.java.dialect import DIALECT
from judge.languages.outline import plain_spaces
from judge.languages.tree import ResolvedImport, Tree
from judge.sandbox.cell import SandboxSpec

SPARE_MB = 128
STACK_MB = 16
CONTEST_STACK_MB = 64
ENVIRONMENT = {"_JAVA_SR_SIGNUM": "60"}
"""The JVM pauses its threads with a signal, by default SIGUSR2, and aborts on one from outside."""


class Java(Language):
    name = "java"
    dialect = DIALECT
    packages: ClassVar[Mapping[str, str]] = {"javac": "default-jdk-headless"}
    compiles = True
    out_of_memory = ("OutOfMemoryError",)

    def normalise(self, source: bytes) -> bytes:
        return plain_spaces(decode(source), java_source.INERT).encode()

    def survey(self, source: str) -> Survey:
        return java_source.survey(source)

    def imports(self, name: str, source: str) -> Iterable[str]:
        return java_imports.siblings(name, source)

    def links(self, name: str, source: str, tree: Tree) -> Iterable[ResolvedImport]:
        return java_imports.links(name, source, tree)

    def version(self) -> str:
        return f"JDK {jdk.jdk().version}"

    def build(self, solution: Solution, signature: Signature, step_runner: StepRunner) -> Files:
        return JavaBuild(solution, signature, step_runner).files()

    def sandbox_spec(self, solution: Solution, signature: Signature) -> SandboxSpec:
        return SandboxSpec(
            readable=(*jdk.jdk().readable, *jdk.archive("games")),
            runner=toolchain.channel_runner(solution),
            background_threads=True,
        )

    def launch(
        self, solution: Solution, signature: Signature, limits: Limits, seed: int, way: Way
    ) -> Launch:
        plan = json.loads(solution.files[f"{toolchain.KIT}/{PLAN}"])
        stack_mb = CONTEST_STACK_MB if solution.contest else STACK_MB
        argv = jdk.command("games")
        if f"{toolchain.KIT}/{PREVIEW}" in solution.files:
            argv.append("--enable-preview")
        argv += [*jdk.FIXED_ORDERS, *jdk.PLAIN_REFLECTION]
        if way == "series":
            argv += jdk.LATER_OPTIMISING
        argv += [f"-Xmx{limits.memory_mb}m", f"-Xss{stack_mb}m"]
        argv += ["-jar", f"{toolchain.KIT_PATH}/{JAR}", "seed", str(seed), "way", way, *plan, "--"]
        return Launch((argv, ENVIRONMENT), announces_ready=True, spare_mb=SPARE_MB)


LANGUAGE = Java()
