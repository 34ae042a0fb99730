"""A row for each game. A hidden case has one row, with its verdict alone."""

import csv
import io
from collections.abc import Iterator

from judge.core.results import CaseResult, Results, SolutionResult
from judge.reports.csv import CsvRow, cell
from judge.reports.values import secret_option

COLUMNS = """
    solution problem suite case hidden sample secret seed verdict guesses counted_guesses limit
    cpu_seconds memory_mb played message sandbox interrupted
""".split()


def render(results: Results) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, COLUMNS)
    writer.writeheader()
    for solution in results.solutions:
        common = {"solution": solution.name, "interrupted": results.interrupted}
        for row in _rows_of_solution(solution):
            writer.writerow({column: cell(value) for column, value in (common | row).items()})
    return text.getvalue()


def _rows_of_solution(solution: SolutionResult) -> Iterator[CsvRow]:
    if not solution.cases:
        yield {"verdict": solution.verdict.value, "message": solution.message}
    for case in solution.cases:
        yield from _rows_of_case(case)


def _rows_of_case(case: CaseResult) -> Iterator[CsvRow]:
    common: CsvRow = {
        "problem": case.problem,
        "suite": case.suite,
        "case": case.name,
        "hidden": case.hidden,
        "sandbox": case.sandbox,
    }
    if case.hidden:
        yield common | {"verdict": case.verdict.value}
        return
    # Without a budget, what a lost game counts as depends on the other solutions.
    counted = case.counted_guesses() if case.limits.guesses else [None] * len(case.games)
    for game, calls in zip(case.games, counted, strict=True):
        yield common | {
            "sample": case.list_number,
            "secret": None if game.secret is None else secret_option(game.secret),
            "seed": game.seed,
            "verdict": game.verdict.value,
            "guesses": game.guesses,
            "counted_guesses": calls,
            "limit": case.limits.guesses,
            "cpu_seconds": game.cpu_seconds,
            "memory_mb": game.memory_mb,
            "played": game.played,
            "message": game.message.partition("\n")[0],
        }
