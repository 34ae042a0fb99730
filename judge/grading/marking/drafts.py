"""Draft an override for each student who needs a review, in `review.yaml`."""

import difflib
import hashlib
import os
import shlex
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml

from judge.core.files import decode
from judge.core.results import Repair, SolutionResult
from judge.core.students import Student
from judge.core.text import one_line, wrap
from judge.grading.marking.adjustments import lateness_of
from judge.grading.marking.reviews import needs_review
from judge.grading.marking.scores import in_other_languages
from judge.grading.picking.model import Picked
from judge.grading.store.folder import GradingFolder, draft_files, free_draft_file
from judge.grading.students.intake import Intake
from judge.grading.students.listed_student import ListedStudent
from judge.languages.registry import program_language_of
from judge.packages.naming import PROBLEM_PREFIX

MOST_OPTIONS = 5
_HEADING = """
# Overrides, drafted for the students who need a review. None of them counts yet.
# An evident fix is written out. A choice is left as comments: take the "# " off the lines
# that you want. A student with nothing under their name stays under review.
#
# To accept the drafts, copy them to the end of overrides.yaml in this folder (create it if it is
# not there), or name this file with --overrides. Then grade again. Once you have edited this
# file, the judge does not replace it.
"""
_CHECKSUM = "\n# checksum "
Fields = dict[str, Any]


