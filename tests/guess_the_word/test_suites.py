"""What the shipped suites and solutions promise."""

import random
import shlex

import pytest

from judge import api
from judge.core.shipped import TESTCASES
from judge.problems.guess_the_word.rules import CERTIFIED_RULES, RULES
from tests.guess_the_word.plain import FOLDER, Master, random_words, solution_module, split
from tests.guess_the_word.rules import worst_over_ties
from tests.slow import slow_except

GREEDY = {"minimax", "letter_frequency", "entropy"}
CARELESS = {"first_candidate", "random_filtering"}


def lists(suite, prefix=""):
    cases = api.load_suite(f"guess-the-word/{suite}").cases
    found = [case.fields.words for case in cases if case.name.startswith(prefix)]
    assert found
    return found


@pytest.mark.parametrize(
    ("suite", "passing"),
    [
        ("examples", {"look_ahead", *GREEDY, *CARELESS}),
        pytest.param("standard", {"look_ahead", *GREEDY}, marks=pytest.mark.slow),
        pytest.param("adversarial", {"look_ahead"}, marks=pytest.mark.slow),
    ],
)
def test_which_shipped_solutions_pass_each_suite(suite, passing):
    with api.Judge() as judge:
        solutions = api.find_solutions(FOLDER.glob("*/*.py"))
        results = judge.run(solutions, [api.load_suite(f"guess-the-word/{suite}")])
    verdicts = {s.path.rpartition("/")[2].removesuffix(".py"): s.verdict for s in results.solutions}
    assert verdicts == {
        name: api.Verdict.AC if name in passing else api.Verdict.QLE
        for name in ("look_ahead", *GREEDY, *CARELESS)
    }


@pytest.mark.parametrize("suite", ["examples", "standard", "adversarial"])
def test_every_case_is_fair(suite):
    for case in api.load_suite(f"guess-the-word/{suite}").cases:
        assert case.limits.guesses == 10
        assert case.problem.par(case.fields, 10, 1).fair(10) is True


@pytest.mark.parametrize("suite", slow_except(["standard", "adversarial"], "standard"))
def test_the_recorded_command_makes_the_suite(suite, call, tmp_path):
    shipped = (TESTCASES / "guess-the-word" / f"{suite}.yaml").read_text()
    arguments = shlex.split(shipped.splitlines()[1].removeprefix("#"))[3:]
    call("suite", "generate", *arguments)
    assert (tmp_path / arguments[-1]).read_text() == shipped


@pytest.mark.parametrize("name", CERTIFIED_RULES)
@pytest.mark.slow
def test_only_counting_letters_once_can_lose_standard(name):
    worst = max(worst_over_ties(words, name, max) for words in lists("standard"))
    assert (worst > 10) == name.endswith("counted once")


@pytest.mark.parametrize("name", RULES)
def test_no_tie_break_wins_a_trap(name):
    traps = lists("adversarial", "greedy-trap")
    assert all(worst_over_ties(words, name, min) > 10 for words in traps)


def test_no_opening_lets_a_candidate_only_strategy_win():
    (words,) = lists("adversarial", "needs-a-probe")
    for opening in words:
        assert any(
            len(group) >= 10 and all(len(split(guess, group)) == 1 for guess in group)
            for group in split(opening, words).values()
        )


@pytest.mark.parametrize("share", [0, 0.25, 1 / 3, 0.5, 0.75, 0.999])
@pytest.mark.parametrize("arrange", [tuple, sorted])
def test_fixed_picks_fail_standard(share, arrange):
    def worst(candidates):
        guess = arrange(candidates)[int(share * len(candidates))]
        return 1 + max(map(worst, split(guess, candidates).values()), default=0)

    assert max(map(worst, lists("standard"))) > 10


@pytest.mark.slow
def test_random_filtering_fails_standard_under_a_hundred_seeds():
    solution = solution_module("random_filtering")["Solution"]()
    games = [(words, secret) for words in lists("standard") for secret in words]

    def loses(seed, words, secret):
        random.seed(seed)
        master = Master(secret)
        solution.findSecretWord(list(words), master)
        return master.guesses > 10

    for seed in range(100):
        assert any(loses(seed, *game) for game in games)


@pytest.mark.slow
def test_look_ahead_wins_every_secret_of_200_fair_lists():
    """It plans before its first guess, so one plan serves for all of a list's games."""

    def worst(planner, candidates):
        bits = sum(1 << index for index, word in enumerate(planner.groups) if word in candidates)
        left = split(planner.next_guess(bits), candidates).values()
        return 1 + max((worst(planner, set(group)) for group in left), default=0)

    for seed in range(200):
        words = random_words(seed)
        planner = solution_module("look_ahead")["Planner"](words)
        planner.plan_shortest()
        assert worst(planner, set(words)) <= 10, seed
