"""Sentences that several reports share, from made-up results."""

import pytest
from msgspec.structs import replace

from judge.core.results import LeftOut, Repair, Turn
from judge.core.students import Adjustment, Student
from judge.core.verdicts import Verdict
from judge.reports import adjustments, classwide, failures, left_out, repairs, turns
from judge.reports.groups import with_group
from judge.reports.terminal import run
from tests.comparing.documents import case, game, results, solution

ADJUSTED = Student(
    student="ada",
    status="graded",
    score=6.5,
    max_score=10,
    earned=8,
    adjustments=(Adjustment(points=0.5, reason="tests"), Adjustment(points=-2, reason="late")),
)


def test_adjustments_read_as_a_sum():
    assert adjustments.as_sum(ADJUSTED) == "8 + 0.5 (tests) - 2 (late)"


def test_a_score_that_the_instructor_set_is_not_called_earned():
    assert classwide.adjusted(ADJUSTED).startswith("earned 8 +")
    assert classwide.adjusted(replace(ADJUSTED, overridden=True)).startswith("given 8 +")


@pytest.mark.parametrize(
    ("guesses", "score", "text"),
    [
        (3, 1, "won"),
        (3, 0, "won; no points, as group 'g' failed"),
        (3, 0.5, "won; the lowest share in group 'g'"),
        (11, 0, "won; in group 'g'"),
    ],
    ids=["full points", "forfeited", "a share", "failed"],
)
def test_a_group_is_named_where_a_case_fell_short(guesses, score, text):
    assert with_group("won", case([guesses], group="g", score=score)) == text


@pytest.mark.parametrize(
    ("fields", "text"),
    [
        ({"verdict": Verdict.AC, "score": 3}, "it needs a repair: x; that would give AC, 3/4"),
        ({"obstacle": "it crashes"}, "it needs a repair: x; then it crashes"),
        ({"obstacle": "it crashes", "changes": ()}, "it crashes"),
    ],
    ids=["it works", "an obstacle remains", "only an obstacle"],
)
def test_a_repair_says_what_it_would_give(fields, text):
    assert repairs.describe(Repair(**{"changes": ("x",)} | fields), 4) == text


def test_files_left_out_for_many_reasons_fit_the_lines_that_github_shows():
    files = [LeftOut(f"{n}.py", f"reason {n}") for n in range(30)]
    sentences = left_out.sentences(files)
    assert len(sentences) == left_out.MOST_LINES
    assert sentences[-1].endswith("are not checked, for various reasons (--json lists all)")


def test_a_long_game_keeps_its_ends_and_counts_its_middle():
    long = game(40, transcript=tuple(Turn("step", (), None) for _ in range(40)))
    first, omitted, last = turns.excerpt(long, most=6, last=2)
    assert ([n for n, _ in first], omitted, [n for n, _ in last]) == ([1, 2, 3], 35, [39, 40])


def test_crashes_on_one_line_are_one_mistake():
    def crash(message, line):
        return game(1, verdict=Verdict.RTE, message=message, line=line)

    games = [crash("KeyError: ab", 3), crash("KeyError: cd", 3), crash("KeyError: ab", 4)]
    assert [each.games for each in failures.group([case(games)])] == [2, 1]


def test_long_printing_keeps_its_first_and_last_lines():
    lost = case([game(11, output="".join(f"line {n}\n" for n in range(50)))])
    explained = failures.explain(failures.group([lost])[0])
    printed = [line.removeprefix("    | ") for line in explained.splitlines() if "|" in line]
    assert printed == ["line 0", "line 1", "...", *(f"line {n}" for n in range(43, 50))]


@pytest.mark.parametrize(
    ("files", "options"),
    [(3, "--data d/0.txt --data d/1.txt --data d/2.txt"), (4, "--data 'd/*.txt'")],
)
def test_a_replay_names_few_data_files_and_gives_a_pattern_for_many(files, options):
    lost = case([11])
    own = solution("a.py", lost, data=tuple(f"d/{n}.txt" for n in range(files)))
    assert failures.replay_command(results(own), own, lost, lost.games[0]).endswith(options)


@pytest.mark.parametrize(
    ("lost", "tally"),
    [(game(11), "won 1 of 2; guesses: mean 6.50"), (game(0, verdict=Verdict.WA), "won 1 of 2")],
    ids=["too many guesses", "wrong answer"],
)
def test_a_mean_is_shown_only_of_calls_that_were_made(lost, tally):
    assert f"{tally}\n" in run.render(results(solution("a.py", [2, lost]), command="run"))


def test_a_message_of_several_lines_keeps_them():
    broken = solution("a.py", message="bad name\nFile v.c, line 1")
    assert failures.explain_all(results(broken), broken, []) == ["CE: bad name\n  File v.c, line 1"]
