"""`--show-hidden`. Every report withholds the details of the cases that are marked hidden."""

from typing import ClassVar

from msgspec.structs import asdict, replace

from judge.core.results import Results


class _Revealed(Results, frozen=True):
    shows_hidden: ClassVar[bool] = True


def reveal(results: Results) -> Results:
    """The same results with no case marked hidden, and with `shows_hidden` set."""
    solutions = tuple(
        replace(solution, cases=tuple(replace(case, hidden=False) for case in solution.cases))
        for solution in results.solutions
    )
    return _Revealed(**asdict(replace(results, solutions=solutions)))
