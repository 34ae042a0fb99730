"""A task's referees: set up its games, and turn each into a result when it has ended."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from judge.core import protocol
from judge.core.decision_tree import DecisionTree
from judge.core.recorded import recorded
from judge.core.results import Game, Turn, TurningPoint, Way
from judge.core.types import conformed
from judge.core.verdicts import Verdict
from judge.engine import notebook_places
from judge.engine.play.group import GameGroup, GameState, Rules
from judge.engine.play.transcript import Transcript
from judge.engine.play.verdict import Ruling, decide
from judge.engine.play.watchdog import RefereeError, Watchdog
from judge.engine.tasks import PlayTask
from judge.languages.registry import get_language
from judge.problems.base import Problem, WrongAnswer, referee_for
from judge.sandbox.ending import Ending


class Referees:
    def __init__(self, task: PlayTask, problem: Problem[Any], fields: Any) -> None:
        self.task, self.problem, self.fields = task, problem, fields
        self.watchdog = Watchdog()
        self._can_advise = True
        self._out_of_memory = get_language(task.solution.language).out_of_memory
        self._rules = Rules(
            signature=problem.signature,
            budget=task.limits.guesses,
            noun=problem.call_noun,
            overrun=task.overrun,
        )

    def new_group(self, numbers: Sequence[int], tree: DecisionTree | None = None) -> GameGroup:
        task = self.task
        with self.watchdog:
            games = [GameState(number, self._referee(number)) for number in numbers]
        return GameGroup(games, self._rules, task.games[numbers[0]], Transcript(), tree)

    def opening(self, group: GameGroup) -> bytes:
        signature = self.problem.signature
        with self.watchdog:
            given, kinds = list(group.games[0].referee.arguments()), signature.argument_types
            if len(given) != len(kinds):
                raise TypeError(f"arguments() gave {len(given)} values for {len(kinds)} parameters")
            text = protocol.opening(list(map(conformed, given, kinds)), kinds)
        if signature.callbacks:
            text += b"%d\n" % (self.task.limits.guesses or protocol.NO_BUDGET)
        return text

    def results(self, group: GameGroup, ending: Ending, way: Way) -> Iterator[tuple[int, Game]]:
        """The number and the result of each of the group's games."""
        task, transcript = self.task, group.transcript
        plain = (*transcript.first, *transcript.last)
        annotated: tuple[Turn, ...] | None = None
        for game in group.games:
            with self.watchdog:
                ruling = decide(
                    rejection=game.rejection,
                    crash=group.crash,
                    ending=ending,
                    shortfall=None if ending.status or game.rejection else group.shortfall(game),
                    limits=task.limits,
                    waits_for_judge=not task.solution.program and not task.overrun,
                    out_of_memory=self._out_of_memory,
                )
                turns = plain
                if ruling.verdict is not Verdict.AC:
                    if annotated is None:
                        annotated = self._annotated(transcript)
                    turns = annotated
                result = self._result(game, group, ruling, ending, turns, way)
            if self._may_have_losing_move(game, ruling):
                result = replace(result, turning_point=self._turning_point(transcript))
            yield game.number, notebook_places.in_game(result, task.solution)

    def _referee(self, number: int) -> Any:
        task = self.task
        secret = task.secrets[number]
        return referee_for(self.problem, self.fields, secret, task.adversary, task.limits)

    def _annotated(self, transcript: Transcript) -> tuple[Turn, ...]:
        """The problem is shown only the unbroken start of a long game."""
        notes = self.problem.annotate(self.fields, tuple(transcript.first))
        pairs = zip(transcript.first, notes, strict=True)
        return *(replace(turn, note=note) for turn, note in pairs), *transcript.last

    def _may_have_losing_move(self, game: GameState, ruling: Ruling) -> bool:
        """A game that found the secret in time was lost by what it did afterwards."""
        budget = self.task.limits.guesses
        if budget is None or ruling.verdict in (Verdict.AC, Verdict.JE):
            return False
        return game.hit_at is None or game.hit_at > budget

    def _turning_point(self, transcript: Transcript) -> TurningPoint | None:
        """If a plug-in's adviser fails, the game keeps its verdict and has no turning point."""
        if not (self._can_advise and transcript.first and self.task.limits.guesses):
            return None
        try:
            with self.watchdog:
                adviser = self.problem.adviser(self.fields)
                budget = self.task.limits.guesses
                return adviser.turning_point(transcript.first, budget) if adviser else None
        except (RefereeError, WrongAnswer):
            self._can_advise = False
            return None

    def _result(
        self,
        game: GameState,
        group: GameGroup,
        ruling: Ruling,
        ending: Ending,
        turns: tuple[Turn, ...],
        way: Way,
    ) -> Game:
        signature, solution = self.problem.signature, self.task.solution
        won, message = ruling.verdict is Verdict.AC, ruling.message
        if not won and solution.entry and solution.remark:
            message += f"\n{solution.remark}"
        if not won and ruling.verdict is not Verdict.JE:
            from judge.engine.play import missing_data

            said = message + (ending.printed if ruling.verdict is Verdict.RTE else "")
            if advice := missing_data.advice(solution, said):
                message += f"\n{advice}"
        answer = recorded(group.answer.value) if group.answer else None
        own_file = ruling.file in solution.files or ruling.file == solution.main
        secret = game.fact("secret")
        return Game(
            secret=recorded(self.task.secrets[game.number] if secret is None else secret),
            seed=self.task.seed,
            hidden_seed=self.task.hidden_seed,
            verdict=ruling.verdict,
            played=way,
            guesses=(game.hit_at or group.transcript.counted) if signature.callbacks else None,
            hit=game.fact("hit"),
            expected=recorded(game.fact("expected")),
            answer=answer if signature.returns else UNSET,
            cpu_seconds=round(ending.cpu_seconds, 4),
            memory_mb=round(ending.memory_mb, 1),
            message=message,
            file=ruling.file if own_file else "",
            line=ruling.line if own_file else None,
            trace=ruling.trace,
            output="" if won else ending.printed,
            transcript=turns,
            calls_left_out=group.transcript.left_out,
        )
