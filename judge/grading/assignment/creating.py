"""Make an assignment that works at once, and keep its handout up to date."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any

from judge.core.errors import InputError
from judge.core.files import CLOSED_TO_OTHERS, read_text, write_atomically
from judge.grading.assignment import texts
from judge.grading.assignment.assurance import sure_to_pass
from judge.grading.assignment.fresh_cases import AssignmentCases, make_cases
from judge.grading.assignment.handout import (
    HANDOUT,
    PLUGINS,
    TRIAL,
    for_students,
    source_files,
    starter_name,
    write_tester,
)
from judge.grading.assignment.instructions import how_to_work
from judge.grading.assignment.loading import NEEDS_BUDGET, Assignment, idle_efficiency
from judge.grading.assignment.settings_file import FILE_NAME, AssignmentSettings, read_settings
from judge.grading.assignment.statement import statement
from judge.languages.registry import SUFFIXES
from judge.problems.base import Problem, limits_of
from judge.problems.registry import plugin_of
from judge.sandbox.temporary import TemporaryFolder
from judge.suites.model import Suite
from judge.suites.writer import write_suite

HIDDEN_WEIGHT = 4
"""Hidden cases earn this many times as much, since a public one's answer can be looked up."""


def create(
    folder: Path,
    problems: Sequence[Problem[Any]],
    language: str | None,
    rng: Random,
    chosen: Mapping[str, Any] | None = None,
) -> list[str]:
    """Make an assignment in an empty folder, and return warnings for the instructor.

    `chosen` has the settings for its `assignment.yaml`. Bad input leaves nothing behind.
    """
    if folder.exists() and (not folder.is_dir() or any(folder.glob("[!.]*"))):
        raise InputError(f"{folder}: already exists and is not an empty folder")
    settings = _checked(chosen or {})
    language = _starter_language(language, settings.policy.languages)
    made = {problem.name: make_cases(problem, rng) for problem in problems}
    budgets = (limits_of(p, draft).guesses for p in problems for draft in made[p.name].public)
    if settings.scoring.get("efficiency") and not any(budgets):
        raise InputError(NEEDS_BUDGET)
    for private in (folder, folder / TRIAL):
        private.mkdir(CLOSED_TO_OTHERS, parents=True, exist_ok=True)
    # With several problems, each suite's name ends in its problem's.
    endings = {p.name: f"-{p.name}" if len(problems) > 1 else "" for p in problems}
    files = {
        "suites": _write_suites(folder, problems, made, endings),
        "plugins": _write_plugins(folder, problems),
    }
    write_atomically(folder / FILE_NAME, texts.assignment_yaml(files, chosen or {}))
    suites, assurances = Assignment(folder).load(), []
    for problem in problems:
        public, hidden, _ = made[problem.name]
        starter, suite = starter_name(problem, language), f"public{endings[problem.name]}.yaml"
        sections = [
            statement(problem, language, public, hidden.drafts, settings.policy.languages),
            how_to_work(starter, suite, settings.policy.languages),
            texts.rules(_suites_of(problem.name, suites), settings),
        ]
        write_atomically(folder / HANDOUT / f"{problem.name}.md", "\n".join(sections))
        for name, text in source_files(problem, language).items():
            write_atomically(folder / name, text)
        assurances.append(sure_to_pass(problem, [*public, *hidden.drafts]))
    warnings = [cases.hidden.warning for cases in made.values() if cases.hidden.warning]
    warnings += idle_efficiency(suites)
    warnings += write_tester(folder, _in_handout(folder, suites))
    readme = texts.readme([*filter(None, assurances)], warnings, has_plugins=bool(files["plugins"]))
    write_atomically(folder / "README.md", readme)
    return warnings


def _checked(chosen: Mapping[str, Any]) -> AssignmentSettings:
    """Read the settings from a trial file, so that options take the same values as its keys."""
    with TemporaryFolder("assignment") as scratch:
        path = Path(scratch, FILE_NAME)
        write_atomically(path, texts.assignment_yaml({}, chosen))
        try:
            return read_settings(path)
        except InputError as error:
            raise InputError(re.sub(rf"{re.escape(str(path))}:\d+: ", "", str(error))) from error


def _starter_language(wanted: str | None, allowed: Sequence[str]) -> str:
    language = wanted or next((name for name in allowed if name in SUFFIXES), "python")
    if allowed and language not in allowed:
        raise InputError(f"the starter would be in {language}, which is not an allowed language")
    return language


def _write_suites(
    folder: Path,
    problems: Sequence[Problem[Any]],
    made: Mapping[str, AssignmentCases],
    endings: Mapping[str, str],
) -> list[str]:
    """Write each problem's public and hidden suite, and return their paths in the folder."""
    most = max(cases.weight for cases in made.values())
    paths: list[str] = []
    for problem in problems:
        public, hidden, weight = made[problem.name]
        points = round(most / weight)  # So that the problems weigh about the same.
        public_path = f"{HANDOUT}/public{endings[problem.name]}.yaml"
        hidden_path = f"hidden{endings[problem.name]}.yaml"
        write_suite(folder / public_path, problem, for_students(public), points=points)
        write_suite(
            folder / hidden_path,
            problem,
            hidden.drafts,
            hidden=True,
            points=points * HIDDEN_WEIGHT * weight / len(hidden.drafts),
            groups=hidden.groups,
        )
        paths += public_path, hidden_path
    return paths


def _write_plugins(folder: Path, problems: Sequence[Problem[Any]]) -> list[str]:
    """Copy the plug-ins into the assignment, and return their paths there.

    Two files of one name, from two folders, are both kept.
    """
    names: dict[str, str] = {}
    for problem in problems:
        if (plugin := plugin_of(problem.name)) and plugin.source not in names:
            name = f"{PLUGINS}/{Path(plugin.path).stem}.py"
            if name in names.values():
                name = f"{PLUGINS}/{Path(plugin.path).stem}-{problem.name}.py"
            names[plugin.source] = name
            write_atomically(folder / name, plugin.source)
    return list(names.values())


def _suites_of(problem: str, suites: Sequence[Suite]) -> list[Suite]:
    return [suite for suite in suites if suite.problem.name == problem]


def _in_handout(folder: Path, suites: Sequence[Suite]) -> list[Suite]:
    handout = (folder / HANDOUT).resolve()
    return [suite for suite in suites if Path(suite.path).resolve().is_relative_to(handout)]


def refresh_tester(assignment: Assignment, suites: Sequence[Suite]) -> list[str]:
    """Write `try_it.py` again from the handout's suites, and return warnings."""
    if public := _in_handout(assignment.folder, suites):
        return write_tester(assignment.folder, public)
    return [f"no suite lies in {HANDOUT}/, so no tester was written"]


def unlisted_suites(assignment: Assignment) -> list[Path]:
    """The files that are named like suites, but that `assignment.yaml` does not list."""
    listed = {path.resolve() for path in assignment.suites}
    return [path for path in assignment.usual_suites if path.resolve() not in listed]


def outdated_rules(assignment: Assignment, suites: Sequence[Suite]) -> dict[Path, str]:
    """For each statement that no longer gives the assignment's rules, the section that does."""
    if not assignment.file.exists():
        return {}
    outdated, settings = {}, assignment.settings()
    for problem in dict.fromkeys(suite.problem.name for suite in suites):
        path = assignment.folder / HANDOUT / f"{problem}.md"
        rules = texts.rules(_suites_of(problem, suites), settings)
        if path.is_file() and texts.rules_in(read_text(path, 8)).split() != rules.split():
            outdated[path] = rules
    return outdated
