"""Checks of whole programs on the packages that `--suite` or a rule names."""

import os
from collections.abc import Iterable
from pathlib import Path

from judge.checks import hints
from judge.checks.model import Check, Checklist, File
from judge.checks.rules import shown
from judge.checks.terms import FOLDERS
from judge.core.results import LeftOut
from judge.core.text import listing
from judge.languages.registry import program_language_of
from judge.packages.model import Package
from judge.packages.programs import Unsupported
from judge.packages.submissions import reason_of
from judge.running.finding import load_solution
from judge.running.programs import as_helper, is_one_program
from judge.solutions.naming import only_declares, other_language, problem_named


def may_be_program(path: Path) -> bool:
    is_source = program_language_of(path.name) or other_language(path.name)
    return bool(is_source) and not only_declares(path.name)


def plan_programs(files: Iterable[File]) -> Checklist:
    """A file that is part of another program, or of a folder that is one, gets no check."""
    checks: dict[Path, Check] = {}
    left_out: dict[Path, LeftOut] = {}
    parts: dict[Path, Path] = {}
    for each in files:
        file, terms, packages = each.path, each.terms, each.packages
        whole = file.parent.name not in FOLDERS and is_one_program(file.parent)
        path = file.parent if whole else file
        if path in checks:
            continue
        try:
            own = _packages_for(path, packages)
            solution = load_solution(shown(path), suites=own)
        except Unsupported as error:
            left_out[path] = LeftOut(str(shown(path)), reason_of(error, str(shown(path))))
            continue
        checks[path] = Check(solution, own, terms)
        others = {Path(os.path.normpath(file.parent / name)) for name in solution.files} - {file}
        parts |= dict.fromkeys(others, path)
    helpers = [
        as_helper(str(shown(path)), str(shown(parts[path])))
        for path in (*checks, *left_out)
        if path in parts and parts[path].is_file()
    ]
    return Checklist(
        [check for path, check in checks.items() if path not in parts],
        (*(each for path, each in left_out.items() if path not in parts), *helpers),
    )


def _packages_for(path: Path, packages: tuple[Package, ...]) -> tuple[Package, ...]:
    names = list(dict.fromkeys(package.problem.short_name for package in packages))
    if len(names) > 1:
        telling = hints.telling_names(path, hints.project_root(path.parent))
        if (name := problem_named(telling, names)) is None:
            raise Unsupported(f"its path does not say which of {listing(names)} it is for")
        packages = tuple(package for package in packages if package.problem.short_name == name)
    return tuple({package.path: package for package in packages}.values())
