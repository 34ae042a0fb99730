"""A package's quick cases are queued behind each other, which must change no result."""

import dataclasses
import os
import select
import signal
import socket
from collections import Counter, deque
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from judge import api
from judge.core.verdicts import Verdict
from judge.engine.pool import Pool
from judge.engine.schedule.plan import Pairing
from judge.engine.schedule.plan_queue import PlanQueue
from judge.engine.schedule.scheduler import QUICK_SECONDS, Scheduler
from judge.engine.tasks import BuildTask, GameAttempt, Outcome, failed
from judge.packages.loader import load_package
from tests.packages.support import DOUBLE, MODERN, data, play, write_package
from tests.support import wait_for

SCORING = {
    "problem.yaml": MODERN + "type: scoring\nlimits: {time_limit: 1}\n",
    "data/secret/a/test_group.yaml": "max_score: 40\n",
    "data/secret/b/test_group.yaml": "max_score: 60\n",
}


class Simulated:
    """Workers without processes, which end in a random order. An input is a verdict and a number.

    SLOW is a win that takes long. DIES ends the worker the first time, and is then a win.
    """

    def __init__(self, slots, seed=0):
        self.slots, self.rng, self.queues = slots, Random(seed), []
        self.played, self.followers, self.builds, self.deaths = [], [], [], set()

    def submit(self, ticket, task):
        self.queues.append(deque([(ticket, task)]))
        assert len(self.queues) <= self.slots

    def submit_behind(self, leader, ticket, task):
        [queue] = (queue for queue in self.queues if queue[-1][0] == leader)
        assert not isinstance(queue[0][1], BuildTask)
        queue.append((ticket, task))
        self.followers.append(task.input.decode().strip())

    def close(self):
        self.queues.clear()

    def collect(self):
        queue = self.queues.pop(self.rng.randrange(len(self.queues)))
        ticket, task = queue.popleft()
        outcome = Outcome() if task is None else self._run(task)
        if queue and outcome:
            follower, task = queue.pop()
            is_played = outcome.is_won() or not task.only_after_win
            self.queues.append(deque([(follower, task if is_played else None)]))
        return ticket, outcome

    def _run(self, task):
        if isinstance(task, BuildTask):
            self.builds.append(task.solution.path)
            is_broken = task.solution.path == "broken.c"
            return Outcome(failure=failed(Verdict.CE, "") if is_broken else None)
        said = task.input.decode().strip()
        word, play = said.split()[0], (task.solution.path, said)
        if word == "DIES" and play not in self.deaths:
            self.deaths.add(play)
            return None
        self.played.append(play)
        game = failed(Verdict.AC if word in ("SLOW", "DIES") else Verdict(word), "")
        game = replace(game, cpu_seconds=QUICK_SECONDS if word == "SLOW" else 0)
        return Outcome(attempts={n: GameAttempt(game, c) for n, c in task.games.items()})


def solution(name):
    return api.Solution(path=name, language="c", main=name, files={name: name.encode()})


@pytest.fixture(scope="module")
def simulate(tmp_path_factory):
    def simulate(executor, first, second=("AC 99",), solutions=("a.c",), repeat=1):
        """The inputs of two groups. Returns each solution's verdicts, in the package's order."""
        groups = {"a": first, "b": second}
        cases = {f"secret/{g}/{n:03}": (x, "") for g in groups for n, x in enumerate(groups[g])}
        folder = write_package(tmp_path_factory.mktemp("package"), SCORING | data(cases))
        package = dataclasses.replace(load_package(folder), is_built=True)
        pairings = [Pairing(s, package, c) for s in map(solution, solutions) for c in package.cases]
        scheduler = Scheduler(executor, api.Settings(repeat=repeat))
        plans = dict(scheduler.play(pairings, (), lambda _: None))
        assert (sorted(plans), executor.queues) == (list(range(len(pairings))), [])
        games = [plans[at].finished_games() for at in sorted(plans)]
        verdicts = [" ".join(sorted({game.verdict.value for game in own})) for own in games]
        return [verdicts[at : at + len(cases)] for at in range(0, len(verdicts), len(cases))]

    return simulate


