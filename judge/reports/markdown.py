"""Tables for a pull request or a job summary. Users' text is set as code, which links nothing."""

import re
from collections.abc import Iterable, Iterator, Sequence

from judge.core.results import Results, SolutionResult
from judge.core.text import count, listing, one_line, out_of, plural
from judge.core.verdicts import Verdict
from judge.reports import captions, cells, outcomes, packages
from judge.reports.ranking import Ranking, rank, unranked

_ENDS_A_SPAN = re.compile(r"[`|<\\]")
_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")


def render(results: Results) -> str:
    if results.command == "grade":
        blocks = [f"## {count(len(results.students), 'student')}", _students(results)]
    elif results.command == "compare":
        blocks = [f"## {outcomes.headline(results)}"]
        blocks += (block for ranking in rank(results) for block in _ranking(ranking))
        if left_out := unranked(results):
            blocks += ["### Not ranked", _verdicts(results, left_out)]
    else:
        blocks = [f"## {outcomes.headline(results)}", _verdicts(results, results.solutions)]
        blocks += (block for each in rank(results) for block in _groups(each))
    if notes := packages.notes(results, quote=code):
        blocks.insert(1, "\n".join(f"- {note}" for note in notes))
    if results.sandbox.level != "full":
        lines = [
            f"> The sandbox level was **{results.sandbox.level}**: solvers were not fully confined."
        ]
        blocks.insert(1, "\n> - ".join([*lines, *map(code, results.sandbox.missing)]))
    if results.interrupted:
        blocks.insert(1, f"> {outcomes.interruption(results, quote=code)}")
    return "\n\n".join(blocks) + "\n"


def _ranking(ranking: Ranking) -> Iterator[str]:
    rows, calls = [], plural(ranking.noun)
    for standing in ranking.standings:
        figures = standing.figures
        row = {
            "Rank": str(standing.rank),
            "Solution": code(standing.name),
        }
        if package := ranking.package:
            row["Verdict"] = standing.solution.verdict.value
            row["Score"] = packages.score(package, standing.solution) if package.scoring else ""
            row["Cases passed"] = cells.cases_passed(standing)
            row["Slowest CPU s"] = cells.slowest(standing)
        else:
            row["Won"] = f"{cells.won(figures)} ({figures.wins}/{figures.games})"
        if ranking.is_by_calls:
            row[f"Mean {calls}"] = cells.mean_with_margin(standing)
            row["Worst"] = cells.worst(figures)
            row["Over par"] = cells.over_par(figures) if figures.over_par else ""
            row[f"More {calls} than rank 1"] = cells.behind(standing)
        row["CPU ms"] = "" if package else cells.milliseconds(figures)
        row["MB"] = cells.megabytes(figures)
        row["Played"] = "" if ranking.times_compare else cells.ways(figures)
        row["Lost by"] = cells.losses(figures)
        if ranking.shows_peers:
            # GitHub would take `#3` for a link to an issue.
            peers = cells.peers(ranking, standing).replace("#", "")
            row["Cannot be told apart from rank"] = peers or "none"
        rows.append(row)
    yield f"### {code(captions.title(ranking))}"
    yield f"{captions.extent(ranking)}."
    yield _table(rows)
    yield from captions.remarks(ranking, quote=code)
    yield from _groups(ranking)


def _groups(ranking: Ranking) -> Iterator[str]:
    if (package := ranking.package) and package.scoring:
        yield f"### Groups of {code(captions.title(ranking))}"
        yield _table(
            [
                {"Solution": code(standing.name)}
                | {
                    code(group.name): f"{group.verdict} {packages.group_score(package, group)}"
                    for group in packages.subgroups(standing.solution)
                }
                for standing in ranking.standings
            ]
        )


def _verdicts(results: Results, solutions: Iterable[SolutionResult]) -> str:
    return _table(
        [
            {
                "Solution": code(solution.name),
                "Verdict": f"{solution.verdict} ({outcomes.meaning(results, solution)})",
                "Points": packages.points(results, solution),
                "Failed cases": _failed_cases(solution),
                "Cause": code(outcomes.cause(solution)),
                "Expectations": "<br>".join(outcomes.expectations(solution, quote=code)),
            }
            for solution in solutions
        ]
    )


def _failed_cases(solution: SolutionResult, most: int = 3) -> str:
    failed = [code(c.name) for c in solution.cases if c.verdict not in (Verdict.AC, Verdict.SKIP)]
    return listing(failed, most)


def _students(results: Results) -> str:
    return _table(
        [
            {
                "Student": code(student.student),
                "Status": student.status + (", late" if student.late else ""),
                "Score": out_of(student.score, student.max_score),
                "Note": "<br>".join(map(code, filter(None, [student.reason, *student.notes]))),
            }
            for student in results.students
        ]
    )


def _table(rows: Sequence[dict[str, str]]) -> str:
    """A column that is empty throughout is left out."""
    if not rows:
        return "None."
    columns = [column for column in rows[0] if any(row.get(column) for row in rows)]
    lines = [columns, ["---"] * len(columns), *([row.get(c, "") for c in columns] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def code(text: str) -> str:
    """One line of text that stays text, also in a table's cell."""
    text = one_line(text)
    if not _ENDS_A_SPAN.search(text):
        return f"`{text}`" if text else ""
    return "<code>" + _PUNCTUATION.sub(lambda found: f"&#{ord(found[0])};", text) + "</code>"
