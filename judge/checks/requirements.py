"""Hold a submission's cases to the requirements of its folder and of `submissions.yaml`."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judge.checks.gates import Gates
from judge.core.results import CaseResult, SolutionResult
from judge.core.text import count, figure, shorten
from judge.core.verdicts import Verdict
from judge.packages.expectations import AC, Requirement, coarse

SCORE_TOLERANCE = 1e-4
"""Results keep four decimals."""


class Shortfall(NamedTuple):
    sentence: str
    cases: Sequence[CaseResult] = ()
    """The cases whose failures show it."""


def broken(
    requirements: Sequence[Requirement], result: SolutionResult, gates: Gates
) -> Iterator[Shortfall]:
    for requirement in requirements:
        cases, source = cases_of(requirement, result), requirement.source
        where = f" in {shorten(requirement.cases.text)}" if requirement.cases else ""
        if wrong := forbidden(requirement, cases, gates):
            more = (
                f", and {count(len(wrong) - 1, 'more case')} broke this" if len(wrong) > 1 else ""
            )
            blamed = [gates.cause(case.name) or case for case in wrong]
            got = f"{blamed[0].name} got {blamed[0].verdict}"
            if blamed[0] is not wrong[0]:
                got = f"require_pass rejects {wrong[0].name}, since {got}"
            permitted = either(requirement.permitted)
            yield Shortfall(f"{source} permits only {permitted}{where}, but {got}{more}", blamed)
        elif all(case.verdict is not Verdict.SKIP for case in cases):
            for wanted, found in lacking(requirement, cases, gates):
                but = found if cases else "there is no such case"
                yield Shortfall(f"{source} requires {wanted}{where}, but {but}", cases)
        for sentence in _scores_outside(requirement, result, gates):
            yield Shortfall(f"{source} requires {sentence}")


def cases_of(requirement: Requirement, result: SolutionResult) -> list[CaseResult]:
    return [case for case in result.cases if requirement.covers(case.name)]


def forbidden(
    requirement: Requirement, cases: Sequence[CaseResult], gates: Gates
) -> list[CaseResult]:
    """Of a case that is not run, the format says only that it is not accepted."""
    allowed, only_accepted = (*requirement.permitted, Verdict.SKIP), requirement.permitted == (AC,)
    return [
        case
        for case in cases
        if (only_accepted if gates.cause(case.name) else coarse(case.verdict) not in allowed)
    ]


def _verdicts(cases: Sequence[CaseResult], gates: Gates) -> Iterator[Verdict]:
    """A case that is not run has the verdict of the cause, and any failure of its own."""
    for case in cases:
        if cause := gates.cause(case.name):
            yield cause.verdict
        if not cause or case.verdict is not AC:
            yield case.verdict


def lacking(
    requirement: Requirement, cases: Sequence[CaseResult], gates: Gates
) -> Iterator[tuple[str, str]]:
    """What no case has, each with what was found instead."""
    required, message = requirement.required, requirement.message
    if required and not any(coarse(each) in required for each in _verdicts(cases, gates)):
        got = either(list(dict.fromkeys(_verdicts(cases, gates))))
        yield f"a case with {either(required)}", f"every case got {got}"
    if message and not any(message in game.staff_message for case in cases for game in case.games):
        yield f"a judge message with '{shorten(message)}'", "no judgemessage.txt has that"


def _scores_outside(
    requirement: Requirement, result: SolutionResult, gates: Gates
) -> Iterator[str]:
    if requirement.score is None:
        return
    low, high = requirement.score
    wanted = figure(low) if low == high else f"{figure(low)} to {figure(high)}"
    scores = {"it": result.score}
    if glob := requirement.cases:
        scores = {group.name: group.score for group in result.groups if glob.names(group.name)}
        scores = scores or {case.name: case.score for case in result.cases if glob.names(case.name)}
        scores = {name: 0 if gates.cause(name) else scores[name] for name in scores if name}
    for name, score in scores.items():
        if not low - SCORE_TOLERANCE <= (score or 0) <= high + SCORE_TOLERANCE:
            yield f"a score of {wanted}, but {name} scored {figure(score or 0)}"


def either(verdicts: Sequence[Verdict]) -> str:
    return " or ".join(verdicts)
