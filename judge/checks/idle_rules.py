"""Refuse a rule that applies to nothing, since it is most likely misspelt."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path

from judge.checks import hints
from judge.checks.model import File
from judge.checks.rules import Rule
from judge.checks.terms import Terms, counts_calls
from judge.checks.walk import files_under
from judge.core.errors import InputError
from judge.core.text import shorten
from judge.problems.registry import get_problem
from judge.running.finding import load_solution
from judge.solutions.inheritance import survey_of


def refuse_idle_rules(
    rules: Iterable[Rule], files: Iterable[File], examine: Callable[[Path, Path, Terms], File]
) -> None:
    """A rule may be for files beyond those that are checked, so those are looked at too."""
    idle = dict.fromkeys(rules)
    for file in files:
        _remove_used(idle, file)
    for folder in {rule.folder for rule in idle}:
        for path in files_under(folder):
            own = [rule for rule in idle if rule.folder == folder]
            if os.path.isdir(path):
                _remove_used_skips(
                    idle, own, [path / "problem.yaml", *path.glob("submissions/*/*")]
                )
            elif any(rule.matches(path) for rule in own):
                _remove_used(idle, examine(path, hints.project_root(folder), Terms()))
    if idle:
        raise InputError("\n".join(map(_complaint, idle)))


def _remove_used(idle: dict[Rule, None], file: File) -> None:
    problems = [get_problem(name) for name in file.recognition.problems if name]
    has_calls = any(map(counts_calls, problems))
    is_solution = bool(file.recognition.problems or file.packages)
    for rule in file.rules:
        applies = rule.terms.skip or (has_calls if rule.terms.limits_guesses else is_solution)
        if applies and rule in idle and (not rule.entries or _has_any(file, rule.entries)):
            del idle[rule]


def _has_any(file: File, names: tuple[str, ...]) -> bool:
    """Whether it has one of these entry points. With a syntax error it may, so it counts."""
    if not file.recognition.problems:
        return False
    problem = file.recognition.problems[0]
    survey = survey_of(load_solution(file.path, problem=problem, program=bool(file.terms.program)))
    meant = (e for e in survey.entries if e.owner in names or any(map(e.is_called, names)))
    return bool(survey.syntax_error) or any(meant)


def _remove_used_skips(idle: dict[Rule, None], rules: list[Rule], in_package: list[Path]) -> None:
    """Of all that rules say, only `skip` applies to a package's own files."""
    for rule in rules:
        if rule.terms.skip and not rule.entries and any(map(rule.matches, in_package)):
            del idle[rule]


def _complaint(rule: Rule) -> str:
    if rule.terms.skip:
        what = "file"
    elif rule.terms.limits_guesses:
        what = "solution that makes counted calls"
    else:
        what = "solution"
    globs = shorten(", ".join(rule.globs), 200)
    having = f" with {shorten(' or '.join(rule.entries), 200)}" if rule.entries else ""
    return f"{rule.place}: the rule for '{globs}' matches no {what}{having}"
