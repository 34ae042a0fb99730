"""The time limit of a package that states none, from the times of its submissions."""

import contextlib
import dataclasses
import math
import platform
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

import msgspec

from judge.core.errors import InputError, JudgeError
from judge.core.limits import MOST_SECONDS
from judge.core.results import CaseResult
from judge.core.text import figure, listing, shorten
from judge.core.verdicts import Verdict
from judge.core.version import __version__
from judge.engine.schedule.plan import Pairing
from judge.engine.settings import Settings
from judge.languages.base import MissingToolchain, Solution
from judge.languages.cache import Cached
from judge.languages.registry import get_language
from judge.packages.expectations import coarse
from judge.packages.model import Package, Timing
from judge.packages.naming import is_in
from judge.packages.submissions import ExampleSubmission, list_submissions

SECONDS_WHILE_TIMING = 60
REPLAYS = 2
"""How often the slowest run is repeated. Its least time counts, since load only adds time."""
_FILE = "timed.json"


class PlaysGroups(Protocol):
    """What is needed of `session.Judge`, whose module imports this one."""

    settings: Settings

    def play_groups(self, groups: Sequence[Sequence[Pairing]]) -> list[list[CaseResult]]: ...


class _Timed(NamedTuple):
    slowest: str
    seconds: float
    warnings: list[str]


class _Run(NamedTuple):
    seconds: float
    submission: str
    pairing: Pairing
    verdict: Verdict
    replayed: bool = False


def with_inferred_time_limit(judge: PlaysGroups, package: Package) -> Package:
    """By the format's rule. The package's own programs must be built."""
    cases = sorted((*package.cases, *package.cases_left_out), key=lambda case: case.name)
    whole = dataclasses.replace(package, cases=tuple(cases))
    generous = whole.with_time_limit(SECONDS_WHILE_TIMING, "")
    used, unsupported, unreadable = [], [], list[str]()
    listed = list_submissions(
        package, lambda name, error: unreadable.append(_not_used(name, str(error)))
    )
    for submission in listed.submissions:
        if submission.solution is None:
            if any(each.bound == "lower" for each in submission.expectation.requirements):
                unsupported.append(submission)
        elif pairings := _pairings(generous, submission, submission.solution):
            used.append((submission, pairings))
    unused = [*unreadable, *(_not_used(s.name, s.reason) for s in unsupported)]
    timed = _cached_timing(judge, generous, used, unused)
    limit = _limit(timed.seconds, package.timing)
    source = (
        f"inferred from {timed.slowest}, which took {timed.seconds:.2f} s,"
        f" times {figure(package.timing.multiplier)} and rounded up"
    )
    warnings = tuple(
        dict.fromkeys([*package.warnings, *listed.warnings, *unreadable, *timed.warnings])
    )
    if names := listing([submission.name for submission in unsupported], 50):
        warnings += (f"the time limit is inferred without what cannot be run here: {names}",)
    return dataclasses.replace(package, warnings=warnings).with_time_limit(limit, source)


def _limit(seconds: float, timing: Timing) -> float:
    steps = math.ceil(round(seconds * timing.multiplier / timing.resolution, 9))
    return min(MOST_SECONDS, round(max(1, steps) * timing.resolution, 9))


def _pairings(package: Package, submission: ExampleSubmission, solution: Solution) -> list[Pairing]:
    return [
        Pairing(solution, package, dataclasses.replace(c, ends=("",), ends_only_if_exhausted=True))
        for c in package.cases
        if submission.expectation.bounds("lower", c.name)
    ]


def _cached_timing(
    judge: PlaysGroups,
    package: Package,
    used: list[tuple[ExampleSubmission, list[Pairing]]],
    unsupported: list[str],
) -> _Timed:
    versions = {s.name: _version(pairings[0].solution.language) for s, pairings in used}
    played = [
        (s.name, pairings[0].solution.sha256, [(p.case.sha256, _permitted(s, p)) for p in pairings])
        for s, pairings in used
    ]
    machine = judge.settings.cluster or _processor()
    facts = __version__, package.sha256, package.timing, played, versions, machine
    entry = Cached("time-limit", *facts)
    if stored := _read(entry.existing()):
        return stored
    timed, unjudged = _measure(judge, package, used, unsupported)
    if any(versions[name] for name in unjudged):
        return timed  # Not cached: the judge's failure may not come again.
    # Measured outside the cache's lock, which a worker that is forked meanwhile would keep.
    return _read(entry.folder(lambda: {_FILE: msgspec.json.encode(timed)})) or timed


