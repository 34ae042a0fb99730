"""Read dates, times and lengths of time as people and course systems write them.

Each reader raises ValueError, with the cause, for text that it would have to guess at.
"""

import functools
import re
import zoneinfo
from datetime import datetime, timedelta, timezone, tzinfo
from typing import Any, NamedTuple

from judge.core.text import count, shorten, suggestion

SECOND, MINUTE, HOUR, DAY = (timedelta(seconds=seconds) for seconds in (1, 60, 3600, 86_400))
EXAMPLE = "2030-03-01 23:59"
_YEARS = range(2000, 2200)
"""A year outside these is a typing mistake, or belongs to another calendar."""
_LONGEST_TEXT = 100
_LEAST_OFFSET, _GREATEST_OFFSET = -12 * HOUR, 14 * HOUR
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_YEAR_FIRST = re.compile(r"\d{4}\W+(?P<month>\d\d?)\W+\d")
_ISO = re.compile(
    r"(?P<date>\d{4}-\d\d-\d\d)"
    r"(?:[T ](?P<time>\d\d:\d\d(?P<seconds>:\d\d)?)(?:(?<=:\d\d:\d\d)\.\d+)?"
    r" ?(?:(?P<utc>Z|UTC)|(?P<hours>[+-]\d\d):?(?P<minutes>[0-5]\d)?)?)?"
)
_NAMED_ZONE = re.compile(r" \(?([A-Za-z]+/[A-Za-z][\w/+-]*)\)?\Z")
_UNITS = {"year": 365 * DAY, "day": DAY, "hour": HOUR, "minute": MINUTE, "second": SECOND}
_SHORT_UNITS = {"d": DAY, "h": HOUR, "hr": HOUR, "m": MINUTE, "min": MINUTE, "sec": SECOND}
_LENGTH = re.compile(r"(\d{1,6}(?:\.\d+)?) ?([a-z]+),? ?")


class WrittenTime(NamedTuple):
    """A time as it was written, which stands for a whole day, minute or second."""

    start: datetime
    """Without a zone, if the text had none."""
    length: timedelta

    def starts(self, zone: tzinfo | None) -> list[datetime]:
        """In UTC, in order. There are two when the clocks change at that very time."""
        return self._instants(self.start, zone)

    def ends(self, zone: tzinfo | None) -> list[datetime]:
        """As `starts`, but for the last second of the day or minute."""
        return self._instants(self.start + self.length - SECOND, zone)

    def _instants(self, clock: datetime, zone: tzinfo | None) -> list[datetime]:
        if not (zone := clock.tzinfo or zone):
            raise ValueError(f"{self.start:%Y-%m-%d %H:%M} has no time zone, and none is set")
        readings = (clock.replace(tzinfo=zone, fold=fold) for fold in (0, 1))
        return sorted({reading.astimezone(timezone.utc) for reading in readings})

    def shown(self, zone: tzinfo | None, assumed: tzinfo | None = None) -> str:
        """The time on the clocks of `zone`. One written without a zone is in `assumed`, if any."""
        moment = self.start.replace(tzinfo=self.start.tzinfo or assumed or zone)
        if self.length == DAY:
            return f"{moment:%Y-%m-%d} ({moment.tzinfo})"
        moment = moment.astimezone(zone or moment.tzinfo)
        clock = f"{moment:%Y-%m-%d %H:%M}" + (f":{moment:%S}" if self.length == SECOND else "")
        offset = str(timezone(moment.utcoffset() or timedelta()))
        return f"{clock} ({', '.join(dict.fromkeys([str(moment.tzinfo), offset]))})"


def fault_in(text: str) -> str:
    """Why an instructor's text is no date and time, or nothing if it is one."""
    try:
        read_time(text)
    except ValueError as error:
        return str(error)
    return ""


@functools.lru_cache(maxsize=4096)
def read_time(text: str) -> WrittenTime:
    text = " ".join(text.split())
    named = _NAMED_ZONE.search(text[:_LONGEST_TEXT])
    clock = text[: named.start()] if named else text
    found = _ISO.fullmatch(clock)
    written = _iso(found) if found else _in_words(clock)
    if written.start.year not in _YEARS:
        raise _unreadable(text)
    # Without this, "09:00-17:00" would be nine o'clock in a zone that does not exist.
    if not _LEAST_OFFSET <= (written.start.utcoffset() or timedelta()) <= _GREATEST_OFFSET:
        raise _unreadable(text)
    if named and not written.start.tzinfo:
        return written._replace(start=written.start.replace(tzinfo=read_zone(named[1])))
    return written


def read_deadline(text: str) -> WrittenTime:
    """As `read_time`, but an English weekday must fit the date, which may be last year's."""
    written = read_time(text)
    actual = _WEEKDAYS[written.start.weekday()]
    words = set(re.findall(r"[a-z]+", text.lower()))
    for day in _WEEKDAYS:
        if day != actual and words & {day.lower(), day[:3].lower()}:
            raise ValueError(f"'{text}' names a {day}, but {written.start:%Y-%m-%d} is a {actual}")
    return written


