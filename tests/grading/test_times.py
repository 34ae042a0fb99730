from datetime import timedelta

import pytest

from judge.grading.rules.times import fault_in, read_deadline, read_length, read_time, read_zone


@pytest.mark.parametrize(
    ("text", "start", "seconds"),
    [
        ("2030-03-01", "2030-03-01 00:00:00", 86_400),
        ("2030-03-01 23:59", "2030-03-01 23:59:00", 60),
        ("2030-03-01 9:05", "2030-03-01 09:05:00", 60),
        ("2030-03-01T23:59Z", "2030-03-01 23:59:00+00:00", 60),
        ("2030-03-01 23:59 +0530", "2030-03-01 23:59:00+05:30", 60),
        ("2030-03-01 23:59 UTC+01:00", "2030-03-01 23:59:00+01:00", 60),
        ("2030-07-01 23:59 Europe/Berlin", "2030-07-01 23:59:00+02:00", 60),
        ("2030-03-01 23:59:07.123456000 -08:00", "2030-03-01 23:59:07-08:00", 1),
        ("2030-03-01 23:59:07.123456000 Z", "2030-03-01 23:59:07+00:00", 1),
        ("2030/03/01 23:59", "2030-03-01 23:59:00", 60),
        ("13/03/2030 23:59", "2030-03-13 23:59:00", 60),
        ("3/13/2030 11:59:00 PM", "2030-03-13 23:59:00", 1),
        ("1 March 2030", "2030-03-01 00:00:00", 86_400),
        ("Friday, 1 March 2030, 12:05 AM", "2030-03-01 00:05:00", 60),
        ("Friday, March 1, 2030,\N{NO-BREAK SPACE} 11:59 PM", "2030-03-01 23:59:00", 60),
        ("Freitag, 1. März 2030, 23:59", "2030-03-01 23:59:00", 60),
        ("viernes, 1 de marzo de 2030, 23:59", "2030-03-01 23:59:00", 60),
        ("2030年 03月 1日(金曜日) 23:59", "2030-03-01 23:59:00", 60),
    ],
)
def test_a_time_is_read_with_its_precision(text, start, seconds):
    written = read_time(text)
    assert (str(written.start), written.length.total_seconds()) == (start, seconds)
    assert fault_in(text) == ""


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("01/03/2030 23:59", "could be 2030-03-01 or 2030-01-03"),
        ("1 March 2030 midnight", "the start or the end"),
        ("2030-07-01 23:59 EST", "not one time zone"),
        ("2030-07-01 23:59 Europe/Berlim", "did you mean 'Europe/Berlin'"),
        ("2030-13-01", "not a date"),
        ("2030-02-30 10:00", "not a date"),
        ("1 March 23:59", "not a date"),
        ("2030/13/01", "not a date"),
        ("2030-13-01 9:05", "not a date"),
        ("2030-03-01 09:00-17:00", "not a date"),
        # dateparser loads all of its languages before it gives up.
        pytest.param("March 2030", "not a date", marks=pytest.mark.slow),
        pytest.param("2030-03-01 23:59 +01:75", "not a date", marks=pytest.mark.slow),
        ("01/03/30", "not a date"),
        ("tomorrow", "not a date"),
        ("9999-12-31", "not a date"),
        ("", "not a date"),
        ("2030 " * 100_000, "not a date"),
    ],
    ids=lambda text: text[:30],
)
def test_no_time_is_guessed(text, cause):
    assert cause in fault_in(text)


@pytest.mark.parametrize("day", ["Monday", "mon"])
def test_a_deadline_on_the_wrong_weekday_is_refused(day):
    with pytest.raises(ValueError, match="names a Monday, but 2030-03-01 is a Friday"):
        read_deadline(f"{day}, 1 March 2030")


def test_a_deadline_may_name_its_weekday():
    assert read_deadline("Fri, 1 March 2030") == read_time("2030-03-01")


@pytest.mark.parametrize(
    ("name", "hint"), [("EST", "such as"), ("Berlin", "Europe/Berlin"), ("../../etc", "such as")]
)
def test_a_zone_needs_its_full_name(name, hint):
    with pytest.raises(ValueError, match=hint):
        read_zone(name)


@pytest.mark.parametrize(
    ("text", "minutes"), [("15 minutes", 15), ("1h30m", 90), ("1.5 Hours", 90), ("2 days", 2880)]
)
def test_a_length_is_read(text, minutes):
    assert read_length(text) == timedelta(minutes=minutes)


@pytest.mark.parametrize("text", ["15", "1 month", "-1 h", "1,5 h", "999999 years", "1 h or so"])
def test_no_length_is_guessed(text):
    with pytest.raises(ValueError, match="not a length of time"):
        read_length(text)
