"""Hold the arguments of the public functions to their annotations."""

import functools
import inspect
import math
import numbers
import os
import reprlib
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sized
from pathlib import Path
from types import NoneType, UnionType
from typing import TYPE_CHECKING, Any, Literal, ParamSpec, TypeVar, Union, get_args, get_origin

import msgspec

from judge.core.errors import ArgumentError
from judge.core.text import suggestion
from judge.engine import settings

P = ParamSpec("P")
T = TypeVar("T")

_KINDS: dict[Any, tuple[type | UnionType, str]] = {
    str: (str, "text"),
    int: (int, "a whole number"),
    float: (numbers.Number, "a number"),
    bool: (int | None, "True or False"),
    Path: (Path, "a path"),
    NoneType: (NoneType, "None"),
}
"""For an annotation, what may be given for it, and its name in a message."""


def checked(function: Callable[P, T]) -> Callable[P, T]:
    """Check a function's arguments. Its `**keywords`, if it has any, are those of `Settings`."""
    name = function.__qualname__.removesuffix(".__init__")

    @functools.wraps(function)
    def call(*args: P.args, **keywords: P.kwargs) -> T:
        bound = _bound(name, inspect.signature(function), args, keywords)
        return function(*bound.args, **bound.kwargs)

    call.__module__ = "judge.api"  # Where pickle finds it, to send it to another process.
    return call


class _CheckedWhenMade(msgspec.StructMeta):
    def __call__(cls, *args: Any, **keywords: Any) -> Any:
        if cls is not Settings:  # A user's subclass may have fields of any type.
            return super().__call__(*args, **keywords)
        bound = _bound("Settings", inspect.signature(settings.Settings), args, keywords)
        return super().__call__(**bound.kwargs)


if TYPE_CHECKING:
    Settings = settings.Settings
else:

    class Settings(settings.Settings, metaclass=_CheckedWhenMade):
        """How a run is played."""


def several(given: str | Path | Iterable[str | Path]) -> list[str | Path]:
    return [given] if isinstance(given, str | Path) else list(given)


def _bound(
    function: str, signature: inspect.Signature, args: tuple[Any, ...], keywords: dict[str, Any]
) -> inspect.BoundArguments:
    known = _keywords(signature)
    for name in keywords:
        if name not in known:
            raise ArgumentError(f"{function}() has no argument '{name}'; {suggestion(name, known)}")
    keywords = {name: _plain(value) for name, value in keywords.items()}
    try:
        bound = signature.bind(*map(_plain, args), **keywords)
    except TypeError as error:
        raise ArgumentError(f"{function}(): {error}") from None
    for name, value in bound.arguments.items():
        parameter = signature.parameters[name]
        if parameter.kind is parameter.VAR_KEYWORD:
            for keyword, setting in value.items():
                value[keyword] = _accepted(function, known[keyword], setting)
        elif parameter.kind is parameter.VAR_POSITIONAL:
            bound.arguments[name] = tuple(_accepted(function, parameter, each) for each in value)
        else:
            bound.arguments[name] = _accepted(function, parameter, value)
    return bound


def _keywords(signature: inspect.Signature) -> dict[str, inspect.Parameter]:
    known: dict[str, inspect.Parameter] = {}
    for name, parameter in signature.parameters.items():
        if parameter.kind is parameter.VAR_KEYWORD:
            known = {**inspect.signature(settings.Settings).parameters, **known}
        elif parameter.kind is not parameter.VAR_POSITIONAL and name != "self":
            known[name] = parameter
    return known


def _plain(value: Any) -> Any:
    """The value in a form that can be read twice, and written to a results file."""
    if isinstance(value, Iterator):
        return list(value)
    if isinstance(value, os.PathLike):
        return Path(value)
    if getattr(value, "shape", None) == ():  # One of NumPy's numbers or truth values.
        value = value.item()
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _accepted(function: str, parameter: inspect.Parameter, value: Any) -> Any:
    """The value to go on with. The loose forms that version 1.0 took are converted."""
    if _fits(value, parameter.annotation):
        return value
    name, given = parameter.name, reprlib.repr(value)
    if parameter.annotation is bool:
        if value and isinstance(value, str):
            # Above this frame are `_bound`, the checking wrapper and the caller.
            warnings.warn(f"{function}(): '{name}' is {given}, which counts as True", stacklevel=4)
        return bool(value)
    if parameter.default in (None, ()) and isinstance(value, int | Sized) and not value:
        return parameter.default
    if name == "seed" and isinstance(value, float) and math.isfinite(value):
        return int(value)
    if name == "private" and _fits(value, str | Path):
        return (str(value),)
    wanted = _described(parameter.annotation)
    raise ArgumentError(f"{function}(): '{name}' must be {wanted}, not {given}")


def _fits(value: Any, annotation: Any) -> bool:
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        return any(_fits(value, part) for part in parts)
    if origin is Callable:
        return callable(value)
    if origin is Mapping:
        return isinstance(value, Mapping) and all(
            _fits(key, parts[0]) and _fits(item, parts[1]) for key, item in value.items()
        )
    if origin is Literal:
        return value in parts
    if origin:
        if not isinstance(value, Iterable) or isinstance(value, str | bytes):
            return False
        items = (os.fspath(item) if isinstance(item, os.PathLike) else item for item in value)
        return all(_fits(item, parts[0]) for item in items)
    if isinstance(value, str | Path) and "\0" in str(value):
        return False  # The system would refuse it with a ValueError.
    if annotation in (Any, inspect.Parameter.empty):
        return True
    return isinstance(value, _KINDS[annotation][0] if annotation in _KINDS else annotation)


def _described(annotation: Any) -> str:
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        return " or ".join(map(_described, parts))
    if origin is Callable:
        return "a function"
    if origin is Mapping:
        return f"a dict from {_described(parts[0])} to {_described(parts[1])}"
    if origin is Literal:
        return " or ".join(map(repr, parts))
    if origin:
        return f"a list (each item {_described(parts[0])})"
    return _KINDS[annotation][1] if annotation in _KINDS else f"a {annotation.__name__}"
