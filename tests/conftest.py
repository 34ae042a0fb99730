import os
import signal
import subprocess
import sys
import tempfile
import textwrap
from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from hypothesis import Phase, settings

from judge import api
from judge.cli.main import judge as command
from judge.problems import registry
from tests.support import games_of, guess_suite, judge_files

# Shrinking a failure takes many minutes where each example starts processes.
PHASES = (Phase.explicit, Phase.generate)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, phases=PHASES)
settings.load_profile("seeded")
# A shell's background job ignores Ctrl-C, and would pass that on to the judges that we interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def own_registry(monkeypatch):
    """A plug-in that one test loads in this process is not there for the next."""
    for name in ("_problems", "_plugins", "_installed"):
        monkeypatch.setattr(registry, name, dict(getattr(registry, name)))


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

    def cli(*arguments, env=None, cwd=tmp_path, typed=None):
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("GITHUB_")}
        done = subprocess.run(
            [sys.executable, "-m", "judge", *map(str, arguments)],
            cwd=cwd,
            env=inherited | (env or {}),
            input=typed,
            capture_output=True,
            text=True,
            timeout=600,
        )
        assert "Traceback (most recent call last)" not in done.stderr, done.stderr
        return done

    return cli


@pytest.fixture
def call(tmp_path, monkeypatch):
    """As `cli`, but in this process, which spares the interpreter's start. Errors are raised."""
    monkeypatch.chdir(tmp_path)

    def call(*arguments):
        words = list(map(str, arguments))
        done = CliRunner().invoke(command, words, standalone_mode=False, catch_exceptions=False)
        status = done.return_value or 0
        return SimpleNamespace(returncode=status, stdout=done.stdout, stderr=done.stderr)

    return call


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


@pytest.fixture
def open_files(tmp_path, monkeypatch):
    """Solvers can use the user's files. No separate user could enter this temporary folder."""
    monkeypatch.setenv("JUDGE_SANDBOX", "landlock=0")
    closed = tmp_path / "closed"
    closed.mkdir(0o700)
    monkeypatch.setattr(tempfile, "tempdir", str(closed))
