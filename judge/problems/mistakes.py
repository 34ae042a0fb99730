"""What can be wrong with a problem's class, and what to write instead."""

import dataclasses
import inspect
import re
from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import inspect as types

from judge.core.limits import MOST_CALLS
from judge.core.signature import Signature
from judge.core.text import suggestion
from judge.problems.base import PluginMistake, Problem, Referee, is_budget
from judge.problems.methods import method_mistake, takes
from judge.problems.newer_members import (
    NEWER_METHODS,
    OPTIONS_FORM,
    has_options,
    newer_member_mistakes,
)
from judge.problems.recipes import RecipeOption
from judge.problems.signature_mistakes import repaired_signature, signature_mistakes

FIELD_FORMS = (
    "int, float, bool, str, Literal[...], Word, Words, tuple[T, ...], tuple[T, U] or T | None"
)
CASE_KEYS: dict[str, tuple[type[types.Type], ...]] = {
    "name": (types.StrType, types.IntType, types.FloatType, types.LiteralType, types.BoolType),
    "points": (types.IntType, types.FloatType),
    "hidden": (types.BoolType,),
    "unfair": (types.BoolType,),
    "limits": (),
    "scoring": (),
}
"""The keys of every case, each with the types of a field that could share its value."""
TAKEN_OPTIONS = "problem kind seed cases guesses dictionary against plugin out help".split()
_REQUIRED = {
    "name": 'name = "two-sum"',
    "signature": "signature = Signature(names=(...), parameters={...})",
    "fields": "fields = Case, where Case is a frozen dataclass",
    "referee": "def referee(self, case, secret, limits)",
}
_ALWAYS_CALLED = ("referee", "validate", "secrets")
_SCALARS = types.IntType | types.FloatType | types.BoolType | types.StrType | types.LiteralType


def missing_members(problem: type[Problem[Any]]) -> list[PluginMistake]:
    absent = [name for name in _REQUIRED if not hasattr(problem, name)]
    return [
        PluginMistake((), f"has no '{name}'; write {_REQUIRED.get(name, 'that method')}")
        for name in (*absent, *sorted(problem.__abstractmethods__))
    ]


def mistakes_in(problem: Problem[Any]) -> Iterator[PluginMistake]:
    name = problem.name
    if not isinstance(name, str) or not name or name != name.strip():
        yield PluginMistake(("name",), f"{name!r} is no name; write it as {_REQUIRED['name']}")
    yield from _field_mistakes(problem)
    if has_options(problem):
        yield from _option_mistakes(problem.recipe_options)
    if not isinstance(problem.signature, Signature):
        yield PluginMistake(
            ("signature",), f"has a wrong 'signature'; write {_REQUIRED['signature']}"
        )
        return
    in_signature = list(signature_mistakes(problem.signature))
    yield from in_signature
    if all(mistake.tolerated for mistake in in_signature):
        yield from _method_mistakes(problem)
        yield from newer_member_mistakes(problem)
        yield from _budget_mistakes(problem)
        yield from _referee_mistakes(problem)


def repair(problem: Problem[Any]) -> None:
    """Read the tolerated mistakes as they were meant."""
    mended: dict[str, Any] = {"signature": repaired_signature(problem.signature)}
    if _is_nearly_a_budget(problem.guess_limit):
        mended["guess_limit"] = min(int(problem.guess_limit or 0), MOST_CALLS)
    vars(problem).update(mended)


def _budget_mistakes(problem: Problem[Any]) -> Iterator[PluginMistake]:
    limit = problem.guess_limit
    if problem.signature.callbacks and not is_budget(limit):
        forms = f"a whole number from 1 to {MOST_CALLS:,}, or None for no budget"
        cause = f"'guess_limit' is {limit!r}; write {forms}, or define budget_for(self, case)"
        yield PluginMistake(("guess_limit",), cause, tolerated=_is_nearly_a_budget(limit))


def _is_nearly_a_budget(limit: Any) -> bool:
    return type(limit) in (int, float) and limit >= 1 and limit % 1 == 0


def _field_mistakes(problem: Problem[Any]) -> Iterator[PluginMistake]:
    if not (isinstance(problem.fields, type) and dataclasses.is_dataclass(problem.fields)):
        yield PluginMistake(
            ("fields",), "needs a dataclass as its 'fields'; use @dataclass(frozen=True)"
        )
        return
    try:
        info = types.type_info(problem.fields)
    except (NameError, TypeError) as error:
        yield PluginMistake(
            ("fields",), f"a field's type cannot be read: {error}; write {FIELD_FORMS}"
        )
        return
    assert isinstance(info, types.DataclassType)
    given = {field.name for field in dataclasses.fields(problem.fields) if field.init}
    for field in (field for field in info.fields if field.name in given):
        trail = ("fields", field.name)
        if not _is_readable(field.type):
            cause = f"a suite cannot give the field '{field.name}'; its type must be {FIELD_FORMS}"
            yield PluginMistake(trail, cause, tolerated=not field.required)
        if field.name in CASE_KEYS:
            cause = (
                f"the field '{field.name}' is named like a key that every case has"
                f" ({', '.join(CASE_KEYS)}); rename it"
            )
            is_shared = isinstance(field.type, CASE_KEYS[field.name])
            yield PluginMistake(trail, cause, tolerated=is_shared or not field.required)
    yield from _alias_mistakes(problem.aliases, [field.name for field in info.fields])


