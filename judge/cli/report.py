"""`judge report`"""

from pathlib import Path

import click

from judge import api
from judge.cli import options, wiring


@click.command("report")
@click.argument("results", metavar="RESULTS.json", type=Path)
@options.show_hidden
@options.reports
def command(results: Path, show_hidden: bool, reports: dict[str, str]) -> None:
    """Show saved results again, in any format."""
    wiring.publish(api.load_results(results), reports, show_hidden=show_hidden)
