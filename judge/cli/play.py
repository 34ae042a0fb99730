"""`judge play`"""

import random
import sys
from collections.abc import Mapping

import click

from judge import api
from judge.cli import console, options, wiring
from judge.cli.play_dialogue import Dialogue
from judge.core.errors import InputError
from judge.core.text import one_line
from judge.engine.play.by_hand import HandGame
from judge.packages.naming import is_package
from judge.problems.registry import BUILT_IN
from judge.running.inputs import with_limits
from judge.suites.loader import standard_suite


@click.command("play")
@click.option("--suite", metavar="FILE-or-NAME", help="Default: the problem's standard suite.")
@click.option("--problem", metavar="NAME", help="Default: the suite's, or the first built-in one.")
@click.option("--case", "name", metavar="NAME", help="Default: the largest that is not hidden.")
@options.secret
@click.option("--seed", type=int, metavar="N", help="Draw the same secret each time.")
@options.plugin
@options.limit
@click.option("--show-hidden", is_flag=True, help="Allow a hidden case.")
def command(
    suite: str | None,
    problem: str | None,
    name: str | None,
    secret: str | None,
    seed: int | None,
    limits: Mapping[str, float],
    show_hidden: bool,
) -> int:
    """Play a case by hand, with hints on request.

    Type one move to a line, or pipe them in. The exit status is 0 if you win, and otherwise 1.
    """
    if sys.stdin is None:
        raise InputError("standard input is closed, so no move can be read")
    loaded = _suite(suite, problem, name)
    (loaded,) = api.select(with_limits([loaded], limits), cases=name or (), secret=secret)
    playable = [case for case in loaded.cases if show_hidden or not case.hidden]
    if not playable:
        cause = f"the case '{name}' is" if name else "every case that could be played is"
        raise InputError(f"{loaded.path}: {cause} hidden; --show-hidden plays it all the same")
    case = max(playable, key=_size) if secret is None else playable[0]
    game = HandGame(case, random.Random(seed).choice(case.secrets))
    dialogue = Dialogue(game)
    console.echo(one_line(f"{case.problem.name}, from {loaded.path}"))
    dialogue.open()
    lines = click.open_file("-", encoding="utf-8-sig", errors="replace")
    while not (game.is_over or dialogue.has_stopped):
        if sys.stdin.isatty():
            click.echo("> ", nl=False)
        if not (line := lines.readline()):
            console.echo("")
            break
        dialogue.hear(line.strip())
    is_won = dialogue.close()
    console.echo(one_line(f"That was case {case.name}."))  # A name may give the answer away.
    return 0 if is_won else console.FELL_SHORT


def _size(case: api.Case) -> tuple[int, int]:
    """A suite often starts with edge cases, which make no game."""
    return len(case.secrets), len(case.encoded_fields)


def _suite(source: str | None, problem: str | None, case: str | None) -> api.Suite:
    if source is None:
        if problem is None and click.get_current_context().meta.get("plugin"):
            raise InputError("name the plug-in's suite with --suite")
        source = standard_suite(problem or next(iter(BUILT_IN)))
    if source == "-":
        raise InputError("--suite: standard input is for your moves, so the suite must be a file")
    if is_package(source):
        raise InputError(f"{source}: is a problem package, which only a program can play")
    (suite,) = wiring.load_suites([source], problem, cases=[case] if case else [])
    if not suite.problem.signature.callbacks:
        cause = "has no calls: a solution only returns its answer, so there is no game to play"
        raise InputError(f"{source}: {suite.problem.name} {cause}")
    return suite