class Drafts:
    def __init__(self, intake: Intake, folder: GradingFolder) -> None:
        self._intake, self._folder = intake, folder
        self._by_marker: dict[str, list[str]] = {}
        absent = (s for s in intake.students if s.member and not s.submission.items)
        self._absent = {listed.label.casefold(): listed for listed in absent}

    def add(
        self, listed: ListedStudent, student: Student, solutions: Sequence[SolutionResult]
    ) -> None:
        if student.status != "needs review":
            return
        fix, is_evident = self._fix(listed, student, solutions)
        lines = [wrap(one_line(student.reason), "# ", "#   "), _yaml({listed.label: None})]
        lines += _indented(fix, "  " if is_evident else "  # ")
        if listed.doubts and not listed.doubt:
            lines += (f"  # {line}" for line in self._file_options(listed.picked))
        for option, remark in self._options(listed, student):
            line = f"  # {_yaml(option)}"
            lines.append(f"{line}  # {one_line(remark)}" if remark else line)
        if not fix:
            lines += _indented({"score": 0, "reason": "Write here why."}, "  # ")
        self._by_marker.setdefault(student.marker, []).append("\n".join(lines))

    def _fix(
        self, listed: ListedStudent, student: Student, solutions: Sequence[SolutionResult]
    ) -> tuple[Fields, bool]:
        """The override to propose, and whether it is evident. If not, it is commented out."""
        override, earlier = listed.override, listed.attempts[:-1]
        if not listed.submission.items and not override.attempt:
            numbers = [number for number, own in enumerate(earlier, 1) if own.items]
            return {"attempt": numbers[-1]} if numbers else {}, True
        if student.score_if_repaired is None:
            return {}, False
        problems = [part.problem for part in student.parts if part.solution is not None]
        held = {p: s for p, s in zip(problems, solutions, strict=True) if needs_review(s)}
        repairs = {problem: s.repair for problem, s in held.items() if s.repair}
        changes = dict.fromkeys(change for repair in repairs.values() for change in repair.changes)
        would_disagree = override.repaired or override.entries
        is_evident = not would_disagree and not any(each.is_guess for each in repairs.values())
        entries = {problem: repair.entry for problem, repair in repairs.items() if repair.entry}
        copies = {
            problem: self._copy(listed, problem, repair.path)
            for problem, repair in repairs.items()
            if _changes_the_source(repair)
        }
        fix = self._by_problem("entry", entries) | self._by_problem("repaired", copies)
        if copies and listed.has_resubmitted:
            fix["attempt"] = override.attempt or len(listed.attempts)
        return fix | {"reason": f"graded after a repair ({'; '.join(changes)})"}, is_evident

    def _by_problem(self, key: str, values: Mapping[str, str]) -> Fields:
        if not values:
            return {}
        named = {problem.removeprefix(PROBLEM_PREFIX): own for problem, own in values.items()}
        return {key: named if len(self._intake.problems) > 1 else named.popitem()[1]}

    def _file_options(self, picked: Picked) -> list[str]:
        """Lines of YAML that offer each file. Several problems share one `file:` line."""
        lines = []
        for problem in self._intake.problems:
            found = [picked.solutions[problem].path] if problem in picked.solutions else []
            if found and picked.candidates:
                continue
            sources = filter(program_language_of, picked.files)
            files = picked.candidates.get(problem) or list(dict.fromkeys([*found, *sources]))
            for file in files[:MOST_OPTIONS]:
                lines += _yaml(self._by_problem("file", {problem: file})).split("\n")
        return list(dict.fromkeys(lines))

    def _copy(self, listed: ListedStudent, problem: str, path: str) -> str:
        """The repaired copy's path. If it has helpers, which may be repaired too, its folder."""
        parts = Path(path).relative_to(self._folder.path).parts
        has_helpers = len(listed.picked.solutions[problem].files) > 1
        return "/".join(parts[:3] if has_helpers else parts)

    def _options(self, listed: ListedStudent, student: Student) -> Iterator[tuple[Fields, str]]:
        """The other decisions that the instructor could take, each with a remark."""
        intake = self._intake
        if listed.doubt:
            name = listed.submission.name.casefold()
            near = difflib.get_close_matches(name, self._absent, n=3, cutoff=0.4)
            for other in (self._absent[label] for label in near):
                yield {"id": other.id}, f"{other.label}, who has handed in nothing"
            if not near:
                yield {"id": "ID"}, "who this is in the roster"
        for solution in in_other_languages(listed, intake.policy):
            yield {"file": solution.path}, "allows the language"
        if lateness_of(listed, intake.policy, student.max_score, student.max_score).doubt:
            yield {"submitted": "YYYY-MM-DD HH:MM"}, "when it was handed in"
            yield {"late": False}, "counts it as on time"
        for number, attempt in list(enumerate(listed.attempts[:-1], 1))[-MOST_OPTIONS:]:
            if attempt.items and listed.submission.items:
                yield {"attempt": number}, attempt.submitted

    def write(self) -> list[str]:
        """Returns what to tell the instructor. Keeps a draft that was edited or is being read."""
        read = {
            os.path.realpath(path): decode(path.read_bytes()) for path in self._intake.overrides
        }
        remarks = []
        for path in draft_files(self._folder.path):
            if os.path.realpath(path) in read:
                continue
            text = decode(path.read_bytes())
            if _is_untouched(text) or any(text.strip() in other for other in read.values()):
                path.unlink()
            else:
                remarks.append(
                    f"warning: {path} was edited but is not read; give it with --overrides, add it"
                    " to overrides.yaml, or delete it"
                )
        if self._by_marker:
            path = free_draft_file(self._folder.path)
            self._folder.write(path.name, self._text())
            option = shlex.join(["--overrides", str(path)])
            remarks.append(
                f"Decisions for the reviews are drafted in {path}. Make any choices that it leaves"
                f" as comments, then add {option} to this command from now on."
            )
        return remarks

    def _text(self) -> str:
        blocks = [_HEADING.rstrip()]
        for marker, drafts in sorted(self._by_marker.items()):
            if marker:
                blocks.append(f"# ---- For {one_line(marker)} ----")
            blocks += drafts
        text = "\n\n".join(blocks) + "\n"
        return f"{text}{_CHECKSUM}{_checksum(text)}\n"


def _changes_the_source(repair: Repair) -> bool:
    """The choice of an entry point is listed among the changes, but needs no repaired copy."""
    return len(repair.changes) > (1 if repair.entry else 0)


def _is_untouched(text: str) -> bool:
    body, _, checksum = text.rpartition(_CHECKSUM)
    return checksum.strip() == _checksum(body)


def _checksum(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]


def _indented(fields: Fields, indent: str) -> list[str]:
    lines = (line for key, value in fields.items() for line in _yaml({key: value}).split("\n"))
    return [indent + line for line in lines]


def _yaml(fields: Fields) -> str:
    """Each text stays on one line, so that a file's name cannot break out of a comment."""
    text = yaml.dump(fields, Dumper=_OneLineDumper, allow_unicode=True, width=1 << 30)
    return text.rstrip("\n").removesuffix(" null")


class _OneLineDumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.Node:
        style = None if text.isprintable() else '"'
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_OneLineDumper.add_representer(str, _OneLineDumper.represent_text)
