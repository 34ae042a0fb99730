"""Whom Canvas and Moodle give a file of a feedback zip: models of their importers' rules."""

import re


def canvas_recipient(path, uploads, groups=()):
    """`uploads` has the numbers of each current submission's files, by user or anonymous id."""
    name = path.rpartition("/")[2]
    group = next((group for group in groups if name.startswith(f"{group}_")), None)
    if group:
        name = name.removeprefix(f"{group}_")
    fields = [field for field in name.split("_") if field != "LATE"]
    if fields[0] == "anon":
        numbers = fields[1:3]
    else:
        numbers = [field for field in fields if re.fullmatch("[0-9]+", field)][:2]
    if len(numbers) < 2 or fields[-1].startswith("link") or name.startswith("._"):
        return None
    user, upload = numbers
    return user if upload in uploads.get(user, ()) else None


def moodle_recipient(name, numbers):
    """The number, and the file's name for the student.

    `numbers` are the participants', or the groups' where a later Moodle has a team assignment.
    """
    fields = name.split("_", 4)
    if name.startswith((".", "~")) or "/" in name or len(fields) < 5:
        return None
    if fields[1] in numbers and fields[2:4] == ["assignsubmission", "file"]:
        return fields[1], fields[4]
    return None
