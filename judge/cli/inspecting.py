"""`judge run --debug` and `--profile`"""

from collections.abc import Iterator, Sequence

from judge import api
from judge.cli import attaching, console, wiring
from judge.core.errors import InputError
from judge.core.text import count, one_line, wrap
from judge.engine.schedule.plan import Pairing
from judge.reports.terminal import games, profile
from judge.reports.terminal.style import sandbox_warning
from judge.running import observing


def debug(
    solutions: Sequence[api.Solution],
    suites: Sequence[api.Suite],
    settings: api.Settings,
    *,
    show_hidden: bool,
) -> int:
    if len(solutions) != 1:
        given = count(len(solutions), "solution")
        raise InputError(f"--debug plays one game, and there are {given}; name one")
    [solution] = solutions
    observing.require_inspectable(solution, "--debug")
    with api.Judge(settings) as judge:
        pairings = _pairings_to_debug(solution, wiring.prepare(judge, suites), show_hidden)
        choice = observing.choose_game(judge, pairings)
        if warning := sandbox_warning(judge.sandbox):
            console.warn(warning)
    case = choice.pairing.case
    game = games.name(case.name, case.secrets[0], choice.seed)
    reason = f": {choice.reason}; --case and --secret pick another" if choice.reason else ""
    console.echo(wrap(f"debugging {one_line(solution.path)} in {game}{reason}"))
    with attaching.attached() as folder:
        played = observing.debug(choice, settings, folder)
    console.echo(f"\n{games.after_debugging(played)}")
    if played.verdict is api.Verdict.JE:
        return console.JUDGE_FAILED
    return 0 if played.verdict is api.Verdict.AC else console.FELL_SHORT


def _pairings_to_debug(
    solution: api.Solution, suites: Sequence[api.Suite], show_hidden: bool
) -> list[Pairing]:
    if not observing.shown_pairings(solution, suites, hidden=True):
        raise InputError(f"{solution.path}: has no game to debug; without --debug, run says why")
    if pairings := observing.shown_pairings(solution, suites, hidden=show_hidden):
        return pairings
    raise InputError("--debug would show a hidden case; add --show-hidden to allow that")


def profiles(
    solutions: Sequence[api.Solution],
    suites: Sequence[api.Suite],
    results: api.Results,
    settings: api.Settings,
    *,
    show_hidden: bool,
) -> Iterator[str]:
    for solution, result in zip(solutions, results.solutions, strict=False):
        pairings = observing.shown_pairings(solution, suites, hidden=show_hidden)
        judged = [case for case in result.cases if show_hidden or not case.hidden]
        found = observing.profile(pairings, judged, settings) if judged else None
        yield profile.render(result.name, found, hidden=len(result.cases) - len(judged))
