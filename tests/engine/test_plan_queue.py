"""The order in which a package's cases are read, played and handed back."""

import dataclasses

import pytest

from judge import api
from judge.core.verdicts import Verdict
from judge.engine.schedule.plan import Pairing
from judge.engine.schedule.scheduler import Scheduler
from judge.engine.tasks import GameAttempt, Outcome, failed
from judge.packages.loader import load_package
from tests.packages.support import MODERN, data, write_package

SOLUTION = api.Solution(path="a.py", language="python", main="a.py", files={"a.py": b""})


class VerdictIsInput:
    """An executor without processes: a case's input says what its verdict is."""

    slots = 1

    def __init__(self, log):
        self.log = log

    def submit(self, ticket, task):
        self.running = ticket, task
        self.log.append(f"play {int(task.answer)}")

    def collect(self):
        ticket, task = self.running
        game = failed(Verdict(task.input.decode().strip()), "")
        return ticket, Outcome(attempts={n: GameAttempt(game, c) for n, c in task.games.items()})


@pytest.fixture
def play(tmp_path):
    def play(*cases):
        """Each case is a verdict and a number. Returns what happened, and the progress in all."""
        files = data({f"sample/{position}": case for position, case in enumerate(cases)})
        files |= {"problem.yaml": MODERN + "limits: {time_limit: 1}\n"}
        files |= data({"secret/1": ("AC", 9)})
        package = dataclasses.replace(load_package(write_package(tmp_path, files)), is_built=True)
        pairings = [Pairing(SOLUTION, package, case) for case in package.cases[: len(cases)]]
        log, progress = [], []
        scheduler = Scheduler(VerdictIsInput(log), api.Settings())
        for position, plan in scheduler.play(pairings, (), progress.append):
            log.append(f"{position} is {plan.finished_games()[0].verdict}")
        return log, sum(progress)

    return play


def test_the_next_case_starts_before_a_result_is_handed_back(play):
    assert play(("AC", 0), ("AC", 1)) == (["play 0", "play 1", "0 is AC", "1 is AC"], 2)


def test_a_case_that_was_read_ahead_is_not_played_after_a_failure(play):
    log = ["play 0", "0 is TLE", "1 is SKIP", "2 is SKIP"]
    assert play(("TLE", 0), ("AC", 1), ("AC", 2)) == (log, 3)


def test_a_case_with_the_same_data_is_counted_but_not_played(play):
    log, progress = play(("AC", 0), ("AC", 0), ("AC", 2))
    assert ([each for each in log if "play" in each], progress) == (["play 0", "play 2"], 3)
