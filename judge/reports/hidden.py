"""Every report withholds a hidden case's details. Revealing them means taking the mark off."""

from typing import ClassVar

from msgspec.structs import asdict, replace

from judge.core.results import Results


class _Revealed(Results, frozen=True):
    shows_hidden: ClassVar[bool] = True


def reveal(results: Results) -> Results:
    solutions = tuple(
        replace(solution, cases=tuple(replace(case, hidden=False) for case in solution.cases))
        for solution in results.solutions
    )
    return _Revealed(**asdict(replace(results, solutions=solutions)))
