"""What is sent to a worker, and what comes back. A task holds all that it needs."""

from typing import TYPE_CHECKING, Any, ClassVar, Protocol, runtime_checkable

from msgspec import Struct

from judge.core.conversation import Conversation
from judge.core.decision_tree import DecisionTree
from judge.core.limits import Limits
from judge.core.results import Game, Sandbox
from judge.core.signature import Signature
from judge.core.types import Value
from judge.core.verdicts import Verdict
from judge.languages.base import Files, Solution
from judge.problems.registry import Origin

if TYPE_CHECKING:
    from judge.packages.model import Validation


class BuildTask(Struct, frozen=True, kw_only=True):
    solution: Solution
    signature: Signature
    limits: Limits = Limits(cpu_seconds=30, wall_seconds=90, memory_mb=2048)
    """Of each step."""
    private: tuple[str, ...]
    allow_weak_sandbox: bool


class PlayTask(Struct, frozen=True, kw_only=True):
    """Some games of one solution, case and seed."""

    solution: Solution
    problem: str
    origin: Origin
    fields: bytes
    limits: Limits
    seed: int
    solver_seed: int
    hidden_seed: bool
    games: dict[int, Conversation]
    """By the game's number in its case, in the order of play: the conversation that it starts."""
    secrets: dict[int, Value | None]
    adversary: str
    together: bool
    """Whether they may share a process. Only if the case plays every secret."""
    is_part: bool
    """Other tasks have the rest of the games that are played together."""
    skips: bool
    """Whether running out of time or memory ends the case."""
    overrun: bool
    private: tuple[str, ...]
    allow_weak_sandbox: bool


class PackageTask(Struct, frozen=True, kw_only=True):
    """The game of one solution, case of a package and seed."""

    solution: Solution
    validation: "Validation"
    input: bytes
    answer: bytes
    files: Files
    arguments: tuple[str, ...]
    validator_arguments: tuple[str, ...]
    limits: Limits
    seed: int
    solver_seed: int
    validator_seed: int
    games: dict[int, Conversation]
    private: tuple[str, ...]
    allow_weak_sandbox: bool
    only_after_win: bool = False
    """It comes back unplayed unless its worker's previous task was won, since it may not count."""

    together: ClassVar[bool] = False


class GraderTask(Struct, frozen=True, kw_only=True):
    """One run of a package's custom grader."""

    solution: Solution
    arguments: tuple[str, ...]
    input: bytes
    limits: Limits
    private: tuple[str, ...]
    allow_weak_sandbox: bool

    OUTPUT: ClassVar[str] = "output"
    """Among the outcome's files."""


Task = BuildTask | PlayTask | PackageTask | GraderTask


class GameAttempt(Struct, frozen=True, gc=False):
    """One play of one game."""

    game: Game
    conversation: Conversation
    doubtful: bool = False
    """Its failure may be the host's doing."""

    @property
    def is_lost(self) -> bool:
        return self.game.verdict is not Verdict.AC and not self.doubtful


class Outcome(Struct, kw_only=True):
    sandbox: Sandbox | None = None
    failure: Game | None = None
    """A CE or JE that stands for every game of the task."""
    files: Files = {}
    """What a build or a grader made."""
    toolchain: str = ""
    attempts: dict[int, GameAttempt] = {}
    """Of those games of the task that were played."""
    tree: DecisionTree | None = None
    """Of games that were played together, where it has to be compared with others."""
    horizon: int | None = None
    """The lowest-numbered of them that has ended the case."""

    def add(self, number: int, attempt: GameAttempt, *, skips: bool) -> None:
        self.attempts[number] = attempt
        if not attempt.doubtful and ends_case(attempt.game, skips=skips):
            self.horizon = number if self.horizon is None else min(self.horizon, number)

    def keep_only_losses(self) -> None:
        self.attempts = {number: each for number, each in self.attempts.items() if each.is_lost}

    def discard_attempts(self) -> None:
        self.attempts, self.tree, self.horizon = {}, None, None

    def is_won(self) -> bool:
        verdicts = {attempt.game.verdict for attempt in self.attempts.values()}
        return verdicts == {Verdict.AC} and not self.failure

    def is_beyond(self, number: int) -> bool:
        return self.horizon is not None and number > self.horizon


def ends_case(game: Game, *, skips: bool) -> bool:
    """Whether the games after this one need not be played."""
    return game.verdict is Verdict.JE or (skips and game.verdict.is_exhaustion)


def failed(verdict: Verdict, message: str, **details: Any) -> Game:
    return Game(seed=0, verdict=verdict, cpu_seconds=0, message=message, **details)


class Executor(Protocol):
    """Somewhere to run tasks."""

    slots: int
    """How many it should be given at once."""

    def submit(self, ticket: int, task: Task) -> None: ...

    def collect(self) -> tuple[int, Outcome | None]:
        """Wait for any one task. Its outcome is None if its worker died."""

    def close(self) -> None:
        """Drop the tasks that are still running, and leave nothing behind."""


@runtime_checkable
class QueueingExecutor(Executor, Protocol):
    def submit_behind(self, leader: int, ticket: int, task: Task) -> None:
        """Queue a task for the worker that has the ticket `leader`, without waiting for that.

        It takes no slot until the leader is collected. If that has no outcome, it is dropped.
        """
