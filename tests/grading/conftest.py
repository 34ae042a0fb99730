import pytest

from tests.grading.classes import SUITE


@pytest.fixture
def grade(call, write):
    """Add files to the class `in`, and grade it on `suite.yaml` into `out`."""
    write("suite.yaml", SUITE)

    def grade(files=None, *options, source="in"):
        for name, content in (files or {}).items():
            write(f"in/{name}", content)
        return call("grade", source, "--out", "out", "--suite", "suite.yaml", "-j", 1, *options)

    return grade
