import re
import shlex
import shutil

import click
import pytest
from click.testing import CliRunner

from judge import api
from judge.cli.main import judge
from judge.core.errors import InputError
from judge.grading.assignment.loading import Assignment
from judge.grading.assignment.statement import own_text
from judge.languages.registry import SUFFIXES, get_language
from judge.problems.registry import get_problem
from tests import support
from tests.grading.classes import GUESS, LADDER, picked, standings
from tests.languages.toolchains import need

PLUGIN = '''
from dataclasses import dataclass
from judge.problems import Problem, Referee, Signature, WrongAnswer

@dataclass(frozen=True)
class Case:
    number: int

class Checker(Referee):
    def __init__(self, case):
        self.case = case
    def arguments(self):
        return [self.case.number]
    def check(self, answer):
        if answer != 2 * self.case.number:
            raise WrongAnswer("not the double")

class Doubling(Problem):
    """Return twice the number."""
    name = "doubling"
    signature = Signature(names=("double",), parameters={"number": "int"}, returns="int")
    fields = Case
    def referee(self, case, secret, limits):
        return Checker(case)
    def generate(self, rng):
        return Case(rng.randrange(1, 10**6))
'''


def command_in(path, verb):
    return shlex.split(re.search(f"judge ({verb} .*)", path.read_text())[1])


def words_of(path):
    return " ".join(path.read_text().split())


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def new_assignment(tmp_path_factory, problem):
    """Its folder, and what `judge init` printed."""
    home = tmp_path_factory.mktemp("init")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(home)
        done = CliRunner().invoke(judge, ["init", "hw", "--problem", problem])
    assert done.exit_code == 0, done.output
    return home / "hw", done.stdout


@pytest.fixture(scope="module")
def words_assignment(tmp_path_factory):
    return new_assignment(tmp_path_factory, GUESS)[0]


@pytest.fixture(scope="module")
def versions_assignment(tmp_path_factory):
    return new_assignment(tmp_path_factory, "first-bad-version")


@pytest.fixture
def hw(versions_assignment, tmp_path):
    """A copy that the test may change."""
    return shutil.copytree(versions_assignment[0], tmp_path / "hw")


@pytest.mark.slow
def test_a_new_assignment_grades_its_trial_class(call, words_assignment, monkeypatch):
    monkeypatch.chdir(words_assignment)
    call(*command_in(words_assignment / "README.md", "grade"))
    grades = words_assignment / "trial-grades"
    assert standings(grades) == {"reference": "15", "starter": "0"}
    assert grades.stat().st_mode & 0o007 == 0


@pytest.mark.slow
def test_the_hidden_cases_are_fair_and_new(words_assignment):
    hidden = api.load_suite(words_assignment / "hidden.yaml").cases
    assert all(case.hidden and case.problem.par(case.fields, 10, 1).fair(10) for case in hidden)
    known = [
        *api.load_suite(f"{GUESS}/standard").cases,
        *api.load_suite(words_assignment / "handout/public.yaml").cases,
    ]
    assert not {case.fields.words for case in hidden} & {case.fields.words for case in known}


@pytest.mark.slow
def test_only_the_instructor_learns_what_is_sure_to_pass(words_assignment):
    assert "## What is sure to pass" in (words_assignment / "README.md").read_text()
    assert "#" not in (words_assignment / "handout/public.yaml").read_text().partition("cases:")[2]


def test_a_new_assignment_is_closed_to_other_users(versions_assignment):
    folder, _ = versions_assignment
    assert [each.stat().st_mode & 0o007 for each in (folder, folder / "trial")] == [0, 0]


def test_what_init_says_fits_80_columns(versions_assignment):
    _, said = versions_assignment
    assert max(map(len, said.splitlines())) <= 80


def test_an_assignment_reads_its_file_once(hw):
    assignment = Assignment(hw)
    suites = assignment.suites
    (hw / "assignment.yaml").write_text("not an assignment")
    assert assignment.suites == suites


