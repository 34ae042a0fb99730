"""The kinds of suite that every guessing problem gets, and the parts that others are made of."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from judge.core.errors import InputError
from judge.problems.base import flaws_of
from judge.problems.guessing import greedy
from judge.problems.recipes import Draft, NoFairCase, Order

if TYPE_CHECKING:
    from judge.problems.guessing.problem import GuessingProblem

USUAL_CASES = 3
DRAWS_A_CASE = 10
MOST_SECRETS = 500
"""A larger case would be slow to certify, and to play."""
SKILL_WINS = "Minimax and entropy win every secret, however they break ties."


def standard(problem: "GuessingProblem[Any]", order: Order) -> Iterator[Draft]:
    """Of the cases that skill always wins, those that beat the most fixed picks."""
    found, drawn = [], _drawn(problem, order)
    for case in drawn:
        board = problem.board(case)
        limit = order.guesses or problem.guess_limit or problem.budget_for(case)
        limit = limit or greedy.skilled_budget(board)
        if greedy.skill_wins(board, limit):
            found.append((greedy.picks_beaten(board, limit), len(board.secrets), limit, case))
    needed = order.cases or 1
    if len(found) < needed <= len(drawn):
        raise NoFairCase(
            f"could certify {len(found)} of the cases drawn",
            lambda: sorted(greedy.skilled_budget(problem.board(c)) for c in drawn)[needed - 1],
        )
    found.sort(key=lambda entry: entry[:2], reverse=True)
    for number, (beaten, _, limit, case) in enumerate(_enough(found, order), 1):
        comment = f"{SKILL_WINS} It beats {beaten} of {len(greedy.FIXED_PICKS)} fixed picks."
        limits = replace(problem.default_limits, guesses=limit)
        winners = greedy.sure_winners(problem.board(case), limit, greedy.SIZE_RULES)
        yield Draft(f"every-secret-{number}", case, comment, limits, sure_to_pass=winners)


def adversarial(problem: "GuessingProblem[Any]", order: Order) -> Iterator[Draft]:
    """The largest cases, each with no more guesses than the best strategy known."""
    cases = sorted(_drawn(problem, order), key=lambda case: -len(problem.board(case).secrets))
    drafts = [
        at_par(problem, f"at-par-{number}", case, order)
        for number, case in enumerate(_enough(cases, order), 1)
    ]
    yield from drafts
    yield from with_adversaries(drafts[0])


def at_par(problem: "GuessingProblem[Any]", name: str, case: Any, order: Order) -> Draft:
    par = problem.par(case, None, 1)
    bounds = par.upper if par.lower == par.upper else f"{par.lower} to {par.upper}"
    limits = replace(problem.default_limits, guesses=order.guesses or par.upper)
    return Draft(name, case, f"Par is {bounds}.", limits)


def with_adversaries(draft: Draft) -> Iterator[Draft]:
    for name in ("greedy", "optimal"):
        yield replace(draft, name=f"{name}-adversary", comment="", adversary=name)


def _drawn(problem: "GuessingProblem[Any]", order: Order) -> list[Any]:
    """Distinct legal cases that are small enough to certify."""
    cases = []
    for _ in range(DRAWS_A_CASE * (order.cases or USUAL_CASES)):
        if (case := problem.generate(order.rng)) is None:
            raise InputError(f"{problem.name} needs a 'generate' of its own to draw its fields")
        if case in cases or flaws_of(problem, case) or len(problem.secrets(case)) > MOST_SECRETS:
            continue
        if problem.board(case).searchable:
            cases.append(case)
    return cases


def _enough(found: list[Any], order: Order) -> list[Any]:
    if len(found) < (order.cases or 1):
        raise InputError(
            f"could certify {len(found)} of the cases drawn, each of at most {MOST_SECRETS}"
            " secrets; change --cases or --guesses, or the problem's 'generate'"
        )
    return found[: order.cases or USUAL_CASES]
