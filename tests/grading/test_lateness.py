from datetime import datetime, timedelta, timezone
from random import Random

import pytest

from judge.grading.assignment.settings_file import read_settings
from judge.grading.rules.lateness import HandInTime, Lateness, assess

DEADLINE = "deadline: 2030-03-01 23:59\ntime_zone: Europe/Berlin\n"
BY_DAY, FLAT = "late_penalty: {per_day: 10%, cap: 50%}\n", "late_penalty: {flat: 2}\n"
GRACE = "grace: 15 minutes\n"
SUBMITTED = "Submitted for grading"


@pytest.fixture
def late(write):
    """How a hand-in that earned 16 of 20 points fares under these rules."""

    def late(rules, *timing, earned=16, **more):
        policy = read_settings(write("assignment.yaml", f"format: 1\n{rules}")).policy
        return assess(policy, HandInTime(*timing, **more), earned, 20)

    return late


def cost(lateness):
    return "doubt" if lateness.doubt else lateness.penalty


@pytest.mark.parametrize(
    ("submitted", "points"),
    [
        ("2030-03-01 23:59:59", 0),
        ("2030-03-02 00:00:00", 2),
        ("2030-03-02 23:59:59", 2),
        ("2030-03-03 00:00:00", 4),
        ("2030-04-01 00:00:00", 10),
        ("2030-03-01T14:59:30.365935-08:00", 0),
        ("2030-03-01T15:00:00.000000-08:00", 2),
        ("Saturday, 2 March 2030, 11:59 PM", 2),
        ("2030-03-01", 0),
        ("2030-03-02", 2),
        ("02/03/2030 10:00", "doubt"),
        ("some time", "doubt"),
    ],
)
def test_each_day_that_has_begun_costs(late, submitted, points):
    assert cost(late(DEADLINE + BY_DAY, submitted)) == points


def test_the_account_has_both_times_with_their_zone(late):
    assert late(DEADLINE + BY_DAY, "2030-03-03T17:30:00-08:00") == Lateness(
        late=True,
        account="Due 2030-03-01 23:59 (Europe/Berlin, UTC+01:00); handed in 2030-03-04 02:30:00"
        " (Europe/Berlin, UTC+01:00): 2 days 2 hours 31 minutes late.",
        penalty=6,
        arithmetic="3 days x 10% of the 20 possible = 6 points",
    )


@pytest.mark.parametrize(
    ("penalty", "points", "arithmetic"),
    [
        ("flat: 2", 2, "2 points"),
        ("flat: 25%, of: earned", 4, "25% of the 16 earned = 4 points"),
        ("per_day: 1.5, cap: 4", 4, "3 days x 1.5 points = 4.5 points, capped at 4 points"),
        ("per_day: 7", 16, "3 days x 7 points = 21 points, but no more than the 16 earned"),
        (
            "per_day: 3, cap: 25%",
            5,
            "3 days x 3 points = 9 points, capped at 25% of the 20 possible = 5 points",
        ),
    ],
)
def test_the_arithmetic_is_shown(late, penalty, points, arithmetic):
    found = late(f"{DEADLINE}late_penalty: {{{penalty}}}", "2030-03-04 12:00")
    assert (found.penalty, found.arithmetic) == (points, arithmetic)


@pytest.mark.parametrize(
    ("submitted", "points"), [("02 00:14:59", 0), ("02 00:15:00", 2), ("03 00:05:00", 4)]
)
def test_the_grace_forgives_but_moves_no_deadline(late, submitted, points):
    found = late(DEADLINE + BY_DAY + GRACE, f"2030-03-{submitted}")
    assert (cost(found), found.late) == (points, bool(points))
    assert ("within the grace of 15 minutes" in found.account) == (not points)


@pytest.mark.parametrize(
    ("deadline", "submitted", "points"),
    [
        ("2030-10-26", "2030-10-27 23:30", 2),
        ("2030-03-30", "2030-04-01 00:30", 4),
        ("2030-10-26", "2030-10-27 02:30", 2),
        ("2030-10-27 02:45 +02:00", "2030-10-27 02:30", "doubt"),
        ("2030-10-27 02:45 +02:00", "2030-10-27 02:30 +01:00", 2),
    ],
)
def test_days_follow_the_clocks_when_they_change(late, deadline, submitted, points):
    rules = f"deadline: {deadline}\ntime_zone: Europe/Berlin\n{BY_DAY}"
    assert cost(late(rules, submitted)) == points


def test_a_date_alone_that_straddles_the_deadline_is_a_doubt(late):
    found = late(DEADLINE.replace("23:59", "12:00") + FLAT, "2030-03-01")
    assert "has no time of day" in found.doubt


