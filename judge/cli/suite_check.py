"""`judge suite check`"""

from functools import partial

import click

from judge.api.check_suites import SuiteCheck
from judge.cli import console, help, options, outputs

CHECKING = "How to check"


@help.command("check", {"Check a suite that you wrote": "judge suite check cases.yaml"})
@click.argument("sources", nargs=-1, required=True, metavar="SUITE...")
@help.option(
    CHECKING,
    "--effort",
    type=click.IntRange(1, 100),
    default=1,
    metavar="N",
    help="Search N times as long for each case's par: the fewest guesses that are sure to win it.",
)
@options.plugin_under(CHECKING)
@help.option(
    options.OUTPUT,
    "--json",
    "target",
    metavar="FILE",
    help="Write the findings as JSON too; - is standard output.",
)
def command(sources: tuple[str, ...], effort: int, target: str | None) -> int:
    """Find a suite's mistakes, and prove its cases can be won.

    A SUITE is a file, or a name from `judge suite list`. An ICPC problem package is read and summed
    up; `judge check` runs its submissions.
    """
    check = SuiteCheck(sources, target, console.tell)
    for summary in check.summaries(effort, partial(console.progress, unit="case")):
        if target != outputs.STANDARD_OUTPUT:
            console.echo(summary)
    if target:
        outputs.write(target, check.to_json())
    return console.FELL_SHORT if check.falls_short else 0
