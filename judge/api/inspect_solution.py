"""What `judge run --debug` and `--profile` do."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager

from judge.api import loading
from judge.api.loading import Loaded, Tell
from judge.core.errors import InputError
from judge.core.results import CaseResult, Results, Sandbox
from judge.core.text import count, one_line
from judge.languages.base import Solution
from judge.reports.terminal import games, profile
from judge.running import inputs, observing
from judge.running.arguments import Settings
from judge.running.session import Judge
from judge.sandbox.temporary import TemporaryFolder
from judge.suites.model import Suite


def check_debug_suites(sources: Sequence[str]) -> None:
    """Before they are loaded, which would use up what the user types."""
    inputs.refuse_standard_input(sources, "--debug takes commands from standard input")


class DebugSession:
    """Making one chooses the game, which may mean playing all of them as usual."""

    def __init__(
        self, loaded: Loaded, settings: Settings, tell: Tell, *, show_hidden: bool
    ) -> None:
        if len(loaded.solutions) != 1:
            given = count(len(loaded.solutions), "solution")
            raise InputError(f"--debug plays one game, and there are {given}; name one")
        [solution] = loaded.solutions
        observing.require_inspectable(solution, "--debug")
        with Judge(settings) as judge:
            suites = loading.prepare(judge, loaded.suites, tell)
            if not observing.shown_pairings(solution, suites, hidden=True):
                cause = "has no game to debug; without --debug, run says why"
                raise InputError(f"{solution.path}: {cause}")
            pairings = observing.shown_pairings(solution, suites, hidden=show_hidden)
            if not pairings:
                raise InputError(
                    "--debug would show a hidden case; add --show-hidden to allow that"
                )
            self._choice = observing.choose_game(judge, pairings)
            self.sandbox: Sandbox = judge.sandbox
        self._settings = settings

    def describe(self) -> str:
        """Which game it is, and why that one."""
        (solution, _, case), seed, reason = self._choice
        text = (
            f"debugging {one_line(solution.path)} in {games.name(case.name, case.secrets[0], seed)}"
        )
        return f"{text}: {reason}; --case and --secret pick another" if reason else text

    def play(self, attached: Callable[[str], AbstractContextManager[None]]) -> CaseResult:
        """`attached` makes and serves the named pipes of an `Observation`, in a given folder."""
        with TemporaryFolder("debug") as folder, attached(folder):
            return observing.debug(self._choice, self._settings, folder)


def check_can_be_profiled(solutions: Sequence[Solution]) -> None:
    for solution in solutions:
        observing.require_inspectable(solution, "--profile")


def profiles(
    solutions: Sequence[Solution],
    suites: Sequence[Suite],
    results: Results,
    settings: Settings,
    *,
    show_hidden: bool,
) -> Iterator[str]:
    """A table for each solution, from playing its slowest games again."""
    for solution, result in zip(solutions, results.solutions, strict=True):
        pairings = observing.shown_pairings(solution, suites, hidden=show_hidden)
        judged = [case for case in result.cases if show_hidden or not case.hidden]
        found = observing.profile(pairings, judged, settings) if judged else None
        yield profile.render(result.name, found, hidden=len(result.cases) - len(judged))
