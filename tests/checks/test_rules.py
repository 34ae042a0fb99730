import pytest

from judge.api import InputError
from judge.checks.terms import Terms
from tests.checks.samples import IN_ORDER, LADDER, RIGHT

YAML = """
rules:
  - match: "*.py"
    suites: [ladder.yaml]
    min_score: 1
  - match: ./old/b.py
    verdict: [wa, Time Limit Exceeded]
    min_score: 0
"""
TOML = """
[project]
name = "judge"

[[tool.judge.rules]]
match = "*.py"
suites = ["ladder.yaml"]
min-score = 1

[[tool.judge.rules]]  # min_score = 9
match = "./old/b.py"
verdict = ["wa", "Time Limit Exceeded"]
min_score = 0
"""


@pytest.mark.parametrize(("name", "text"), [("judge.yaml", YAML), ("pyproject.toml", TOML)])
def test_later_rules_win_key_by_key(write, plan, name, text):
    write(name, text.replace("\n", "\r\n").encode("utf-8-sig"))
    write("a.py", RIGHT)
    write("old/b.py", RIGHT)
    first, second = plan(suites=None).checks
    assert first.terms == Terms(suites=("ladder.yaml",), min_score=1, problem="word-ladder")
    assert (second.terms.expected, second.terms.min_score) == (("WA", "TLE", "ILE"), 0)
    assert [suite.path for suite in second.suites] == ["ladder.yaml"]


@pytest.mark.parametrize(
    ("name", "text", "line"), [("judge.yaml", YAML, 7), ("pyproject.toml", TOML, 12)]
)
def test_a_mistake_is_shown_at_its_line(write, plan, name, text, line):
    write(name, text.replace("0\n", "-1\n"))
    with pytest.raises(InputError, match=f"^{name}:{line}: 'min_score' must be a number"):
        plan()


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("[{match: a.py, verdikt: WA}]", "did you mean 'verdict'"),
        ("[{match: a.py, verdict: JE}]", "'JE' is not a verdict that can be expected"),
        ("[{match: a.py, verdict: []}]", "'verdict' is an empty list"),
        ("[{match: a.py, verdict: [[WA]]}]", "'verdict' must be text"),
        ("[{match: a.py, suites: gone.yaml}]", "'gone.yaml' is no suite file"),
        ("[{match: a.py, suites: ladder.yml}]", "did you mean 'ladder.yaml'"),
        ("[{match: a.py, suites: guess.yaml}]", "none of its suites is for word-ladder"),
        ("[{match: a.py, problem: ladder}]", "unknown problem"),
        ("[{match: '!'}]", "not a valid pattern"),
        ("[{verdict: WA}]", "has no 'match'"),
        ("{match: a.py}", "must be a list of rules"),
        ("[{match: b.py}]", "'b.py' matches no solution"),
        ("[{match: '*.yaml'}]", "matches no solution"),
        ("[{match: b.py, skip: true}]", "matches no file"),
        ("[{match: a.py, max_mean_guesses: 3}]", "matches no solution that makes counted calls"),
    ],
)
def test_bad_rules(write, plan, monkeypatch, rules, cause):
    write("a.py", RIGHT)
    write("judge.yaml", f"rules: {rules}")
    monkeypatch.setattr(
        "judge.checks.plan.standard_suite", lambda problem: "ladder.yaml"
    )  # Smaller.
    with pytest.raises(InputError, match=f"^judge.yaml:1: .*{cause}"):
        plan(suites=None)


def test_bad_files(write, plan):
    write("pyproject.toml", "[tool.judge]\nrules = [\n")
    with pytest.raises(InputError, match=r"pyproject\.toml: not valid TOML"):
        plan()
    write("pyproject.toml", TOML)
    write("judge.yaml", YAML)
    with pytest.raises(InputError, match="both hold rules"):
        plan()


@pytest.mark.parametrize("name", [".judge.yaml", "judge.yaml.txt", "judge.toml"])
def test_rules_under_a_nearly_right_name_are_listed(write, plan, name):
    write("one/a.py", RIGHT)
    write(name, YAML)
    [unread] = plan("one").left_out
    assert unread.path == name
    assert "only from judge.yaml" in unread.reason


def test_a_skipped_file_is_not_told_how_to_be_a_solution(write, plan):
    write("a.py", RIGHT)
    write("judge.yaml", "rules: [{match: a.py, skip: true}]")
    with pytest.raises(InputError, match=r"^no solution found in a.py\n.*a rule skips it$"):
        plan("a.py")


def test_a_rule_may_be_for_a_folder_that_is_not_being_checked(write, found):
    write("one/a.py", RIGHT)
    other = write("two/b.py", RIGHT)
    write("judge.yaml", "rules: [{match: two/*.py, verdict: WA}]")
    assert list(found("one")) == ["one/a.py"]
    other.unlink()
    with pytest.raises(InputError, match="matches no solution"):
        found("one")


@pytest.mark.slow
def test_the_nearest_rules_hold_from_wherever_the_check_starts(write, plan, monkeypatch):
    write("judge.yaml", "rules: [{match: '*.py', verdict: WA}]")
    write("a.py", RIGHT)
    write("week/judge.yaml", "rules: [{match: /src/b.py, suites: own.yaml}]")
    own, solution = write("week/own.yaml", LADDER), write("week/src/b.py", RIGHT)
    from_above = plan(suites=None).checks[1]
    monkeypatch.chdir(solution.parent)
    for check in (from_above, *plan(suites=None).checks):
        assert (check.terms.verdict, check.suites[0].files[0].name) == (None, own.name)


def test_suites_come_from_the_option_then_the_rule_then_the_problem(write, plan):
    write("a.py", RIGHT)
    write("b.py", IN_ORDER)
    write("judge.yaml", "rules: [{match: a.py, suites: word-ladder/examples}]")
    for given, ladder in ((None, "word-ladder/examples"), (("ladder.yaml",), "ladder.yaml")):
        suites = [suite.path for check in plan(suites=given).checks for suite in check.suites]
        assert suites == [ladder, "guess-the-word/standard"]


def test_a_suite_that_nothing_plays_is_refused(write, plan):
    write("a.py", RIGHT)
    with pytest.raises(InputError, match="no solution found is for the suite guess"):
        plan(suites=("guess.yaml",))


def test_skip_entry_and_program(write, check):
    write("draft.py", "def ladderLength(")
    write("own.py", RIGHT.replace("ladderLength", "shortest"))
    write("whole/main.py", "import reading\nprint('answer', 5 * ('cog' in reading.WORDS))\n")
    write("whole/reading.py", "WORDS = [input() for _ in range(4)][3]\n")
    write(
        "judge.yaml",
        """
        rules:
          - {match: draft.py, skip: true}
          - {match: own.py, entry: shortest, problem: word-ladder}
          - {match: whole/, program: true, problem: word-ladder}
        """,
    )
    status, results = check()
    assert (status, [s.path for s in results.solutions]) == (0, ["own.py", "whole/main.py"])
