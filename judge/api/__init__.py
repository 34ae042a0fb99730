"""Judge solutions from Python."""

import importlib
from typing import TYPE_CHECKING

from judge.core import results
from judge.core.errors import InputError, JudgeError
from judge.core.results import CaseResult, Game, Results, SolutionResult, Turn
from judge.core.verdicts import Verdict
from judge.languages.base import Solution
from judge.problems import registry
from judge.running import data, finding, inputs, selection, session
from judge.running.arguments import Settings, checked
from judge.running.session import Judge
from judge.suites.model import Case, Suite

find_solutions = checked(finding.find_solutions)
load_plugin = checked(registry.load_plugin)
load_results = checked(results.load_results)
load_solution = checked(inputs.load_solution)
load_suite = checked(inputs.load_suite)
run = checked(session.run)
select = checked(selection.select)
suites_for = checked(inputs.suites_for)
with_data = checked(data.with_data)
with_limits = checked(inputs.with_limits)
with_pypy = checked(inputs.with_pypy)

_IMPORTED_ON_USE = {
    "Interrupted": "judge.running.interruption",
    "compare": "judge.api.shortcuts",
    "with_params": "judge.api.shortcuts",
    "grade": "judge.api.grade_class",
    "hunt": "judge.hunting.library",
}
"""A plain run needs none of them."""

if TYPE_CHECKING:
    from judge.api.grade_class import grade
    from judge.api.shortcuts import compare, with_params
    from judge.hunting.library import hunt
    from judge.running.interruption import Interrupted
else:

    def __getattr__(name):
        if name not in _IMPORTED_ON_USE:
            raise AttributeError(f"module 'judge.api' has no attribute '{name}'")
        return getattr(importlib.import_module(_IMPORTED_ON_USE[name]), name)

    def __dir__():
        return sorted({*globals(), *__all__})


__all__ = [
    "Case",
    "CaseResult",
    "Game",
    "InputError",
    "Interrupted",
    "Judge",
    "JudgeError",
    "Results",
    "Settings",
    "Solution",
    "SolutionResult",
    "Suite",
    "Turn",
    "Verdict",
    "compare",
    "find_solutions",
    "grade",
    "hunt",
    "load_plugin",
    "load_results",
    "load_solution",
    "load_suite",
    "run",
    "select",
    "suites_for",
    "with_data",
    "with_limits",
    "with_params",
    "with_pypy",
]
