"""Each shipped solution gets the verdict that its folder names, from the real engine."""

from dataclasses import replace
from random import Random

import pytest

from judge import api
from judge.core.limits import Limits
from judge.core.shipped import SOLUTIONS
from judge.problems.word_ladder.graph import patterns
from judge.problems.word_ladder.shapes import Space, many_ladders

FOLDER = SOLUTIONS / "word-ladder"
VERDICTS = {"accepted": "AC", "wrong_answer": "WA", "run_time_error": "RTE"}


@pytest.fixture(scope="module")
def cases():
    return {case.name: case for case in api.load_suite("word-ladder/standard").cases}


def verdicts(judge, path, *cases):
    results = judge.run([api.load_solution(path)], [api.Suite("", cases[0].problem, cases)])
    return {case.verdict for case in results.solutions[0].cases}


@pytest.mark.parametrize("folder", VERDICTS)
@pytest.mark.slow
def test_no_case_gives_another_verdict(warm_judge, cases, folder):
    """The wrong ones skip the large cases, which only take time."""
    chosen = [c for c in cases.values() if folder == "accepted" or len(c.fields.words) < 1000]
    for path in sorted((FOLDER / folder).glob("*.py")):
        assert verdicts(warm_judge, path, *chosen) == {"AC", VERDICTS[folder]}, path.name


@pytest.mark.slow
def test_comparing_all_pairs_runs_out_of_time(warm_judge, cases):
    path = FOLDER / "time_limit_exceeded/compares_all_pairs.py"
    assert verdicts(warm_judge, path, cases["large"]) == {"TLE"}


@pytest.mark.parametrize("name", ["follows_every_chain", "marks_visited_late"])
@pytest.mark.slow
def test_walking_each_ladder_runs_out_of_time(warm_judge, cases, name):
    """A short limit will do, since the next test shows that no limit would be enough."""
    case = replace(cases["many-ladders"], limits=Limits(cpu_seconds=0.2))
    assert verdicts(warm_judge, FOLDER / f"time_limit_exceeded/{name}.py", case) == {"TLE"}


@pytest.mark.slow
def test_there_are_too_many_shortest_ladders_for_any_machine(cases):
    fresh = [many_ladders(Space(Random(seed), 10), 150) for seed in range(5)]
    assert {shortest_ladders(case) for case in [cases["many-ladders"].fields, *fresh]} == {2**50}


def shortest_ladders(case):
    ways, unseen = {case.begin: 1}, {word: set(patterns(word)) for word in case.words}
    while case.end not in ways:
        ways = {
            word: total
            for word, own in unseen.items()
            if (total := sum(n for near, n in ways.items() if own.intersection(patterns(near))))
        }
        unseen = {word: own for word, own in unseen.items() if word not in ways}
    return ways[case.end]
