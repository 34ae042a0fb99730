"""The layout of every `--help`: examples first, and the options in groups."""

from collections.abc import Callable, Sequence
from typing import Any

import click

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]
UNGROUPED = "Other options"
"""The heading for those that click adds itself, such as `--help`."""


class Option(click.Option):
    def __init__(self, *arguments: Any, group: str, **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)
        self.group = group


class Command(click.Command):
    """`examples` has a command line for each example, under a sentence that says what it does."""

    def __init__(self, *arguments: Any, examples: dict[str, str], **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)
        self.examples = examples

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Example" if len(self.examples) == 1 else "Examples"):
            for purpose, line in self.examples.items():
                formatter.write_text(f"# {purpose}")
                formatter.write(f"  {line}\n")  # Not wrapped, so that it can be copied.
        formatter.write_paragraph()
        super().format_help(ctx, formatter)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for heading, rows in _rows_by_group(self.get_params(ctx), ctx).items():
            with formatter.section(heading):
                formatter.write_dl(rows)


class Group(Command, click.Group):
    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        self.format_commands(ctx, formatter)
        super().format_options(ctx, formatter)


def command(
    name: str, examples: dict[str, str], cls: type[Command] = Command
) -> Callable[[Callable[..., Any]], Command]:
    return click.command(name, cls=cls, examples=examples)


def option(group: str, *names: str, **keywords: Any) -> Decorator:
    """As `click.option`, under this heading."""
    return click.option(*names, cls=Option, group=group, **keywords)


def _rows_by_group(
    parameters: Sequence[click.Parameter], context: click.Context
) -> dict[str, list[tuple[str, str]]]:
    """The groups come in the order of their first options."""
    groups: dict[str, list[tuple[str, str]]] = {}
    for each in parameters:
        if isinstance(each, click.Option) and (row := each.get_help_record(context)):
            groups.setdefault(each.group if isinstance(each, Option) else UNGROUPED, []).append(row)
    return groups
