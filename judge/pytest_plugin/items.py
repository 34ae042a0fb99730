"""The tests of one solution. A case is played when a test first needs it, and once a process."""

import warnings
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import pytest

from judge import api
from judge.checks.expectations import assess
from judge.checks.model import Check
from judge.core.results import LeftOut
from judge.core.text import defuse, one_line
from judge.pytest_plugin.repeats import CAUSE
from judge.reports import failures, shortfalls


class SolutionFile(pytest.File):
    def __init__(
        self, *, checks: list[Check], left_out: list[LeftOut], judge: api.Judge, **given: Any
    ) -> None:
        super().__init__(**given)
        self._solutions = [_SolutionTests(check, judge) for check in checks]
        self._left_out = left_out

    def collect(self) -> Iterator[pytest.Item | pytest.Collector]:
        for solution in self._solutions:
            if variant := solution.check.variant:
                yield _Variant.from_parent(self, name=test_name(variant), solution=solution)
            else:
                yield from solution.tests(self)
        for each in self._left_out:
            test = JudgeTest.from_parent(
                self, name=test_name(each.variant or "left-out"), run=_never_run
            )
            test.add_marker(pytest.mark.skip(reason=defuse(one_line(f"left out: {each.reason}"))))
            yield test


class _Variant(pytest.Collector):
    def __init__(self, *, solution: "_SolutionTests", **given: Any) -> None:
        super().__init__(**given)
        self._solution = solution

    def collect(self) -> Iterator[pytest.Item]:
        return self._solution.tests(self)


class JudgeTest(pytest.Item):
    def __init__(self, *, run: Callable[["JudgeTest"], object], **given: Any) -> None:
        super().__init__(**given)
        self._run = run

    def runtest(self) -> None:
        self._run(self)

    def fail(self, explanation: str, cause: object = None) -> None:
        if cause is not None:
            self.stash[CAUSE] = cause
        pytest.fail(defuse(explanation), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        variant = [self.parent.name] if isinstance(self.parent, _Variant) else []
        return self.path, 0, " ".join([self.path.name, *variant, self.name])


class _SolutionTests:
    def __init__(self, check: Check, judge: api.Judge) -> None:
        self.check, self._judge = check, judge
        self.pairings = check.pairings()
        self._played: dict[int, api.CaseResult] = {}

    def tests(self, parent: pytest.Collector) -> Iterator[JudgeTest]:
        for position, (_, suite, case) in enumerate(self.pairings):
            name = test_name(f"{suite.path}/{case.name}")
            yield JudgeTest.from_parent(parent, name=name, run=partial(self._test_case, position))
        if self._has_more_to_meet() or not self.pairings:
            name = "/".join(filter(None, [self.check.solution.problem, "expectations"]))
            yield JudgeTest.from_parent(parent, name=name, run=self._test_expectations)

    def _has_more_to_meet(self) -> bool:
        """Whether more is expected than to be accepted, which the tests of its cases ask."""
        terms = self.check.terms
        has_figures = terms.limits_guesses or terms.min_score is not None
        return has_figures or terms.expected != (api.Verdict.AC,)

    def _test_case(self, position: int, test: JudgeTest) -> None:
        result = self._assess([position])
        case = result.cases[0]
        if api.Verdict.AC in result.expected:
            for warning in result.warnings:
                warnings.warn(defuse(one_line(f"{result.name}: {warning}")), stacklevel=1)
        if case.verdict is api.Verdict.AC or case.verdict in result.expected:
            return
        if case.verdict is not api.Verdict.JE and result.expected != (api.Verdict.AC,):
            # An earlier case may have given the solution the verdict that is expected.
            result = self._assess(list(range(position + 1)))
        if result.verdict not in result.expected:
            explanation = shortfalls.explain_case(self._results(result), result, case)
            test.fail(explanation, self._cause(position, test))

    def _test_expectations(self, test: JudgeTest) -> None:
        result = self._assess(list(range(len(self.pairings))))
        if result.unmet:
            failed = shortfalls.failed_cases(result)
            is_all = len(failed) == len(result.cases) or len(result.unmet) == 1
            cause = self._cause(result.cases.index(failed[0]), test) if failed and is_all else None
            explanation = shortfalls.explain(self._results(result), result)
            test.fail(explanation, judge_failure(result) or cause)

    def _cause(self, position: int, test: JudgeTest) -> object:
        """Wrong answers may have many causes, so they count as one only if every case has them."""
        result = self._assess([position])
        if cause := judge_failure(result):
            return cause
        mistakes, path = _mistakes(result.cases[0]), self.check.solution.path
        if result.verdict is api.Verdict.CE:
            return path, mistakes
        if not all(line for _, _, line, _ in mistakes):
            is_alone = sum(item.parent is test.parent for item in test.session.items) == 1
            cases = (self._assess([each]).cases[0] for each in range(len(self.pairings)))
            if is_alone or any(_mistakes(case) != mistakes for case in cases):
                return None
        return path, self.check.variant, mistakes

    def _assess(self, positions: list[int]) -> api.SolutionResult:
        new = [position for position in positions if position not in self._played]
        for index, case in self._judge.play([self.pairings[position] for position in new]):
            self._played[new[index]] = case
        return assess(self.check, [self._played[position] for position in positions])

    def _results(self, result: api.SolutionResult) -> api.Results:
        return self._judge.results("check", self.check.suites, [result])


def _never_run(test: JudgeTest) -> None:
    """The body of a test that is always skipped."""


def test_name(text: str) -> str:
    return one_line(text).replace("::", ":")


def judge_failure(result: api.SolutionResult) -> object:
    """The cause of a JE, such as a missing compiler, which other solutions may share."""
    games = (game for case in result.cases for game in case.games)
    return next((game.message for game in games if game.verdict is api.Verdict.JE), None)


def _mistakes(case: api.CaseResult) -> list[tuple[api.Verdict, str, int | None, str]]:
    lost = (game for game in case.games if game.verdict not in (api.Verdict.AC, api.Verdict.SKIP))
    return sorted(set(map(failures.mistake, lost)), key=repr)
