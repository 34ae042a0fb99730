import os

import pytest
from msgspec.structs import replace

from judge.api import InputError, Verdict
from judge.checks.expectations import assess
from tests.checks.samples import CRASHING, GUESS, IN_ORDER, RIGHT, WRONG, guesser

TOO_MANY = guesser("aa aa bb cc dd")
GIVES_UP = guesser("aa")


def unmet(results):
    return {solution.path: "\n".join(solution.unmet) for solution in results.solutions}


def test_folders_say_what_is_expected(write, check):
    files = {
        "plain.py": RIGHT,
        "accepted/a.py": RIGHT,
        "wrong_answer/a.py": WRONG,
        "wrong_answer/deeper/too_many.py": TOO_MANY,
        "run_time_error/a.py": CRASHING,
        "rejected/a.py": CRASHING,
        "rejected/accepted/a.py": RIGHT,
    }
    for path, source in files.items():
        write(path, source)
    status, results = check()
    assert (status, unmet(results)) == (0, dict.fromkeys(files, ""))


@pytest.mark.parametrize(
    ("path", "source", "reason"),
    [
        ("a.py", WRONG, "expected accepted, got WA"),
        ("wrong_answer/a.py", RIGHT, "the suite no longer catches it"),
        ("wrong_answer/a.py", CRASHING, "expected wrong answer, got RTE"),
        ("time_limit_exceeded/a.py", WRONG, "expected time limit exceeded, got WA"),
        ("rejected/a.py", RIGHT + "(", "expected rejected, got CE"),
    ],
)
def test_another_verdict_fails(write, check, path, source, reason):
    write(path, source)
    status, results = check()
    assert status == 1
    assert reason in unmet(results)[path]


@pytest.mark.parametrize(
    ("source", "keys", "reason"),
    [
        (IN_ORDER, "max_mean_guesses: 2.5, max_worst_guesses: 4, min_score: 1", ""),
        (IN_ORDER, "max_mean_guesses: 2.49", "a mean of 2.5 guesses, above max_mean_guesses 2.49"),
        (
            IN_ORDER,
            "max_worst_guesses: 3",
            "4 guesses on secret dd of case all, above max_worst_guesses 3",
        ),
        (
            GIVES_UP,
            "verdict: any, max_mean_guesses: 3",
            "a mean of 4 guesses, above max_mean_guesses 3",
        ),
        (TOO_MANY, "verdict: WA", "expected WA, got QLE (too many guesses)"),
        (WRONG, "verdict: any, min_score: 1", ""),
        (WRONG, "verdict: any, min_score: 1.5", "scored 1 of 2, below min_score 1.5"),
    ],
)
def test_a_rule_overrides_the_folder_and_bounds_the_figures(write, check, source, keys, reason):
    write("accepted/a.py", source)
    write("judge.yaml", f"rules: [{{match: a.py, {keys}}}]")
    status, results = check()
    assert (status, unmet(results)) == (bool(reason), {"accepted/a.py": reason})


def test_over_half_of_the_time_limit_is_a_warning(write, check, plan):
    write("a.py", RIGHT)
    case = check()[1].solutions[0].cases[0]
    for seconds, warnings in ((1.0, 0), (1.01, 1)):
        timed = replace(case, games=(replace(case.games[0], cpu_seconds=seconds),))
        result = assess(plan().checks[0], [timed])
        assert (result.unmet, len(result.warnings)) == ((), warnings)
    assert "(1.01 of 2 s) on case open" in result.warnings[0]


def test_a_failure_of_the_judge_meets_no_expectation(write, check, plan):
    write("rejected/a.py", WRONG)
    case = replace(check()[1].solutions[0].cases[0], verdict=Verdict.JE)
    assert "the judge failed" in assess(plan().checks[0], [case]).unmet[0]


@pytest.fixture
def since(write, check, tmp_path):
    """Check a solution against the results of its earlier self."""

    def since(before, now, between=lambda: None):
        write("judge.yaml", "rules: [{match: '*.py', verdict: any}]")
        write("a.py", before)
        check()
        (tmp_path / "results.json").rename("baseline.json")
        write("a.py", now)
        between()
        status, results = check("--baseline", "baseline.json")
        return status, *results.solutions

    return since


