"""What a student reads. Of a hidden case it gives the verdict and the points, and nothing else."""

import re
from collections.abc import Iterator, Sequence
from pathlib import PurePath

from msgspec.structs import replace

from judge.core import nouns
from judge.core.results import CaseResult, Results, SolutionResult, SuiteRecord
from judge.core.students import Student
from judge.core.text import count, figure, one_line, out_of, plural, shorten, wrap
from judge.core.verdicts import Verdict
from judge.grading.downloads.archives import SUFFIXES
from judge.grading.outputs import package_feedback
from judge.grading.tester.replay import Testers
from judge.packages.naming import PROBLEM_PREFIX
from judge.reports import adjustments, failures, packages, problem_text
from judge.reports.groups import with_group

NO_TESTERS = Testers({})
MOST_FAILURES = 5
MOST_CASES_LISTED = 12
_ARCHIVE = re.compile(rf"\A.*(?:{'|'.join(map(re.escape, SUFFIXES))})/", re.IGNORECASE)
_NOT_GRADED = {
    "missing": "Not graded: no submission was found.",
    "needs review": "Not graded yet: the instructor has to look at this submission.",
    "judge error": "Not graded yet: the judge failed. That is not held against you.",
}
_HINTS = {
    Verdict.WA: "Work through this case by hand, and find the first step where your code differs.",
    Verdict.QLE: "Look for {calls} that you could do without, such as those that repeat others.",
    Verdict.TLE: "Look for work that is repeated in a loop, and for a loop that never ends.",
    Verdict.ILE: "Do not sleep or wait for input. A whole program must flush each line it sends.",
    Verdict.MLE: "Look for a list, a queue or a recursion that keeps growing.",
    Verdict.OLE: "Take out the printing that you added for debugging.",
    Verdict.RTE: "Start at the last line of the trace, and check the values that reach it.",
    Verdict.PE: "Send only the protocol's lines to standard output; print to standard error.",
    Verdict.CE: "Run the file on your own machine, and keep the starter's names and parameters.",
}
_PACKAGE_HINTS = {
    Verdict.ILE: "Flush each line that you send, and read only what the judge is due to send.",
    Verdict.RTE: "Run it on this case yourself. It must end with exit status 0.",
    Verdict.CE: "Compile and run the file on your own machine before you hand it in.",
}
_WENT_ON = "The secret was found in time. Make no more {calls} once you have it."


def as_at_home(
    results: Results, student: Student, solutions: Sequence[SolutionResult]
) -> tuple[Results, list[SolutionResult]]:
    """The results and solutions with the paths that they have in the student's handout.

    A replay command in the feedback then works on the student's machine.
    """
    files = (part.file for part in student.parts if part.solution is not None)
    suites = {suite.path: replace(suite, path=_suite_at_home(suite)) for suite in results.suites}
    own = [
        replace(
            solution,
            path=_file_at_home(file, is_folder=solution.path.endswith("/")),
            cases=tuple(replace(case, suite=suites[case.suite].path) for case in solution.cases),
        )
        for solution, file in zip(solutions, files, strict=True)
    ]
    plugins = tuple(map(_in_handout, results.plugins))
    return replace(results, plugins=plugins, suites=tuple(suites.values())), own


def _file_at_home(file: str, *, is_folder: bool) -> str:
    path = _ARCHIVE.sub("", file)
    return str(PurePath(path).parent) if is_folder else path


def _suite_at_home(suite: SuiteRecord) -> str:
    return suite.problem.removeprefix(PROBLEM_PREFIX) if suite.package else _in_handout(suite.path)


def _in_handout(path: str) -> str:
    """A path relative to the handout. A built-in suite's name, which has no suffix, stays."""
    _, handout, rest = f"/{path}".rpartition("/handout/")
    if handout:
        return rest
    return PurePath(path).name if PurePath(path).suffix else path


def write_feedback(
    results: Results,
    student: Student,
    solutions: Sequence[SolutionResult],
    testers: Testers = NO_TESTERS,
) -> str:
    blocks = ["\n".join(opening(student))]
    parts = [part for part in student.parts if part.solution is not None]
    for part, solution in zip(parts, solutions, strict=True):
        problem = one_line(part.problem.removeprefix(PROBLEM_PREFIX))
        lines = [f"{problem}: {one_line(part.file)}, {_points(solution)}"]
        if package := packages.package_of(results, solution):
            lines += package_feedback.lines(package, solution)
        else:
            lines += _case_lines(solution.cases)
        blocks += ["\n".join(lines), *explain(results, solution, solution.cases, testers)]
    if student.score is not None and not student.overridden and len(solutions) > 1:
        terms = " + ".join(figure(solution.score or 0) for solution in solutions)
        earned = student.score if student.earned is None else student.earned
        blocks.append(f"In all: {terms} = {figure(earned)}")
    return "\n\n".join(blocks) + "\n"


