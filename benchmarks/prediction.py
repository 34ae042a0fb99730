"""Does passing the public cases predict the hidden ones?

`python benchmarks/prediction.py PROBLEM KIND [PAIRS]` generates pairs of suites, takes one of each
as public and one as hidden, and has the judge play them. The solvers are those of `heuristics.py`
for a word game, and else the problem's shipped Python solutions.
"""

import sys
import time
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from heuristics import STRATEGIES
from tabulate import tabulate

from judge import api
from judge.core.shipped import SOLUTIONS
from judge.problems.recipes import Order
from judge.problems.registry import get_problem
from judge.suites.generator import generate_cases
from judge.suites.writer import write_suite

FIRST_SEED = 1_000
ENTRY_POINTS = {
    "guess-the-word": "findSecretWord(words, master): play({!r}, matches, words, words, master)",
    "wordle": "playWordle(words, allowed, master): play({!r}, marks, words, allowed, master)",
}


def solvers(problem: str, folder: Path) -> list[Path]:
    if problem not in ENTRY_POINTS:
        return sorted((SOLUTIONS / problem).glob("*/*.py"))
    source = Path(__file__).with_name("heuristics.py").read_text()
    paths = [folder / f"{name}.py" for name in STRATEGIES]
    for path in paths:
        path.write_text(f"{source}\ndef {ENTRY_POINTS[problem].format(path.stem)}\n")
    return paths


def main(name: str, kind: str, pairs: str = "10") -> None:
    problem, seconds = get_problem(name), []
    passed: dict[str, list[bool]] = {}
    verdicts = Counter[str]()
    with TemporaryDirectory() as scratch, api.Judge() as judge:
        solutions = api.find_solutions(solvers(name, Path(scratch)), problem=name)
        for seed in range(FIRST_SEED, FIRST_SEED + 2 * int(pairs)):
            start = time.process_time()
            drafts = generate_cases(problem, kind, Order(rng=Random(seed)))
            seconds.append(time.process_time() - start)
            write_suite(path := Path(scratch, f"{seed}.yaml"), problem, drafts)
            for result in judge.run(solutions, [api.load_suite(path)]).solutions:
                passed.setdefault(Path(result.path).stem, []).append(result.verdict == "AC")
                verdicts[result.verdict.value] += 1
    rows = []
    for solver, passes in passed.items():
        outcomes = list(zip(passes[::2], passes[1::2], strict=True))
        rows.append((solver, sum(passes), outcomes.count((True, False))))
    headers = "solver", f"suites passed of {len(seconds)}", f"public but not hidden, of {pairs}"
    print(tabulate(rows, headers, tablefmt="github"))
    print(f"\nVerdicts: {dict(verdicts)}")
    print(
        f"CPU time to generate: mean {sum(seconds) / len(seconds):.2f} s, most {max(seconds):.2f} s"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
