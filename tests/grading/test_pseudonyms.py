"""Who has which pseudonym, from one run on a grading folder to the next."""

import itertools
import json

import pytest

from judge.core.errors import InputError
from judge.core.students import Student
from judge.grading.downloads.archives import Item
from judge.grading.downloads.submissions import Submission
from judge.grading.gradebook.members import Member
from judge.grading.marking.history import History
from judge.grading.outputs import pseudonyms
from judge.grading.store.folder import PSEUDONYMS, GradingFolder
from judge.grading.students.listed_student import ListedStudent


def listed(name, id="", *, on_roster=None, handed_in=True):
    items = [Item("a.py", 0, bytes)] if handed_in else []
    member = on_roster and Member(name=on_roster[0], id=on_roster[1], other_ids=(), points=None)
    found = ListedStudent(Submission(name=name, id=id, items=items), member)
    found.label = found.name
    return found


def run(path, *class_list, finishes=True):
    """As a run of `judge grade` would give them, by label. A name may stand for its student."""
    class_list = [listed(each) if isinstance(each, str) else each for each in class_list]
    folder = GradingFolder(path)
    folder.remember(folder.previous, ())
    earlier = History(folder.previous, class_list).earlier
    given = pseudonyms.assign_pseudonyms(folder, class_list, earlier)
    standing = {"status": "missing", "score": None, "max_score": 1}
    students = [
        Student(student=e.label, id=e.id, handed_in_as=e.handed_in_as, pseudonym=name, **standing)
        for e, name in given.items()
    ]
    if finishes:
        folder.remember(students, ())
    return {student.student: student.pseudonym for student in students}


@pytest.mark.parametrize("size", [3000, pytest.param(10_000, marks=pytest.mark.slow)])
def test_no_two_students_of_a_large_class_share_one(tmp_path, size):
    names = [f"s{number}" for number in range(size)]
    first = run(tmp_path, *names[::2])
    everyone = run(tmp_path, *names)
    assert len(set(everyone.values())) == size
    assert first.items() <= everyone.items()


def test_a_search_for_one_finds_no_other():
    for words in pseudonyms.FIRST_WORDS, pseudonyms.SECOND_WORDS:
        assert all(sum(word.lower() in other.lower() for other in words) == 1 for word in words)


def test_another_folder_gives_the_same_students_other_ones(tmp_path):
    names = [f"s{number}" for number in range(100)]
    one, other = run(tmp_path / "one", *names), run(tmp_path / "other", *names)
    assert len(one.items() & other.items()) < 10


def test_their_order_does_not_follow_the_names(tmp_path):
    given = list(run(tmp_path, *(f"s{number:04}" for number in range(1000))).values())
    rising = sum(one < other for one, other in itertools.pairwise(given))
    assert 400 < rising < 600  # Chance gives 500, with a standard deviation of 9.


def test_a_roster_given_later_changes_none(tmp_path):
    before = run(tmp_path, listed("doejane", "1001"))
    after = run(tmp_path, listed("doejane", "1001", on_roster=("Doe, Jane", "S01")))
    assert after == {"Doe, Jane": before["doejane"]}


def test_a_renamed_student_keeps_theirs(tmp_path):
    before = run(tmp_path, listed("doejane", "1001"))
    assert run(tmp_path, listed("roejane", "1001")) == {"roejane": before["doejane"]}


def test_a_missing_student_who_hands_in_keeps_theirs(tmp_path):
    jane = "Doe, Jane", "1001"
    before = run(tmp_path, listed(*jane, on_roster=jane, handed_in=False))
    assert run(tmp_path, listed("doejane", "1001", on_roster=jane)) == before


def test_students_who_swap_teams_keep_theirs(tmp_path):
    ben, cy, red, blue = ("Ben", "11"), ("Cy", "12"), ("Red", "7"), ("Blue", "8")
    before = run(tmp_path, listed(*red, on_roster=ben), listed(*blue, on_roster=cy))
    assert run(tmp_path, listed(*blue, on_roster=ben), listed(*red, on_roster=cy)) == before


def test_a_student_who_was_left_out_of_a_run_has_theirs_again(tmp_path):
    before = run(tmp_path, "ada", "ben")
    run(tmp_path, "ben")
    assert run(tmp_path, "ada", "ben") == before


def test_that_of_a_student_who_left_goes_to_nobody_else(tmp_path, monkeypatch):
    monkeypatch.setattr(pseudonyms, "FIRST_WORDS", ["Only"])
    monkeypatch.setattr(pseudonyms, "SECOND_WORDS", ["One"])
    given = [run(tmp_path, name)[name] for name in ("ada", "ben", "cy")]
    assert given == ["Only One", "Only One 2", "Only One 3"]


def test_those_that_an_interrupted_run_gave_stay(tmp_path):
    before = run(tmp_path, "ada", "ben", finishes=False)
    assert run(tmp_path, "ada", "ben") == before


def test_deleting_the_file_renames_nobody(tmp_path):
    before = run(tmp_path, "ada", "ben")
    (tmp_path / PSEUDONYMS).unlink()
    assert run(tmp_path, "ada", "ben") == before


TWICE = json.dumps({"format": 1, "holders": [{"pseudonym": "X", "student": s} for s in "ab"]})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "damaged .*truncated"),
        ('{"format": 1}', "damaged .*holders"),
        (TWICE, "damaged .*'X' is given more than once"),
        ('{"format": 2}', "format 2.*upgrade"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_and_kept(tmp_path, text, cause):
    run(tmp_path, "ada")
    (tmp_path / PSEUDONYMS).write_text(text)
    with pytest.raises(InputError, match=f"pseudonyms.json: .*{cause}"):
        run(tmp_path, "ada")
    assert (tmp_path / PSEUDONYMS).read_text() == text
