"""The CPU time that the leaderboards add to a regrade that plays nothing, the cheapest grading."""

import contextlib
import io
import itertools
import shutil
import time
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from harness import GUESSERS

from judge.cli.main import judge
from judge.grading.outputs import writing
from judge.grading.outputs.leaderboard import Leaderboard

SIZES = 300, 3000
SPENT = defaultdict[str, float](float)


def watch(owner: object, name: str) -> None:
    function = getattr(owner, name)

    def timed(*arguments: Any) -> Any:
        start = time.process_time()
        result = function(*arguments)
        SPENT[name] += time.process_time() - start
        return result

    setattr(owner, name, timed)


def grade(folder: Path) -> float:
    words = ["grade", str(folder / "class"), "--out", str(folder / "grades")]
    SPENT.clear()
    start = time.process_time()
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
        judge([*words, "--suite", "guess-the-word/standard"], standalone_mode=False)
    return time.process_time() - start


def main() -> None:
    watch(Leaderboard, "add")
    watch(Leaderboard, "write")
    watch(writing, "assign_pseudonyms")
    sources = sorted(GUESSERS.glob("*/*.py"))
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "class").mkdir()
        for size in (len(sources), *SIZES):
            for number, source in zip(range(size), itertools.cycle(sources)):
                shutil.copy(source, folder / f"class/student{number:05}.py")
            whole = grade(folder)
            if size in SIZES:
                own, page = sum(SPENT.values()), folder / "grades/leaderboard.html"
                print(
                    f"{size:,} students: {own:.2f} s of {whole:.1f} s ({own / whole:.0%});"
                    f" the public page has {page.stat().st_size / 1000:,.0f} kB"
                )


if __name__ == "__main__":
    main()
