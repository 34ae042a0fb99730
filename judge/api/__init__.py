"""Judge solutions from Python."""

from typing import TYPE_CHECKING

from judge.api import data, finding, inputs, selection, session
from judge.api.arguments import Settings, checked
from judge.api.session import Judge
from judge.core import results
from judge.core.errors import InputError, JudgeError
from judge.core.results import CaseResult, Game, Results, SolutionResult, Turn
from judge.core.verdicts import Verdict
from judge.languages.base import Solution
from judge.problems import registry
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

if TYPE_CHECKING:
    from judge.grading.library import grade
    from judge.hunting.library import hunt
else:

    def __getattr__(name):
        """These are built on this module, and are slow to import, so they wait to be used."""
        if name == "grade":
            from judge.grading.library import grade

            return grade
        if name == "hunt":
            from judge.hunting.library import hunt

            return hunt
        raise AttributeError(f"module 'judge.api' has no attribute '{name}'")

    def __dir__():
        return __all__


__all__ = [
    "Case",
    "CaseResult",
    "Game",
    "InputError",
    "Judge",
    "JudgeError",
    "Results",
    "Settings",
    "Solution",
    "SolutionResult",
    "Suite",
    "Turn",
    "Verdict",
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
    "with_pypy",
]
