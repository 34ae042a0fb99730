"""A problem package in the terminal: the terms of the run, and a solution's groups or cases."""

from collections.abc import Sequence

from judge.core.results import CaseResult, GroupResult, PackageRecord, Results, SolutionResult
from judge.core.text import count, figure, one_line, shorten, wrap
from judge.core.verdicts import Verdict
from judge.reports import packages
from judge.reports.terminal import style

MOST_CASES_LISTED = 12
MOST_GROUPS_LISTED = 30
MOST_NOTES = 20
WIDEST_NAME = 32
_Line = tuple[Verdict, str, str, str]
"""A group's or a case's verdict, name, score and remark."""


def notes(results: Results) -> list[str]:
    """The terms under which the run was played, as one block of text or none."""
    said = packages.notes(results)
    lines = [wrap(one_line(note)) for note in said[:MOST_NOTES]]
    if len(said) > MOST_NOTES:
        lines.append(f"... and {count(len(said) - MOST_NOTES, 'more note')}; --json has all")
    return ["\n".join(lines)] if lines else []


def lines(package: PackageRecord, solution: SolutionResult, *, alone: bool) -> list[str]:
    """A line for each group, and for each case too if they are few and it is judged `alone`."""
    if solution.verdict is Verdict.CE:
        return []
    few = alone and len(solution.cases) <= MOST_CASES_LISTED
    groups = packages.subgroups(solution) if package.scoring or not few else []
    shown = [group for group in groups if packages.cases_in(solution, group)]
    many = len(shown) > MOST_GROUPS_LISTED
    if many:
        shown = [g for g in shown if g.verdict is not Verdict.AC or packages.is_partial(package, g)]
    rows = [_group(package, solution, group) for group in shown[:MOST_GROUPS_LISTED]]
    more = [f"  ...  and {count(len(groups) - len(rows), 'more group')}"] if many else []
    if few:
        rows += (_case(package, case) for case in solution.cases)
        rows.sort(key=lambda row: row[1].split("/"))
    elif not groups:
        rows.append((solution.verdict, "the chosen cases", "", _tally(solution.cases)))
    return [*_aligned(rows), *more]


def _group(package: PackageRecord, solution: SolutionResult, group: GroupResult) -> _Line:
    tally = _tally(packages.cases_in(solution, group))
    return group.verdict, f"{group.name}/", packages.group_score(package, group), tally


def _tally(cases: Sequence[CaseResult]) -> str:
    passed = packages.passed(cases)
    skipped = sum(case.verdict is Verdict.SKIP for case in cases)
    if passed == len(cases):
        return f"{count(passed, 'case')}{_time(cases, ', slowest ')}"
    parts = {"passed": passed, "failed": len(cases) - passed - skipped, "skipped": skipped}
    return ", ".join(f"{number:,} {what}" for what, number in parts.items() if number)


def _case(package: PackageRecord, case: CaseResult) -> _Line:
    if case.verdict is not Verdict.AC:
        return case.verdict, case.name, "", "hidden" if case.hidden else case.verdict.meaning
    score = packages.validator_score(case)
    if score and package.scoring:
        score = figure(case.score or 0)
    return case.verdict, case.name, score, "hidden" if case.hidden else _time([case])


def _time(cases: Sequence[CaseResult], label: str = "") -> str:
    seconds = packages.slowest(case for case in cases if not case.hidden)
    return "" if seconds is None else f"{label}{seconds:.2f} s"


def _end_of(name: str) -> str:
    """A long name loses its start, since that is what the cases of one group share."""
    return shorten(one_line(name)[::-1], WIDEST_NAME)[::-1]


def _aligned(rows: Sequence[_Line]) -> list[str]:
    names = [_end_of(name) for _, name, _, _ in rows]
    name_width = max(map(len, names), default=0)
    score_width = max((len(score) for _, _, score, _ in rows), default=0)
    lines = []
    for name, (verdict, _, score, remark) in zip(names, rows, strict=True):
        cells = style.verdict(verdict, 4), name.ljust(name_width), score.rjust(score_width), remark
        lines.append(f"  {'  '.join(filter(None, cells))}".rstrip())
    return lines
