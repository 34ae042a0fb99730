"""`judge suite list`"""

from judge.api.check_suites import built_in_sizes
from judge.cli import console, help
from judge.reports.terminal import style


@help.command("list", {"See the names that --suite takes": "judge suite list"})
def command() -> None:
    """Name the built-in suites, each as PROBLEM/SUITE."""
    rows = [(name, cases, f"{games:,}") for name, cases, games in built_in_sizes()]
    console.echo(style.table(rows, ("suite", "cases", "games"), "lrr"))
