import os

import pytest

from judge import api
from judge.core.errors import InputError
from judge.solutions.walking import walk

SOLUTION = "def firstBadVersion(n): return isBadVersion(n)"


@pytest.fixture
def walked(write, tmp_path):
    def walked(*names, **options):
        for name in names:
            write(name, "")
        return [path.relative_to(tmp_path).as_posix() for path in walk(tmp_path, **options)]

    return walked


def left_out_of(folder):
    left_out = []
    api.find_solutions(folder, on_left_out=left_out.append)
    return {os.path.relpath(each.path, folder): each.reason for each in left_out}


def test_files_come_in_name_order(walked):
    assert walked("c.py", "b/z.py", "b/a/x.py", "a.py") == ["a.py", "b/a/x.py", "b/z.py", "c.py"]


@pytest.mark.parametrize(
    "clutter",
    [".hidden.py", ".git/a.py", "node_modules/a.js", "env/pyvenv.cfg", "env/conda-meta/history"],
)
def test_clutter_is_skipped(walked, clutter):
    assert walked("a.py", clutter) == ["a.py"]


def test_the_caller_may_choose_what_is_skipped(walked):
    assert walked(".a", "b/c", skip=lambda path: path.name == "b") == [".a"]


def test_a_folder_that_is_kept_whole_stands_for_its_files(walked):
    assert walked("a/x", "b/y", keep_whole=lambda folder: folder.name == "a") == ["a", "b/y"]


def test_a_link_is_given_and_not_followed(walked, tmp_path):
    (tmp_path / "loop").symlink_to(tmp_path)
    assert walked("a.py") == ["a.py", "loop"]


def test_a_hidden_top_is_walked(write):
    file = write(".top/a.py", "")
    assert list(walk(file.parent)) == [file]


def test_a_folder_that_cannot_be_listed_is_named(tmp_path):
    with pytest.raises(InputError, match="gone: cannot be listed: No such file"):
        list(walk(tmp_path / "gone"))


def test_a_linked_solution_is_not_left_out_in_silence(write, tmp_path):
    (tmp_path / "b.py").symlink_to(write("a.py", SOLUTION))
    assert left_out_of(tmp_path) == {"b.py": "it is a link; name it to have it judged"}


def test_a_closed_folder_is_not_left_out_in_silence(write, tmp_path, monkeypatch):
    write("a.py", SOLUTION)
    closed = write("closed/b.py", SOLUTION).parent
    monkeypatch.setattr(os, "access", lambda path, mode: path != closed)  # Root may read anything.
    assert left_out_of(tmp_path) == {"closed": "the folder cannot be read"}
