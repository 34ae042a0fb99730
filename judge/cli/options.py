"""Options that mean the same in every command that takes them."""

import dataclasses
import functools
import re
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Any

import click

from judge.api import loading
from judge.cli.help import Decorator, option
from judge.reports.registry import FORMATS

CASES, SOLUTIONS, PLAYING = "Which cases to play", "How to read solutions", "How to play"
OUTPUT = "What to show and write"
"""The headings of `--help` that several commands have."""


def together(*decorators: Decorator) -> Decorator:
    """One decorator that adds all these options, in this order."""

    def add_all(command: Callable[..., Any]) -> Callable[..., Any]:
        for add in reversed(decorators):
            command = add(command)
        return command

    return add_all


def _load_plugins(
    context: click.Context, parameter: click.Parameter, paths: tuple[str, ...]
) -> None:
    context.meta[str(parameter.name)] = paths
    loading.load_plugins(paths)


def _read_limits(
    context: click.Context, parameter: click.Parameter, settings: tuple[str, ...]
) -> dict[str, float]:
    return loading.parse_limits(settings)


def _read_params(
    context: click.Context, parameter: click.Parameter, settings: tuple[str, ...]
) -> dict[str, list[str]]:
    params: dict[str, list[str]] = {}
    for setting in settings:
        name, equals, text = setting.partition("=")
        if not equals:
            raise click.BadParameter(f"{setting!r} is not NAME=A,B, such as WIDTH=2,6.")
        params.setdefault(name.strip(), []).extend(_split_values(text))
    return params


