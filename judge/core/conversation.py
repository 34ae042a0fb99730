"""A game's identity.

Within a case, a game is named by its seed and its secret: `matching_games` pairs two runs by that.
Two plays of it went the same way if they made the same moves, which are the calls with their
arguments, and the answer. `Conversation` checks this during play, and `same_games` in results.
"""

import hashlib
import zlib
from collections import Counter
from collections.abc import Hashable, Sequence

from msgspec import UNSET, Struct

from judge.core.protocol import ANSWER
from judge.core.results import FIRST_TURNS_KEPT, Game
from judge.core.types import Value
from judge.core.verdicts import Verdict

Move = tuple[str, tuple[Value, ...]]
"""A call's name and its arguments, or `answer` and the answer."""
_LENGTH_BYTES = 8


class Conversation(Struct, frozen=True, gc=False):
    """A solver's moves so far, in constant space."""

    digest: bytes = b""
    to_repeat: bytes = b""
    """In a replay, the digest of the earlier play, until this one has made all of its moves."""

    def after(self, move: Move) -> "Conversation":
        digest = hashlib.blake2s(self.digest + ascii(move).encode()).digest()
        return Conversation(digest, b"" if digest == self.to_repeat else self.to_repeat)

    def after_output(self, output: bytes | bytearray) -> "Conversation":
        """For a solver whose moves are raw bytes: `output` is all of them, from its start."""
        earlier_length = int.from_bytes(self.to_repeat[:_LENGTH_BYTES], "big")
        has_repeated = self.has_repeated or _digest(output[:earlier_length]) == self.to_repeat
        return Conversation(_digest(output), b"" if has_repeated else self.to_repeat)

    def replay(self) -> "Conversation":
        """The start of a play that has to repeat this one."""
        return Conversation(to_repeat=self.digest)

    @property
    def has_repeated(self) -> bool:
        return not self.to_repeat


def _digest(output: bytes | bytearray) -> bytes:
    return len(output).to_bytes(_LENGTH_BYTES, "big") + hashlib.sha256(output).digest()


def matching_games(first: Sequence[Game], second: Sequence[Game]) -> list[tuple[int, int]]:
    """The games that two runs of one case share, as an index into each, in the second's order."""
    # An adversary's secret depends on the play, so a seed's only game is named by the seed alone.
    by_secret = any(len({game.seed for game in games}) < len(games) for games in (first, second))
    earlier, later = _indices(first, by_secret), _indices(second, by_secret)
    return [(earlier[key], index) for key, index in later.items() if key in earlier]


def _indices(games: Sequence[Game], by_secret: bool) -> dict[Hashable, int]:
    """Results keep only the start of a long secret, so games that look alike are numbered."""
    indices: dict[Hashable, int] = {}
    seen: Counter[Hashable] = Counter()
    for index, game in enumerate(games):
        name = game.seed, game.secret if by_secret else None
        seen[name] += 1
        indices[name, seen[name]] = index
    return indices


def same_games(first: Sequence[Game], second: Sequence[Game]) -> bool:
    """Whether each game has the verdict and the moves of the one at its index in the other."""
    return list(map(_repeatable_part, first)) == list(map(_repeatable_part, second))


def _repeatable_part(game: Game) -> tuple[Verdict, list[Move]]:
    """The CPU limit may end a long game that is past its budget at another call each time."""
    if game.verdict is Verdict.QLE and game.calls_left_out:
        return game.verdict, _calls(game)[:FIRST_TURNS_KEPT]
    if game.answer is UNSET or game.answer is None:
        return game.verdict, _calls(game)
    return game.verdict, [*_calls(game), (ANSWER, (game.answer,))]


def _calls(game: Game) -> list[Move]:
    return [(turn.call, turn.arguments) for turn in game.transcript]


def short_digest(game: Game, limit: int | None) -> str:
    """Stands for the calls within the limit. Printed commands hold it, so it may never change."""
    return f"{zlib.crc32(ascii(_calls(game)[:limit]).encode()) >> 8:06x}"
