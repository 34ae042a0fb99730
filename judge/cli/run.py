"""`judge run`"""

from pathlib import Path
from typing import Any

from judge import api
from judge.api import loading, run_solutions
from judge.cli import console, help, options, outputs
from judge.core.text import wrap
from judge.reports.hidden import reveal
from judge.reports.packages import is_solved

INSPECTING = "Looking into a solution"
REPLAYING = "In the replay commands that reports print"


@help.command(
    "run",
    {
        "Judge a solution on its problem's standard cases": "judge run solution.py",
        "Judge a whole folder on your own cases, and write a web page": (
            "judge run solutions/ --suite cases.yaml --html report.html"
        ),
    },
)
@options.paths
@options.selection
@options.repeat()
@options.play
@options.show_hidden
@options.reports
@help.option(
    INSPECTING,
    "--verbose",
    is_flag=True,
    help="Show every game: the solution's calls, and what it printed between them.",
)
@help.option(
    INSPECTING,
    "--debug",
    is_flag=True,
    help="Play one game with no time limit, so that Python's breakpoint() works.",
)
@help.option(
    INSPECTING,
    "--profile",
    is_flag=True,
    help="List the functions of a Python solution that take most time.",
)
@help.option(
    REPLAYING,
    "--digest",
    "first_digest",
    metavar="HEX",
    help="A checksum of the game as first played. Warn if it now goes differently.",
)
@help.option(
    REPLAYING,
    "--hidden-seed",
    is_flag=True,
    help="Give the solution the random numbers that it gets in a hidden case.",
)
def command(
    paths: tuple[Path, ...],
    show_hidden: bool,
    first_digest: str | None,
    hidden_seed: bool,
    verbose: bool,
    debug: bool,
    profile: bool,
    reports: dict[str, str],
    **given: Any,
) -> int:
    """Judge solutions and explain each failure.

    A PATH is a source file, or a folder in which every solution is judged. A game is one run of a
    solution on a case, against one secret. For an ICPC problem package, solutions are whole
    programs, and those inside the package need no --suite.
    """
    if debug or profile:
        from judge.api import inspect_solution

        _check_usage(reports, given["cluster"], debug=debug, profile=profile)
    if debug:
        inspect_solution.check_debug_suites(given["suites"])
    selection = options.take_selection(paths, given)
    settings = api.Settings(**given)
    loaded = loading.load(selection, console.tell, reports=reports)
    # A replay command names a hidden case and shows it. Without --hidden-seed, it is of a game
    # that was seeded by its case's name.
    if hidden_seed or (selection.cases and show_hidden):
        loaded = run_solutions.with_hidden_seed(loaded, hidden_seed)
    if debug:
        return _debug(loaded, settings, show_hidden=show_hidden)
    if profile:
        inspect_solution.check_can_be_profiled(loaded.solutions)
    results, suites = run_solutions.run_and_explain(
        loaded, settings, console.tell, console.progress, verbose=verbose
    )
    output_is_taken = outputs.STANDARD_OUTPUT in reports.values()
    if verbose:
        from judge.reports.terminal.games import every_game

        for paragraph in every_game(reveal(results) if show_hidden else results):
            console.echo(f"{paragraph}\n", err=output_is_taken)
    outputs.publish(results, reports, show_hidden=show_hidden)
    if results.interrupted:
        return console.INTERRUPTED
    if profile:
        for table in inspect_solution.profiles(
            loaded.solutions, suites, results, settings, show_hidden=show_hidden
        ):
            console.echo(f"\n{table}", err=output_is_taken)
    if first_digest and run_solutions.has_diverged(results, first_digest):
        console.warn(
            "note: this replay diverged from the game first played; the solution has changed,\n"
            "or it reads a clock or the system's entropy"
        )
    failed = not all(is_solved(results, solution) for solution in results.solutions)
    return outputs.status(results, fell_short=failed)


def _check_usage(
    reports: dict[str, str], cluster: str | None, *, debug: bool, profile: bool
) -> None:
    if cluster:
        raise api.InputError("--debug and --profile play on this machine; leave out --cluster")
    if debug and reports:
        name = next(iter(reports))
        raise api.InputError(
            f"--debug gives no verdict, so there is nothing for --{name} to report"
        )
    if debug and profile:
        raise api.InputError("--profile would measure the debugger; give it without --debug")


def _debug(loaded: loading.Loaded, settings: api.Settings, *, show_hidden: bool) -> int:
    from judge.api.inspect_solution import DebugSession
    from judge.cli.attaching import attached
    from judge.reports.terminal.games import after_debugging

    session = DebugSession(loaded, settings, console.tell, show_hidden=show_hidden)
    outputs.warn_if_weak(session.sandbox)
    console.echo(wrap(session.describe()))
    played = session.play(attached)
    console.echo(f"\n{after_debugging(played)}")
    if played.verdict is api.Verdict.JE:
        return console.JUDGE_FAILED
    return 0 if played.verdict is api.Verdict.AC else console.FELL_SHORT
