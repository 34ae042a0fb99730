"""Which of a student's files make the program for a package."""

import pytest

from judge import api
from judge.grading.downloads.archives import Item
from judge.grading.picking.solutions import pick
from tests.grading.classes import GOOD, GUESS, as_bytes, criteria, zipped
from tests.packages.support import DOUBLE, doubling_files, write_package

MAIN = "int main() {}\n"
OTHER = "print(4)\n"


@pytest.fixture
def picked(tmp_path):
    """Each file is a later upload than the one before, if `in_turn`."""

    def picked(files, *names, beside=False, in_turn=False, package=None, **fields):
        contents = doubling_files() | (package or {})
        folders = [write_package(tmp_path / name, contents) for name in names or ["sum"]]
        items = [
            Item(name, len(text), lambda text=text: as_bytes(text), order=number if in_turn else 0)
            for number, (name, text) in enumerate(files.items())
        ]
        wanted = criteria(packages=list(map(api.load_suite, folders)), **fields)
        return pick(items, wanted if beside else wanted._replace(signatures={}))

    return picked


def paths(found):
    assert not found.doubts
    return {key.removeprefix("package:"): each.path for key, each in found.solutions.items()}


@pytest.mark.parametrize(
    ("files", "start", "parts"),
    [
        ({"a.py.txt": DOUBLE, "report.pdf": "x" * 200_000}, "a.py.txt", ["a.py"]),
        ({"a.py": DOUBLE, "copy/b.py": DOUBLE}, "a.py", ["a.py"]),
        ({"z.py": "import util\n", "util-1.py": ""}, "z.py", ["util.py", "z.py"]),
        ({"a.py": "open('t.txt')\n", "t.txt": "1", "u.txt": "2"}, "a.py", ["a.py", "t.txt"]),
        ({"x/a.c": MAIN, "x/b.c": "int b;", "run.sh": "cc *.c"}, "x/a.c", ["a.c", "b.c"]),
        ({"a.cpp": f'#include "b-1.h"\n{MAIN}', "b-1.h": ""}, "a.cpp", ["a.cpp", "b-1.h"]),
        ({"a (1).zip": zipped({"a.rs": "fn main() {}"})}, "a (1).zip/a.rs", ["a.rs"]),
        ({"a": "#!/bin/sh\necho 4\n"}, "a", ["a"]),
    ],
)
def test_the_one_program(picked, files, start, parts):
    found = picked(files)
    assert paths(found) == {"sum": start}
    solution = found.solutions["package:sum"]
    assert (sorted(solution.files), solution.refusal) == (parts, "")


@pytest.mark.parametrize(
    ("files", "doubt"),
    [
        ({"a.py": DOUBLE, "b.py": OTHER}, "2 plausible files for sum: a.py, b.py"),
        ({"a.py": DOUBLE, "a (1).py": OTHER}, "2 plausible files"),
        ({"main.cpp": MAIN, "v2.cpp": MAIN * 2}, "2 plausible files"),
        ({"a.kt": "fun main() {}", "gen.py": OTHER}, "2 plausible files"),
        ({"a.py": DOUBLE, "test_a.py": "import a\n"}, "2 plausible files"),
        ({"a.kt": "fun main() {}"}, "a.kt: is in Kotlin"),
        ({"a.py": "#!/usr/bin/python2\nprint 4\n"}, "Python 2"),
        ({"a.ipynb": "{}"}, "is not a notebook"),
        ({"a.py": "#" * 2_000_000}, "larger than the limit"),
        ({"a.zip": "not one"}, "a.zip is corrupt"),
        ({"sum.zip": zipped(doubling_files())}, "holds a problem package"),
    ],
)
def test_what_needs_review_says_why(picked, files, doubt):
    assert doubt in "; ".join(picked(files).doubts)


def test_only_the_latest_upload_counts(picked):
    files = {"a.zip": zipped({"old.c": MAIN, "b.c": ""}), "a-1.zip": zipped({"new.c": MAIN * 2})}
    found = picked(files, in_turn=True)
    assert list(found.solutions["package:sum"].files) == ["new.c"]
    assert found.notes == ["the latest upload for sum was taken"]
    files = {"a.py": "import b\n", "b.py": "old = 1\n", "b-1.py": "new = 1\n"}
    assert picked(files, in_turn=True).solutions["package:sum"].files["b.py"] == b"new = 1\n"


def test_a_file_is_for_the_package_that_it_is_named_for(picked):
    files = {"my_Sum-1.py": "import io2\n", "io2.py": "", "sum2/a.c": MAIN, "DarkRide.py": OTHER}
    assert paths(picked(files | {"README": ""}, "sum", "sum2", "darkride", "c")) == {
        "sum": "my_Sum-1.py",
        "sum2": "sum2/a.c",
        "darkride": "DarkRide.py",
    }


@pytest.mark.parametrize("name", ["summary.py", "sum/ride.py", "sum_and_ride.py", "mine.ipynb"])
def test_a_file_named_for_no_single_package_needs_review(picked, name):
    assert not picked({"sum.py": DOUBLE, "ride.py": OTHER, "out.txt": ""}, "sum", "ride").doubts
    [doubt] = picked({"sum.py": DOUBLE, name: OTHER}, "sum", "ride").doubts
    assert doubt.endswith(name)


def test_a_package_and_an_ordinary_suite_each_get_their_file(picked):
    files = {"guess.py": DOUBLE, "guess_the_word.py": GOOD}
    both = {"guess": "guess.py", GUESS: "guess_the_word.py"}
    assert paths(picked(files, "guess", beside=True)) == both


@pytest.mark.parametrize(
    ("files", "doubt"),
    [
        ({"guess.py": GOOD}, "has an entry point"),
        ({"a.py": GOOD, "b.c": MAIN}, "b.c"),
        ({"guess_the_word.c": MAIN}, "guess_the_word.c"),
    ],
    ids=["a module named for the package", "an unnamed program", "a program named for the suite"],
)
def test_what_needs_review_beside_an_ordinary_suite(picked, files, doubt):
    assert doubt in picked(files, "guess", beside=True).doubts[0]


def test_an_override_settles_it(picked):
    files = {"sum.py": DOUBLE, "a.py": OTHER, "b.py": ""}
    assert paths(picked(files, chosen={"": "a.py"})) == {"sum": "a.py"}
    both = {"sum": "sum.py", "ride": "a.py"}
    assert paths(picked(files, "sum", "ride", chosen={"": "a.py"})) == both
    assert "must say which" in picked(files, "x", "y", chosen={"": "a.py"}).doubts[0]


def test_a_driver_that_leaves_the_name_open(picked):
    package = {"include/python3/main.py": "import alice, bob\n"}
    assert "imports alice.py or bob.py" in picked({"a.py": OTHER}, package=package).doubts[0]
    found = picked({"alice.py": OTHER, "bob.py": DOUBLE}, package=package)
    assert not found.doubts
    assert sorted(found.solutions["package:sum"].files) == ["alice.py", "bob.py", "main.py"]