def _unreadable(text: str) -> ValueError:
    return ValueError(f"'{shorten(text)}' is not a date and time such as {EXAMPLE}")


def _iso(found: re.Match[str]) -> WrittenTime:
    offset = f"{found['hours']}:{found['minutes'] or '00'}" if found["hours"] else ""
    offset = "+00:00" if found["utc"] else offset
    try:
        start = datetime.fromisoformat(f"{found['date']}T{found['time'] or '00:00'}{offset}")
    except ValueError:
        raise _unreadable(found[0]) from None
    if not found["time"]:
        return WrittenTime(start, DAY)
    return WrittenTime(start, SECOND if found["seconds"] else MINUTE)


def _in_words(text: str) -> WrittenTime:
    if len(text) > _LONGEST_TEXT or not re.search(r"(?<!\d)\d{4}(?!\d)", text):
        raise _unreadable(text)
    if "midnight" in text.lower():
        raise ValueError(f"'{text}' could be the start or the end of that day; write 23:59")
    orders = ["YMD"] if re.match(r"\d{4}", text) else ["DMY", "MDY"]
    tried = [_parser(order).get_date_data(text) for order in orders]
    readings = {reading.date_obj: reading.period for reading in tried if reading.date_obj}
    if len(readings) > 1:
        dates = " or ".join(f"{start:%Y-%m-%d}" for start in readings)
        raise ValueError(f"'{text}' could be {dates}; write it in that form")
    if not readings:
        raise _unreadable(text)
    ((start, period),) = readings.items()
    if (year_first := _YEAR_FIRST.match(text)) and int(year_first["month"]) != start.month:
        raise _unreadable(text)  # dateparser swaps the month and the day to make a date of it.
    if start.tzinfo:
        if not start.tzname().startswith(("UTC", "GMT", "Z")):
            raise ValueError(
                f"'{start.tzname()}' in '{text}' is not one time zone everywhere and all year;"
                " write a name such as America/New_York, or an offset such as -05:00"
            )
        start = start.replace(tzinfo=timezone(start.utcoffset()))
    if period != "time":
        return WrittenTime(start, DAY)
    has_seconds = start.second or re.search(r"(?<![\d+-])\d?\d:\d\d:\d\d", text)
    return WrittenTime(start.replace(microsecond=0), SECOND if has_seconds else MINUTE)


@functools.cache
def _parser(order: str) -> Any:
    from dateparser.date import DateDataParser

    settings: Any = {
        "DATE_ORDER": order,
        "PARSERS": ["absolute-time"],
        "STRICT_PARSING": True,
        "RETURN_TIME_AS_PERIOD": True,
    }
    return DateDataParser(settings=settings)


def read_zone(name: str) -> tzinfo:
    """A name such as `EST` is refused, since it would ignore daylight saving."""
    known = _zone_names()
    if found := known.get(name.strip().lower().replace(" ", "_")):
        return zoneinfo.ZoneInfo(found)
    by_city = [zone for key, zone in known.items() if key.endswith(f"/{name.lower()}")]
    hint = suggestion(by_city[0] if by_city else name[:60], known.values())
    if not hint.startswith("did you mean"):
        hint = "write a name such as Europe/Berlin, America/New_York or UTC"
    raise ValueError(f"'{shorten(name)}' is not the name of a time zone; {hint}")


@functools.cache
def _zone_names() -> dict[str, str]:
    names = sorted(zoneinfo.available_timezones())
    return {name.lower(): name for name in names if "/" in name or name == "UTC"}


def read_length(text: str) -> timedelta:
    """`15 minutes`, `1h 30m`, `2 days 3 hours`."""
    words = " ".join(text.lower().split())
    units = _UNITS | _SHORT_UNITS | {"s": SECOND}
    units |= {f"{name}s": unit for name, unit in units.items() if len(name) > 1}
    if words == "0":
        return timedelta()
    parts = _LENGTH.findall(words[:_LONGEST_TEXT])
    if not parts or len(words) > _LONGEST_TEXT or _LENGTH.sub("", words):
        raise _no_length(text)
    if any(unit not in units for _, unit in parts):
        raise _no_length(text)
    seconds = sum(float(number) * units[unit].total_seconds() for number, unit in parts)
    if seconds > (100 * _UNITS["year"]).total_seconds():
        raise _no_length(text)
    return timedelta(seconds=round(seconds))


def _no_length(text: str) -> ValueError:
    return ValueError(f"'{shorten(text)}' is not a length of time such as 15 minutes or 2 days")


def length_in_words(length: timedelta) -> str:
    words = []
    for name in ("day", "hour", "minute", "second"):
        number, length = divmod(length, _UNITS[name])
        if number:
            words.append(count(number, name))
    return " ".join(words) or "0 seconds"
