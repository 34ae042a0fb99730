"""The suites catch each off-by-one, and `standard` passes each logarithmic search."""

import ast
from functools import cache

import pytest

from tests.search_problems.games import (
    BAD_VERSION,
    GUESS_NUMBER,
    MOUNTAIN,
    NUMBERS,
    PROBLEMS,
    case_of,
    every_mountain,
    generated,
    reference,
    shipped,
    worst_game,
)
from tests.slow import slow_except

INTEGERS = {"n", "low", "high", "middle", "first", "last", "index", "peak", "length", "found"}
LOOSER_OR_STRICTER = {ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt}
NUMBER_SEARCH = """
class Solution:
    def firstBadVersion(self, n):
        return search(n, isBadVersion)

    def guessNumber(self, n):
        return search(n, lambda number: guess(number) <= 0)
"""
CLOSED_RANGE = """
def search(n, reached):
    low, high = 1, n
    while low <= high:
        middle = (low + high) // 2
        if reached(middle):
            high = middle - 1
        else:
            low = middle + 1
    return low
"""
OPEN_RANGE = """
def search(n, reached):
    low, high = 0, n + 1
    while high - low > 1:
        middle = (low + high) // 2
        if reached(middle):
            high = middle
        else:
            low = middle
    return high
"""
THREE_CALLS_A_STEP = """
def search(n, reached):
    low, high = 0, n
    while True:
        middle = (low + high) // 2
        if reached(middle) and not reached(middle - 1):
            return middle
        if reached(middle):
            high = middle - 1
        else:
            low = middle + 1
"""
TERNARY = """
def search(n, reached):
    low, high = 1, n
    while low < high:
        first, last = low + (high - low) // 3, high - (high - low) // 3 - 1
        early, late = reached(first), reached(last)
        if early:
            high = first
        elif late:
            low, high = first + 1, last
        else:
            low = last + 1
    return low
"""
GALLOPING = """
def search(n, reached):
    low, high = 1, 1
    while not reached(high):
        low, high = high + 1, 2 * high
    while low < high:
        middle = (low + high) // 2
        if reached(middle):
            high = middle
        else:
            low = middle + 1
    return low
"""
SEARCHES = {
    "closed range": CLOSED_RANGE,
    "open range": OPEN_RANGE,
    "three calls a step": THREE_CALLS_A_STEP,
    "ternary": TERNARY,
    "galloping": GALLOPING,
}


def off_by_ones(source):
    """The source with one integer moved by 1, or one comparison made looser or stricter."""
    tree = ast.parse(source)
    for node in list(ast.walk(tree)):
        for field, old, new in changes(node):
            setattr(node, field, new)
            yield ast.unparse(tree)
            setattr(node, field, old)


def changes(node):
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id in INTEGERS:
        return [("id", node.id, f"({node.id} {sign} 1)") for sign in "+-"]
    if isinstance(node, ast.Constant) and type(node.value) is int and node.value != 2:
        return [("value", node.value, node.value + step) for step in (1, -1)]
    if isinstance(node, ast.Compare) and type(node.ops[0]) in LOOSER_OR_STRICTER:
        return [("ops", node.ops, [LOOSER_OR_STRICTER[type(node.ops[0])]()])]
    return []


@cache
def wrong_mutants(name):
    """Those that lose some small game. The others are right, though some are slower."""
    sources = [reference(name).read_text()]
    if name == MOUNTAIN:
        mountains = (case for length in range(3, 9) for case in every_mountain(length))
        small = [case_of(name, case.array, case.target) for case in mountains]
    else:
        sources += [NUMBER_SEARCH + CLOSED_RANGE, NUMBER_SEARCH + OPEN_RANGE]
        small = [case_of(name, n) for n in range(1, 40)]
    mutants = [mutant for source in sources for mutant in off_by_ones(source)]
    return [mutant for mutant in mutants if worst_game(mutant, small) is None]


@pytest.mark.parametrize("seed", ["shipped", 77])
@pytest.mark.parametrize("kind", ["standard", "adversarial"])
@pytest.mark.parametrize("name", slow_except(PROBLEMS, BAD_VERSION))
def test_each_wrong_mutant_is_caught(name, kind, seed):
    cases = shipped(name, kind) if seed == "shipped" else generated(name, kind, seed)
    assert worst_game(reference(name).read_text(), cases)
    assert len(wrong_mutants(name)) > 40
    assert [mutant for mutant in wrong_mutants(name) if worst_game(mutant, cases)] == []


@pytest.mark.parametrize("search", SEARCHES)
@pytest.mark.parametrize("name", NUMBERS)
def test_a_logarithmic_search_passes_standard_but_is_over_par(name, search):
    source = NUMBER_SEARCH + SEARCHES[search]
    assert worst_game(source, shipped(name, "standard"))
    assert worst_game(source, shipped(name, "adversarial")) is None


@pytest.mark.parametrize("kind", ["standard", "adversarial"])
@pytest.mark.parametrize("name", [BAD_VERSION, GUESS_NUMBER])
def test_a_fresh_suite_catches_a_sum_that_wraps_at_32_bits(name, kind):
    wrapped = "((low + high + 2**31) % 2**32 - 2**31) // 2"
    source = reference(name).read_text().replace("low + (high - low) // 2", wrapped)
    cases = generated(name, kind, 5)
    assert worst_game(source, [case for case in cases if case.fields.n <= 2**30])
    assert worst_game(source, cases) is None
