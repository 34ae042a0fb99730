"""What a problem adds to reports: its hints, and the look of its turns.

Results only name their problem, which may not be loaded, and its code may be at fault. Neither
costs a report: the plain form is used instead, and a fault is said once on standard error.
"""

import contextlib
import sys
from collections.abc import Iterator
from typing import Any

from judge.core.limits import Limits
from judge.core.recorded import Recorded
from judge.core.results import Game, Turn
from judge.core.text import defuse, one_line, shorten
from judge.problems import registry
from judge.problems.base import Look, Problem

LONGEST_HINT = 1000
LONGEST_LOOK = 80
LONGEST_SYMBOL = 12
MOST_TILES = 100
_MARKS = ("", "hit", "near")
_faults_said: set[tuple[type, str]] = set()


def known_problem(name: str) -> Problem[Any] | None:
    """A built-in problem or a loaded one. Results never make the judge look for code to run."""
    if name in registry.BUILT_IN or registry.plugin_of(name):
        return registry.get_problem(name)
    loaded = registry.all_problems(installed=False)
    return next((problem for problem in loaded if problem.name == name), None)


def hint(problem: Problem[Any] | None, game: Game, limits: Limits) -> str:
    """The problem's own hint, made inert. Empty if it has none for this game."""
    if problem is not None:
        with _guarded(problem, "hint_for", "the usual hint is given"):
            return _text(problem.hint_for(game, limits) or "", LONGEST_HINT)
    return ""


def look(problem: Problem[Any] | None, turn: Turn, secret: Recorded | None) -> Look:
    """How the problem shows a turn. Every text in it is inert, and on one line."""
    if problem is not None:
        with _guarded(problem, "show_turn", "the turn is shown plain"):
            return _checked(problem.show_turn(turn, secret) or Look())
    return Look()


def recipe_kinds(problem: Problem[Any] | None) -> list[str]:
    """The kinds of case that the problem can generate."""
    if problem is not None:
        with _guarded(problem, "recipes", "no way to make cases is suggested"):
            return list(problem.recipes())
    return []


def _checked(given: object) -> Look:
    if not isinstance(given, Look):
        raise TypeError(f"expected a Look, got {given!r}")
    tiles = tuple((_text(str(symbol), LONGEST_SYMBOL), mark) for symbol, mark in given.tiles)
    for _, mark in tiles:
        if mark not in _MARKS:
            raise ValueError(f"a tile's mark is '', 'hit' or 'near', not {mark!r}")
    return Look(
        _text(given.arguments, LONGEST_LOOK),
        _text(given.reply, LONGEST_LOOK),
        tiles if len(tiles) <= MOST_TILES else (),
    )


def _text(given: object, length: int) -> str:
    if not isinstance(given, str):
        raise TypeError(f"expected a string, got {given!r}")
    return one_line(shorten(" ".join(given.splitlines()), length))


@contextlib.contextmanager
def _guarded(problem: Problem[Any], method: str, instead: str) -> Iterator[None]:
    """Turn a failure of the problem's `method` into one warning, and go on after the block."""
    try:
        with contextlib.redirect_stdout(sys.stderr):  # A report may be going to standard output.
            yield
    except (Exception, SystemExit) as error:
        if (type(problem), method) not in _faults_said:
            _faults_said.add((type(problem), method))
            cause = shorten(registry.blame(error) or f"{type(error).__name__}: {error}", 400)
            warning = f"warning: {method}() of {problem.name} failed, so {instead}: {cause}"
            print(defuse(one_line(warning)), file=sys.stderr)
