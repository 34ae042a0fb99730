import contextlib
import io
from types import SimpleNamespace

import pytest

from judge.cli.main import judge
from tests.grading.classes import SUITE


@pytest.fixture
def call(tmp_path, monkeypatch):
    """Run a command in this process, which spares the interpreter's start. Errors are raised."""
    monkeypatch.chdir(tmp_path)

    def call(*arguments):
        out, err = io.StringIO(), io.StringIO()
        with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
            status = judge.main(list(map(str, arguments)), standalone_mode=False)
        return SimpleNamespace(returncode=status or 0, stdout=out.getvalue(), stderr=err.getvalue())

    return call


@pytest.fixture
def grade(call, write):
    """Add files to the class `in`, and grade it on `suite.yaml` into `out`."""
    write("suite.yaml", SUITE)

    def grade(files=None, *options, source="in"):
        for name, content in (files or {}).items():
            write(f"in/{name}", content)
        return call("grade", source, "--out", "out", "--suite", "suite.yaml", "-j", 1, *options)

    return grade
