"""The figure of docs/discovery.md: `python benchmarks/discovery.py`."""

import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from judge.core.shipped import SOLUTIONS

STRANGERS, PATTERNS, RUNS = 10_000, 150, 3
STRANGER = "class Solution:\n    def solve(self, a, b, c):\n" + "        a = max(a, b) + c\n" * 40


def fill(root: Path) -> None:
    (root / ".git").mkdir()
    (root / ".gitignore").write_text("".join(f"*.x{n}\nout{n}/\n" for n in range(PATTERNS // 2)))
    for number in range(STRANGERS):
        folder = root / f"{number:04}.Another Problem"
        folder.mkdir()
        (folder / "Solution.py").write_text(STRANGER)
    solution = SOLUTIONS / "word-ladder/accepted/breadth_first.py"
    (root / "127.py").write_bytes(solution.read_bytes())


def seconds(root: Path) -> tuple[float, float]:
    """CPU and wall time of the whole command."""
    command = [sys.executable, "-m", "judge", "check", "--suite", "word-ladder/examples"]
    before, start = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]), time.monotonic()
    subprocess.run(command, cwd=root, check=True, capture_output=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before, time.monotonic() - start


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        fill(Path(name))
        cpu, wall = map(median, zip(*(seconds(Path(name)) for _ in range(RUNS)), strict=True))
    print(f"{STRANGERS:,} strangers and one solution: {cpu:.1f} s CPU, {wall:.1f} s wall")


if __name__ == "__main__":
    main()
