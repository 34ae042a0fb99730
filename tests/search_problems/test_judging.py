"""The three problems through the real engine and commands."""

import pytest

from judge import api
from judge.core.shipped import SOLUTIONS
from judge.problems.registry import get_problem
from tests.languages.toolchains import SUFFIXES, need
from tests.search_problems.games import (
    BAD_VERSION,
    GUESS_NUMBER,
    MOUNTAIN,
    NUMBERS,
    PROBLEMS,
    reference,
    shipped,
    worst_game,
)


def judged(judge, path, cases):
    suite = api.Suite("", cases[0].problem, tuple(cases))
    return judge.run([api.load_solution(path)], [suite]).solutions[0]


def hint_for_first_loss(result):
    case = next(case for case in result.cases if case.verdict != "AC")
    game = next(game for game in case.games if game.verdict != "AC")
    return get_problem(case.problem).hint_for(game, case.limits)


def suite_of(name, keys):
    return f"problem: {name}\ncases:\n  - {{{keys}}}\n"


@pytest.mark.slow
@pytest.mark.parametrize("name", PROBLEMS)
def test_the_reference_passes_adversarial(warm_judge, name):
    assert judged(warm_judge, reference(name), shipped(name, "adversarial")).verdict == "AC"


@pytest.mark.slow
@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize("name", PROBLEMS)
def test_the_other_references_pass_the_largest_cases(warm_judge, name, suffix):
    need(suffix)
    cases = shipped(name, "adversarial")[-2:]
    assert judged(warm_judge, reference(name, suffix), cases).verdict == "AC"


@pytest.mark.parametrize(
    ("name", "file", "verdict", "hint"),
    [
        (BAD_VERSION, "drops_the_bad_version", "WA", "drops a possible answer"),
        (BAD_VERSION, "keeps_the_good_version", "QLE", "stopped making progress"),
        (BAD_VERSION, "scans", "QLE", "halves them"),
        (GUESS_NUMBER, "keeps_a_low_guess", "QLE", "stopped making progress"),
        (GUESS_NUMBER, "stops_short_of_n", "WA", "first range is 1 to n"),
        (MOUNTAIN, "both_slopes_rise", "WA", "one slope is descending"),
        (MOUNTAIN, "falling_slope_first", "WA", "the rising one first"),
        (MOUNTAIN, "reads_past_the_end", "WA", "the end of each range"),
        (MOUNTAIN, "scans", "QLE", "Find the peak by binary search"),
        (MOUNTAIN, "skips_the_peak", "WA", "the peak and both ends"),
    ],
)
def test_a_mistake_gets_its_verdict_and_its_hint(warm_judge, name, file, verdict, hint):
    path = SOLUTIONS / name / "wrong_answer" / f"{file}.py"
    # Only the first lost case is looked at, so the others are played without a process.
    source = path.read_text()
    lost = next(case for case in shipped(name, "standard") if worst_game(source, [case]) is None)
    result = judged(warm_judge, path, [lost])
    assert result.verdict == verdict
    assert hint in hint_for_first_loss(result)


def test_swapped_replies_get_their_meaning_as_a_hint(warm_judge):
    path = SOLUTIONS / GUESS_NUMBER / "wrong_answer/swaps_the_replies.py"
    for case in shipped(GUESS_NUMBER, "standard")[2:7]:
        assert "-1 means" in hint_for_first_loss(judged(warm_judge, path, [case]))


@pytest.mark.slow
@pytest.mark.parametrize("suffix", ["cpp", "java"])
@pytest.mark.parametrize("name", NUMBERS)
def test_a_midpoint_that_overflows_is_caught(warm_judge, write, name, suffix):
    need(suffix)
    source = reference(name, suffix).read_text()
    path = write(f"sum.{suffix}", source.replace("low + (high - low) / 2", "(low + high) / 2"))
    for kind in ("standard", "adversarial"):
        cases = shipped(name, kind)
        largest = [case for case in cases if case.fields.n == 2**31 - 1]
        result = judged(warm_judge, path, [cases[2], *largest])
        assert [case.verdict == "AC" for case in result.cases] == [True, False, False]
        assert "overflowed" in hint_for_first_loss(result)


