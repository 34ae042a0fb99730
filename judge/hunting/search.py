"""Draw cases until one fails, shrink it, and confirm it.

Every case that is kept is legal, provably fair, and has failed with the first one's verdict.
"""

import contextlib
import dataclasses
import time
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice
from random import Random
from typing import Any, NamedTuple

import msgspec

from judge.core.conversation import same_games
from judge.core.errors import InputError
from judge.core.limits import MOST_MEMORY_MB, MOST_SECONDS, Limits
from judge.core.results import CaseResult
from judge.core.text import count
from judge.core.verdicts import Verdict
from judge.engine.schedule.scheduler import Progress
from judge.hunting.player import Player, problem_of
from judge.languages.base import Solution
from judge.problems.base import flaws_of, limits_for
from judge.running.arguments import Settings
from judge.running.session import Judge, no_progress
from judge.suites.generator import lists_in, objection
from judge.suites.model import Case
from judge.suites.secrets import keys_of

CASE_NAME = "hunted"
"""A solution's seed depends on the case's name, so a case keeps one name from first to last."""
USUAL_SECONDS = 50
SEARCH_SHARE = 0.75
"""The rest of the time is kept for shrinking."""
BATCH = 64
ERRATIC_REPLAYS = 8
MARGIN = 2


class FailingCase(NamedTuple):
    case: Case
    result: CaseResult
    """From the run on new workers that confirmed the failure."""
    first: Case
    """The case before it was shrunk."""

    def sizes(self) -> Iterator[tuple[str, int, int]]:
        """Each list among the case's fields: its name, its length, and its length at first."""
        before = lists_in(self.first.fields)
        for name, items in lists_in(self.case.fields).items():
            yield name, len(items), len(before.get(name, ()))


@dataclasses.dataclass
class SearchRecord:
    tried: int = 0
    """Cases played before shrinking began."""
    unfair: int = 0
    """Failures that were set aside, as the case was not provably fair."""
    unsteady: int = 0
    """Failures that were set aside, as they did not come again."""
    erratic: bool = False
    """The same case and seed gave the solution different games."""
    cut_short: bool = False
    """Time ran out before shrinking was done."""

    def doubts(self, *, found: bool) -> Iterator[str]:
        """A sentence on each thing that weakens the outcome."""
        if found and self.cut_short:
            yield "Time ran out while shrinking it; more --seconds may give a smaller one."
        if found and self.erratic:
            yield "The solution plays differently under one seed, so it may pass by luck."
        if not found and self.unfair:
            yield f"Set aside {count(self.unfair, 'lost case')} that could not be proved fair."
        if not found and self.unsteady:
            yield f"Set aside {count(self.unsteady, 'failure')} that did not come again."


class _OutOfTime(Exception):
    pass


