"""Keep a few of a test's cases in `make test`, and leave the others to CI."""

import pytest


def slow_except(cases, *quick):
    """The parameters for a table of named cases, or for a list of plain values."""
    table = cases if isinstance(cases, dict) else {value: value for value in cases}
    assert table.keys() >= set(quick)
    return [
        pytest.param(
            *(value if isinstance(value, tuple) else [value]),
            id=str(name),
            marks=() if name in quick else pytest.mark.slow,
        )
        for name, value in table.items()
    ]
