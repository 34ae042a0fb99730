"""Write a solution into the grading folder, laid out so that `judge run` can replay it."""

import posixpath

from judge.grading.store.folder import GradingFolder
from judge.languages.base import Solution
from judge.languages.registry import is_notebook
from judge.sandbox.data import without_clashes
from judge.solutions.bounds import ROOT_MARK


def keep_copy(solution: Solution, folder: GradingFolder, place: str, main: str = "") -> str:
    """Returns the path of the copy's main file, which is named `main` if that is given."""
    main = main or solution.main
    if is_notebook(main):
        main += ".py"  # The solution holds only the notebook's code.
    files = dict(without_clashes(solution.files, solution.data))
    files[main] = files.pop(solution.main)
    if not solution.contest:
        files[ROOT_MARK] = b""  # Else a replay could import from the folders around it.
    room_for_data_above = "_/" * max((n.split("/").count("..") for n in solution.data), default=0)
    root = f"{place}/{room_for_data_above}"
    for name, content in files.items():
        folder.write(posixpath.normpath(root + name), content)
    return str(folder.path / root / main)