def _case_lines(cases: Sequence[CaseResult]) -> Iterator[str]:
    """A line for each case. Many share one if they have full points, or all fail in one way."""
    outcomes = {(case.verdict, case.score) for case in cases}
    if len(cases) > MOST_CASES_LISTED and outcomes == {(cases[0].verdict, 0)}:
        score = out_of(0, sum(case.points for case in cases))
        meaning = nouns.meaning(cases[0])
        yield f"  {cases[0].verdict:<3}  all {count(len(cases), 'case')}  {score}  {meaning}"
        return
    perfect, listed = list[CaseResult](), list[CaseResult]()
    for case in cases:
        full = case.verdict is Verdict.AC and case.score == case.points
        if full and len(cases) > MOST_CASES_LISTED:
            perfect.append(case)
        else:
            listed.append(case)
    width = max((len(_name(case)) for case in listed), default=0)
    for case in listed:
        yield f"  {case.verdict:<3}  {_name(case):<{width}}  {summary(case)}"
        if case.arithmetic and not case.hidden:
            yield f"       {case.arithmetic}"
    if perfect:
        points = sum(case.points for case in perfect)
        name = count(len(perfect), "other case" if listed else "case")
        yield f"  AC   {name:<{width}}  {out_of(points, points)}"


def opening(student: Student) -> list[str]:
    """The first lines of the feedback: the name, the score, and how it came about."""
    if student.score is None:
        standing = _NOT_GRADED.get(student.status, "")
    else:
        standing = f"Score: {student.standing}"
    lines = []
    if student.overridden:
        lines.append(f"The instructor set this score: {student.reason}")
    elif student.status == "needs review":
        lines.append(f"Reason: {student.reason}")
    if student.lateness or student.late:
        lines.append(student.lateness or "Marked late by the course system.")
    lines += (f"Note: {note}" for note in student.notes)
    if student.comment:
        lines += f"Comment from the instructor: {student.comment}".splitlines()
    if student.pseudonym:
        lines.append(
            f"On the leaderboard you are {student.pseudonym}. Keep that to yourself: whoever knows"
            " it can see how your solution did."
        )
    head = [_paragraph(student.student), _paragraph(standing), *_arithmetic(student)]
    return [*head, *map(_paragraph, lines)]


def _paragraph(text: str) -> str:
    return wrap(one_line(text))


def _arithmetic(student: Student) -> list[str]:
    if student.earned is None or student.score is None:
        return []
    rows = [(figure(student.earned), "set by the instructor" if student.overridden else "earned")]
    rows += ((adjustments.signed(each), each.reason) for each in student.adjustments)
    total = f"= {figure(student.score)}"
    width = max(len(total), *(len(number) for number, _ in rows))
    lines = [
        wrap(one_line(reason), f"  {number:>{width}}  ", " " * (width + 4))
        for number, reason in rows
    ]
    return [*lines, f"  {total:>{width}}"]


def summary(case: CaseResult) -> str:
    return with_group(_outcome(case), case)


def _outcome(case: CaseResult) -> str:
    points = out_of(case.score, case.points)
    if case.hidden:
        return f"{points}  hidden, {nouns.meaning(case)}"
    if len(case.games) == 1 or case.score is None:
        return f"{points}  {nouns.meaning(case)}"
    won = sum(game.verdict is Verdict.AC for game in case.games)
    return f"{points}  won {won:,} of {len(case.games):,} games"


def explain(
    results: Results,
    solution: SolutionResult,
    cases: Sequence[CaseResult],
    testers: Testers = NO_TESTERS,
) -> list[str]:
    """A paragraph for each mistake, with its evidence and a hint."""
    # A package need not have a sample, so only a hidden case may have the compiler's message.
    shown = [replace(c, hidden=False) if packages.did_not_compile(c) else c for c in cases]
    found = [failure for failure in failures.group(shown) if failure.game.verdict in _HINTS]
    paragraphs = []
    for failure in found[:MOST_FAILURES]:
        replay = testers.command(solution, failure.case, failure.game)
        if replay is None:
            replay = failures.replay_command(results, solution, failure.case, failure.game)
        if packages.did_not_compile(failure.case):
            replay = ""  # It could name a hidden case.
        hint = wrap(f"hint: {_hint(failure)}", "  ", "    ")
        paragraphs.append(f"{failures.explain(failure, replay)}\n{hint}")
    if len(found) > MOST_FAILURES:
        paragraphs.append(f"... and {len(found) - MOST_FAILURES:,} more")
    return paragraphs


def _hint(failure: failures.Failure) -> str:
    case, game = failure.case, failure.game
    if packages.is_package_case(case):
        return (_HINTS | _PACKAGE_HINTS)[game.verdict]
    if own := problem_text.hint(problem_text.known_problem(case.problem), game, case.limits):
        return own
    in_time = game.hit and (game.guesses or 0) <= (case.limits.guesses or 0)
    usual = _WENT_ON if game.verdict is Verdict.QLE and in_time else _HINTS[game.verdict]
    return usual.format(calls=plural(nouns.call_noun([case])))


def _name(case: CaseResult) -> str:
    return shorten(one_line(case.name), 36)


def _points(solution: SolutionResult) -> str:
    score = out_of(solution.score, solution.max_score)
    if solution.score is None:
        return score
    return f"{score} points as it was handed in" if solution.repair else f"{score} points"
