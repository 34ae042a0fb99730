"""Whole games, for `judge run --verbose` and `--debug`."""

from collections import deque
from collections.abc import Iterator

from msgspec.structs import replace

from judge.core.observation import LEFT_DEBUGGER
from judge.core.recorded import recorded
from judge.core.results import FIRST_TURNS_KEPT, CaseResult, Game, Results
from judge.core.text import count, inert, one_line, wrap
from judge.core.verdicts import Verdict
from judge.reports import turns
from judge.reports.terminal import style
from judge.reports.values import shown, shown_answer

NO_VERDICT = "This game had no clock, so it is no verdict. For that, leave out --debug."


def name(case: str, secret: object, seed: int) -> str:
    parts = [f"case {one_line(case)}"]
    if secret is not None:
        parts.append(f"secret {shown(recorded(secret))}")
    if seed:
        parts.append(f"seed {seed}")
    return ", ".join(parts)


def every_game(results: Results) -> Iterator[str]:
    """A paragraph for each game that was played. A hidden case gives only a note."""
    for solution in results.solutions:
        for case in solution.cases:
            played = [game for game in case.games if game.played and not case.hidden]
            for game in played:
                title = f"{one_line(solution.name)}, {name(case.name, game.secret, game.seed)}"
                heading = f"{style.verdict(game.verdict)} {style.heading(title)}"
                yield "\n".join([heading, *_calls_and_printing(case, game), *_end(game)])
        if hidden := sum(case.hidden for case in solution.cases):
            left_out = f"{count(hidden, 'hidden case')}, which --show-hidden would add"
            yield f"{one_line(solution.name)}: left out {left_out}"


def after_debugging(case: CaseResult) -> str:
    [game] = case.games
    if LEFT_DEBUGGER in game.message:
        heading, game = "the game was not finished", replace(game, message="")
    elif game.verdict is Verdict.JE:
        heading = "the judge failed"
    else:
        heading = "the game was won" if game.verdict is Verdict.AC else "the game was lost"
    lines = [style.heading(heading), *_calls_and_printing(case, game), *_end(game)]
    if game.verdict is Verdict.CE:  # The debugger may not have shown where it failed.
        lines += (f"    {line}" for line in inert(game.trace).splitlines())
    return "\n".join([*lines, NO_VERDICT])


def _calls_and_printing(case: CaseResult, game: Game) -> Iterator[str]:
    """Every call that was kept, and between them what was printed."""
    calls = turns.as_lines(case, game, whole=True)
    places = [
        at + game.calls_left_out if at >= FIRST_TURNS_KEPT else at
        for at in range(len(game.transcript))
    ]
    if game.calls_left_out:
        places.insert(FIRST_TURNS_KEPT, FIRST_TURNS_KEPT)
    printed = deque(game.printed)
    for calls_before, call in zip(places, calls, strict=True):
        while printed and printed[0].after_calls <= calls_before:
            yield from _quoted(printed.popleft().text)
        yield f"  {call}"
    for piece in printed:
        yield from _quoted(piece.text)


def _quoted(text: str) -> Iterator[str]:
    for line in inert(text.replace("\r\n", "\n")).removesuffix("\n").split("\n"):
        yield f"      | {line}".rstrip()


def _end(game: Game) -> Iterator[str]:
    if answer := shown_answer(game):
        yield f"  answered {answer}"
    for line in filter(str.strip, inert(game.message).split("\n")):
        yield wrap(line, "  ", "    ")
