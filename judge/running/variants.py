"""Make a solution for each value of a constant, as `--param` does."""

import dataclasses
import itertools
import math
from collections.abc import Iterable, Mapping, Sequence

from judge.core.errors import InputError
from judge.core.text import listing, suggestion
from judge.languages.base import Solution
from judge.languages.registry import EXECUTABLE, PYPY
from judge.running.arguments import checked
from judge.solutions import constants

MOST_VARIANTS = 256
"""For each solution."""


@checked
def with_params(solutions: Iterable[Solution], params: Mapping[str, object]) -> list[Solution]:
    """Every combination of the values. A solution that has none of the names stays as it is.

    Each name has a value or a list of them: numbers, booleans, or text in the source's language.
    """
    solutions = list(solutions)
    if not params:
        return solutions
    values = {name: _texts(name, given) for name, given in params.items()}
    names = [_names(solution) for solution in solutions]
    known = sorted({name for own in names for name in own})
    for name in values:
        if name not in known:
            hint = suggestion(name, known) if known else "none was found"
            paths = listing(list(dict.fromkeys(solution.path for solution in solutions)))
            raise InputError(f"{paths}: no top-level constant '{name}' for --param; {hint}")
    return [
        variant
        for solution, own in zip(solutions, names, strict=True)
        for variant in _variants(solution, {n: texts for n, texts in values.items() if n in own})
    ]


def _texts(name: str, given: object) -> list[str]:
    values = given if isinstance(given, list | tuple | range) else [given]
    texts = list(dict.fromkeys(str(value).strip() for value in values[: MOST_VARIANTS + 1]))
    if not texts or not all(text and text.isprintable() for text in texts):
        raise InputError(f"--param {name}: each value must be one line, and not empty")
    return texts


def _variants(solution: Solution, values: Mapping[str, Sequence[str]]) -> Iterable[Solution]:
    if math.prod(map(len, values.values())) > MOST_VARIANTS:
        raise InputError(f"{solution.path}: --param makes more than {MOST_VARIANTS} solutions")
    for combination in itertools.product(*values.values()):
        variant = solution
        for name, value in zip(values, combination, strict=True):
            variant = _with_constant(variant, name, value)
        yield variant


def _with_constant(solution: Solution, name: str, value: str) -> Solution:
    """In the first of its files that sets the name. The main file comes first."""
    file, (first, *others) = next(
        (file, own)
        for file in solution.files
        if (own := [each for each in _settings(solution, file) if each.name == name])
    )
    place = f"{_shown(solution, file)}:{first.line}"
    if others:
        cause = f"{name} is set again on line {others[0].line}"
        raise InputError(f"{place}: {cause}; --param needs a constant that is set once")
    if not first.span:
        raise InputError(f"{place}: for --param, write this as {name} = one number, string or name")
    source = _source(solution, file)
    try:
        text = constants.with_value(source, first.span, value, is_python=_is_python(solution))
    except SyntaxError as error:
        raise InputError(f"{place}: --param {name}={value} is not Python: {error.msg}") from error
    changed = {file: text.encode()}
    has_copy = solution.contest and file in solution.data
    return dataclasses.replace(
        solution,
        files={**solution.files, **changed},
        data={**solution.data, **changed} if has_copy else solution.data,
        variant=",".join(filter(None, [solution.variant, f"{name}={value}"])),
        params=(*solution.params, f"{name}={value}"),
    )


def _names(solution: Solution) -> set[str]:
    return {setting.name for file in solution.files for setting in _settings(solution, file)}


def _settings(solution: Solution, file: str) -> list[constants.ConstantSite]:
    is_python = _is_python(solution)
    if solution.language == EXECUTABLE or (
        is_python and file != solution.main and not file.endswith(".py")
    ):
        return []
    try:
        return constants.settings_in(_source(solution, file), is_python=is_python)
    except (SyntaxError, ValueError, RecursionError) as error:
        cause = f"--param cannot find constants in a file that does not parse: {error}"
        raise InputError(f"{_shown(solution, file)}: {cause}") from error


def _source(solution: Solution, file: str) -> str:
    return solution.files[file].decode(errors="replace")


def _is_python(solution: Solution) -> bool:
    return solution.language in ("python", PYPY)


def _shown(solution: Solution, file: str) -> str:
    return solution.path if file == solution.main else file
