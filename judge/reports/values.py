"""Arguments, replies and secrets as text. All of it is inert."""

import re

from msgspec import UNSET

from judge.core.protocol import to_token
from judge.core.recorded import LONGEST_TEXT, Recorded, spelt
from judge.core.results import Game
from judge.core.text import inert, one_line, shorten

LONGEST_STRING, LONGEST_LIST = 40, 60
_CUT_LIST = re.compile(r"(\[.*) (\([0-9,]+ items\))", re.DOTALL)
"""What results keep of a list that is too long or too deep."""
_PLAIN_ITEM = re.compile(r"[^\s,\[\]]+")


def shown(value: Recorded) -> str:
    """A value in short. A string that is not alphanumeric is quoted, so that spaces show."""
    if isinstance(value, tuple):
        text = f"[{', '.join(map(shown, value))}]"
        return text if len(text) <= LONGEST_LIST else _start_of(text, f"({len(value):,} items)")
    if not isinstance(value, str):
        return to_token(value)
    if cut := _CUT_LIST.fullmatch(value):
        return _start_of(one_line(cut[1]), cut[2])
    return shorten(value if value.isalnum() else inert(repr(value)), LONGEST_STRING)


def has_answer(game: Game) -> bool:
    return game.answer is not UNSET and game.answer is not None


def shown_answer(game: Game) -> str:
    """Empty if the solution gave no answer."""
    return "" if game.answer is UNSET or game.answer is None else shown(game.answer)


def shown_secret(game: Game) -> str:
    """Empty if the game has no secret."""
    return "" if game.secret is None else shown(game.secret)


def _start_of(text: str, size: str) -> str:
    return f"{shorten(text, LONGEST_STRING)} {size}"


def secret_option(secret: Recorded) -> str | None:
    """The secret as `--secret` takes it. None if it was cut short, or would be misread."""
    if isinstance(secret, tuple):
        return spelt(secret).replace(" ", "") if _can_be_typed(secret) else None
    if isinstance(secret, str) and _CUT_LIST.fullmatch(secret):
        return None
    return to_token(secret)


def _can_be_typed(value: Recorded) -> bool:
    if isinstance(value, str):
        whole = len(value) < LONGEST_TEXT
        return whole and value.isprintable() and bool(_PLAIN_ITEM.fullmatch(value))
    if not isinstance(value, tuple):
        return True
    # `[12]` may be read as `[1, 2]`.
    ambiguous = len(value) == 1 and re.fullmatch("[0-9]{2,}", spelt(value[0]))
    return not ambiguous and all(map(_can_be_typed, value))
