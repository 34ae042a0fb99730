"""Play repaired copies of the solutions that failed, to see what kept them from a score."""

import dataclasses
from collections.abc import Callable, Iterable, Iterator, Sequence

from msgspec.structs import replace

from judge.core.results import Repair, Results, SolutionResult
from judge.core.signature import Signature
from judge.languages.base import Solution
from judge.problems.registry import all_problems
from judge.running.inputs import suites_for
from judge.running.session import Judge
from judge.solutions.repairs.steps import Copy, conclusion, next_copy, without_running
from judge.suites.model import Suite

MOST_COPIES = 6
Play = Callable[[Sequence[Solution]], Iterable[SolutionResult]]


def find_repairs(
    solutions: Sequence[Solution],
    results: Iterable[SolutionResult],
    suites: Sequence[Suite],
    play: Play,
) -> Iterator[tuple[int, Repair, Solution]]:
    """The position of each solution that has a repair or an obstacle, with its last copy."""
    signatures = {suite.problem.name: suite.problem.signature for suite in suites}
    copies = dict(enumerate(map(Copy, solutions)))
    for left in range(MOST_COPIES, -1, -1):
        tried, copies = copies, {}
        for (position, copy), result in zip(tried.items(), results, strict=True):
            signature = signatures.get(copy.solution.problem or "")
            if left and signature and (further := next_copy(copy, signature, result.cases)):
                copies[position] = further
            elif repair := conclusion(copy, result):
                yield position, repair, copy.solution
        if not copies:
            return
        results = play([copy.solution for copy in copies.values()])


def with_repairs(
    judge: Judge, results: Results, solutions: Sequence[Solution], suites: Sequence[Suite]
) -> Results:
    """The same verdicts and scores, each with its `repair` if it has one."""
    solutions, judged = list(solutions), list(results.solutions)
    suites, first = list(suites), list(judged)
    for position, solution in enumerate(solutions):
        if not solution.problem and (problem := _problem_once_repaired(solution, suites)):
            solutions[position] = solution = dataclasses.replace(solution, problem=problem)
            if all(suite.problem.name != problem for suite in suites):
                suites += suites_for([solution])
            first[position] = judge.run([solution], suites).solutions[0]
    found = find_repairs(solutions, first, suites, lambda own: judge.run(own, suites).solutions)
    for position, repair, _ in found:
        judged[position] = replace(judged[position], repair=repair)
    return replace(results, solutions=tuple(judged))


def _problem_once_repaired(solution: Solution, suites: Sequence[Suite]) -> str | None:
    """The one problem for which the repaired source has an entry point, or nearly so."""

    def fits(signature: Signature) -> bool:
        copy = without_running(Copy(solution), signature)
        return bool(copy and copy.solution.entry and not copy.is_guess)

    problems = [suite.problem for suite in suites] or all_problems(installed=False)
    names = {problem.name for problem in problems if fits(problem.signature)}
    return names.pop() if len(names) == 1 else None