class Hunt:
    def __init__(
        self,
        solution: Solution,
        settings: Settings,
        seconds: float,
        on_play: Progress = no_progress,
    ) -> None:
        self.solution = solution
        self.problem = problem_of(solution)
        self.judge = Judge(settings)
        self.seconds = seconds
        self.tally = SearchRecord()
        self._player = Player(self.judge, solution)
        self._on_play = on_play
        self._rng = Random(settings.seed)
        self._deadline = self._slowest = 0.0

    def run(
        self, leads: Iterable[Case] = (), replaced: Mapping[str, float] | None = None
    ) -> FailingCase | None:
        """Try the `leads` first; the cases drawn after them take the limits of the first.

        `replaced` holds limits that the drawn cases have in any event.
        """
        start = time.monotonic()
        trail: list[Case] = []
        with self.judge, contextlib.suppress(_OutOfTime):
            self._deadline = start + self.seconds * SEARCH_SHARE
            if found := self._search(self._cases(list(leads), replaced or {})):
                case, verdict = found
                trail.append(case)
                self._deadline = start + self.seconds
                self.tally.cut_short = True
                for smaller in self._shrink(case, verdict):
                    trail.append(smaller)
                self.tally.cut_short = False
        return self._confirm(trail)

    def _cases(self, leads: list[Case], replaced: Mapping[str, float]) -> Iterator[Case]:
        """Smallest first within each batch: those are quick to play and leave little to shrink."""
        for lead in leads:
            plain = Case(lead.name, self.problem, lead.fields, lead.limits)
            yield dataclasses.replace(plain, picked=lead.picked, adversary=lead.adversary)
        while (first := self.problem.generate(self._rng)) is not None:
            batch = [first, *(self.problem.generate(self._rng) for _ in range(BATCH - 1))]
            batch.sort(key=lambda fields: sum(map(len, lists_in(fields).values())))
            for fields in filter(self._is_legal, batch):
                limits = (
                    _limits_like(leads[0], fields) if leads else limits_for(self.problem, fields)
                )
                limits = msgspec.structs.replace(limits, **replaced)
                for adversary in ("", *self._adversaries(fields)):
                    yield Case(CASE_NAME, self.problem, fields, limits, adversary=adversary)
        if not leads:
            raise InputError(f"{self.problem.name} has no generator; give hunt a --suite to try")

    def _adversaries(self, fields: Any) -> Iterable[str]:
        """None where every secret is played, since an adversary could find nothing more."""
        if "adversary" not in keys_of(self.problem) or self.problem.plays_every_secret(fields):
            return ()
        return self.problem.adversary_referees()

    def _search(self, cases: Iterable[Case]) -> tuple[Case, Verdict] | None:
        for case in cases:
            self._stop_if_late()
            result = self._play(case)
            self.tally.tried += 1
            if result.verdict is Verdict.AC:
                continue
            if objection(self.problem, case.fields, case.limits):
                self.tally.unfair += 1
            elif self._fails_again(case, result):
                return case, result.verdict
            else:
                self.tally.unsteady += 1
        return None

    def _fails_again(self, case: Case, result: CaseResult) -> bool:
        """A solution that draws on a clock or the system's entropy has to fail many times over."""
        if result.verdict.is_exhaustion:
            return True  # Too slow to replay. It is confirmed at the end, and shrunk with a margin.
        for _ in range(ERRATIC_REPLAYS):
            replay = self._play(case)
            self.tally.erratic |= not same_games(replay.games, result.games)
            if replay.verdict is not result.verdict:
                return False
            if not self.tally.erratic:
                break
        return True

    def _shrink(self, case: Case, verdict: Verdict) -> Iterator[Case]:
        """Cases that fail in the same way, each simpler than the one before."""
        first = case
        seen, skipped = {case.encoded_fields}, 0
        while True:
            for position, fields in self._candidates(case.fields, skipped):
                if not self._is_legal(fields):
                    continue
                simpler = _with_fields(first, fields)
                if simpler.encoded_fields in seen:
                    continue
                seen.add(simpler.encoded_fields)
                limits = _with_margin(simpler.limits, verdict)
                smaller = dataclasses.replace(simpler, limits=limits)
                if time.monotonic() + 2 * self._slowest > self._deadline:
                    raise _OutOfTime  # What is left would not cover this run and the confirming.
                result = self._play(smaller)
                if (
                    result.verdict is verdict
                    and not objection(self.problem, fields, limits)
                    and self._fails_again(smaller, result)
                ):
                    case, skipped = simpler, position * 3 // 4
                    yield case
                    break
            else:
                return

    def _candidates(self, fields: Any, skipped: int) -> Iterator[tuple[int, Any]]:
        """The first `skipped` are large cuts, which have just failed, so they come last."""
        candidates = enumerate(self.problem.shrink(fields, self._rng))
        large_cuts = list(islice(candidates, skipped))
        return chain(candidates, large_cuts)

    def _confirm(self, trail: list[Case]) -> FailingCase | None:
        """The simplest case that also fails on workers that have played nothing else."""
        for case in reversed(trail):
            with self.judge:
                result = self._player.play(case)
            if result.verdict is not Verdict.AC:
                return FailingCase(case, result, trail[0])
            self.tally.unsteady += 1
        return None

    def _is_legal(self, fields: Any) -> bool:
        self._stop_if_late()
        return not flaws_of(self.problem, fields)

    def _play(self, case: Case) -> CaseResult:
        start = time.monotonic()
        result = self._player.play(case, self._stop_if_late)
        self._slowest = max(self._slowest, time.monotonic() - start)
        self._on_play(1)
        return result

    def _stop_if_late(self, _games: int = 0) -> None:
        if not time.monotonic() < self._deadline:
            raise _OutOfTime


def _with_fields(case: Case, fields: Any) -> Case:
    """It keeps the secrets that these fields still allow; if none is left, all are played."""
    picked = tuple(secret for secret in case.picked if case.problem.allows_secret(fields, secret))
    limits = _limits_like(case, fields)
    return dataclasses.replace(case, fields=fields, limits=limits, picked=picked)


def _limits_like(model: Case, fields: Any) -> Limits:
    """A budget that a suite has set for one case must not make a case of another size fail."""
    own, models_own = (limits_for(model.problem, each).guesses for each in (fields, model.fields))
    given = model.limits.guesses
    if own == models_own:
        return model.limits
    is_set_by_suite = given != models_own
    budget = max(own, given) if is_set_by_suite and own and given else own
    return msgspec.structs.replace(model.limits, guesses=budget)


def _with_margin(limits: Limits, verdict: Verdict) -> Limits:
    """Looser limits to shrink under. A case that is just over a limit might pass elsewhere."""
    if verdict is Verdict.MLE:
        return msgspec.structs.replace(
            limits, memory_mb=min(limits.memory_mb * MARGIN, MOST_MEMORY_MB)
        )
    if verdict in (Verdict.TLE, Verdict.ILE):
        cpu, wall = (
            min(MARGIN * s, MOST_SECONDS) for s in (limits.cpu_seconds, limits.wall_seconds)
        )
        return msgspec.structs.replace(limits, cpu_seconds=cpu, wall_seconds=wall)
    return limits
