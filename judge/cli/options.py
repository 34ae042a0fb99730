"""Options that mean the same in every command that takes them."""

import functools
import re
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

import click

from judge.problems.registry import load_plugins
from judge.reports.registry import FORMATS
from judge.suites.limits import read_limits

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


def together(*decorators: Decorator) -> Decorator:
    return lambda command: functools.reduce(lambda f, add: add(f), decorators[::-1], command)


def _load_plugins(context: click.Context, option: click.Parameter, paths: tuple[str, ...]) -> None:
    context.meta[str(option.name)] = paths
    load_plugins(paths)


def _read_limits(
    context: click.Context, option: click.Parameter, settings: tuple[str, ...]
) -> dict[str, float]:
    limits: dict[str, float] = {}
    for setting in settings:
        key, equals, text = setting.partition("=")
        if not equals:
            raise click.BadParameter(f"{setting!r} is not KEY=VALUE, such as cpu_seconds=5.")
        ((key, value),) = read_limits({key: text}).items()
        if limits.setdefault(key, value) != value:
            raise click.BadParameter(f"{key} is given as {limits[key]} and as {value}.")
    return limits


def _read_params(
    context: click.Context, option: click.Parameter, settings: tuple[str, ...]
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
        depth += (token in ("(", "[", "{")) - (token in (")", "]", "}"))
        if token == "," and depth == 0:
            values.append("")
        else:
            values[-1] += token
    return values


paths = click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=Path)
suite = click.option(
    "--suite",
    "suites",
    metavar="FILE-or-NAME",
    multiple=True,
    help="Repeatable. A suite, a problem package or a case pasted from LeetCode; - is standard"
    " input. Default: the problem's standard suite.",
)
problem = click.option(
    "--problem", metavar="NAME", help="Where neither the entry point nor the suite decides."
)
entry = click.option("--entry", metavar="Class.method", help="The entry point to call.")
entries = click.option(
    "--entry",
    metavar="Class.method",
    multiple=True,
    help="The entry point to call. Several are each judged as a solution.",
)
param = click.option(
    "--param",
    "params",
    metavar="NAME=A,B",
    multiple=True,
    callback=_read_params,
    help="Repeatable. A solution for each value of a top-level constant.",
)
program = click.option(
    "--program", is_flag=True, help="PATH is a program that speaks the protocol itself."
)
plugin = click.option(
    "--plugin",
    metavar="FILE",
    multiple=True,
    expose_value=False,
    callback=_load_plugins,
    help="Load a problem of your own. The file is run unconfined.",
)
limit = click.option(
    "--limit",
    "limits",
    metavar="KEY=VALUE",
    multiple=True,
    callback=_read_limits,
    help="Repeatable. Replace one of the suite's limits.",
)
"""Passes `limits`, a dict for `with_limits`."""
data = click.option(
    "--data",
    metavar="GLOB",
    multiple=True,
    help="Repeatable. Files beside the solution that it may read; never a suite or its words.",
)
"""Passes `data`, for `wiring.with_data`."""
pypy = click.option("--pypy", is_flag=True, help="Run a package's Python solutions under PyPy.")
case = click.option(
    "--case",
    "cases",
    metavar="NAME",
    multiple=True,
    help="Play only this case, or this group of a package.",
)
secret = click.option(
    "--secret", metavar="VALUE", help="Play only this secret. Write a list as 1,2,3."
)
seed = click.option(
    "--seed", type=int, default=0, metavar="N", help="For the solutions' randomness. Default: 0."
)
jobs = click.option(
    "--jobs",
    "-j",
    type=click.IntRange(1, 1024),
    metavar="N",
    help="Games at once. Default: enough to keep every core busy.",
)
no_branching = click.option(
    "--no-branching",
    "branching",
    is_flag=True,
    flag_value=False,
    default=True,
    help="A fresh process for each secret, also under 'secrets: all'.",
)
play_all = click.option(
    "--play-all", is_flag=True, help="Skip no game after one runs out of time or memory."
)
cluster = click.option("--cluster", metavar="ADDRESS", help="Play on a Dask cluster.")
show_hidden = click.option("--show-hidden", is_flag=True, help="Show the details of hidden cases.")


def repeat(default: int | None = 1, default_is: str = "1") -> Decorator:
    return click.option(
        "--repeat",
        type=click.IntRange(1, 10_000),
        default=default,
        metavar="N",
        help=f"Play every game under N seeds. Default: {default_is}.",
    )


selection = together(
    suite, problem, entries, param, program, plugin, case, secret, limit, pypy, data
)
"""Passes the keywords of `wiring.load`."""
play = together(seed, jobs, no_branching, play_all, cluster)
"""With `repeat()`, passes keywords of `Settings`."""


def reports(command: Callable[..., Any]) -> Callable[..., Any]:
    """An option for each format. Passes `reports`, a dict from format to file."""

    @functools.wraps(command)
    def gather(**given: Any) -> Any:
        values = {name: given.pop(name.replace("-", "_")) for name in FORMATS}
        targets = {name: target for name, target in values.items() if target is not None}
        return command(reports=targets, **given)

    options = (
        click.option(f"--{name}", metavar="FILE", help=f"Write {what}; - is standard output.")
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
