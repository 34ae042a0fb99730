"""Par and the adversary, against brute force that knows nothing of ranges or logarithms."""

import copy
from functools import cache
from random import Random

import pytest

from judge.problems import Limits, Par, WrongAnswer
from judge.problems.find_in_mountain_array.problem import enough_reads
from judge.problems.find_in_mountain_array.shapes import Shape
from judge.problems.number_search.case import LARGEST_N, NumberCase
from judge.problems.registry import get_problem
from tests.search_problems.games import (
    BAD_VERSION,
    GUESS_NUMBER,
    MOUNTAIN,
    NUMBERS,
    case_of,
    every_mountain,
    reference,
    worst_game,
)

RULES = {
    BAD_VERSION: lambda version, bad: version >= bad,
    GUESS_NUMBER: lambda number, pick: (number < pick) - (number > pick),
}


@cache
def fewest_calls(name, secrets):
    if len(secrets) == 1:
        return 0
    costs = []
    for number in range(min(secrets) - 1, max(secrets) + 2):
        groups = {}
        for secret in secrets:
            groups.setdefault(RULES[name](number, secret), set()).add(secret)
        if len(groups) > 1:
            costs.append(1 + max(fewest_calls(name, frozenset(g)) for g in groups.values()))
    return min(costs)


def accepts(referee, answer):
    try:
        copy.copy(referee).check(answer)
    except WrongAnswer:
        return False
    return True


@pytest.mark.parametrize("name", NUMBERS)
def test_par_is_that_of_the_best_decision_tree(name):
    for n in range(1, 35):
        best = fewest_calls(name, frozenset(range(1, n + 1)))
        assert get_problem(name).par(NumberCase(n), None, 1) == Par(best, best)


@pytest.mark.parametrize("name", NUMBERS)
@pytest.mark.slow
def test_whatever_is_asked_the_adversary_is_truthful_and_gives_the_dearest_reply(name):
    problem, rule = get_problem(name), RULES[name]
    call = problem.signature.callbacks[0].name
    for n in range(1, 19):
        start = problem.adversary_referees()["optimal"](NumberCase(n), Limits())
        waiting, seen = [(start, frozenset(range(1, n + 1)))], set()
        while waiting:
            referee, secrets = waiting.pop()
            if secrets in seen:
                continue
            seen.add(secrets)
            accepted = {answer for answer in range(-1, n + 3) if accepts(referee, answer)}
            assert accepted == (secrets if len(secrets) == 1 else set())
            for number in range(-1, n + 3):
                following = copy.copy(referee)
                reply = getattr(following, call)(number)
                left = frozenset(s for s in secrets if rule(number, s) == reply)
                others = [
                    frozenset(s for s in secrets if rule(number, s) == other)
                    for other in {rule(number, s) for s in secrets}
                ]
                assert following.secret in left
                assert fewest_calls(name, left) == max(fewest_calls(name, g) for g in others)
                waiting.append((following, left))


@pytest.mark.parametrize("name", NUMBERS)
def test_the_reference_takes_exactly_par(name):
    source, rng = reference(name).read_text(), Random(0)
    for n in range(1, 70):
        case = case_of(name, n)
        assert worst_game(source, [case]) == case.par.upper
    sizes = [2**bits + step for bits in range(7, 31) for step in (-1, 0, 1)]
    for n in [*sizes, LARGEST_N, *rng.sample(range(1, LARGEST_N), 50)]:
        case = case_of(name, n, adversary="optimal")
        assert worst_game(source, [case]) == case.par.upper


def test_no_legal_mountain_needs_more_than_56_reads():
    assert max(map(enough_reads, range(3, 10_001))) == 56 < get_problem(MOUNTAIN).guess_limit


@pytest.mark.slow
def test_the_reference_keeps_to_the_bound_on_every_short_mountain():
    source = reference(MOUNTAIN).read_text()
    for length in range(3, 10):
        cases = [case_of(MOUNTAIN, case.array, case.target) for case in every_mountain(length)]
        assert worst_game(source, cases) <= cases[0].par.upper


@pytest.mark.parametrize("length", [17, 18, 19, 33, 1026, 1027, 10_000])
def test_the_reference_keeps_to_the_bound_on_long_mountains(length):
    rng, cases = Random(length), []
    for peak in (1, length // 2, length - 2, *rng.sample(range(1, length - 1), 5)):
        array = Shape(length, peak).array(rng)
        targets = [value + step for value in rng.sample(array, 15) for step in (0, 1)]
        cases += [case_of(MOUNTAIN, array, target) for target in [0, *targets]]
    assert worst_game(reference(MOUNTAIN).read_text(), cases) <= enough_reads(length)
