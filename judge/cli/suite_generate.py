"""`judge suite generate`: write a seeded suite whose every case is legal and fair."""

from functools import partial
from pathlib import Path
from random import Random

import click

from judge import api
from judge.cli import console, options, outputs
from judge.core.text import count, one_line
from judge.hunting.player import Player
from judge.problems.base import LONGEST_WORD
from judge.problems.recipes import Order
from judge.problems.registry import get_problem
from judge.reports.terminal.style import sandbox_warning
from judge.suites.generator import generate_cases, order_limits, read_dictionary
from judge.suites.writer import write_suite


@click.command("generate")
@click.option("--problem", "problem_name", required=True, metavar="NAME", help="The problem.")
@click.option("--kind", default="standard", metavar="KIND", help="Default: standard.")
@click.option("--seed", default=0, metavar="N", help="The same seed gives the same suite.")
@click.option("--cases", type=click.IntRange(1, 200), metavar="N", help="How many cases.")
@click.option("--words", type=click.IntRange(1, 100_000), metavar="N", help="Words in a list.")
@click.option("--length", type=click.IntRange(1, LONGEST_WORD), metavar="N", help="Word length.")
@click.option("--letters", type=click.IntRange(2, 26), metavar="N", help="Size of the alphabet.")
@click.option("--guesses", type=click.IntRange(1, 100_000), metavar="N", help="The guess limit.")
@click.option("--dictionary", type=Path, metavar="FILE", help="Your words, in place of English.")
@click.option(
    "--against",
    metavar="PATH",
    multiple=True,
    type=Path,
    help="Repeatable. Solutions for the kind 'hardened' to beat.",
)
@options.plugin
@click.option("--out", required=True, metavar="FILE", help="The suite to write.")
def command(
    problem_name: str,
    kind: str,
    seed: int,
    dictionary: Path | None,
    against: tuple[Path, ...],
    out: str,
    **sizes: int | None,
) -> None:
    """Write a seeded suite whose every case is legal and fair.

    \b
    Kinds for both built-in problems: standard, adversarial, english.
    For guess-the-word: random, few-letters, families, hardened.
    For word-ladder: long-chains, dense, near-misses, unreachable.
    """
    problem = get_problem(problem_name)
    limits = order_limits(problem, sizes["guesses"])
    solutions = api.find_solutions(against, problem=problem.name)
    inputs = [dictionary, *outputs.files_of([], solutions)]
    outputs.check_suite(out, inputs, "judge", "suite", "generate")
    with api.Judge(api.Settings(overrun=True)) as judge:
        order = Order(
            rng=Random(seed),
            dictionary=read_dictionary(dictionary) if dictionary else (),
            opponents=[partial(Player(judge, each).counted_guesses, limits) for each in solutions],
            **sizes,
        )
        drafts = generate_cases(problem, kind, order)
    made_by = options.recorded_command("suite", "generate", always=("kind", "seed"))
    _, *word_files = write_suite(Path(out), problem, drafts, command=made_by, limits=limits)
    beside = f", with {count(len(word_files), 'word file')} beside it" if word_files else ""
    console.echo(f"Wrote {count(len(drafts), 'case')} to {one_line(out)}{beside}.")
    if solutions and (warning := sandbox_warning(judge.sandbox)):
        console.warn(warning)
