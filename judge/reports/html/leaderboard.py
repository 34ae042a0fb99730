"""A class's two leaderboards. The rankings name each student by their pseudonym.

The public page's template is given only tables, so `_table` decides all that gets published.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from judge.core.results import Results
from judge.core.students import Student
from judge.core.text import count, plural
from judge.core.verdicts import Verdict
from judge.packages.naming import PROBLEM_PREFIX
from judge.reports import captions, cells, packages
from judge.reports.html.page import render_page
from judge.reports.ranking import Ranking, Standing

SMALL_CLASS = 10
"""Fewer students than this can tell who is who by elimination."""
_STYLES = ["leaderboard.css"]

Columns = dict[str, Callable[[Standing], str]]


class LeaderboardRow(NamedTuple):
    rank: int
    name: str
    cells: list[str]
    link: str = ""
    note: str = ""


class LeaderboardTable(NamedTuple):
    title: str
    extent: str
    headings: list[str]
    rows: list[LeaderboardRow]
    remarks: list[str]


def render_public(results: Results, rankings: Sequence[Ranking]) -> str:
    tables = [_table(ranking, _public_columns(ranking)) for ranking in rankings]
    return render_page("leaderboard.html", results, styles=_STYLES, tables=tables)


def render_named(
    results: Results,
    rankings: Sequence[Ranking],
    left_out: Sequence[tuple[Student, str]],
    *,
    public_page: str,
    overview: str,
) -> str:
    """`left_out` has those who are in no ranking, each with the reason."""
    return render_page(
        "ranking.html",
        results,
        styles=_STYLES,
        tables=[_named_table(ranking, results.students) for ranking in rankings],
        left_out=left_out,
        is_small=any(len(ranking.standings) < SMALL_CLASS for ranking in rankings),
        public_page=public_page,
        overview=overview,
    )


def _table(ranking: Ranking, columns: Columns) -> LeaderboardTable:
    rows = [
        LeaderboardRow(standing.rank, standing.name, [cell(standing) for cell in columns.values()])
        for standing in ranking.standings
    ]
    title = ranking.cases[0].problem.removeprefix(PROBLEM_PREFIX)
    extent = f"{count(len(rows), 'student')}, {captions.order(ranking)}"
    return LeaderboardTable(title, extent, list(columns), rows, _explanations(ranking))


def _named_table(ranking: Ranking, students: Sequence[Student]) -> LeaderboardTable:
    by_pseudonym = {student.pseudonym: student for student in students}
    team_sizes = Counter(student.handed_in_as for student in students)
    table, rows = _table(ranking, _named_columns(ranking)), []
    for row in table.rows:
        student = by_pseudonym[row.name]
        notes = [student.pseudonym]
        if student.handed_in_as and team_sizes[student.handed_in_as] > 1:
            notes.append(f"team {student.handed_in_as[0]}")
        if any(p.copies for p in student.parts if p.problem == ranking.cases[0].problem):
            notes.append("identical source")
        if student.late:
            notes.append("late")
        rows.append(
            LeaderboardRow(
                row.rank, student.student, row.cells, student.feedback, " · ".join(notes)
            )
        )
    return table._replace(
        extent=f"{count(len(rows), 'student')}; {captions.extent(ranking)}",
        rows=sorted(rows, key=lambda row: (row.rank, row.name.casefold())),
        remarks=captions.remarks(ranking),
    )


def _public_columns(ranking: Ranking) -> Columns:
    """No points, memory or needless CPU time, which could give away a language or a copy."""
    return _play_columns(ranking) | _difference_columns(ranking)


def _named_columns(ranking: Ranking) -> Columns:
    columns: Columns = {}
    if package := ranking.package:
        columns["Verdict"] = lambda standing: standing.solution.verdict.value
        if package.scoring:
            columns["Score"] = lambda standing: packages.score(package, standing.solution)
    columns |= _play_columns(ranking)
    if not package:
        columns["CPU ms"] = lambda standing: cells.milliseconds(standing.figures)
    columns["MB"] = lambda standing: cells.megabytes(standing.figures)
    if not package and any(standing.figures.share_won < 1 for standing in ranking.standings):
        columns["Lost by"] = lambda standing: cells.losses(standing.figures)
    return columns | _difference_columns(ranking)


def _play_columns(ranking: Ranking) -> Columns:
    if ranking.package:
        return {"Cases passed": cells.cases_passed, "Slowest CPU s": cells.slowest}
    columns: Columns = {"Won": lambda standing: cells.won(standing.figures)}
    if ranking.is_by_calls:
        columns[f"Mean {plural(ranking.noun)}"] = cells.mean_with_margin
        columns["Worst"] = lambda standing: cells.worst(standing.figures)
    elif ranking.times_compare:
        columns["CPU ms"] = lambda standing: cells.milliseconds(standing.figures)
    return columns


def _difference_columns(ranking: Ranking) -> Columns:
    columns: Columns = {}
    if any(standing.behind for standing in ranking.standings):
        columns["Behind #1"] = cells.behind
    if ranking.shows_peers:
        columns["Cannot be told apart from"] = lambda each: cells.peers(ranking, each) or "none"
    return columns


def _explanations(ranking: Ranking) -> list[str]:
    """Remarks for students, who have no use for the options that `captions.remarks` names."""
    standings, said = ranking.standings, []
    if any(standing.margin is not None for standing in standings):
        samples = plural(ranking.sample_noun)
        said.append(f"The ± and the brackets are 95% intervals, for other {samples} like these.")
        said.append(f"Behind #1 is how many more {plural(ranking.noun)} a game takes on average.")
    if ranking.shows_peers:
        said.append("Ranks that cannot be told apart may differ by chance alone.")
    if any(standing.figures.unfinished for standing in standings):
        said.append(captions.lost_games(ranking))
    if any(standing.figures.verdicts[Verdict.SKIP] for standing in standings):
        said.append("What was skipped after a failure counts as lost.")
    return said
