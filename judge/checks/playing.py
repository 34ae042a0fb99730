"""Play the checks. A package's submission may need cases that its score does not."""

import dataclasses
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from judge.checks.expectations import assess, assess_on_packages
from judge.checks.model import Check, Checklist, Refusal
from judge.checks.submissions import assess_submission, still_to_play
from judge.core.errors import InputError, JudgeError
from judge.core.limits import MOST_SECONDS
from judge.core.results import CaseResult, SolutionResult
from judge.core.text import figure
from judge.core.verdicts import Verdict
from judge.engine.schedule.plan import Pairing
from judge.engine.schedule.scheduler import Progress
from judge.packages.expectations import TLE, coarse
from judge.packages.model import Package
from judge.running.session import Judge
from judge.suites.model import Suite


def prepared(judge: Judge, checklist: Checklist) -> Checklist:
    """With the packages ready to play. One that cannot be is refused, and its checks dropped."""
    ready: dict[str, Suite] = {}
    refusals = list(checklist.refusals)
    for path, suite in {s.path: s for check in checklist.checks for s in check.suites}.items():
        try:
            (ready[path],) = judge.prepare([suite])
        except (InputError, JudgeError) as error:
            refusals.append(Refusal(path, str(error), isinstance(error, JudgeError)))
    checks = [
        check._replace(suites=tuple(ready[suite.path] for suite in check.suites))
        for check in checklist.checks
        if all(suite.path in ready for suite in check.suites)
    ]
    return checklist._replace(checks=checks, refusals=tuple(refusals))


def refused(refusal: Refusal) -> SolutionResult:
    """A result for the package, so that every report shows it as an error."""
    return SolutionResult(
        path=refusal.path,
        verdict=Verdict.JE,
        score=None,
        max_score=0,
        message=refusal.reason,
        unmet=("the package cannot be checked",),
        cases=(),
    )


def play_checks(
    judge: Judge, checks: Sequence[Check], progress: Progress | None = None
) -> list[SolutionResult]:
    """The checks must be `prepared`."""
    played = judge.play_groups([check.pairings() for check in checks], progress)
    results = [
        _scored(judge, check, cases) if check.packages else assess(check, cases)
        for check, cases in zip(checks, played, strict=True)
    ]
    while any(further := list(map(_further, checks, results))):
        played = list(map(_up_to_exhaustion, judge.play_groups(further)))
        results = list(map(_with_played, results, played))
    results = list(map(_assessed, checks, results))
    slow = judge.play_groups(list(map(_with_margin, checks, results)))
    return list(map(_warned_of_margin, checks, results, slow))


def _scored(judge: Judge, check: Check, cases: list[CaseResult]) -> SolutionResult:
    result = judge.score(check.solution, check.suites, cases)
    everything = judge.settings.play_all and check.expectation is not None
    return _with_played(result, cases) if everything else result


def _up_to_exhaustion(cases: list[CaseResult]) -> list[CaseResult]:
    """Later cases are dropped, since which of them were played depends on the number of cores."""
    ends = (at + 1 for at, case in enumerate(cases) if case.verdict.is_exhaustion)
    return cases[: next(ends, len(cases))]


def _with_played(result: SolutionResult, played: Sequence[CaseResult]) -> SolutionResult:
    """A case that cannot count keeps its score of nothing, but shows how it went."""
    by_name = {(case.suite, case.name): case for case in played}
    cases = []
    for case in result.cases:
        own = by_name.get((case.suite, case.name), case) if case.verdict is Verdict.SKIP else case
        cases.append(replace(case, verdict=own.verdict, games=own.games))
    if any(case.verdict is Verdict.JE for case in cases):
        result = replace(result, verdict=Verdict.JE, score=None)
    return replace(result, cases=tuple(cases))


def _further(check: Check, result: SolutionResult) -> list[Pairing]:
    if check.expectation is None:
        return []
    (package,) = check.packages
    return _until_exhausted(check, package, set(still_to_play(package, check.expectation, result)))


def _until_exhausted(check: Check, package: Package, names: Collection[str]) -> list[Pairing]:
    cases = (case for case in package.cases if case.name in names)
    ending = (dataclasses.replace(case, ends=("",), ends_only_if_exhausted=True) for case in cases)
    return [Pairing(check.solution, package, case) for case in ending]


def _assessed(check: Check, result: SolutionResult) -> SolutionResult:
    if check.expectation is not None:
        return assess_submission(check.packages[0], check.expectation, result)
    return assess_on_packages(check, result) if check.packages else result


def _with_margin(check: Check, result: SolutionResult) -> list[Pairing]:
    """For a submission that must time out: the cases on which it might, with the longer limit."""
    if check.expectation is None or result.unmet:
        return []
    (package,) = check.packages
    bounding = [case for case in result.cases if check.expectation.bounds("upper", case.name)]
    if not any(case.verdict is TLE for case in bounding):
        return []
    seconds = min(MOST_SECONDS, (package.time_limit or 0) * package.timing.safety_margin)
    names = {case.name for case in bounding if case.verdict in (TLE, Verdict.SKIP)}
    return _until_exhausted(check, package.with_time_limit(seconds, ""), names)


def _warned_of_margin(
    check: Check, result: SolutionResult, cases: Sequence[CaseResult]
) -> SolutionResult:
    unfinished = (TLE, Verdict.SKIP, Verdict.JE)
    if not cases or any(coarse(case.verdict) in unfinished for case in cases):
        return result
    seconds = max(game.cpu_seconds for case in cases for game in case.games)
    warning = (
        f"times out, but needs only {seconds:.2f} s; the package wants it to take at least"
        f" {figure(check.packages[0].timing.safety_margin)} times the limit"
    )
    return replace(result, warnings=(*result.warnings, warning))
