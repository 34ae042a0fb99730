import os
import subprocess
import sys

import pytest

from judge import api
from judge.grading.assignment.handout import write_tester
from judge.grading.tester import writing


@pytest.fixture
def make_tester(tmp_path, write):
    """From suites by name or as text. Returns the warnings."""

    def make_tester(*suites):
        texts = enumerate(suites)
        paths = [write(f"handout/public-{n}.yaml", s) if ":" in s else s for n, s in texts]
        return write_tester(tmp_path, [api.load_suite(path) for path in paths])

    return make_tester


@pytest.fixture(scope="session")
def bad_version_tester():
    source, _ = writing.tester_for([api.load_suite("first-bad-version/examples")])
    return source.encode()


@pytest.fixture
def try_it(tmp_path):
    """Run the tester as a student would, on a Python that can import nothing of the judge's."""

    def try_it(*arguments, typed="", options=("-I", "-S"), env=None):
        python = os.environ.get("STUDENTS_PYTHON", sys.executable)
        done = subprocess.run(
            [python, *options, "try_it.py", *map(str, arguments)],
            cwd=tmp_path / "handout",
            env=os.environ | (env or {}),
            input=typed,
            capture_output=True,
            text=True,
            timeout=300,
        )
        assert "Traceback (most recent call last)" not in done.stderr, done.stderr
        return done

    return try_it
