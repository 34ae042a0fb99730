"""A row for each solution, or under `judge grade` for each student."""

import csv
import io
from collections.abc import Iterator

from judge.core.results import Results, SolutionResult
from judge.core.text import one_line, spreadsheet_cell
from judge.reports import cells, grades, outcomes, packages
from judge.reports.ranking import Ranking, Standing, rank, unranked

SOLUTION_COLUMNS = """
    rank solution problem suites verdict score max_score games seeds wins mean_guesses mean_margin
    worst_guesses worst_is_lower_bound over_par_least over_par_most behind_leader behind_margin
    cannot_be_told_apart_from cpu_seconds memory_mb as_expected remarks sandbox played times_compare
""".split()
PACKAGE_COLUMNS = ["partly_accepted", "objective", "slowest_seconds", "time_limit", "limit_source"]
CsvRow = dict[str, object]


def render(results: Results) -> str:
    if results.command == "grade":
        return grades.render(results)
    text = io.StringIO()
    has_package = any(suite.package for suite in results.suites)
    columns = SOLUTION_COLUMNS + (PACKAGE_COLUMNS if has_package else [])
    mark = {"interrupted": True} if results.interrupted else {}
    writer = csv.DictWriter(text, [*columns, *mark])
    writer.writeheader()
    for row in _solutions(results):
        row |= {"sandbox": results.sandbox.level, **mark}
        writer.writerow({column: cell(value) for column, value in row.items()})
    return text.getvalue()


def cell(value: object) -> object:
    """A value as a spreadsheet should get it: text is no formula, and a number has no exponent."""
    if isinstance(value, str):
        return spreadsheet_cell(one_line(value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:.6f}".rstrip("0").rstrip(".") if isinstance(value, float) else value


def _solutions(results: Results) -> Iterator[CsvRow]:
    for ranking in rank(results):
        for standing in ranking.standings:
            yield _verdict(results, standing.solution) | _figures(ranking, standing)
    yield from (_verdict(results, solution) for solution in unranked(results))
    if results.command == "check" or results.interrupted:
        for each in results.left_out:
            yield {"solution": each.name, "remarks": f"left out: {each.reason}"}


def _verdict(results: Results, solution: SolutionResult) -> CsvRow:
    remarks = [outcomes.cause(solution), *(solution.unmet or ()), *solution.warnings]
    remarks += (f"known: {text}" for text in solution.known)
    return {
        "solution": solution.name,
        "problem": ", ".join(dict.fromkeys(case.problem for case in solution.cases)),
        "suites": ", ".join(dict.fromkeys(case.suite for case in solution.cases)),
        "verdict": solution.verdict.value,
        "score": solution.score,
        "max_score": solution.max_score,
        "as_expected": None if solution.unmet is None else not (solution.unmet or solution.known),
        "remarks": "; ".join(filter(None, remarks)),
    } | _on_package(results, solution)


def _on_package(results: Results, solution: SolutionResult) -> CsvRow:
    if not (package := packages.package_of(results, solution)):
        return {}
    return {
        "max_score": packages.best_score(package, solution),
        "partly_accepted": packages.is_partly_accepted(results, solution),
        "objective": package.objective,
        "slowest_seconds": packages.slowest(solution.cases),
        "time_limit": package.time_limit,
        "limit_source": package.time_limit_source,
    }


def _figures(ranking: Ranking, standing: Standing) -> CsvRow:
    figures = standing.figures
    least, most = figures.over_par or (None, None)
    behind, margin = standing.behind or (None, None)
    return {
        "rank": standing.rank,
        "games": figures.games,
        "seeds": figures.seeds,
        "wins": figures.wins,
        "mean_guesses": figures.mean,
        "mean_margin": standing.margin,
        "worst_guesses": figures.worst,
        "worst_is_lower_bound": None if figures.worst is None else figures.unfinished,
        "over_par_least": least,
        "over_par_most": None if figures.unfinished else most,
        "behind_leader": behind,
        "behind_margin": margin,
        "cannot_be_told_apart_from": cells.peers(ranking, standing, most=None),
        "cpu_seconds": figures.cpu_seconds,
        "memory_mb": figures.memory_mb,
        "played": cells.ways(figures),
        "times_compare": ranking.times_compare,
    }
