"""Tell whether a stored record holds the games that a case calls for."""

from collections.abc import Sequence

from judge.core.recorded import recorded
from judge.core.results import Game
from judge.core.text import count
from judge.core.types import Value
from judge.core.verdicts import Verdict, overall
from judge.packages.model import PackageCase
from judge.running.arguments import Settings
from judge.suites.model import Case


def may_skip(case: Case, settings: Settings) -> bool:
    return not (settings.play_all or case.scoring.partial)


def groups_ended(games: Sequence[Game], case: Case, settings: Settings) -> tuple[str, ...]:
    """The groups of a package whose later cases cannot count after these games."""
    if not isinstance(case, PackageCase) or settings.play_all:
        return ()
    verdict = overall(game.verdict for game in games)
    # Each case of a source that does not compile is a CE, and a JE is tried again.
    if verdict in (Verdict.AC, Verdict.CE, Verdict.JE, Verdict.SKIP):
        return ()
    if case.ends_only_if_exhausted and not verdict.is_exhaustion:
        return ()
    return case.ends


def fault_of(games: Sequence[Game], case: Case, settings: Settings) -> str:
    """Why these games cannot be scored as the case's, or nothing if they can."""
    seeds = range(settings.seed, settings.seed + settings.repeat)
    due = [(seed, secret) for seed in seeds for secret in case.secrets]
    if len(games) != len(due):
        return f"holds {count(len(games), 'game')} in place of {len(due):,}"
    for game, (seed, secret) in zip(games, due, strict=True):
        if game.seed != seed:
            return "holds a game of another seed"
        if game.secret != recorded(secret) and _is_recorded_as_given(case, secret):
            return "holds a game of another secret"
    verdicts = {game.verdict for game in games}
    if Verdict.JE in verdicts:
        return "holds a failure of the judge"
    cut_short = may_skip(case, settings) and any(verdict.is_exhaustion for verdict in verdicts)
    if Verdict.SKIP in verdicts and not cut_short:
        return "holds a game that was skipped without a cause"
    return ""


def _is_recorded_as_given(case: Case, secret: Value | None) -> bool:
    """An adversary settles its own secret, and a plug-in's referee may record another, or none."""
    if secret is None:
        return False
    return bool(case.problem.referee(case.fields, secret, case.limits).secret == secret)
