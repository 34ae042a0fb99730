import shutil

import pytest

from judge.core.errors import InputError
from judge.grading.students import whole_class
from judge.grading.students.batches import latest_hand_ins
from judge.grading.students.intake import build_intake
from tests.grading.classes import (
    CRASH,
    FIRST_WORD,
    GOOD,
    SUITE,
    download_of,
    grades,
    standings,
    zipped,
)

BOOK = "Student,ID,SIS Login ID,Section,Lab (9)\nAda Byron,1001,abyron,A,\nBen Ko,1002,bko,A,\n"


def said(done):
    return " ".join(done.stderr.split())


@pytest.fixture
def add(grade, write):
    def add(files, *options):
        write("late.zip", zipped(files))
        return grade({}, "--add", *options, source="late.zip")

    return add


def test_a_late_batch_joins_the_class_even_if_its_download_is_gone(grade, add, tmp_path):
    grade({"ada.py": GOOD, "cy/a.py": GOOD, "cy/b.py": CRASH, "dee/.DS_Store": "", "eve.zip": "?"})
    before = grades(tmp_path / "out")
    shutil.rmtree(tmp_path / "in")
    done = add({"ben.py": FIRST_WORD})
    after = grades(tmp_path / "out")
    assert after.pop("ben")["score"] == "1"
    assert after == before
    assert "Playing 2 cases" in done.stderr


@pytest.mark.slow
def test_a_resubmission_is_the_latest_attempt(grade, add, write, tmp_path):
    grade({"ada.py": GOOD})
    assert "of which the latest counts (ada)" in said(add({"ada.py": FIRST_WORD}))
    assert standings(tmp_path / "out") == {"ada": "1"}
    write("out/overrides.yaml", "ada: {attempt: 1}")
    add({"ada.py": FIRST_WORD})
    assert standings(tmp_path / "out") == {"ada": "4"}


@pytest.mark.slow
def test_adding_the_first_download_again_undoes_nothing(grade, add, tmp_path):
    grade({"ada.py": FIRST_WORD})
    add({"ada.py": GOOD, "ben.py": GOOD})
    grade({}, "--add")
    assert standings(tmp_path / "out") == {"ada": "4", "ben": "4"}


def test_the_first_command_again_keeps_what_was_added(grade, add, tmp_path):
    grade({"ada.py": FIRST_WORD})
    add({"ada.py": GOOD, "ben.py": GOOD})
    grade()
    assert standings(tmp_path / "out") == {"ada": "4", "ben": "4"}


@pytest.mark.slow
def test_another_download_replaces_what_was_added_and_says_so(grade, add, tmp_path):
    grade({"ada.py": FIRST_WORD})
    add({"ada.py": GOOD})
    assert "what --add brought for ada" in " ".join(grade({"ben.py": GOOD}).stderr.split())
    assert standings(tmp_path / "out") == {"ada": "1", "ben": "4"}


def test_the_kept_class_is_regraded_without_its_downloads(grade, add, call, write, tmp_path):
    grade({"ada.py": GOOD})
    add({"ben.py": GOOD})
    write("suite.yaml", SUITE.replace("points: 3", "points: 7"))
    call("grade", "--out", "out", "--suite", "suite.yaml")
    assert standings(tmp_path / "out") == {"ada": "8", "ben": "8"}


@pytest.mark.slow
@pytest.mark.parametrize("name", ["1001.py", "abyron.py", "byronada.py"])
def test_a_mailed_file_replaces_an_upload(grade, add, write, tmp_path, name):
    write("book.csv", BOOK)
    grade({"byronada_LATE_1001_5001_a.py": FIRST_WORD}, "--gradebook", "book.csv")
    add({name: GOOD, "bko.py": FIRST_WORD}, "--gradebook", "book.csv")
    assert standings(tmp_path / "out") == {"Ada Byron": "4", "Ben Ko": "1"}
    assert grades(tmp_path / "out")["Ada Byron"]["late"] == "late"


