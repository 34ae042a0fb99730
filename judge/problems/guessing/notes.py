"""What is said about a lost game: a note on each turn, and a hint."""

from collections.abc import Iterator, Sequence

from judge.core.limits import Limits
from judge.core.results import Game, Turn
from judge.core.text import count
from judge.core.verdicts import Verdict
from judge.problems.guessing.board import Board

REPEATED = "repeated"
CHOOSE_WELL = "Choose each guess so that even its least helpful reply rules out much."
GAVE_UP = "Go on until a guess is the secret: working it out, or returning it, is not enough."


def notes(board: Board, turns: Sequence[Turn], refused: str) -> Iterator[str]:
    candidates, seen = board.everything, set()
    for turn in turns:
        guess = turn.arguments[0]
        remarks = [REPEATED] if guess in seen else []
        seen.add(guess)
        group = 0
        if guess not in board.index:
            remarks.append(refused)
        elif group := board.groups(guess, board.everything).get(turn.reply, 0):
            candidates &= group
        is_hit = group.bit_count() == 1 and board.first(group) == guess
        left = f"{count(candidates.bit_count(), 'candidate')} left"
        yield ", ".join(["the secret" if is_hit else left, *remarks])


def is_noted(game: Game, remark: str) -> bool:
    return any(remark in turn.note for turn in game.transcript)


def hint_on_ending(game: Game, limits: Limits) -> str:
    """The hint for a lost game in which every guess was allowed and new."""
    if game.verdict is Verdict.QLE:
        in_time = game.hit and (game.guesses or 0) <= (limits.guesses or 0)
        stop = "The secret was found in time. Stop guessing once you have it."
        return stop if in_time else CHOOSE_WELL
    if game.hit is not False:
        return ""
    return f"Every guess was used. {CHOOSE_WELL}" if game.guesses == limits.guesses else GAVE_UP
