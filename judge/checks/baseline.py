"""Compare each solution with its earlier results, on the games that both runs played."""

import os
from collections.abc import Iterator, Sequence
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from judge.checks.expectations import game_name, precise
from judge.checks.known import Cases, allow_known
from judge.checks.model import Check, Checklist
from judge.checks.walk import folders_above, is_repository
from judge.core import nouns
from judge.core.conversation import matching_games
from judge.core.counting import calls_by_game
from judge.core.errors import InputError
from judge.core.results import CaseResult, Game, LeftOut, SolutionResult, load_results
from judge.core.text import count, figure, listing, plural
from judge.core.verdicts import Verdict
from judge.reports.values import shown
from judge.running.arguments import Settings
from judge.suites.model import Suite

MOST_GAMES_DETAILED = 10
MOST_GAMES_NAMED = 16


class _Played(NamedTuple):
    case: CaseResult
    game: Game
    calls: int | None
    """As figures count them. None in a problem without calls, and for a loss without a budget."""

    @property
    def lost(self) -> bool:
        return self.game.verdict is not Verdict.AC

    def __str__(self) -> str:
        return str(self.game.verdict if self.lost or self.calls is None else self.calls)


class Baseline:
    def __init__(
        self, path: Path, checks: Sequence[Check], settings: Settings, *, known: bool = False
    ) -> None:
        """Refuses a file that shares no game with these checks, since it could never fail."""
        results = load_results(path)
        if results.interrupted:
            raise InputError(f"{path}: is of an interrupted run; a baseline needs a whole one")
        self._allows_known = known
        self._paths = dict.fromkeys(solution.path for solution in results.solutions)
        self._suites = {suite.path: suite.sha256 for suite in results.suites}
        self._earlier = _counterparts(results.solutions, checks, strict=known)
        if not any(map(self._earlier_cases, checks)):
            raise InputError(f"{path}: the baseline has none of these solutions on these suites")
        shares_a_seed = -settings.repeat < settings.seed - results.seed < results.repeat
        if not shares_a_seed:
            raise InputError(f"{path}: the baseline was played with --seed {results.seed}")

    def hold(self, check: Check, result: SolutionResult) -> SolutionResult:
        """The result, with what the comparison adds to its `unmet` and `warnings`."""
        if result.verdict is Verdict.JE:
            return result
        earlier, regressions = self._earlier_cases(check), list[str]()
        if not (result.verdict.is_exhaustion and result.verdict in result.expected):
            regressions, warnings = self._compare(check, result, earlier)
            result = replace(result, warnings=(*result.warnings, *warnings))
        problems = {case.problem for case in result.cases}
        if self._allows_known:
            for before in self._own(check):
                if not (problems and before.cases) or before.cases[0].problem in problems:
                    return allow_known(check, result, before, earlier, regressions)
        return replace(result, unmet=(*(result.unmet or ()), *regressions))

    def dropped(self, checklist: Checklist, paths: Sequence[Path]) -> Iterator[LeftOut]:
        """Its solutions that are still under these paths, but are not on the checklist."""
        told = [check.solution.path for check in checklist.checks] + [
            f.path for f in checklist.left_out
        ]
        known = set(map(os.path.abspath, told))
        for path in self._paths:
            file = Path(os.path.abspath(path))
            is_within = any(file.is_relative_to(os.path.abspath(each)) for each in paths)
            if is_within and str(file) not in known and file.is_file():
                yield LeftOut(path, "the baseline has it, and it is no longer taken for a solution")

    def _own(self, check: Check) -> list[SolutionResult]:
        """The check's earlier results. Entry points need agree only if a file has several."""
        return [
            each
            for each in self._earlier.get(check.solution.path, ())
            if not (check.variant or each.variant) or each.entry == str(check.solution.entry)
        ]

    def _compare(
        self, check: Check, result: SolutionResult, earlier: Cases
    ) -> tuple[list[str], list[str]]:
        """The regressions and the warnings."""
        pairs = [
            pair
            for case in result.cases
            if (case.suite, case.name) in earlier
            for pair in _shared_games(earlier[case.suite, case.name], case)
        ]
        warnings = [
            f"{suite.path} has changed since the baseline; its cases are compared by name"
            for suite in check.suites
            if pairs and suite.sha256 not in self._suites.values()
            if any(path == suite.path for path, _ in earlier)
        ]
        if not pairs:
            warnings.append("not in the baseline, so it was not compared")
        return [*_regression(pairs), *self._lower_score(check, result)], warnings

    def _lower_score(self, check: Check, result: SolutionResult) -> Iterator[str]:
        """A package's validator can give fewer points for a game that is still won."""
        for package in check.packages:
            same = self._same_suites(package)
            earlier = [g for each in self._own(check) for g in each.groups]
            before = next((g.score for g in earlier if not g.name and g.suite in same), None)
            now = next(g.score for g in result.groups if not g.name and g.suite == package.path)
            if not package.scoring or before is None or now is None:
                continue
            is_worse = now > before if package.objective == "min" else now < before
            if is_worse:
                yield f"worse than the baseline: score {figure(before)} -> {figure(now)}"

    def _same_suites(self, suite: Suite) -> set[str]:
        return {
            path
            for path, sha256 in self._suites.items()
            if sha256 == suite.sha256 or os.path.abspath(path) == os.path.abspath(suite.path)
        }

    def _earlier_cases(self, check: Check) -> dict[tuple[str, str], CaseResult]:
        cases = {}
        for suite in check.suites:
            names = {case.name for case in suite.cases}
            same = self._same_suites(suite)
            for solution in self._own(check):
                for case in solution.cases:
                    if case.suite in same and case.name in names:
                        cases[suite.path, case.name] = case
        return cases


