"""Every report withholds a hidden case's details. Revealing them means taking the mark off."""

from msgspec.structs import replace

from judge.core.results import Results


def reveal(results: Results) -> Results:
    solutions = tuple(
        replace(solution, cases=tuple(replace(case, hidden=False) for case in solution.cases))
        for solution in results.solutions
    )
    return replace(results, solutions=solutions, shows_hidden=True)
