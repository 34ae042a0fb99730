"""`judge init`"""

import re
import shlex
from pathlib import Path
from random import SystemRandom
from typing import Any

import click

from judge import api
from judge.cli import console, options, outputs
from judge.core.text import one_line, wrap
from judge.grading.assignment import creating
from judge.grading.assignment.handout import HANDOUT
from judge.grading.assignment.loading import Assignment, refuse_packages
from judge.grading.assignment.settings_file import FILE_NAME
from judge.grading.assignment.texts import TRIAL_COMMAND
from judge.languages.registry import SUFFIXES
from judge.problems.registry import USUAL_PROBLEM, all_problems, get_problem, plugin_of


@click.command("init")
@click.argument("folder", metavar="DIR", type=Path)
@click.option(
    "--problem",
    "problems",
    metavar="NAME",
    multiple=True,
    help=f"Repeatable. Default: those of --plugin, or else {USUAL_PROBLEM}.",
)
@click.option(
    "--language",
    type=click.Choice([name for name, suffixes in SUFFIXES.items() if suffixes]),
    help="Of the starter file. Default: the first allowed, or python.",
)
@options.plugin
@click.option(
    "--allow-language", "languages", metavar="NAME", multiple=True, help="Repeatable. Default: any."
)
@click.option("--partial", is_flag=True, help="A case earns the share of its games that were won.")
@click.option(
    "--efficiency",
    type=click.FloatRange(0, 1),
    metavar="SHARE",
    help="How much of the points depends on needing few calls.",
)
@click.option(
    "--target", type=float, metavar="N", help="The mean calls for full efficiency. Default: par."
)
@click.option("--deadline", metavar="TIME", help="Such as '2030-03-01 23:59'.")
@click.option("--time-zone", metavar="NAME", help="Such as America/New_York.")
@click.option("--grace", metavar="LENGTH", help="Lateness that is free, such as '15 minutes'.")
@click.option("--late-per-day", metavar="AMOUNT", help="Points, or a share such as 10%.")
@click.option("--late-flat", metavar="AMOUNT", help="The same, however late.")
@click.option("--late-cap", metavar="AMOUNT", help="The most that lateness costs.")
@click.option("--gradescope", type=Path, metavar="FILE", help="Build an autograder zip from DIR.")
@click.option(
    "--gradescope-python",
    "pythons",
    metavar="X.Y",
    multiple=True,
    help="Repeatable. The image's Python. Default: 3.10 and this one.",
)
@click.option(
    "--allow-weak-sandbox", is_flag=True, help="Let the autograder grade without full protection."
)
def command(
    folder: Path,
    problems: tuple[str, ...],
    language: str | None,
    gradescope: Path | None,
    pythons: tuple[str, ...],
    allow_weak_sandbox: bool,
    **rules: Any,
) -> None:
    """Start an assignment that works at once.

    DIR gets assignment.yaml, a statement, a starter file, a tester, a public suite and a fresh
    hidden suite. If it is an assignment already, only its tester is brought up to date; with
    --gradescope, it is left as it is.
    """
    if (pythons or allow_weak_sandbox) and not gradescope:
        raise click.UsageError("--gradescope-python and --allow-weak-sandbox need --gradescope.")
    if not all(re.fullmatch(r"3\.[1-9][0-9]", python) for python in pythons):
        raise click.UsageError("--gradescope-python takes a version from 3.10 up, such as 3.12.")
    refuse_packages(folder, problems)
    assignment, chosen = Assignment(folder), _settings(rules)
    if assignment.is_made and (problems or language):
        raise click.UsageError(f"{folder} is made already; leave out --problem and --language.")
    if assignment.is_made and chosen:
        raise click.UsageError(f"{folder} is made already; set its rules in {assignment.file}.")
    suites = assignment.load() if assignment.is_made else []
    if gradescope:
        outputs.check({"gradescope": str(gradescope)}, outputs.files_of(suites))
    if not suites:
        _create(folder, problems, language, chosen)
    else:
        _warn_of_edits(assignment, suites)
    if gradescope:
        from judge.grading.gradescope.package import build

        build(assignment, gradescope, pythons, allow_weak=allow_weak_sandbox)
        console.echo(f"Wrote {one_line(str(gradescope))}. It holds the hidden suite.")
    elif suites:
        _warn(creating.refresh_tester(assignment, suites))
        place = one_line(str(folder))
        console.echo(
            wrap(f"{place} is an assignment already, so all but try_it.py is left as it is.")
        )


def _settings(rules: dict[str, Any]) -> dict[str, Any]:
    """The options that were given, under their keys in the assignment's file."""
    if rules["target"] is not None and not rules["efficiency"]:
        raise click.UsageError("--target needs --efficiency.")
    if rules["deadline"] and not rules["time_zone"]:
        raise click.UsageError("--deadline needs --time-zone, such as America/New_York.")
    penalty = _given({key: rules[f"late_{key}"] for key in ("per_day", "flat", "cap")})
    if penalty and ("per_day" in penalty) == ("flat" in penalty):
        raise click.UsageError("A late penalty needs one of --late-per-day and --late-flat.")
    return _given(
        {
            "languages": list(rules["languages"]),
            "scoring": _given({key: rules[key] for key in ("partial", "efficiency", "target")}),
            **{key: rules[key] for key in ("deadline", "time_zone", "grace")},
            "late_penalty": penalty,
        }
    )


def _given(values: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value or isinstance(value, float)}


def _create(
    folder: Path, problems: tuple[str, ...], language: str | None, chosen: dict[str, Any]
) -> None:
    plugged_in = [known.name for known in all_problems(installed=False) if plugin_of(known.name)]
    names = dict.fromkeys(problems or plugged_in or [USUAL_PROBLEM])
    wanted = [get_problem(name) for name in names]
    _warn(creating.create(folder, wanted, language, SystemRandom(), chosen))
    place = one_line(shlex.quote(str(folder)))
    console.echo(
        f"Made an assignment in {place}. Give students {HANDOUT}/ and nothing else.\n"
        f"Set the deadline, a late penalty, and partial or efficiency scoring in\n"
        f"{FILE_NAME}. README.md has the commands. To grade a trial class:\n\n"
        f"  cd {place}\n  {TRIAL_COMMAND}"
    )


def _warn_of_edits(assignment: Assignment, suites: list[api.Suite]) -> None:
    unlisted = creating.unlisted_suites(assignment)
    _warn([f"{path} is not graded on, as {FILE_NAME} does not list it" for path in unlisted])
    for path, rules in creating.outdated_rules(assignment, suites).items():
        _warn([f"{path} does not give the rules as they are now. This section does:"])
        console.warn(f"\n{rules}")


def _warn(warnings: list[str]) -> None:
    for warning in warnings:
        console.warn(wrap(one_line(f"warning: {warning}")))