def _counterparts(
    earlier: Sequence[SolutionResult], checks: Sequence[Check], *, strict: bool
) -> dict[str, list[SolutionResult]]:
    """Each check's earlier results: by path, or by the path's end if the folder has moved.

    If `strict`, two files of one name in the same repository are not matched, or else a new
    `b/main.py` would be excused by the failure of `a/main.py`.
    """
    found: dict[str, list[SolutionResult]] = {}
    for solution in earlier:
        found.setdefault(os.path.abspath(solution.path), []).append(solution)
    paths = {check.solution.path: os.path.abspath(check.solution.path) for check in checks}
    if found.keys().isdisjoint(paths.values()):
        here = set(map(_repository, paths.values())) - {None} if strict else set()
        others = [path for path in found if _repository(path) not in here]
        paths = {path: _most_alike(full, others) for path, full in paths.items()}
    return {path: found[other] for path, other in paths.items() if other in found}


def _repository(path: str) -> Path | None:
    *_, top = folders_above(Path(path).parent)
    return top if os.path.exists(path) and is_repository(top) else None


def _most_alike(path: str, others: list[str]) -> str:
    """The one path that shares the most names with this one, from the end; else nothing."""
    shared = [_names_shared_at_the_end(path, other) for other in others]
    most = max(shared, default=0)
    return others[shared.index(most)] if most and shared.count(most) == 1 else ""


def _names_shared_at_the_end(path: str, other: str) -> int:
    names = zip(reversed(path.split("/")), reversed(other.split("/")), strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], names)))


def _shared_games(before: CaseResult, now: CaseResult) -> Iterator[tuple[_Played, _Played]]:
    """The games that both runs played, and on which the judge did not fail."""
    if Verdict.SKIP in (before.verdict, now.verdict):
        return  # A package skips whole cases that might have been won.
    old, new = _played(before), _played(now)
    for old_index, new_index in matching_games(before.games, now.games):
        if Verdict.JE not in (old[old_index].game.verdict, new[new_index].game.verdict):
            yield old[old_index], new[new_index]


def _played(case: CaseResult) -> list[_Played]:
    counts = calls_by_game(case)
    return [_Played(case, game, calls) for game, calls in zip(case.games, counts, strict=True)]


def _counts(old: _Played, new: _Played) -> tuple[int, int] | None:
    """A game that one side has no count for is left out of both sides' figures."""
    return None if old.calls is None or new.calls is None else (old.calls, new.calls)


def _regression(pairs: list[tuple[_Played, _Played]]) -> Iterator[str]:
    """Wins come first. With as many wins, neither the mean nor the worst game may rise."""
    if not pairs:
        return
    lost, now_lost = (sum(played.lost for played in side) for side in zip(*pairs, strict=True))
    counted = [counts for pair in pairs if (counts := _counts(*pair))] or [(0, 0)]
    sides = list(zip(*counted, strict=True))
    mean, now_mean = (sum(side) / len(side) for side in sides)
    worst, now_worst = map(max, sides)
    changes = []
    if now_lost > lost:
        changes.append(f"lost games {lost:,} -> {now_lost:,}")
    if now_mean > mean:
        calls = plural(nouns.call_noun(new.case for _, new in pairs))
        changes.append(f"mean {calls} {precise(mean, 5)} -> {precise(now_mean, 5)}")
    if now_worst > worst:
        changes.append(f"worst game {worst} -> {now_worst}")
    if changes and now_lost >= lost:
        headline = f"worse than the baseline: {', '.join(changes)}"
        yield "\n".join([headline, *_worse_games(pairs, worst)])


def _worse_games(pairs: list[tuple[_Played, _Played]], worst: int) -> list[str]:
    """First those newly lost, then those past the earlier `worst`, then by the calls added."""

    def severity(pair: tuple[_Played, _Played]) -> tuple[bool, bool, int]:
        old, new = pair
        before, now = _counts(old, new) or (0, 0)
        return new.lost and not old.lost, now > worst, now - before

    def is_worse(old: _Played, new: _Played) -> bool:
        before, now = _counts(old, new) or (0, 0)
        return (new.lost, now) > (old.lost, before)

    worse = [(old, new) for old, new in pairs if is_worse(old, new)]
    visible = sorted(
        (pair for pair in worse if not pair[1].case.hidden), key=severity, reverse=True
    )
    first, rest = visible[:MOST_GAMES_DETAILED], [new for _, new in visible[MOST_GAMES_DETAILED:]]
    lines = [f"{game_name(new.case, new.game)}: {old} -> {new}" for old, new in first]
    if rest:
        names = (
            new.case.name if new.game.secret is None else shown(new.game.secret) for new in rest
        )
        listed = listing(list(dict.fromkeys(names)), MOST_GAMES_NAMED)
        lines.append(f"and {count(len(rest), 'more game')}: {listed}")
    return lines + sorted({f"hidden case {new.case.name}" for _, new in worse if new.case.hidden})
