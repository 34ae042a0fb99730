"""What the tests of the languages other than Python share."""

import os
from pathlib import Path

import pytest

from judge import api
from judge.languages.base import MissingToolchain
from judge.languages.registry import get_language, program_language_of

SUFFIXES = ["js", "ts", "cpp", "java"]
SAMPLES = Path(__file__).parents[1] / "samples" / "languages"


def need(suffix):
    """Skip the test if the language is absent, or fail it where all of them must be there."""
    name = program_language_of(f"any.{suffix}") or suffix
    try:
        get_language(name).version()
    except MissingToolchain as error:
        lack(f"{name} is absent: {error}")


def lack(reason):
    (pytest.fail if os.environ.get("JUDGE_TESTS_NEED_ALL") == "1" else pytest.skip)(reason)


def slow_except(names, *quick):
    """The names as parameters of a costly test, all marked slow but the `quick` ones."""
    assert set(quick) <= set(names)
    return [name if name in quick else pytest.param(name, marks=pytest.mark.slow) for name in names]


def games_by_case(judge, solution, suite, **loading):
    """The last game of each case."""
    suites = [api.load_suite(suite)]
    results = judge.run([api.load_solution(solution, suites=suites, **loading)], suites)
    return {case.name: case.games[-1] for case in results.solutions[0].cases}


def marked_line(path, mark):
    """The number of the line that ends with this comment."""
    lines = path.read_text().split("\n")
    return next(number for number, line in enumerate(lines, 1) if line.endswith(f"// {mark}"))
