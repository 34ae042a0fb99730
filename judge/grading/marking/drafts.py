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
from judge.core.results import SolutionResult
from judge.core.students import Student
from judge.core.text import one_line, wrap
from judge.grading.marking.adjustments import lateness_of
from judge.grading.marking.reviews import holds_back
from judge.grading.marking.scores import in_other_languages
from judge.grading.picking.brief import Picked
from judge.grading.store import folder as layout
from judge.grading.students.class_list import Entrant
from judge.grading.students.intake import Intake
from judge.packages.naming import PROBLEM_PREFIX

MOST_OPTIONS = 5
_HEADING = """
# Overrides, drafted for the students who need a review. None of them counts yet.
# An evident fix is written out. A choice is left as comments: take the "# " off the lines
# that you want. A student with nothing under their name stays under review.
#
# To accept the drafts, add this file to the end of overrides.yaml, or name it with --overrides
# beside any others, and grade again. Once you have edited it, it is left alone.
"""
_CHECKSUM = "\n# checksum "
Fields = dict[str, Any]


class Drafts:
    def __init__(self, intake: Intake, folder: layout.Folder) -> None:
        self._intake, self._folder = intake, folder
        self._by_marker: dict[str, list[str]] = {}
        absent = (e for e in intake.entrants if e.member and not e.submission.items)
        self._absent = {entrant.label.casefold(): entrant for entrant in absent}

    def add(self, entrant: Entrant, student: Student, solutions: Sequence[SolutionResult]) -> None:
        if student.status != "needs review":
            return
        fix, is_evident = self._fix(entrant, student, solutions)
        lines = [wrap(one_line(student.reason), "# ", "#   "), _yaml({entrant.label: None})]
        lines += _indented(fix, "  " if is_evident else "  # ")
        if entrant.doubts and not entrant.doubt:
            lines += (f"  # {line}" for line in self._file_options(entrant.picked))
        for option, remark in self._options(entrant, student):
            lines.append(f"  # {_yaml(option)}" + f"  # {one_line(remark)}" * bool(remark))
        if not fix:
            lines += _indented({"score": 0, "reason": "Write here why."}, "  # ")
        self._by_marker.setdefault(student.marker, []).append("\n".join(lines))

    def _fix(
        self, entrant: Entrant, student: Student, solutions: Sequence[SolutionResult]
    ) -> tuple[Fields, bool]:
        """And whether it is evident. One that is not is written as comments."""
        override, earlier = entrant.override, entrant.attempts[:-1]
        if not entrant.submission.items and not override.attempt:
            numbers = [number for number, own in enumerate(earlier, 1) if own.items]
            return {"attempt": numbers[-1]} if numbers else {}, True
        if student.score_if_repaired is None:
            return {}, False
        problems = [part.problem for part in student.parts if part.solution is not None]
        held = {p: s for p, s in zip(problems, solutions, strict=True) if holds_back(s)}
        repairs = {problem: s.repair for problem, s in held.items() if s.repair}
        changes = dict.fromkeys(change for repair in repairs.values() for change in repair.changes)
        is_evident = not any(repair.is_guess for repair in repairs.values())
        is_evident &= not (override.repaired or override.entries)  # The two would disagree.
        entries = {problem: repair.entry for problem, repair in repairs.items() if repair.entry}
        copies = {
            problem: self._copy(entrant, problem, repair.path)
            for problem, repair in repairs.items()
            if len(repair.changes) > bool(repair.entry)
        }
        fix = self._by_problem("entry", entries) | self._by_problem("repaired", copies)
        if copies and entrant.has_resubmitted:
            fix["attempt"] = override.attempt or len(entrant.attempts)
        return fix | {"reason": f"graded after a repair ({'; '.join(changes)})"}, is_evident

    def _by_problem(self, key: str, values: Mapping[str, str]) -> Fields:
        if not values:
            return {}
        named = {problem.removeprefix(PROBLEM_PREFIX): own for problem, own in values.items()}
        return {key: named if self._intake.problems[1:] else named.popitem()[1]}

    def _file_options(self, picked: Picked) -> list[str]:
        """Lines of YAML. Those of several problems share one `file`."""
        lines = []
        for problem in self._intake.problems:
            found = [picked.solutions[problem].path] if problem in picked.solutions else []
            if found and picked.candidates:
                continue
            files = picked.candidates.get(problem) or list(dict.fromkeys([*found, *picked.files]))
            for file in files[:MOST_OPTIONS]:
                lines += _yaml(self._by_problem("file", {problem: file})).split("\n")
        return list(dict.fromkeys(lines))

    def _copy(self, entrant: Entrant, problem: str, path: str) -> str:
        """Its helpers may have been repaired too, so with any it is the whole folder."""
        parts = Path(path).relative_to(self._folder.path).parts
        has_helpers = len(entrant.picked.solutions[problem].files) > 1
        return "/".join(parts[:3] if has_helpers else parts)

    def _options(self, entrant: Entrant, student: Student) -> Iterator[tuple[Fields, str]]:
        intake = self._intake
        if entrant.doubt:
            name = entrant.submission.name.casefold()
            near = difflib.get_close_matches(name, self._absent, n=3, cutoff=0.4)
            for other in map(self._absent.__getitem__, near):
                yield {"id": other.id}, f"{other.label}, who has handed in nothing"
            if not near:
                yield {"id": "ID"}, "who this is in the roster"
        for solution in in_other_languages(entrant, intake.policy):
            yield {"file": solution.path}, "allows the language"
        if lateness_of(entrant, intake.policy, student.max_score, student.max_score).doubt:
            yield {"submitted": "YYYY-MM-DD HH:MM"}, "when it was handed in"
            yield {"late": False}, "counts it as on time"
        for number, attempt in list(enumerate(entrant.attempts[:-1], 1))[-MOST_OPTIONS:]:
            if attempt.items and entrant.submission.items:
                yield {"attempt": number}, attempt.submitted

    def write(self) -> list[str]:
        """What to tell the instructor. A file that was edited, or is being read, is theirs."""
        read = {
            os.path.realpath(path): decode(path.read_bytes()) for path in self._intake.overrides
        }
        remarks = []
        for path in layout.draft_files(self._folder.path):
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
            path = layout.free_draft_file(self._folder.path)
            self._folder.write(path.name, self._text())
            option = shlex.join(["--overrides", str(path)])
            remarks.append(
                f"Overrides for those who need a review are drafted in {path}. To accept them, add"
                f" that file to the end of overrides.yaml, or repeat this command with {option}"
            )
        return remarks

    def _text(self) -> str:
        blocks = [_HEADING.rstrip()]
        for marker, drafts in sorted(self._by_marker.items()):
            blocks += [f"# ---- For {one_line(marker)} ----"] * bool(marker) + drafts
        text = "\n\n".join(blocks) + "\n"
        return f"{text}{_CHECKSUM}{_checksum(text)}\n"


def _is_untouched(text: str) -> bool:
    body, _, checksum = text.rpartition(_CHECKSUM)
    return checksum.strip() == _checksum(body)


def _checksum(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]


def _indented(fields: Fields, indent: str) -> list[str]:
    lines = (line for key, value in fields.items() for line in _yaml({key: value}).split("\n"))
    return [indent + line for line in lines]


def _yaml(fields: Fields) -> str:
    """No text takes more than one line, so none can get out of a comment."""
    text = yaml.dump(fields, Dumper=_OneLineDumper, allow_unicode=True, width=1 << 30)
    return text.rstrip("\n").removesuffix(" null")


class _OneLineDumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.Node:
        style = None if text.isprintable() else '"'
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_OneLineDumper.add_representer(str, _OneLineDumper.represent_text)
