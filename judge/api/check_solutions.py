"""What `judge check` does."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace

from judge.checks.baseline import Baseline
from judge.checks.model import Checklist
from judge.checks.playing import play_checks, prepared, refused
from judge.core.results import Results
from judge.running import overwriting
from judge.running.arguments import Settings
from judge.running.session import Display, Judge, count_games


def check(
    checklist: Checklist,
    paths: Sequence[Path],
    settings: Settings,
    display: Display,
    *,
    baseline: Path | None,
    allow_known: bool,
    reports: Mapping[str, str],
) -> tuple[Results, Checklist]:
    """The results of what was found under `paths`, and the checklist with its last refusals."""
    inputs = (
        file
        for each in checklist.checks
        for file in overwriting.files_of(each.suites, [each.solution])
    )
    overwriting.check_reports(reports, [baseline, *inputs])
    earlier, left_out = None, checklist.left_out
    if baseline:
        earlier = Baseline(baseline, checklist.checks, settings, known=allow_known)
        left_out += tuple(earlier.dropped(checklist, paths))
    with Judge(settings) as judge:
        checklist = prepared(judge, checklist)
        checks = checklist.checks
        with display(sum(count_games(each.pairings(), settings) for each in checks)) as advance:
            solutions = play_checks(judge, checks, advance)
        if earlier:
            solutions = list(map(earlier.hold, checks, solutions))
        solutions += map(refused, checklist.refusals)
        suites = {suite.path: suite for each in checks for suite in each.suites}
        results = judge.results("check", suites.values(), solutions)
    return replace(results, left_out=left_out), checklist
