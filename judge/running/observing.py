"""Play games again for their author to inspect. Nothing here gives results, since limits differ."""

import dataclasses
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from judge.core.errors import InputError
from judge.core.observation import BREAKPOINT_ADVICE, PROFILE, Observation
from judge.core.results import CaseResult, Game
from judge.core.verdicts import Verdict
from judge.engine import notebook_places
from judge.engine.schedule.plan import Pairing
from judge.engine.settings import Settings
from judge.languages.base import Solution
from judge.languages.registry import get_language
from judge.running.session import Judge, pair
from judge.sandbox.temporary import TemporaryFolder
from judge.suites.model import Case, Suite

MOST_GAMES_PROFILED = 10
"""In each case."""
TIME_FOR_A_PROFILE = 10
"""A profiled game gets this many times its time limits."""
_SECONDS_WITHOUT_A_CLOCK = 10_000_000
_Row = tuple[str, int, str, int, float, float]


class Choice(NamedTuple):
    """The game to debug."""

    pairing: Pairing
    seed: int
    reason: str = ""
    """Why it is this one, if there were others."""


@dataclasses.dataclass
class ProfiledFunction:
    name: str
    place: str
    calls: int = 0
    own_seconds: float = 0
    total_seconds: float = 0


class Profile(NamedTuple):
    functions: list[ProfiledFunction]
    """Sorted by their own time, the longest first."""
    games: int
    cut_short: int
    """Those of the games that met a limit on time."""
    missing: int
    """Further games, which ended before they had written their profile."""


def require_inspectable(solution: Solution, option: str) -> None:
    if not get_language(solution.language).can_be_inspected:
        raise InputError(
            f"{solution.path}: {option} works only for Python on the judge's own interpreter,"
            f" and this is {solution.language}; --verbose shows what it prints among its calls"
        )


def shown_pairings(solution: Solution, suites: Sequence[Suite], *, hidden: bool) -> list[Pairing]:
    return [each for each in pair([solution], suites) if hidden or not each.case.hidden]


def choose_game(judge: Judge, pairings: Sequence[Pairing]) -> Choice:
    """If there are several, they are played as usual first, to find the one worth a look."""
    first = Choice(_narrowed(pairings[0], [0]), judge.settings.seed)
    if len(pairings) == len(pairings[0].case.secrets) == judge.settings.repeat == 1:
        return first
    [cases] = judge.play_groups([pairings])
    lost = [
        (pairing, number, game)
        for pairing, case in zip(pairings, cases, strict=True)
        for number, game in enumerate(case.games)
        if game.verdict not in (Verdict.AC, Verdict.SKIP)
    ]
    stopped = [each for each in lost if BREAKPOINT_ADVICE in each[2].message]
    if not lost:
        return first._replace(reason="the first game, since none was lost")
    pairing, number, game = (stopped or lost)[0]
    reason = "the first game that reaches a breakpoint" if stopped else "the first lost game"
    return Choice(_narrowed(pairing, [number]), game.seed, reason)


def debug(choice: Choice, settings: Settings, folder: str) -> CaseResult:
    """`folder` has the named pipes of an `Observation`, which the caller serves."""
    solution, suite, case = choice.pairing
    solution = dataclasses.replace(solution, observation=Observation("debug", folder))
    case = _with_time(case, _SECONDS_WITHOUT_A_CLOCK, _SECONDS_WITHOUT_A_CLOCK)
    with Judge(replace(settings, seed=choice.seed, repeat=1)) as judge:
        [[played]] = judge.play_groups([[Pairing(solution, suite, case)]])
    return played


def profile(
    pairings: Sequence[Pairing], judged: Sequence[CaseResult], settings: Settings
) -> Profile:
    """Play each case's slowest games again. `judged` has the pairings' ordinary results."""
    with TemporaryFolder("profile") as folder, Judge(settings) as judge:
        observed = dataclasses.replace(
            pairings[0].solution, observation=Observation("profile", folder)
        )
        again = [
            _for_a_profile(pairing._replace(solution=observed), case.games)
            for pairing, case in zip(pairings, judged, strict=True)
            if any(map(_has_run, case.games))
        ]
        file = Path(folder, PROFILE)
        file.touch()
        [cases] = judge.play_groups([again])
        written = list(_rows_by_game(file))
    functions: dict[tuple[str, int, str], ProfiledFunction] = {}
    for rows in written:
        for source, line, name, calls, own, total in rows:
            if (source, line, name) not in functions:
                place = notebook_places.of_line(source, line, observed)
                functions[source, line, name] = ProfiledFunction(name, place)
            function = functions[source, line, name]
            function.calls += calls
            function.own_seconds += own
            function.total_seconds += total
    games = [game for case in cases for game in case.games if _has_run(game)]
    return Profile(
        sorted(functions.values(), key=lambda function: -function.own_seconds),
        games=len(written),
        cut_short=sum(map(_is_out_of_time, games)),
        missing=max(0, len(games) - len(written)),
    )


def _for_a_profile(pairing: Pairing, games: Sequence[Game]) -> Pairing:
    """A game that ran out of time gets no more, or one that never ends would take long."""
    played = [number for number, game in enumerate(games) if _has_run(game)]
    played.sort(key=lambda number: (_is_out_of_time(games[number]), games[number].cpu_seconds))
    if _is_out_of_time(games[played[-1]]):
        return _narrowed(pairing, played[-1:])
    limits, times = pairing.case.limits, TIME_FOR_A_PROFILE
    case = _with_time(pairing.case, times * limits.cpu_seconds, times * limits.wall_seconds)
    return _narrowed(pairing._replace(case=case), played[-MOST_GAMES_PROFILED:])


def _has_run(game: Game) -> bool:
    return game.played is not None and game.verdict is not Verdict.CE


def _is_out_of_time(game: Game) -> bool:
    return game.verdict in (Verdict.TLE, Verdict.ILE)


def _rows_by_game(file: Path) -> Iterator[list[_Row]]:
    for line in file.read_bytes().splitlines():
        try:
            yield msgspec.json.decode(line, type=list[_Row])
        except (msgspec.DecodeError, UnicodeDecodeError):
            continue  # Its game counts as missing.


def _narrowed(pairing: Pairing, numbers: Sequence[int]) -> Pairing:
    """The pairing with only the secrets of these games."""
    case = pairing.case
    if len(case.secrets) == 1:
        return pairing
    secrets = dict.fromkeys(number % len(case.secrets) for number in numbers)
    picked = tuple(secret for at in secrets if (secret := case.secrets[at]) is not None)
    return pairing._replace(case=dataclasses.replace(case, picked=picked))


def _with_time(case: Case, cpu_seconds: float, wall_seconds: float) -> Case:
    limits = replace(case.limits, cpu_seconds=cpu_seconds, wall_seconds=wall_seconds)
    return dataclasses.replace(case, limits=limits)
