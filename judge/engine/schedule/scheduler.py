"""Keep an executor busy, and hand back each case as soon as its last game is in."""

import dataclasses
import itertools
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from judge.core.verdicts import Verdict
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
    Task,
    failed,
)
from judge.engine.worker import ATTEMPTS
from judge.languages.base import Files, Solution

Progress = Callable[[int], object]
"""Told of each further number of games that are done."""
BuildKey = tuple[str, str, str, str, bool, str]
_BUILDS_KEPT = 16
_WORKER_DIED = Outcome(failure=failed(Verdict.JE, f"the worker died {ATTEMPTS} times"))


class _Job(NamedTuple):
    task: Task
    plan: CasePlan
    attempt: int = 1


class _BuiltSolution(NamedTuple):
    source: Solution
    built: Solution


class Scheduler:
    def __init__(self, executor: Executor, settings: Settings) -> None:
        self.executor = executor
        self.settings = settings
        self.toolchains: dict[str, str] = {}
        self._tickets = itertools.count()
        self._running: dict[int, _Job] = {}
        self._builds: dict[BuildKey, Outcome | None] = {}
        self._builds_kept = _BUILDS_KEPT
        self._unbuilt: set[CasePlan] = set()
        self._latest_built: _BuiltSolution | None = None

    def play(
        self, pairings: Sequence[Pairing], private: tuple[str, ...], progress: Progress
    ) -> Iterator[tuple[int, CasePlan]]:
        """Each finished plan, with its pairing's position."""
        turns = [key for key, _ in itertools.groupby(id(each.solution) for each in pairings)]
        if len(turns) > len(set(turns)):  # Solutions take turns, so each needs its build again.
            self._builds_kept = max(self._builds_kept, len(set(turns)))
        queue = PlanQueue(pairings, self.settings, private)
        while queue.upcoming or queue.active:
            self._fill_slots(queue)
            if self._running and not queue.has_done_plan():
                queue.prepare_next()
                self._collect()
            finished = queue.take_done()
            if finished:  # The workers play on while the caller deals with these.
                self._fill_slots(queue)
            progress(queue.newly_finished_games())
            yield from finished

    def _fill_slots(self, queue: PlanQueue) -> None:
        while len(self._running) < self.executor.slots:
            if self._offer(list(queue.active), len(queue.upcoming)):
                continue
            if not queue.upcoming or queue.has_done_plan():
                return
            plan = queue.activate_next()
            if plan.needs_build():
                self._unbuilt.add(plan)

    def perform(self, task: BuildTask | GraderTask) -> Outcome:
        """Do one task, while nothing is being played."""
        assert not self._running
        for _ in range(ATTEMPTS):
            self.executor.submit(next(self._tickets), task)
            if outcome := self.executor.collect()[1]:
                return outcome
        return _WORKER_DIED

    def _offer(self, plans: list[CasePlan], upcoming: int) -> bool:
        """Submit one task, if any plan has one that may run now."""
        slots = self.executor.slots
        # Parts of a tree repeat each other's work, so it is cut only for idle workers.
        parts = max(1, slots // max(1, (len(plans) + upcoming) * self.settings.repeat))
        for plan in plans:
            if plan in self._unbuilt:
                if _key(plan) not in self._builds:
                    self._builds[_key(plan)] = None
                    self._submit(_Job(plan.build_task(), plan))
                    return True
                if not self._take_build(plan):
                    continue
            if task := plan.next_task(slots, parts):
                self._submit(_Job(task, plan))
                return True
        return False

    def _take_build(self, plan: CasePlan) -> bool:
        built = self._builds[_key(plan)]
        if built is None:
            return False
        self._unbuilt.remove(plan)
        plan.take_sandbox_and_failure(built)
        if not built.failure:
            plan.solution = self._with_files(plan.solution, built.files)
            plan.is_built = True
        return True

    def _with_files(self, solution: Solution, files: Files) -> Solution:
        """Consecutive plans get the same object, so that a worker is sent it only once."""
        latest = self._latest_built
        if not latest or latest.source is not solution or latest.built.files is not files:
            latest = _BuiltSolution(solution, dataclasses.replace(solution, files=files))
            self._latest_built = latest
        return latest.built

    def _submit(self, job: _Job) -> None:
        ticket = next(self._tickets)
        self._running[ticket] = job
        self.executor.submit(ticket, job.task)

    def _collect(self) -> None:
        ticket, outcome = self.executor.collect()
        job = self._running.pop(ticket)
        if outcome is None and job.attempt < ATTEMPTS:
            self._submit(job._replace(attempt=job.attempt + 1))
            return
        if outcome is None:
            outcome = _WORKER_DIED
        if outcome.toolchain:
            self.toolchains[job.task.solution.language] = outcome.toolchain
        if isinstance(job.task, PlayTask | PackageTask):
            job.plan.take(job.task, outcome)
        else:
            self._builds[_key(job.plan)] = outcome
            self._forget_old_builds()

    def _forget_old_builds(self) -> None:
        wanted = {_key(plan) for plan in self._unbuilt}
        for key in list(self._builds)[: -self._builds_kept]:
            if key not in wanted:
                del self._builds[key]


def _key(plan: CasePlan) -> BuildKey:
    solution = plan.solution
    return (
        solution.sha256,
        solution.language,
        solution.main,
        f"{solution.entry} {solution.refusal}",
        solution.program,
        plan.case.problem.name,
    )
