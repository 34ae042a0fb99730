"""Which turns of a game are shown, under which numbers, and in which words."""

from typing import Any, NamedTuple

from judge.core.recorded import Recorded
from judge.core.results import (
    FIRST_TURNS_KEPT,
    FROM_SOLVER,
    LAST_TURNS_KEPT,
    NEXT_PASS,
    TO_SOLVER,
    CaseResult,
    Game,
    Turn,
)
from judge.core.text import count, one_line, shorten
from judge.problems.base import Look, Problem
from judge.reports import problem_text
from judge.reports.packages import is_package_case
from judge.reports.values import shown

MOST_LINES, LAST_LINES = 24, 5
MOST_KEPT = FIRST_TURNS_KEPT + 1 + LAST_TURNS_KEPT
WIDEST_ALIGNED_CALL = 48
FREE = 0
"""The number of a call that is not counted."""
LONGEST_LINE = 120
LEGEND = f"lines sent to the solution ({TO_SOLVER}) and by it ({FROM_SOLVER})"
"""The heading of a package's transcript."""


class Excerpt(NamedTuple):
    """The first and the last turns of a game, each as a pair of its number and the turn."""

    first: list[tuple[int, Turn]]
    left_out: int
    last: list[tuple[int, Turn]]


def excerpt(game: Game, most: int, last: int) -> Excerpt:
    """At most this many rows, of which one stands for the calls that are left out."""
    turns = [
        (place if turn.number is None else turn.number, turn)
        for place, turn in enumerate(game.transcript, 1)
    ]
    if len(turns) <= most and not game.calls_left_out:
        return Excerpt(turns, 0, [])
    first = turns[: most - last - 1]
    end = turns[FIRST_TURNS_KEPT if game.calls_left_out else len(first) :][-last:]
    return Excerpt(first, len(turns) + game.calls_left_out - len(first) - len(end), end)


def spelt_out(problem: Problem[Any] | None, turn: Turn, secret: Recorded | None) -> Look:
    """The problem's look of the turn, with its values wherever that leaves a text empty."""
    look = problem_text.look(problem, turn, secret)
    return Look(
        look.arguments or " ".join(map(shown, turn.arguments)),
        look.reply or ("" if turn.reply is None else shown(turn.reply)),
        look.tiles,
    )


def conversation(game: Game, most: int = MOST_LINES) -> list[str]:
    """A package's transcript. A validator stops at a mistake, so more of the end is kept."""
    first, left_out, last = excerpt(game, most, LAST_TURNS_KEPT)
    lines = [_said(turn) for _, turn in (*first, *last)]
    if left_out:
        lines.insert(len(first), f"  ({count(left_out, 'more line')})")
    return lines


def _said(turn: Turn) -> str:
    if turn.call == NEXT_PASS:
        return f"{NEXT_PASS} next pass"
    line = shorten(one_line(" ".join(map(str, (turn.call, *turn.arguments)))), LONGEST_LINE)
    return f"{line}  ({one_line(turn.note)})" if turn.note else line


def as_lines(case: CaseResult, game: Game, *, whole: bool = False) -> list[str]:
    """A game's turns, a line each. With `whole`, every turn that was kept is shown."""
    most, ending = (MOST_KEPT, LAST_TURNS_KEPT) if whole else (MOST_LINES, LAST_LINES)
    if is_package_case(case):
        return conversation(game, most)
    first, left_out, last = excerpt(game, most, ending)
    if not first:
        return []
    problem, limit = problem_text.known_problem(case.problem), case.limits.guesses
    numbers, turns = zip(*first, *last, strict=True)
    looks = [spelt_out(problem, turn, game.secret) for turn in turns]
    calls = [
        f"{one_line(turn.call)} {look.arguments}".rstrip()
        for turn, look in zip(turns, looks, strict=True)
    ]
    width = max((len(call) for call in calls if len(call) <= WIDEST_ALIGNED_CALL), default=0)
    digits, lines = max(2, len(str(max(numbers)))), []
    for number, turn, look, call in zip(numbers, turns, looks, calls, strict=True):
        label = "" if number == FREE else f"{number}."
        reply = f"-> {look.reply:>2}" if look.reply else ""
        notes = filter(None, [turn.note, "over the limit" if limit and number > limit else ""])
        line = f"{label:>{digits + 1}} {call:<{width}} {reply}  {one_line(', '.join(notes))}"
        lines.append(line.rstrip())
    if left_out:
        lines.insert(len(first), f"{'':{digits + 2}}({left_out:,} more)")
    return lines
