"""What `run_autograder` runs: grade the one submission under a root, in Gradescope's format."""

import json
import statistics
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from judge.core.counting import counted_calls
from judge.core.files import write_atomically
from judge.core.nouns import call_noun
from judge.core.results import CaseResult, Results, SolutionResult
from judge.core.students import Status, Student
from judge.core.text import one_line, plural
from judge.core.verdicts import Verdict
from judge.grading.assignment.loading import Assignment
from judge.grading.copies import Copies
from judge.grading.downloads.archives import list_folder
from judge.grading.downloads.layouts import GRADESCOPE, Download
from judge.grading.downloads.submissions import Submission
from judge.grading.gradescope.metadata import METADATA, read_timing
from judge.grading.marking.playing import CachingJudge
from judge.grading.outputs import feedback
from judge.grading.outputs.writing import judge_student
from judge.grading.store.folder import open_folder
from judge.grading.students.intake import build_intake
from judge.grading.tester.replay import Testers
from judge.running.arguments import Settings
from judge.running.session import Judge
from judge.sandbox.protection import WeakSandbox
from judge.sandbox.temporary import TemporaryFolder

ASSIGNMENT = "assignment"
ALLOW_WEAK = "--allow-weak-sandbox"
JUDGE_FAILED = "the judge failed, which is not held against you. Please tell your instructor."
_NO_SANDBOX = (
    "this machine cannot confine a submission well enough. Please tell your instructor, who finds"
    f" the cause in the autograder's output, or can build it with {ALLOW_WEAK}."
)
_PLAIN_TEXT = {
    "output_format": "text",
    "test_output_format": "text",
    "test_name_format": "text",
    "stdout_visibility": "hidden",
}
Json = dict[str, Any]


def not_graded(status: Status, cause: str) -> Json:
    """A result that says so. Gradescope demands a score; the test's name marks it in exports."""
    output = f"This submission was not graded: {cause}\nThe 0 stands in for a grade; it is not one."
    return {
        "score": 0,
        "output": output,
        "tests": [{"name": "not graded", "status": "failed", "output": output}],
        "extra_data": {"status": status},
        **_PLAIN_TEXT,
    }


def grade(root: Path, *, allow_weak: bool) -> Json:
    assignment, handed_in = Assignment(root / "source" / ASSIGNMENT), root / "submission"
    suites, policy = assignment.load(), assignment.policy()
    timing = read_timing(root / METADATA, policy)
    items = list_folder(handed_in) if handed_in.is_dir() else []
    submission = Submission(name="you", items=items, submitted=timing.submitted)
    intake = build_intake(Download(GRADESCOPE, [submission], []), suites, policy=policy)
    (listed,) = intake.students
    listed.override = listed.override._replace(due=timing.due)
    with TemporaryFolder("grades") as scratch:
        # One game at a time: the container sees every core of its host, but has half of one.
        private = scratch, str(assignment.folder), str(handed_in), str(root / METADATA)
        settings = Settings(jobs=1, allow_weak_sandbox=allow_weak, private=private)
        with open_folder(Path(scratch)) as folder, Judge(settings) as judge:
            caching_judge = CachingJudge(folder, suites, judge)
            caching_judge.plan(intake.solutions)
            caching_judge.play()
            student, solutions = judge_student(intake, caching_judge, Copies([listed]), listed)
    if student.status == "judge error":
        print(student.reason, file=sys.stderr)
        return not_graded(student.status, JUDGE_FAILED)
    if student.score is None:
        result = not_graded(student.status, f"{one_line(student.reason)}. You can submit again.")
        if student.score_if_repaired is not None:
            result["extra_data"]["score_if_repaired"] = student.score_if_repaired
        return result
    return _graded(caching_judge.heading(), student, solutions)


def _graded(results: Results, student: Student, solutions: Sequence[SolutionResult]) -> Json:
    testers = Testers.beside(suite.path for suite in results.suites)
    results, own = feedback.as_at_home(results, student, solutions)
    tests = [test for each in own for test in _tests(results, each, len(own) > 1, testers)]
    return {
        "score": student.score,
        "output": "\n".join(feedback.opening(student)[1:]),
        "tests": tests,
        "leaderboard": _leaderboard([case for solution in own for case in solution.cases]),
        "extra_data": {
            "status": student.status,
            "sandbox": results.sandbox.level,
            "versions": results.versions,
        },
        **_PLAIN_TEXT,
    }


def _tests(
    results: Results, solution: SolutionResult, names_problem: bool, testers: Testers
) -> Iterator[Json]:
    for case in solution.cases:
        lines = [f"{case.verdict}: {feedback.summary(case)}"]
        if not case.hidden:
            failures = feedback.explain(results, solution, [case], testers)
            lines += filter(None, [case.arithmetic, *failures])
        yield {
            "name": one_line(f"{case.problem}: {case.name}" if names_problem else case.name),
            "score": case.score,
            "max_score": case.points,
            "status": "passed" if case.verdict is Verdict.AC else "failed",
            "output": "\n\n".join(lines),
            "visibility": "visible",
        }


def _leaderboard(cases: Sequence[CaseResult]) -> list[Json]:
    """The entries for Gradescope's leaderboard: games won, then mean calls.

    A lost game counts as more than its budget. If it has no budget, there is no mean.
    """
    with_calls = {
        case.problem
        for case in cases
        if case.limits.guesses or any(game.guesses is not None for game in case.games)
    }
    counted = [case for case in cases if case.problem in with_calls]
    if not counted:
        return []
    won = sum(game.verdict is Verdict.AC for case in counted for game in case.games)
    board: list[Json] = [{"name": "Games won", "value": won, "order": "desc"}]
    calls = [counted_calls(case) for case in counted]
    if all(calls):
        mean = statistics.fmean(number for of_case in calls for number in of_case)
        name = f"Mean {plural(call_noun(counted))}"
        board.append({"name": name, "value": round(mean, 3), "order": "asc"})
    return board


def main(root: str, *options: str) -> None:
    """Write the result. If this crashes, the result that `run_autograder` wrote first stays."""
    try:
        result = grade(Path(root), allow_weak=ALLOW_WEAK in options)
    except WeakSandbox as error:
        print(error, file=sys.stderr)
        result = not_graded("judge error", _NO_SANDBOX)
    write_atomically(Path(root, "results", "results.json"), json.dumps(result, indent=1))


if __name__ == "__main__":
    main(*sys.argv[1:])
