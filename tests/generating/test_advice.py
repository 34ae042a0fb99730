"""Where no fair case is found, the error names a budget that works."""

import re

import pytest

from judge.core.errors import InputError
from judge.problems.guess_the_word.problem import GuessTheWord
from judge.problems.recipes import NoFairCase


@pytest.mark.parametrize(
    "arguments",
    [
        "--problem first-bad-version",
        "--problem guess-the-word --kind random --words 8",
        "--problem mastermind --pegs 2 --colours 3",
        pytest.param("--problem guess-the-word --words 30 --cases 1", marks=pytest.mark.slow),
    ],
)
def test_the_budget_that_is_named_does(call, tmp_path, arguments):
    command = ["suite", "generate", "--out", "s.yaml", *arguments.split(), "--guesses"]
    with pytest.raises(InputError, match="would do") as caught:
        call(*command, 1)
    assert not (tmp_path / "s.yaml").exists()
    budget = re.search(r"--guesses (\d+) would do", str(caught.value))[1]
    assert call(*command, budget).stdout.startswith("Wrote")


def test_a_budget_that_failed_too_is_not_advised(call, monkeypatch):
    def never(order):
        raise NoFairCase("found none", lambda: 9)

    monkeypatch.setattr(GuessTheWord, "recipes", lambda _: {"standard": never})
    with pytest.raises(InputError, match=r"found none; nor does --guesses 8 or 9 or 11 do; change"):
        call("suite", "generate", "--problem", "guess-the-word", "--out", "s.yaml")
