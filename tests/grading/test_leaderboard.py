"""The two leaderboards, from made-up results."""

import gc
import html
import re
import weakref
from xml.etree import ElementTree

import click
import pytest
from msgspec.structs import replace

from judge.core.limits import Limits
from judge.core.results import Game, Par, SuiteRecord
from judge.core.students import Part, Student
from judge.core.verdicts import Verdict
from judge.grading.outputs.leaderboard import Leaderboard
from judge.grading.outputs.standings import as_comparison
from judge.grading.store.folder import LEADERBOARD, NAMED_LEADERBOARD, GradingFolder
from judge.reports import cells, ranking
from judge.reports.terminal import compare
from tests.comparing.documents import HOSTILE, PARTIAL, case, game, ladder_case, results, solution

PROBLEMS = "guess-the-word", "word-ladder"


def student(name, pseudonym, *solutions, **fields):
    usual = {"status": "graded", "score": 1, "max_score": 1, "feedback": f"feedback/{name}.txt"}
    return Student(student=name, pseudonym=pseudonym, **usual | fields), solutions


def class_of(*members, **fields):
    students, solutions = [], []
    for each, own in members:
        parts = [
            Part(problem=one.cases[0].problem, file=one.path, solution=position)
            for position, one in enumerate(own, len(solutions))
        ]
        students.append(replace(each, parts=tuple(parts)))
        solutions += own
    suites = tuple(SuiteRecord(path="s.yaml", problem=name, sha256="") for name in PROBLEMS)
    return results(*solutions, command="grade", students=tuple(students), suites=suites, **fields)


@pytest.fixture
def pages(tmp_path_factory):
    """The public page and the named one. They are written from results that have no games."""

    def pages(graded):
        folder, board = GradingFolder(tmp_path_factory.mktemp("out")), Leaderboard()
        for each in graded.students:
            board.add(each, [graded.solutions[part.solution] for part in each.parts])
        outlines = (
            replace(each, cases=tuple(replace(one, games=()) for one in each.cases))
            for each in graded.solutions
        )
        board.write(folder, replace(graded, solutions=tuple(outlines)))
        return [(folder.path / name).read_text() for name in (LEADERBOARD, NAMED_LEADERBOARD)]

    return pages


def tables(page):
    """Each ranking's rows, by heading. A name is without the note under it."""
    found = []
    for text in re.findall(r'<table class="standings">.*?</table>', page, re.DOTALL):
        table = ElementTree.fromstring(re.sub("<small>.*?</small>", "", text))
        head, *rows = (["".join(c.itertext()).strip() for c in row] for row in table.iter("tr"))
        found.append([dict(zip(head, row, strict=True)) for row in rows])
    return found


def steady(calls, path="s.py"):
    return solution(path, [calls, calls + 1], [calls, calls], [calls + 1, calls + 1])


@pytest.mark.parametrize("limit", [10, None])
def test_the_figures_are_those_that_compare_finds_in_the_games(pages, limit):
    crash, skip = game(1, verdict=Verdict.TLE), game(0, verdict=Verdict.SKIP)
    played = {
        "ada": ([3, 4, 4], [5, 3], [4]),
        "ben": ([4, 4, 4], [4, 5], [4]),
        "cy": ([9, 8, 9], [9, 9], [7]),
        "dee": ([2, crash, skip], [2, 11], [1]),
    }
    limits = Limits(guesses=limit)
    solutions = [
        solution(name, *(case(games, n, limits=limits) for n, games in enumerate(lists)))
        for name, lists in played.items()
    ]
    (compared,) = ranking.rank(results(*solutions))
    expected = [
        {
            "#": str(each.rank),
            "Won": cells.won(each.figures),
            "Mean guesses": f"{cells.mean(each)} {cells.margin(each)}",
            "Worst": cells.worst(each.figures),
            "Behind #1": cells.behind(each),
            "Cannot be told apart from": cells.peers(compared, each) or "none",
        }
        for each in compared.standings
    ]
    assert expected[-1]["Mean guesses"].startswith("6.33" if limit else "5.83")
    for page in pages(class_of(*(student(s.path, s.path.upper(), s) for s in solutions))):
        (rows,) = tables(page)
        assert [{key: row[key] for key in expected[0]} for row in rows] == expected


def test_a_problem_without_calls_is_ranked_by_wins_and_time(pages):
    public, _ = pages(
        class_of(
            student("ada", "Wrong", solution("a", ladder_case(0.001, Verdict.WA))),
            student("ben", "Slow", solution("b", ladder_case(0.5))),
            student("cy", "Quick", solution("c", ladder_case(0.01))),
        )
    )
    found = [(row["Pseudonym"], row["Won"], row["CPU ms"]) for row in tables(public)[0]]
    assert found == [("Quick", "100%", "10.0"), ("Slow", "100%", "500"), ("Wrong", "0%", "1.0")]


