"""Lay the sources out for JPlag, MOSS and Dolos, each of which takes one language at a time.

A hand-in is one flat folder, because MOSS takes each folder for a program.
"""

import csv
import io
import posixpath
import re
from collections.abc import Iterator, Mapping

from judge.core.text import one_line, spreadsheet_cell
from judge.grading.copies.comparison import Comparison
from judge.grading.copies.sources import ComparedSource
from judge.languages import registry
from judge.packages.naming import PROBLEM_PREFIX

SOURCES = "sources"
_LONGEST_STEM = 50


def exported(comparison: Comparison) -> Iterator[tuple[str, str]]:
    """Each file with its path in the folder of copies."""
    problem = _plain(comparison.problem.replace(PROBLEM_PREFIX, "package-"))
    for language in sorted({source.language for source in comparison.hand_ins} - {""}):
        root, listed = f"{SOURCES}/{problem}/{language}", io.StringIO()
        writer = csv.writer(listed, lineterminator="\n")
        writer.writerow(["filename", "full_name", "label"])
        for source in (*comparison.hand_ins, *comparison.shipped):
            if source.language == language:
                folder = "shipped" if source.shipped else "students"
                for name, text in _flat(source).items():
                    path = f"{folder}/{source.slug}/{name}"
                    writer.writerow([path, spreadsheet_cell(one_line(source.label)), folder])
                    yield f"{root}/{path}", text
        yield f"{root}/info.csv", listed.getvalue()
        given = [each for each in comparison.starters if each.language == language]
        files = {name: text for each in given for name, text in each.files.items()}
        for name, text in _flat(ComparedSource(language, files)).items():
            yield f"{root}/starter/{name}", text


def _flat(source: ComparedSource) -> Mapping[str, str]:
    """The files in one folder, with suffixes that the tools know and names that need no quotes."""
    usual = (registry.SUFFIXES | registry.PROGRAM_SUFFIXES).get(source.language, ("",))[0]
    files, taken = dict[str, str](), set[str]()
    for path, text in source.files.items():
        stem, suffix = posixpath.splitext(posixpath.basename(path).removesuffix(".txt"))
        is_header = suffix in registry.HEADER_SUFFIXES
        if registry.program_language_of(path) in (source.language, None) and not is_header:
            suffix = usual
        name = _plain(stem)[:_LONGEST_STEM] + suffix
        if name.casefold() in taken:
            name = f"{len(files)}~{name}"
        taken.add(name.casefold())
        files[name] = text
    return files


def _plain(name: str) -> str:
    return re.sub(r"[^\w-]+", "_", name) or "_"
