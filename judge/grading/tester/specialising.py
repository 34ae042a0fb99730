"""Run in advance all of a referee that does not wait for the solution, and keep the rest."""

import functools
import inspect
import itertools
import sys
from collections.abc import Iterator, Mapping, Sequence
from types import FunctionType, MethodType
from typing import Any, NamedTuple

from judge.grading.tester.dependence import Level, Members
from judge.grading.tester.home.recorded import Iterated, Known, Property, Raised, RecordedFunction
from judge.grading.tester.sources import Unfit, unfit
from judge.grading.tester.splitting import AdvanceStep, Split, split
from judge.problems.base import WrongAnswer

MOST_ITERATED = 1_000_000
_SHARED = ("judge.core.", "judge.problems.base", "judge.problems.plain")
"""Modules that know no particular problem, so their functions are copied whole."""


class Given(NamedTuple):
    """An argument of a function. It has a `value` only if its level is FIXED."""

    keyword: str | None
    level: Level
    value: Any = None


SENT = Given(None, Level.INPUT)


def is_shared(module: str) -> bool:
    return module.startswith(_SHARED)


def is_problem_code(value: Any) -> bool:
    function = _unwrapped(value)[0]
    if not isinstance(function, FunctionType):
        return False
    module = function.__module__ or ""
    return not is_shared(module) and module.partition(".")[0] not in sys.stdlib_module_names


def is_plugin_code(value: Any) -> bool:
    return is_problem_code(value) and not _unwrapped(value)[0].__module__.startswith("judge.")


def _unwrapped(value: Any) -> tuple[Any, list[Given]]:
    """The plain function, and the arguments that are bound to it."""
    if isinstance(value, MethodType):
        function, bound = _unwrapped(value.__func__)
        return function, [*bound, Given(None, Level.FIXED, value.__self__)]
    if isinstance(value, functools.partial):
        function, bound = _unwrapped(value.func)
        named = [*((None, each) for each in value.args), *value.keywords.items()]
        return function, [*bound, *(Given(name, Level.FIXED, each) for name, each in named)]
    return (value.__wrapped__ if hasattr(value, "cache_info") else value), []


class Specialiser:
    """Records the functions of one case. `used` gathers the code that they need."""

    def __init__(self, splits: dict[Any, Split]) -> None:
        self.referee: object = None
        self.members = Members()
        self.is_trusted = False
        self.used: dict[str, tuple[Split, FunctionType]] = {}
        self._splits = splits
        self._active: list[FunctionType] = []

    def function(self, callee: Any, arguments: Sequence[Given] | None = None) -> RecordedFunction:
        """Run a function's fixed steps, and return the rest for the tester to call.

        Without `arguments`, every required argument is taken to come from the solution.
        """
        function, bound = _unwrapped(callee)
        code, leading = function.__code__, sum(each.keyword is None for each in bound)
        if any(each.__code__ is code for each in self._active):
            raise unfit(code, None, "calls itself, which may be a search")
        if arguments is None:
            arguments = [SENT] * (code.co_argcount - leading - len(function.__defaults__ or ()))
        given = _by_parameter(function, [*bound, *arguments])
        made = self._split(function, given)
        self._active.append(function)
        try:
            values = self._take_steps(made.steps, _variables(function, given))
        finally:
            self._active.pop()
        return RecordedFunction(made.name, Known(values), leading)

    def _split(self, function: FunctionType, given: Mapping[str, Given]) -> Split:
        levels = {name: each.level for name, each in given.items()}
        referee = ""
        if self.referee is not None:
            referee = next((name for name, each in given.items() if each.value is self.referee), "")
        code = function.__code__
        key = code, code.co_filename, *levels.values(), referee, self.members
        if key not in self._splits:
            self._splits[key] = split(function, levels, referee, self.members)
        made = self._splits[key]
        callers = [*self._active, function]
        if not self.is_trusted and any(map(is_plugin_code, callers)):
            if made.doubt:
                raise Unfit(made.doubt)
            if made.doubt_in_check and callers[0].__name__ == "check":
                raise Unfit(made.doubt_in_check)
            if self._active and Level.INPUT not in levels.values() and made.has_result:
                raise unfit(code, None, "computes something from the game, which may be the answer")
        self.used[made.name] = made, function
        return made

    def _take_steps(self, steps: Sequence[AdvanceStep], variables: dict[str, Any]) -> list[Any]:
        values: list[Any] = [None] * len(steps)
        for place, step in enumerate(steps):
            if any(values[guard] is not outcome for guard, outcome in step.guards):
                continue
            if step.kind == "stop":
                break
            try:
                values[place] = value = eval(step.code, variables)
            except Exception as error:  # The game may never come to this line.
                is_verdict = isinstance(error, WrongAnswer)
                values[place] = Raised(str(error) if is_verdict else repr(error), is_verdict)
                continue
            if step.kind == "referee":
                values[place] = self.referee
            elif step.kind == "property":
                values[place] = self._member(value)
            elif step.kind == "call" and is_problem_code(value):
                values[place] = self._call(value, step, values)
        return list(map(self._storable, values))

    def _member(self, member: Any) -> Any:
        if isinstance(member, property) and member.fget:
            return Property(self.function(MethodType(member.fget, self.referee), []))
        if inspect.isfunction(member):
            return self.function(MethodType(member, self.referee))
        raise Unfit(f"{type(self.referee).__name__} has a member that the tester cannot follow")

    def _call(self, callee: Any, step: AdvanceStep, values: list[Any]) -> RecordedFunction | Raised:
        """The fixed arguments go into the function, and so are not kept themselves."""
        arguments = []
        for keyword, argument in step.arguments:
            if isinstance(argument, Level):
                arguments.append(Given(keyword, argument))
            else:
                arguments.append(Given(keyword, Level.FIXED, values[argument]))
                values[argument] = None
        failed = (each.value for each in arguments if isinstance(each.value, Raised))
        return next(failed, None) or self.function(callee, arguments)

    def _storable(self, value: Any) -> Any:
        if callable(value) and is_problem_code(value):
            return self.function(value)
        if not isinstance(value, Iterator):
            return value
        items = list(itertools.islice(value, MOST_ITERATED + 1))
        if len(items) > MOST_ITERATED:
            raise Unfit(f"the referee goes through more than {MOST_ITERATED:,} values")
        return Iterated(items)


def _by_parameter(function: FunctionType, arguments: Sequence[Given]) -> dict[str, Given]:
    code = function.__code__
    names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    last_first = zip(
        names[: code.co_argcount][::-1], (function.__defaults__ or ())[::-1], strict=False
    )
    defaults = {**dict(last_first), **(function.__kwdefaults__ or {})}
    given = {name: Given(name, Level.FIXED, value) for name, value in defaults.items()}
    given.update(zip(names, (each for each in arguments if not each.keyword), strict=False))
    given.update((each.keyword, each) for each in arguments if each.keyword)
    return {name: given.get(name, SENT) for name in names}


def _variables(function: FunctionType, given: Mapping[str, Given]) -> dict[str, Any]:
    cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
    outer = {name: cell.cell_contents for name, cell in cells}
    return function.__globals__ | outer | {name: each.value for name, each in given.items()}
