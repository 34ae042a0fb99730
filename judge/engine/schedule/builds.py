"""Keep the builds of solutions, and hand them to plans."""

import dataclasses
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from judge.engine.schedule.plan import CasePlan, Pairing
from judge.engine.tasks import BuildTask, Outcome
from judge.languages.base import Files, Solution

BuildKey = tuple[str, str, str, str, bool, str]
_LATEST_KEPT = 16
"""For later runs, beside those that an unfinished pairing needs."""


class _BuiltSolution(NamedTuple):
    source: Solution
    built: Solution


class Builds:
    def __init__(self) -> None:
        self._outcomes: dict[BuildKey, Outcome | None] = {}
        """None while the build is running."""
        self._unfinished: Counter[BuildKey] = Counter()
        self._latest_built: _BuiltSolution | None = None

    def keep_for(self, pairings: Iterable[Pairing]) -> None:
        self._unfinished.update(map(_key, pairings))

    def note_end(self, pairing: Pairing) -> None:
        self._unfinished[_key(pairing)] -= 1

    def start(self, plan: CasePlan) -> BuildTask | None:
        """The task that builds the plan's solution, if one is needed and none has been started."""
        if not plan.needs_build() or _key(plan) in self._outcomes:
            return None
        self._outcomes[_key(plan)] = None
        return plan.build_task()

    def take(self, plan: CasePlan, outcome: Outcome) -> None:
        self._outcomes[_key(plan)] = outcome
        for key in list(self._outcomes)[:-_LATEST_KEPT]:
            if not self._unfinished[key]:
                del self._outcomes[key]

    def supply(self, plan: CasePlan) -> bool:
        """Give the plan its build, or the failure of that. False if it has to wait for it."""
        if not plan.needs_build():
            return True
        built = self._outcomes.get(_key(plan))
        if built is None:
            return False
        plan.take_sandbox_and_failure(built)
        if not built.failure:
            plan.solution = self._with_files(plan.solution, built.files)
            plan.is_built = True
        return True

    def _with_files(self, solution: Solution, files: Files) -> Solution:
        """Consecutive plans get the same object, so that a worker is sent it only once."""
        latest = self._latest_built
        if not latest or latest.source is not solution or latest.built.files is not files:
            latest = _BuiltSolution(solution, dataclasses.replace(solution, files=files))
            self._latest_built = latest
        return latest.built


def _key(owner: CasePlan | Pairing) -> BuildKey:
    solution = owner.solution
    return (
        solution.sha256,
        solution.language,
        solution.main,
        f"{solution.entry} {solution.refusal}",
        solution.program,
        owner.case.problem.name,
    )
