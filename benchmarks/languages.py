"""The figures of docs/languages.md: `python benchmarks/languages.py`.

They are CPU time, of the judge and all of its processes together, so a busy machine changes them
little.
"""

import os
import statistics
import tempfile
from pathlib import Path

import psutil
from harness import GUESSERS, random_words, write_suite
from tabulate import tabulate

from judge import api

SUFFIXES = ("py", "js", "ts", "cpp", "java")
GAMES = 40
ROUNDS = 3


def cpu_so_far() -> float:
    processes = [psutil.Process(), *psutil.Process().children(recursive=True)]
    return float(sum(sum(process.cpu_times()[:4]) for process in processes))


def cost(judge: api.Judge, solution: Path, suite: Path) -> float:
    suites = [api.load_suite(suite)]
    before = cpu_so_far()
    results = judge.run([api.load_solution(solution, suites=suites)], suites)
    if results.solutions[0].verdict != "AC":
        raise SystemExit(f"{solution.name}: {results.solutions[0].cases[0].games[0].message}")
    return cpu_so_far() - before


def measure(suffix: str, folder: Path, cache: Path) -> tuple[float, float, float]:
    """The seconds that the first solution takes; then those of each build, and of each game."""
    os.environ["XDG_CACHE_HOME"] = str(cache)
    words = random_words(100)
    one = write_suite(folder / "one.yaml", [words], words[:1])
    many = write_suite(folder / "many.yaml", [words], words[:GAMES])
    source = (GUESSERS / "accepted" / f"minimax.{suffix}").read_text()
    solution = folder / f"minimax.{suffix}"
    builds, games = [], []
    with api.Judge(api.Settings(jobs=1, branching=False)) as judge:
        solution.write_text(source)
        first = cost(judge, solution, one)
        for number in range(1, ROUNDS + 1):
            solution.write_text(source + "\n" * number)
            build_and_game = cost(judge, solution, one)
            games.append(cost(judge, solution, many) / GAMES)
            builds.append(build_and_game - games[-1])
    return first, statistics.median(builds), statistics.median(games)


def main() -> None:
    rows, python_game = [], 0.0
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for suffix in SUFFIXES:
            first, build, game = measure(suffix, folder, folder / "cache")
            python_game = python_game or game
            row = [suffix, f"{game * 1000:.0f}", f"{game / python_game:.1f}", f"{build:.2f}"]
            row.append(f"{first:.1f}")
            if suffix in ("cpp", "java"):
                _, bare_build, bare_game = measure(suffix, folder, Path(os.devnull))
                row += [f"{bare_game / game:.1f}", f"{bare_build / build:.1f}"]
            rows.append(row)
    headers = ["", "ms a game", "to Python", "s a build", "s first run"]
    headers += ["game, no cache\n(ratio)", "build, no cache\n(ratio)"]
    print(tabulate(rows, headers, disable_numparse=True))


if __name__ == "__main__":
    main()
