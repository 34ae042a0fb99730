"""`compare`, `hunt` and `grade` from Python, and how their results are shown."""

import subprocess
import sys
import warnings

import pytest
from msgspec.structs import replace

from judge import api
from tests.packages.support import DOUBLE, doubling_files, write_package
from tests.support import LADDER, filtering, guess_suite

ZERO = "def ladderLength(begin, end, words):\n    return 0\n"
CONSTANT = "ANSWER = 0\ndef ladderLength(begin, end, words):\n    return ANSWER\n"


@pytest.fixture(autouse=True)
def prints_nothing(capfd):
    yield
    assert capfd.readouterr() == ("", "")


def test_importing_the_api_leaves_the_commands_for_later():
    code = "import sys, judge.api; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "judge.running.session" in modules
    assert not {"judge.grading", "judge.hunting", "judge.running.comparing", "click"} & {*modules}


def test_compare_plays_each_value_of_a_constant(write):
    files = write("c.py", CONSTANT), write("s.yaml", LADDER)
    results = api.compare(*files, params={"ANSWER": [4, 5]}, repeat=1, jobs=1)
    verdicts = {each.variant: each.verdict for each in results.solutions}
    assert (results.command, verdicts) == ("compare", {"ANSWER=4": "WA", "ANSWER=5": "AC"})


@pytest.mark.slow
def test_compare_plays_fresh_cases_under_the_limits_given(write):
    results = api.compare(write("f.py", filtering()), fresh=1, limits={"cpu_seconds": 9}, jobs=1)
    assert [case.limits.cpu_seconds for case in results.solutions[0].cases] == [9]


@pytest.mark.slow
def test_hunt_returns_the_failure_of_the_case_that_it_writes(write, tmp_path):
    solution, out = write("zero.py", ZERO), tmp_path / "case.yaml"
    found, again = api.hunt(solution, out=out, jobs=1), api.run(solution, out, jobs=1)
    games = [results.solutions[0].cases[0].games[0] for results in (found, again)]
    assert {(game.verdict, game.expected) for game in games} == {("WA", games[0].expected)}


def test_hunt_keeps_a_file_that_it_did_not_write(write):
    out = write("mine.yaml", LADDER)
    with pytest.raises(api.InputError, match="judge hunt did not write"):
        api.hunt(write("zero.py", ZERO), out=out)


def test_grade_writes_the_folder_and_returns_whole_games(write, tmp_path):
    write("in/ada.py", filtering())
    suite = write("s.yaml", guess_suite("secret: acckzz", limits="guesses: 1"))
    with pytest.warns(UserWarning, match="'one' is unfair") as caught:
        results = api.grade(tmp_path / "in", suite, out=tmp_path / "out", jobs=1)
    assert caught[0].filename == __file__
    assert [(each.student, each.score) for each in results.students] == [("ada", 1)]
    assert results.solutions[0].cases[0].games[0].guesses == 1
    assert (tmp_path / "out/grades.csv").exists()
    assert repr(results) == "<Results of grade: 1 student, 1 graded>"
    assert ">ada</td>" in results._repr_html_()


@pytest.mark.slow
def test_grade_refuses_a_weak_sandbox_by_default(write, tmp_path):
    write("in/ada.py", filtering())
    code = "from judge import api; api.grade('in', 'guess-the-word/examples', out='out')"
    done = subprocess.run(
        [sys.executable, "-c", code],
        cwd=tmp_path,
        env={"JUDGE_SANDBOX": "off"},
        capture_output=True,
        text=True,
    )
    assert "WeakSandbox" in done.stderr


@pytest.fixture
def crashed(write, warm_judge):
    source = "def ladderLength(begin, end, words):\n    raise ValueError('<b>' + begin)\n"
    return warm_judge.run([api.load_solution(write("<i>.py", source))], write("s.yaml", LADDER))


def test_a_repr_does_not_grow_with_the_games(crashed):
    [solution] = crashed.solutions
    case = replace(solution.cases[0], games=solution.cases[0].games * 1000)
    assert repr(case) == "<CaseResult 'one': RTE, 0/1, 1,000 games>"
    assert repr(replace(solution, path="a.py")) == "<SolutionResult 'a.py': RTE, 0/1, 1 case>"
    many = replace(crashed, solutions=(solution,) * 300)
    assert repr(many) == "<Results of run: 300 solutions, 300 RTE>"
    assert "and 250 more" in many._repr_html_()


def test_a_table_keeps_users_text_as_text(crashed):
    for page in (crashed._repr_html_(), crashed.solutions[0]._repr_html_()):
        assert "&lt;b&gt;hit" in page
        assert "<b>" not in page
        assert "<i>" not in page


def test_a_table_withholds_a_hidden_case(crashed):
    [solution] = crashed.solutions
    solution = replace(solution, cases=(replace(solution.cases[0], hidden=True),))
    for page in (replace(crashed, solutions=(solution,))._repr_html_(), solution._repr_html_()):
        assert "(hidden)" in page
        assert "ValueError" not in page
        assert "Games won" not in page


@pytest.mark.parametrize("fresh", [None, 1])
def test_compare_refuses_a_limit_on_guesses_where_there_are_none(write, fresh):
    with pytest.raises(api.InputError, match="word-ladder has none to count"):
        api.compare(write("zero.py", ZERO), limits={"guesses": 3}, fresh=fresh)


@pytest.mark.parametrize("function", [api.run, api.compare])
def test_a_file_inside_a_package_needs_no_suite(tmp_path, function):
    files = doubling_files() | {"submissions/accepted/a.py": DOUBLE}
    write_package(tmp_path / "p", files)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        results = function(tmp_path / "p/submissions/accepted/a.py", jobs=1)
    assert [each.verdict for each in results.solutions] == ["AC"]


def test_hunt_refuses_a_place_that_cannot_be_written_before_it_searches(write):
    solution = write("zero.py", ZERO)
    with pytest.raises(api.InputError, match="a file cannot be written there"):
        api.hunt(solution, out=solution / "case.yaml")
