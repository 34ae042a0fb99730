"""Decide a student's status and score. Only the status `graded` comes with a score."""

from collections.abc import Sequence
from typing import NamedTuple

from judge.core.results import SolutionResult
from judge.core.students import Part, Status, Student
from judge.core.text import figure, listing
from judge.engine.scoring import DIGITS
from judge.grading.marking.adjustments import Adjusted, adjust, hand_in_time
from judge.grading.marking.reviews import Review, review
from judge.grading.rules.policy import GradingPolicy
from judge.grading.store.folder import FEEDBACK
from judge.grading.students.listed_student import ListedStudent
from judge.languages.base import Solution
from judge.languages.registry import program_language_of
from judge.packages.naming import PROBLEM_PREFIX
from judge.reports.classwide import rounded_out_of
from judge.reports.repairs import describe


class _Decision(NamedTuple):
    status: Status
    earned: float | None = None
    reason: str = ""
    repairs: Review = Review()


def mark(
    listed: ListedStudent,
    parts: Sequence[Part],
    solutions: Sequence[SolutionResult],
    max_score: float,
    policy: GradingPolicy,
) -> Student:
    own, override = listed.submission, listed.override
    status, earned, reason, repairs = _decide(listed, parts, solutions)
    if repairs.score is not None:
        promised = adjust(listed, policy, repairs.score, max_score)
        reason += f"; with that, the score would be {_promise(repairs.score, promised, max_score)}"
        repairs = repairs._replace(score=promised.score)
    score, adjustments, lateness = adjust(
        listed, policy, max_score if earned is None else earned, max_score
    )
    doubts = [*_language_doubts(listed, policy), *filter(None, [lateness.doubt])]
    if doubts and status in ("graded", "needs review"):
        if earned is not None:
            repairs = repairs._replace(
                advice=f"it earns {rounded_out_of(earned, max_score)} as it is"
            )
        status, earned, reason = "needs review", None, "; ".join(filter(None, [reason, *doubts]))
    notes = [*own.notes, *listed.picked.notes, *repairs.notes]
    if override.score is None and override.reason:
        notes.append(f"settled by the instructor: {override.reason}")
    if solutions:
        left_out = (part.problem.removeprefix(PROBLEM_PREFIX) for part in parts if not part.file)
        notes += (f"nothing was handed in for {problem}" for problem in left_out)
    if earned is not None:
        notes += _gradebook_notes(listed, score, max_score)
    return Student(
        student=listed.label,
        id=listed.id,
        handed_in_as=listed.handed_in_as,
        section=listed.section,
        marker=listed.marker(policy),
        status=status,
        score=None if earned is None else score,
        max_score=max_score,
        earned=earned if adjustments else None,
        adjustments=() if earned is None else adjustments,
        late=lateness.late,
        lateness=lateness.account,
        submitted=hand_in_time(listed).submitted,
        reason=reason,
        score_if_repaired=repairs.score,
        advice=repairs.advice,
        overridden=override.score is not None,
        comment=override.comment,
        notes=tuple(notes),
        feedback=f"{FEEDBACK}/{listed.slug}.txt",
        parts=tuple(parts),
    )


def _promise(earned: float, promised: Adjusted, max_score: float) -> str:
    """The score that accepting the repairs would give, in words."""
    score = rounded_out_of(promised.score, max_score)
    if promised.adjustments:
        steps = "; ".join(each.reason for each in promised.adjustments)
        score += f" ({figure(earned)} earned; {steps})"
    return f"at most {score}" if promised.lateness.doubt else score


def _decide(
    listed: ListedStudent, parts: Sequence[Part], solutions: Sequence[SolutionResult]
) -> _Decision:
    if listed.override.score is not None:
        return _Decision("graded", listed.override.score, listed.override.reason)
    if listed.doubts:
        return _Decision("needs review", reason="; ".join(listed.doubts))
    if not solutions:
        return _Decision("missing", reason="nothing was handed in")
    if any(solution.score is None for solution in solutions):
        return _Decision("judge error", reason=_judge_error(solutions))
    if failed := [s.repair for s in solutions if s.repair and s.repair.verdict == "JE"]:
        return _Decision("judge error", reason=failed[0].advice or describe(failed[0]))
    judged = zip((part for part in parts if part.solution is not None), solutions, strict=True)
    repairs = review(list(judged), listed.picked.without_entry)
    if repairs.reason:
        return _Decision("needs review", reason=repairs.reason, repairs=repairs)
    earned = round(sum(solution.score or 0 for solution in solutions), DIGITS)
    return _Decision("graded", earned, repairs=repairs)


def in_other_languages(listed: ListedStudent, policy: GradingPolicy) -> list[Solution]:
    """The solutions in a language that is not allowed, unless an override picks the file."""
    override = listed.override
    if not policy.languages or override.files or override.score is not None:
        return []
    return [own for own in listed.to_judge.values() if _language(own) not in policy.languages]


def _language(solution: Solution) -> str:
    """The language of the source, whatever runs it: a solution for PyPy is in Python."""
    return program_language_of(solution.main) or solution.language


def _language_doubts(listed: ListedStudent, policy: GradingPolicy) -> list[str]:
    allowed = listing(policy.languages, most=len(policy.languages))
    return [
        f"{solution.path} is in {_language(solution)}, and the assignment allows only {allowed}"
        for solution in in_other_languages(listed, policy)
    ]


def gradebook_grade(listed: ListedStudent, score: float | None, max_score: float) -> float | None:
    """The score on the course system's scale, or None if the cell is to stay as it is."""
    member = listed.member
    if member is None or member.excused or score is None:
        return None
    return score / max_score * member.points if member.points and max_score else score


def _gradebook_notes(listed: ListedStudent, score: float, max_score: float) -> list[str]:
    member, grade = listed.member, gradebook_grade(listed, score, max_score)
    if member is None:
        return [f"not in the gradebook: {listed.doubt}"] if listed.doubt else []
    if grade is None:
        return ["excused in the gradebook, which was left so"]
    if not max_score or member.points in (None, max_score):
        return []
    scale = figure(member.points or 0)
    return [f"in the gradebook: {figure(score)} / {figure(max_score)} x {scale} = {grade:.2f}"]


def _judge_error(solutions: Sequence[SolutionResult]) -> str:
    """A hidden case's message is withheld, since it may quote the case."""
    for solution in solutions:
        if solution.groups and solution.score is None:
            return _package_error(solution)
    failed = [case for solution in solutions for case in solution.cases if case.score is None]
    public = (game for case in failed if not case.hidden for game in case.games)
    messages = (game.message for game in public if game.verdict == "JE")
    return next(messages, "the judge failed in a hidden case")


def _package_error(solution: SolutionResult) -> str:
    """A played game's message may quote the validator, so only an appeal shows it."""
    failed = (game for case in solution.cases for game in case.games if game.verdict == "JE")
    unplayed = (g for g in failed if not (g.cpu_seconds or g.transcript or g.staff_message))
    advice = "for the cause, run judge report with --student and --show-hidden"
    return next((game.message for game in unplayed), f"it could not be judged; {advice}")
