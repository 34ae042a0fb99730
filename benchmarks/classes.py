"""Make a class of mixed submissions, and measure the grading of it."""

import contextlib
import itertools
import subprocess
import sys
import time
from pathlib import Path

import psutil
from harness import GUESSERS, Command

_STRATEGIES = (
    "accepted/minimax.py",
    "accepted/letter_frequency.py",
    "accepted/entropy.py",
    "wrong_answer/first_candidate.py",
    "wrong_answer/random_filtering.py",
)
_STALLS = (
    "while True: pass",
    "while True: time.sleep(1)",
    "while True: words.reverse()",
    "time.sleep(999)",
)
_GENERATIONS_OF_THE_JUDGE = 3
"""Workers, launchers and cells. Whatever lies below those is a solver."""


def write_class(folder: Path, size: int) -> Path:
    """No two sources are the same, and every tenth hangs or spins."""
    strategies, stalls = itertools.cycle(_STRATEGIES), itertools.cycle(_STALLS)
    folder.mkdir()
    for number in range(size):
        if number % 10 == 9:
            source = f"import time\ndef findSecretWord(words, master):\n    {next(stalls)}\n"
        else:
            source = (GUESSERS / next(strategies)).read_text()
        (folder / f"student{number:05}.py").write_text(f"{source}\nNUMBER = {number}\n")
    return folder


def seconds_and_megabytes(command: Command) -> tuple[float, float]:
    """The memory is the highest sum over the judge's own processes of their resident sizes."""
    start, peak = time.perf_counter(), 0
    with subprocess.Popen(
        command.argv, env=command.environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as run:
        while run.poll() is None:
            with contextlib.suppress(psutil.Error):
                peak = max(peak, _resident(psutil.Process(run.pid), _GENERATIONS_OF_THE_JUDGE))
            with contextlib.suppress(subprocess.TimeoutExpired):
                run.wait(0.25)
    if run.returncode:
        sys.exit(f"{command.argv} failed")
    return time.perf_counter() - start, peak / (1 << 20)


def _resident(process: psutil.Process, generations: int) -> int:
    children = process.children() if generations else []
    return int(process.memory_info().rss) + sum(_resident(c, generations - 1) for c in children)
