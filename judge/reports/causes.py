"""Why a student's solution earned what it did. No message of a hidden case is quoted."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from judge.core import nouns
from judge.core.results import CaseResult, Game, Results, SolutionResult
from judge.core.students import Part, Student
from judge.core.text import count, shorten
from judge.core.verdicts import Verdict
from judge.languages.registry import is_notebook
from judge.packages.naming import PROBLEM_PREFIX
from judge.reports import failures, packages

LONGEST_MESSAGE = 300
_NO_FAULT = (Verdict.AC, Verdict.JE, Verdict.SKIP)
_PLACE_IN_A_NOTEBOOK = re.compile(r"\(cell (\d{1,7}), line (\d{1,7})\)$")


class Fault(NamedTuple):
    """One distinct mistake, with its place in the source if that is known."""

    verdict: Verdict
    text: str
    file: str = ""
    line: int | None = None
    cell: int | None = None
    """The cell, if the file is a notebook. The line is then counted from that cell's start."""


class Cause(NamedTuple):
    """The outcome of one of a student's problems."""

    part: Part
    solution: SolutionResult
    text: str
    extent: str
    """How many cases it failed."""
    fault: Fault | None
    """The one of `faults` that decided the verdict."""
    faults: list[Fault]

    @property
    def problem(self) -> str:
        return self.part.problem.removeprefix(PROBLEM_PREFIX)

    @property
    def place(self) -> str:
        if not (self.fault and self.fault.line):
            return self.part.file
        cell = f"cell {self.fault.cell}, " if self.fault.cell else ""
        return f"{self.fault.file or self.part.file}, {cell}line {self.fault.line}"

    @property
    def noun(self) -> str:
        return nouns.call_noun(self.solution.cases)


def causes_of(results: Results, student: Student) -> list[Cause]:
    """One for each problem on which the student was judged."""
    return [
        _cause(results, part, results.solutions[part.solution])
        for part in student.parts
        if part.solution is not None and 0 <= part.solution < len(results.solutions)
    ]


def _faults_of(solution: SolutionResult) -> list[Fault]:
    """Each distinct mistake, those of the public cases first."""
    public = [replace(case, hidden=False) for case in solution.cases if not _is_withheld(case)]
    faults = [_fault(each.game, _headline(each.game.message)) for each in failures.group(public)]
    known = {fault._replace(text="") for fault in faults}
    for case in filter(_is_withheld, solution.cases):
        game = next((game for game in case.games if game.verdict is case.verdict), None)
        fault = _fault(game, "") if game else Fault(case.verdict, "")
        if fault not in known:
            known.add(fault)
            faults.append(fault._replace(text=f"{nouns.meaning(case)}, only in hidden cases"))
    return [fault for fault in faults if fault.verdict not in _NO_FAULT]


def why_zero(student: Student, causes: Sequence[Cause]) -> str:
    """The reason for a score of zero, which may be an override or a penalty."""
    if student.overridden:
        return "set by the instructor"
    if student.earned:
        return "; ".join(each.reason for each in student.adjustments if each.points < 0)
    said = (f"{cause.solution.verdict}: {cause.text}" for cause in causes)
    return "; ".join(said) or student.reason or "nothing was judged"


def _is_withheld(case: CaseResult) -> bool:
    return case.hidden and not packages.did_not_compile(case)


def _fault(game: Game, text: str) -> Fault:
    """A place in a notebook is recorded only in the message."""
    place = _PLACE_IN_A_NOTEBOOK.search(game.message.partition("\n")[0])
    if place and is_notebook(game.file):
        return Fault(game.verdict, text, game.file, line=int(place[2]), cell=int(place[1]))
    return Fault(game.verdict, text, game.file, game.line)


def _headline(message: str) -> str:
    return shorten(message.partition("\n")[0], LONGEST_MESSAGE)


def _cause(results: Results, part: Part, solution: SolutionResult) -> Cause:
    faults = _faults_of(solution)
    # A package may accept a solution that has faults. Then the first of them is shown.
    deciding = (fault for fault in faults if solution.verdict in (fault.verdict, Verdict.AC))
    fault = next(deciding, None)
    failed = sum(case.verdict not in _NO_FAULT for case in solution.cases)
    extent = f"failed {failed:,} of {count(len(solution.cases), 'case')}" if failed else ""
    if solution.verdict is Verdict.AC:
        text = f"partly accepted; {fault.text}" if fault else _accepted(results, solution)
    else:
        said = fault.text if fault else ""
        text = _headline(solution.message) or said or nouns.meaning(solution)
    return Cause(part, solution, text, extent, fault, faults)


def _accepted(results: Results, solution: SolutionResult) -> str:
    if not solution.max_score:
        return "accepted; its cases carry no points"
    if (solution.score or 0) >= solution.max_score:
        return "accepted"
    if packages.package_of(results, solution):
        return f"accepted, and the package scores it {packages.points(results, solution)}"
    short = sum((case.score or 0) < case.points for case in solution.cases)
    return f"accepted, but lost points for efficiency in {count(short, 'case')}"