def _is_readable(kind: types.Type) -> bool:
    if isinstance(kind, types.UnionType):
        return any(map(_is_readable, kind.types))
    if isinstance(kind, types.CollectionType):
        return _is_readable(kind.item_type)
    if isinstance(kind, types.TupleType):
        return all(map(_is_readable, kind.item_types))
    return isinstance(kind, _SCALARS | types.AnyType)


def _alias_mistakes(aliases: Any, fields: list[str]) -> Iterator[PluginMistake]:
    if not isinstance(aliases, Mapping):
        yield PluginMistake(("aliases",), '\'aliases\' must be a dict, such as {"nums": "numbers"}')
        return
    keys = [*fields, "secret", "secrets", "adversary"]
    rare = [*CASE_KEYS, "group", "allowed_guesses", *(f"{name}_file" for name in fields)]
    for alias, key in aliases.items():
        if key not in keys + rare:
            cause = f"the alias {alias!r} stands for no key: {key!r}; {suggestion(str(key), keys)}"
            yield PluginMistake(("aliases", alias), cause, tolerated=True)


def _method_mistakes(problem: Problem[Any]) -> Iterator[PluginMistake]:
    for name, usual in vars(Problem).items():
        is_older_method = inspect.isfunction(usual) and name not in NEWER_METHODS
        if is_older_method and name[0] != "_" and (cause := method_mistake(problem, name)):
            yield PluginMistake((name,), cause, tolerated=name not in _ALWAYS_CALLED)


def _option_mistakes(options: Mapping[str, Any]) -> Iterator[PluginMistake]:
    for name, option in options.items():
        trail = ("recipe_options", name)
        if name in TAKEN_OPTIONS:
            yield PluginMistake(
                trail, f"judge suite generate has --{name} already; rename the option"
            )
        elif not re.fullmatch("[a-z][a-z0-9_-]*", str(name)):
            yield PluginMistake(trail, f"{name!r} is no option's name; use a to z, digits and '-'")
        elif not isinstance(option, RecipeOption) or not option.least <= option.most:
            cause = f"the option '{name}' needs its help, least and most: {OPTIONS_FORM}"
            yield PluginMistake(trail, cause)


def _referee_mistakes(problem: Problem[Any]) -> Iterator[PluginMistake]:
    """The methods that its referee surely lacks. Any other fault makes the first game JE."""
    named = _names_used_by(problem.referee)
    referees = referees_of(problem)
    wanted = {"arguments": 0, "check": 1}
    wanted |= {call.name: len(call.parameters) for call in problem.signature.callbacks}
    for name, arguments in wanted.items():
        is_set_there = not _ways_to_gain(name).isdisjoint(named)
        if (
            referees
            and not is_set_there
            and all(_surely_lacks(each, name, arguments) for each in referees)
        ):
            parameters = ", ".join(["self", *(f"a{number + 1}" for number in range(arguments))])
            remedy = f"def {name}({parameters})"
            if name == "check":
                remedy = "def check(self, answer), or else must set self.expected"
            trail = ("referee", referees[0].__name__, name)
            cause = f"its referee {referees[0].__name__} needs {remedy}"
            yield PluginMistake(trail, cause, tolerated=name not in ("arguments", "check"))


def referees_of(problem: Problem[Any]) -> list[type[Referee]]:
    """The referee classes that its method `referee` names."""
    return [each for each in _names_used_by(problem.referee).values() if _is_final_referee(each)]


def _names_used_by(method: Any) -> dict[str, Any]:
    """Each name in its code, with its global value. Empty if it defines a class or a function."""
    code = getattr(method, "__code__", None)
    if code is None or any(map(inspect.iscode, code.co_consts)):
        return {}
    return {name: method.__globals__.get(name) for name in code.co_names}


def _is_final_referee(value: Any) -> bool:
    return isinstance(value, type) and issubclass(value, Referee) and not value.__subclasses__()


def _ways_to_gain(method: str) -> set[str]:
    """Code that has one of these names may give a referee that method, or make it needless."""
    names = {method, "setattr", "vars", "__dict__"}
    if method == "check":
        names.add("expected")
    return names


def _surely_lacks(referee: type[Referee], name: str, arguments: int) -> bool:
    method = inspect.getattr_static(referee, name, None)
    if inspect.isfunction(method) and method is not vars(Referee).get(name):
        return not takes(method, arguments + 1)
    if method is not vars(Referee).get(name) or hasattr(referee, "__getattr__"):
        return False
    own = [each for each in referee.__mro__ if each not in Referee.__mro__]
    members = {key: value for each in own for key, value in vars(each).items()}
    codes = [value.__code__ for value in members.values() if inspect.isfunction(value)]
    mentioned = {*members, *(each for code in codes for each in code.co_names)}
    return mentioned.isdisjoint(_ways_to_gain(name))
