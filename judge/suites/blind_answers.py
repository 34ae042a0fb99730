"""Find the answers that win a case for a solver that reads no argument and makes no call."""

import contextlib
import dataclasses
import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import Any, NamedTuple

from judge.core.limits import Limits
from judge.core.types import Atom, Type, Value, as_declared, conformed
from judge.problems.base import Problem, Referee, WrongAnswer, limits_of, referee_for
from judge.problems.checking import check_answer
from judge.problems.recipes import Draft

MOST_GAMES_TRIED = 20
"""Leaving a case's other games out can only make guessing look easier."""
_NUMBERS = (-(10**9), *range(-1, 101), 10**9)
_USUAL_ANSWERS: dict[str, tuple[Value, ...]] = {
    "bool": (False, True),
    "int": _NUMBERS,
    "long": _NUMBERS,
    "float": (*map(float, _NUMBERS), 0.5),
    "str": ("", "yes", "no", "Yes", "No", "YES", "NO"),
    "char": tuple(map(chr, range(32, 127))),
}
_USUAL_ITEMS = (-1, 0, 1, 2, False, True, "", "a")
MOST_USUAL_LISTS = 100

Answers = frozenset[Value | None]
Guesser = frozenset[tuple[Value | None, float]]
"""Each answer that it gives, with the chance that it does."""


class Probed(NamedTuple):
    draft: Draft
    games: tuple[Answers, ...]
    """The answers that were found to win each game."""
    known: bool
    """False if some game's answer could not be found out."""


def probe(problem: Problem[Any], draft: Draft) -> Probed:
    limits = limits_of(problem, draft)
    secrets = (None,) if draft.adversary else draft.secrets or problem.secrets(draft.fields)
    games, known = [], True
    for secret in islice(secrets, MOST_GAMES_TRIED):
        game = _Game(problem, draft.fields, secret, draft.adversary, limits)
        games.append(frozenset(filter(game.accepts, game.likely_answers())))
        if problem.signature.returns and not games[-1] and not game.needs_calls():
            known = False
    return Probed(draft, tuple(games), known)


def chances(cases: Sequence[Probed]) -> list[dict[Guesser, float]]:
    """For each case, the guessers that can win it, each with its chance."""
    guessers = {guesser for case in cases for guesser in _guessers(case)}
    return [
        {guesser: chance for guesser in guessers if (chance := _chance(guesser, case))}
        for case in cases
    ]


def _guessers(case: Probed) -> Iterator[Guesser]:
    """Each constant that wins the case, and one that draws from the answers of its games."""
    if not all(case.games):
        return
    for answer in frozenset.intersection(*case.games):
        yield frozenset({(answer, 1.0)})
    drawn = Counter(min(answers, key=repr) for answers in case.games)
    yield frozenset((answer, times / len(case.games)) for answer, times in drawn.items())


def _chance(guesser: Guesser, case: Probed) -> float:
    return math.prod(
        sum(chance for answer, chance in guesser if answer in answers) for answers in case.games
    )


def _usual_answers(kind: Type) -> list[Value]:
    """For a list or a tuple, the short ones that are made of the plainest items."""
    if not kind.items:
        return list(_USUAL_ANSWERS[kind.name])
    parts = [
        _usual_answers(item)[:3] if item.items else list(dict.fromkeys(_typed(_USUAL_ITEMS, item)))
        for item in kind.items
    ]
    shapes = [parts] if kind.name == "tuple" else [parts * length for length in range(4)]
    return list(islice((each for shape in shapes for each in product(*shape)), MOST_USUAL_LISTS))


def _typed(values: Sequence[Any], kind: Type) -> Iterator[Value]:
    """The values that fit the type."""
    for value in values:
        if isinstance(value, Atom | list | tuple):
            with contextlib.suppress(TypeError, OverflowError):
                yield conformed(value, kind)


@dataclasses.dataclass
class _Game:
    problem: Problem[Any]
    fields: Any
    secret: Value | None
    adversary: str
    limits: Limits

    def accepts(self, answer: Value | None) -> bool:
        return self._objection(answer) is None

    def needs_calls(self) -> bool:
        """Whether no answer has won because the referee accepts none without calls."""
        referee = self._referee()
        named = referee.expected is not None or referee.secret is not None
        return (named or bool(self.adversary)) and bool(self.problem.signature.callbacks)

    def likely_answers(self) -> set[Value | None]:
        """`expected` is optional, so the referee's other values and its message are tried too."""
        kind = self.problem.signature.result_type
        if kind is None:
            return {None}
        referee, usual = self._referee(), _usual_answers(kind)
        message = self._objection(usual[0]) or ""
        hints = [
            referee.expected,
            referee.secret,
            *vars(referee).values(),
            *(getattr(self.fields, field.name) for field in dataclasses.fields(self.fields)),
            *re.findall(r"\w+", message),
            *map(float, re.findall(r"-?[0-9]{1,18}\.[0-9]{1,18}", message)),
            *map(int, re.findall(r"-?[0-9]{1,18}", message)),
        ]
        return {*usual, *_typed(hints, kind)}

    def _referee(self) -> Referee:
        return referee_for(self.problem, self.fields, self.secret, self.adversary, self.limits)

    def _objection(self, answer: Value | None) -> str | None:
        referee, kind = self._referee(), self.problem.signature.result_type
        referee.arguments()
        try:
            check_answer(referee, as_declared(answer, kind) if kind else None, kind)
        except WrongAnswer as wrong:
            return str(wrong)
        except Exception:  # In a real game this is JE, which earns nothing either.
            return ""
        return None
