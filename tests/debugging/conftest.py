import pytest

from tests.support import guess_suite


@pytest.fixture
def run(write, cli, call):
    """`judge run` on this source, with `typed` piped in. Only the debugger needs a real process."""

    def run(source, *options, suite=None, name="solver.py", typed=""):
        write(name, source)
        write("suite.yaml", suite or guess_suite("secrets: all"))
        where = [] if "--suite" in options else ["--suite", "suite.yaml"]
        if "--debug" in options:
            return cli("run", name, *where, *options, typed=typed)
        return call("run", name, *where, *options)

    return run