def test_a_folder_with_other_files_is_refused(call, write):
    write("hw/notes.txt", "mine")
    with pytest.raises(InputError, match="not an empty folder"):
        call("init", "hw")


def test_the_options_reach_the_file_and_the_statement(call, tmp_path):
    options = """--problem first-bad-version --partial --efficiency 0.25 --target 20
        --deadline 2030-07-01 --time-zone europe/berlin --grace 1h --late-per-day 10% --late-cap 3
        --allow-language C++ --allow-language java --allow-language typescript"""
    call("init", "hw", *options.split())
    assignment = Assignment(tmp_path / "hw")
    rules = {case.scoring for suite in assignment.load() for case in suite.cases}
    assert [(rule.partial, rule.efficiency, rule.target) for rule in rules] == [(True, 0.25, 20)]
    assert assignment.policy().languages == ("cpp", "java", "typescript")
    assert (tmp_path / "hw/handout/first_bad_version.cpp").exists()
    told = words_of(tmp_path / "hw/handout/first-bad-version.md")
    for sentence in (
        "times the share of its games that you win",
        "0.75 + 0.25 x min(1, 20 / your mean number of",
        "Write your solution in C++, Java or TypeScript.",
        "The deadline is 2030-07-01 23:59 (Europe/Berlin, UTC+02:00).",
        "up to 1 hour late counts as on time",
        "10% of the maximum score for each day, or part of a day, since the deadline,"
        " and at most 3 points.",
    ):
        assert sentence in told
    assert "| Java |" in told and "JavaScript" not in told


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--deadline 2030-07-01", "needs --time-zone"),
        ("--deadline 01/07/2030 --time-zone UTC", "^'deadline': .* 2030-07-01 or 2030-01-07"),
        ("--late-cap 50%", "needs one of"),
        ("--late-flat 1 --late-per-day 1", "needs one of"),
        ("--target 3", "needs --efficiency"),
        ("--language java --allow-language python", "not an allowed language"),
        pytest.param(
            f"--problem {LADDER} --efficiency 0.5", "needs a budget", marks=pytest.mark.slow
        ),
    ],
)
def test_a_bad_option_leaves_nothing_behind(call, tmp_path, options, cause):
    with pytest.raises((InputError, click.UsageError), match=cause):
        call("init", "hw", *options.split())
    assert not (tmp_path / "hw").exists()


def test_the_examples_in_a_new_file_are_valid(hw):
    file = hw / "assignment.yaml"
    keys = "languages|scoring|limits|deadline|time_zone|grace|late_penalty|markers"
    file.write_text(re.sub(f"(?m)^# (?={keys}):?", "", file.read_text()))
    policy, (public, _) = Assignment(hw).policy(), Assignment(hw).load()
    assert all([policy.languages, policy.deadline, policy.grace, policy.penalty, policy.markers])
    assert (public.cases[0].scoring.efficiency, public.cases[0].limits.cpu_seconds) == (0.25, 4)


def test_a_second_init_renews_the_tester_and_nothing_else(call, hw):
    before = contents(hw)
    (hw / "handout/try_it.py").unlink()
    assert "warning" not in call("init", "hw").stderr
    assert contents(hw) == before


def test_a_second_init_takes_no_rules(call, hw):
    with pytest.raises(click.UsageError, match=r"set its rules in hw/assignment\.yaml"):
        call("init", "hw", "--partial")


@pytest.mark.slow
def test_a_statement_that_the_file_has_outdated_is_named_until_it_is_mended(call, hw):
    with (hw / "assignment.yaml").open("a") as file:
        file.write("late_penalty: {flat: 20%, of: earned}\n")
    warning, _, rules = call("init", "hw").stderr.partition("\n\n")
    assert "first-bad-version.md" in warning
    assert "Late work loses 20% of the points earned." in rules
    statement = hw / "handout/first-bad-version.md"
    statement.write_text(re.sub(r"## Points and rules[^#]*", rules, statement.read_text()))
    assert call("init", "hw").stderr == ""


