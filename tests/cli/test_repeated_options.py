"""An option that takes one value, given several."""

import pytest

from tests.support import filtering, guess_suite


@pytest.mark.parametrize(
    ("options", "warning"),
    [
        ("--seed 1 --seed=2", "warning: --seed takes one value; of 1, 2, the last is used: 2\n"),
        ("-j2 --jobs 1", "warning: --jobs takes one value; of 2, 1, the last is used: 1\n"),
        ("--seed 1 --seed 1 --limit guesses=9 --limit cpu_seconds=5", ""),
    ],
)
def test_different_values_get_a_warning(cli, write, options, warning):
    write("a.py", filtering())
    write("s.yaml", guess_suite())
    done = cli("run", "a.py", "--suite", "s.yaml", *options.split())
    said = [line for line in done.stderr.splitlines(keepends=True) if "one value" in line]
    assert (done.returncode, "".join(said)) == (0, warning)
