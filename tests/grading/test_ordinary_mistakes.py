"""What an instructor is told after an ordinary slip."""

import errno
from pathlib import Path

import click
import pytest

from judge.core.errors import InputError
from judge.grading.assignment.loading import Assignment, idle_efficiency
from judge.grading.store.folder import open_folder
from judge.grading.students.overrides import read_overrides
from judge.reports.failures import gist
from tests.grading.classes import GOOD, SUITE, grades

PLUGIN = """
from dataclasses import dataclass
from judge.problems import Callback, Problem, Referee, Signature

@dataclass(frozen=True)
class Box:
    n: int

class Keeper(Referee):
    expected = 1

    def arguments(self):
        return []

    def peek(self):
        return 1

class Peeking(Problem):
    name, fields, guess_limit = "peeking", Box, 3
    signature = Signature(
        names=("find",), parameters={}, returns="int", callbacks=(Callback("peek", (), "int"),)
    )

    def referee(self, case, secret, limits):
        return Keeper()
"""


@pytest.mark.parametrize("words", ["hw", "in --suite hw", "in --suite hw/assignment.yaml"])
def test_an_assignment_is_taken_for_neither_a_class_nor_a_suite(call, write, tmp_path, words):
    write("hw/assignment.yaml", "suites: [handout/public.yaml]")
    write("hw/handout/public.yaml", SUITE)
    with pytest.raises(InputError, match="hw: is an assignment, which goes after --assignment"):
        call("grade", *words.split(), "--out", "out")
    assert not (tmp_path / "out").exists()


def test_a_mistyped_assignment_is_said_not_to_be_there(tmp_path):
    with pytest.raises(InputError, match="hw: there is no such folder"):
        Assignment(tmp_path / "hw").load()


def test_efficiency_as_a_percentage_is_shown_the_right_form(call):
    with pytest.raises(click.BadParameter, match=r"'20%' is not a valid share; .* such as 0\.2"):
        call("init", "hw", "--efficiency", "20%")


def test_a_grading_folder_on_a_read_only_disk_is_bad_input(monkeypatch, tmp_path):
    def refuse(path, *arguments, **options):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(Path, "mkdir", refuse)
    with pytest.raises(InputError, match="cannot be written: Read-only"), open_folder(tmp_path):
        pass


def test_a_class_is_not_graded_on_a_suite_from_standard_input(grade):
    with pytest.raises(InputError, match="a regrade could not read it again"):
        grade({}, "--suite", "-")


def test_an_unknown_key_in_an_override_is_one_mistake(write, tmp_path):
    write("overrides.yaml", "ada: {extension: 2030-03-05}")
    with pytest.raises(InputError, match="unknown key 'extension'") as raised:
        read_overrides([tmp_path / "overrides.yaml"], [], 10)
    assert "decides nothing" not in str(raised.value)


@pytest.mark.parametrize(("target", "warnings"), [("par", 1), ("2", 0)])
def test_efficiency_by_par_is_warned_of_if_the_problem_has_no_par(
    write, tmp_path, target, warnings
):
    write("hw/plugins/peeking.py", PLUGIN)
    write("hw/hidden.yaml", "problem: peeking\ncases: [{name: one, n: 1}]")
    write("hw/assignment.yaml", f"scoring: {{efficiency: 0.5, target: {target}}}")
    assert len(idle_efficiency(Assignment(tmp_path / "hw").load())) == warnings


@pytest.mark.parametrize("source", [PLUGIN, "print(1)", ""])
def test_source_code_is_not_taken_for_a_broken_suite(call, write, source):
    write("mine.py", source)
    with pytest.raises(InputError, match=r"^mine\.py: is source code; a suite is a YAML file"):
        call("grade", "in", "--suite", "mine.py", "--dry-run")


def test_the_grades_show_the_time_that_moodles_worksheet_gives(grade, write, tmp_path):
    time = "Friday, 1 March 2030, 9:15 PM"
    write(
        "sheet.csv",
        "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (submission)\n"
        f'Participant 10,Ada,Submitted for grading,,20,"{time}"\n',
    )
    grade({"Ada_10_assignsubmission_file/a.py": GOOD}, "--gradebook", "sheet.csv")
    assert grades(tmp_path / "out")["Ada"]["submitted"] == time


def test_the_download_is_not_taken_for_a_workbook(grade, write):
    write("class.zip", "PK\x03\x04")
    with pytest.raises(InputError, match=r"class\.zip: is a zip; --gradebook takes"):
        grade({"ada.py": GOOD}, "--gradebook", "class.zip")


def test_a_suite_is_not_taken_for_a_broken_plugin(call, write):
    write("suite.yaml", SUITE)
    with pytest.raises(InputError, match=r"suite\.yaml: is YAML; a plug-in is the Python file"):
        call("init", "hw", "--plugin", "suite.yaml")


def test_one_mistake_is_not_counted_twice_for_the_sign_of_a_number():
    assert gist("no pair adds up to 788") == gist("no pair adds up to -966")
