"""A suite once it is read and found sound."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal

import msgspec
from msgspec import Meta, Struct

from judge.core.limits import Limits
from judge.core.results import Par
from judge.core.text import count
from judge.core.types import Value
from judge.problems.base import Problem, par_of

FORMAT = 1
Points = Annotated[float, Meta(ge=0, le=1_000_000)]


class Scoring(Struct, frozen=True, kw_only=True):
    partial: bool = False
    """Earn the share of games won, rather than all or nothing."""
    efficiency: Annotated[float, Meta(ge=0, le=1)] = 0
    """The share of the points that depends on how few guesses were needed."""
    target: Literal["par"] | Annotated[float, Meta(gt=0, le=100_000)] = "par"
    """Full efficiency is a worst game within par, or a mean within this number of guesses."""


@dataclass(frozen=True)
class Case:
    name: str
    problem: Problem[Any]
    fields: Any
    """An instance of `problem.fields`."""
    limits: Limits
    points: float = 1
    hidden: bool = False
    unfair: bool = False
    """The author knows that par is above the guess limit."""
    scoring: Scoring = field(default_factory=Scoring)
    only_secret: Value | None = None
    """Set by `--secret`: the one game to play."""
    group: str = ""
    """The cases of one suite that have the same group earn their points only together."""
    hidden_seed: bool | None = None
    """Set for a replay: whether the solver is seeded as in a hidden case. None follows `hidden`."""
    picked: tuple[Value, ...] = ()
    """The secrets that the suite names, if not all of the problem's."""
    adversary: str = ""

    def __repr__(self) -> str:
        return f"<Case {self.name!r} of {self.problem.name}>"

    @cached_property
    def secrets(self) -> tuple[Value | None, ...]:
        if self.only_secret is not None:
            return (self.only_secret,)
        if self.adversary:
            return (None,)
        return self.picked or tuple(self.problem.secrets(self.fields))

    @property
    def plays_every_secret(self) -> bool:
        narrowed = self.only_secret is not None or self.picked or self.adversary
        return not narrowed and self.problem.plays_every_secret(self.fields)

    @property
    def has_hidden_seed(self) -> bool:
        return self.hidden if self.hidden_seed is None else self.hidden_seed

    @cached_property
    def par(self) -> Par | None:
        """The narrowest bounds that the problem can prove. This may take seconds."""
        calls = self.problem.signature.callbacks
        return par_of(self.problem, self.fields, None) if calls else None

    @cached_property
    def encoded_fields(self) -> bytes:
        return msgspec.json.encode(self.fields)

    @cached_property
    def sha256(self) -> str:
        """A digest of the case's games, by which grading folders store them.

        It leaves out `points`, `group`, `scoring` and `hidden`, so a change to those replays none.
        """
        facts = [self.problem.name, self.name, self.limits, self.only_secret]
        if self.picked or self.adversary:
            facts += [self.picked, self.adversary]
        return hashlib.sha256(msgspec.json.encode(facts) + self.encoded_fields).hexdigest()


@dataclass(frozen=True)
class Suite:
    path: str
    """As the user gave it: a file, or the name of a built-in suite."""
    problem: Problem[Any]
    cases: tuple[Case, ...]
    files: tuple[Path, ...] = ()
    """The suite file and its word files, which no solver may read."""
    sha256: str = ""
    replaced_limits: Mapping[str, float] = field(default_factory=dict)
    """The limits that the user gave in place of the file's. The cases have them already."""
    problem_given: bool = field(default=False, kw_only=True)
    """Its file does not say which problem it is for."""

    is_package: ClassVar[bool] = False

    def __repr__(self) -> str:
        return f"<Suite {self.path!r} of {self.problem.name}: {count(len(self.cases), 'case')}>"