def test_a_worse_strategy_fails_and_its_secrets_are_named(write, since):
    write("guess.yaml", GUESS.replace("4", "9"))
    status, result = since(IN_ORDER, guesser("aa bb bb cc dd"))
    assert (status, result.verdict) == (1, "AC")
    assert result.unmet[0].split("\n") == [
        "worse than the baseline: mean guesses 2.5 -> 3, worst game 4 -> 5",
        "secret dd of case all: 4 -> 5",
        "secret cc of case all: 3 -> 4",
    ]


@pytest.mark.parametrize(
    ("before", "now", "reason"),
    [
        (IN_ORDER, guesser("dd cc bb aa"), None),
        (GIVES_UP, IN_ORDER, None),
        (guesser("aa bb"), guesser("zz aa bb cc"), None),
        (IN_ORDER, GIVES_UP, "lost games 0 -> 3, mean guesses 2.5 -> 4"),
        (RIGHT, WRONG, "lost games 0 -> 1\ncase open: AC -> WA"),
    ],
)
def test_wins_come_first_and_losing_improves_nothing(since, before, now, reason):
    status, result = since(before, now)
    assert (status, result.warnings) == (bool(reason), ())
    assert reason in result.unmet[0] if reason else result.unmet == ()


def test_of_many_worse_secrets_those_past_the_earlier_worst_come_first(write, since):
    words = [letter * 2 for letter in "abcdefghijklm"]
    write("guess.yaml", GUESS.replace("4", "20").replace("aa, bb, cc, dd", ", ".join(words)))
    lines = (
        since(guesser(" ".join(words)), guesser(" ".join(["zz", *words])))[1].unmet[0].split("\n")
    )
    assert lines[1] == "secret mm of case all: 13 -> 14"
    assert lines[-1] == "and 3 more games: jj, kk, ll"


def test_an_adversary_is_compared_whichever_secret_it_ends_on(write, since):
    write("guess.yaml", GUESS.replace("4", "9").replace("secrets: all", "adversary: greedy"))
    assert "4 -> 5" in since(IN_ORDER, guesser("dd dd cc bb aa"))[1].unmet[0]


def test_a_baseline_names_no_hidden_secret(write, since):
    write("guess.yaml", GUESS.replace("all}", "all, hidden: true}"))
    assert since(IN_ORDER, GIVES_UP)[1].unmet[0].split("\n")[1:] == ["hidden case all"]


def test_a_new_solution_and_a_changed_suite_are_warnings(write, since):
    def change():
        write("b.py", IN_ORDER)
        write("guess.yaml", GUESS + "  - {name: more, words: [dd], secret: dd}\n")

    status, old, new = since(IN_ORDER, IN_ORDER, change)
    assert status == 0
    assert "guess.yaml has changed" in old.warnings[0]
    assert "not in the baseline" in new.warnings[0]


def test_a_baseline_from_another_checkout_counts(since):
    assert since(IN_ORDER, GIVES_UP, lambda: os.renames("a.py", "moved/a.py"))[0] == 1


def test_a_baseline_that_could_never_fail_is_refused(since, check, tmp_path):
    since(IN_ORDER, IN_ORDER)
    with pytest.raises(InputError, match="played with --seed 0"):
        check("--baseline", "baseline.json", "--seed", "1")
    with pytest.raises(InputError, match="not a results file"):
        check("--baseline", "guess.yaml")
    (tmp_path / "a.py").rename("b.py")
    with pytest.raises(InputError, match="has none of these solutions"):
        check("--baseline", "baseline.json")


@pytest.mark.parametrize(
    ("folder", "source", "hinted"),
    [
        ("Wrong-Answer", WRONG, True),
        ("WA", WRONG, True),
        ("WA", RIGHT, False),
        ("tle", WRONG, False),
    ],
    ids=["separator", "verdict", "accepted", "another verdict"],
)
def test_a_failure_in_a_misspelt_folder_says_what_to_rename(write, check, folder, source, hinted):
    write(f"{folder}/a.py", source)
    _, results = check()
    hint = f"if it is meant to fail, rename the folder {folder} to wrong_answer"
    assert (hint in results.solutions[0].warnings) == hinted
