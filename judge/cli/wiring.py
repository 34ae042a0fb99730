"""The steps that several commands share: load the inputs, play, and write the reports."""

import os
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from judge import api
from judge.api.session import pair
from judge.cli import console
from judge.core.errors import InputError
from judge.core.files import write_atomically
from judge.core.text import defuse
from judge.languages.registry import language_of
from judge.problems.registry import get_problem
from judge.reports import registry
from judge.reports.hidden import reveal
from judge.reports.terminal.style import sandbox_warning

STANDARD_OUTPUT = "-"


def load_suites(sources: Sequence[str], problem: str | None = None) -> list[api.Suite]:
    """Every bad suite is reported, not only the first."""
    if problem:
        get_problem(problem)
    suites, errors = [], []
    for source in {os.path.realpath(source): source for source in sources}.values():
        try:
            suites.append(api.load_suite(source, problem))
        except InputError as error:
            errors.append(str(error))
    if errors:
        raise InputError("\n".join(errors))
    if problem and suites and all(suite.problem.name != problem for suite in suites):
        raise InputError(f"{suites[0].path}: is for {suites[0].problem.name}, not for {problem}")
    return suites


def load(
    paths: Sequence[Path],
    suites: Sequence[str],
    problem: str | None,
    entry: str | None,
    program: bool,
    cases: Sequence[str] = (),
    secret: str | None = None,
) -> tuple[list[api.Solution], list[api.Suite]]:
    loaded = load_suites(suites, problem)
    solutions = api.find_solutions(
        paths, problem=problem, entry=entry, program=program, suites=loaded
    )
    loaded = loaded or api.suites_for(solutions)
    return solutions, api.select(loaded, cases=cases, secret=secret) if loaded else []


def play(
    solutions: Sequence[api.Solution], suites: Sequence[api.Suite], settings: api.Settings
) -> api.Results:
    games = sum(len(pairing.case.secrets) for pairing in pair(solutions, suites)) * settings.repeat
    with api.Judge(settings) as judge, console.progress(games) as advance:
        return judge.run(solutions, suites, advance)


def check_targets(targets: Mapping[str, str]) -> None:
    """Refuse a report that could not be written before the games are played, not after."""
    if len(set(targets.values())) < len(targets):
        raise InputError("two reports cannot be written to one place")
    for name, target in targets.items():
        path = Path(target)
        nearest = next(place for place in (path, *path.absolute().parents) if os.path.exists(place))
        if target == STANDARD_OUTPUT:
            continue
        is_suite = name in registry.FORMATS and path.suffix.lower() in (".yaml", ".yml")
        if os.path.isfile(path) and (language_of(target) or is_suite):
            what = "a suite" if is_suite else "a source file"
            raise InputError(f"--{name} {target}: that would overwrite {what}")
        if (nearest == path) == nearest.is_dir() or not os.access(nearest, os.W_OK):
            raise InputError(f"--{name} {target}: a file cannot be written there")


def publish(results: api.Results, targets: Mapping[str, str], *, show_hidden: bool = False) -> None:
    """Write each report, and print the command's own unless one of them takes standard output."""
    shown = reveal(results) if show_hidden else results
    for name, target in targets.items():
        content = registry.render(name, results if name == "json" else shown)
        if target == STANDARD_OUTPUT:
            inert = name == "json" or name == "junit"  # These escape commands in their own way.
            sys.stdout.buffer.write(content if inert else defuse(content.decode()).encode())
            sys.stdout.flush()
        else:
            write_atomically(Path(target), content)
    if STANDARD_OUTPUT not in targets.values():
        console.echo(registry.render_for_terminal(shown))
    if warning := sandbox_warning(results.sandbox):
        console.warn(warning)


def status(results: api.Results, *, fell_short: bool = False) -> int:
    if any(solution.verdict is api.Verdict.JE for solution in results.solutions):
        return console.JUDGE_FAILED
    return console.FELL_SHORT if fell_short else 0
