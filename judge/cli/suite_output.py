"""What the commands that write a suite share."""

import os
from collections.abc import Collection, Iterable
from pathlib import Path

import click
from click.core import ParameterSource

from judge.cli import wiring
from judge.core.errors import InputError


def check_out(out: str, inputs: Iterable[str | Path]) -> None:
    """Refuse a place that will not do before the work is done, not after."""
    if out == wiring.STANDARD_OUTPUT:
        raise InputError("--out must name a file")
    if os.path.realpath(out) in map(os.path.realpath, inputs):
        raise InputError(f"--out {out}: that would overwrite an input")
    wiring.check_targets({"out": out})


def recorded_command(*names: str, always: Collection[str] = ()) -> list[str]:
    """The running command, to type again: the parameters given, and those named in `always`."""
    context = click.get_current_context()
    words = ["judge", *names]
    for parameter in context.command.params:
        name = str(parameter.name)
        given = context.get_parameter_source(name) is not ParameterSource.DEFAULT
        if name not in context.params or not (given or name in always):
            continue
        value = context.params[name]
        flag = parameter.opts[:1] if isinstance(parameter, click.Option) else []
        for item in value if isinstance(value, tuple) else [value]:
            words += flag if item is True else [*flag, str(item)]
    return words
