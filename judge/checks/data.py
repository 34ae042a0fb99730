"""Give the checks' solutions the files of `--data`, or else those of their rules."""

import glob
from pathlib import Path

from judge.checks.model import Checklist
from judge.languages.base import Solution
from judge.running.data import with_data
from judge.solutions.data_files import root_of


def give_data(checklist: Checklist, *, from_option: bool) -> Checklist:
    checks, notes = list(checklist.checks), list[str]()
    suites = list({suite.path: suite for check in checks for suite in check.suites}.values())
    groups: dict[tuple[str, ...], list[int]] = {}
    for position, check in enumerate(checks):
        patterns = check.terms.data or ()
        # A rule may be for many files, of which only some have data, and only some are checked.
        own = tuple(each for each in patterns if from_option or _has_match(check.solution, each))
        groups.setdefault(own, []).append(position)
    for patterns, positions in groups.items():
        solutions = (checks[position].solution for position in positions)
        given = with_data(solutions, patterns, suites=suites, on_refused=notes.append)
        for position, solution in zip(positions, given, strict=True):
            checks[position] = checks[position]._replace(solution=solution)
    if from_option and not any(groups):
        notes.append("--data is not given to a package's own submissions")
    return checklist._replace(checks=checks, notes=tuple(dict.fromkeys(notes)))


def _has_match(solution: Solution, pattern: str) -> bool:
    root = root_of(solution, Path(solution.path))
    return any(glob.iglob(pattern, root_dir=root, recursive=True))
