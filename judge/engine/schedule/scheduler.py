"""Keep an executor busy, and hand back each case as soon as its last game is in."""

import dataclasses
import itertools
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from random import SystemRandom
from typing import NamedTuple

from judge.core.verdicts import Verdict
from judge.engine.schedule.packages import PackagePlan, Shortcuts
from judge.engine.schedule.plan import Pairing, Plan
from judge.engine.settings import Settings
from judge.engine.tasks import Build, Executor, Grade, Outcome, PackagePlay, Play, Task, failed
from judge.engine.worker import ATTEMPTS
from judge.packages.naming import is_package_suite

Progress = Callable[[int], object]
"""Told of each further number of games that are done."""
BuildKey = tuple[str, str, str, str, bool, str]
_BUILDS_KEPT = 16
_WORKER_DIED = Outcome(failure=failed(Verdict.JE, f"the worker died {ATTEMPTS} times"))


class _Job(NamedTuple):
    task: Task
    plan: Plan
    attempt: int = 1


class Scheduler:
    def __init__(self, executor: Executor, settings: Settings) -> None:
        self.executor = executor
        self.settings = settings
        self.toolchains: dict[str, str] = {}
        self._tickets = itertools.count()
        self._running: dict[int, _Job] = {}
        self._builds: dict[BuildKey, Outcome | None] = {}
        self._builds_kept = _BUILDS_KEPT
        self._unbuilt: set[Plan] = set()

    def play(
        self, pairings: Sequence[Pairing], private: tuple[str, ...], progress: Progress
    ) -> Iterator[tuple[int, Plan]]:
        """Each finished plan, with its pairing's position."""
        upcoming = deque(_in_order_of_play(pairings))
        turns = [key for key, _ in itertools.groupby(id(each.solution) for each in pairings)]
        if len(turns) > len(set(turns)):  # Solutions take turns, so each needs its build again.
            self._builds_kept = max(self._builds_kept, len(set(turns)))
        shortcuts = Shortcuts(pairings, self.settings)
        active: dict[Plan, list[int]] = {}
        """With the positions that it stands for."""
        shown: dict[Plan, int] = {}
        while upcoming or active:
            while len(self._running) < self.executor.slots:
                if self._offer(list(active), len(upcoming)):
                    continue
                if not upcoming or _done(active):
                    break
                position = upcoming.popleft()
                plan = self._plan(pairings[position], private)
                if isinstance(plan, PackagePlan):
                    plan = shortcuts.plan_for(position, plan)
                active.setdefault(plan, []).append(position)
                shown.setdefault(plan, 0)
                if plan.needs_build():
                    self._unbuilt.add(plan)
            if self._running and not _done(active):
                plan = self._collect()
                progress(plan.schedule.finished - shown[plan])
                shown[plan] = plan.schedule.finished
            for plan in _done(active):
                progress(plan.schedule.total * len(active[plan]) - shown.pop(plan))
                for position in active.pop(plan):
                    shortcuts.note_end(position, plan)
                    yield position, plan

    def perform(self, task: Build | Grade) -> Outcome:
        """Do one task, while nothing is being played."""
        assert not self._running
        for _ in range(ATTEMPTS):
            self.executor.submit(next(self._tickets), task)
            if outcome := self.executor.collect()[1]:
                return outcome
        return _WORKER_DIED

    def _plan(self, pairing: Pairing, private: tuple[str, ...]) -> Plan:
        kind = PackagePlan if is_package_suite(pairing.suite) else Plan
        return kind(pairing, self.settings, private)

    def _offer(self, plans: list[Plan], upcoming: int) -> bool:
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

    def _take_build(self, plan: Plan) -> bool:
        built = self._builds[_key(plan)]
        if built is None:
            return False
        self._unbuilt.remove(plan)
        plan.take_general(built)
        if not built.failure:
            plan.solution = dataclasses.replace(plan.solution, files=built.files)
            plan.is_built = True
        return True

    def _submit(self, job: _Job) -> None:
        ticket = next(self._tickets)
        self._running[ticket] = job
        self.executor.submit(ticket, job.task)

    def _collect(self) -> Plan:
        ticket, outcome = self.executor.collect()
        job = self._running.pop(ticket)
        if outcome is None and job.attempt < ATTEMPTS:
            self._submit(job._replace(attempt=job.attempt + 1))
            return job.plan
        if outcome is None:
            outcome = _WORKER_DIED
        if outcome.toolchain:
            self.toolchains[job.task.solution.language] = outcome.toolchain
        if isinstance(job.task, Play | PackagePlay):
            job.plan.take(job.task, outcome)
        else:
            self._builds[_key(job.plan)] = outcome
            self._forget_old_builds()
        return job.plan

    def _forget_old_builds(self) -> None:
        wanted = {_key(plan) for plan in self._unbuilt}
        for key in list(self._builds)[: -self._builds_kept]:
            if key not in wanted:
                del self._builds[key]


def _in_order_of_play(pairings: Sequence[Pairing]) -> Iterator[int]:
    """Their positions. A solver can count its cases, so it meets the hidden ones shuffled."""

    def kind(position: int) -> tuple[int, bool]:
        return id(pairings[position].solution), pairings[position].case.hidden

    for (_, hidden), run in itertools.groupby(range(len(pairings)), kind):
        positions = list(run)
        if hidden:
            SystemRandom().shuffle(positions)
        yield from positions


def _done(plans: Iterable[Plan]) -> list[Plan]:
    return [plan for plan in plans if plan.schedule.is_done()]


def _key(plan: Plan) -> BuildKey:
    solution = plan.solution
    return (
        solution.sha256,
        solution.language,
        solution.main,
        f"{solution.entry} {solution.refusal}",
        solution.program,
        plan.case.problem.name,
    )
