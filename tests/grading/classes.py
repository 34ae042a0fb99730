"""Made-up submissions, and ways to pack them."""

import csv
import io
import stat
import tarfile
import warnings
import zipfile

from judge.grading.downloads.archives import Item, list_archive
from judge.grading.downloads.layouts import recognise
from judge.grading.picking.model import Criteria
from judge.grading.picking.solutions import pick
from judge.problems.registry import get_problem
from tests.support import filtering

GUESS, LADDER = "guess-the-word", "word-ladder"
GOOD = filtering()
FIRST_WORD = "def findSecretWord(words, master):\n    master.guess(words[0])\n"
CRASH = "def findSecretWord(words, master):\n    master.guess(words[0])\n    return 1 / 0\n"
FIVE = "def ladderLength(begin, end, words):\n    return 5\n"
SUITE = """
problem: guess-the-word
cases:
  - {name: first, words: [acckzz, ccbazz, eiowzz, abcczz], secret: acckzz}
  - {name: every, words: [acckzz, ccbazz, eiowzz, abcczz], secrets: all, points: 3}
"""


class Link(str):
    """Stands in `zipped` for a link to this path."""


def as_bytes(content):
    return content.encode() if isinstance(content, str) else content


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # Some tests want a name twice.
        for name, content in files.items() if isinstance(files, dict) else files:
            info = zipfile.ZipInfo(name)
            info.external_attr = (stat.S_IFLNK if isinstance(content, Link) else 0o644) << 16
            archive.writestr(info, as_bytes(content), method)
    return data.getvalue()


def tarred(files):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w:gz") as archive:
        for name, content in files.items():
            info = tarfile.TarInfo(name)
            if isinstance(content, Link):
                info.type, info.linkname, content = tarfile.SYMTYPE, str(content), ""
            info.size = len(as_bytes(content))
            archive.addfile(info, io.BytesIO(as_bytes(content)))
    return data.getvalue()


def download_of(files):
    return recognise(list_archive(zipped(files)), zipped=True)


def criteria(*problems, **fields):
    return Criteria({name: get_problem(name).signature for name in problems or [GUESS]}, **fields)


def picked(files, *problems, **fields):
    items = [
        Item(name, len(as_bytes(content)), lambda content=content: as_bytes(content))
        for name, content in files.items()
    ]
    return pick(items, criteria(*problems, **fields))


def grades(folder):
    with (folder / "grades.csv").open(encoding="utf-8", newline="") as file:
        return {row["student"]: row for row in csv.DictReader(file)}


def standings(folder):
    return {name: row["score"] or row["status"] for name, row in grades(folder).items()}
