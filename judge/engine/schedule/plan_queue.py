"""The pairings of one run, on their way from upcoming through active to done."""

import heapq
import itertools
from collections.abc import Iterator, Sequence
from random import SystemRandom

from judge.engine.schedule.packages import PackagePlan, Shortcuts
from judge.engine.schedule.plan import CasePlan, Pairing
from judge.engine.settings import Settings
from judge.packages.naming import is_package_suite


class PlanQueue:
    def __init__(
        self, pairings: Sequence[Pairing], settings: Settings, private: tuple[str, ...]
    ) -> None:
        self._pairings, self._settings, self._private = pairings, settings, private
        self._shortcuts = Shortcuts(pairings, settings)
        self.upcoming = list(enumerate(_in_order_of_play(pairings)))
        """A heap of the pairings that may be started: each one's turn, and its position."""
        self._set_aside: dict[CasePlan, list[tuple[int, int]]] = {}
        """Those that are upcoming again once this plan has its build."""
        self.active: dict[CasePlan, list[int]] = {}
        """Each with its positions. A package's cases with the same data share a plan."""
        self._prepared: dict[int, PackagePlan] = {}
        """By its position, the one plan that has been made in advance."""
        self._games_of_done_plans = self._games_reported = 0

    def set_aside_unbuilt(self) -> None:
        """Pass over the package cases of solutions that are being built.

        There may be thousands, and every active plan is looked at after every task.
        """
        self._bring_back_built()
        while self.upcoming:
            solution, suite, _ = self._pairings[self.upcoming[0][1]]
            unbuilt = (p for p in self.active if p.solution is solution and p.needs_build())
            if not is_package_suite(suite) or not (plan := next(unbuilt, None)):
                return
            self._set_aside.setdefault(plan, []).append(heapq.heappop(self.upcoming))

    def _bring_back_built(self) -> None:
        for plan in [plan for plan in self._set_aside if not plan.needs_build()]:
            for entry in self._set_aside.pop(plan):
                heapq.heappush(self.upcoming, entry)

    def prepare_next(self) -> PackagePlan | None:
        """Read a package's next case while the workers are busy, so that none waits for that."""
        if not self.upcoming:
            return None
        _, position = self.upcoming[0]
        pairing = self._pairings[position]
        if position not in self._prepared and is_package_suite(pairing.suite):
            self._prepared = {position: PackagePlan(pairing, self._settings, self._private)}
            self._prepared[position].read_ahead()
        return self._prepared.get(position)

    def activate_next(self) -> CasePlan:
        _, position = heapq.heappop(self.upcoming)
        pairing = self._pairings[position]
        kind = PackagePlan if is_package_suite(pairing.suite) else CasePlan
        plan = self._prepared.pop(position, None) or kind(pairing, self._settings, self._private)
        if isinstance(plan, PackagePlan):
            plan = self._shortcuts.plan_for(position, plan)
        self.active.setdefault(plan, []).append(position)
        return plan

    def has_waiting_game(self) -> bool:
        return any(plan.schedule.has_waiting_game() for plan in self.active)

    def has_done_plan(self) -> bool:
        return any(plan.schedule.is_done() for plan in self.active)

    def take_done(self) -> list[tuple[int, CasePlan]]:
        """Remove the plans whose games are all in, and return them with their positions."""
        plans = [plan for plan in self.active if plan.schedule.is_done()]
        done = [(position, plan) for plan in plans for position in self.active.pop(plan)]
        for position, plan in done:
            self._shortcuts.note_end(position, plan)
            self._games_of_done_plans += plan.schedule.total
        for plan, positions in self.active.items():
            if isinstance(plan, PackagePlan) and plan.schedule.all_games_wait():
                self._shortcuts.skip_if_useless(plan, positions)
        self._bring_back_built()  # Or followers would pass them over until a worker is free.
        return done

    def newly_finished_games(self) -> int:
        """How many games have ended or been skipped since this was last asked."""
        before = self._games_reported
        in_active_plans = sum(plan.schedule.finished for plan in self.active)
        self._games_reported = self._games_of_done_plans + in_active_plans
        return self._games_reported - before


def _in_order_of_play(pairings: Sequence[Pairing]) -> Iterator[int]:
    """Their positions. A solver can count its cases, so it meets the hidden ones shuffled."""

    def kind(position: int) -> tuple[int, bool]:
        return id(pairings[position].solution), pairings[position].case.hidden

    for (_, hidden), run in itertools.groupby(range(len(pairings)), kind):
        positions = list(run)
        if hidden:
            SystemRandom().shuffle(positions)
        yield from positions
