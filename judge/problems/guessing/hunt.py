"""Draw and shrink cases, knowing only the types of their fields."""

import dataclasses
from collections.abc import Iterator
from random import Random
from string import ascii_lowercase
from typing import Any, TypeVar

from msgspec import inspect as types

from judge.problems.base import Words

USUAL_SPAN = 30
"""A number with no upper bound is drawn up to this far above its lower one, or above 1."""
MOST_WORDS = 60

T = TypeVar("T")


def random_case(fields: type[T], rng: Random) -> T | None:
    """None if a field that has no default is of a type that cannot be drawn."""
    length, letters = rng.randint(3, 5), ascii_lowercase[: rng.randint(4, 26)]
    record = types.type_info(fields)
    assert isinstance(record, types.DataclassType)
    values: dict[str, Any] = {}
    for field in record.fields:
        kind = field.type
        if kind == types.type_info(Words):
            drawn = (rng.choices(letters, k=length) for _ in range(rng.randint(2, MOST_WORDS)))
            values[field.name] = tuple(dict.fromkeys(map("".join, drawn)))
        elif isinstance(kind, types.IntType):
            values[field.name] = rng.choice(_numbers(kind))
        elif isinstance(kind, types.BoolType):
            values[field.name] = rng.choice((False, True))
        elif isinstance(kind, types.LiteralType):
            values[field.name] = rng.choice(kind.values)
        elif field.required:
            return None
    return fields(**values)


def smaller_cases(case: Any, rng: Random) -> Iterator[Any]:
    """The case with one list shorter, or one number lower. Some of these may not be legal."""
    record = types.type_info(type(case))
    assert isinstance(record, types.DataclassType)
    for field in record.fields:
        value, kind = getattr(case, field.name), field.type
        smaller: list[Any] = []
        if isinstance(kind, types.VarTupleType) and value:
            smaller = [*without_runs(value, rng), ()]
        elif isinstance(kind, types.IntType) and value > (least := _numbers(kind).start):
            smaller = list(dict.fromkeys((least, (least + value) // 2, value - 1)))
        yield from (dataclasses.replace(case, **{field.name: each}) for each in smaller)


def without_runs(items: tuple[T, ...], rng: Random) -> Iterator[tuple[T, ...]]:
    """Delete runs of items, from half of them down to single ones."""
    run = len(items) // 2
    while run:
        starts = range(0, len(items), run)
        for start in rng.sample(starts, len(starts)):
            yield items[:start] + items[start + run :]
        run //= 2


def _numbers(kind: types.IntType) -> range:
    most = kind.le if kind.lt is None else kind.lt - 1
    least = kind.ge if kind.gt is None else kind.gt + 1
    if least is None:
        least = 1 if most is None else min(1, most)
    return range(least, (least + USUAL_SPAN if most is None else most) + 1)
