"""Under `--allow-known`, tell the failures that a baseline has too from those that are new."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from judge.checks.expectations import above_ceilings
from judge.checks.model import Check
from judge.core.results import CaseResult, SolutionResult
from judge.core.text import figure, listing
from judge.core.verdicts import Verdict
from judge.reports.shortfalls import failed_cases

Cases = Mapping[tuple[str, str], CaseResult]
"""A baseline's cases, by the path that their suite has now, and by their name."""

_SEVERITY = {
    Verdict.AC: 0,
    Verdict.SKIP: 0,
    Verdict.JE: 0,  # In a baseline, it shows no failure of the solution.
    Verdict.WA: 1,
    Verdict.QLE: 1,
    Verdict.PE: 1,
    Verdict.CE: 3,
}
_OF_NOT_FINISHING = 2
"""The severity of every other verdict, such as a crash or a time-out."""


def allow_known(
    check: Check,
    result: SolutionResult,
    before: SolutionResult,
    cases: Cases,
    regressions: Sequence[str],
) -> SolutionResult:
    """The result with its `regressions`. If nothing is worse, all that is unmet becomes `known`."""
    failed_before = bool(before.unmet or before.known) and before.verdict is not Verdict.JE
    if not result.unmet:
        warnings = result.warnings
        if failed_before and not regressions:
            warnings += (
                "it fails in the baseline; write a new one, or it may fail again unnoticed",
            )
        return replace(result, unmet=tuple(regressions), warnings=warnings)
    # The results of another command say nothing of what was expected.
    if not failed_before and (before.unmet is not None or before.verdict is Verdict.JE):
        return replace(result, unmet=(*result.unmet, *regressions))
    changes = {
        id(case): _change(before, cases.get((case.suite, case.name)), case)
        for case in failed_cases(result)
    }
    marked = tuple(replace(c, known=changes.get(id(c)) == "") for c in result.cases)
    worse = [f"case {c.name} ({change})" for c in result.cases if (change := changes.get(id(c)))]
    worse = worse or list(_other_changes(check, result, before, cases))
    news = [f"not a known failure: {listing(worse)}"] if worse else []
    if news or regressions:
        return replace(result, cases=marked, unmet=(*result.unmet, *news, *regressions))
    return replace(result, cases=marked, unmet=(), known=result.unmet)


def _severity(verdict: Verdict) -> int:
    return _SEVERITY.get(verdict, _OF_NOT_FINISHING)


def _worst_verdict(case: CaseResult) -> Verdict:
    return max((case.verdict, *(game.verdict for game in case.games)), key=_severity)


def _change(solution: SolutionResult, before: CaseResult | None, now: CaseResult) -> str:
    """How a failed case is worse than it was; nothing if it is not."""
    if solution.verdict is Verdict.CE:
        return ""
    if before is None:
        return "new"
    # A package's case was skipped for another's failure, which then stands for it.
    was = solution.verdict if before.verdict is Verdict.SKIP else _worst_verdict(before)
    return (
        f"{was} -> {_worst_verdict(now)}" if _severity(_worst_verdict(now)) > _severity(was) else ""
    )


def _other_changes(
    check: Check, result: SolutionResult, before: SolutionResult, cases: Cases
) -> Iterator[str]:
    was, now = before.verdict, result.verdict
    is_another_failure = was in result.expected or now in (Verdict.AC, Verdict.CE)
    if now not in result.expected and now is not was and is_another_failure:
        yield f"{was} -> {now}"
    if check.packages:
        return
    if new := tuple(case for case in result.cases if (case.suite, case.name) not in cases):
        excesses = above_ceilings(check, replace(result, cases=new))
        yield from (f"on new cases, {text}" for text in excesses if was is not Verdict.CE)
    if check.terms.min_score is not None:
        shared = [case for case in result.cases if (case.suite, case.name) in cases]
        earned = sum(cases[case.suite, case.name].score or 0 for case in shared)
        if (score := sum(case.score or 0 for case in shared)) < earned:
            yield f"score {figure(earned)} -> {figure(score)}"
