import shlex

import pytest

from judge.grading.picking.model import ANY_PROBLEM
from judge.solutions.limits import MOST_DATA_FILES
from tests.grading.classes import GOOD, GUESS, grades, picked, standings, zipped


def reader(path="'n.txt'"):
    return f"import os\nassert open({path}).read() == 'seven'\n" + GOOD


def solution_of(files):
    return picked(files).solutions[GUESS]


def test_each_student_gets_their_own_files_however_they_were_handed_in(grade, tmp_path):
    above = "os.path.join(os.path.dirname(__file__), '..', 'data', 'n' + '.txt')"
    grade(
        {
            "plain/a.py": reader(), "plain/n.txt": "seven",
            "other/a.py": reader(), "other/n.txt": "eight",
            "without/a.py": reader(),
            "flattened/a.py": reader("'data/n.txt'"), "flattened/n-1.txt": "seven",
            "windows/a.py": reader(r"'Data\\N.TXT'"), "windows/data/n.txt": "seven",
            "project/hw.zip": zipped({"src/a.py": reader(above), "data/n.txt": "seven"}),
            "root/hw.zip": zipped({"src/a.py": reader("'src/n.txt'"), "src/n.txt": "seven"}),
            "log/a.py": "print(1, file=open('log.txt', 'a'))\n" + GOOD, "log/log.txt": "1\n",
        }
    )  # fmt: skip
    found = standings(tmp_path / "out")
    assert {name for name in found if found[name] != "4"} == {"other", "without"}
    feedback = (tmp_path / "out/feedback/without.txt").read_text()
    assert "it was not handed in" in " ".join(feedback.split())


def test_what_the_source_cannot_read_leaves_its_hash_alone():
    others = {"report.pdf": "%PDF", "README": "", "test_a.py": "", ".git/config": ""}
    assert solution_of({"a.py": GOOD, "n.txt": "", **others}).data == {}
    files = {"a.py": reader(), "n.txt": "seven"}
    assert solution_of(files | others).sha256 == solution_of(files).sha256
    assert solution_of(files | {"n.txt": "eight"}).sha256 != solution_of(files).sha256


@pytest.mark.parametrize(("ending", "is_doubt"), [("txt", True), ("log", False)])
def test_what_is_over_the_limit_is_said(ending, is_doubt):
    files = {f"more/{number}.{ending}": "" for number in range(MOST_DATA_FILES)}
    files |= {"a.py": reader(), "n.txt": "seven"}
    found = picked(files)
    assert found.solutions[GUESS].data["n.txt"] == b"seven"
    [said] = found.doubts if is_doubt else found.notes
    assert "over the limit of 200 data files" in said
    assert bool(found.doubts) == is_doubt
    assert not picked(files, chosen={ANY_PROBLEM: "a.py"}).doubts


@pytest.mark.slow
def test_a_kept_copy_replays_with_its_data(grade, call, tmp_path):
    source = "def findSecretWord(words, master):\n    master.guess(open('../in/n.txt').read())\n"
    grade({"x/src/a.py": source, "x/in/n.txt": "ccbazz"})
    assert grades(tmp_path / "out")["x"]["score"] == "0"
    shown = call("report", "out/results.json", "--student", "x").stdout
    replay = next(line for line in shown.splitlines() if "judge run" in line)
    again = call(*shlex.split(replay)[1:])
    assert "ccbazz" in again.stdout and "diverged" not in again.stderr
