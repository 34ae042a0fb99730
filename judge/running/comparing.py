"""Play solutions on the same cases, and play those whose games depend on the seed under several."""

import math
import re
from collections.abc import Sequence

from msgspec.structs import replace

from judge.core.conversation import same_games
from judge.core.results import CaseResult, Results
from judge.core.verdicts import Verdict
from judge.engine.schedule.plan import Pairing
from judge.engine.settings import Settings
from judge.languages.base import Solution
from judge.packages.model import Package
from judge.running.fresh import Fresh
from judge.running.samples import Samples
from judge.running.session import Display, Interrupted, Judge, count_games, pair
from judge.running.streaming import Stream
from judge.sandbox import protection
from judge.suites.model import Suite

SEEDS = 5
"""How many seeds a randomised solution is played under."""
TRIAL_GAMES = 20
"""In fewer games than this, a randomised solution may well repeat itself by chance."""
_MENTIONS_RANDOMNESS = re.compile(rb"rand|shuffle|seed|secrets\.", re.IGNORECASE)
_CANNOT_BE_REPEATED = (Verdict.CE, Verdict.JE)


def compare(
    solutions: Sequence[Solution],
    suites: Sequence[Suite],
    settings: Settings,
    display: Display,
    *,
    repeat_randomised: bool,
    fresh: Fresh | None = None,
) -> Results:
    """Fresh cases take the place of the suites. Ctrl-C raises `Interrupted`."""
    settings = replace(settings, overrun=True)
    if fresh:  # Each case seeds a solution anew, so a randomised one needs no further seeds.
        stream = Stream(solutions, fresh, settings.seed)
        with Judge(settings) as judge, display(fresh.cases) as step:
            return stream.play(judge, step)
    try:
        results = _play(solutions, suites, settings, display)
    except Interrupted as stop:
        raise Interrupted(_marked(stop.results, solutions, suites, with_par=False)) from None
    try:
        if repeat_randomised:
            results = _with_more_seeds(results, solutions, suites, settings, display)
        return _marked(results, solutions, suites, with_par=True)
    except KeyboardInterrupt:
        raise Interrupted(_marked(results, solutions, suites, with_par=False)) from None


def _marked(
    results: Results, solutions: Sequence[Solution], suites: Sequence[Suite], *, with_par: bool
) -> Results:
    absent = {(each.path, each.variant) for each in results.left_out}
    present = [each for each in solutions if (each.path, each.variant) not in absent]
    marked = map(Samples(suites, with_par=with_par).mark, present, results.solutions)
    return replace(results, command="compare", solutions=tuple(marked))


def _play(
    solutions: Sequence[Solution], suites: Sequence[Suite], settings: Settings, display: Display
) -> Results:
    with Judge(settings) as judge:
        suites = judge.prepare(suites)
        with display(count_games(pair(solutions, suites), settings)) as step:
            return judge.run_in_turns(solutions, suites, step)


def _with_more_seeds(
    first: Results,
    solutions: Sequence[Solution],
    suites: Sequence[Suite],
    settings: Settings,
    display: Display,
) -> Results:
    chosen = _randomised(solutions, suites, first, settings, display)
    if not chosen:
        return first
    again = _play([solutions[n] for n in chosen], suites, replace(settings, repeat=SEEDS), display)
    repeated = dict(zip(chosen, again.solutions, strict=True))
    return replace(
        first,
        repeat=SEEDS,
        sandbox=protection.weakest([first.sandbox, again.sandbox]),
        solutions=tuple(repeated.get(n, once) for n, once in enumerate(first.solutions)),
    )


def _randomised(
    solutions: Sequence[Solution],
    suites: Sequence[Suite],
    first: Results,
    settings: Settings,
    display: Display,
) -> list[int]:
    """The positions of the solutions that play differently when tried under other seeds."""
    trials = [
        (position, pairing, before)
        for position, solution in enumerate(solutions)
        for pairing, before in _worth_trying(solution, suites, first.solutions[position].cases)
    ]
    if not trials:
        return []
    fewest = min(sum(len(case.secrets) for case in suite.cases) for suite in suites)
    repeat = min(SEEDS - 1, math.ceil(TRIAL_GAMES / fewest))
    pairings, found = [pairing for _, pairing, _ in trials], set()
    settings = replace(settings, seed=settings.seed + 1, repeat=repeat)
    with Judge(settings) as judge, display(count_games(pairings, settings)) as step:
        for number, after in judge.play(pairings, step):
            position, _, before = trials[number]
            if not same_games(after.games, before.games * repeat):
                found.add(position)
    return sorted(found)


def _worth_trying(
    solution: Solution, suites: Sequence[Suite], played: Sequence[CaseResult]
) -> list[tuple[Pairing, CaseResult]]:
    """Every case if the source mentions randomness, and otherwise only the one with most games."""
    sound = [
        (pairing, case)
        for pairing, case in zip(pair([solution], suites), played, strict=True)
        if case.verdict not in _CANNOT_BE_REPEATED
        and not isinstance(pairing.suite, Package)  # Its won games keep no calls to compare.
        and not any(game.verdict.is_exhaustion for game in case.games)
    ]
    if any(_MENTIONS_RANDOMNESS.search(content) for content in solution.files.values()):
        return sound
    return sorted(sound, key=lambda both: -len(both[1].games))[:1]
