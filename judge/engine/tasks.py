"""What is sent to a worker, and what comes back. A task holds all that it needs."""

from typing import Protocol

from msgspec import Struct

from judge.core.limits import Limits
from judge.core.results import Game, Sandbox
from judge.core.signature import Atom, Signature
from judge.languages.base import Files, Solution
from judge.problems.registry import Plugin


class Build(Struct, frozen=True, kw_only=True):
    solution: Solution
    signature: Signature
    private: tuple[str, ...]
    allow_weak_sandbox: bool


class Play(Struct, frozen=True, kw_only=True):
    """Some games of one solution, case and seed."""

    solution: Solution
    problem: str
    plugin: Plugin | None
    fields: bytes
    limits: Limits
    seed: int
    solver_seed: int
    secrets: dict[int, Atom | None]
    """By the game's number in its case, in the order of play."""
    branching: bool
    """Only if these are all of the case's secrets."""
    stop_at_exhaustion: bool
    overrun: bool
    private: tuple[str, ...]
    allow_weak_sandbox: bool


Task = Build | Play


class Outcome(Struct, kw_only=True):
    sandbox: Sandbox | None = None
    failure: Game | None = None
    """A CE or JE that stands for every game of the task."""
    files: Files = {}
    """What a build made."""
    toolchain: str = ""
    games: dict[int, Game] = {}
    """Those of the task that were played; the others are to be asked for again."""
    doubtful: set[int] = set()
    """Games whose failure may be the machine's doing."""


class Executor(Protocol):
    """Somewhere to run tasks."""

    slots: int
    """How many it should be given at once."""

    def submit(self, ticket: int, task: Task) -> None: ...

    def collect(self) -> tuple[int, Outcome | None]:
        """Wait for any one task. Its outcome is None if its worker died."""

    def close(self) -> None:
        """Drop the tasks that are still running, and leave nothing behind."""
