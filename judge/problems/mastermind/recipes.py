"""The kinds of suite that `judge suite generate` writes. Each case has a budget of its own."""

from collections.abc import Iterator
from itertools import chain, zip_longest
from random import Random

from msgspec.structs import replace

from judge.core.errors import InputError
from judge.core.text import count
from judge.problems.guessing import greedy
from judge.problems.guessing.board import Board
from judge.problems.guessing.recipes import SKILL_WINS, at_par, with_adversaries
from judge.problems.mastermind.board import MOST_SEARCHED
from judge.problems.mastermind.problem import Mastermind, MastermindCase, cases_of
from judge.problems.recipes import Draft, NoFairCase, Order

STANDARD_CASES, ADVERSARIAL_CASES = 3, 5
USUAL_SIZES = range(80, 257)
"""With so many codes, plain Python can weigh every guess against every candidate."""
STANDARD_SIZES = range(60, 337)
"""Wide enough for 3 pegs and 8 colours without repeats, where luck does worst."""
FEWEST_USUAL_PEGS = 3
MOST_CERTIFIED = 1_296
LUCKY_RUNS = 500
CLASSIC = MastermindCase(4, 6)
SLOW_SECONDS = 20
"""The CPU limit on a board that is larger than the usual ones."""


def standard(problem: Mastermind, order: Order) -> Iterator[Draft]:
    """Every secret of the boards on which luck does worst. It wins most samples of secrets."""
    budgets, lucky = {}, {}
    shapes = _shapes(order, STANDARD_SIZES, MOST_CERTIFIED)
    for case in shapes:
        board = problem.board(case)
        limit = order.guesses or greedy.skilled_budget(board)
        if greedy.skill_wins(board, limit):
            budgets[case], lucky[case] = limit, _lucky_runs(board, limit)
    if not budgets:
        raise NoFairCase(
            f"minimax or entropy may need over {order.guesses}",
            lambda: min(greedy.skilled_budget(problem.board(case)) for case in shapes),
        )
    if order.cases and order.cases > len(budgets):
        raise InputError(f"could certify only {count(len(budgets), 'board')}; lower --cases")
    hardest = sorted(budgets, key=lambda case: (lucky[case], case.size))
    for case in sorted(hardest[: order.cases or STANDARD_CASES], key=lambda case: case.size):
        comment = f"{SKILL_WINS} Random filtering did in {lucky[case]} of {LUCKY_RUNS} runs."
        limits = replace(problem.default_limits, guesses=budgets[case])
        winners = greedy.sure_winners(problem.board(case), budgets[case], greedy.SIZE_RULES)
        yield _with_time(Draft(_name(case), case, comment, limits, sure_to_pass=winners))


def adversarial(problem: Mastermind, order: Order) -> Iterator[Draft]:
    """Every secret, and no more guesses than the best strategy known."""
    cases = _alternating(_shapes(order, USUAL_SIZES, MOST_SEARCHED))
    if not order.options:
        cases.insert(0, CLASSIC)
    drafts = [
        _with_time(at_par(problem, _name(case), case, order))
        for case in cases[: order.cases or ADVERSARIAL_CASES]
    ]
    yield from drafts
    yield from with_adversaries(drafts[0])


RECIPES = {"standard": standard, "adversarial": adversarial}


def _shapes(order: Order, usual: range, most: int) -> list[MastermindCase]:
    """The boards that fit the order, shuffled. Any that it leaves open are of a `usual` size."""
    pegs, colours = order.options.get("pegs"), order.options.get("colours")
    cases = [
        case
        for case in cases_of(range(1, most + 1) if pegs and colours else usual)
        if (case.pegs == pegs if pegs else case.pegs >= FEWEST_USUAL_PEGS)
        and colours in (None, case.colours)
    ]
    if pegs and colours and MastermindCase(pegs, colours) not in cases:
        raise InputError(f"this kind is certified for at most {most:,} codes a case")
    if not cases:
        raise InputError("no board of the usual size fits; give both --pegs and --colours")
    return order.rng.sample(cases, len(cases))


def _alternating(cases: list[MastermindCase]) -> list[MastermindCase]:
    """With and without repeats in turn, so that a short suite has both."""
    kinds = ([case for case in cases if case.repeats is repeats] for repeats in (True, False))
    return list(filter(None, chain.from_iterable(zip_longest(*kinds))))


def _lucky_runs(board: Board, limit: int) -> int:
    rng = Random(0)  # Not the order's, so that no seed gets a weaker board by chance.
    return sum(greedy.luck_wins(board, rng, limit) for _ in range(LUCKY_RUNS))


def _with_time(draft: Draft) -> Draft:
    if draft.fields.size < USUAL_SIZES.stop or draft.limits is None:
        return draft
    limits = replace(draft.limits, cpu_seconds=SLOW_SECONDS, wall_seconds=3 * SLOW_SECONDS)
    return replace(draft, limits=limits)


def _name(case: MastermindCase) -> str:
    return f"pegs-{case.pegs}-colours-{case.colours}" + ("" if case.repeats else "-no-repeats")
