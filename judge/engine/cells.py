"""A worker's launcher, and the cells that it keeps warm from one game to the next."""

import os
from collections.abc import Callable
from typing import Literal, NamedTuple

from judge.languages.base import Files
from judge.sandbox import folders, protection
from judge.sandbox.cell import Cell, SandboxSpec
from judge.sandbox.cores import Cores
from judge.sandbox.data import beside_sources, layout
from judge.sandbox.launcher import Launcher

Role = Literal["solver", "validator"]


class _OpenCell(NamedTuple):
    cell: Cell
    key: object


class Cells:
    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._launcher: Launcher | None = None
        self._cells: dict[Role, _OpenCell] = {}
        self.cores = Cores()

    @property
    def launcher(self) -> Launcher:
        if self._launcher is None:
            os.makedirs(self._folder, 0o700, exist_ok=True)
            self._launcher = Launcher(self._folder, protection.current())
        return self._launcher

    def get(
        self,
        role: Role,
        key: object,
        spec: Callable[[], SandboxSpec],
        files: Files,
        private: tuple[str, ...],
        data: Files | None = None,
        main: str = "",
    ) -> Cell:
        """The role's cell, made anew unless it was made for an equal `key`.

        `spec` is called only for a new cell. `data` and `main` are those of a solution.
        """
        if role not in self._cells or self._cells[role].key != (key, private):
            self.close_cell(role)
            given = data or {}
            own = beside_sources(given, files)
            cell = Cell(self.launcher, spec(), own, private, layout(given, main))
            self._cells[role] = _OpenCell(cell, (key, private))
        return self._cells[role].cell

    def share_core(self, *cells: Cell) -> None:
        """Unless one of them has a runtime with threads that can use other cores."""
        if not any(cell.spec.background_threads for cell in cells):
            self.cores.share(*(cell.pid for cell in cells))

    def close_cell(self, role: Role) -> None:
        if existing := self._cells.pop(role, None):
            existing.cell.close()

    def reset(self) -> None:
        for role in list(self._cells):
            self.close_cell(role)
        self.cores.release()
        launcher, self._launcher = self._launcher, None
        if launcher:
            launcher.close()

    def close(self) -> None:
        self.reset()
        folders.remove(self._folder)
