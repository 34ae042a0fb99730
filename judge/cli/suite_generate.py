"""`judge suite generate`"""

import copy
from pathlib import Path
from typing import Any

import click

from judge.api import generate_suite
from judge.cli import console, help, options, outputs
from judge.core.limits import MOST_CALLS
from judge.core.text import count, one_line

MAKING = "What to make"
_SIZE = "size_"
"""Starts the keyword of each size option, which then cannot clash with another."""


@click.command(add_help_option=False, context_settings={"ignore_unknown_options": True})
@click.option("--problem")
@options.plugin
@click.argument("others", nargs=-1, type=click.UNPROCESSED)
def _first_pass(problem: str | None, others: tuple[str, ...]) -> None:
    """The problem decides which options there are, so it is found before they are read."""


class _CommandWithSizes(help.Command):
    def make_context(
        self, info_name: str | None, args: list[str], parent: Any = None, **extra: Any
    ) -> click.Context:
        problem = _first_pass.make_context(info_name, list(args), parent).params["problem"]
        own = copy.copy(self)
        own.params = _with_sizes(self.params, problem)
        return click.Command.make_context(own, info_name, args, parent, **extra)

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for problem, rows in generate_suite.options_by_problem():
            with formatter.section(f"For {problem}"):
                formatter.write_dl(rows)


def _with_sizes(parameters: list[click.Parameter], problem: str | None) -> list[click.Parameter]:
    """The problem's size options come after `--cases`, in place of any that are there."""
    others = [each for each in parameters if not str(each.name).startswith(_SIZE)]
    place = [each.name for each in others].index("cases") + 1
    added = [
        click.Option([f"--{name}", _keyword(name)], type=click.IntRange(*bounds), hidden=True)
        for name, bounds in generate_suite.size_ranges(problem).items()
    ]
    return [*others[:place], *added, *others[place:]]


def _keyword(option: str) -> str:
    return _SIZE + option.replace("-", "_")


@help.command(
    "generate",
    {
        "Make new cases that students have not seen": (
            f"judge suite generate --problem {generate_suite.EXAMPLE_PROBLEM} "
            "--seed 4711 --out cases.yaml"
        ),
    },
    cls=_CommandWithSizes,
)
@help.option(
    MAKING, "--problem", required=True, metavar="NAME", help="One of the problems listed below."
)
@help.option(
    MAKING,
    "--kind",
    default="standard",
    metavar="KIND",
    help="The kind of case; each problem's kinds are listed below. Default: standard.",
)
@help.option(
    MAKING, "--seed", default=0, metavar="N", help="The same seed gives the same suite. Default: 0."
)
@help.option(MAKING, "--cases", type=click.IntRange(1, 200), metavar="N", help="How many cases.")
@help.option(
    MAKING,
    "--guesses",
    type=click.IntRange(1, MOST_CALLS),
    metavar="N",
    help="How many guesses every case allows.",
)
@help.option(
    MAKING,
    "--dictionary",
    type=Path,
    metavar="FILE",
    help="Your own list of words, for a kind that draws from a dictionary.",
)
@help.option(
    MAKING,
    "--against",
    metavar="PATH",
    multiple=True,
    type=Path,
    help="A solution that the cases should be hard for, with a kind such as hardened. Repeatable.",
)
@options.plugin_under(MAKING)
@help.option(options.OUTPUT, "--out", required=True, metavar="FILE", help="The suite to write.")
def command(
    problem: str,
    kind: str,
    seed: int,
    cases: int | None,
    guesses: int | None,
    dictionary: Path | None,
    against: tuple[Path, ...],
    out: str,
    **by_keyword: int | None,
) -> None:
    """Write a suite of new cases.

    Every case keeps to the problem's rules, and is fair: some strategy is proved to win it,
    whatever the secret.
    """
    sizes = {name: by_keyword[_keyword(name)] for name in generate_suite.size_ranges(problem)}
    made = generate_suite.generate(
        problem,
        out,
        kind=kind,
        seed=seed,
        cases=cases,
        guesses=guesses,
        sizes={name: size for name, size in sizes.items() if size is not None},
        dictionary=dictionary,
        against=against,
        command=options.recorded_command("suite", "generate", always=("kind", "seed")),
    )
    beside = f", with {count(made.word_files, 'word file')} beside it" if made.word_files else ""
    console.echo(f"Wrote {count(made.cases, 'case')} to {one_line(out)}{beside}.")
    if made.better_kind:
        advice = f"prefer --kind {made.better_kind}: more strategies are sure to pass it"
        console.echo(f"For grading, {advice}.")
    if made.sandbox:
        outputs.warn_if_weak(made.sandbox)


command.params = _with_sizes(command.params, problem=None)
