"""Turn the points that a student earned into their score: first an override, then lateness."""

from typing import NamedTuple

from judge.core.students import Adjustment
from judge.core.text import figure
from judge.engine.scoring import DIGITS
from judge.grading.rules.lateness import HandInTime, Lateness, assess
from judge.grading.rules.penalties import Amount
from judge.grading.rules.policy import GradingPolicy
from judge.grading.students.listed_student import ListedStudent


class Adjusted(NamedTuple):
    score: float
    adjustments: tuple[Adjustment, ...]
    lateness: Lateness


def adjust(
    listed: ListedStudent, policy: GradingPolicy, earned: float, max_score: float
) -> Adjusted:
    override = listed.override
    adjustments = [_by_instructor(override.adjust, earned, max_score)] if override.adjust else []
    score = round(earned + sum(each.points for each in adjustments), DIGITS)
    lateness = lateness_of(listed, policy, score, max_score)
    if lateness.penalty:
        adjustments.append(
            Adjustment(points=-lateness.penalty, reason=f"late: {lateness.arithmetic}")
        )
    return Adjusted(round(score - lateness.penalty, DIGITS), tuple(adjustments), lateness)


def _by_instructor(amount: Amount, earned: float, max_score: float) -> Adjustment:
    wanted = round(amount.points(earned), DIGITS)
    points = round(min(max(wanted, -earned), max_score - earned), DIGITS)
    reason = "adjusted by the instructor"
    if amount.is_percent:
        reason += f": {figure(abs(amount.number))}% of {figure(earned)}"
    if points != wanted:
        bound = "below 0" if wanted < 0 else f"above {figure(max_score)}"
        reason += f" ({figure(abs(wanted))}, but no score goes {bound})"
    return Adjustment(points=points, reason=reason)


def lateness_of(
    listed: ListedStudent, policy: GradingPolicy, score: float, max_score: float
) -> Lateness:
    override = listed.override
    if override.late is False:
        return Lateness(account="The instructor counts this hand-in as on time.")
    if not listed.submission.items and not override.repaired:
        return Lateness()
    lateness = assess(policy, hand_in_time(listed), score, max_score)
    if override.score is not None and (lateness.penalty or lateness.doubt):
        account = "The instructor's score is final: the late penalty is not taken from it again."
        return Lateness(late=lateness.late, account=account)
    return lateness


def hand_in_time(listed: ListedStudent) -> HandInTime:
    own, override = listed.submission, listed.override
    if override.submitted:
        return HandInTime(submitted=override.submitted, due=override.due)
    member = listed.worksheet_row
    return HandInTime(
        submitted=own.submitted or (member.submitted if member else ""),
        marked_late=listed.late or bool(override.late),
        status=member.status if member else "",
        due=override.due,
        mailed=own.mailed and not override.late,
    )
