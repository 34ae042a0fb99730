"""Decide a student's status and score. Only `graded` has a number."""

from collections.abc import Sequence
from typing import NamedTuple

from judge.core.results import SolutionResult
from judge.core.students import Part, Status, Student
from judge.core.text import figure, listing, out_of
from judge.engine.scoring import DIGITS
from judge.grading.marking.adjustments import Adjusted, adjust
from judge.grading.marking.reviews import Review, review
from judge.grading.rules.policy import Policy
from judge.grading.store.folder import FEEDBACK
from judge.grading.students.class_list import Entrant
from judge.languages.base import Solution
from judge.languages.registry import program_language_of
from judge.packages.naming import PROBLEM_PREFIX
from judge.reports.repairs import describe


class _Standing(NamedTuple):
    status: Status
    earned: float | None = None
    reason: str = ""
    held: Review = Review()


def mark(
    entrant: Entrant,
    parts: Sequence[Part],
    solutions: Sequence[SolutionResult],
    max_score: float,
    policy: Policy,
) -> Student:
    own, override = entrant.submission, entrant.override
    status, earned, reason, held = _standing(entrant, parts, solutions)
    if held.score is not None:
        promised = adjust(entrant, policy, held.score, max_score)
        reason += f"; with that, the score would be {_promise(held.score, promised, max_score)}"
        held = held._replace(score=promised.score)
    score, adjustments, lateness = adjust(
        entrant, policy, max_score if earned is None else earned, max_score
    )
    doubts = [*_language_doubts(entrant, policy), *filter(None, [lateness.doubt])]
    if doubts and status in ("graded", "needs review"):
        if earned is not None:
            held = held._replace(advice=f"it earns {out_of(earned, max_score)} as it is")
        status, earned, reason = "needs review", None, "; ".join(filter(None, [reason, *doubts]))
    notes = [*own.notes, *entrant.picked.notes, *held.notes]
    if override.score is None and override.reason:
        notes.append(f"settled by the instructor: {override.reason}")
    if solutions:
        left_out = (part.problem.removeprefix(PROBLEM_PREFIX) for part in parts if not part.file)
        notes += (f"nothing was handed in for {problem}" for problem in left_out)
    if earned is not None:
        notes += _gradebook_notes(entrant, score, max_score)
    return Student(
        student=entrant.label,
        id=entrant.id,
        handed_in_as=entrant.handed_in_as,
        section=entrant.section,
        marker=entrant.marker(policy),
        status=status,
        score=None if earned is None else score,
        max_score=max_score,
        earned=earned if adjustments else None,
        adjustments=() if earned is None else adjustments,
        late=lateness.late,
        lateness=lateness.account,
        submitted=override.submitted or own.submitted,
        reason=reason,
        score_if_repaired=held.score,
        advice=held.advice,
        overridden=override.score is not None,
        comment=override.comment,
        notes=tuple(notes),
        feedback=f"{FEEDBACK}/{entrant.slug}.txt",
        parts=tuple(parts),
    )


def _promise(earned: float, promised: Adjusted, max_score: float) -> str:
    score = out_of(promised.score, max_score)
    if promised.adjustments:
        steps = "; ".join(each.reason for each in promised.adjustments)
        score += f" ({figure(earned)} earned; {steps})"
    return f"at most {score}" if promised.lateness.doubt else score


def _standing(
    entrant: Entrant, parts: Sequence[Part], solutions: Sequence[SolutionResult]
) -> _Standing:
    if entrant.override.score is not None:
        return _Standing("graded", entrant.override.score, entrant.override.reason)
    if entrant.doubts:
        return _Standing("needs review", reason="; ".join(entrant.doubts))
    if not solutions:
        return _Standing("missing", reason="nothing was handed in")
    if any(solution.score is None for solution in solutions):
        return _Standing("judge error", reason=_judge_error(solutions))
    if failed := [s.repair for s in solutions if s.repair and s.repair.verdict == "JE"]:
        return _Standing("judge error", reason=failed[0].advice or describe(failed[0]))
    judged = zip((part for part in parts if part.solution is not None), solutions, strict=True)
    held = review(list(judged), entrant.picked.without_entry)
    if held.reason:
        return _Standing("needs review", reason=held.reason, held=held)
    earned = round(sum(solution.score or 0 for solution in solutions), DIGITS)
    return _Standing("graded", earned, held=held)


def in_other_languages(entrant: Entrant, policy: Policy) -> list[Solution]:
    """Those that the assignment does not allow, unless the instructor has picked the file."""
    override = entrant.override
    if not policy.languages or override.files or override.score is not None:
        return []
    return [own for own in entrant.to_judge.values() if _language(own) not in policy.languages]


def _language(solution: Solution) -> str:
    """As it is written, whatever runs it: PyPy's is Python."""
    return program_language_of(solution.main) or solution.language


def _language_doubts(entrant: Entrant, policy: Policy) -> list[str]:
    allowed = listing(policy.languages, most=len(policy.languages))
    return [
        f"{solution.path} is in {_language(solution)}, and the assignment allows only {allowed}"
        for solution in in_other_languages(entrant, policy)
    ]


def gradebook_grade(entrant: Entrant, score: float | None, max_score: float) -> float | None:
    """On the course system's scale, or None if the cell is to stay as it is."""
    member = entrant.member
    if member is None or member.excused or score is None:
        return None
    return score / max_score * member.points if member.points and max_score else score


def _gradebook_notes(entrant: Entrant, score: float, max_score: float) -> list[str]:
    member, grade = entrant.member, gradebook_grade(entrant, score, max_score)
    if member is None:
        return [f"not in the gradebook: {entrant.doubt}"] if entrant.doubt else []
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
    """The message of a game that was played may quote the validator, which is for appeals alone."""
    failed = (game for case in solution.cases for game in case.games if game.verdict == "JE")
    unplayed = (g for g in failed if not (g.cpu_seconds or g.transcript or g.staff_message))
    advice = "for the cause, run judge report with --student and --show-hidden"
    return next((game.message for game in unplayed), f"it could not be judged; {advice}")
