"""Sort Blackboard's download by student and attempt: `TITLE_USER_attempt_TIME_FILE`."""

import os
import re
from collections import defaultdict

from judge.core.files import MEGABYTE, decode
from judge.grading.downloads.archives import Item, Refused, tidy
from judge.grading.downloads.submissions import Matches, Submission

FILE_NAME = re.compile(
    r"(?P<head>[^/]+?_[^/]+?)_attempt_(?P<time>[0-9]{4}(?:-[0-9]{2}){5})(?:\.txt|_(?P<file>.+))",
    re.DOTALL,
)
_RECEIPT_NAME = re.compile(r"^Name: (.*) \(([^()\n]+)\) *$", re.MULTILINE)
_RECEIPT_FILE = re.compile(r"Original filename: (.+)\n[ \t]*Filename: (.+)")


def submissions(matches: Matches) -> list[Submission]:
    """Each student's latest attempt."""
    files: dict[str, dict[str, list[tuple[re.Match[str], Item]]]] = {}
    for match, item in matches:
        files.setdefault(match["head"], defaultdict(list))[match["time"]].append((match, item))
    # An assignment's title and a user name may both hold underscores; the title is what all share.
    shared = os.path.commonprefix(list(files))  # noqa: RUF071
    title = shared[: shared.rfind("_") + 1]
    students = []
    for head, by_time in files.items():
        user = head.removeprefix(title) or head
        *earlier, latest = (_attempt(head, user, time, by_time[time]) for time in sorted(by_time))
        latest.earlier = earlier
        if earlier:
            latest.notes = (f"the latest of {len(by_time)} attempts was taken",)
        for attempt in earlier:
            attempt.name, attempt.id = latest.name, latest.id
            attempt.doubt = "" if attempt.items else "that attempt has no file"
        if not latest.items:
            latest.doubt = "the latest attempt has no file"
        students.append(latest)
    return students


def _attempt(head: str, user: str, time: str, files: Matches) -> Submission:
    receipt = "".join(_receipt(item) for match, item in files if not match["file"])
    attempt = Submission(name=user, id=user, submitted=f"{time[:10]} {time[11:].replace('-', ':')}")
    if (named := _RECEIPT_NAME.search(receipt)) and head.endswith(f"_{named[2]}"):
        attempt.name, attempt.id = named[1].strip() or named[2], named[2]
    originals = {
        tidy(new.strip()): tidy(old.strip()) for old, new in _RECEIPT_FILE.findall(receipt)
    }
    for match, item in files:
        if match["file"]:
            attempt.items.append(item._replace(name=originals.get(item.name, match["file"])))
    return attempt


def _receipt(item: Item) -> str:
    """The receipt's text. It only adds to the file names, so an unreadable one is ignored."""
    try:
        return decode(item.read()) if item.size < MEGABYTE else ""
    except Refused:
        return ""
