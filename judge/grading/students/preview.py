"""What the instructor is told before any game is played."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from judge.core.text import count, figure, listing
from judge.grading.assignment.loading import idle_efficiency
from judge.grading.downloads.layouts import CANVAS
from judge.grading.downloads.unpacking import plain_name
from judge.grading.store.folder import GradingFolder
from judge.grading.students.intake import Intake
from judge.grading.students.listed_student import ListedStudent
from judge.packages.naming import PROBLEM_PREFIX
from judge.problems.base import par_of
from judge.suites.model import Case

MOST_RECORDS_NAMED = 5


def remarks(submissions: int, ignored: Sequence[str], intake: Intake) -> Iterator[str]:
    suites = ", ".join(suite.path for suite in intake.suites)
    yield f"{count(submissions, 'submission')} ({intake.layout}) on {suites}"
    if ignored:
        yield f"note: not taken for submissions: {listing(ignored)}"
    for suite in intake.suites:
        for case in suite.cases:
            if doubt := _unfairness(case):
                yield f"warning: {suite.path}: the case '{case.name}' {doubt}"
    scales = {student.member.points for student in intake.students if student.member}
    for points in sorted(filter(None, scales - {intake.max_score})):
        own = figure(intake.max_score)
        yield f"note: scores out of {own} are scaled to the gradebook's {figure(points)}"


def policy_warnings(intake: Intake) -> Iterator[str]:
    """Warn where a rule of the assignment cannot be applied to every student."""
    yield from (f"warning: {text}" for text in idle_efficiency(intake.suites))
    policy, present = intake.policy, [own for own in intake.students if own.submission.items]
    untimed = [student.label for student in present if not _has_timing(student)]
    if policy.penalty and untimed:
        yield (
            f"warning: nothing shows when {listing(untimed, separator='; ')} handed in, so they"
            " count as on time. Moodle's worksheet, as --gradebook, or an override's 'submitted'"
            " would tell"
        )
    unmarked = [student.label for student in present if not student.marker(policy)]
    if (policy.markers or policy.section_markers) and unmarked:
        yield f"warning: the assignment names no marker for {listing(unmarked, separator='; ')}"


def _has_timing(student: ListedStudent) -> bool:
    """Whether anything shows if the hand-in was on time."""
    own, override, member = student.submission, student.override, student.member
    is_settled = override.submitted or override.late is not None or override.score is not None
    from_canvas = student.layout == CANVAS and any(item.order or item.typed for item in own.items)
    # An attempt before one that was on time was on time too.
    row = member if member and (student.is_latest_attempt or not member.late) else None
    in_worksheet = row is not None and bool(row.status or row.submitted)
    return any([is_settled, own.submitted, own.late, own.mailed, in_worksheet, from_canvas])


def refused_records(folder: GradingFolder, faults: Mapping[str, str]) -> Iterator[str]:
    for key, fault in islice(faults.items(), MOST_RECORDS_NAMED):
        yield f"warning: {folder.record_path(key)} {fault}, so its case is played again"
    if len(faults) > MOST_RECORDS_NAMED:
        others = count(len(faults) - MOST_RECORDS_NAMED, "more stored record")
        yield f"warning: the same goes for {others}"


def match(student: ListedStudent, intake: Intake) -> str:
    """A student's line in a dry run."""
    found = []
    for problem, solution in student.picked.solutions.items():
        itself = plain_name(solution.path.rpartition("/")[2]) if solution.contest else solution.main
        helpers = [name for name in solution.files if name != itself]
        text = solution.path + (f" with {listing(helpers)}" if helpers else "")
        name = problem.removeprefix(PROBLEM_PREFIX)
        found.append(text + (f" for {name}" if len(intake.problems) > 1 else ""))
    if student.override.score is not None:
        found.append(f"score set to {figure(student.override.score)}")
    elif student.doubts:
        found.append(f"needs review: {'; '.join(student.doubts)}")
    else:
        unnamed = student.picked.without_entry.values()
        found += (f"may need review: {solution.remark}" for solution in unnamed)
    who = student.label + (f" ({student.id})" if student.id not in student.label else "")
    if intake.gradebook and student.layout != intake.gradebook.system and student.member and found:
        who += f", as {student.submission.name}"
    if student.late:
        who += ", late"
    return f"{who}: {'; '.join(found) or 'missing'}"


def _unfairness(case: Case) -> str:
    limit = case.limits.guesses
    par = par_of(case.problem, case.fields, limit) if limit else None
    if not par or not limit or par.fair(limit):
        return ""
    fault = "is unfair" if par.lower > limit else "may be unfair"
    need = f"at least {par.lower}" if par.lower > limit else f"up to {par.upper}"
    allowed = count(limit, case.problem.call_noun)
    return f"{fault}: it allows {allowed}, and the best strategy needs {need}"
