"""What naming the losing move adds to the CPU time of grading a class.

In the first class every student guesses at random among the candidates, each in their own way, so
they lose many games and share few positions. The second has each shipped Python solution once.
"""

import json
import resource
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from harness import ENVIRONMENT, ROOT

PROBLEMS = ("guess-the-word", "wordle", "mastermind")
STUDENTS = 12
_TIMED_JUDGE = """
import sys, time
from judge.cli.main import main
from judge.engine.play.referees import Referees

path, untimed = sys.argv.pop(1), Referees._turning_point

def timed(referees, transcript):
    start = time.process_time()
    point = untimed(referees, transcript)
    spent = time.process_time() - start
    with open(path, "a") as log:
        print(spent, file=log)
    return point

Referees._turning_point = timed
main()
"""
"""Workers are forks, so they keep the timer. Both times are then of one run, under one load."""


def write_gamblers(folder: Path, problem: str) -> None:
    source = (ROOT / "solutions" / problem / "wrong_answer" / "random_filtering.py").read_text()
    assert "random.choice(" in source
    for number in range(STUDENTS):
        own = source.replace("random.choice(", f"random.Random({number}).choice(")
        (folder / f"student{number}.py").write_text(own)


def write_shipped(folder: Path, problem: str) -> None:
    for number, path in enumerate(sorted((ROOT / "solutions" / problem).glob("*/*.py"))):
        shutil.copy(path, folder / f"student{number}.py")


def cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(folder: Path, suite: str) -> str:
    log, out = folder / "seconds", folder / "grades"
    grade = ["grade", str(folder / "class"), "--out", str(out), "--suite", suite]
    before = cpu_of_children()
    command = [sys.executable, "-c", _TIMED_JUDGE, str(log), *grade]
    subprocess.run(command, env=ENVIRONMENT, capture_output=True, check=True)
    whole, own = cpu_of_children() - before, sum(map(float, log.read_text().split()))
    if not own:
        sys.exit("no worker kept the timer")
    solutions = json.loads((out / "results.json").read_text())["solutions"]
    games = [game for each in solutions for case in each["cases"] for game in case["games"]]
    lost = [game for game in games if game["verdict"] != "AC"]
    named = sum("turning_point" in game for game in lost)
    return (
        f"{len(solutions)} students, {len(lost):,} lost games, {named:,} named:"
        f" {own:.2f} s on top of {whole - own:.1f} s, {own / (whole - own):+.1%}"
    )


def main() -> None:
    for problem in PROBLEMS:
        suite = f"{problem}/{sys.argv[1] if sys.argv[1:] else 'standard'}"
        for kind, write in (("gamblers", write_gamblers), ("shipped", write_shipped)):
            with tempfile.TemporaryDirectory() as name:
                (Path(name) / "class").mkdir()
                write(Path(name) / "class", problem)
                print(f"{suite}, {kind}: {measure(Path(name), suite)}", flush=True)


if __name__ == "__main__":
    main()
