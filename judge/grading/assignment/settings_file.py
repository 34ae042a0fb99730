"""Read `assignment.yaml`. A bad one is refused with all of its mistakes at once."""

from collections.abc import Callable, Mapping
from datetime import timedelta
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from msgspec import inspect as types

from judge.core.errors import InputError
from judge.core.files import read_text
from judge.core.limits import Limits
from judge.core.text import shorten, suggestion
from judge.grading.rules.penalties import Penalty, read_amount
from judge.grading.rules.policy import GradingPolicy, section_key
from judge.grading.rules.times import read_deadline, read_length, read_zone
from judge.languages.registry import PROGRAM_SUFFIXES, SUFFIXES
from judge.suites.document import Items, KeyValues, Node, Text
from judge.suites.model import Scoring
from judge.suites.reader import Reader

FILE_NAME = "assignment.yaml"
FORMAT = 1
LARGEST_MB = 1
_KEYS = (
    *("format", "suites", "plugins", "languages", "scoring", "limits", "deadline", "time_zone"),
    *("course_system_time_zone", "grace", "late_penalty", "markers"),
)
_LANGUAGES = [name for name, suffixes in (SUFFIXES | PROGRAM_SUFFIXES).items() if suffixes]
_SPELLINGS = {"c++": "cpp", "js": "javascript", "ts": "typescript", "py": "python"}
_PERCENT_BASES = types.LiteralType(("maximum", "earned"))
Value = TypeVar("Value")


class ListedName(NamedTuple):
    """A suite or a plug-in that the file lists."""

    name: str
    place: str
    """The file and line that name it."""


class AssignmentSettings(NamedTuple):
    suites: tuple[ListedName, ...] | None = None
    """None if the file does not list them."""
    plugins: tuple[ListedName, ...] | None = None
    scoring: Mapping[str, Any] = {}
    limits: Mapping[str, float] = {}
    policy: GradingPolicy = GradingPolicy()


def read_settings(path: Path) -> AssignmentSettings:
    reader = Reader(path, read_text(path, LARGEST_MB))
    if reader.root is None:
        raise InputError(f"{path}:1: the file is empty; it needs at least 'format: {FORMAT}'")
    reader.refuse_newer_format("an assignment", FORMAT)
    nodes = reader.table(reader.root, "an assignment", _KEYS, {"due": "deadline"})
    suites = _names(reader, nodes.get("suites"), "suites")
    if suites == ():
        reader.note(nodes["suites"], "'suites' lists no suite")
    scoring = reader.settings(nodes.get("scoring"), "scoring", Scoring)
    settings = AssignmentSettings(
        suites=suites,
        plugins=_names(reader, nodes.get("plugins"), "plugins"),
        scoring=scoring,
        limits=reader.settings(nodes.get("limits"), "limits", Limits),
        policy=_policy(reader, nodes),
    )
    reader.finish()
    return settings


def _read(
    reader: Reader, node: Node | None, key: str, convert: Callable[[str], Value]
) -> Value | None:
    if node is None or (text := reader.value(node, key, types.StrType())) is None:
        return None
    try:
        return convert(text)
    except ValueError as error:
        reader.note(node, f"'{key}': {error}")
        return None


def _items(node: Node | None) -> list[Node]:
    if node is None:
        return []
    return node.items if isinstance(node, Items) else [node]


def _names(reader: Reader, node: Node | None, key: str) -> tuple[ListedName, ...] | None:
    if node is None:
        return None
    places = ((item, f"{reader.path}:{item.line}") for item in _items(node))
    return tuple(ListedName(_read(reader, item, key, str) or "", place) for item, place in places)


def _texts(
    reader: Reader, node: Node | None, key: str, convert: Callable[[str], str]
) -> tuple[str, ...]:
    if isinstance(node, Text) and "," in node.text and not node.quoted:
        reader.note(node, f"'{key}' needs brackets round a list: [{shorten(node.text)}]")
        return ()
    texts = (_read(reader, item, key, convert) for item in _items(node))
    return tuple(dict.fromkeys(filter(None, texts)))


def _language(text: str) -> str:
    if (name := _SPELLINGS.get(text.lower(), text.lower())) not in _LANGUAGES:
        raise ValueError(f"'{shorten(text)}' is unknown; {suggestion(name[:60], _LANGUAGES)}")
    return name


def _policy(reader: Reader, nodes: Mapping[str, Node]) -> GradingPolicy:
    def read(key: str, convert: Callable[[str], Value]) -> Value | None:
        return _read(reader, nodes.get(key), key, convert)

    deadline, zone = read("deadline", read_deadline), read("time_zone", read_zone)
    if "deadline" in nodes and "time_zone" not in nodes:
        reader.note(nodes["deadline"], "a 'deadline' needs a 'time_zone', such as Europe/Berlin")
    if deadline and zone and len(deadline.ends(zone)) > 1:
        cause = "the clocks change at that time; add its offset, as in 2030-10-27 02:30 +02:00"
        reader.note(nodes["deadline"], f"'deadline': {cause}")
    markers = nodes.get("markers")
    by_section = isinstance(markers, KeyValues)
    return GradingPolicy(
        languages=_texts(reader, nodes.get("languages"), "languages", _language),
        deadline=deadline,
        zone=zone,
        course_system_zone=read("course_system_time_zone", read_zone),
        grace=read("grace", read_length) or timedelta(),
        penalty=_penalty(reader, nodes.get("late_penalty")),
        markers=() if by_section else _texts(reader, markers, "markers", str),
        section_markers=_by_section(reader, markers),
    )


def _penalty(reader: Reader, node: Node | None) -> Penalty | None:
    if node is None:
        return None
    example = "such as {per_day: 10%, cap: 50%} or {flat: 2 points}"
    if not isinstance(node, KeyValues):
        reader.note(node, f"'late_penalty' must say whether it is by the day or flat, {example}")
        return None
    nodes = reader.table(node, "'late_penalty'", ("per_day", "flat", "cap", "of"), {"max": "cap"})
    if ("per_day" in nodes) == ("flat" in nodes):
        reader.note(node, f"'late_penalty' needs either 'per_day' or 'flat', {example}")
    per_day, flat, cap = (
        _read(reader, nodes.get(key), key, read_amount) for key in ("per_day", "flat", "cap")
    )
    of_earned = "of" in nodes and reader.value(nodes["of"], "of", _PERCENT_BASES) == "earned"
    amount = per_day or flat
    return Penalty(amount, bool(per_day), cap, of_earned) if amount else None


def _by_section(reader: Reader, node: Node | None) -> dict[str, tuple[str, ...]]:
    markers: dict[str, tuple[str, ...]] = {}
    for key, value in node.pairs() if isinstance(node, KeyValues) else ():
        section = _read(reader, key, "markers", section_key) or ""
        if section in markers:
            reader.note(key, f"the section '{shorten(section)}' is listed twice")
        markers[section] = _texts(reader, value, "markers", str)
        if not markers[section]:
            reader.note(key, f"the section '{shorten(section)}' has no marker")
    return markers
