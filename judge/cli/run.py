"""`judge run`"""

import dataclasses
from itertools import starmap
from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from judge import api
from judge.cli import console, options, outputs, wiring
from judge.core.conversation import short_digest
from judge.core.errors import InputError
from judge.core.observation import Observation
from judge.reports.hidden import reveal
from judge.reports.packages import is_solved
from judge.running.interruption import Interrupted, run_or_keep
from judge.running.session import count_games, pair


@click.command("run")
@options.paths
@options.selection
@options.repeat()
@options.play
@options.show_hidden
@click.option(
    "--digest",
    "first_digest",
    metavar="HEX",
    help="From a replay command: warn if the game goes differently.",
)
@click.option(
    "--hidden-seed",
    is_flag=True,
    help="From a replay command: seed the solution as in a hidden case.",
)
@click.option(
    "--verbose", is_flag=True, help="Show every game, with all that it printed among its calls."
)
@click.option(
    "--debug", is_flag=True, help="Play one game with no clock, so that breakpoint() works."
)
@click.option("--profile", is_flag=True, help="List the solution's functions that take most time.")
@options.reports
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

    A PATH is a source file, or a folder in which every file with an entry point is judged.
    For a problem package, solutions are whole programs, and those inside it need no --suite.
    """
    selection = {name: given.pop(name) for name in wiring.SELECTION}
    if given["cluster"] and (debug or profile):
        raise InputError("--debug and --profile play on this machine; leave out --cluster")
    if debug:
        _check_debug(reports, selection["suites"], profile=profile)
    solutions, loaded, left_out = wiring.load(paths, **selection)
    # Replay commands name a hidden case and show it. Without the flag, they are of a game that was
    # seeded by its case's name.
    if hidden_seed or (selection["cases"] and show_hidden):
        loaded = [_seeded(suite, hidden_seed) for suite in loaded]
    outputs.check(reports, outputs.files_of(loaded, solutions))
    settings = api.Settings(**given)
    if debug:
        from judge.cli import inspecting

        return inspecting.debug(solutions, loaded, settings, show_hidden=show_hidden)
    if profile:
        from judge.running.observing import require_inspectable

        for solution in solutions:
            require_inspectable(solution, "--profile")
    with api.Judge(settings) as judge:
        loaded = wiring.prepare(judge, loaded)
        results = _judged(judge, solutions, loaded, verbose=verbose)
    results = replace(results, left_out=(*left_out, *results.left_out))
    output_is_taken = outputs.STANDARD_OUTPUT in reports.values()
    if verbose:
        from judge.reports.terminal.games import every_game

        for paragraph in every_game(reveal(results) if show_hidden else results):
            console.echo(f"{paragraph}\n", err=output_is_taken)
    outputs.publish(results, reports, show_hidden=show_hidden)
    if profile and not results.interrupted:
        from judge.cli import inspecting

        for table in inspecting.profiles(
            solutions, loaded, results, settings, show_hidden=show_hidden
        ):
            console.echo(f"\n{table}", err=output_is_taken)
    if first_digest and not results.interrupted:
        _note_divergence(results, first_digest)
    failed = not all(is_solved(results, solution) for solution in results.solutions)
    return wiring.status(results, fell_short=failed)


def _judged(
    judge: api.Judge, solutions: list[api.Solution], suites: list[api.Suite], *, verbose: bool
) -> api.Results:
    """After Ctrl-C, as far as they got."""
    observation = Observation("verbose") if verbose else None
    watched = [dataclasses.replace(each, observation=observation) for each in solutions]
    try:
        with console.progress(count_games(pair(solutions, suites), judge.settings)) as advance:
            results = run_or_keep(judge, watched, suites, advance)
    except Interrupted as stop:
        return stop.results
    if not any(map(_crashed, results.solutions)):
        return results
    try:
        from judge.running.repairing import with_repairs

        return with_repairs(judge, results, solutions, suites)
    except KeyboardInterrupt:
        return replace(results, interrupted=True)


def _note_divergence(results: api.Results, first_digest: str) -> None:
    played = (case for solution in results.solutions for case in solution.cases)
    games_played = [(game, case.limits.guesses) for case in played for game in case.games]
    # The digest of a long game may stand for calls that its transcript no longer keeps.
    is_whole = not any(game.calls_left_out for game, _ in games_played)
    if is_whole and first_digest not in starmap(short_digest, games_played):
        console.warn(
            "note: this replay diverged from the game first played; the solution has changed,\n"
            "or it reads a clock or the system's entropy"
        )


def _check_debug(reports: dict[str, str], suites: tuple[str, ...], *, profile: bool) -> None:
    for name in reports:
        raise InputError(f"--debug gives no verdict, so there is nothing for --{name} to report")
    if profile:
        raise InputError("--profile would measure the debugger; give it without --debug")
    if "-" in suites:
        raise InputError("--debug takes commands from standard input, so put the case in a file")


def _crashed(solution: api.SolutionResult) -> bool:
    games = (game.verdict for case in solution.cases for game in case.games)
    return not {api.Verdict.CE, api.Verdict.RTE}.isdisjoint([solution.verdict, *games])


def _seeded(suite: api.Suite, hidden_seed: bool) -> api.Suite:
    cases = (dataclasses.replace(case, hidden_seed=hidden_seed) for case in suite.cases)
    return dataclasses.replace(suite, cases=tuple(cases))