@pytest.mark.slow
def test_namesakes_with_other_ids_stay_apart(grade, add, tmp_path):
    grade({"doe_1001_5001_a.py": GOOD})
    add({"doe_1002_5002_a.py": FIRST_WORD})
    assert standings(tmp_path / "out") == {"doe (1001)": "4", "doe (1002)": "1"}


@pytest.mark.slow
def test_a_batch_from_another_course_system_is_refused(grade, add):
    grade({"doe_1001_5001_a.py": GOOD})
    with pytest.raises(InputError, match="from Canvas and these submissions are from Moodle"):
        add({"Ben Ko_1001_assignsubmission_file/a.py": GOOD})


@pytest.mark.slow
def test_a_dry_run_adds_nobody(grade, add, call, tmp_path):
    grade({"ada.py": GOOD})
    assert add({"ben.py": GOOD}, "--dry-run").stdout.split() == "ada: ada.py ben: ben.py".split()
    call("grade", "--out", "out", "--suite", "suite.yaml")
    assert standings(tmp_path / "out") == {"ada": "4"}


def test_there_must_be_a_class_to_add_to(add):
    with pytest.raises(InputError, match="out: holds no class yet"):
        add({"ada.py": GOOD})


@pytest.mark.slow
def test_a_folder_that_kept_no_hand_ins_says_what_to_do(grade, add, tmp_path):
    grade({"ada.py": GOOD})
    shutil.rmtree(tmp_path / "out/hand-ins")
    with pytest.raises(InputError, match="grade the whole download once more"):
        add({"ben.py": GOOD})


@pytest.mark.slow
def test_a_damaged_hand_in_is_not_graded_and_is_mended_by_a_whole_run(grade, add, tmp_path):
    grade({"ada.py": GOOD})
    next(tmp_path.glob("out/hand-ins/" + "?" * 64)).write_text("")
    with pytest.raises(InputError, match="is missing or damaged"):
        add({"ben.py": GOOD})
    grade()
    add({"ben.py": GOOD})
    assert standings(tmp_path / "out") == {"ada": "4", "ben": "4"}


def test_a_whole_run_says_whose_added_hand_in_the_damage_has_cost(grade, add, tmp_path):
    grade({"ada.py": FIRST_WORD})
    add({"ada.py": GOOD})
    for file in tmp_path.glob("out/hand-ins/" + "?" * 64):
        file.write_text("")
    assert "lacks what --add brought for ada" in said(grade())


def test_a_plain_regrade_does_not_load_the_kept_class(grade, monkeypatch):
    grade({"ada.py": GOOD})
    monkeypatch.delattr(whole_class, "load_hand_ins")
    assert "Playing 0 cases" in said(grade())


@pytest.mark.slow
def test_a_regrade_on_some_of_the_suites_names_the_others(grade, write):
    write("hidden.yaml", SUITE)
    grade({"ada.py": GOOD}, "--suite", "hidden.yaml")
    assert "warning" not in grade({}, "--suite", "./in/../hidden.yaml").stderr
    assert "was also on ./in/../hidden.yaml, and this" in " ".join(grade().stderr.split())


@pytest.mark.parametrize(
    ("older", "newer"),
    [
        ("ada_1001_5001_a.py", "ada_LATE_1001_5009_a.py"),
        ("Lab_ada_attempt_2030-03-01-10-00-00_a.py", "Lab_ada_attempt_2030-03-03-10-00-00_a.py"),
    ],
)
@pytest.mark.parametrize("step", [1, -1], ids=["in order", "reversed"])
def test_the_order_of_two_downloads_does_not_decide_which_is_the_latest(older, newer, step):
    batches = [download_of({older: CRASH}), download_of({newer: GOOD})][::step]
    ((latest, _, _),) = latest_hand_ins(batches)
    assert [own.items[0].read().decode() for own in (*latest.earlier, latest)] == [CRASH, GOOD]


def test_an_old_upload_that_is_handed_in_again_late_is_the_latest():
    names = "ada_1001_5009_a.py", "ada_LATE_1001_5001_a.py"
    ((latest, _, _),) = latest_hand_ins([download_of({name: GOOD}) for name in names])
    assert latest.late


