"""What `judge suite generate` does."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from judge.api import loading
from judge.core.results import Sandbox
from judge.grading.assignment.assurance import surest_kind
from judge.hunting.player import Player
from judge.problems.options import WORD_OPTIONS, options_of
from judge.problems.recipes import CERTIFIED, Order
from judge.problems.registry import BUILT_IN, USUAL_PROBLEM, all_problems, get_problem
from judge.running import overwriting
from judge.running.arguments import Settings
from judge.running.finding import find_solutions
from judge.running.session import Judge
from judge.suites.generator import generate_or_advise, read_dictionary
from judge.suites.writer import write_suite

COMMAND = ("judge", "suite", "generate")
EXAMPLE_PROBLEM = USUAL_PROBLEM


class Generated(NamedTuple):
    cases: int
    word_files: int
    better_kind: str | None
    """One that is to be preferred for grading."""
    sandbox: Sandbox | None
    """That of the solutions to beat, if there were any."""


def size_ranges(problem: str | None) -> dict[str, tuple[int, int]]:
    """The least and the most of each size option that may be given for this problem."""
    sizes = dict(WORD_OPTIONS)
    if problem:
        if problem not in BUILT_IN:
            loading.refuse_packages([problem], "suite generate")
        sizes |= options_of(get_problem(problem))
    return {name: (size.least, size.most) for name, size in sizes.items()}


def options_by_problem() -> Iterator[tuple[str, list[tuple[str, str]]]]:
    """For the help: each problem that has a generator, with its options and what they take."""
    for problem in all_problems():
        if kinds := problem.recipes():
            rows = [("--kind", ", ".join(kinds))]
            for name, size in problem.recipe_options.items():
                rows.append((f"--{name} N", f"{size.help} From {size.least:,} to {size.most:,}."))
            yield problem.name, rows


def generate(
    problem_name: str,
    out: str,
    *,
    kind: str,
    seed: int,
    cases: int | None,
    guesses: int | None,
    sizes: Mapping[str, int],
    dictionary: Path | None,
    against: Sequence[Path],
    command: Sequence[str],
) -> Generated:
    """Write the suite to `out`, with `command` in a comment."""
    problem = get_problem(problem_name)
    loading.refuse_packages(loading.packages_around(against), "suite generate")
    solutions = find_solutions(against, problem=problem.name)
    overwriting.check_suite(out, [dictionary, *overwriting.files_of([], solutions)], COMMAND)
    words = read_dictionary(dictionary) if dictionary else ()
    with Judge(Settings(overrun=True)) as judge:
        players = [Player(judge, each) for each in solutions]

        def order_for(budget: int | None) -> Order:
            return Order(
                rng=Random(seed),
                cases=cases,
                guesses=budget,
                options=dict(sizes),
                dictionary=words,
                opponents=[partial(player.counted_guesses, budget) for player in players],
            )

        drafts = generate_or_advise(problem, kind, order_for, guesses)
    limits = replace(problem.default_limits, guesses=guesses) if guesses else None
    _, *word_files = write_suite(Path(out), problem, drafts, command=command, limits=limits)
    has_better_kind = kind == "standard" and surest_kind(problem) == CERTIFIED
    return Generated(
        cases=len(drafts),
        word_files=len(word_files),
        better_kind=CERTIFIED if has_better_kind else None,
        sandbox=judge.sandbox if solutions else None,
    )
