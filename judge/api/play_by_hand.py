"""Choose the game of `judge play`."""

import random
from collections.abc import Callable, Mapping

from judge.api import loading
from judge.by_hand.dialogue import Dialogue
from judge.core.errors import InputError
from judge.engine.play.by_hand import HandGame
from judge.packages.naming import is_package
from judge.problems.registry import BUILT_IN
from judge.running.inputs import refuse_standard_input, with_limits
from judge.running.selection import select
from judge.suites.loader import standard_suite
from judge.suites.model import Case, Suite


def load_suite(
    source: str | None, problem: str | None, case: str | None, tell: loading.Tell
) -> Suite:
    """One that a person can play: by default, the standard suite of the first built-in problem."""
    if source is None:
        source = standard_suite(problem or next(iter(BUILT_IN)))
    refuse_standard_input([source], "standard input is for your moves")
    if is_package(source):
        raise InputError(f"{source}: is a problem package, which only a program can play")
    [suite] = loading.load_suites([source], tell, problem=problem, cases=[case] if case else [])
    if not suite.problem.signature.callbacks:
        cause = "has no calls: a solution only returns its answer, so there is no game to play"
        raise InputError(f"{source}: {suite.problem.name} {cause}")
    return suite


def choose_case(
    suite: Suite,
    name: str | None,
    secret: str | None,
    limits: Mapping[str, float],
    *,
    show_hidden: bool,
) -> Case:
    """The first that has the secret, or else the largest."""
    [suite] = select(with_limits([suite], limits), cases=name or (), secret=secret)
    playable = [case for case in suite.cases if show_hidden or not case.hidden]
    if not playable:
        cause = f"the case '{name}' is" if name else "every case that could be played is"
        raise InputError(f"{suite.path}: {cause} hidden; --show-hidden plays it all the same")
    return max(playable, key=_size) if secret is None else playable[0]


def start(case: Case, seed: int | None, echo: Callable[[str], object]) -> Dialogue:
    """A game whose secret is drawn by the seed, or else by chance."""
    return Dialogue(HandGame(case, random.Random(seed).choice(case.secrets)), echo)


def _size(case: Case) -> tuple[int, int]:
    """A suite often starts with edge cases, which are too small to be worth playing."""
    return len(case.secrets), len(case.encoded_fields)
