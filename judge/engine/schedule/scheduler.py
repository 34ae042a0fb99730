"""Keep an executor busy, and hand back each case as soon as its last game is in.

A package's case can take less time than waking a worker. So while such cases are won quickly, each
running task has a follower queued behind it, which its worker plays only after a win.
"""

import itertools
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from judge.core.verdicts import Verdict
from judge.engine.schedule.builds import Builds
from judge.engine.schedule.plan import CasePlan, Pairing
from judge.engine.schedule.plan_queue import PlanQueue
from judge.engine.settings import Settings
from judge.engine.tasks import (
    BuildTask,
    Executor,
    GraderTask,
    Outcome,
    PackageTask,
    PlayTask,
    QueueingExecutor,
    Task,
    failed,
)
from judge.engine.worker import ATTEMPTS

Progress = Callable[[int], object]
"""Told of each further number of games that are done."""
QUICK_SECONDS = 0.05
_WORKER_DIED = Outcome(failure=failed(Verdict.JE, f"the worker died {ATTEMPTS} times"))


class _Job(NamedTuple):
    task: Task
    plan: CasePlan
    attempt: int = 1


class _Follower(NamedTuple):
    ticket: int
    task: PackageTask
    plan: CasePlan


class Scheduler:
    def __init__(self, executor: Executor, settings: Settings) -> None:
        self.executor = executor
        self.settings = settings
        self.toolchains: dict[str, str] = {}
        self._queueing = executor if isinstance(executor, QueueingExecutor) else None
        self._tickets = itertools.count()
        self._running: dict[int, _Job] = {}
        self._followers: dict[int, _Follower] = {}
        """By the ticket of the running task that each is queued behind."""
        self._latest_was_quick_win = False
        self._builds = Builds()

    def play(
        self, pairings: Sequence[Pairing], private: tuple[str, ...], progress: Progress
    ) -> Iterator[tuple[int, CasePlan]]:
        """Each finished plan, with its pairing's position."""
        self._builds.keep_for(pairings)
        queue = PlanQueue(pairings, self.settings, private)
        while queue.upcoming or queue.active:
            self._fill_slots(queue)
            if self._running and not queue.has_done_plan():
                self._queue_followers(queue)
                queue.prepare_next()
                self._collect()
            finished = queue.take_done()
            for position, _ in finished:
                self._builds.note_end(pairings[position])
            if finished:  # The workers play on while the caller deals with these.
                self._fill_slots(queue)
            progress(queue.newly_finished_games())
            yield from finished

    def perform(self, task: BuildTask | GraderTask) -> Outcome:
        """Do one task, while nothing is being played."""
        assert not self._running
        for _ in range(ATTEMPTS):
            self.executor.submit(next(self._tickets), task)
            if outcome := self.executor.collect()[1]:
                return outcome
        return _WORKER_DIED

    def _fill_slots(self, queue: PlanQueue) -> None:
        while len(self._running) < self.executor.slots:
            if self._offer(list(queue.active), len(queue.upcoming)):
                continue
            queue.set_aside_unbuilt()
            if not queue.upcoming or queue.has_done_plan():
                return
            queue.activate_next()

    def _offer(self, plans: list[CasePlan], upcoming: int) -> bool:
        """Submit one task, if any plan has one that may run now."""
        slots = self.executor.slots
        # Parts of a tree repeat each other's work, so it is cut only for idle workers.
        parts = max(1, slots // max(1, (len(plans) + upcoming) * self.settings.repeat))
        for plan in plans:
            task: Task | None = self._builds.start(plan)
            if not task and self._builds.supply(plan):
                task = plan.next_task(slots, parts)
            if task:
                self._submit(_Job(task, plan))
                return True
        return False

    def _queue_followers(self, queue: PlanQueue) -> None:
        if not self._queueing or not self._latest_was_quick_win:
            return
        slots = self.executor.slots
        for leader, job in self._running.items():
            if leader in self._followers or not isinstance(job.task, PackageTask):
                continue
            # A waiting game needs a free worker, and the last cases are best spread over all.
            if queue.has_waiting_game() or len(queue.upcoming) < slots:
                return
            if not (prepared := queue.prepare_next()) or not prepared.is_small():
                return
            plan = queue.activate_next()
            if self._builds.supply(plan) and (task := plan.next_task(slots)):
                assert isinstance(task, PackageTask)
                ticket = next(self._tickets)
                self._followers[leader] = _Follower(ticket, task, plan)
                self._queueing.submit_behind(leader, ticket, replace(task, only_after_win=True))

    def _submit(self, job: _Job) -> None:
        ticket = next(self._tickets)
        self._running[ticket] = job
        self.executor.submit(ticket, job.task)

    def _collect(self) -> None:
        ticket, outcome = self.executor.collect()
        job = self._running.pop(ticket)
        if follower := self._followers.pop(ticket, None):
            if outcome is None:
                follower.plan.take(follower.task, Outcome())  # Its games wait again.
            else:
                self._running[follower.ticket] = _Job(follower.task, follower.plan)
        if outcome is None and job.attempt < ATTEMPTS:
            self._submit(job._replace(attempt=job.attempt + 1))
            return
        if outcome is None:
            outcome = _WORKER_DIED
        if outcome.toolchain:
            self.toolchains[job.task.solution.language] = outcome.toolchain
        self._latest_was_quick_win = _is_quick_win(outcome)
        if isinstance(job.task, PlayTask | PackageTask):
            job.plan.take(job.task, outcome)
        else:
            self._builds.take(job.plan, outcome)


def _is_quick_win(outcome: Outcome) -> bool:
    seconds = sum(attempt.game.cpu_seconds for attempt in outcome.attempts.values())
    return outcome.is_won() and seconds < QUICK_SECONDS