def test_a_suite_that_the_file_leaves_out_is_named(call, hw):
    (hw / "hidden-more.yaml").write_bytes((hw / "hidden.yaml").read_bytes())
    assert "hidden-more.yaml is not graded on" in call("init", "hw").stderr


def rows(problem):
    """The examples in its statement's table."""
    lines = [line for line in own_text(get_problem(problem)).splitlines() if "| `" in line]
    return [[cell.strip(" `") for cell in line.split("|")[1:-1]] for line in lines]


def test_the_examples_of_guess_the_word_are_true():
    assert len(rows(GUESS)) == 4
    for secret, guess, reply in rows(GUESS):
        assert sum(map(str.__eq__, secret, guess)) == int(reply)


def test_the_examples_of_word_ladder_are_true():
    assert len(rows(LADDER)) == 3
    for first, last, words, answer, _ in rows(LADDER):
        case = get_problem(LADDER).fields(begin=first, end=last, words=tuple(words.split()))
        assert len(case.ladder) == int(answer)


def test_a_plug_ins_assignment_grades_its_trial_class(call, write, tmp_path, monkeypatch):
    call("init", "hw", "--plugin", write("doubling.py", PLUGIN))
    write("hw/trial/ada.py", "def double(n):\n    return n + n\n")
    monkeypatch.chdir(tmp_path / "hw")
    call(*command_in(tmp_path / "hw/README.md", "grade"), "-j", 1)
    assert standings(tmp_path / "hw/trial-grades") == {"ada": "50", "starter": "0"}


@pytest.mark.slow
def test_a_plug_in_problem_from_init_to_regrade(cli, write, tmp_path):
    assert cli("init", "hw", "--plugin", write("doubling.py", PLUGIN)).returncode == 0
    hw = tmp_path / "hw"
    assert "Return twice the number." in (hw / "handout/doubling.md").read_text()
    assert [name for name in contents(hw) if "plugins" in name] == ["plugins/doubling.py"]
    write("hw/trial/ada.py", "def double(n):\n    return n + n\n")
    cli(*command_in(hw / "README.md", "grade"), cwd=hw)
    assert standings(hw / "trial-grades") == {"ada": "50", "starter": "0"}
    write("hw/plugins/doubling.py", PLUGIN.replace("2 * self", "3 * self"))
    assert "ada: 50/50 -> 0/50" in cli(*command_in(hw / "README.md", "grade"), cwd=hw).stdout


@pytest.mark.parametrize("problem", [GUESS, LADDER])
@pytest.mark.parametrize("language", [name for name in SUFFIXES if SUFFIXES[name]])
def test_every_starter_is_an_empty_stub_with_the_entry_point(language, problem):
    signature = get_problem(problem).signature
    found = picked(
        {f"a{SUFFIXES[language][0]}": get_language(language).dialect.starter(signature)}, problem
    )
    entry = found.solutions[problem].entry
    assert (entry.name, entry.empty) == (signature.names[0], True)
    assert signature.arity in entry.arities


@pytest.mark.slow
def test_the_java_starter_compiles(play):
    need("java")
    starter = get_language("java").dialect.starter(get_problem(LADDER).signature)
    [game] = play(starter, support.LADDER, name="Solution.java")
    assert (game.verdict, "empty stub" in game.message) == ("RTE", True)


@pytest.mark.slow
def test_another_language_and_its_missing_toolchain(grade, cli, tmp_path):
    need("js")
    source = "function findSecretWord(words, master) {\n  master.guess(words[0]);\n  null.x;\n}\n"
    grade({"ada/work (1).js": source}, "--dry-run")
    command = ["grade", "in", "--out", "out", "--suite", "suite.yaml", "--no-branching"]
    assert cli(*command, env={"PATH": str(tmp_path)}).returncode == 3
    assert standings(tmp_path / "out") == {"ada": "judge error"}
    assert "ada: judge error -> 0/4" in grade().stdout
    assert "work (1).js" in (tmp_path / "out/feedback/ada.txt").read_text().split("RTE:")[1]
