"""Write a graded class out, holding only one student's games in memory at a time."""

import dataclasses
from typing import BinaryIO, NamedTuple

import msgspec
from msgspec.structs import replace

from judge.core.files import replacing
from judge.core.results import Results, SolutionResult
from judge.core.students import Student
from judge.grading.copies import Copies
from judge.grading.marking.drafts import Drafts
from judge.grading.marking.history import History
from judge.grading.marking.playing import CachingJudge
from judge.grading.marking.scores import mark
from judge.grading.outputs.class_pages import ClassPages
from judge.grading.outputs.feedback import as_at_home, write_feedback
from judge.grading.outputs.leaderboard import Leaderboard
from judge.grading.outputs.pseudonyms import assign_pseudonyms
from judge.grading.outputs.uploads import write_uploads
from judge.grading.picking.programs import LINKED
from judge.grading.store import folder as layout
from judge.grading.store.kept_copies import keep_copy
from judge.grading.store.saved_results import FIRST_LINE
from judge.grading.students.intake import Intake
from judge.grading.students.listed_student import ListedStudent
from judge.grading.tester.replay import Testers
from judge.languages.base import Solution
from judge.packages.programs.codes import code_of
from judge.reports import failures, grades


class GradedClass(NamedTuple):
    results: Results
    """With only the games that the overview needs."""
    gone: list[Student]
    """Those who are no longer listed."""
    next_steps: list[str]
    """For the instructor, a paragraph each."""


def write_outputs(
    intake: Intake, caching_judge: CachingJudge, sources: layout.RunInputs
) -> GradedClass:
    folder, history = caching_judge.folder, History(caching_judge.folder.previous, intake.students)
    heading, students, outlines = caching_judge.heading(), list[Student](), list[SolutionResult]()
    copies = Copies(intake.students)
    copies.compare(folder, intake.suites)
    testers = Testers.beside(suite.path for suite in heading.suites)
    pseudonyms = assign_pseudonyms(folder, intake.students, history.earlier)
    pages, leaderboard, drafts = ClassPages(folder), Leaderboard(), Drafts(intake, folder)
    with replacing(folder.path / layout.RESULTS) as file:
        file.write(FIRST_LINE)
        for listed in intake.students:
            student, solutions = judge_student(intake, caching_judge, copies, listed, len(outlines))
            student = replace(student, pseudonym=pseudonyms[listed])
            at_home, own = as_at_home(heading, student, solutions)
            feedback = write_feedback(at_home, student, own, testers)
            folder.write(student.feedback, feedback)
            pages.add(listed, student, solutions, feedback)
            drafts.add(listed, student, solutions)
            leaderboard.add(student, solutions)
            students.append(history.compare(listed, student))
            for solution in solutions:
                file.write(b",\n" if outlines else b"\n")
                file.write(msgspec.json.encode(solution))
                outlines.append(_outline(solution))
        results = replace(caching_judge.heading(), students=tuple(students))
        _finish_results(file, results)
    results = replace(results, solutions=tuple(outlines))
    folder.write(layout.GRADES, grades.render(results))
    leaderboard.write(folder, results)
    copies.write(folder, results)
    next_steps = [*copies.remarks(), *drafts.write()]
    next_steps += write_uploads(intake, students, folder)
    pages.write(results)  # Last, since it links only to files that are there.
    folder.keep_only_feedback(student.feedback for student in students)
    standings = (replace(student, parts=(), notes=(), previous="") for student in students)
    folder.remember(standings, (suite.path for suite in intake.suites), sources)
    return GradedClass(results, history.gone, next_steps)


def judge_student(
    intake: Intake,
    caching_judge: CachingJudge,
    copies: Copies,
    listed: ListedStudent,
    position: int = 0,
) -> tuple[Student, list[SolutionResult]]:
    """A student's standing and results. Their first solution gets this `position`."""
    parts, solutions = [], list[SolutionResult]()
    for problem in intake.problems:
        part = copies.part(listed, problem)
        if solution := listed.to_judge.get(problem):
            part = replace(part, solution=position + len(solutions))
            solutions.append(caching_judge.result(_kept(solution, listed, caching_judge.folder)))
        parts.append(part)
    return mark(listed, parts, solutions, intake.max_score, intake.policy), solutions


def _kept(solution: Solution, listed: ListedStudent, folder: layout.GradingFolder) -> Solution:
    """Copy the solution into the grading folder, so that replay commands outlive the download."""
    place = f"{layout.SOURCES}/{listed.slug}/{solution.sha256[:10]}"
    main = keep_copy(solution, folder, place)
    linked = solution.contest and solution.language in LINKED
    if linked and sum(bool(code_of(name)) for name in solution.files) > 1:
        return dataclasses.replace(solution, path=f"{folder.path / place}/")
    return dataclasses.replace(solution, path=main)


def _finish_results(file: BinaryIO, results: Results) -> None:
    """Close the list of solutions in the file, and add the results' other fields."""
    rest = msgspec.to_builtins(results)
    del rest["format"], rest["solutions"]
    file.write(b"\n]," + msgspec.json.encode(rest)[1:] + b"\n")


def _outline(solution: SolutionResult) -> SolutionResult:
    """The result with only one game for each kind of failure, which is all the overview needs."""
    cases = []
    for case in solution.cases:
        kinds = failures.group([replace(case, hidden=False)])
        games = (replace(kind.game, transcript=(), output="", trace="") for kind in kinds)
        cases.append(replace(case, games=tuple(games)))
    return replace(solution, cases=tuple(cases))
