"""Reading cases, the recipes, and the shipped suites."""

import shlex
from random import Random

import pytest

from judge import api
from judge.core.shipped import SOLUTIONS, TESTCASES
from judge.grading.assignment.creating import create
from judge.grading.assignment.loading import Assignment
from judge.problems.registry import get_problem
from judge.suites.fairness import check_case
from tests.search_problems.games import (
    BAD_VERSION,
    GUESS_NUMBER,
    MOUNTAIN,
    NUMBERS,
    PROBLEMS,
    generated,
    shipped,
    worst_game,
)
from tests.slow import slow_except

NUMBER_SCAN = """
class Solution:
    def guessNumber(self, n):
        return next(number for number in range(1, n + 1) if guess(number) == 0)
"""


def scan(name):
    if name == GUESS_NUMBER:
        return NUMBER_SCAN
    return (SOLUTIONS / name / "wrong_answer/scans.py").read_text()


@pytest.fixture
def load(write):
    def load(name, keys):
        text = f"problem: {name}\ncases:\n  - {{{keys}}}\n"
        return api.load_suite(write("suite.yaml", text)).cases[0]

    return load


def test_cases_may_use_leetcodes_keys(load):
    assert load(BAD_VERSION, "n: 2147483647, bad: 1234567").secrets == (1234567,)
    assert load(GUESS_NUMBER, "n: 10, pick: 6").secrets == (6,)
    assert load(MOUNTAIN, "mountainArr: [1, 5, 2], target: 2").fields.answer == 2


def test_a_small_range_is_played_in_full_and_a_large_one_is_sampled(load):
    small, large = load(BAD_VERSION, "n: 1024"), load(BAD_VERSION, "n: 1025")
    assert small.plays_every_secret and small.secrets == tuple(range(1, 1025))
    assert not large.plays_every_secret
    assert {1, 2, 512, 513, 1024, 1025} < set(large.secrets) and len(large.secrets) <= 16


@pytest.mark.parametrize(
    ("name", "keys", "cause"),
    [
        (BAD_VERSION, "n: 0", "at least 1 and at most 2,147,483,647"),
        (BAD_VERSION, "n: 2147483648", "at least 1 and at most 2,147,483,647"),
        (BAD_VERSION, "n: 5, bad: 6", "cannot have the secret '6'"),
        (GUESS_NUMBER, "n: 5, pick: 0", "cannot have the secret '0'"),
        (GUESS_NUMBER, "n: 5000, secrets: all", "too many secrets"),
        (MOUNTAIN, "array: [1, 2], target: 1", "needs 3 to 10,000 values, and has 2"),
        (MOUNTAIN, "array: [1, 2, 3], target: 1", "highest value is at index 2"),
        (MOUNTAIN, "array: [3, 2, 1], target: 1", "highest value is at index 0"),
        (MOUNTAIN, "array: [1, 3, 3, 1], target: 1", "fall after .* 3 follows 3 at index 2"),
        (MOUNTAIN, "array: [2, 1, 5, 1], target: 1", "rise up to .* 1 follows 2 at index 1"),
        (MOUNTAIN, "array: [1, 5, 1, 2], target: 1", "2 follows 1 at index 3"),
        (MOUNTAIN, "array: [-1, 5, 1], target: 1", "at least 0"),
        (MOUNTAIN, "array: [1, 5, 1], target: 1000000001", "at most 1,000,000,000"),
    ],
)
def test_an_illegal_case_is_refused_with_its_line(load, name, keys, cause):
    with pytest.raises(api.InputError, match=f"suite.yaml:3: .*{cause}"):
        load(name, keys)


@pytest.mark.parametrize(
    "kind", slow_except(["examples", "standard", "adversarial"], "examples", "standard")
)
@pytest.mark.parametrize("name", PROBLEMS)
def test_shipped_cases_are_certified(name, kind):
    assert {check_case(case, 1).fair for case in shipped(name, kind)} == {True}


@pytest.mark.parametrize("name", NUMBERS)
def test_adversarial_allows_only_par(name):
    assert all(case.limits.guesses == case.par.lower for case in shipped(name, "adversarial"))


