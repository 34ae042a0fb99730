"""`judge suite generate`: write a seeded suite whose every case is legal and fair."""

from pathlib import Path
from random import Random

import click

from judge.cli.recorded import recorded_command
from judge.core.text import count, one_line
from judge.problems.base import LONGEST_WORD
from judge.problems.recipes import Order
from judge.problems.registry import get_problem, load_plugin
from judge.suites.generator import generate_cases, order_limits, read_dictionary
from judge.suites.writer import write_suite

FILE = click.Path(dir_okay=False, path_type=Path)


@click.command("generate")
@click.option("--problem", "problem_name", required=True, metavar="NAME", help="The problem.")
@click.option("--kind", default="standard", metavar="KIND", help="Default: standard.")
@click.option("--seed", default=0, metavar="N", help="The same seed gives the same suite.")
@click.option("--cases", type=click.IntRange(1, 1000), metavar="N", help="How many cases.")
@click.option("--words", type=click.IntRange(1, 100_000), metavar="N", help="Words in a list.")
@click.option("--length", type=click.IntRange(1, LONGEST_WORD), metavar="N", help="Word length.")
@click.option("--letters", type=click.IntRange(2, 26), metavar="N", help="Size of the alphabet.")
@click.option("--guesses", type=click.IntRange(1, 100_000), metavar="N", help="The guess limit.")
@click.option("--dictionary", type=FILE, help="Your own words, in place of the English ones.")
@click.option("--plugin", "plugins", multiple=True, type=FILE, help="A problem of your own.")
@click.option("--out", required=True, type=FILE, help="The suite to write.")
def command(
    problem_name: str,
    kind: str,
    seed: int,
    dictionary: Path | None,
    plugins: tuple[Path, ...],
    out: Path,
    **sizes: int | None,
) -> None:
    """Write a seeded suite whose every case is legal and fair."""
    for plugin in plugins:
        load_plugin(plugin)
    problem = get_problem(problem_name)
    limits = order_limits(problem, sizes["guesses"])
    words = read_dictionary(dictionary) if dictionary else ()
    order = Order(rng=Random(seed), dictionary=words, opponents=(), **sizes)
    drafts = generate_cases(problem, kind, order)
    made_by = recorded_command("suite", "generate", always=("kind", "seed"))
    _, *word_files = write_suite(out, problem, drafts, command=made_by, limits=limits)
    beside = f", with {count(len(word_files), 'word file')} beside it" if word_files else ""
    click.echo(f"Wrote {count(len(drafts), 'case')} to {one_line(str(out))}{beside}.")
