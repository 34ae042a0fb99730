import pytest

from judge.core.errors import InputError
from tests.grading.classes import CRASH, FIRST_WORD, FIVE, GOOD, SUITE, standings, zipped
from tests.packages.support import DOUBLE, doubling_files, write_package

BROKEN = "from helper import go\ndef findSecretWord(words, master:\n    go(words, master)\n"
MENDED = BROKEN.replace("master:", "master):")
HELPER = GOOD.replace("findSecretWord", "go")


def feedback(tmp_path, name):
    return (tmp_path / f"out/feedback/{name}.txt").read_text()


def said(done):
    return " ".join(done.stderr.split())


def test_several_files_all_count(grade, write, tmp_path):
    write("a.yaml", "ada: {adjust: -1}\nben: {comment: Good start.}")
    write("b.yaml", "ben: {score: 2, reason: Seen in the lab., comment: Come and ask.}")
    grade({"ada.py": GOOD, "ben.py": CRASH}, "--overrides", "a.yaml", "--overrides", "b.yaml")
    assert standings(tmp_path / "out") == {"ada": "3", "ben": "2"}
    assert "Good start. Come and ask." in feedback(tmp_path, "ben")


@pytest.mark.slow
def test_a_folder_of_files_counts_whole(grade, write, tmp_path):
    write("staff/a.yaml", "ada: {adjust: -1}")
    write("staff/b.YML", "ben: {adjust: +1}")
    grade({"ada.py": GOOD, "ben.py": FIRST_WORD}, "--overrides", "staff")
    assert standings(tmp_path / "out") == {"ada": "3", "ben": "2"}


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("score: 0, reason: x", "score: 2, reason: x"),
        ("adjust: -1", "adjust: -1%"),
        ("late: false", "late: true"),
        ("due: 2030-01-31 12:00 UTC", "due: 2030-02-01 12:00 UTC"),
    ],
)
def test_two_files_that_disagree_are_both_named(grade, write, first, second):
    write("a.yaml", f"ada: {{{first}}}")
    write("b.yaml", f"# mine\nADA: {{{second}}}")
    with pytest.raises(InputError, match=r"b.yaml:2: '\w+' for ada disagrees with a.yaml:1"):
        grade({"ada.py": GOOD}, "--overrides", "a.yaml", "--overrides", "b.yaml")


@pytest.mark.slow
def test_an_adjustment_in_two_files_is_made_once(grade, write, tmp_path):
    for name in "ab":
        write(f"{name}.yaml", "ada: {adjust: -1}")
    grade({"ada.py": GOOD}, "--overrides", "a.yaml", "--overrides", "b.yaml")
    assert standings(tmp_path / "out") == {"ada": "3"}


def test_relative_decisions_survive_a_reweighting(grade, write, tmp_path):
    write(
        "out/overrides.yaml", "ada: {adjust: -25%}\nben: {score: 50%, reason: x}\ncy: {adjust: -1}"
    )
    grade(dict.fromkeys(["ada.py", "ben.py", "cy.py"], GOOD))
    assert standings(tmp_path / "out") == {"ada": "3", "ben": "2", "cy": "3"}
    write("suite.yaml", SUITE.replace("points: 3", "points: 7"))
    assert "warning" not in grade().stderr
    assert standings(tmp_path / "out") == {"ada": "6", "ben": "4", "cy": "7"}
    assert feedback(tmp_path, "ada").splitlines()[1:5] == [
        "Score: 6/8",
        "    8  earned",
        "  - 2  adjusted by the instructor: 25% of 8",
        "  = 6",
    ]


@pytest.mark.slow
def test_an_adjustment_stops_at_nothing_and_at_the_maximum(grade, write, tmp_path):
    write("out/overrides.yaml", "ada: {adjust: 1}\nben: {adjust: \N{MINUS SIGN}3}")
    grade({"ada.py": GOOD, "ben.py": FIRST_WORD})
    assert standings(tmp_path / "out") == {"ada": "4", "ben": "0"}
    assert "no score goes above 4" in feedback(tmp_path, "ada")
    assert "no score goes below 0" in feedback(tmp_path, "ben")


@pytest.mark.parametrize(
    ("decision", "message"),
    [
        ("adjust: -120%", "at least -4 and at most 4, or a share such as -20%, not '-120%'"),
        ("adjust: nan", "'adjust' must be a number"),
        ("adjust: [1]", "not a list"),
        ("due: soon", "'due': "),
        ("repaired: nowhere.py", "there is no file or folder nowhere.py"),
        ("attempt: 2", "ada has only 1 attempt"),
        ("reason: x", "decides nothing"),
    ],
)
def test_a_bad_decision_is_refused_with_its_line(grade, write, decision, message):
    write("o.yaml", f"ada: {{{decision}}}")
    with pytest.raises(InputError, match=f"o.yaml:1: .*{message}"):
        grade({"ada.py": GOOD}, "--overrides", "o.yaml")


