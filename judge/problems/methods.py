"""Whether a plug-in's method can be called as the judge calls it."""

import inspect
from typing import Any

from judge.problems.base import Problem


def method_mistake(problem: Problem[Any], name: str) -> str:
    """Why the judge cannot call the method of that name, or nothing if it can."""
    _, *parameters = inspect.signature(getattr(Problem, name)).parameters
    if takes(getattr(problem, name), len(parameters)):
        return ""
    return f"'{name}' must be a method: def {name}({', '.join(['self', *parameters])})"


def takes(function: Any, arguments: int) -> bool:
    try:
        inspect.signature(function, follow_wrapped=False).bind(*[None] * arguments)
    except TypeError:
        return False
    return True
