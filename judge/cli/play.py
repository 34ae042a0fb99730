"""`judge play`"""

import sys
from collections.abc import Mapping

import click

from judge import api
from judge.api import play_by_hand
from judge.cli import console, help, options
from judge.core.text import one_line


@help.command("play", {"Play the first built-in problem; type hint for a good move": "judge play"})
@help.option(
    options.CASES,
    "--suite",
    metavar="FILE-or-NAME",
    help="The suite to take a case from. Default: the problem's standard suite.",
)
@help.option(
    options.CASES,
    "--problem",
    metavar="NAME",
    help="The problem to play. Default: the suite's, or the first built-in one.",
)
@help.option(
    options.CASES,
    "--case",
    "name",
    metavar="NAME",
    help="The case to play. Default: the largest that is not hidden.",
)
@options.secret
@help.option(
    options.PLAYING,
    "--seed",
    type=int,
    metavar="N",
    help="The same seed draws the same secret. Default: a new one each time.",
)
@options.plugin
@options.limit
@help.option(
    options.CASES,
    "--show-hidden",
    is_flag=True,
    help="Allow a case that the suite hides from students.",
)
def command(
    suite: str | None,
    problem: str | None,
    name: str | None,
    secret: str | None,
    seed: int | None,
    limits: Mapping[str, float],
    show_hidden: bool,
) -> int:
    """Play a game yourself, with hints on request.

    Type one move to a line, or pipe them in. The exit status is 0 if you win, and otherwise 1.
    """
    if sys.stdin is None:
        raise api.InputError("standard input is closed, so no move can be read")
    if suite is None and problem is None and click.get_current_context().meta.get("plugin"):
        raise api.InputError("name the plug-in's suite with --suite")
    loaded = play_by_hand.load_suite(suite, problem, name, console.tell)
    case = play_by_hand.choose_case(loaded, name, secret, limits, show_hidden=show_hidden)
    dialogue = play_by_hand.start(case, seed, console.echo)
    console.echo(one_line(f"{case.problem.name}, from {loaded.path}"))
    dialogue.open()
    lines = click.open_file("-", encoding="utf-8-sig", errors="replace")
    while not dialogue.is_over:
        if sys.stdin.isatty():
            click.echo("> ", nl=False)
        if not (line := lines.readline()):
            console.echo("")
            break
        dialogue.hear(line.strip())
    is_won = dialogue.close()
    console.echo(one_line(f"That was case {case.name}."))  # Said last: a name may be a hint.
    return 0 if is_won else console.FELL_SHORT
