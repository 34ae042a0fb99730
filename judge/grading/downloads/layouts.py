"""Recognise which course system made a download, and sort its files by student."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from judge.grading.downloads import blackboard, canvas_names, gradescope_export
from judge.grading.downloads.archives import Item, is_junk, leaves_its_folder
from judge.grading.downloads.submissions import Matches, Submission
from judge.grading.downloads.unpacking import plain_name
from judge.languages.registry import program_language_of

CANVAS, MOODLE, BLACKBOARD, GRADESCOPE = "Canvas", "Moodle", "Blackboard", "Gradescope"
PLAIN = "a file or folder for each student"

_CANVAS = canvas_names.FILE_NAME
_MOODLE = re.compile(
    r"(?P<name>[^/]*?)(?:_(?P<id>[0-9]+))?"  # The default group has no number.
    r"_assignsubmission_(?P<kind>[a-z]+)(?:_?/|_)(?P<file>.*)",
    re.DOTALL,
)
_BLACKBOARD = blackboard.FILE_NAME
_ENDING = re.compile(r"(?:\.tar\.gz|\.[a-z0-9+]{1,5})\Z", re.IGNORECASE)
_PAPERWORK = re.compile(r"(?:readme|licen[cs]e)(?:\.md|\.txt)?|[^/]+\.(?:csv|tsv|xlsx|ya?ml)", re.I)
_LONGEST_NAME = 1_000


class Download(NamedTuple):
    layout: str
    submissions: list[Submission]
    ignored: list[str]
    """Files beside the submissions that are plainly the instructor's."""


def recognise(
    items: Sequence[Item], *, zipped: bool, roster: Mapping[str, str] | None = None
) -> Download:
    """Sort the files by student. `roster` has the names in the gradebook, by id.

    A folder that wraps everything is skipped, unless it may be the only student's.
    """
    items = [i for i in items if i.name and (leaves_its_folder(i.name) or not _is_litter(i))]
    level = items
    while level:
        if download := _by_course_system(level, roster or {}):
            return download
        level = _unwrapped(level)
    while zipped and _is_wrapped(items):
        items = _unwrapped(items)
    return _plain(items)


def _is_wrapped(items: Sequence[Item]) -> bool:
    """Whether the only folder holds several entries, or another folder with something in it."""
    inner = _unwrapped(items)
    return len(_tops(inner)) > 1 or bool(_unwrapped(inner))


def _is_litter(item: Item) -> bool:
    """Junk beside the submissions. Junk that a student uploaded stays, so they are still listed."""
    top = item.name.partition("/")[0][:_LONGEST_NAME]
    if not is_junk(top):
        return False
    return top[0] == "." or not any(form.fullmatch(top) for form in (_CANVAS, _MOODLE, _BLACKBOARD))


def _tops(items: Sequence[Item]) -> set[str]:
    return {item.name.partition("/")[0] for item in items}


def _unwrapped(items: Sequence[Item]) -> list[Item]:
    """What lies in the only folder, or nothing if there is more than that."""
    if len(_tops(items)) != 1 or any(item.name.startswith(("/", "../")) for item in items):
        return []
    inner = (item._replace(name=item.name.partition("/")[2]) for item in items)
    return [item for item in inner if item.name and not _is_litter(item)]


def _by_course_system(items: Sequence[Item], roster: Mapping[str, str]) -> Download | None:
    if metadata := next((item for item in items if item.name == gradescope_export.METADATA), None):
        submissions, strays = gradescope_export.submissions(metadata, items)
        return _with_strays(GRADESCOPE, submissions, strays)
    systems: list[tuple[str, re.Pattern[str], Callable[[Matches], list[Submission]]]] = [
        (MOODLE, _MOODLE, _moodle),
        (BLACKBOARD, _BLACKBOARD, blackboard.submissions),
        (CANVAS, _CANVAS, partial(_canvas, roster)),
    ]
    for layout, pattern, sort in systems:
        tried = [(pattern.fullmatch(item.name[:_LONGEST_NAME]), item) for item in items]
        matches = [(match, item) for match, item in tried if match]
        strays = [item for match, item in tried if not match]
        others = _tops([item for item in strays if not _PAPERWORK.fullmatch(item.name)])
        if matches and len(_tops([item for _, item in matches])) >= len(others):
            return _with_strays(layout, sort(matches), strays)
    return None


def _with_strays(layout: str, submissions: list[Submission], strays: list[Item]) -> Download:
    _, unknown, ignored = _plain(strays)
    for submission in unknown:
        submission.doubt = f"it is not named as {layout} names a submission"
    return Download(layout, submissions + unknown, ignored)


def _plain(items: Sequence[Item]) -> Download:
    students: dict[str, Submission] = {}
    ignored = []
    for item in items:
        if _PAPERWORK.fullmatch(item.name):
            ignored.append(item.name)
            continue
        name, in_folder, rest = item.name.partition("/")
        if name in ("", ".."):
            name = item.name
        elif in_folder:
            item = item._replace(name=rest)
        else:
            name = _owner(name)
        students.setdefault(name, Submission(name=name)).items.append(item)
    return Download(PLAIN, list(students.values()), ignored)


def _owner(file: str) -> str:
    """`a.lee.zip` is a.lee's, and so is `a.lee.py.txt`."""
    stem = _ENDING.sub("", file)
    wrapped = file.lower().endswith((".txt", ".zip")) and program_language_of(stem)
    return (_ENDING.sub("", stem) if wrapped else stem) or file


def _canvas(roster: Mapping[str, str], matches: Matches) -> list[Submission]:
    """A student is a name and an id, since the number alone may be a year that many files have.

    One download has only the latest attempt. Where several were unpacked into one folder, a file
    that comes again begins another attempt.
    """
    students: dict[tuple[str, str], Submission] = {}
    latest_files: dict[tuple[str, str], set[str]] = defaultdict(set)
    readings = canvas_names.read_names([match for match, _ in matches], roster)
    for read, (_, item) in sorted(zip(readings, matches, strict=True), key=lambda x: x[0].upload):
        new = Submission(name=read.name, id=read.id, doubt=read.doubt)
        student = students.setdefault((read.name, read.id), new)
        files, file = latest_files[read.name, read.id], plain_name(read.file)
        if file in files:
            student.earlier.append(replace(student, items=list(student.items), earlier=[]))
            files.clear()
        files.add(file)
        student.late, student.upload = read.late, read.upload
        typed = not read.upload and read.file == "text.html"
        student.items.append(item._replace(name=read.file, order=read.upload, typed=typed))
    return list(students.values())


def _moodle(matches: Matches) -> list[Submission]:
    students: dict[tuple[str, str], Submission] = {}
    for match, item in matches:
        known_as = match["id"] or ""
        name = match["name"] or known_as or item.name
        student = students.setdefault((name, known_as), Submission(name=name, id=known_as))
        typed = match["kind"] == "onlinetext" and match["file"].endswith(".html")
        student.items.append(item._replace(name=match["file"], typed=typed))
    return list(students.values())
