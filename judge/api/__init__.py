"""Judge solutions from Python. Only the names in `__all__` are public.

The modules of this package are internal. Each holds what a command does, with the public function
that does the same, if there is one. `judge.cli` adds only the options and the printing.
"""

import importlib
from typing import TYPE_CHECKING

from judge.api.run_solutions import run
from judge.core import results
from judge.core.errors import InputError, JudgeError
from judge.core.results import CaseResult, Game, Results, SolutionResult, Turn
from judge.core.verdicts import Verdict
from judge.languages.base import Solution
from judge.problems import registry
from judge.running import finding, inputs
from judge.running.arguments import Settings, checked
from judge.running.session import Interrupted, Judge
from judge.suites.model import Case, Suite

find_solutions = checked(finding.find_solutions)
load_plugin = checked(registry.load_plugin)
load_results = checked(results.load_results)
load_solution = checked(finding.load_solution)
load_suite = checked(inputs.load_suite)
suites_for = checked(inputs.suites_for)
with_limits = checked(inputs.with_limits)
with_pypy = checked(inputs.with_pypy)

_IMPORTED_ON_USE = {
    "compare": "judge.api.compare_solutions",
    "grade": "judge.api.grade_class",
    "hunt": "judge.api.hunt_case",
    "select": "judge.running.selection",
    "with_data": "judge.running.data",
    "with_params": "judge.running.variants",
}
"""A plain run needs none of them."""

if TYPE_CHECKING:
    from judge.api.compare_solutions import compare
    from judge.api.grade_class import grade
    from judge.api.hunt_case import hunt
    from judge.running.data import with_data
    from judge.running.selection import select
    from judge.running.variants import with_params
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
