"""The class overview as a page. It is the instructor's: it names every student."""

from collections import Counter
from collections.abc import Iterable

from judge.core.results import Results
from judge.core.text import shorten
from judge.reports import packages
from judge.reports.classwide import ALIKE_BY_CHANCE, Overview, brief_standing, percent
from judge.reports.html.page import render_page
from judge.reports.html.rows import Links, rows_of

NONE = "(none)"
"""The section or the marker of a student who has none."""


def render(results: Results, links: Links | None = None) -> str:
    overview = Overview(results)
    rows = rows_of(overview)
    statuses = Counter[str]({status: n for status, n in overview.statuses().items() if n})
    statuses.update(status for row in rows for status in row.statuses[1:])
    filters = {
        "status": {status: f"{status} ({n:,})" for status, n in statuses.items()},
        "section": _choices(student.section for student in results.students),
        "marker": _choices(student.marker for student in results.students),
        "failure": {
            each.key: f"{each.verdict}: {shorten(each.example)} ({len(each.students):,})"
            for each in overview.common_mistakes
        },
    }
    return render_page(
        "overview.html",
        results,
        styles=["standing.css", "overview.css"],
        scripts=["overview.js"],
        overview=overview,
        rows=rows,
        filters=filters,
        groupings=[name for name in ("section", "marker") if filters[name]],
        links=links or Links(),
        notes=packages.notes(results),
        percent=percent,
        brief_standing=brief_standing,
        ALIKE_BY_CHANCE=ALIKE_BY_CHANCE,
        NONE=NONE,
    )


def _choices(values: Iterable[str]) -> dict[str, str]:
    """Each value of a filter with its label. Empty if no student has a value."""
    each = Counter(value or NONE for value in values)
    if each.keys() <= {NONE}:
        return {}
    return {value: f"{value} ({each[value]:,})" for value in sorted(each, key=str.casefold)}
