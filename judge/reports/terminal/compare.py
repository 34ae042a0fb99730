"""The report of `judge compare`."""

import math
import sys
from collections.abc import Sequence

from wcwidth import wcswidth

from judge.core.results import Results
from judge.core.text import one_line, plural, shorten, wrap
from judge.reports import captions, cells, histograms, outcomes, packages
from judge.reports.ranking import Ranking, Standing, rank, unranked
from judge.reports.terminal import package, style

WIDTH = 80
WIDEST_NOUN = 12
_BARS = "▁▂▃▄▅▆▇█"
_IN_ASCII = str.maketrans(_BARS + "±", ".:-=+*#@~")

Column = tuple[str, str, Sequence[str]]
"""Two lines of heading, and a cell for each solution."""


def render(results: Results) -> str:
    blocks = package.notes(results)
    blocks += (block for ranking in rank(results) for block in _blocks(ranking))
    if left_out := unranked(results):
        lines = (_wrap(f"{s.name}: {s.verdict}, {outcomes.reason(results, s)}") for s in left_out)
        blocks.append("\n".join([style.heading("Not ranked"), *lines]))
    text = "\n\n".join(blocks)
    try:
        _BARS.encode(sys.stdout.encoding or "utf-8")
    except UnicodeError:
        return text.translate(_IN_ASCII)
    return text


def _blocks(ranking: Ranking) -> list[str]:
    blocks = [
        f"{style.heading(_wrap(captions.title(ranking)))}\n{_wrap(captions.extent(ranking))}",
        _table(ranking.standings, _scores(ranking) if ranking.package else _figures(ranking)),
    ]
    if differences := _differences(ranking):
        blocks.append(_table(ranking.standings, differences))
    losses = [
        f"Lost by {standing.name}: {cells.losses(standing.figures)}"
        for standing in ranking.standings
        if cells.losses(standing.figures)
        and (standing.figures.unfinished or standing.figures.mean is None)
    ]
    if losses:
        losses.append("judge run explains each failure.")
    paragraphs = filter(None, [losses, captions.remarks(ranking)])
    return blocks + ["\n".join(map(_wrap, lines)) for lines in paragraphs]


def _figures(ranking: Ranking) -> list[Column]:
    standings, bins = ranking.standings, histograms.bins(ranking)
    figures = [standing.figures for standing in standings]
    columns: list[Column] = [("", "won", [cells.won(own) for own in figures])]
    if ranking.is_by_calls:
        calls = shorten(plural(ranking.noun), WIDEST_NOUN)
        axis = "1".ljust(len(bins.tops) - len(bins.labels[-2])) + bins.labels[-2]
        columns += [
            ("mean", calls, [cells.mean(s) + cells.margin(s) for s in standings]),
            ("", "worst", [cells.worst(own) for own in figures]),
            ("over", "par", [cells.over_par(own) for own in figures]),
            (f"{calls}|lost", f"{axis}| ", [_spark(bins.counts(s)) for s in standings]),
        ]
    return [
        *(column for column in columns if set(column[2]) != {cells.NOTHING}),
        ("CPU", "ms", [cells.milliseconds(own) for own in figures]),
        ("", "MB", [cells.megabytes(own) for own in figures]),
    ]


def _scores(ranking: Ranking) -> list[Column]:
    standings, record = ranking.standings, ranking.package
    columns: list[Column] = [("", "verdict", [s.solution.verdict.value for s in standings])]
    if record and record.scoring:
        columns.append(("", "score", [packages.score(record, s.solution) for s in standings]))
    return [
        *columns,
        ("cases", "passed", [cells.cases_passed(s) for s in standings]),
        ("slowest", "CPU s", [cells.slowest(s) for s in standings]),
        ("", "MB", [cells.megabytes(s.figures) for s in standings]),
    ]


def _differences(ranking: Ranking) -> list[Column]:
    standings, columns = ranking.standings, list[Column]()
    if any(standing.behind for standing in standings):
        behind = [cells.behind(standing) for standing in standings]
        columns.append((f"more {plural(ranking.noun)} than #1", "(95% interval)", behind))
    if ranking.shows_peers:
        peers = [cells.peers(ranking, standing) or "none" for standing in standings]
        columns.append(("", "cannot be told apart from", peers))
    return columns


def _spark(counts: Sequence[int]) -> str:
    """A histogram in one line. Even one game shows, and only an empty bin is blank."""
    *won, lost = ((" " + _BARS)[math.ceil(len(_BARS) * n / max(counts))] for n in counts)
    return f"{''.join(won)}|{lost}"


def _table(standings: Sequence[Standing], columns: Sequence[Column]) -> str:
    """A name that does not fit gets a line of its own: cut short, it could be taken for another."""
    padded = []
    for above, below, texts in columns:
        width = max(map(len, [above, below, *texts]))
        padded.append([text.rjust(width) for text in (above, below, *texts)])
    top, bottom, *rows = ("  ".join(row) for row in zip(*padded, strict=True))
    digits = len(str(standings[-1].rank))
    names = [one_line(standing.name) for standing in standings]
    widest = max(map(wcswidth, ["solution", *names]))
    room = max(0, min(WIDTH - digits - len(top) - 4, widest))

    def line(place: object, name: str, rest: str) -> str:
        if wcswidth(name) > room:
            return f"{_wrap(f'{place:>{digits}}  {name}')}\n{line('', '', rest)}"
        return f"{place:>{digits}}  {name}{' ' * (room - wcswidth(name))}  {rest}".rstrip()

    heading = f"{line('', '', top)}\n{line('#', 'solution'[:room], bottom)}".lstrip("\n")
    body = map(line, (standing.rank for standing in standings), names, rows)
    return "\n".join([style.heading(heading), *body])


def _wrap(text: str) -> str:
    return wrap(one_line(text), rest="    ", break_words=True)