@pytest.mark.parametrize("name", PROBLEMS)
def test_standard_is_short_enough_for_a_process_a_game(name):
    assert sum(len(case.secrets) for case in shipped(name, "standard")) <= 100


@pytest.mark.parametrize("name", PROBLEMS)
def test_a_scan_loses_most_cases_of_standard(name):
    won = [worst_game(scan(name), [case]) is not None for case in shipped(name, "standard")]
    assert 0 < sum(won) < len(won) / 2


@pytest.mark.slow
@pytest.mark.parametrize("name", PROBLEMS)
def test_a_scan_earns_little_in_a_new_assignment(name, tmp_path, write):
    create(tmp_path / "course", [get_problem(name)], "python", Random(0))
    solutions = api.find_solutions([write("scan.py", scan(name))])
    with api.Judge() as judge:
        (result,) = judge.run(solutions, Assignment(tmp_path / "course").load()).solutions
    assert 0 < result.score < 0.2 * result.max_score


@pytest.mark.parametrize("kind", ["standard", "adversarial"])
@pytest.mark.parametrize("name", slow_except(PROBLEMS, *NUMBERS))
def test_the_recorded_command_writes_the_shipped_suite(call, tmp_path, name, kind):
    text = (TESTCASES / name / f"{kind}.yaml").read_text()
    command = shlex.split(text.split("\n")[1].removeprefix("#"))
    call(*command[1:])
    assert (tmp_path / command[-1]).read_text() == text


@pytest.mark.parametrize("name", NUMBERS)
def test_the_arguments_of_a_generated_case_do_not_give_its_sample_away(name):
    one, other = (generated(name, "standard", seed) for seed in (1, 2))
    assert all(case.plays_every_secret or case.picked or case.adversary for case in one)
    one, other = (next(case for case in each if case.name == "largest") for each in (one, other))
    assert one.fields == other.fields
    assert len(set(one.secrets) - {*other.secrets, *one.problem.secrets(one.fields)}) == 8


@pytest.mark.parametrize("kind", ["standard", "adversarial", "random"])
@pytest.mark.parametrize("size", [3, 4, 5, 16, 17, 1024, 2000])
def test_recipes_keep_to_their_option(kind, size):
    for name in NUMBERS:
        cases = generated(name, kind, size, options={"largest": size})
        assert all(1 <= s <= case.fields.n <= size for case in cases for s in case.secrets if s)
        assert len({case.name for case in cases}) == len(cases)
    cases = generated(MOUNTAIN, kind, size, options={"longest": size})
    assert size // 2 <= max(len(case.fields.array) for case in cases) <= size


@pytest.mark.parametrize(
    ("name", "kind", "wishes", "cause"),
    [
        (BAD_VERSION, "standard", {"cases": 3}, "leave out --cases"),
        (BAD_VERSION, "standard", {"guesses": 30}, "no strategy is known"),
        (GUESS_NUMBER, "adversarial", {"guesses": 40}, "--guesses"),
        (MOUNTAIN, "adversarial", {"cases": 3}, "leave out --cases"),
        (MOUNTAIN, "random", {"cases": 81, "options": {"longest": 10_000}}, "800,000 at most"),
    ],
)
def test_a_wish_that_cannot_be_met_is_refused(name, kind, wishes, cause):
    with pytest.raises(api.InputError, match=cause):
        generated(name, kind, 0, **wishes)


def test_a_mountain_has_its_target_where_its_name_says():
    copies = {"twice": 2, "below": 0, "between": 0, "above": 0, "absent": 0}
    for case in generated(MOUNTAIN, "standard", 3):
        found = case.fields.array.count(case.fields.target)
        assert found == copies.get(case.name.rpartition("-")[2], 1), case.name


def test_every_mountain_for_the_hunt_is_legal():
    problem, rng = get_problem(MOUNTAIN), Random(0)
    for case in (problem.generate(rng) for _ in range(200)):
        assert not list(case.flaws())


@pytest.mark.parametrize("name", PROBLEMS)
def test_cases_with_other_arrays_or_ranges_are_other_samples(name):
    cases = generated(name, "random", 0, cases=20)
    assert len({case.problem.sample_key(case.fields, case.limits) for case in cases}) == 20
