import shlex
from collections import defaultdict
from random import Random

import pytest

from judge import api
from judge.grading.assignment.creating import create
from judge.grading.assignment.loading import Assignment
from judge.grading.assignment.texts import TRIAL_COMMAND
from judge.problems import registry
from tests.grading.classes import GUESS, LADDER, standings
from tests.grading.test_init import PLUGIN, words_of


def asking(rule, kind):
    """The plug-in, with this rule of `n` for its answer."""
    source = PLUGIN.replace("2 * self.case.number", f"(lambda n: {rule})(self.case.number)")
    return source.replace('returns="int"', f'returns="{kind}"')


@pytest.fixture
def plug_in(write):
    return lambda source: api.load_plugin(write("doubling.py", source))


def grouped(cases, answer_of):
    groups = defaultdict(list)
    for case in cases:
        groups[case.group].append(answer_of(case.fields))
    return list(groups.values())


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_no_constant_and_no_public_answer_wins_a_group_of_ladders(tmp_path, seed):
    assert create(tmp_path, [registry.get_problem(LADDER)], "python", Random(seed)) == []
    public, hidden = (suite.cases for suite in Assignment(tmp_path).load())
    assert sum(case.points for case in hidden) == 4 * len(public)
    groups = grouped(hidden, lambda fields: len(fields.ladder))
    assert {len(answers) for answers in groups} <= {3, 4}
    assert all(len(set(answers)) > 1 for answers in groups)
    table = iter(len(case.fields.ladder) for case in public)
    assert not any(answers == [next(table) for _ in answers] for answers in groups)
    assert "its whole group" in words_of(tmp_path / "handout/word-ladder.md")
    text = (tmp_path / "hidden.yaml").read_text()
    places = [text.index(f"# {case.name}.") for case in public]
    assert places != sorted(places)


@pytest.mark.slow
def test_cases_of_many_games_stand_alone(tmp_path):
    assert create(tmp_path, [registry.get_problem(GUESS)], "python", Random(0)) == []
    assert {case.group for case in api.load_suite(tmp_path / "hidden.yaml").cases} == {""}
    assert "in groups" not in words_of(tmp_path / "handout/guess-the-word.md")


@pytest.mark.parametrize(
    ("rule", "kind"),
    [
        ("n % 2 == 0", "bool"),
        pytest.param("n % 6 == 0", "bool", marks=pytest.mark.slow),
        pytest.param("n % 3", "int", marks=pytest.mark.slow),
    ],
)
def test_few_answers_get_more_cases_for_the_same_points(plug_in, tmp_path, rule, kind):
    problems = plug_in(asking(rule, kind))
    assert create(tmp_path / "hw", problems, "python", Random(0)) == []
    cases = api.load_suite(tmp_path / "hw/hidden.yaml").cases
    assert sum(case.points for case in cases) == pytest.approx(40, abs=1e-9)
    groups = grouped(cases, lambda fields: eval(rule, {"n": fields.number}))
    assert len(groups) >= 20
    assert all(len(set(answers)) > 1 and len(answers) <= 9 for answers in groups)
    assert f"{cases[0].points} points each" in words_of(tmp_path / "hw/handout/doubling.md")


@pytest.mark.parametrize(
    ("source", "warning"),
    [
        (asking("n > 0", "bool"), "can earn 100% of the hidden points"),
        (asking("2 * n", "int"), "let its referee set 'expected'"),
        (asking("n % 2", "int").replace("number", "group"), "field 'group'"),
    ],
    ids=["one answer", "unknown answers", "a field named group"],
)
def test_a_bound_that_cannot_be_met_is_a_warning(plug_in, tmp_path, source, warning):
    [said] = create(tmp_path / "hw", plug_in(source), "python", Random(0))
    assert warning in said
    assert said in (tmp_path / "hw/README.md").read_text()
    cases = api.load_suite(tmp_path / "hw/hidden.yaml").cases
    assert [(case.group, case.points) for case in cases] == [("", 4)] * 10


@pytest.mark.slow
def test_constants_earn_nothing_hidden_in_a_real_assignment(cli, write, tmp_path):
    cli("init", "hw", "--problem", LADDER)
    hw = tmp_path / "hw"
    for answer in (0, 2):
        write(f"hw/trial/always-{answer}.py", f"def ladderLength(a, b, c):\n    return {answer}\n")
    cli(*shlex.split(TRIAL_COMMAND)[1:], cwd=hw)
    results = api.load_results(hw / "trial-grades/results.json")
    for student in results.students:
        cases = results.solutions[student.parts[0].solution].cases
        hidden = [case for case in cases if case.hidden]
        if student.student.startswith("always"):
            assert any(case.verdict == "AC" for case in hidden)
            assert sum(case.score for case in hidden) == 0
    assert standings(hw / "trial-grades")["reference"] == str(5 * len(hidden))
