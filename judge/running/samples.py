"""Number the cases so that those which are not independent samples have the same number."""

import warnings
from collections.abc import Hashable, Iterator, Mapping, Sequence, Set

from msgspec.structs import replace

from judge.core.results import CaseResult, SolutionResult
from judge.core.verdicts import Verdict
from judge.languages.base import Solution
from judge.problems.base import Problem
from judge.problems.registry import blame
from judge.running.session import pair
from judge.suites.model import Case, Suite


class Samples:
    def __init__(self, suites: Sequence[Suite], *, with_par: bool = False) -> None:
        """`with_par` also finds each case's par, which may take seconds."""
        self._suites, self._with_par = suites, with_par
        self._of_key: dict[Hashable, int] = {}
        self._of_case: dict[int, int] = {}

    def mark(self, solution: Solution, result: SolutionResult) -> SolutionResult:
        """With the `list_number` of each case, which a ranking needs for its intervals."""
        pairings, cases = pair([solution], self._suites), []
        if len(result.cases) < len(pairings):  # The run was interrupted.
            finished = {(played.suite, played.name) for played in result.cases}
            pairings = [each for each in pairings if (each.suite.path, each.case.name) in finished]
        for (_, _, case), played in zip(pairings, result.cases, strict=True):
            # After a JE the fault may be the problem's own code, which is not to be run here too.
            if played.verdict is not Verdict.JE:
                par = case.par if self._with_par else played.par
                played = replace(played, par=par, list_number=self._number(case))
            cases.append(played)
        return replace(result, cases=tuple(cases))

    def mark_all(self, case: Case, results: Sequence[CaseResult]) -> list[CaseResult]:
        """For a case that is then forgotten, so that only the hash of its key is kept."""
        number = self._of_key.setdefault(hash(_sample_of(case)), len(self._of_key))
        return [replace(played, list_number=number) for played in results]

    def _number(self, case: Case) -> int:
        if id(case) not in self._of_case:
            self._of_case[id(case)] = self._of_key.setdefault(_sample_of(case), len(self._of_key))
        return self._of_case[id(case)]


def _sample_of(case: Case) -> Hashable:
    problem = case.problem
    try:
        key = _hashable(problem.sample_key(case.fields, case.limits))
    except Exception as error:  # The games are played by now, and are worth more than the key.
        failed = f"sample_key() of {problem.name} failed, so the default is used"
        warnings.warn(f"{failed}: {blame(error) or error}", stacklevel=1)
        key = Problem.sample_key(problem, case.fields, case.limits)
    return problem.name, key


def _hashable(key: object) -> Hashable:
    if isinstance(key, Mapping):
        key = key.items()
    if isinstance(key, Set):
        return frozenset(map(_hashable, key))
    if isinstance(key, list | tuple | Iterator):
        return tuple(map(_hashable, key))
    hash(key)
    return key
