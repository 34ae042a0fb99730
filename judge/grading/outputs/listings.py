"""Gather the files that a student's page shows, and find the lines at which they failed."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from judge.core.errors import InputError
from judge.core.files import MEGABYTE, decode
from judge.core.results import SolutionResult
from judge.core.verdicts import Verdict
from judge.grading.downloads.archives import Item
from judge.grading.downloads.unpacking import Unpacked, plain_name
from judge.grading.students.listed_student import ListedStudent
from judge.languages.base import Solution
from judge.languages.registry import is_notebook, notebooks, program_language_of
from judge.reports.causes import Cause, Fault
from judge.reports.html.student import FileListing, SourceSection
from judge.sandbox.temporary import TemporaryFolder
from judge.solutions.limits import LARGEST_SOURCE_MB

MOST_UNJUDGED_FILES = 20
Place = tuple[str, int]
"""A file and a line."""


def printed_places(listed: ListedStudent, solutions: Sequence[SolutionResult]) -> dict[str, Place]:
    """By problem, where a whole program first crashed, as read from its standard error."""
    places = {}
    for result in solutions:
        cases = sorted(result.cases, key=lambda case: case.hidden)
        crashes = ((c, g) for c in cases for g in c.games if g.verdict is Verdict.RTE)
        if crash := next(crashes, None):
            problem, printed = crash[0].problem, crash[1].output
            names = "|".join(map(re.escape, listed.to_judge[problem].files))
            # Python prints the innermost call last, and the other languages print it first.
            in_python = re.findall(rf'File "({names})", line (\d{{1,7}})', printed)
            in_others = re.findall(rf"[ /]({names}):(\d{{1,7}})", printed)
            if in_python or in_others:
                file, line = in_python[-1] if in_python else in_others[0]
                places[problem] = file, int(line)
    return places


def sources_of(
    listed: ListedStudent, causes: Sequence[Cause], printed: Mapping[str, Place]
) -> list[SourceSection]:
    """What was judged, and its repaired copies; or else all that was handed in."""
    if not causes:
        return [_handed_in(listed.submission.items)] if listed.submission.items else []
    judged = [_judged(listed.to_judge[cause.part.problem], cause, printed) for cause in causes]
    repairs = (cause.solution.repair for cause in causes)
    return judged + [_repaired(Path(repair.path)) for repair in repairs if repair and repair.path]


def _judged(solution: Solution, cause: Cause, printed: Mapping[str, Place]) -> SourceSection:
    texts = {name: _listing(name, solution.files[name]) for name in solution.files}
    marks: dict[str, dict[int, list[Fault]]] = {name: {} for name in texts}
    failing = None
    crash = next((fault for fault in cause.faults if fault.verdict is Verdict.RTE), None)
    for fault in cause.faults:
        is_deciding = fault == cause.fault
        if fault is crash and not fault.line and (place := printed.get(cause.part.problem)):
            fault = fault._replace(file=place[0], line=place[1])
        listing = texts.get(fault.file or solution.main)
        if listing and (line := _line_of(fault, listing)):
            marks[listing.name].setdefault(line, []).append(fault)
            if is_deciding:
                failing = listing.name, line
    names = sorted(texts, key=lambda name: (name != solution.main, name))
    listings = [texts[name]._replace(faults=marks[name]) for name in names]
    listings += (FileListing(name, remark="data that it could read") for name in solution.data)
    return SourceSection(f"Source for {cause.problem}", listings, failing, cause.noun)


def _line_of(fault: Fault, listing: FileListing) -> int | None:
    """The fault's line in the listing. An error reported past the end goes on the last line."""
    if not (fault.line and listing.text):
        return None
    line = fault.line + (notebooks().lines_before(listing.text, fault.cell) if fault.cell else 0)
    return min(line, listing.text.removesuffix("\n").count("\n") + 1)


def _repaired(path: Path) -> SourceSection:
    return SourceSection("The repaired copy", [_listing(path.name, path.read_bytes())])


def _handed_in(items: Sequence[Item]) -> SourceSection:
    with TemporaryFolder("unpacked") as folder:
        unpacked = Unpacked(items, Path(folder).resolve())
        names = sorted(unpacked.files, key=lambda name: (not _is_source(name), name))
        shown, rest = names[:MOST_UNJUDGED_FILES], names[MOST_UNJUDGED_FILES:]
        listings = [_listing(name, (unpacked.folder / name).read_bytes()) for name in shown]
    listings += (FileListing(name, remark="not shown, as there are so many files") for name in rest)
    listings += (FileListing("", remark=refusal) for refusal in unpacked.refusals)
    return SourceSection("Handed in, and not judged", listings)


def _is_source(name: str) -> bool:
    return bool(program_language_of(plain_name(name)))


def _listing(name: str, content: bytes) -> FileListing:
    if is_notebook(name):
        try:
            script = notebooks().script_of(decode(content), LARGEST_SOURCE_MB)
        except InputError as error:
            return FileListing(name, remark=str(error))
        return FileListing(name, script, remark="its code cells, as one script")
    if len(content) > LARGEST_SOURCE_MB * MEGABYTE:
        return FileListing(name, remark=f"not shown, as it is larger than {LARGEST_SOURCE_MB} MB")
    if b"\0" in content and not _is_source(name):
        return FileListing(name, remark="not shown, as it is not text")
    return FileListing(name, decode(content), remark="" if content else "empty")
