"""The figures of docs/hunting.md: `python benchmarks/hunt.py`."""

import time
from pathlib import Path
from statistics import median

from tabulate import tabulate

from judge import api
from judge.core.shipped import SOLUTIONS
from judge.hunting.search import USUAL_SECONDS, Hunt

SEEDS = range(20)
GREEDY = ("minimax", "letter_frequency", "entropy")


def measure(path: Path) -> tuple[object, ...]:
    words, seconds = [], []
    for seed in SEEDS:
        start = time.monotonic()
        hunt = Hunt(api.load_solution(path), api.Settings(seed=seed, jobs=1), USUAL_SECONDS)
        if finding := hunt.run():
            words.append(len(finding.case.fields.words))
        seconds.append(time.monotonic() - start)
    sizes = f"{min(words)} to {max(words)}" if words else "-"
    return path.name, f"{len(words)} of {len(SEEDS)}", sizes, median(seconds), max(seconds)


def main() -> None:
    paths = [SOLUTIONS / f"guess-the-word/accepted/{name}.py" for name in GREEDY]
    paths += sorted(SOLUTIONS.glob("word-ladder/wrong_answer/*.py"))
    headers = "solution", "found", "words", "median s", "slowest s"
    print(tabulate(map(measure, paths), headers, tablefmt="github", floatfmt=".1f"))


if __name__ == "__main__":
    main()
