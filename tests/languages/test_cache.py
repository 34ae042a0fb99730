import os
import subprocess
import sys

import pytest

from judge.core.errors import JudgeError
from judge.languages.cache import Cached


@pytest.fixture
def root(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    return tmp_path / "interactive-judge"


def refuse():
    raise JudgeError("it cannot be made")


def test_an_entry_is_made_once_for_each_set_of_ingredients(root):
    first = Cached("kind", root, "12.1").folder(lambda: {"file": b"old"})
    assert Cached("kind", root, "12.1").folder(refuse) == first
    second = Cached("kind", root, "12.2").folder(lambda: {"file": b"new"})
    assert [(each / "file").read_bytes() for each in (first, second)] == [b"old", b"new"]


def test_a_damaged_entry_is_made_again(root):
    cached = Cached("kind", root)
    file = cached.folder(lambda: {"file": b"whole"}) / "file"
    file.chmod(0o600)
    file.write_bytes(b"who")
    assert cached.existing() is None
    assert cached.files(lambda: {"file": b"again"}) == {"file": b"again"}
    assert file.read_bytes() == b"again"


def test_a_folder_that_others_can_write_is_not_trusted(root):
    cached = Cached("kind", root)
    assert cached.folder(lambda: {"file": b"planted"})
    root.chmod(0o777)
    assert cached.existing() is None
    assert cached.files(lambda: {"file": b"own"}) == {"file": b"own"}


def test_a_failure_matters_only_for_what_cannot_be_done_without(root):
    assert Cached("kind", root).folder(refuse) is None
    with pytest.raises(JudgeError, match="cannot be made"):
        Cached("kind", root).files(refuse)
    assert [path.name for path in root.iterdir()] == ["kind.lock"]


def test_an_old_entry_goes_when_a_new_one_comes(root):
    old = Cached("kind", root, 1).folder(dict)
    os.utime(old, (0, 0))
    assert Cached("kind", root, 2).folder(dict)
    assert not old.exists()


FETCH = """
import os
from judge.languages.cache import Cached
print(flush=True)
input()
print(Cached("kind").files(lambda: {"file": os.urandom(1 << 20)})["file"][:16].hex())
"""


def test_concurrent_runs_get_one_and_the_same_entry(root):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    runs = [subprocess.Popen([sys.executable, "-c", FETCH], **pipes) for _ in range(4)]
    for run in runs:
        run.stdout.readline()
    for run in runs:
        run.stdin.write(b"\n")
    [entry] = {run.communicate()[0].strip() for run in runs}
    assert len(entry) == 32