def _split_values(text: str) -> list[str]:
    """At the commas that are outside quotes and brackets."""
    values, depth = [""], 0
    for token in re.findall(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|.""", text, re.DOTALL):
        if token in ("(", "[", "{"):
            depth += 1
        elif token in (")", "]", "}"):
            depth -= 1
        if token == "," and depth == 0:
            values.append("")
        else:
            values[-1] += token
    return values


paths = click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=Path)
suite = option(
    CASES,
    "--suite",
    "suites",
    metavar="FILE-or-NAME",
    multiple=True,
    help="The test cases: a suite's file, a name from judge suite list, an ICPC problem package,"
    " or a case pasted from LeetCode (- reads it from standard input). Repeatable. Default: the"
    " problem's standard suite.",
)
problem = option(
    CASES,
    "--problem",
    metavar="NAME",
    help="The problem, if neither the solution nor the suite shows it. judge suite list names"
    " those that are built in.",
)
entry = option(
    SOLUTIONS,
    "--entry",
    metavar="Class.method",
    help="The function or method to call, if the judge does not find it.",
)
entries = option(
    SOLUTIONS,
    "--entry",
    metavar="Class.method",
    multiple=True,
    help="The function or method to call, if the judge does not find it. Repeatable: each is"
    " judged as a solution.",
)
param = option(
    SOLUTIONS,
    "--param",
    "params",
    metavar="NAME=A,B",
    multiple=True,
    callback=_read_params,
    help="Judge the solution once with each value for its top-level constant NAME. Repeatable.",
)
program = option(
    SOLUTIONS,
    "--program",
    is_flag=True,
    help="Run each solution as a whole program that talks to the judge on standard input and"
    " output, instead of calling a function in it.",
)
limit = option(
    PLAYING,
    "--limit",
    "limits",
    metavar="KEY=VALUE",
    multiple=True,
    callback=_read_limits,
    help="Replace one of the suite's limits: cpu_seconds, wall_seconds, memory_mb, output_kb or"
    " guesses. Repeatable.",
)
data = option(
    SOLUTIONS,
    "--data",
    metavar="GLOB",
    multiple=True,
    help="Let the solution read these files, such as '*.txt'. A suite and its word lists are never"
    " given. Repeatable.",
)
pypy = option(
    SOLUTIONS, "--pypy", is_flag=True, help="On a problem package, run Python solutions with PyPy."
)
case = option(
    CASES,
    "--case",
    "cases",
    metavar="NAME",
    multiple=True,
    help="Play only this case, or this group of a package's cases. Repeatable.",
)
secret = option(
    CASES,
    "--secret",
    metavar="VALUE",
    help="Play only the game in which this is the secret to find. Write a list as 1,2,3.",
)
seed = option(
    PLAYING,
    "--seed",
    type=int,
    default=0,
    metavar="N",
    help="The same seed gives solutions the same random numbers. Default: 0.",
)
jobs = option(
    PLAYING,
    "--jobs",
    "-j",
    type=click.IntRange(1, 1024),
    metavar="N",
    help="How many games to play at once. Default: enough to keep every core busy.",
)
no_branching = option(
    PLAYING,
    "--no-branching",
    "branching",
    is_flag=True,
    flag_value=False,
    default=True,
    help="Start a new process for every game. This is slower: by default, the games of a case"
    " with many secrets share their work.",
)
play_all = option(
    PLAYING,
    "--play-all",
    is_flag=True,
    help="Play the remaining games even after one runs out of time or memory.",
)
cluster = option(
    PLAYING,
    "--cluster",
    metavar="ADDRESS",
    help="Play on the workers of the Dask scheduler at this address.",
)
show_hidden = option(
    OUTPUT,
    "--show-hidden",
    is_flag=True,
    help="Show the details of the cases that the suite hides from students.",
)


def plugin_under(group: str) -> Decorator:
    return option(
        group,
        "--plugin",
        metavar="FILE",
        multiple=True,
        expose_value=False,
        callback=_load_plugins,
        help="Load a problem of your own from a Python file, which runs outside the sandbox."
        " Repeatable.",
    )


def repeat(default: int | None = 1, default_is: str = "1") -> Decorator:
    return option(
        PLAYING,
        "--repeat",
        type=click.IntRange(1, 10_000),
        default=default,
        metavar="N",
        help=f"Play every game N times, each under another seed. Default: {default_is}.",
    )


plugin = plugin_under(CASES)
selection = together(
    suite, problem, entries, param, program, plugin, case, secret, limit, pypy, data
)
"""With `paths`, passes what `take_selection` needs."""
play = together(seed, jobs, no_branching, play_all, cluster)
"""With `repeat()`, passes keywords of `Settings`."""


def take_selection(paths: Sequence[Path], given: dict[str, Any]) -> loading.Selection:
    """Removes the options that say what to play from `given`, and leaves the others."""
    names = [each.name for each in dataclasses.fields(loading.Selection) if each.name in given]
    return loading.Selection(paths=paths, **{name: given.pop(name) for name in names})


def reports(command: Callable[..., Any]) -> Callable[..., Any]:
    """An option for each format. Passes `reports`, a dict from format to file."""

    @functools.wraps(command)
    def gather(**given: Any) -> Any:
        values = {name: given.pop(name.replace("-", "_")) for name in FORMATS}
        targets = {name: target for name, target in values.items() if target is not None}
        return command(reports=targets, **given)

    options = (
        option(OUTPUT, f"--{name}", metavar="FILE", help=f"Write {what}; - is standard output.")
        for name, what in FORMATS.items()
    )
    return together(*options)(gather)


def recorded_command(*names: str, always: Collection[str] = ()) -> list[str]:
    """The running command, to type again: the parameters given, and those named in `always`."""
    context = click.get_current_context()
    words = ["judge", *names]
    for parameter in context.command.params:
        name = str(parameter.name)
        given = context.get_parameter_source(name) is not click.core.ParameterSource.DEFAULT
        value = context.params.get(name, context.meta.get(name))
        if value is None or not (given or name in always):
            continue
        flag = parameter.opts[:1] if isinstance(parameter, click.Option) else []
        if isinstance(value, dict):
            value = tuple(f"{key}={setting}" for key, setting in value.items())
        for item in value if isinstance(value, tuple) else [value]:
            words += flag if item is True else [*flag, str(item)]
    return words
