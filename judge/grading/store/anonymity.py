"""Play each solution under a neutral file name.

Identical solutions share their stored games, so no message in those may name a student.
"""

import dataclasses
import posixpath
from pathlib import PurePath

from msgspec.structs import replace

from judge.core.results import Game
from judge.core.verdicts import Verdict
from judge.engine.play.missing_data import ADVICE, ADVICE_TO_STUDENT
from judge.languages.base import Solution
from judge.languages.registry import get_language
from judge.languages.tree import Tree
from judge.packages.programs.codes import is_main

NEUTRAL_STEM = "judged_submission"


def anonymous(solution: Solution) -> Solution:
    """The solution with its main file renamed, unless the code depends on that name."""
    if solution.main in _imported(solution) or (solution.contest and _needs_name(solution)):
        return solution
    name = solution.main if solution.contest else solution.main.lower()  # `.C` is not `.c`.
    suffix = PurePath(name.removesuffix(".txt")).suffix
    main = posixpath.join(posixpath.dirname(solution.main), NEUTRAL_STEM + suffix)
    files = {main if name == solution.main else name: text for name, text in solution.files.items()}
    if len(files) < len(solution.files):
        return solution
    refusal = solution.refusal.replace(solution.main, main)
    return dataclasses.replace(solution, main=main, files=files, refusal=refusal)


def renamed(game: Game, played_as: str, own: str) -> Game:
    """The game as its student is to read it, with their own file's name in its messages."""
    if game.verdict is Verdict.AC:
        return game
    fields = ("file", "message", "trace", "output")
    game = replace(game, message=game.message.replace(ADVICE, ADVICE_TO_STUDENT))
    return replace(game, **{key: getattr(game, key).replace(played_as, own) for key in fields})


def _imported(solution: Solution) -> set[str]:
    language, stem = get_language(solution.language), PurePath(solution.main).stem.encode()
    tree = Tree(solution.main, solution.files, is_project=True)
    tree.root = ""
    return {
        each.file
        for name, source in solution.files.items()
        if stem in source
        for each in language.links(name, source.decode(errors="replace"), tree)
    }


def _needs_name(program: Solution) -> bool:
    """Whether a package's program may use its file's name in a way that no import shows."""
    stem = PurePath(program.main).stem.encode()
    others = [content for name, content in program.files.items() if name != program.main]
    if program.language == "java":
        return bool(others) or stem in program.files[program.main]
    is_driver = bool(others) and is_main(program.main)
    return is_driver or "/" in program.main or any(stem in content for content in others)
