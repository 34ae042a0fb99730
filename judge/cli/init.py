"""`judge init`"""

import re
import shlex
from pathlib import Path
from typing import Any

import click

from judge import api
from judge.api import start_assignment
from judge.cli import console, help, options
from judge.core.text import one_line, wrap
from judge.grading.assignment import creating
from judge.grading.assignment.handout import HANDOUT
from judge.grading.assignment.loading import Assignment, refuse_packages
from judge.grading.assignment.settings_file import FILE_NAME
from judge.grading.assignment.texts import TRIAL_COMMAND

EXERCISE, SCORING, LATENESS, GRADESCOPE = "The exercise", "Scoring", "Late work", "Gradescope"


class _Share(click.FloatRange):
    name = "share; write a number such as 0.2"
    """click says of a text such as 20% that it `is not a valid` one of these."""


@help.command(
    "init",
    {
        "Make an assignment in the folder homework": "judge init homework",
        "Pack it for Gradescope": "judge init homework --gradescope autograder.zip",
    },
)
@click.argument("folder", metavar="DIR", type=Path)
@help.option(
    EXERCISE,
    "--problem",
    "problems",
    metavar="NAME",
    multiple=True,
    help="The problem to set; judge suite list shows those built in. Repeatable. Default:"
    f" {start_assignment.USUAL_PROBLEMS}.",
)
@help.option(
    EXERCISE,
    "--language",
    type=click.Choice(start_assignment.STARTER_LANGUAGES),
    help="The language of the starter file. Default: the first allowed, or python.",
)
@options.plugin_under(EXERCISE)
@help.option(
    EXERCISE,
    "--allow-language",
    "languages",
    metavar="NAME",
    multiple=True,
    help="A language that students may hand in. Repeatable. Default: any.",
)
@help.option(
    SCORING,
    "--partial",
    is_flag=True,
    help="Give part of a case's points for winning against some of its secrets.",
)
@help.option(
    SCORING,
    "--efficiency",
    type=_Share(0, 1),
    metavar="SHARE",
    help="The share of the points, such as 0.2, that depends on needing few guesses.",
)
@help.option(
    SCORING,
    "--target",
    type=float,
    metavar="N",
    help="The mean number of guesses that earns all of that share. By default the worst game must"
    " meet the case's par: the fewest guesses that are sure to win it.",
)
@help.option(LATENESS, "--deadline", metavar="TIME", help="Such as '2030-03-01 23:59'.")
@help.option(
    LATENESS, "--time-zone", metavar="NAME", help="The deadline's zone, such as America/New_York."
)
@help.option(
    LATENESS, "--grace", metavar="LENGTH", help="Lateness that costs nothing, such as '15 minutes'."
)
@help.option(
    LATENESS,
    "--late-per-day",
    metavar="AMOUNT",
    help="What each day late costs: points, or a share such as 10%.",
)
@help.option(
    LATENESS, "--late-flat", metavar="AMOUNT", help="What late work costs, however late it is."
)
@help.option(LATENESS, "--late-cap", metavar="AMOUNT", help="The most that lateness costs.")
@help.option(
    GRADESCOPE,
    "--gradescope",
    type=Path,
    metavar="FILE",
    help="Pack DIR as a zip to upload to Gradescope as the autograder.",
)
@help.option(
    GRADESCOPE,
    "--gradescope-python",
    "pythons",
    metavar="X.Y",
    multiple=True,
    help="The version of Python on Gradescope's machine. Repeatable. Default: 3.10 and this one.",
)
@help.option(
    GRADESCOPE,
    "--allow-weak-sandbox",
    is_flag=True,
    help="Let the autograder grade even if its machine cannot fully confine solutions.",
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
    """Make an assignment that is ready to hand out.

    DIR gets the rules in assignment.yaml, newly generated hidden cases, and a handout for students:
    a statement, a starter file, public cases, and try_it.py to test a solution at home. If DIR is
    an assignment already, only try_it.py is brought up to date; with --gradescope, nothing is.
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
        start_assignment.check_autograder_place(gradescope, suites)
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
    """Without those that are unset or empty. A number stays, even if it is zero."""
    return {key: value for key, value in values.items() if value or isinstance(value, float)}


def _create(
    folder: Path, problems: tuple[str, ...], language: str | None, chosen: dict[str, Any]
) -> None:
    start_assignment.create(folder, problems, language, chosen, console.tell)
    place = one_line(shlex.quote(str(folder)))
    console.echo(
        f"Made an assignment in {place}. Give students {HANDOUT}/ and nothing else.\n"
        f"You can change the deadline, the late penalty and the scoring in\n"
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
        console.tell(f"warning: {warning}")
