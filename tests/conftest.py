import os
import subprocess
import sys
import textwrap

import pytest
from hypothesis import settings

from judge import api
from tests.support import games_of, guess_suite, judge_files

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def write(tmp_path):
    """Write dedented text, or bytes, to a file under the test's folder."""

    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        data = (
            textwrap.dedent(content).lstrip("\n").encode() if isinstance(content, str) else content
        )
        path.write_bytes(data)
        return path

    return write


@pytest.fixture
def cli(tmp_path):
    """Run the real command in the test's folder. No run may end in a traceback."""

    def cli(*arguments, env=None, cwd=tmp_path):
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("GITHUB_")}
        done = subprocess.run(
            [sys.executable, "-m", "judge", *map(str, arguments)],
            cwd=cwd,
            env=inherited | (env or {}),
            capture_output=True,
            text=True,
            timeout=600,
        )
        assert "Traceback (most recent call last)" not in done.stderr, done.stderr
        return done

    return cli


@pytest.fixture(scope="session")
def warm_judge():
    with api.Judge(api.Settings(jobs=1)) as judge:
        yield judge


@pytest.fixture
def play(write, warm_judge):
    """Judge a source on a suite's text, and return the games. Keywords are settings."""

    def play(source, suite=None, *, name="solver.py", program=False, entry=None, **settings):
        files = write(name, source), write("suite.yaml", suite or guess_suite())
        own = settings or "JUDGE_SANDBOX" in os.environ
        judge = api.Judge(api.Settings(**{"jobs": 1, **settings})) if own else warm_judge
        try:
            return games_of(judge_files(judge, *files, program=program, entry=entry))
        finally:
            if own:
                judge.close()

    return play
