"""The part of a file's path that may name its problem or its verdict."""

from pathlib import Path

from judge.checks.terms import FOLDERS
from judge.checks.walk import folders_above, is_repository


def project_root(folder: Path) -> Path:
    """The highest folder whose name counts. Those above the project say nothing about it."""
    *_, top = folders_above(folder)
    if not is_repository(top):
        top = Path.cwd() if folder.is_relative_to(Path.cwd()) else folder
        top = top.parent if top.name in FOLDERS else top
    return top


def telling_names(path: Path, root: Path) -> tuple[str, ...]:
    """The file's name and those of its folders up to the root, the nearest first."""
    return path.parts[len(root.parts) - 1 :][::-1]
