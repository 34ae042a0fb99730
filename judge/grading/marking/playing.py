"""Play the games that the folder lacks, once for each distinct source, and score all of them."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

import msgspec
from msgspec.structs import replace

from judge.core.errors import JudgeError
from judge.core.results import Game, Repair, Results, Sandbox, SolutionResult
from judge.core.verdicts import Verdict
from judge.engine.schedule.packages import SKIPPED
from judge.engine.schedule.plan import Pairing
from judge.engine.schedule.scheduler import Progress
from judge.engine.scoring import score_case
from judge.grading.store.anonymity import anonymous, renamed
from judge.grading.store.folder import SOURCES, GradingFolder, Record
from judge.grading.store.kept_copies import keep_copy
from judge.grading.store.records import fault_of, groups_ended, may_skip
from judge.languages.base import Solution
from judge.packages.naming import is_in
from judge.problems.registry import revision_of
from judge.running.repairing import find_repairs
from judge.running.samples import Samples
from judge.running.session import Judge, count_games, pair
from judge.sandbox import protection
from judge.solutions.repairs.obstacles import may_be_installed_later
from judge.suites.model import Case, Suite

_KEY_LENGTH = 24
_REPAIRED = "repaired"
_Source = tuple[object, ...]


class CachingJudge:
    """A judge that keeps its games in a grading folder. Call `plan`, `play`, and then `result`."""

    def __init__(self, folder: GradingFolder, suites: Sequence[Suite], judge: Judge) -> None:
        self.folder, self.suites, self.judge = folder, suites, judge
        self.unplayed: dict[str, Pairing] = {}
        self.stored: set[str] = set()
        self.refused: dict[str, str] = {}
        """What is wrong with each stored record that is not used."""
        self._revisions = {suite.problem.name: revision_of(suite.problem.name) for suite in suites}
        self._samples = Samples(suites)
        self._unstored: dict[str, Record] = {}
        """Records for this run only: skipped cases, and the judge's failures, to be tried again."""
        self._sandboxes: set[Sandbox] = set()
        self._versions: dict[str, set[str]] = {}
        self._crashed: dict[_Source, Solution] = {}
        """The solutions that did not build or that crashed, and so may need a repair."""
        self._repairs: dict[_Source, tuple[Repair, Solution]] = {}

    def plan(self, solutions: Iterable[Solution]) -> int:
        """Note which cases have no stored games yet. Returns the number of games to play."""
        self.unplayed |= self._unplayed(solutions)
        return count_games(self.unplayed.values(), self.judge.settings)

    def _unplayed(self, solutions: Iterable[Solution]) -> dict[str, Pairing]:
        distinct = {_source(solution): solution for solution in map(anonymous, solutions)}
        unplayed: dict[str, Pairing] = {}
        for solution in distinct.values():
            for pairing, key, record in self._records(solution, self._usable):
                if record:
                    self.stored.add(key)
                    self._note_crash(solution, record)
                else:
                    unplayed.setdefault(key, pairing)
        return unplayed

    def _note_crash(self, solution: Solution, record: Record) -> None:
        if any(game.verdict in (Verdict.CE, Verdict.RTE) for game in record.games):
            self._crashed[_source(solution)] = solution

    def _records(
        self, solution: Solution, find: Callable[[str, Case], Record | None]
    ) -> Iterator[tuple[Pairing, str, Record | None]]:
        """Each case with its key and record. A skipped case's is made from that of its cause."""
        skipped: dict[str, Record] = {}
        for pairing in pair([solution], self.suites):
            key, case = self._key(pairing), pairing.case
            record = next((skipped[group] for group in skipped if is_in(case.name, group)), None)
            if record is None:
                record = find(key, case)
            if record:
                for group in groups_ended(record.games, case, self.judge.settings):
                    games = tuple(replace(SKIPPED, seed=game.seed) for game in record.games)
                    skipped[group] = replace(record, games=games)
            yield pairing, key, record

    def _usable(self, key: str, case: Case) -> Record | None:
        """The stored record, unless its case has to be played again."""
        record, settings = self.folder.recall(key), self.judge.settings
        if record is None:
            if self.folder.record_path(key).exists():
                self.refused[key] = "is damaged"
            return None
        if fault := fault_of(record.games, case, settings):
            self.refused[key] = fault
            return None
        if any(map(may_be_installed_later, record.games)):
            return None
        shared = any(game.played in ("branching", "series") for game in record.games)
        if shared and not settings.branching:
            return None
        return record if record.sandbox.suffices or settings.allow_weak_sandbox else None

    def _latest(self, key: str, case: Case) -> Record | None:
        return self._unstored.get(key) or self.folder.recall(key)

    def play(self, progress: Progress | None = None) -> None:
        """Play what was planned, and then the repaired copies of what did not build or load."""
        self._play(self.unplayed, progress)
        crashed = list(self._crashed.values())
        found = find_repairs(crashed, map(self._scored, crashed), self.suites, self._play_copies)
        for position, repair, copy in found:
            self._repairs[_source(crashed[position])] = repair, copy

    def _play_copies(self, copies: Sequence[Solution]) -> Iterator[SolutionResult]:
        self._play(self._unplayed(copies))
        return map(self._scored, copies)

    def _play(self, unplayed: Mapping[str, Pairing], progress: Progress | None = None) -> None:
        keys, pairings = list(unplayed), list(unplayed.values())
        for position, case in self.judge.play(pairings, progress):
            versions = self.judge.results("grade", (), ()).versions
            language = pairings[position].solution.language
            record = Record(
                sandbox=self.judge.sandbox_at(case.sandbox),
                versions={key: versions[key] for key in ("judge", language) if key in versions},
                games=tuple(_without_transcript_if_won(game) for game in case.games),
            )
            self._note_crash(pairings[position].solution, record)
            if case.verdict in (Verdict.JE, Verdict.SKIP):
                self._unstored[keys[position]] = record
            else:
                self.folder.store(keys[position], record)

    def result(self, solution: Solution) -> SolutionResult:
        """The result, scored by this run's points and rules even if its games are older."""
        result = self._samples.mark(solution, self._scored(solution))
        if not (found := self._repairs.get(_source(anonymous(solution)))):
            return result
        repair, copy = found
        place = f"{SOURCES}/{_REPAIRED}/{copy.sha256[:10]}"
        path = keep_copy(copy, self.folder, place, solution.main) if repair.changes else ""
        return replace(result, repair=replace(repair, path=path))

    def _scored(self, solution: Solution) -> SolutionResult:
        cases, used = [], {}
        for pairing, key, record in self._records(anonymous(solution), self._latest):
            if record is None:
                raise JudgeError(f"{self.folder.path}: its games changed during the run")
            used[pairing.case.name] = key, record
            self._sandboxes.add(record.sandbox)
            for name, version in record.versions.items():
                self._versions.setdefault(name, set()).add(version)
            games = [renamed(game, pairing.solution.main, solution.main) for game in record.games]
            cases.append(score_case(pairing.suite, pairing.case, games, record.sandbox.level))
        result = self.judge.score(solution, self.suites, cases)
        for case in result.cases:
            # Only scoring finds a package's score out of bounds, after its record was stored.
            if result.groups and case.verdict is Verdict.JE:
                key, record = used[case.name]
                self._unstored[key] = record
                self.folder.record_path(key).unlink(missing_ok=True)
        return result

    def heading(self) -> Results:
        """Results without solutions. The versions and sandbox cover all that was scored so far."""
        results = self.judge.results("grade", self.suites, ())
        versions = {name: ", ".join(sorted(used)) for name, used in self._versions.items()}
        sandbox = protection.weakest(self._sandboxes or [results.sandbox])
        return replace(results, versions=results.versions | versions, sandbox=sandbox)

    def _key(self, pairing: Pairing) -> str:
        """A digest of all that decides how the games go. It is part of the folder's format."""
        (solution, _, case), settings = pairing, self.judge.settings
        skips, revision = may_skip(case, settings), self._revisions[case.problem.name]
        games = case.sha256, settings.seed, settings.repeat, skips, revision
        return f"{_digest(_source(solution)[1:])}/{_digest(games)}.json"


def _source(solution: Solution) -> _Source:
    """What tells sources apart: the problem, and then the facts that go into a record's key."""
    facts = solution.sha256, solution.main, str(solution.entry or ""), solution.program
    for_package = (solution.language, solution.refusal) if solution.contest else ()
    return solution.problem, *facts, *for_package


def _digest(facts: object) -> str:
    return hashlib.sha256(msgspec.json.encode(facts)).hexdigest()[:_KEY_LENGTH]


def _without_transcript_if_won(game: Game) -> Game:
    return replace(game, transcript=()) if game.verdict is Verdict.AC else game