def wins(number):
    return [f"AC {n}" for n in range(number)]


def that_count(group):
    """The verdicts up to the first failure."""
    verdicts = []
    for word, _ in map(str.split, group):
        verdicts.append("AC" if word in ("SLOW", "DIES") else word)
        if verdicts[-1] != "AC":
            break
    return verdicts


WORD = st.sampled_from([*["AC"] * 12, "SLOW", "DIES", "WA", "TLE"])
GROUP = st.lists(st.builds("{} {}".format, WORD, st.integers(0, 20)), min_size=1, max_size=16)


@given(first=GROUP, second=GROUP, slots=st.integers(1, 4), seed=st.integers(0, 99))
def test_every_case_that_counts_is_played_once(simulate, first, second, slots, seed):
    executor, names = Simulated(slots, seed), ("a.c", "b.c", "c.c")
    for verdicts in simulate(executor, first, second, names):
        for group, own in ((first, verdicts), (second, verdicts[len(first) :])):
            assert own[: len(that_count(group))] == that_count(group)
    assert set(Counter(executor.played).values()) == {1}
    assert sorted(executor.builds) == list(names)


@given(first=GROUP, slots=st.integers(1, 4), seed=st.integers(0, 99))
def test_a_repeated_case_is_skipped_whole_or_not_at_all(simulate, first, slots, seed):
    first = [case.replace("TLE", "WA") for case in first]
    [verdicts] = simulate(Simulated(slots, seed), first, repeat=5)
    assert set(verdicts) <= {"AC", "WA", "SKIP"}


@pytest.mark.parametrize("slots", [2, 32])
def test_each_solution_of_a_class_is_built_once(simulate, slots):
    executor, names = Simulated(slots), [f"{n:02}.c" for n in range(60)]
    simulate(executor, ["AC 0", "WA 1", "AC 2"], solutions=names)
    assert sorted(executor.builds) == names


def test_every_case_of_a_solution_that_does_not_compile_is_reported(simulate):
    assert simulate(Simulated(2), wins(3), solutions=["broken.c"]) == [["CE"] * 4]


def test_a_follower_of_a_failure_is_played_if_another_group_shares_it(simulate):
    class SecondIsSlow(Simulated):
        """The worker with the failure ends only once the other has nothing left to do."""

        def collect(self):
            self.queues.sort(key=lambda queue: getattr(queue[0][1], "input", b"") == b"WA 2\n")
            return super().collect()

    executor = SecondIsSlow(2)
    executor.rng.randrange = lambda _: 0
    first = ["AC 0", "AC 1", "WA 2", "AC 3", "AC 4", "AC 5", "AC 6"]
    [verdicts] = simulate(executor, first, [*first[3:], "AC 7", "AC 8"])
    assert verdicts[len(first) :] == ["AC"] * 6


def test_no_case_is_queued_while_an_earlier_one_waits(simulate):
    executor = Simulated(1)
    simulate(executor, wins(4), repeat=3)
    order = [said for _, said in executor.played]
    assert order == sorted(order)


def test_the_last_cases_are_not_queued(simulate):
    executor = Simulated(3)
    simulate(executor, wins(20))
    assert executor.followers
    assert not {"AC 19", "AC 99"} & set(executor.followers)


def test_quick_wins_are_queued(simulate):
    executor = Simulated(1)
    simulate(executor, wins(6))
    assert executor.followers == [*wins(6)[2:], "AC 99"]


@pytest.mark.parametrize("word", ["SLOW", "large"])
def test_slow_or_large_cases_are_not_queued(simulate, word):
    cases = [f"SLOW {n}" if word == "SLOW" else f"AC {n:0{2**20}}" for n in range(5)]
    executor = Simulated(1)
    simulate(executor, cases[:4], cases[4:])
    assert (len(executor.played), executor.followers) == (5, [])