def _read(folder: Path | None) -> _Timed | None:
    with contextlib.suppress(OSError, msgspec.DecodeError):
        return msgspec.json.decode((folder / _FILE).read_bytes(), type=_Timed) if folder else None
    return None


def _version(language: str) -> str:
    with contextlib.suppress(MissingToolchain):
        return f"{language} {get_language(language).version()}"
    return ""


def _processor() -> str:
    with contextlib.suppress(OSError):
        if found := re.search("^model name.*", Path("/proc/cpuinfo").read_text(), re.MULTILINE):
            return found[0]
    return platform.node()


def _measure(
    judge: PlaysGroups,
    package: Package,
    used: list[tuple[ExampleSubmission, list[Pairing]]],
    unsupported: list[str],
) -> tuple[_Timed, list[str]]:
    """Also the names of the submissions on which the judge failed."""
    runs, warnings, faults, solved = [], [], {}, False
    secret = {case.name for case in package.cases if not is_in(case.name, "sample")}
    played = judge.play_groups([pairings for _, pairings in used])
    for (submission, pairings), cases in zip(used, played, strict=True):
        if failed := _failure(submission, pairings, cases):
            warnings.append(_not_used(submission.name, _described(failed, pairings[0].solution)))
            if failed.verdict is Verdict.JE:
                faults[submission.name] = failed.games[-1].message
            continue
        solved |= secret <= {case.name for case in cases if case.verdict is Verdict.AC}
        for pairing, case in zip(pairings, cases, strict=True):
            runs.append(_Run(case.games[0].cpu_seconds, submission.name, pairing, case.verdict))
    if not solved:
        causes = [*[*unsupported, *warnings][:20], *list(faults.values())[:1]]
        kind = JudgeError if faults else InputError
        raise kind("\n".join([_nothing_to_infer_from(package), *causes]))
    slowest = _slowest(judge, runs, package.timing)
    return _Timed(slowest.submission, slowest.seconds, warnings), list(faults)


def _permitted(submission: ExampleSubmission, pairing: Pairing) -> list[tuple[Verdict, ...]]:
    requirements = submission.expectation.requirements
    return [each.permitted for each in requirements if each.covers(pairing.case.name)]


def _failure(
    submission: ExampleSubmission, pairings: list[Pairing], cases: list[CaseResult]
) -> CaseResult | None:
    """A wrong answer on a sample is passed over, since many packages do not count samples."""
    for pairing, case in zip(pairings, cases, strict=True):
        verdict = coarse(case.verdict)
        excused = verdict is Verdict.SKIP or (verdict is Verdict.WA and is_in(case.name, "sample"))
        if not excused and any(verdict not in each for each in _permitted(submission, pairing)):
            return case
    return None


def _slowest(judge: PlaysGroups, runs: list[_Run], timing: Timing) -> _Run:
    """Replays go on until one run is shown to need the limit, or none needs more than the least."""
    while True:
        position = max(range(len(runs)), key=lambda at: runs[at].seconds)
        run, limit = runs[position], _limit(runs[position].seconds, timing)
        if limit == _limit(0, timing):
            return run
        for other in runs:
            if other.replayed and _limit(other.seconds, timing) == limit:
                return other
        replays = (judge.play_groups([[run.pairing]])[0][0] for _ in range(REPLAYS))
        times = [case.games[0].cpu_seconds for case in replays if case.verdict is run.verdict]
        runs[position] = run._replace(seconds=min([run.seconds, *times]), replayed=True)


def _described(case: CaseResult, solution: Solution) -> str:
    """Without a solver's or a validator's words, which may quote secret data."""
    if case.verdict is Verdict.CE:
        return "it does not compile"
    if case.verdict is Verdict.JE and not _version(solution.language):
        return f"the toolchain for {solution.language} is missing; see judge doctor"
    if case.verdict is Verdict.JE:
        return f"the judge failed on {case.name}"
    if case.verdict is Verdict.TLE:
        return f"it took over {SECONDS_WHILE_TIMING} s on {case.name}"
    return f"it got {case.verdict} on {case.name}"


def _not_used(name: str, reason: str) -> str:
    return f"the time limit is inferred without {name}: {shorten(reason, 300)}"


def _nothing_to_infer_from(package: Package) -> str:
    return (
        f"{package.path}: it states no time limit, and no submission passes here to infer one from;"
        " set limits.time_limit in problem.yaml, or pass --limit cpu_seconds=N"
    )