@pytest.mark.slow
def test_a_chosen_attempt_that_a_new_download_lacks_is_missed(grade, add, write):
    grade({"ada.py": GOOD})
    write("out/overrides.yaml", "ada: {attempt: 1}")
    add({"ada.py": FIRST_WORD})
    assert "ada has only one attempt here" in said(grade({}, source="late.zip"))


@pytest.mark.slow
def test_a_draft_that_is_accepted_after_a_resubmission_is_questioned(grade, add, tmp_path):
    grade({"ada.py": f"```\n{FIRST_WORD}```\n"})
    draft = (tmp_path / "out/review.yaml").read_text()
    add({"ada.py": GOOD})
    (tmp_path / "out/overrides.yaml").write_text(draft)
    assert "ada has handed in again" in said(grade())


@pytest.mark.slow
def test_the_draft_for_a_resubmission_is_not_questioned(grade, add, tmp_path):
    grade({"ada.py": FIRST_WORD})
    add({"ada.py": f"```\n{GOOD}```\n"})
    assert "warning" not in said(grade({}, "--overrides", "out/review.yaml"))
    assert standings(tmp_path / "out") == {"ada": "4"}


def test_a_batch_that_another_run_adds_meanwhile_is_not_lost(grade, add, monkeypatch, tmp_path):
    def add_first(*given, **named):
        monkeypatch.setattr("judge.grading.class_run.build_intake", build_intake)
        add({"ada.py": GOOD})
        return build_intake(*given, **named)

    grade({"ada.py": FIRST_WORD})
    monkeypatch.setattr("judge.grading.class_run.build_intake", add_first)
    with pytest.raises(InputError, match="has changed the class"):
        grade()
    assert standings(tmp_path / "out") == {"ada": "4"}


@pytest.fixture
def with_moodle(call, write):
    """Ada is on time in the worksheet, and Ben has handed in nothing."""
    write("hw/hidden.yaml", SUITE)
    write("hw/assignment.yaml", "deadline: 2030-03-01\ntime_zone: UTC\nlate_penalty: {per_day: 1}")
    write(
        "sheet.csv",
        "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (submission)\n"
        "Participant 11,Ada,Submitted for grading,,4,2030-03-01 10:00\n"
        "Participant 12,Ben,No submission,,4,-\n",
    )

    def grade(name, *options):
        write("batch.zip", zipped({name: GOOD + f"# {name}"}))
        given = "--assignment", "hw", "--gradebook", "sheet.csv", "--out", "out"
        return call("grade", "batch.zip", *given, *options)

    grade("Ada_11_assignsubmission_file/a.py")
    return grade


@pytest.mark.slow
def test_a_mailed_file_does_not_take_the_time_of_an_upload(with_moodle, write, tmp_path):
    with_moodle("11.py", "--add")
    assert standings(tmp_path / "out")["Ada"] == "needs review"
    write("out/overrides.yaml", "Ada: {submitted: 2030-03-03 10:00}")
    with_moodle("11.py", "--add")
    assert standings(tmp_path / "out")["Ada"] == "2"


@pytest.mark.slow
def test_a_worksheet_from_before_a_batch_does_not_make_it_on_time(with_moodle, tmp_path):
    with_moodle("Ben_12_assignsubmission_file/a.py", "--add")
    assert standings(tmp_path / "out") == {"Ada": "4", "Ben": "needs review"}


@pytest.mark.slow
def test_a_resubmission_in_moodle_asks_for_a_new_worksheet(with_moodle):
    done = with_moodle("Ada_11_assignsubmission_file/b.py", "--add")
    assert "lateness comes from the worksheet, so download that anew" in said(done)


@pytest.mark.slow
def test_a_hand_in_that_finds_its_owner_is_not_said_to_be_gone(grade, add, write, tmp_path):
    book = ("--gradebook", write("book.csv", BOOK))
    grade({"byronada_1001_5001_a.py": CRASH}, *book)
    add({"ada fixed.py": GOOD}, *book)
    write("out/overrides.yaml", "ada fixed: {id: 1001}")
    assert "no longer" not in said(grade({}, *book))
    assert standings(tmp_path / "out") == {"Ada Byron": "4", "Ben Ko": "missing"}