def test_the_course_system_may_keep_another_zone(late):
    found = late(DEADLINE + FLAT + "course_system_time_zone: UTC", "2030-03-01 23:30:00")
    assert found.penalty == 2
    assert "handed in 2030-03-02 00:30:00 (Europe/Berlin" in found.account


def test_an_own_deadline_replaces_the_usual_one(late):
    found = late(DEADLINE + BY_DAY, "2030-03-05 08:00", due="2030-03-04")
    assert found.penalty == 2
    assert found.account.startswith("Due for you 2030-03-04 23:59 (Europe/Berlin")


@pytest.mark.parametrize(
    ("rules", "more", "points"),
    [
        (FLAT, {}, 2),
        (DEADLINE + FLAT, {}, 2),
        (DEADLINE + BY_DAY, {}, "doubt"),
        (DEADLINE + BY_DAY, {"earned": 1}, 1),
        (DEADLINE + FLAT + GRACE, {}, "doubt"),
        (DEADLINE + FLAT, {"due": "2030-03-04"}, "doubt"),
    ],
)
def test_a_late_mark_alone_settles_only_what_needs_no_time(late, rules, more, points):
    found = late(rules, marked_late=True, **more)
    assert (found.late, cost(found)) == (True, points)


@pytest.mark.parametrize(("rules", "due"), [(FLAT, ""), (FLAT, "2030-03-04")])
def test_a_time_without_a_deadline_or_a_zone_is_a_doubt(late, rules, due):
    assert late(rules, "2030-03-02 10:00", due=due).doubt


def test_no_sign_of_lateness_is_on_time(late):
    assert late(DEADLINE + BY_DAY + GRACE) == Lateness()


@pytest.mark.parametrize(
    ("rules", "submitted"),
    [("", ""), (DEADLINE, "2030-03-05 10:00"), (DEADLINE + FLAT, "2030-03-01 10:00")],
)
def test_a_late_mark_that_costs_nothing_here_may_cost_elsewhere(late, rules, submitted):
    found = late(rules, submitted, marked_late=True)
    assert cost(found) == 0
    assert "penalty" in found.account
    assert "no penalty" not in found.account


@pytest.mark.parametrize(
    ("status", "points"),
    [
        (SUBMITTED, 0),
        (f"{SUBMITTED} - 12 secs late", 2),
        (f"{SUBMITTED} - 23 hours 59 mins late - Graded", 2),
        (f"{SUBMITTED} - 2 days 3 hours late", 6),
        (f"{SUBMITTED} - 1 day late", "doubt"),
        (f"{SUBMITTED} - 1 year 2 days late", 10),
        ("Zur Bewertung abgegeben - 2 Tage 3 Stunden zu spät", "doubt"),
    ],
)
def test_moodles_status_alone(late, status, points):
    assert cost(late(BY_DAY, status=status)) == points


@pytest.mark.parametrize(
    ("status", "points"),
    [
        (f"{SUBMITTED} - 2 days 3 hours late", 6),
        (f"{SUBMITTED} - Extension granted until: Monday, 4 March 2030, 11:59 PM", 0),
        (f"{SUBMITTED} - 3 hours 1 min late - Extension granted until: 3 March 2030, 23:59 -", 2),
        ("Zur Bewertung abgegeben - 2 Tage 3 Stunden zu spät", 6),
        ("Zur Bewertung abgegeben - Verlängert bis: Montag, 4. März 2030, 23:59", "doubt"),
        (SUBMITTED, "doubt"),
        (f"{SUBMITTED} - 3 hours 1 min late", "doubt"),
    ],
)
def test_nobody_loses_more_than_by_moodles_own_deadline(late, status, points):
    assert cost(late(DEADLINE + BY_DAY, "Monday, 4 March 2030, 3:00 AM", status=status)) == points


def test_the_penalty_never_falls_with_time_nor_depends_on_the_offset(write):
    rules = "deadline: 2030-10-24 02:30\ntime_zone: Europe/Berlin\nlate_penalty: {per_day: 1}"
    policy, rng = read_settings(write("assignment.yaml", rules)).policy, Random(0)
    start, costs = datetime(2030, 10, 23, tzinfo=timezone.utc), []
    for minutes in range(0, 6 * 24 * 60, 7):
        zone = timezone(timedelta(minutes=30 * rng.randrange(-24, 24)))
        moment = (start + timedelta(minutes=minutes)).astimezone(zone)
        costs.append(cost(assess(policy, HandInTime(moment.isoformat()), 20, 20)))
    assert costs == sorted(costs)
    assert set(costs) == set(range(6))
