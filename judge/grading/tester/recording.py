"""A public case as the bytes that the tester loads, and the code that those need."""

import contextlib
import io
import pickle
from collections.abc import ItemsView, KeysView, ValuesView
from functools import partial
from operator import methodcaller
from types import BuiltinFunctionType, FunctionType, ModuleType
from typing import Any, NamedTuple

from judge.core.types import conformed
from judge.grading.tester.dependence import Members
from judge.grading.tester.home import recorded
from judge.grading.tester.home.recorded import RecordedCase, RecordedGame, RecordedReferee
from judge.grading.tester.sources import Unfit, members_of
from judge.grading.tester.specialising import (
    SENT,
    Specialiser,
    is_plugin_code,
    is_problem_code,
    is_shared,
)
from judge.grading.tester.splitting import Split
from judge.problems.base import Referee, referee_for
from judge.problems.plain import plain_or_text
from judge.suites.model import Case

_PROTOCOL = 4
_EVERYWHERE = frozenset(
    "array bisect builtins cmath collections copy copyreg decimal fractions functools hashlib heapq"
    " itertools json math operator random re statistics string".split()
)
"""The standard modules that a recording may need, since every system has them."""


class Recording(NamedTuple):
    data: bytes
    code: dict[str, str]
    """The source of each function, by name."""
    shared: set[tuple[str, str]]
    """The judge's own definitions that the data refers to, each as a module and a name."""
    readable: set[str]
    """The plug-in's functions of which students get more than a plain check of the answer."""


class Recorder:
    def __init__(self) -> None:
        self._splits: dict[Any, Split] = {}
        self._members: dict[type, Members] = {}

    def record(self, case: Case) -> Recording:
        """Record every game of the case. Raises Unfit if its referee cannot be copied."""
        specialiser, states = Specialiser(self._splits), {}
        games = []
        for secret in case.secrets:
            referee = referee_for(case.problem, case.fields, secret, case.adversary, case.limits)
            states[id(referee)] = self._state(referee, case, specialiser)
            named = None if secret is None else plain_or_text(secret)
            games.append(RecordedGame(named, referee))  # type: ignore[arg-type]
        specialiser.referee, specialiser.members = None, Members()
        annotate = _wording(specialiser, partial(case.problem.annotate, case.fields))
        show_turn = _wording(specialiser, case.problem.show_turn)
        pickler = _Pickler(specialiser, states)
        data = pickler.dumps(RecordedCase(games, annotate, show_turn))
        has_calls = bool(case.problem.signature.callbacks)
        readable = {
            function.__qualname__
            for made, function in specialiser.used.values()
            if is_plugin_code(function)
            and (has_calls or made.has_loop or function.__name__ != "check")
        }
        code = {name: made.source for name, (made, _) in specialiser.used.items()}
        return Recording(data, code, pickler.shared, set() if specialiser.is_trusted else readable)

    def _state(self, referee: Referee, case: Case, specialiser: Specialiser) -> dict[str, Any]:
        signature, kind = case.problem.signature, type(referee)
        wishes = (referee.in_tester, case.problem.in_tester)
        if False in wishes:
            raise Unfit(f"{kind.__name__} may give a solution away (its in_tester is False)")
        calls = {call.name: len(call.parameters) for call in signature.callbacks}
        if kind not in self._members:
            own_names = (getattr(getattr(referee, name), "__name__", name) for name in calls)
            self._members[kind] = members_of(kind, [*calls, *own_names])
        specialiser.referee, specialiser.members = referee, self._members[kind]
        specialiser.is_trusted = True in wishes
        given = list(map(conformed, referee.arguments(), signature.argument_types))
        if getattr(referee.check, "__func__", None) is not Referee.check:
            calls["check"] = 1
        state: dict[str, Any] = {}
        for name, parameters in calls.items():
            state[name] = method = getattr(referee, name)
            if is_problem_code(method):
                state[name] = specialiser.function(method, [SENT] * parameters)
        for name in sorted({"secret", "hit", "expected", *specialiser.members.changing} - {*calls}):
            if hasattr(referee, name):
                value = getattr(referee, name)
                is_reported_only = name not in specialiser.members.changing and value is not None
                state[name] = plain_or_text(value) if is_reported_only else value
        return {**state, "_given": given}


def _wording(specialiser: Specialiser, method: Any) -> Any:
    """A built-in problem's way of showing turns. A plug-in's might tell the best move."""
    if is_problem_code(method) and not is_plugin_code(method):
        before = dict(specialiser.used)
        with contextlib.suppress(Unfit):
            function = specialiser.function(method)
            _Pickler(specialiser, {}).dumps(function)
            return function
        specialiser.used = before
    return None


class _Pickler(pickle.Pickler):
    """Refuses whatever a student's Python could not load, and so every class of a plug-in."""

    def __init__(self, specialiser: Specialiser, states: dict[int, dict[str, Any]]) -> None:
        self._file = io.BytesIO()
        super().__init__(self._file, _PROTOCOL)
        self._specialiser, self._states = specialiser, states
        self.shared: set[tuple[str, str]] = set()

    def dumps(self, value: object) -> bytes:
        try:
            self.dump(value)
        except (pickle.PicklingError, TypeError, AttributeError, RecursionError) as error:
            raise Unfit(f"the referee holds something that cannot be stored: {error}") from error
        return self._file.getvalue()

    def reducer_override(self, value: Any) -> Any:
        if id(value) in self._states:
            return RecordedReferee, (), self._states[id(value)]
        if isinstance(value, KeysView | ItemsView):
            is_keys = isinstance(value, KeysView)
            whole = dict.fromkeys(value) if is_keys else dict(value)
            return methodcaller("keys" if is_keys else "items"), (whole,)
        if isinstance(value, ValuesView):
            return list, (list(value),)
        is_named = isinstance(value, type | FunctionType | BuiltinFunctionType | ModuleType)
        named = value if is_named else type(value)
        module = getattr(named, "__module__", named.__name__) or "builtins"
        if is_shared(module) or module == recorded.__name__:
            self.shared.add((module, named.__qualname__.partition(".")[0]))
        elif module.partition(".")[0].lstrip("_") not in _EVERYWHERE:
            raise Unfit(
                f"the referee needs {named.__name__} during a game, and the tester can hold only"
                " plain data and the usual parts of the standard library"
            )
        if isinstance(value, BaseException):  # Dask registers a way of its own to store these.
            return value.__reduce_ex__(_PROTOCOL)
        return NotImplemented
