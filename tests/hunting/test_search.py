"""The search, through the real engine."""

import pytest

from judge import api
from judge.core.limits import Limits
from judge.core.shipped import SOLUTIONS
from judge.hunting.search import Hunt
from judge.problems.guess_the_word.case import GuessCase
from judge.problems.registry import get_problem
from judge.problems.word_ladder.case import LadderCase

AMPLE_SECONDS = 300
GUESS, LADDER = get_problem("guess-the-word"), get_problem("word-ladder")
QUICKEST = SOLUTIONS / "word-ladder/wrong_answer/counts_changes.py"
OTHERS = sorted({*QUICKEST.parent.glob("*.py")} - {QUICKEST})
MINIMAX = SOLUTIONS / "guess-the-word/accepted/minimax.py"
TWENTY_WORDS = LadderCase("a", "b", tuple("bcdefghijklmnopqrstu"))


def hunt_for(path):
    return Hunt(api.load_solution(path), api.Settings(jobs=1), AMPLE_SECONDS)


def hunt_for_ladder(tmp_path, *body):
    path = tmp_path / "solution.py"
    path.write_text("\n    ".join(["def ladderLength(begin, end, words):", *body]))
    return hunt_for(path)


@pytest.fixture
def no_generator(monkeypatch):
    """The hunt then ends with its leads, however slow the machine is."""
    for problem in (GUESS, LADDER):
        monkeypatch.setattr(type(problem), "generate", lambda self, rng: None)


@pytest.mark.parametrize(
    "path",
    [QUICKEST, *(pytest.param(p, marks=pytest.mark.slow) for p in OTHERS)],
    ids=lambda path: path.stem,
)
def test_each_wrong_ladder_solution_is_reduced_to_a_few_words(path):
    finding = hunt_for(path).run()
    assert finding.result.verdict == "WA"
    assert 1 <= len(finding.case.fields.words) <= 12
    assert len(finding.case.fields.begin) == len(finding.first.fields.begin)


@pytest.mark.parametrize("name", ["minimax", "letter_frequency"])
@pytest.mark.slow
def test_a_greedy_strategy_loses_a_short_fair_list(name):
    finding = hunt_for(MINIMAX.with_stem(name)).run()
    fields = finding.case.fields
    assert finding.result.verdict == "QLE"
    assert finding.case.limits == Limits(guesses=10)
    assert len(fields.words) <= 13
    assert {len(word) for word in fields.words} == {6}
    assert GUESS.par(fields, 10, 1).upper <= 10


def test_an_unfair_case_is_no_finding(no_generator):
    hunt = hunt_for(MINIMAX)
    lead = api.Case("unfair", GUESS, GuessCase(tuple("abc"), secrets="all"), Limits(guesses=2))
    assert hunt.run([lead]) is None
    assert (hunt.tally.tried, hunt.tally.unfair) == (1, 1)


def test_shrinking_keeps_the_verdict(tmp_path):
    hunt = hunt_for_ladder(tmp_path, "assert len(words) < 7", "return -1")
    finding = hunt.run([api.Case("lead", LADDER, TWENTY_WORDS, Limits())])
    assert (finding.result.verdict, len(finding.case.fields.words)) == ("RTE", 7)
    assert (finding.case.name, hunt.tally.cut_short) == ("lead", False)


@pytest.mark.slow
def test_a_case_over_a_limit_is_not_shrunk_to_the_edge_of_it(tmp_path):
    hunt = hunt_for_ladder(tmp_path, "b'x' * ([0, 100, 250][len(words) - 1] << 20)", "return 2")
    three_words = LadderCase("a", "b", ("b", "c", "d"))
    finding = hunt.run([api.Case("lead", LADDER, three_words, Limits(memory_mb=80))])
    assert finding.result.verdict == "MLE"
    assert (finding.case.fields, finding.case.limits.memory_mb) == (three_words, 80)


@pytest.mark.slow
def test_a_solution_that_ignores_the_seed_is_noticed(tmp_path):
    hunt = hunt_for_ladder(tmp_path, "import secrets", "return 100 + secrets.randbits(60)")
    assert hunt.run([api.Case("lead", LADDER, TWENTY_WORDS, Limits())]).result.verdict == "WA"
    assert hunt.tally.erratic


@pytest.mark.slow
def test_a_failure_that_does_not_come_again_is_no_finding(tmp_path, no_generator):
    """One game in five is lost. Nine running would be one lead in two million."""
    hunt = hunt_for_ladder(
        tmp_path, "import secrets", "return 2 if secrets.randbelow(5) else secrets.randbits(60)"
    )
    assert hunt.run([api.Case("lead", LADDER, TWENTY_WORDS, Limits())] * 60) is None
    assert hunt.tally.unsteady > 0


def test_a_problem_without_a_generator_needs_a_suite(no_generator):
    with pytest.raises(api.InputError, match="no generator"):
        hunt_for(MINIMAX).run()
