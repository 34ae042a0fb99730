"""`judge suite generate`: write a seeded suite whose every case is legal and fair."""

import copy
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import click
from msgspec.structs import replace

from judge import api
from judge.cli import console, options, outputs, wiring
from judge.core.limits import MOST_CALLS
from judge.core.text import count, one_line
from judge.grading.assignment.assurance import surest_kind
from judge.hunting.player import Player
from judge.problems.base import Problem
from judge.problems.options import WORD_OPTIONS, options_of
from judge.problems.recipes import CERTIFIED, Order, RecipeOption
from judge.problems.registry import BUILT_IN, all_problems, get_problem
from judge.reports.terminal.style import sandbox_warning
from judge.suites.generator import generate_or_advise, read_dictionary
from judge.suites.writer import write_suite

_SIZE = "size_"
"""Starts the keyword of each size option, which then cannot clash with another."""


@click.command(add_help_option=False, context_settings={"ignore_unknown_options": True})
@click.option("--problem")
@options.plugin
@click.argument("others", nargs=-1, type=click.UNPROCESSED)
def _first_pass(problem: str | None, others: tuple[str, ...]) -> None:
    """The problem decides which options there are, so it is found before they are read."""


class _CommandWithSizes(click.Command):
    def make_context(
        self, info_name: str | None, args: list[str], parent: Any = None, **extra: Any
    ) -> click.Context:
        name = _first_pass.make_context(info_name, list(args), parent).params["problem"]
        wiring.refuse_packages([name] if name and name not in BUILT_IN else [], "suite generate")
        sizes = {**WORD_OPTIONS, **(options_of(get_problem(name)) if name else {})}
        own = copy.copy(self)
        own.params = _with_sizes(self.params, sizes)
        return click.Command.make_context(own, info_name, args, parent, **extra)

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for problem in all_problems():
            if kinds := problem.recipes():
                with formatter.section(f"For {problem.name}"):
                    formatter.write_dl([("--kind", ", ".join(kinds)), *_size_rows(problem)])


def _size_rows(problem: Problem[Any]) -> list[tuple[str, str]]:
    return [
        (f"--{name} N", f"{size.help} From {size.least:,} to {size.most:,}.")
        for name, size in problem.recipe_options.items()
    ]


def _with_sizes(
    parameters: list[click.Parameter], sizes: dict[str, RecipeOption]
) -> list[click.Parameter]:
    """They come after `--cases`, in place of any that are there."""
    others = [each for each in parameters if not str(each.name).startswith(_SIZE)]
    place = [each.name for each in others].index("cases") + 1
    added = [
        click.Option(
            [f"--{name}", _keyword(name)], type=click.IntRange(size.least, size.most), hidden=True
        )
        for name, size in sizes.items()
    ]
    return [*others[:place], *added, *others[place:]]


def _keyword(option: str) -> str:
    return _SIZE + option.replace("-", "_")


@click.command("generate", cls=_CommandWithSizes)
@click.option("--problem", "problem_name", required=True, metavar="NAME", help="The problem.")
@click.option("--kind", default="standard", metavar="KIND", help="See below. Default: standard.")
@click.option("--seed", default=0, metavar="N", help="The same seed gives the same suite.")
@click.option("--cases", type=click.IntRange(1, 200), metavar="N", help="How many cases.")
@click.option(
    "--guesses", type=click.IntRange(1, MOST_CALLS), metavar="N", help="The budget of every case."
)
@click.option("--dictionary", type=Path, metavar="FILE", help="For a kind that uses a dictionary.")
@click.option(
    "--against",
    metavar="PATH",
    multiple=True,
    type=Path,
    help="Repeatable. Solutions to beat, for a kind that plays them.",
)
@options.plugin
@click.option("--out", required=True, metavar="FILE", help="The suite to write.")
def command(
    problem_name: str,
    kind: str,
    seed: int,
    cases: int | None,
    guesses: int | None,
    dictionary: Path | None,
    against: tuple[Path, ...],
    out: str,
    **sizes: int | None,
) -> None:
    """Write a seeded suite whose every case is legal and fair."""
    problem = get_problem(problem_name)
    given = {name: sizes[_keyword(name)] for name in (*WORD_OPTIONS, *options_of(problem))}
    wiring.refuse_packages(wiring.packages_around(against), "suite generate")
    solutions = api.find_solutions(against, problem=problem.name)
    inputs = [dictionary, *outputs.files_of([], solutions)]
    outputs.check_suite(out, inputs, "judge", "suite", "generate")
    words = read_dictionary(dictionary) if dictionary else ()
    with api.Judge(api.Settings(overrun=True)) as judge:
        players = [Player(judge, each) for each in solutions]

        def order_for(budget: int | None) -> Order:
            return Order(
                rng=Random(seed),
                cases=cases,
                guesses=budget,
                options={name: size for name, size in given.items() if size is not None},
                dictionary=words,
                opponents=[partial(player.counted_guesses, budget) for player in players],
            )

        drafts = generate_or_advise(problem, kind, order_for, guesses)
    made_by = options.recorded_command("suite", "generate", always=("kind", "seed"))
    limits = replace(problem.default_limits, guesses=guesses) if guesses else None
    _, *word_files = write_suite(Path(out), problem, drafts, command=made_by, limits=limits)
    beside = f", with {count(len(word_files), 'word file')} beside it" if word_files else ""
    console.echo(f"Wrote {count(len(drafts), 'case')} to {one_line(out)}{beside}.")
    if kind == "standard" and surest_kind(problem) == CERTIFIED:
        console.echo(
            f"For grading, prefer --kind {CERTIFIED}: more strategies are sure to pass it."
        )
    if solutions and (warning := sandbox_warning(judge.sandbox)):
        console.warn(warning)


command.params = _with_sizes(command.params, WORD_OPTIONS)
