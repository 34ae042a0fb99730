"""What a package needs of the workers outside its games: its builds, and its custom grader."""

import dataclasses
import functools
import os
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from judge.core.errors import InputError, JudgeError
from judge.core.results import CaseResult, SolutionResult
from judge.core.verdicts import Verdict
from judge.engine.schedule.packages import compilation_limits
from judge.engine.scoring import score_solution, with_package_scores
from judge.engine.settings import Settings
from judge.engine.tasks import BuildTask, GraderTask, Outcome
from judge.languages.base import Solution
from judge.languages.registry import get_language
from judge.packages.model import Package


class PackagePrograms:
    def __init__(
        self, perform: Callable[[BuildTask | GraderTask], Outcome], settings: Settings
    ) -> None:
        self._perform, self._settings = perform, settings
        self._built: dict[tuple[str, str], Solution] = {}
        self._graded: dict[tuple[str, tuple[str, ...], bytes], bytes] = {}

    def built(self, package: Package) -> Package:
        if package.is_built:
            return package
        validators = tuple(self._build(package, each) for each in package.validation.validators)
        return dataclasses.replace(
            package,
            validation=replace(package.validation, validators=validators),
            grader=self._build(package, package.grader) if package.grader else None,
            is_built=True,
        )

    def score(
        self, solution: Solution, packages: Sequence[Package], cases: Sequence[CaseResult]
    ) -> SolutionResult:
        from judge.packages.scoring import score_package

        scored = [
            score_package(
                package,
                [case for case in cases if case.suite == package.path],
                functools.partial(self._grade, package),
                keep_all=self._settings.play_all,
            )
            for package in packages
        ]
        result = score_solution(solution, [case for each in scored for case in each.cases])
        return with_package_scores(result, [group for each in scored for group in each.groups])

    def _build(self, package: Package, program: Solution) -> Solution:
        key = program.sha256, program.main
        if not get_language(program.language).compiles:
            return program
        if key not in self._built:
            task = BuildTask(
                solution=program,
                signature=package.problem.signature,
                limits=compilation_limits(package),
                private=self._private(package),
                allow_weak_sandbox=self._settings.allow_weak_sandbox,
            )
            outcome = self._perform(task)
            if failure := outcome.failure:
                kind = InputError if failure.verdict is Verdict.CE else JudgeError
                cause = f"{failure.message}\n{failure.trace}".rstrip()
                raise kind(f"{program.path}: cannot be built: {cause}")
            self._built[key] = dataclasses.replace(program, files=outcome.files)
        return self._built[key]

    def _grade(self, package: Package, arguments: Sequence[str], given: bytes) -> bytes:
        grader = self.built(package).grader
        assert grader
        key = package.sha256, tuple(arguments), given
        if key not in self._graded:
            task = GraderTask(
                solution=grader,
                arguments=tuple(arguments),
                input=given,
                limits=package.validation.limits,
                private=self._private(package),
                allow_weak_sandbox=self._settings.allow_weak_sandbox,
            )
            outcome = self._perform(task)
            if outcome.failure:
                raise JudgeError(outcome.failure.message)
            self._graded[key] = outcome.files[GraderTask.OUTPUT]
        return self._graded[key]

    def _private(self, package: Package) -> tuple[str, ...]:
        return tuple(map(os.path.abspath, (*self._settings.private, *map(str, package.files))))
