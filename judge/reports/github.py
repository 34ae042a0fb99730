"""What `judge check` tells GitHub Actions: annotations, and a step summary in Markdown."""

import os
import re
from collections.abc import Iterator

from judge.core.results import Results, SolutionResult
from judge.core.text import inert, shorten
from judge.reports import failures, left_out, packages, shortfalls
from judge.reports.markdown import code

LARGEST_SUMMARY = 1 << 20
"""GitHub drops a step's whole summary beyond this many bytes."""
LONGEST_MESSAGE = 4000
_CUT_SHORT = "\nThe rest did not fit here; the step's log has it.\n"


def annotations(results: Results, workspace: str | None = None) -> str:
    """One error for each solution that fell short, since GitHub shows only ten for a step."""
    lines = []
    for solution in results.solutions:
        if solution.unmet:
            title = _about(solution, solution.unmet[0].partition("\n")[0])
            message = shortfalls.explain(results, solution)
            lines.append(_command("error", *_failing_place(solution), title, message, workspace))
        elif solution.known:
            place, title = (solution.path, solution.entry_line), _about(solution, "known failure")
            lines.append(_command("notice", *place, title, "\n".join(solution.known), workspace))
    groups = left_out.grouped(results.left_out)
    warnings = [(group[0].path, group[0].line, left_out.sentence(group)) for group in groups]
    warnings += [
        (each.path, each.entry_line, _about(each, text))
        for each in results.solutions
        for text in each.warnings
    ]
    warnings += [(path, 1, text) for path, text in shortfalls.package_warnings(results)]
    for path, line, message in warnings:
        lines.append(_command("warning", path, line, "judge check", message, workspace))
    return "".join(lines)


def _about(solution: SolutionResult, text: str) -> str:
    return f"{solution.variant}: {text}" if solution.variant else text


def _failing_place(solution: SolutionResult) -> tuple[str, int | None]:
    is_folder = os.path.isdir(solution.path)
    for case in shortfalls.failed_cases(solution):
        for game in failures.public_games(case):
            if game.line:
                folder = solution.path if is_folder else os.path.dirname(solution.path)
                own = os.path.join(folder, game.file)
                return own if game.file else solution.path, game.line
    return solution.path, solution.entry_line


def _command(
    level: str, path: str, line: int | None, title: str, message: str, workspace: str | None
) -> str:
    file = os.path.relpath(os.path.realpath(path), os.path.realpath(workspace or "."))
    properties = {"file": file, "line": str(line or 1), "title": shorten(title, 120)}
    listed = ",".join(
        f"{key}={_escaped(value).replace(':', '%3A').replace(',', '%2C')}"
        for key, value in properties.items()
    )
    return f"::{level} {listed}::{_escaped(shorten(message, LONGEST_MESSAGE))}\n"


def _escaped(text: str) -> str:
    """Text that cannot end a workflow command, or start one in either of its two forms."""
    return inert(text).replace("%", "%25").replace("\n", "%0A").replace("##[", "## [")


def summary(results: Results, room: int = LARGEST_SUMMARY) -> str:
    """At most `room` bytes. What went wrong comes first, so it is the table that is cut short."""
    kept: list[str] = []
    room -= len(_CUT_SHORT)
    if room < 0:
        return ""
    for block in _blocks(results):
        room -= len(block.encode())
        if room < 0:
            return "".join([*kept, _CUT_SHORT])
        kept.append(block)
    return "".join(kept)


def _blocks(results: Results) -> Iterator[str]:
    yield f"\n### judge check: {shortfalls.tally(results)}\n\n"
    for solution in results.solutions:
        if text := shortfalls.remarks(results, solution):
            # Longer than any run of backticks in the text, which therefore cannot close it.
            fence = max(["``", *re.findall("`+", text)], key=len) + "`"
            yield f"{code(solution.name)}\n\n{fence}text\n{text}\n{fence}\n\n"
    for sentence in left_out.sentences(results.left_out, code):
        yield f"{sentence}\n\n"
    for path, text in [*shortfalls.time_limits(results), *shortfalls.package_warnings(results)]:
        yield f"{code(path)}: {code(text)}\n\n"
    yield "| Check | Verdict | Expected | Points | Solution |\n|---|---|---|--:|---|\n"
    for solution in results.solutions:
        points = packages.points(results, solution)
        expected = " ".join(solution.expected)
        cells = shortfalls.outcome(solution), solution.verdict, expected, points
        yield f"| {' | '.join(cells)} | {code(solution.name)} |\n"