def test_a_follower_of_a_failure_is_played_only_for_another_group(simulate):
    executor = Simulated(1)
    [verdicts] = simulate(executor, ["AC 0", "TLE 1", "AC 2", "AC 3"], ["AC 2"])
    assert verdicts == ["AC", "TLE", "SKIP", "SKIP", "AC"]
    assert executor.followers == ["AC 2"]
    assert [said for _, said in executor.played] == ["AC 0", "TLE 1", "AC 2"]


def test_a_compiled_solution_is_not_played_on_after_its_failure(simulate):
    executor = Simulated(4)
    simulate(executor, [f"TLE {n}" for n in range(40)])
    assert len(executor.played) < 10


def test_a_case_is_not_planned_while_its_solution_is_built(simulate, monkeypatch):
    """Or each task would take time in proportion to the number of cases."""
    active, take_done = [], PlanQueue.take_done
    monkeypatch.setattr(
        PlanQueue, "take_done", lambda q: active.append(len(q.active)) or take_done(q)
    )
    simulate(Simulated(2), wins(50))
    assert max(active) <= 4


def test_other_solutions_are_built_while_one_is(simulate):
    class Noting(Simulated):
        first_tasks = None

        def collect(self):
            self.first_tasks = self.first_tasks or [type(queue[0][1]) for queue in self.queues]
            return super().collect()

    executor = Noting(3)
    simulate(executor, wins(20), solutions=("a.c", "b.c", "c.c"))
    assert executor.first_tasks == [BuildTask] * 3


@pytest.fixture
def task(tmp_path, monkeypatch):
    """A real one, which is won."""

    class Recording(Pool):
        def submit(self, ticket, task):
            self.task = task
            super().submit(ticket, task)

    files = {"problem.yaml": MODERN + "limits: {time_limit: 5}\n", **data({"secret/1": (1, 2)})}
    pool = Recording(1)
    monkeypatch.setattr(api.Judge, "_executor", lambda _: pool)
    play(tmp_path, files, DOUBLE)
    return pool.task


@pytest.fixture
def pool():
    pool = Pool(1)
    yield pool
    pool.close()


def verdicts_of(collected):
    ticket, outcome = collected
    return ticket, [attempt.game.verdict for attempt in outcome.attempts.values()]


@pytest.mark.parametrize(
    ("answer", "leader", "follower"), [(b"2", ["AC"], ["AC"]), (b"3", ["WA"], [])]
)
def test_a_worker_plays_a_follower_only_after_a_win(pool, task, answer, leader, follower):
    pool.submit(0, replace(task, answer=answer))
    pool.submit_behind(0, 1, replace(task, only_after_win=True))
    assert [verdicts_of(pool.collect()) for _ in range(2)] == [(0, leader), (1, follower)]


def test_two_outcomes_that_are_both_waiting_are_both_collected(pool, task):
    pool.submit(0, replace(task, answer=b"3"))
    pool.submit_behind(0, 1, replace(task, only_after_win=True))
    [worker] = pool._workers
    wait_for(lambda: waiting_messages(worker) == 2)
    assert [pool.collect()[0] for _ in range(2)] == [0, 1]


def waiting_messages(worker):
    select.select([worker.outcomes], [], [])
    return worker._socket.recv(1 << 16, socket.MSG_PEEK).count(b"judge.engine.tasks")


def test_queueing_does_not_wait_for_a_busy_worker(pool, task):
    pool.submit(0, task)
    [worker] = pool._workers
    os.kill(worker.pid, signal.SIGSTOP)
    try:
        pool.submit_behind(0, 1, replace(task, answer=b"2" + b" " * 4_000_000))
    finally:
        os.kill(worker.pid, signal.SIGCONT)
    assert [verdicts_of(pool.collect()) for _ in range(2)] == [(0, ["AC"]), (1, ["AC"])]


def test_a_follower_is_dropped_with_its_worker(pool, task):
    pool.submit(0, task)
    os.kill(pool._workers[0].pid, signal.SIGKILL)
    pool.submit_behind(0, 1, task)
    assert pool.collect() == (0, None)
    pool.submit(2, task)
    assert verdicts_of(pool.collect()) == (2, ["AC"])
