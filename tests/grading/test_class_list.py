"""Who is in the class, and which overrides are theirs, with no game played."""

import pytest

from judge.core.errors import InputError
from judge.grading.rules.penalties import Amount
from judge.grading.students.class_list import list_students
from judge.grading.students.override_files import files_to_read
from judge.grading.students.overrides import Override
from tests.grading.classes import CRASH, GOOD, download_of


def overridden(*overrides):
    download = download_of({"Jane Doe_2001_assignsubmission_file/a.py": GOOD})
    [jane] = list_students(download, None, overrides)
    return jane.override


@pytest.mark.parametrize("name", ["Jane Doe", "doe, jane", "2001", "Jane_Doe_2001"])
def test_the_names_that_an_override_may_use(name):
    assert overridden(Override(name, "a.yaml:1", score=1)).score == 1


def test_the_same_decision_in_two_files_is_taken_once():
    first, second = (Override("2001", place, adjust=Amount(-1)) for place in ("a:1", "b:1"))
    assert overridden(first, second).adjust == Amount(-1)


def test_comments_from_two_files_are_joined():
    first, second = Override("2001", "a:1", comment="One."), Override("2001", "b:1", comment="Two.")
    assert overridden(first, second).comment == "One. Two."


def test_a_score_of_0_disagrees_with_another_score():
    with pytest.raises(InputError, match="b:1: 'score' for Jane Doe disagrees with a:1"):
        overridden(Override("2001", "a:1", score=0), Override("2001", "b:1", score=2))


def test_added_namesakes_with_other_ids_stay_apart():
    first, added = (download_of({f"doe_{n}_5001_a.py": GOOD}) for n in (1001, 1002))
    labels = [student.label for student in list_students(first, None, [], [added])]
    assert labels == ["doe (1001)", "doe (1002)"]


@pytest.mark.parametrize(("attempt", "source"), [(None, CRASH), (1, GOOD)], ids=["latest", "first"])
def test_which_attempt_counts(attempt, source):
    first, added = download_of({"ada.py": GOOD}), download_of({"ada.py": CRASH})
    [ada] = list_students(first, None, [Override("ada", "a:1", attempt=attempt)], [added])
    assert ada.submission.items[0].read().decode() == source


@pytest.mark.parametrize(
    ("given", "read"),
    [
        ([], ["out/overrides.yaml"]),
        (["out/review.yaml"], ["out/overrides.yaml", "out/review.yaml"]),
        (["staff"], ["staff/a.yaml", "staff/b.YML"]),
        (["staff/a.yaml", "staff/a.yaml"], ["staff/a.yaml"]),
    ],
    ids=["none", "only the drafts", "a folder", "one file twice"],
)
def test_which_files_of_overrides_are_read(write, tmp_path, given, read):
    for name in ("out/overrides.yaml", "out/review.yaml", "staff/a.yaml", "staff/b.YML"):
        write(name, "")
    found = files_to_read([tmp_path / name for name in given], tmp_path / "out")
    assert found == [tmp_path / name for name in read]
