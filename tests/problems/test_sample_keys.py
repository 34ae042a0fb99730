"""`judge compare` gives its ranking, whatever a plug-in's `sample_key` does."""

import contextlib

import pytest

from judge import api
from judge.running.comparing import compare
from tests.plugged import GUESS_NUMBER, HALVING, LIMIT, changed

pytestmark = pytest.mark.filterwarnings("error::UserWarning")
SUITE = "problem: guess-number\ncases: [{name: a, high: 1}, {name: b, high: 2}, {name: c, high: 3}]"


@pytest.fixture
def samples(plug_in, write):
    def samples(key):
        method = f"{LIMIT}\n    def sample_key(self, case, limits): return {key}"
        plug_in(changed(GUESS_NUMBER, LIMIT, method))
        results = compare(
            [api.load_solution(write("halving.py", HALVING))],
            [api.load_suite(write("suite.yaml", SUITE))],
            api.Settings(jobs=1),
            lambda games: contextlib.nullcontext(lambda *_: None),
            repeat_randomised=False,
        )
        return [case.list_number for case in results.solutions[0].cases]

    return samples


def test_a_key_may_hold_lists_sets_and_dicts(samples):
    assert samples("[({case.high % 2},), {'sizes': [1]}]") == [0, 1, 0]


@pytest.mark.parametrize(
    ("key", "cause"),
    [("bytearray()", "unhashable"), ("1 / 0", r"plugin\.py:\d+: ZeroDivisionError")],
)
def test_one_that_fails_is_named_and_the_default_is_used(samples, key, cause):
    with pytest.warns(UserWarning, match=rf"sample_key\(\) of guess-number failed.*{cause}"):
        assert samples(key) == [0, 1, 2]
