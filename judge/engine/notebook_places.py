"""Name a place in a notebook by its cell, since the lines of its script mean nothing to a user."""

from msgspec.structs import replace

from judge.core.results import Game
from judge.languages.base import Solution
from judge.languages.registry import is_notebook, notebooks


def in_text(text: str, solution: Solution) -> str:
    if not is_notebook(solution.main):
        return text
    return notebooks().with_places(text, solution.files[solution.main].decode(), solution.main)


def of_line(file: str, line: int, solution: Solution) -> str:
    if file == solution.main and is_notebook(file):
        return notebooks().place_of(solution.files[file].decode(), line)
    return f"{file}:{line}"


def in_game(game: Game, solution: Solution) -> Game:
    if not is_notebook(solution.main) or not game.message:
        return game
    game = replace(game, trace=in_text(game.trace, solution), output=in_text(game.output, solution))
    if game.file not in ("", solution.main):
        return game
    headline, newline, rest = in_text(game.message, solution).partition("\n")
    if game.line:
        headline += f" ({notebooks().place_of(solution.files[solution.main].decode(), game.line)})"
    return replace(game, message=headline + newline + rest, line=None)
