"""Put the same calls and answers to a recorded referee and to the real one, and compare."""

import copy
from collections.abc import Iterator
from random import Random
from typing import Any

from judge.core.types import Type, as_declared, conformed
from judge.grading.tester.home import recorded
from judge.grading.tester.recording import Recording
from judge.grading.tester.sources import Unfit
from judge.problems.base import Referee, WrongAnswer, referee_for
from judge.problems.plain import plain_or_text
from judge.suites.model import Case

PLAYS = 24
MOST_CALLS = 30
_USUAL: dict[str, list[Any]] = {
    "int": [0, 1, 2, 3, -1],
    "float": [0.0, 0.5, 1.0],
    "bool": [False, True],
    "str": ["", "a"],
    "char": ["a"],
}


def rehearse(case: Case, recording: Recording) -> None:
    """Play random games against both referees. Raises Unfit if they ever differ."""
    exec("\n".join(recording.code.values()), {"referee_code": recorded.referee_code})
    rng, signature = Random(0), case.problem.signature
    unplayed: list[Any] = []
    for _ in range(PLAYS):
        if not unplayed:
            unplayed = list(zip(case.secrets, recorded.load(recording.data).games, strict=True))
        secret, game = unplayed.pop(rng.randrange(len(unplayed)))
        real = referee_for(case.problem, case.fields, secret, case.adversary, case.limits)
        seen = list(_parts([real.arguments(), real.secret, real.expected]))
        calls = []
        if signature.callbacks:
            calls = rng.choices(signature.callbacks, k=rng.randrange(MOST_CALLS))
        moves = [(call.name, call.parameter_types) for call in calls]
        for name, kinds in [*moves, ("check", (signature.result_type,))]:
            arguments = [
                as_declared(_draw(kind, seen, rng), kind) if kind else None for kind in kinds
            ]
            theirs, ours = (_outcome(each, name, arguments) for each in (real, game.referee))
            if theirs != ours:
                raise Unfit(
                    f"its copy of {type(real).__name__}.{name} does not do what the original does,"
                    " perhaps because that uses chance, or changes something under another name"
                )
            if theirs[0] == "returned":
                seen += _parts(theirs[1])


def _outcome(referee: Referee, name: str, arguments: list[Any]) -> tuple[Any, ...]:
    try:
        reply = getattr(referee, name)(*copy.deepcopy(arguments))
    except WrongAnswer as wrong:
        return "refused", str(wrong)
    except Exception:
        return ("failed",)
    return "returned", plain_or_text(reply), referee.hit is True


def _parts(value: Any) -> Iterator[Any]:
    yield value
    if isinstance(value, list | tuple):
        for item in value[:50]:
            yield from _parts(item)


def _draw(kind: Type, seen: list[Any], rng: Random) -> Any:
    """A value of this type, mostly one that the game has shown: a random one is seldom allowed."""
    candidates = [seen[-1], *rng.choices(seen, k=3)]
    for value in candidates[rng.randrange(len(candidates) + 1) :]:
        try:
            return conformed(value, kind)
        except TypeError:
            continue
    if not kind.items:
        return rng.choice(_USUAL.get(kind.name, _USUAL["int"]))
    kinds = kind.items if kind.name == "tuple" else kind.items * rng.randrange(5)
    return tuple(_draw(item, seen, rng) for item in kinds)
