"""Each `--help` opens with an example that parses, and has every option under a heading."""

import shlex

import click
import pytest

from judge.cli import help
from judge.cli.main import judge


def commands(command, words=()):
    yield " ".join(("judge", *words)), command
    if isinstance(command, click.Group):
        for name in command.list_commands(None):
            yield from commands(command.get_command(None, name), (*words, name))


COMMANDS = dict(commands(judge))
EXAMPLES = [line for each in COMMANDS.values() for line in each.examples.values()]


@pytest.mark.parametrize("name", COMMANDS)
def test_the_help_opens_with_an_example_of_the_command(call, name):
    heading, purpose, line, *_ = call(*name.split()[1:], "--help").stdout.splitlines()
    assert heading in ("Example:", "Examples:")
    assert purpose.startswith("  # ")
    assert line.startswith(f"  {name}")


@pytest.mark.parametrize("line", EXAMPLES)
def test_an_example_parses(line):
    words = shlex.split(line)[1:]
    command = judge
    while isinstance(command, click.Group):
        command = command.get_command(click.Context(command), words.pop(0))
    assert command.make_context(command.name, words).args == []


@pytest.mark.parametrize("name", COMMANDS)
def test_every_option_is_explained_under_a_heading(name):
    shown = [
        each
        for each in COMMANDS[name].params
        if isinstance(each, click.Option) and not each.hidden and each.name != "version"
    ]
    assert [each.name for each in shown if not isinstance(each, help.Option)] == []
    assert [each.name for each in shown if not each.help] == []


@pytest.mark.parametrize("name", COMMANDS)
def test_the_help_fits_a_terminal(call, name):
    lines = call(*name.split()[1:], "--help").stdout.splitlines()
    assert [line for line in lines if len(line) > 80] == []


def test_no_summary_of_a_command_is_cut_short(call):
    listed = [call(*group, "--help").stdout.partition("Commands:")[2] for group in ([], ["suite"])]
    assert all(text and "..." not in text for text in listed)
