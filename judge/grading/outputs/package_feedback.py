"""What a student reads of a package's groups. A secret case is not named, as its name may tell."""

import math
import posixpath
from collections.abc import Iterator, Sequence
from typing import TypeVar

from judge.core.results import CaseResult, GroupResult, PackageRecord, SolutionResult
from judge.core.text import count, figure, one_line, shorten, wrap
from judge.core.verdicts import Verdict
from judge.reports import packages

MOST_TERMS = 20
_UNPLAYED = "not played, since an earlier case failed"
_MEANINGS = {
    Verdict.TLE: "time limit exceeded",
    Verdict.ILE: "idle, as after a missing flush",
}
Member = GroupResult | CaseResult
Listed = TypeVar("Listed", GroupResult, CaseResult)


def lines(package: PackageRecord, solution: SolutionResult) -> Iterator[str]:
    if solution.verdict in (Verdict.CE, Verdict.JE):
        return  # Its groups were not judged.
    groups = packages.subgroups(solution)
    names = [shorten(one_line(group.name), 36) for group in groups]
    scores = [packages.group_score(package, group) for group in groups]
    for group, name, score in zip(groups, names, scores, strict=True):
        cells = name.ljust(max(map(len, names))), score.rjust(max(map(len, scores)))
        said = "  ".join(filter(None, (*cells, _outcome(solution, group))))
        yield f"  {group.verdict:<4}  {said}".rstrip()
    yield from (wrap(line, "  ", "    ") for line in _terms(package, solution))


def _terms(package: PackageRecord, solution: SolutionResult) -> Iterator[str]:
    yield _arithmetic(package, solution)
    if package.time_limit is not None:
        each = "pass" if package.passes > 1 else "case"
        pypy = " Python runs under PyPy." if package.pypy else ""
        yield f"Time limit: {figure(package.time_limit)} s of CPU time for each {each}.{pypy}"
    if any(case.hidden for case in solution.cases):
        yield "Of the secret cases, only verdicts and scores are shown."


def _outcome(solution: SolutionResult, group: GroupResult) -> str:
    """How the cases directly in a group went. Each subgroup has a line of its own."""
    cases = _own(solution.cases, group)
    failed = (case.verdict for case in cases if case.verdict not in (Verdict.AC, Verdict.SKIP))
    first, passed = next(failed, None), packages.passed(cases)
    skipped = sum(case.verdict is Verdict.SKIP for case in cases)
    if not cases:
        return ""
    if skipped == len(cases):
        return _UNPLAYED
    if passed == len(cases):
        return f"{count(passed, 'case')} passed"
    cause = f"{_MEANINGS.get(first, first.meaning)}; " if first else ""
    rest = f", {skipped:,} not played" if skipped else ""
    return f"{cause}{passed:,} of {count(len(cases), 'case')} passed{rest}"


def _arithmetic(package: PackageRecord, solution: SolutionResult) -> str:
    """Results do not hold the package's rule, so a sum is shown only where it comes out right."""
    root, score = packages.root_of(solution), figure(solution.score or 0)
    assert root
    if not package.scoring:
        return f"Score: 1 if it is accepted, else 0, so {score}."
    if (
        root.verdict is not Verdict.AC
        and not solution.score
        and any(g.score for g in solution.groups)
    ):
        return "Score: 0, as this problem gives no points to a solution that it rejects."
    parts = [part.score or 0 for part in _summed(solution, root)]
    if len(parts) <= 1:
        return f"Score: {score}, which the problem's own rule makes of these results."
    if len(parts) <= MOST_TERMS:
        return f"Score: {' + '.join(map(figure, parts))} = {score}"
    return f"Score: the sum over {len(parts):,} cases or groups = {score}"


def _summed(solution: SolutionResult, group: GroupResult) -> list[Member]:
    """The groups or the cases that add up to its score and to its maximum, or else itself."""
    inner = _own(packages.subgroups(solution), group)
    scored = [each for each in inner if each.max_score or each.score]
    if not group.name and not _adds_up(scored, group):
        scored = [each for each in scored if each.name != "sample"]
    cases = [case for case in _own(solution.cases, group) if case.points or case.score]
    if not _adds_up([*scored, *cases], group):
        return [group]
    if len(scored) == 1 and not cases:
        return _summed(solution, scored[0])
    return [*scored, *cases]


def _adds_up(members: Sequence[Member], group: GroupResult) -> bool:
    score = sum(each.score or 0 for each in members)
    best = sum(m.points if isinstance(m, CaseResult) else m.max_score or 0 for m in members)
    pairs = (score, group.score or 0), (best, group.max_score or 0)
    return all(math.isclose(a, b, abs_tol=1e-4 * len(members)) for a, b in pairs)


def _own(members: Sequence[Listed], group: GroupResult) -> list[Listed]:
    """Those that lie directly in the group."""
    return [each for each in members if posixpath.dirname(each.name) == group.name]
