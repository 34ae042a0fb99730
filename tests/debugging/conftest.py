import os
import subprocess
import sys

import pytest

from tests.support import guess_suite


@pytest.fixture
def run(write, tmp_path):
    """`judge run` on this source, with `typed` piped in."""

    def run(source, *options, suite=None, name="solver.py", typed=""):
        write(name, source)
        write("suite.yaml", suite or guess_suite("secrets: all"))
        where = [] if "--suite" in options else ["--suite", "suite.yaml"]
        done = subprocess.run(
            [sys.executable, "-m", "judge", "run", name, *where, *options],
            cwd=tmp_path,
            env={key: value for key, value in os.environ.items() if not key.startswith("GITHUB_")},
            input=typed,
            capture_output=True,
            text=True,
            timeout=600,
        )
        assert "Traceback (most recent call last)" not in done.stderr, done.stderr
        return done

    return run
