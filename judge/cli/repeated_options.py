"""Warn where an option that takes one value is given several, since only the last one counts."""

import copy
from collections.abc import Sequence

import click

from judge.cli import console
from judge.core.text import one_line


def warn_of_repeats(command: click.Command, arguments: Sequence[str]) -> None:
    if isinstance(command, click.Group):
        return
    options = [each for each in command.params if isinstance(each, click.Option)]
    single = [each for each in options if not (each.multiple or each.is_flag)]
    collector = click.Command(None, params=[_repeatable(o) if o in single else o for o in options])
    # The command itself reports bad usage, so this parser passes over it.
    context = click.Context(collector, resilient_parsing=True, ignore_unknown_options=True)
    given, _, _ = collector.make_parser(context).parse_args(list(arguments))
    for option in single:
        values = given.get(str(option.name), [])
        if len(set(values)) > 1:
            said = f"{option.opts[0]} takes one value; of {', '.join(values)}, the last is used"
            console.warn(one_line(f"warning: {said}: {values[-1]}"))


def _repeatable(option: click.Option) -> click.Option:
    repeatable = copy.copy(option)
    repeatable.multiple = True
    return repeatable
