"""What `judge init` does, beyond `grading.assignment`."""

from collections.abc import Sequence
from pathlib import Path
from random import SystemRandom
from typing import Any

from judge.api.loading import Tell
from judge.grading.assignment import creating
from judge.languages.registry import SUFFIXES
from judge.problems import registry
from judge.running import overwriting
from judge.suites.model import Suite

STARTER_LANGUAGES = [name for name, suffixes in SUFFIXES.items() if suffixes]
USUAL_PROBLEMS = f"those of --plugin, or else {registry.USUAL_PROBLEM}"


def create(
    folder: Path, problems: Sequence[str], language: str | None, rules: dict[str, Any], tell: Tell
) -> None:
    """`rules` has the keys of the assignment's file."""
    known = (problem.name for problem in registry.all_problems(installed=False))
    plugged_in = [name for name in known if registry.plugin_of(name)]
    names = dict.fromkeys(problems or plugged_in or [registry.USUAL_PROBLEM])
    wanted = [registry.get_problem(name) for name in names]
    for warning in creating.create(folder, wanted, language, SystemRandom(), rules):
        tell(f"warning: {warning}")


def check_autograder_place(target: Path, suites: Sequence[Suite]) -> None:
    overwriting.check_file("gradescope", str(target), overwriting.files_of(suites))
