"""Each solution is linked with the runner into one program."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from judge.core.limits import Limits
from judge.core.results import Way
from judge.core.signature import Signature
from judge.languages import toolchain
from judge.languages.base import Files, Language, Launch, Solution, StepRunner, Survey
from judge.languages.cpp import source as cpp_source
from judge.languages.cpp.build import PROGRAM, STARTER, CppBuild
from judge.languages.cpp.compiler import compiler
from judge.languages.cpp.dialect import DIALECT
from judge.languages.declared.contest_cpp import LANGUAGE as CONTEST
from judge.languages.tree import ResolvedImport, Tree
from judge.sandbox.cell import SandboxSpec


class Cpp(Language):
    name = "cpp"
    dialect = DIALECT
    packages: ClassVar[Mapping[str, str]] = {"g++": "g++"}
    compiles = True
    out_of_memory = ("\nstd::bad_alloc", *CONTEST.out_of_memory)

    def normalise(self, source: bytes) -> bytes:
        return CONTEST.normalise(source)

    def survey(self, source: str) -> Survey:
        return cpp_source.survey(source)

    def imports(self, name: str, source: str) -> Iterable[str]:
        return CONTEST.imports(name, source)

    def links(self, name: str, source: str, tree: Tree) -> Iterable[ResolvedImport]:
        return cpp_source.links(name, source, tree)

    def version(self) -> str:
        return f"g++ {compiler().version}"

    def build(self, solution: Solution, signature: Signature, step_runner: StepRunner) -> Files:
        if solution.contest:
            return CONTEST.build(solution, signature, step_runner)
        return CppBuild(solution, signature, step_runner).files()

    def sandbox_spec(self, solution: Solution, signature: Signature) -> SandboxSpec:
        if solution.contest:
            return CONTEST.sandbox_spec(solution, signature)
        return SandboxSpec(readable=compiler().libraries, runner=toolchain.channel_runner(solution))

    def launch(
        self, solution: Solution, signature: Signature, limits: Limits, seed: int, way: Way
    ) -> Launch:
        if solution.contest:
            return CONTEST.launch(solution, signature, limits, seed, way)
        argv = [f"{toolchain.KIT_PATH}/{name}" for name in (STARTER, PROGRAM)]
        environment = {"JUDGE_SEED": str(seed)}
        if solution.program:
            environment["JUDGE_PROGRAM"] = "1"
        if way == "series":
            environment["JUDGE_SERIES"] = "1"
        if solution.observation and not solution.program:
            environment["JUDGE_VERBOSE"] = "1"
        return Launch((argv, environment), announces_ready=True)


LANGUAGE = Cpp()
