"""Which deadline holds for a submission in Gradescope."""

import json

import pytest

from judge.core.errors import JudgeError
from judge.grading.assignment.settings_file import read_settings
from judge.grading.gradescope.metadata import read_timing

PENALTY = "late_penalty: {flat: 1}\n"
DEADLINE = "deadline: 2030-03-05\ntime_zone: UTC\n"


def day(number):
    return f"2030-03-{number:02}T12:00:00.000000+00:00"


@pytest.fixture
def timing(write):
    def timing(rules, metadata):
        policy = read_settings(write("assignment.yaml", rules)).policy
        return read_timing(write("metadata.json", json.dumps(metadata)), policy)

    return timing


@pytest.mark.parametrize(
    ("rules", "usual", "own", "due"),
    [
        (PENALTY, 3, 3, "2030-03-03T12:00+00:00"),
        (PENALTY + DEADLINE, 9, 9, ""),
        (PENALTY + DEADLINE, 3, 9, "2030-03-09T12:00+00:00"),
        (PENALTY + DEADLINE, 3, 4, ""),
    ],
    ids=[
        "the assignment has no deadline",
        "the assignment's deadline wins",
        "an extension past it",
        "an extension that ends before it",
    ],
)
def test_gradescopes_date_counts_only_where_it_should(timing, rules, usual, own, due):
    metadata = {
        "created_at": day(4),
        "assignment": {"due_date": day(usual)},
        "users": [{"assignment": {"due_date": day(own)}}],
    }
    found = timing(rules, metadata)
    assert (found.submitted, found.due) == (day(4), due)


def test_an_unreadable_time_is_an_error_if_there_is_a_penalty(timing):
    with pytest.raises(JudgeError, match="the time of the hand-in cannot be read"):
        timing(PENALTY + DEADLINE, {"created_at": "soon"})


def test_an_unreadable_time_is_ignored_if_there_is_no_penalty(timing):
    assert not timing(DEADLINE, {"created_at": "soon"}).submitted
