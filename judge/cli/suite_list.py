"""`judge suite list`"""

import click

from judge.cli import console
from judge.reports.terminal import style
from judge.suites.loader import built_in_suites, load_suite


@click.command("list")
def command() -> None:
    """Name the built-in suites."""
    rows = [
        (suite.path, len(suite.cases), f"{sum(len(case.secrets) for case in suite.cases):,}")
        for suite in map(load_suite, built_in_suites())
    ]
    console.echo(style.table(rows, ("suite", "cases", "games"), "lrr"))
