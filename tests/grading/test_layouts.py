import os
import unicodedata

import pytest

from judge.core.errors import InputError
from judge.grading.downloads import layouts
from judge.grading.downloads.archives import list_archive, open_download
from judge.grading.picking.solutions import pick
from judge.grading.students.class_list import list_students
from tests.grading.classes import CRASH, GOOD, GUESS, Link, criteria, download_of, zipped


def seen(download):
    return {
        (own.name, own.id): sorted(item.name for item in own.items if item.name)
        for own in download.submissions
    }


@pytest.mark.parametrize("wrapper", ["", "submissions/", "a/b/"])
def test_canvas(wrapper):
    names = [
        "doejane_1001_5001_ladder.py",
        "doejane_LATE_1002_5002_my_2_3_ladder-1.py",
        "李明_late_1003_5003_a.py",
        "anon_Ab3xZ_5004_a.py",
        "LATE_anon_Cd4yW_5005_a.py",
        "late_1004_text.html",
        "_1005_5006_a.py",
    ]
    download = download_of({wrapper + name: GOOD for name in names} | {"__MACOSX/._x": ""})
    assert download.layout == layouts.CANVAS
    assert seen(download) == {
        ("doejane", "1001"): ["ladder.py"],
        ("doejane", "1002"): ["my_2_3_ladder-1.py"],
        ("李明", "1003"): ["a.py"],
        ("anon_Ab3xZ", "Ab3xZ"): ["a.py"],
        ("anon_Cd4yW", "Cd4yW"): ["a.py"],
        ("late", "1004"): ["text.html"],
        ("1005", "1005"): ["a.py"],
    }
    assert {own.id for own in download.submissions if own.late} == {"1002", "1003", "Cd4yW"}


def test_canvas_resubmission_takes_the_latest_files_and_their_late_mark():
    (own,) = download_of(
        {
            "doe_1_9_main.py": CRASH,
            "doe_1_8_helper.py": "OLD = 1",
            "doe_LATE_1_11_main-1.py": "import helper\n" + GOOD,
            "doe_LATE_1_12_helper-1.py": "NEW = 1",
        }
    ).submissions
    solution = pick(own.items, criteria()).solutions[GUESS]
    assert (solution.path, solution.files["helper.py"], own.late) == ("main-1.py", b"NEW = 1", True)


def test_a_number_that_is_no_id_does_not_merge_students():
    assert len(download_of({"ada_2030_1_a.py": GOOD, "ben_2030_1_a.py": CRASH}).submissions) == 2


@pytest.mark.parametrize("joint", ["/", "_/", "_"])
def test_moodle(joint):
    download = download_of(
        {
            f"Jane Doe_2001_assignsubmission_file{joint}my_ladder.py": GOOD,
            f"Jane Doe_2001_assignsubmission_onlinetext{joint}onlinetext.html": "",
            f"Jane Doe_2002_assignsubmission_file{joint}a.py": GOOD,
        }
    )
    assert download.layout == layouts.MOODLE
    assert seen(download) == {
        ("Jane Doe", "2001"): ["my_ladder.py", "onlinetext.html"],
        ("Jane Doe", "2002"): ["a.py"],
    }
    labels = [student.label for student in list_students(download, None, [])]
    assert labels == ["Jane Doe (2001)", "Jane Doe (2002)"]


def test_blackboard_takes_the_latest_attempt_and_reads_its_receipt():
    late = "Lab_1_j_doe_attempt_2030-02-01-08-00-00"
    download = download_of(
        {
            f"{late}_my20file.py": GOOD,
            f"{late}.txt": "Name: Jane Doe (j_doe)\r\nFiles:\r\n\tOriginal filename: my file.py\r\n"
            f"\tFilename: {late}_my20file.py\r\n",
            "Lab_1_j_doe_attempt_2030-01-31-23-59-00_old.py": CRASH,
            "Lab_1_r_roe_attempt_2030-01-31-23-59-00_a.py": GOOD,
            "Lab_1_poe_attempt_2030-01-30-10-00-00_a.py": GOOD,
            "Lab_1_poe_attempt_2030-01-31-10-00-00.txt": "Comments: see my first attempt",
        }
    )
    assert download.layout == layouts.BLACKBOARD
    assert seen(download) == {
        ("Jane Doe", "j_doe"): ["my file.py"],
        ("r_roe", "r_roe"): ["a.py"],
        ("poe", "poe"): [],
    }
    assert download.submissions[0].submitted == "2030-02-01 08:00:00"
    assert download.submissions[2].doubt == "the latest attempt has no file"


def test_a_lone_blackboard_student():
    download = download_of({"Lab 1_jdoe_attempt_2030-01-31-23-59-00_a.py": GOOD})
    assert seen(download) == {("jdoe", "jdoe"): ["a.py"]}


METADATA = """---
submission_2:
  :submitters:
  - :name: Jane Doe
    :sid: '007'
    :email: jane@example.edu
  :created_at: &1 2030-01-31 20:00:00.000000000 -08:00
  :results: !ruby/hash:Results {tests: [{name: x}]}
  :history:
  - :submitters: [{":name": Somebody Else}]
submission_1:
  :submitters:
  - {":name": Jane Doe, ":sid": '007', ":email": jane@example.edu}
  :created_at: 2030-02-01 01:00:00.000000000 Z
submission_3:
  :submitters:
  - :name: !binary |-
      5p2O5piO
    :sid:
    :email: li@example.edu
  - {":name": 'No', ":sid": 12, ":email": no@example.edu}
  :created_at: *1
submission_4:
  :submitters: [{":name": Lost Folder, ":sid": 13}]
"""


