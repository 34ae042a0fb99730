"""The judge's ladder, and the accepted solutions, against networkx."""

import runpy
from itertools import combinations, pairwise, product
from random import Random

import networkx
import pytest

from judge.core.shipped import SOLUTIONS
from judge.problems.registry import get_problem
from judge.problems.word_ladder.graph import shortest_ladder
from judge.suites.loader import load_suite


def adjacent(word, other):
    return sum(a != b for a, b in zip(word, other, strict=True)) == 1


def networkx_answer(begin, end, words):
    graph = networkx.Graph()
    graph.add_nodes_from([begin, *words])
    graph.add_edges_from(pair for pair in combinations(graph, 2) if adjacent(*pair))
    if end in words and networkx.has_path(graph, begin, end):
        return networkx.shortest_path_length(graph, begin, end) + 1
    return 0


@pytest.fixture(scope="module")
def questions():
    rng = Random(1)
    found = []
    for _ in range(400):
        letters, length = rng.choice([("abcdz", 1), ("abcz", 2), ("abz", 3), ("az", 5), ("abz", 4)])
        every = ["".join(word) for word in product(letters, repeat=length)]
        begin, end = rng.sample(every, 2)
        words = rng.sample(every, rng.randint(0, min(len(every), 36)))
        found.append((begin, end, words, networkx_answer(begin, end, words)))
    assert {answer for *_, answer in found} >= {0, 2, 3, 4, 5, 6}
    return found


def test_the_ladder_is_legal_and_as_short_as_networkx_finds(questions):
    for begin, end, words, answer in questions:
        ladder = shortest_ladder(begin, end, words)
        assert len(ladder) == answer
        if ladder:
            assert (ladder[0], ladder[-1]) == (begin, end)
            assert set(ladder[1:]) <= set(words)
            assert all(adjacent(*pair) for pair in pairwise(ladder))


@pytest.mark.parametrize(
    "name",
    [
        "accepted/breadth_first",
        "accepted/bidirectional",
        "time_limit_exceeded/compares_all_pairs",
        "time_limit_exceeded/marks_visited_late",
    ],
)
@pytest.mark.slow
def test_solutions_that_are_right_or_only_slow_agree_with_networkx(questions, name):
    solution = runpy.run_path(str(SOLUTIONS / "word-ladder" / f"{name}.py"))["Solution"]()
    for begin, end, words, answer in questions:
        assert solution.ladderLength(begin, end, list(words)) == answer


@pytest.mark.slow
def test_the_small_shipped_cases_expect_what_networkx_finds():
    for name in ("examples", "standard"):
        for case in load_suite(f"word-ladder/{name}").cases:
            fields = case.fields
            if len(fields.words) <= 150:
                assert fields.expected == networkx_answer(fields.begin, fields.end, fields.words)


@pytest.mark.slow
def test_hunted_cases_are_legal_and_shrink_to_legal_shorter_lists():
    problem, rng = get_problem("word-ladder"), Random(2)
    cases = [problem.generate(rng) for _ in range(60)]
    assert {len(case.begin) for case in cases} == set(range(1, 11))
    for case in cases:
        assert case.words and not list(problem.validate(case))
        for smaller in problem.shrink(case, rng) if len(case.words) < 12 else ():
            assert not list(problem.validate(smaller))
            assert 0 < len(smaller.words) < len(case.words)
            assert len(smaller.begin) == len(case.begin)
