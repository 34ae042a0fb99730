"""The report of `judge run`."""

import itertools
import textwrap

from judge.core import nouns
from judge.core.counting import counted_calls, mean_text
from judge.core.results import CaseResult, Results, SolutionResult
from judge.core.text import count, listing, one_line, out_of, plural, shorten, wrap
from judge.core.verdicts import Verdict
from judge.reports import outcomes, packages, repairs
from judge.reports.groups import is_forfeited, with_group
from judge.reports.terminal import package, style
from judge.reports.values import shown

MOST_CASES_LISTED = 12
MOST_WORST_SECRETS = 3
WIDTH = 80
_INDENT = " " * 7


def render(results: Results) -> str:
    alone = len(results.solutions) == 1
    blocks = package.notes(results)
    blocks += (
        _solution(results, solution, alone)
        for solution in results.solutions
        if alone or not packages.is_solved(results, solution) or solution.other_entries
    )
    if any(map(packages.has_skipped, results.solutions)):
        blocks.append(wrap(packages.WHY_SKIPPED, rest=""))
    blocks.append(_closing_line(results, results.solutions[0]) if alone else _summary(results))
    return "\n\n".join(blocks)


def _solution(results: Results, solution: SolutionResult, alone: bool) -> str:
    lines = [] if solution.cases else [style.heading(one_line(solution.name))]
    for suite, group in itertools.groupby(solution.cases, lambda case: case.suite):
        lines.append(f"{style.heading(one_line(solution.name))} on {one_line(suite)}")
        if record := packages.package_of(results, solution):
            lines += package.lines(record, solution, alone=alone)
        else:
            lines += _case_lines(list(group), alone)
    if solution.other_entries:
        lines.append(
            f"  used {solution.entry}; pick another with --entry {solution.other_entries[0]}"
        )
    paragraphs = []  # The imports wait until they are needed, so that a passing run ends sooner.
    if solution.message or any(case.verdict is not Verdict.AC for case in solution.cases):
        from judge.reports import failures

        paragraphs = failures.explain_all(results, solution, solution.cases, staff=True)
    if solution.groups:
        from judge.reports import partial_credit

        paragraphs += partial_credit.explain(results, solution, staff=True)
    paragraphs += (wrap(f"JE: {one_line(fault)}") for fault in packages.faults(solution))
    if solution.repair and solution.repair.changes:
        paragraphs.append(wrap(one_line(repairs.describe(solution.repair, solution.max_score))))
    return "\n\n".join(["\n".join(lines), *(textwrap.indent(text, "  ") for text in paragraphs)])


def _case_lines(cases: list[CaseResult], alone: bool) -> list[str]:
    listed, forfeited = cases, 0
    if not alone or len(cases) > MOST_CASES_LISTED:
        listed = [case for case in cases if _needs_own_line(case)]
        forfeited = sum(map(is_forfeited, cases))
    names = [shorten(one_line(case.name), 30) for case in listed[:MOST_CASES_LISTED]]
    width, lines = max(map(len, names), default=0), []
    for name, case in zip(names, listed, strict=False):
        tally = with_group(_tally(case), case)
        start = f"  {style.verdict(case.verdict, 3)}  {name:<{width}}"
        if len(_INDENT) + width + 2 + len(tally) <= WIDTH:
            lines.append(f"{start}  {tally}".rstrip())
        else:
            lines += [start.rstrip(), wrap(tally, _INDENT, _INDENT)]
        if not case.hidden:
            lines += (f"{_INDENT}{remark}" for remark in _remarks(case))
    if len(listed) > MOST_CASES_LISTED:
        lines.append(f"  ...  and {count(len(listed) - MOST_CASES_LISTED, 'more case')}")
    if forfeited:
        passed = f"{count(forfeited, 'case')} with no points, as another of the same group failed"
        lines.append(f"  {style.verdict(Verdict.AC, 3)}  {passed}")
    if others := len(cases) - len(listed) - forfeited:
        passed = count(others, "other case" if listed else "case")
        lines.append(f"  {style.verdict(Verdict.AC, 3)}  {passed}")
    return lines


def _needs_own_line(case: CaseResult) -> bool:
    if is_forfeited(case):
        return False
    return case.verdict is not Verdict.AC or bool(case.arithmetic or with_group("", case))


def _tally(case: CaseResult) -> str:
    if case.hidden:
        points = "" if case.score is None else f", {out_of(case.score, case.points)} points"
        return f"hidden{points}"
    game, calls, noun = case.games[0], _calls_made(case), nouns.call_noun([case])
    if len(case.games) == 1:
        if game.verdict is not Verdict.AC:
            return nouns.meaning(case)
        return count(calls[0], noun) if calls else ""
    won = sum(game.verdict is Verdict.AC for game in case.games)
    tally = f"won {won:,} of {len(case.games):,}"
    if skipped := sum(game.verdict is Verdict.SKIP for game in case.games):
        return f"{tally}; {skipped:,} skipped (--play-all plays them)"
    if calls and won:
        worst = f", worst {max(calls)}" if won == len(calls) else ""
        tally += f"; {plural(noun)}: mean {mean_text(sum(calls) / len(calls))}{worst}"
    return tally


def _calls_made(case: CaseResult) -> list[int]:
    """Empty if a game failed in another way than by its calls, as its count would be a penalty."""
    if all(game.verdict in (Verdict.AC, Verdict.QLE) for game in case.games):
        return counted_calls(case)
    return []


def _remarks(case: CaseResult) -> list[str]:
    remarks = [case.arithmetic] if case.arithmetic else []
    calls = counted_calls(case)
    played = all(game.verdict is not Verdict.SKIP for game in case.games)
    if played and len(set(calls)) > 1:
        most = max(calls)
        worst = [game.secret for game, n in zip(case.games, calls, strict=True) if n == most]
        secrets = [shown(secret) for secret in dict.fromkeys(worst) if secret is not None]
        if secrets:
            lines = (
                f"worst secrets: {listing(secrets, n)}" for n in range(MOST_WORST_SECRETS, 0, -1)
            )
            fitting = (line for line in lines if len(_INDENT + line) <= WIDTH)
            remarks.append(next(fitting, f"worst secrets: {listing(secrets, 1)}"))
    return remarks


def _closing_line(results: Results, solution: SolutionResult) -> str:
    line = f"{style.verdict(solution.verdict)} ({outcomes.meaning(results, solution)})"
    record = packages.package_of(results, solution)
    if solution.score is None or not solution.cases or (record and not record.scoring):
        return line
    return f"{line}, {packages.points(results, solution)} points"


def _verdict(results: Results, solution: SolutionResult) -> str:
    partly = packages.is_partly_accepted(results, solution)
    return style.verdict(solution.verdict) + (" (partly)" if partly else "")


def _summary(results: Results) -> str:
    rows = [
        (_verdict(results, each), packages.points(results, each), one_line(each.name))
        for each in results.solutions
    ]
    table = style.table(rows, ("verdict", "points", "solution"), "lrl")
    return f"{table}\n\n{outcomes.headline(results)}"
