import errno
import random
import struct
import tracemalloc
import zipfile
from pathlib import Path

import pytest

from judge.grading.downloads import archives, unpacking
from judge.grading.picking.model import ANY_PROBLEM
from tests.grading.classes import CRASH, FIVE, GOOD, GUESS, LADDER, Link, picked, tarred, zipped

STUB = "def findSecretWord(words, master):\n    pass\n"
USES_HELPER = "import helper\n" + GOOD
JUNK = {
    "__MACOSX/._a.py": CRASH,
    ".ipynb_checkpoints/a.py": CRASH,
    "env/pyvenv.cfg": "",
    "env/lib/a.py": CRASH,
    "env/bin/python": Link("python3"),
    "node_modules/a.py": CRASH,
    "a.py~": CRASH,
}


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"solution (1).py": GOOD, "notes.pdf": "%PDF"}, "solution (1).py"),
        ({"ladder.PY.txt": GOOD.encode("utf-16")}, "ladder.PY.txt"),
        ({"hw.zip": zipped({"in.ZIP": zipped({"x/a.py": GOOD})})}, "hw.zip/in.ZIP/x/a.py"),
        ({"hw.tgz": tarred({"./a.py": GOOD})}, "hw.tgz/a.py"),
        ({"hw.zip": zipped({"a.py": GOOD, **JUNK})}, "hw.zip/a.py"),
        ({"a.py": GOOD, "starter.py": STUB}, "a.py"),
        ({"a.py": GOOD, "a (1).py": GOOD.replace("\n", "\r\n")}, "a (1).py"),
        ({"a.py": GOOD, "test_a.py": "from a import findSecretWord"}, "a.py"),
        ({"a.py": GOOD, "maths.py": "def solve(x):\n    return x\n"}, "a.py"),
        ({"main.py": USES_HELPER, "helper.py": "def solve(a, b):\n    return a\n"}, "main.py"),
        ({"starter.py": STUB}, "starter.py"),
        ({"broken.py": "def findSecret(:"}, "broken.py"),
    ],
)
def test_the_solution_is_found_whatever_it_is_called(files, expected):
    found = picked(files)
    assert (found.doubts, found.solutions[GUESS].path) == ([], expected)


@pytest.mark.parametrize("name", ["helper.py", "helper (2).py", "helper-1.py", "helper.py.txt"])
def test_a_renamed_helper_is_importable(name):
    assert picked({"a.py": USES_HELPER, name: "X = 1"}).solutions[GUESS].files["helper.py"]


def nested(depth):
    return zipped({"a.zip": nested(depth - 1)} if depth else {"a.py": GOOD})


def encrypted():
    data = bytearray(zipped({"a.py": GOOD}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    return bytes(data)


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a.py": GOOD, "b.py": CRASH}, "2 plausible files for guess-the-word: a.py, b.py"),
        ({"a.py": GOOD, "a (1).py": CRASH}, "2 plausible files"),
        ({"a.ipynb": "{}"}, "a.ipynb: is not a notebook"),
        ({"a.py": "def find_secret(w, m): ..."}, "a.py: no entry point"),
        ({"a.py": GOOD + "#" * 2**20}, "a.py is larger than the limit of 1 MB"),
        ({"a.py": GOOD, "b.zip": b"PK\x03\x04"}, "b.zip is corrupt"),
        ({"a.zip": zipped({"a.py": GOOD})[:-9]}, "a.zip is corrupt"),
        ({"a.tgz": tarred({"a.py": GOOD})[:-30]}, "a.tgz is corrupt"),
        ({"a.zip": zipped({})}, "a.zip is empty"),
        ({"a.zip": encrypted()}, "needs a password"),
        ({"a.zip": zipped({"a.py": GOOD}, zipfile.ZIP_BZIP2)}, "other than deflate"),
        ({"a.zip": zipped({"a.py": GOOD, "../b.txt": ""})}, "leads out of its folder"),
        ({"a.zip": zipped({"a.py": GOOD, ".git/../../b.txt": ""})}, "leads out of its folder"),
        ({"a.zip": zipped({"a.py": GOOD, "..\\b.txt": ""})}, "leads out of its folder"),
        ({"a.zip": zipped({"a.py": GOOD, "b.py": Link("a.py")})}, "b.py is a link"),
        ({"a.tgz": tarred({"a.py": GOOD, "b.py": Link("a.py")})}, "b.py is a link"),
        ({"a.zip": zipped([("a.py", GOOD), ("a.py", CRASH)])}, "is there twice"),
        ({"a.zip": zipped({"a.py": GOOD, "a.py/b.py": GOOD})}, "under that name"),
        ({"a.zip": zipped({"x" * 300 + ".py": GOOD})}, "under that name"),
        ({"a.zip": zipped({"x/" * 40 + "a.py": GOOD})}, "30 levels"),
        ({"a.zip": zipped({f"{n}.txt": "" for n in range(2001)})}, "limit of 2,000 files"),
        ({"a.zip": nested(3)}, "limit of 3 nested archives"),
    ],
)
def test_what_needs_review_says_why(files, cause):
    assert cause in " ".join(picked(files).doubts)


