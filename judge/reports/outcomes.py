"""How a solution or a whole run came out, in words for every format. Nothing here is escaped.

Where a function takes `quote`, it applies that to users' text within a sentence.
"""

import itertools
from collections.abc import Callable

from judge.core import nouns
from judge.core.results import Results, SolutionResult
from judge.core.text import count, listing, shorten
from judge.core.verdicts import Verdict
from judge.reports import packages


def cause(solution: SolutionResult) -> str:
    """The message that goes with its verdict, unless only a hidden case has one."""
    shown = (game for case in solution.cases if not case.hidden for game in case.games)
    own = (game.message for game in shown if game.verdict is solution.verdict is not Verdict.AC)
    messages = itertools.chain(packages.faults(solution), own)
    return shorten((solution.message or next(messages, "")).partition("\n")[0], 300)


def meaning(results: Results, solution: SolutionResult) -> str:
    partly = packages.is_partly_accepted(results, solution)
    return "partly accepted" if partly else nouns.meaning(solution)


def reason(results: Results, solution: SolutionResult) -> str:
    return ": ".join(filter(None, [meaning(results, solution), cause(solution)]))


def expectations(solution: SolutionResult, quote: Callable[[str], str] = str) -> list[str]:
    """What `judge check` found."""
    unmet = [f"not as expected: {quote(text)}" for text in solution.unmet or ()]
    unmet += (f"known failure: {quote(text)}" for text in solution.known)
    met = ["as expected"] if solution.unmet == () and not unmet else []
    return [*unmet, *met, *(f"warning: {quote(text)}" for text in solution.warnings)]


def interruption(results: Results, quote: Callable[[str], str] = str) -> str:
    """What an interrupted run's results cover. Empty if the run was not interrupted."""
    if not results.interrupted:
        return ""
    said = "Interrupted, so these results are not whole: verdicts and figures are of the cases"
    if results.command == "compare":
        cases = max((len(solution.cases) for solution in results.solutions), default=0)
        said += f" that every solution had finished ({cases:,})."
    else:
        said += " that were finished."
    absent = [quote(each.name) for each in results.left_out]
    return f"{said} Not judged: {listing(absent)}." if absent else said


def headline(results: Results) -> str:
    return f"Interrupted: {_tally(results)} so far" if results.interrupted else _tally(results)


def _tally(results: Results) -> str:
    solutions = results.solutions
    total = count(len(solutions), "solution")
    if results.command == "compare":
        return f"{total} compared"
    if results.command == "check":
        from judge.reports import shortfalls  # Not at the top, as `judge run` starts without it.

        return shortfalls.tally(results)
    accepted = sum(packages.is_solved(results, solution) for solution in solutions)
    partly = sum(packages.is_partly_accepted(results, solution) for solution in solutions)
    return f"{accepted:,} of {total} accepted" + (f", and {partly:,} partly" if partly else "")
