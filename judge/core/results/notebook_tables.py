"""Results as a table for a notebook. Of a hidden case it has only the verdict and the points."""

from collections.abc import Sequence
from html import escape

from judge.core.counting import counted_calls
from judge.core.results import CaseResult, Results, SolutionResult
from judge.core.text import one_line, out_of, shorten
from judge.core.verdicts import Verdict

MOST_ROWS = 50
LONGEST_CELL = 200
_DETAILS = ("Games won", "Mean calls", "Most calls", "First failure")


def results_table(results: Results) -> str:
    if results.students:
        rows = [(each.student, each.standing, each.reason) for each in results.students]
        table = _table(("Student", "Grade", "Remark"), rows)
    else:
        titles = ("Solution", "Verdict", "Score", "Cases passed", *_DETAILS)
        table = _table(titles, [_solution_row(solution) for solution in results.solutions])
    notes = list(map(str, results.left_out[:MOST_ROWS]))
    if results.interrupted:
        notes.insert(0, "The run was interrupted: these are only the cases that it finished.")
    if results.sandbox.level != "full":
        notes.insert(0, f"Solvers were not fully confined: the level was {results.sandbox.level}.")
    return table + "".join(f"<p>{_text(note)}</p>" for note in notes)


def solution_table(solution: SolutionResult) -> str:
    rows = [
        (case.name, case.verdict, out_of(case.score, case.points), *_details([case]))
        for case in solution.cases
    ]
    heading = f"{solution.name}: {solution.verdict} {solution.message}"
    return f"<p>{_text(heading)}</p>" + _table(("Case", "Verdict", "Score", *_DETAILS), rows)


def _solution_row(solution: SolutionResult) -> tuple[str, ...]:
    passed = sum(case.verdict is Verdict.AC for case in solution.cases)
    *figures, failure = _details(solution.cases)
    return (
        solution.name,
        solution.verdict,
        out_of(solution.score, solution.max_score),
        f"{passed:,}/{len(solution.cases):,}",
        *figures,
        solution.message or failure,
    )


def _details(cases: Sequence[CaseResult]) -> tuple[str, str, str, str]:
    shown = [case for case in cases if not case.hidden]
    games = [game for case in shown for game in case.games if game.verdict is not Verdict.SKIP]
    lost = [game for game in games if game.verdict is not Verdict.AC]
    loaded = [case for case in shown if case.verdict not in (Verdict.CE, Verdict.JE)]
    counts = [counted_calls(case) for case in loaded]
    # A mean that left out the lost games would be too low.
    calls = [number for each in counts for number in each] if all(counts) else []
    failure = ""
    if lost:
        failure = lost[0].message.partition("\n")[0]
    elif any(case.hidden and case.verdict is not Verdict.AC for case in cases):
        failure = "(hidden)"
    return (
        f"{len(games) - len(lost):,}/{len(games):,}" if games else "",
        f"{sum(calls) / len(calls):.2f}" if any(calls) else "",
        f"{max(calls):,}" if any(calls) else "",
        failure,
    )


def _table(titles: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """A column that is empty throughout is left out."""
    shown = rows[:MOST_ROWS]
    columns = [place for place in range(len(titles)) if any(row[place] for row in shown)]

    def line(tag: str, row: Sequence[str]) -> str:
        cells = (f'<{tag} style="text-align:left">{_text(row[at])}</{tag}>' for at in columns)
        return f"<tr>{''.join(cells)}</tr>"

    body = "".join(line("td", row) for row in shown)
    more = f"<p>and {len(rows) - len(shown):,} more</p>" if len(rows) > MOST_ROWS else ""
    # These classes keep a notebook from taking text between dollar signs for a formula.
    start = '<table class="tex2jax_ignore mathjax_ignore">'
    return f"{start}<thead>{line('th', titles)}</thead><tbody>{body}</tbody></table>{more}"


def _text(text: str) -> str:
    return escape(shorten(one_line(str(text)), LONGEST_CELL))