def test_an_absolute_path_writes_nothing(tmp_path):
    assert picked({"a.zip": zipped({str(tmp_path / "a.py"): GOOD})}).doubts
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "archive",
    [
        zipped({"a.py": GOOD, "zeros": bytes(2 << 20)}),
        zipped({f"{n}.zip": zipped({"zeros": bytes(400_000)}) for n in range(3)}),
        tarred({"zeros": bytes(2 << 20)}),
    ],
    ids=["zip", "nested", "tar"],
)
def test_an_absurd_expansion_is_refused(archive, monkeypatch):
    for module in (archives, unpacking):
        monkeypatch.setattr(module, "MOST_MB", 1)
    assert "more than the limit of 1 MB" in picked({"a.zip": archive}).doubts[0]


def test_a_zip_that_understates_its_size_is_not_expanded():
    data = bytearray(zipped({"a.py": bytes(8 << 20)}))
    struct.pack_into("<I", data, data.index(b"PK\x01\x02") + 24, 10)
    (item,) = archives.list_archive(bytes(data))
    tracemalloc.start()
    try:
        with pytest.raises(archives.Refused, match="corrupt"):
            item.read()
        assert tracemalloc.get_traced_memory()[1] < 1 << 20
    finally:
        tracemalloc.stop()


@pytest.mark.slow
def test_a_damaged_archive_is_never_a_crash_or_a_changed_source():
    rng, whole = random.Random(1), zipped({"x/a.py": GOOD})
    for _ in range(200):
        data = bytearray(whole)
        data[rng.randrange(len(data))] = rng.randrange(256)
        found = picked({"a.zip": bytes(data)})
        assert found.doubts or list(found.solutions[GUESS].files.values()) == [GOOD.encode()]


def test_a_full_disk_is_not_blamed_on_the_student(monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", refuse)
    with pytest.raises(OSError, match="No space"):
        picked({"a.zip": zipped({"a.py": GOOD})})


def paths(found):
    assert not found.doubts
    return {problem: solution.path for problem, solution in found.solutions.items()}


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (
            {
                "a.py": GOOD.replace("findSecretWord", "solve"),
                "b.py": FIVE.replace("ladderLength", "solve"),
            },
            {GUESS: "a.py", LADDER: "b.py"},
        ),
        ({"a.py": GOOD + FIVE}, {GUESS: "a.py", LADDER: "a.py"}),
        ({"a.py": USES_HELPER, "helper.py": "", "c.pdf": ""}, {GUESS: "a.py"}),
    ],
    ids=["told apart by their parameters", "one file for both", "one is left out"],
)
def test_the_files_for_two_problems(files, expected):
    assert paths(picked(files, GUESS, LADDER)) == expected


def test_an_unreadable_notebook_may_be_meant_for_the_problem_left_out():
    assert picked({"a.py": GOOD, "b.ipynb": ""}, GUESS, LADDER).doubts


def test_an_overrides_file_goes_to_the_only_problem_that_is_open():
    files = {"a.py": GOOD, "b.py": FIVE.replace("ladderLength", "climb")}
    assert picked(files, GUESS, LADDER).doubts
    override = {"chosen": {ANY_PROBLEM: "b.py"}, "entries": {ANY_PROBLEM: "climb"}}
    settled = picked(files, GUESS, LADDER, **override)
    assert paths(settled) == {GUESS: "a.py", LADDER: "b.py"}
    assert str(settled.solutions[LADDER].entry) == "climb"


def test_an_overrides_file_that_fits_neither_of_two_problems_must_name_one():
    found = picked({"a.py": "x = 1"}, GUESS, LADDER, chosen={ANY_PROBLEM: "a.py"})
    assert found.doubts == ["the override must say which problem 'a.py' is for"]


def test_an_override_picks_the_file():
    files = {"hw.zip": zipped({"a.py": GOOD, "b.py": CRASH}), "bad.zip": b""}
    for name in ("b.py", "hw.zip/b.py", "doe_1_2_hw.zip/b.py"):
        assert paths(picked(files, chosen={ANY_PROBLEM: name})) == {GUESS: "hw.zip/b.py"}
    assert "'c.py' is not one of theirs" in picked(files, chosen={GUESS: "c.py"}).doubts[0]


def test_a_program_is_the_file_that_nothing_imports():
    files = {"main.py": "import helper", "helper.py": "", "notes.txt": ""}
    assert paths(picked(files, program=True)) == {GUESS: "main.py"}
    assert paths(picked({"run": "#!/bin/sh\n", "notes": ""}, program=True)) == {GUESS: "run"}


@pytest.mark.parametrize(
    "spare", [{"test_ladder.py": "import ladder"}, {"b.py": "def ladderLength(a, b, c): pass"}]
)
def test_a_test_or_a_starter_is_not_taken_for_the_problem_left_out(spare):
    found = picked({"ladder.py": FIVE, **spare}, GUESS, LADDER)
    assert (list(found.solutions), found.doubts) == ([LADDER], [])


def test_a_misnamed_solution_needs_review_although_its_file_is_named_like_a_test():
    found = picked({"a.py": GOOD, "test2.py": "def ladder(a, b, c): return 5"}, GUESS, LADDER)
    assert "test2.py: no entry point" in found.doubts[0]