def test_the_public_page_is_the_same_whoever_the_students_are(pages):
    """Everything but the pseudonyms and the calls made differs between the two classes."""

    def member(number, mark):
        def played(calls):
            facts = {"message": mark, "secret": mark, "output": mark, "trace": mark}
            return game(calls, cpu_seconds=len(mark), memory_mb=len(mark), **facts)

        calls = [[2, 4, 6], [6, 4, 2], [6, 4, 2], [3, 5, 11]][number % 4]
        facts = {"name": mark, "suite": mark, "hidden": True, "par": Par(1, len(mark))}
        own = solution(
            f"{mark}{number}.py",
            *(case([played(each)], n, **facts) for n, each in enumerate(calls)),
            sha256=mark,
            language=mark,
        )
        own = solution(mark, ladder_case(0.1)) if number == 0 else own
        facts = dict.fromkeys(["id", "section", "marker", "comment", "lateness", "reason"], mark)
        return student(f"{mark}{number}", f"P{number}", own, score=len(mark), **facts)

    one = class_of(*(member(number, "ada") for number in range(8)))
    other = class_of(
        *(member(number, "zacharias") for number in reversed(range(8))),
        student("absent", "P9", status="missing", score=None),
        seed=7,
        versions={"java": "17"},
        sandbox=PARTIAL,
    )
    public = pages(one)[0]
    assert [len(rows) for rows in tables(public)] == [7, 1]
    assert pages(other)[0] == public


def test_ties_are_in_the_order_of_the_names_that_each_page_shows(pages):
    graded = class_of(student("ada", "Zinc", steady(3)), student("ben", "Airy", steady(3)))
    public, named = (tables(page)[0] for page in pages(graded))
    assert [(row["#"], row["Pseudonym"]) for row in public] == [("1", "Airy"), ("1", "Zinc")]
    assert [(row["#"], row["Student"]) for row in named] == [("1", "ada"), ("1", "ben")]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"status": "needs review", "score": None}, "needs review"),
        ({"status": "judge error", "score": None}, "judge error"),
        ({"overridden": True}, "the score was set by an override"),
    ],
)
def test_a_student_whose_grade_is_not_from_games_is_only_listed_for_staff(pages, fields, reason):
    graded = class_of(student("ada", "Best", steady(1), **fields), student("ben", "B", steady(5)))
    public, named = pages(graded)
    assert "Best" not in public
    assert [(row["#"], row["Student"]) for row in tables(named)[0]] == [("1", "ben")]
    assert re.search(f"Not ranked.*>ada<.*<td>{reason}</td>", named, re.DOTALL)


def test_a_late_penalty_changes_no_rank(pages):
    late = student("ada", "A", steady(1), late=True, score=0, earned=1)
    public, _ = pages(class_of(late, student("ben", "B", steady(5))))
    assert [row["Pseudonym"] for row in tables(public)[0]] == ["A", "B"]


def test_each_member_of_a_team_has_a_row_and_only_staff_see_the_team(pages):
    team = (student(name, name.upper(), steady(3), handed_in_as=("Owls", "7")) for name in "ab")
    public, named = pages(class_of(*team))
    assert [row["#"] for row in tables(public)[0]] == ["1", "1"]
    assert (public.count("Owls"), named.count("team Owls")) == (0, 2)


def test_a_class_with_nobody_to_rank_has_pages_that_say_so(pages):
    public, named = pages(class_of(student("ada", "A", status="missing", score=None)))
    assert "Nobody is ranked yet" in public
    assert "1 student not ranked" in named


def test_a_name_stays_text(pages):
    _, named = pages(class_of(student(HOSTILE, "A", steady(3))))
    assert "<img" not in named and "\x1b" not in named
    assert "<img src=x" in html.unescape(named)


def test_a_large_class_has_intervals_but_no_test_of_each_pair(pages, monkeypatch):
    monkeypatch.setattr(ranking, "MOST_STUDENTS_PAIRED", 2)
    graded = class_of(*(student(f"s{n}", f"P{n}", steady(n)) for n in (1, 2, 3)))
    comparison = as_comparison(graded, lambda each: each.student)
    assert not any(each.peers for each in ranking.rank(comparison)[0].standings)
    for text in pages(graded)[1], click.unstyle(compare.render(comparison)):
        assert "+2.00 (" in text and "too large to test each pair" in text
        assert "told apart" not in text


def test_no_game_is_kept():
    class Watched(Game, frozen=True, weakref=True, gc=True):
        pass

    played = Watched(seed=0, verdict=Verdict.AC, guesses=1, cpu_seconds=0, message="")
    graded, board = class_of(student("ada", "A", solution("a", [played]))), Leaderboard()
    board.add(graded.students[0], graded.solutions)
    watched = weakref.ref(played)
    del played, graded
    gc.collect()
    assert watched() is None