def test_versions_outside_the_range_get_true_replies(play):
    source = """
    def first_bad_version(n):
        assert [isBadVersion(v) for v in (-5, 0, n + 1, 2**40)] == [False, False, True, True]
        return 3
    """
    assert play(source, suite_of(BAD_VERSION, "n: 5, bad: 3"))[0].verdict == "AC"


def test_guesses_outside_the_range_get_true_replies(play):
    source = """
    def guess_number(n):
        assert [guess(x) for x in (-5, 0, 3, n + 1)] == [1, 1, 0, -1]
        return 3
    """
    assert play(source, suite_of(GUESS_NUMBER, "n: 5, pick: 3"))[0].verdict == "AC"


def test_a_lucky_answer_does_not_beat_the_adversary(play):
    source = """
    def firstBadVersion(n):
        isBadVersion(4), isBadVersion(2), isBadVersion(0)
        return n
    """
    (game,) = play(source, suite_of(BAD_VERSION, "n: 8, adversary: greedy"))
    assert (game.verdict, game.secret) == ("WA", 5)
    assert game.message == "expected 5, got 8\nthe replies fit every number from 5 to 8"
    assert [turn.note for turn in game.transcript] == [
        "5 to 8 are left",
        "the reply was known",
        "outside 1 to 8, so the reply was known",
    ]


def test_confirming_the_last_number_is_one_guess_over_par(warm_judge, write):
    source = reference(GUESS_NUMBER).read_text().replace("low < high", "low <= high")
    result = judged(warm_judge, write("s.py", source), shipped(GUESS_NUMBER, "adversarial")[-1:])
    assert result.verdict == "QLE"
    assert "stop when one number is left" in hint_for_first_loss(result)
    last = result.cases[0].games[0].transcript[-1]
    assert get_problem(GUESS_NUMBER).show_turn(last, None).reply == "0 (right)"


@pytest.mark.parametrize(
    ("body", "verdict", "message"),
    [
        ("[(a.length(), a.length(), a.get(0)) for _ in range(100)]", "AC", ""),
        ("[a.get(0) for _ in range(101)]", "QLE", "needed more than the limit of 100 reads"),
        ("a.get(-1)", "WA", "read index -1, but the indices are 0 to 2"),
        ("a.get(3)", "WA", "read index 3, but the indices are 0 to 2"),
    ],
)
def test_only_reads_count_and_they_must_be_inside(play, body, verdict, message):
    source = f"def find_in_mountain_array(target, a):\n    {body}\n    return 0"
    (game,) = play(source, suite_of(MOUNTAIN, "array: [1, 5, 1], target: 1"))
    assert (game.verdict, game.message) == (verdict, message)


@pytest.mark.parametrize(
    ("name", "file", "size", "smallest"),
    [
        (BAD_VERSION, "drops_the_bad_version", lambda case: case.n, 3),
        (GUESS_NUMBER, "stops_short_of_n", lambda case: case.n, 2),
        (MOUNTAIN, "falling_slope_first", lambda case: len(case.array), 3),
        (MOUNTAIN, "scans", lambda case: len(case.array), 101),
    ],
)
@pytest.mark.slow
def test_hunt_finds_the_smallest_failure(call, tmp_path, name, file, size, smallest):
    done = call("hunt", SOLUTIONS / name / "wrong_answer" / f"{file}.py", "--out", "found.yaml")
    assert done.returncode == 1
    assert size(api.load_suite(tmp_path / "found.yaml").cases[0].fields) == smallest


@pytest.mark.parametrize("name", NUMBERS)
@pytest.mark.slow
def test_an_assignment_writes_its_own_samples_in_the_hidden_suite(call, tmp_path, name):
    call("init", "work", "--problem", name)
    public, hidden = (
        {s for case in api.load_suite(path).cases for s in case.picked if case.fields.n > 2**31 - 2}
        for path in (tmp_path / "work/handout/public.yaml", tmp_path / "work/hidden.yaml")
    )
    assert len(hidden - public) >= 8
