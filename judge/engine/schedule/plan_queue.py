"""The pairings of one run, on their way from upcoming through active to done."""

import itertools
from collections import deque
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
        self.upcoming = deque(_in_order_of_play(pairings))
        """The positions of the pairings that have not been started."""
        self.active: dict[CasePlan, list[int]] = {}
        """Each with its positions. A package's cases with the same data share a plan."""
        self._prepared: CasePlan | None = None
        """The plan of the first upcoming pairing, if it has been made in advance."""
        self._games_of_done_plans = self._games_reported = 0

    def prepare_next(self) -> None:
        """Read a package's next case while the workers are busy, so that none waits for that."""
        if self._prepared or not self.upcoming:
            return
        pairing = self._pairings[self.upcoming[0]]
        if is_package_suite(pairing.suite):
            self._prepared = plan = PackagePlan(pairing, self._settings, self._private)
            plan.read_ahead()

    def activate_next(self) -> CasePlan:
        position = self.upcoming.popleft()
        pairing = self._pairings[position]
        kind = PackagePlan if is_package_suite(pairing.suite) else CasePlan
        plan = self._prepared or kind(pairing, self._settings, self._private)
        self._prepared = None
        if isinstance(plan, PackagePlan):
            plan = self._shortcuts.plan_for(position, plan)
        self.active.setdefault(plan, []).append(position)
        return plan

    def has_done_plan(self) -> bool:
        return any(plan.schedule.is_done() for plan in self.active)

    def take_done(self) -> list[tuple[int, CasePlan]]:
        """Remove the plans whose games are all in, and return them with their positions."""
        plans = [plan for plan in self.active if plan.schedule.is_done()]
        done = [(position, plan) for plan in plans for position in self.active.pop(plan)]
        for position, plan in done:
            self._shortcuts.note_end(position, plan)
            self._games_of_done_plans += plan.schedule.total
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
