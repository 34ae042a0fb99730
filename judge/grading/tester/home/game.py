"""One game at home. The judge's own code counts the calls, checks them and gives the verdict."""

import functools
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from judge.core import protocol
from judge.core.conversation import Conversation
from judge.core.limits import Limits
from judge.core.recorded import recorded
from judge.core.results import Game
from judge.core.signature import Signature
from judge.core.verdicts import Verdict
from judge.engine.play import lines
from judge.engine.play.group import GameGroup, GameState, Rules
from judge.engine.play.transcript import Transcript
from judge.engine.play.verdict import Ruling, decide
from judge.grading.tester.home.recorded import RecordedCase, RecordedGame
from judge.languages.base import Entry, Survey
from judge.sandbox.ending import Ending
from judge.solutions.entries import absence, entry_points

MOST_CALLS_AFTER_THE_END = 10_000


def choose_entry(signature: Signature, given: str | None, entries: list[Entry]) -> Entry | str:
    """The entry point to call, or else a message that says why there is none."""
    if given:
        named = (entry for entry in entries if entry.is_called(given))
        return next(named, f"no entry point: {given} is not defined once the file has loaded")
    found = entry_points(entries, signature)
    return found[0] if found else absence(Survey(entries), [signature], advise=False)


class HomeGame:
    def __init__(
        self,
        rules: Rules,
        case: RecordedCase,
        game: RecordedGame,
        seed: int,
        give_up: Callable[[Game], object],
    ) -> None:
        """`give_up` is called if the solution catches the end of the game, and goes on calling."""
        self._case, self._secret, self._seed, self._give_up = case, game.secret, seed, give_up
        self._state = GameState(0, game.referee)
        self._group = GameGroup([self._state], rules, Conversation(), Transcript())
        self._parser = lines.LineParser(rules.signature, runner=True)
        self._calls_after_the_end = 0

    def play(self, solver: Any, solver_seed: int, entry: str | None) -> Game:
        signature = self._group.rules.signature
        opening = protocol.opening(self._state.referee.arguments(), signature.argument_types)
        choose = functools.partial(choose_entry, signature, entry)
        status = solver.play(signature.for_runner(), opening, solver_seed, choose, self._hear)
        return self._result(status)

    def _hear(self, line: bytes) -> bytes | None:
        """Take one line from the solution, and return the reply, or None if the game is over."""
        group, said = self._group, self._parser.parse(line)
        if group.closed:
            self._calls_after_the_end += 1
            if self._calls_after_the_end > MOST_CALLS_AFTER_THE_END:
                self._give_up(self._result(0))
        elif isinstance(said, lines.Call):
            self._ask_referee(group.split, said)
        elif isinstance(said, lines.Answer):
            self._ask_referee(group.take_answer, said)
        elif isinstance(said, lines.Crash):
            group.crash = said.ruling
        elif isinstance(said, lines.Nonsense):
            group.reject(Ruling(Verdict.PE, said.cause))
        return None if group.closed else group.reply

    def _ask_referee(self, method: Callable[[Any], Any], argument: Any) -> Any:
        try:
            return method(argument)
        except RecursionError:
            raise  # The referee shares the stack that the solution has filled.
        except Exception as error:
            cause = f"the referee raised {type(error).__name__}: {error}\ntell your instructor"
            self._group.reject(Ruling(Verdict.JE, cause))
            return None

    def _result(self, status: int) -> Game:
        group, state, transcript = self._group, self._state, self._group.transcript
        is_unjudged = not status and not state.rejection
        shortfall = self._ask_referee(group.shortfall, state) if is_unjudged else None
        ruling = decide(
            rejection=state.rejection,
            crash=group.crash,
            ending=Ending(status=status),
            shortfall=shortfall,
            limits=Limits(),
        )
        turns = transcript.first
        if ruling.verdict is not Verdict.AC and self._case.annotate:
            notes = self._case.annotate(tuple(turns))
            turns = [replace(turn, note=note) for turn, note in zip(turns, notes, strict=True)]
        secret = state.fact("secret")
        return Game(
            secret=recorded(self._secret if secret is None else secret),
            seed=self._seed,
            cpu_seconds=0,
            guesses=state.hit_at or transcript.counted,
            transcript=(*turns, *transcript.last),
            calls_left_out=transcript.left_out,
            **ruling._asdict(),
        )
