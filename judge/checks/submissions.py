"""Hold a package's submission to its expectation."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from judge.checks.gates import Gates
from judge.checks.requirements import (
    SCORE_TOLERANCE,
    Shortfall,
    broken,
    cases_of,
    either,
    forbidden,
    lacking,
)
from judge.core.results import CaseResult, SolutionResult
from judge.core.text import figure
from judge.core.verdicts import Verdict
from judge.packages.expectations import (
    AC,
    FORMAT_VERDICTS,
    TLE,
    Expectation,
    coarse,
    finer,
)
from judge.packages.groups import Grading
from judge.packages.model import Package
from judge.packages.naming import is_in

JUDGE_FAILED = "the judge failed, so nothing is known of this solution"


def assess_submission(
    package: Package, expectation: Expectation, result: SolutionResult
) -> SolutionResult:
    shortfalls = list(_shortfalls(package, expectation, result))
    blamed = [case for each in shortfalls for case in each.cases if case.verdict is not AC]
    warnings = () if shortfalls else tuple(_warnings(package, expectation, result))
    if package.validation.interactive and any(case.verdict is Verdict.ILE for case in blamed):
        warnings = ("a validator that does not flush its replies also causes ILE",)
    return replace(
        result,
        expected=_expected(expectation),
        unmet=tuple(dict.fromkeys(each.sentence for each in shortfalls)),
        unexpected_cases=tuple(dict.fromkeys(case.name for case in blamed)),
        warnings=warnings,
    )


def still_to_play(package: Package, expectation: Expectation, result: SolutionResult) -> list[str]:
    """The skipped cases of the first requirement that they could still meet or break.

    Once a case has timed out, the requirement's other cases are not searched for a broken one.
    """
    if _is_settled(package, expectation, result):
        return []
    gates = Gates(package, result)
    scopes = [(each, cases_of(each, result)) for each in expectation.requirements]
    if any(forbidden(requirement, cases, gates) for requirement, cases in scopes):
        return []
    if scopes and gates.undecided:
        return gates.undecided
    for requirement, cases in scopes:
        timed_out = any(coarse(case.verdict) is TLE for case in cases)
        may_break = requirement.permitted != FORMAT_VERDICTS and not timed_out
        skipped = [case.name for case in cases if case.verdict is Verdict.SKIP]
        if not any(lacking(requirement, cases, gates)):
            skipped = [name for name in skipped if may_break and not gates.cause(name)]
        if skipped:
            return skipped
    return []


def deciding_verdict(package: Package, result: SolutionResult) -> Verdict:
    """A scoring package may call a solution accepted that loses points by failing some cases."""
    if result.verdict is AC and _is_best(package, result) is False:
        lost = (case for case in _failed(result) if not is_in(case.name, "sample"))
        return next((case.verdict for case in lost if case.suite == package.path), AC)
    return result.verdict


def _is_settled(package: Package, expectation: Expectation, result: SolutionResult) -> bool:
    """Whatever its requirements say."""
    if result.verdict is Verdict.JE or any(case.verdict is Verdict.CE for case in result.cases):
        return True
    verdict = deciding_verdict(package, result) if expectation.sufficient is AC else result.verdict
    return coarse(verdict) is expectation.sufficient


def _shortfalls(
    package: Package, expectation: Expectation, result: SolutionResult
) -> Iterator[Shortfall]:
    if result.verdict is Verdict.JE:
        messages = dict.fromkeys(group.message for group in result.groups if group.message)
        sentence = "\n".join([JUDGE_FAILED, *messages])
        yield Shortfall(sentence, [case for case in result.cases if case.verdict is Verdict.JE])
        return
    if unbuilt := [case for case in result.cases if case.verdict is Verdict.CE]:
        if Verdict.CE not in expectation.overall:
            yield Shortfall("it does not compile", unbuilt)
        return
    if expectation.overall and result.verdict not in expectation.overall:
        wanted = either(expectation.overall)
        yield Shortfall(f"expected {wanted} overall, got {result.verdict}", _failed(result))
    elif expectation.partial and _is_best(package, result):
        yield Shortfall("expected a partial score, but it got the best: the data does not catch it")
    elif expectation.partial and not (expectation.overall or result.score):
        yield Shortfall("expected a partial score, but it scored nothing", _failed(result))
    if not _is_settled(package, expectation, result):
        yield from broken(expectation.requirements, result, Gates(package, result))


def _is_best(package: Package, result: SolutionResult) -> bool | None:
    """None if the package does not say which score is the best."""
    if not package.scoring:
        return result.verdict is AC
    root = next(g for g in result.groups if not g.name and g.suite == package.path)
    best, rule = root.max_score, package.root.rule
    if package.objective == "min":
        best = rule.range[0] if isinstance(rule, Grading) else None
    if best is None or math.isinf(best) or root.score is None:
        return None
    return abs(root.score - best) <= SCORE_TOLERANCE


def _warnings(package: Package, expectation: Expectation, result: SolutionResult) -> Iterator[str]:
    if _expected(expectation) == (AC,) and not expectation.partial:
        if failed := _failed(result):
            yield f"got {failed[0].verdict} on {failed[0].name}, which did not cost it its verdict"
        elif _is_best(package, result) is False:
            yield "is accepted on every case, but does not get the best score"
    timed = [case for case in result.cases if expectation.bounds("lower", case.name)]
    runs = [(game.cpu_seconds, case) for case in timed for game in case.games]
    seconds, case = max(runs, key=lambda run: run[0], default=(0, None))
    if case and seconds * package.timing.multiplier > case.limits.cpu_seconds:
        yield (
            f"took {seconds:.2f} of {case.limits.cpu_seconds:g} s on {case.name}; the package wants"
            f" the limit to be at least {figure(package.timing.multiplier)} times its time"
        )


def _expected(expectation: Expectation) -> tuple[Verdict, ...]:
    """For reports, which have room for only a list of verdicts."""
    whole = [each for each in expectation.requirements if each.cases is None]
    permitted = [
        verdict for verdict in FORMAT_VERDICTS if all(verdict in each.permitted for each in whole)
    ]
    required = [verdict for verdict in permitted if any(verdict in each.required for each in whole)]
    return expectation.overall or finer(required or permitted)


def _failed(result: SolutionResult) -> list[CaseResult]:
    return [case for case in result.cases if case.verdict not in (AC, Verdict.SKIP)]
