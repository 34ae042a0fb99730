"""Read who made each submission of a Gradescope export.

Its metadata holds every earlier result too, under Ruby's tags, so only the parser's events are
read: nothing is built, and no alias is expanded.
"""

import base64
import contextlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timezone

import yaml

from judge.core.errors import InputError
from judge.core.files import decode
from judge.grading.downloads.archives import Item, Refused
from judge.grading.downloads.submissions import Submission

METADATA = "submission_metadata.yml"
DEEPEST = 100
_NOTHING = ("", "~", "null")


def submissions(metadata: Item, items: Sequence[Item]) -> tuple[list[Submission], list[Item]]:
    """Each student's latest submission, and the files that belong to none."""
    people, times = _submitters(metadata)
    files: dict[str, list[Item]] = {folder: [] for folder, _ in people}
    strays = []
    for item in items:
        folder, _, rest = item.name.partition("/")
        if folder in files:
            files[folder].append(item._replace(name=rest if "/" in item.name else folder))
        elif item is not metadata:
            strays.append(item)
    students: dict[object, Submission] = {}
    for folder, number in sorted(people, key=lambda place: _instant(times.get(place[0], ""))):
        person = people[folder, number]
        sid, email = person.get("sid", ""), person.get("email", "")
        who = email or sid or (folder, number)
        before = students.get(who)
        students[who] = Submission(
            name=person.get("name") or email or folder,
            id=sid or email,
            email=email,
            items=files[folder],
            submitted=times.get(folder, ""),
            doubt="" if files[folder] else f"the export lacks its folder, {folder}",
            earlier=[*before.earlier, replace(before, earlier=[])] if before else [],
        )
    return list(students.values()), strays


def _submitters(metadata: Item) -> tuple[dict[tuple[str, str], dict[str, str]], dict[str, str]]:
    people: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    times = {}
    try:
        for path, value in _scalars(decode(metadata.read())):
            match path:
                case [folder, "submitters", number, key] if value not in _NOTHING:
                    people[folder, number][key] = value
                case [folder, "created_at"]:
                    times[folder] = value
    except (yaml.YAMLError, UnicodeError, Refused) as error:
        raise InputError(f"{METADATA}: cannot be read: {error}") from error
    return people, times


def _scalars(text: str) -> Iterator[tuple[list[str], str]]:
    """Each value, with the keys and positions that lead to it."""
    path: list[str] = []
    seen: list[int] = []
    is_mapping: list[bool] = []
    anchors: dict[str | None, str] = {}
    for event in yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
        if isinstance(event, yaml.CollectionEndEvent):
            del path[-1], seen[-1], is_mapping[-1]
        if not isinstance(event, yaml.NodeEvent):
            continue
        value = anchors.get(event.anchor, "") if isinstance(event, yaml.AliasEvent) else ""
        if isinstance(event, yaml.ScalarEvent):
            value = anchors[event.anchor] = _text(event)
        if path:
            seen[-1] += 1
            if is_mapping[-1] and seen[-1] % 2:
                path[-1] = value.removeprefix(":")
            else:
                path[-1] = path[-1] if is_mapping[-1] else str(seen[-1])
                yield path, value
        if isinstance(event, yaml.CollectionStartEvent):
            if len(path) == DEEPEST:
                raise Refused(f"nested deeper than the limit of {DEEPEST} levels")
            path.append("")
            seen.append(0)
            is_mapping.append(isinstance(event, yaml.MappingStartEvent))


def _text(event: yaml.ScalarEvent) -> str:
    if (event.tag or "").endswith("binary"):  # How Ruby writes some names that are not ASCII.
        with contextlib.suppress(ValueError):
            return base64.b64decode(event.value).decode(errors="replace").strip()
    return event.value.strip()


def _instant(text: str) -> float:
    with contextlib.suppress(ValueError, OverflowError, yaml.YAMLError):
        moment = yaml.SafeLoader.timestamp_regexp.match(text) and yaml.safe_load(text)
        if isinstance(moment, datetime):
            return moment.replace(tzinfo=moment.tzinfo or timezone.utc).timestamp()
    return 0
