"""The list of what is alike, and each pair side by side."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from judge.core.results import Results
from judge.grading.copies import stretches
from judge.grading.copies.comparison import Comparison, Pair
from judge.grading.copies.tokens import Tokens

INDEX = "index.html"
SHORT = 100
"""A match of fewer tokens is marked as one that chance may explain."""
_UNMARKED, _USUAL = 0, -1


class Piece(NamedTuple):
    text: str
    stretch: int
    """Its number from 1, or `_UNMARKED`, or `_USUAL` for matching code that is no evidence."""
    is_first: bool


def pages(comparisons: Sequence[Comparison], results: Results) -> Iterator[tuple[str, str]]:
    """Each page, with its path in the folder of copies."""
    from judge.reports.html.page import render_page

    def render(template: str, **context: Any) -> str:
        return render_page(template, results, styles=["copies.css"], short=SHORT, **context)

    for comparison in comparisons:
        for pair in (pair for group in comparison.groups for pair in group):
            sides = [
                list(_files(pair, side, comparison.tokens[source]))
                for side, source in enumerate(pair.sources)
            ]
            page = render("copies_pair.html", problem=comparison.problem, pair=pair, sides=sides)
            yield pair.page, page
    yield INDEX, render("copies.html", comparisons=comparisons, limits=stretches)


def _files(pair: Pair, side: int, tokens: Tokens) -> Iterator[tuple[str, list[list[Piece]]]]:
    """Each file's name, and its lines."""
    marks, offset, seen = _marks(pair, side, tokens), 0, {_UNMARKED, _USUAL}
    for name, text in pair.sources[side].files.items():
        lines = []
        for line in text.split("\n"):
            start = len(line) - len(line.lstrip())
            pieces = [Piece(line[:start], _UNMARKED, False)]
            for stretch, run in groupby(marks[offset + start : offset + len(line)]):
                end = start + len(list(run))
                pieces.append(Piece(line[start:end], stretch, stretch not in seen))
                seen.add(stretch)
                start = end
            lines.append(pieces)
            offset += len(line) + 1
        yield name, lines[:-1] if text.endswith("\n") else lines


def _marks(pair: Pair, side: int, tokens: Tokens) -> list[int]:
    """For each character of one side, the stretch that it is in."""
    marks = [_UNMARKED] * sum(len(text) + 1 for text in pair.sources[side].files.values())
    left, right = pair.match.sides
    for number, (starts, length) in enumerate(sorted(pair.match.stretches), 1):
        counted = [
            left.counted[starts[0] + step] or right.counted[starts[1] + step]
            for step in range(length)
        ]
        first = starts[side]
        for is_counted, run in groupby(counted):
            last = first + len(list(run)) - 1
            start, end = tokens.starts[first], tokens.ends[last]
            marks[start:end] = [number if is_counted else _USUAL] * (end - start)
            first = last + 1
    return marks