@pytest.mark.parametrize("name", ["main.py", "ada-mended.py"])
def test_a_repaired_file_finds_the_helpers_in_the_students_archive(grade, write, tmp_path, name):
    write(f"staff/{name}", MENDED)
    write("staff/o.yaml", f"ada: {{repaired: {name}}}")
    handed_in = zipped({"hw/main.py": BROKEN, "hw/helper.py": HELPER})
    grade({"ada.zip": handed_in}, "--overrides", "staff/o.yaml")
    assert standings(tmp_path / "out") == {"ada": "4"}
    assert "a copy that the instructor has repaired was graded" in feedback(tmp_path, "ada")


@pytest.mark.slow
@pytest.mark.parametrize("copy", ["mended", "mended.zip"])
def test_a_repaired_folder_brings_its_own_helpers(grade, write, tmp_path, copy):
    write("mended/main.py", MENDED)
    write("mended/helper.py", HELPER)
    write("mended.zip", zipped({"main.py": MENDED, "helper.py": HELPER}))
    write("out/overrides.yaml", f"ada: {{repaired: {copy}}}")
    grade({"ada/main.py": MENDED, "ada/helper.py": "def go(words, master):\n    pass\n"})
    assert standings(tmp_path / "out") == {"ada": "4"}


def test_a_repaired_copy_that_is_no_solution_is_no_zero(grade, write, tmp_path):
    write("helper.py", "LIMIT = 10\n")
    write("out/overrides.yaml", "ada: {repaired: helper.py}")
    grade({"ada/main.py": MENDED, "ada/helper.py": HELPER})
    assert standings(tmp_path / "out") == {"ada": "needs review"}


@pytest.mark.slow
def test_a_repair_of_one_problem_leaves_the_other(grade, write, tmp_path):
    write("l.yaml", "problem: word-ladder\ncases: [{begin: a, end: c, words: [b], expected: 0}]")
    write("zero.py", FIVE.replace("5", "0"))
    write("out/overrides.yaml", "ada: {repaired: {word-ladder: zero.py}}")
    grade({"ada/guess.py": GOOD, "ada/ladder.py": FIVE}, "--suite", "l.yaml")
    assert standings(tmp_path / "out") == {"ada": "5"}


@pytest.mark.slow
def test_a_repaired_folder_for_one_of_two_packages_needs_no_name(call, write, tmp_path):
    for name in ("double", "twice"):
        write_package(tmp_path / name, doubling_files())
    write("in/ada/double/main.py", "print(0)")
    write("mended/main.py", DOUBLE)
    write("out/overrides.yaml", "ada: {repaired: {double: mended}}")
    suites = "--suite", "double", "--suite", "twice"
    call("grade", "in", "--out", "out", *suites, "--limit", "cpu_seconds=2")
    assert standings(tmp_path / "out") == {"ada": "1"}


@pytest.mark.slow
def test_an_earlier_attempt_is_graded(grade, write, tmp_path):
    files = {
        "Lab_ada_attempt_2030-01-30-10-00-00_a.py": GOOD,
        "Lab_ada_attempt_2030-01-31-10-00-00_a.py": FIRST_WORD,
    }
    grade(files)
    assert standings(tmp_path / "out") == {"ada": "1"}
    write("out/overrides.yaml", "ada: {attempt: 1}")
    grade()
    assert standings(tmp_path / "out") == {"ada": "4"}
    assert "the instructor chose attempt 1 of 2" in feedback(tmp_path, "ada")


@pytest.mark.slow
def test_a_file_that_the_run_before_read_is_missed(grade, write):
    write("a.yaml", "ada: {adjust: -1}")
    grade({"ada.py": GOOD}, "--overrides", "a.yaml")
    assert "a.yaml is not read, so its decisions do not count" in said(grade())


@pytest.mark.slow
def test_a_file_in_the_folder_that_is_not_read_is_named(grade, write):
    write("out/overrides.yaml", "ada: {adjust: -1}")
    write("out/overrides-kim.yaml", "ada: {comment: Well done.}")
    warnings = said(grade({"ada.py": GOOD}))
    assert "overrides-kim.yaml is not read" in warnings
    assert "overrides.yaml is not read" not in warnings


@pytest.mark.slow
def test_a_new_hand_in_under_an_old_decision_is_named(grade, write):
    write("mended.py", GOOD)
    write("out/overrides.yaml", "ada: {repaired: mended.py}")
    grade({"ada.py": CRASH})
    assert "warning" not in grade().stderr
    assert "ada has handed in something new" in said(grade({"ada.py": FIRST_WORD}))
