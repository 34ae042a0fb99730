"""The rows of a gradebook, and the titles above them."""

import re
from collections.abc import Sequence
from typing import NamedTuple


class SheetRow(NamedTuple):
    line: int
    cells: list[str]

    def at(self, column: int | None) -> str:
        cell = self.cells[column] if column is not None and column < len(self.cells) else ""
        return " ".join(cell.split())

    def id_at(self, column: int | None) -> str:
        """A data frame with an empty cell in a column of ids saves them all as `1001.0`."""
        return re.sub(r"\A([0-9]+)[.,]0+\Z", r"\1", self.at(column))


def plain(title: str) -> str:
    return " ".join(title.replace("_", " ").casefold().split())


def position(titles: Sequence[str], *names: str) -> int | None:
    return next((titles.index(name) for name in names if name in titles), None)