def test_gradescope():
    files = {f"submission_{n}/{n}.py": GOOD for n in (1, 2, 3, 9)}
    files["submission_metadata.yml"] = METADATA
    download = download_of({f"assignment_5_export/{name}": text for name, text in files.items()})
    assert download.layout == layouts.GRADESCOPE
    assert seen(download) == {
        ("Jane Doe", "007"): ["2.py"],
        ("李明", "li@example.edu"): ["3.py"],
        ("No", "12"): ["3.py"],
        ("Lost Folder", "13"): [],
        ("submission_9", ""): ["9.py"],
    }
    doubted = {own.name for own in download.submissions if own.doubt}
    assert doubted == {"Lost Folder", "submission_9"}


@pytest.mark.parametrize("text", ["a: [", "[" * 5000, b"a: \x07"])
def test_broken_gradescope_metadata_is_named(text):
    with pytest.raises(InputError, match=r"submission_metadata\.yml: cannot be read"):
        download_of({"submission_metadata.yml": text})


def test_a_file_that_fits_no_name_is_shown_not_dropped():
    download = download_of({"a_1_2_x.py": GOOD, "by-email.py": GOOD, "roster.csv": ""})
    assert [(own.name, bool(own.doubt)) for own in download.submissions] == [
        ("a", False),
        ("by-email", True),
    ]
    assert download.ignored == ["roster.csv"]


def test_plain_folder(write, tmp_path):
    decomposed = unicodedata.normalize("NFD", "José")
    for name in ["j.doe.py", "ben.py.txt", "cy.tar.gz", f"{decomposed}/src/a.py", "dee/.DS_Store"]:
        write(f"in/{name}", GOOD)
    write("in/.git/config", "")
    write(os.fsdecode(b"in/Zo\xeb.py"), GOOD)
    with open_download(tmp_path / "in", [write("in/words.txt", "a")]) as items:
        download = layouts.recognise(items, zipped=False)
    assert {own.name for own in download.submissions} == {
        "j.doe",
        "ben",
        "cy",
        "José",
        "dee",
        "Zoë",
    }


def test_a_dot_in_a_name_does_not_merge_students():
    download = download_of(dict.fromkeys(["a.lee.zip", "a.kim.txt", "a.roe.py.zip"], ""))
    assert [own.name for own in download.submissions] == ["a.lee", "a.kim", "a.roe"]


def test_a_student_who_uploaded_only_junk_is_listed():
    download = download_of(dict.fromkeys(["a_1_2_x.py~", "b_3_4_x.py", "._b_3_4_x.py"], ""))
    assert [own.name for own in download.submissions] == ["a", "b"]


def test_a_zip_of_the_class_folder_is_looked_through_but_not_one_students_folder():
    assert set(seen(download_of({"hw/a/x.py": GOOD, "hw/b/x.py": GOOD}))) == {("a", ""), ("b", "")}
    assert seen(download_of({"ada/x.py": GOOD})) == {("ada", ""): ["x.py"]}


def test_names_that_a_zip_does_not_mark_as_utf8_survive():
    data = zipped({"XXXXXX/a.py": GOOD, "b\\a.py": GOOD}).replace(b"XXXXXX", "李明".encode())
    assert [item.name for item in list_archive(data)] == ["李明/a.py", "b/a.py"]


@pytest.mark.parametrize(
    ("name", "content"), [("../../x.py", GOOD), ("x.py", Link("../a_1_assignsubmission_file/a.py"))]
)
def test_a_bad_entry_in_the_bulk_zip_touches_only_its_student(name, content):
    good, bad = download_of(
        {"a_1_assignsubmission_file/a.py": GOOD, f"b_2_assignsubmission_file/{name}": content}
    ).submissions
    assert not pick(good.items, criteria()).doubts
    assert pick(bad.items, criteria()).doubts


def test_a_path_that_starts_outside_is_nobodys():
    download = download_of({"ada.py": GOOD, "../ada.py": CRASH, "/ada.py": CRASH})
    doubts = {own.name: bool(pick(own.items, criteria()).doubts) for own in download.submissions}
    assert doubts == {"ada": False, "../ada.py": True, "/ada.py": True}


def test_file_names_are_distinct_and_harmless():
    names = ["Ada", "ada", "a b", "a_b", "-rf", "x" * 300, "x" * 301, "e\x1b[2J", "../up"]
    slugs = [e.slug for e in list_students(download_of({f"{n}.py": GOOD for n in names}), None, [])]
    assert len({slug.casefold() for slug in slugs}) == len(names)
    assert all(slug.isprintable() and len(slug) < 200 and "/" not in slug for slug in slugs)
    assert not any(slug.startswith(("-", ".")) for slug in slugs)


def test_blackboards_earlier_attempts_keep_their_files_and_times():
    days = {"31": "c.py", "29": "a.py", "30": "b.py"}
    names = [f"Lab_jdoe_attempt_2030-01-{day}-08-00-00_{file}" for day, file in days.items()]
    (own,) = download_of(dict.fromkeys(names, GOOD)).submissions
    assert [(one.submitted, one.items[0].name) for one in own.earlier] == [
        ("2030-01-29 08:00:00", "a.py"),
        ("2030-01-30 08:00:00", "b.py"),
    ]


def test_a_canvas_file_that_comes_again_begins_another_attempt():
    names = ["doe_1_8_a.py", "doe_1_9_b.py", "doe_LATE_1_11_a-1.py", "doe_LATE_1_12_b-1.py"]
    (own,) = download_of(dict.fromkeys(names, GOOD)).submissions
    (first,) = own.earlier
    assert ([item.name for item in first.items], first.late) == (["a.py", "b.py"], False)
    assert (first.upload, own.upload) == (9, 12)
