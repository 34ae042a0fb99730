"""An option that takes one value, given several."""

import pytest

from tests.cli.in_process import run_judge


@pytest.mark.parametrize(
    ("options", "warning"),
    [
        ("--seed 1 --seed=2", "warning: --seed takes one value; of 1, 2, the last is used: 2\n"),
        ("-j2 --jobs 1", "warning: --jobs takes one value; of 2, 1, the last is used: 1\n"),
        ("--seed 1 --seed 1 --limit guesses=9 --limit cpu_seconds=5", ""),
    ],
)
def test_different_values_get_a_warning(options, warning):
    done = run_judge("run", "gone.py", *options.split())
    assert done.stderr == f"{warning}error: gone.py: no such file or folder\n"
