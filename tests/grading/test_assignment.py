from collections import Counter

import pytest

from judge.core.errors import InputError
from judge.grading.assignment.loading import Assignment
from judge.grading.rules.policy import GradingPolicy
from tests.grading.classes import FIRST_WORD, GOOD, SUITE, standings
from tests.grading.test_init import PLUGIN

LADDERS = "problem: word-ladder\ncases: [{begin: hit, end: hot, words: [hot]}]\n"


@pytest.fixture
def assignment(write, tmp_path):
    write("hw/handout/public.yaml", SUITE)
    write("hw/ladders.yaml", LADDERS)

    def assignment(text):
        write("hw/assignment.yaml", text)
        return Assignment(tmp_path / "hw")

    return assignment


def test_an_assignment_without_the_file_still_loads(write, tmp_path):
    write("hw/handout/plugins/doubling.py", PLUGIN)
    write("hw/handout/public.yaml", "problem: doubling\ncases: [{number: 1}]")
    write("hw/hidden.yaml", "problem: doubling\ncases: [{number: 2, hidden: true}]")
    old = Assignment(tmp_path / "hw")
    assert [suite.cases[0].hidden for suite in old.load()] == [False, True]
    assert old.policy() == GradingPolicy()


def test_scoring_is_laid_over_the_suites_own(assignment, write):
    write("hw/handout/public.yaml", f"scoring: {{efficiency: 0.5, target: 2}}\n{SUITE}")
    (suite,) = assignment("scoring: {partial: yes, target: 3}").load()
    rule = suite.cases[0].scoring
    assert (rule.partial, rule.efficiency, rule.target) == (True, 0.5, 3)


def test_efficiency_passes_over_a_problem_without_calls(assignment):
    text = "suites: [handout/public.yaml, ladders.yaml]\nscoring: {efficiency: 0.5}"
    assert [suite.cases[0].scoring.efficiency for suite in assignment(text).load()] == [0.5, 0]


def test_a_built_in_suite_can_be_listed(assignment):
    assert assignment("suites: word-ladder/examples").load()[0].path == "word-ladder/examples"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dedline: 2030-03-01", ":2: .*did you mean 'deadline'"),
        ("deadline: 2030-03-01", ":2: .*needs a 'time_zone'"),
        ("deadline: 2030-10-27 02:30\ntime_zone: Europe/Berlin", ":2: .*the clocks change"),
        ("deadline: 2030-03-31 02:30\ntime_zone: Europe/Berlin", ":2: .*the clocks change"),
        ("deadline: Monday 1 March 2030\ntime_zone: UTC", ":2: .*is a Friday"),
        ("grace: 15", ":2: .*such as 15 minutes"),
        ("late_penalty: 10%", ":2: .*by the day or flat"),
        ("late_penalty: {flat: 1, per_day: 1}", ":2: .*either 'per_day' or 'flat'"),
        ("late_penalty: {per_day: 0.1}", ":2: .*could be '10%' or '0.1 points'"),
        ("late_penalty: {per_day: 110%}", ":2: .*neither points"),
        ("late_penalty: {flat: 1, of: mine}", ":2: .*'maximum' or 'earned'"),
        ("languages: [pyhton]", ":2: .*did you mean 'python'"),
        ("markers: Ann, Bo", r":2: .*\[Ann, Bo\]"),
        ("markers: {A: Ann, a: Bo}", ":2: .*listed twice"),
        ("markers: {A: }", ":2: .*has no marker"),
        ("suites: []", ":2: .*lists no suite"),
        ("suites: [lost.yaml]", ":2: there is no 'lost.yaml'"),
        ("suites: [ladders.yaml, ./ladders.yaml]", ":2: .*listed twice"),
        ("plugins: [lost.py]", ":2: there is no 'lost.py'"),
        ("format: 2\nnew_key: 1", r":2: an assignment of format 2, .*interactive-judge\Z"),
        ("suites: [ladders.yaml]\nscoring: {efficiency: 0.5}", ": 'efficiency' needs a budget"),
        ("scoring: {target: 3}", ": .*nothing without 'efficiency'"),
    ],
)
def test_a_mistake_is_named_with_its_place(assignment, line, cause):
    with pytest.raises(InputError, match=rf"assignment\.yaml{cause}"):
        assignment(f"# Week 3\n{line}\n").load()


def test_a_file_over_the_limit_is_refused(assignment):
    with pytest.raises(InputError, match=r"assignment\.yaml: larger than the limit of 1 MB"):
        assignment("#" * (1 << 20) + "\nformat: 1").policy()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_means_the_same(assignment, encoding):
    text = "deadline: 2030-03-01 23:59\ntime_zone: UTC\nmarkers: [Zo\xeb, Bo]\n"
    plain = assignment(text).policy()
    assert assignment(text.replace("\n", "\r\n").encode(encoding)).policy() == plain


def test_an_emptied_file_is_not_taken_for_no_rules(assignment):
    with pytest.raises(InputError, match="the file is empty"):
        assignment("").policy()


def test_markers_share_a_class_and_a_new_one_only_takes(assignment):
    students = [f"student {number}" for number in range(300)]
    five, six = (assignment(f"markers: [A, B, C, D, E{new}]").policy() for new in ("", ", F"))
    shares = Counter(six.marker_of(student, "") for student in students)
    assert len(shares) == 6
    assert all(35 <= share <= 65 for share in shares.values())
    assert all(six.marker_of(s, "") in (five.marker_of(s, ""), "F") for s in students)


def test_markers_by_section(assignment):
    policy = assignment("markers: {Lab 1: Ann, Lab 2: [Bo, Cy]}").policy()

    def markers(section):
        return {policy.marker_of(str(student), section) for student in range(20)}

    assert markers("LAB 1") == markers("Lecture and Lab 1") == {"Ann"}
    assert markers("Lab 2") == {"Bo", "Cy"}
    assert markers("Lab 10") == {""}


def test_a_class_is_graded_and_regraded_by_the_file(assignment, call, write, tmp_path):
    write("in/Lab_ada_attempt_2030-03-01-23-59-30_a.py", FIRST_WORD)
    write("in/Lab_ben_attempt_2030-03-03-00-10-00_b.py", GOOD)
    rules = "deadline: 2030-03-01\ntime_zone: Asia/Tokyo\nlate_penalty: {per_day: 10%}\n"
    for scoring, ada in (("", "1"), ("scoring: {partial: true}", "1.75")):
        assignment(rules + scoring)
        call("grade", "in", "--assignment", "hw", "--out", "out", "-j", 1)
        assert standings(tmp_path / "out") == {"ada": ada, "ben": "3.2"}
    feedback = " ".join((tmp_path / "out/feedback/ben.txt").read_text().split())
    assert "2 days x 10% of the 4 possible = 0.8 points" in feedback
    assert "Asia/Tokyo" in feedback
