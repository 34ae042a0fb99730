"""The games as data for the page's script. Nothing of a hidden case's games is put in.

Solutions make the same calls and mistakes again and again, so each turn, game and text is stored
once, and referred to by its position.
"""

import functools
from collections.abc import Hashable, Sequence

from markupsafe import Markup

from judge.core import nouns
from judge.core.counting import mean_text
from judge.core.recorded import Recorded
from judge.core.results import CaseResult, Game, Results, SolutionResult, Turn, Way
from judge.core.text import count, one_line, out_of, shorten
from judge.core.verdicts import Verdict
from judge.reports import cells, failures, packages, turns
from judge.reports.figures import add_up
from judge.reports.groups import with_group
from judge.reports.html import evidence
from judge.reports.html.addresses import Addresses, case_parts
from judge.reports.html.evidence import LAST_TURNS, MOST_TURNS, NOT_LOST
from judge.reports.html.mistakes import expected_and_got
from judge.reports.html.script_data import Numbered, embedded
from judge.reports.problem_text import known_problem
from judge.reports.ranking import Ranking
from judge.reports.values import shown_answer, shown_secret

TURNS_REMEMBERED = 100_000
LONGEST_SUMMARY = 60
_WAYS: dict[Way | None, str] = {
    "alone": "Played alone, in a fresh process.",
    "branching": "Played by branching, in a fork of a process that games share.",
    "series": "Played in a series of games in one process.",
}


class _Packer:
    def __init__(self, results: Results, addresses: Addresses) -> None:
        self.results, self.addresses = results, addresses
        self.texts = Numbered[str]()
        self.turns = Numbered[Hashable]()
        self.games = Numbered[Hashable]()
        self.tiles = Numbered[tuple[str, str]]()
        self._problem = functools.cache(known_problem)
        self._turn = functools.lru_cache(TURNS_REMEMBERED)(self._pack_turn)

    def ranking(self, ranking: Ranking) -> dict[str, object]:
        return {
            "noun": ranking.noun,
            "legend": turns.LEGEND.capitalize() if ranking.package else "",
            "meanings": {verdict.value: verdict.meaning_for(ranking.noun) for verdict in Verdict},
            "cases": [
                {
                    "name": one_line(case.name),
                    "suite": one_line(case.suite),
                    "limit": case.limits.guesses,
                    "address": address,
                }
                for case, address in zip(ranking.cases, case_parts(ranking), strict=True)
            ],
            "solutions": [
                {
                    "rank": standing.rank,
                    "name": one_line(standing.name),
                    "address": self.addresses.solution_part(standing.solution),
                    "cells": self._cells(standing.solution),
                }
                for standing in ranking.standings
            ],
        }

    def _cells(self, solution: SolutionResult) -> list[object]:
        outputs = evidence.outputs_to_keep(self.results, solution)
        row: list[object] = []
        for case in solution.cases:
            games = {
                position: self._game(case, game, self._evidence(solution, case, game, outputs))
                for position, game in evidence.listed(case).items()
            }
            # A list is shorter to write, but only a mapping can leave games out.
            packed = list(games.values()) if len(games) == len(case.games) else games
            summary = _summary(case) if solution.groups else with_group(_summary(case), case)
            row.append([self.texts[str(case.verdict)], self.texts[summary], packed])
        return row

    def _evidence(
        self, solution: SolutionResult, case: CaseResult, game: Game, outputs: set[str]
    ) -> tuple[tuple[str, Hashable], ...]:
        has_replay = game.verdict not in NOT_LOST or evidence.lacks_calls(game)
        if not (has_replay or game.staff_message or game.printed):
            return ()
        texts = evidence.texts(case, game, outputs)
        found: dict[str, Hashable] = {name: self.texts[text] for name, text in texts.items()}
        if has_replay:  # Most options are the same from game to game.
            options = failures.replay_command(self.results, solution, case, game).split(" --")
            found["replay"] = tuple(self.texts[option] for option in options)
        if game.turning_point:
            found["losingTurn"] = game.turning_point.turn
            parts = evidence.losing_move(case, game)
            found["losingMove"] = tuple(self.texts[part] for part in parts)
        if game.printed and not packages.is_package_case(case):
            placed = evidence.printing_among_turns(game)
            found["printed"] = tuple((rows, self.texts[text]) for rows, text in placed)
        return tuple(found.items())

    def _game(self, case: CaseResult, game: Game, details: tuple[Hashable, ...]) -> int:
        said = [evidence.ends(game.message)]
        got = shown_answer(game)
        if got and f"got {got}" not in game.message:
            said.append(f"answered {got}")
        packed = (
            self.texts[str(game.verdict)],
            self.texts[shown_secret(game)],
            self.texts[str(game.seed)],
            game.guesses,
            self.texts[_WAYS.get(game.played, "")],
            self.texts["\n".join(filter(None, said))],
            self._rows(case, game),
            *details,
        )
        return self.games[packed]

    def _rows(self, case: CaseResult, game: Game) -> tuple[int, ...]:
        if packages.is_package_case(case) or not game.transcript:
            return ()
        first, left_out, last = turns.excerpt(game, MOST_TURNS, LAST_TURNS)
        rows = [self._turn(case.problem, game.secret, turn, turn.number) for _, turn in first]
        if left_out:
            rows.append(self.turns[f"{count(left_out, 'call')} not shown"])
        rows += (self._turn(case.problem, game.secret, turn, number) for number, turn in last)
        return tuple(rows)

    def _pack_turn(
        self, problem: str, secret: Recorded | None, turn: Turn, number: int | None
    ) -> int:
        """With None for `number`, the script numbers the turn by its row."""
        look = turns.spelt_out(self._problem(problem), turn, secret)
        tiles = (self.tiles[tile] for tile in look.tiles)
        row = number, one_line(turn.call), look.arguments, look.reply, one_line(turn.note), *tiles
        return self.turns[row]


def as_json(results: Results, rankings: Sequence[Ranking], addresses: Addresses) -> Markup:
    """The data for `game.js`, which names the fields of each row."""
    packer = _Packer(results, addresses)
    data = {
        "rankings": [packer.ranking(ranking) for ranking in rankings],
        "games": list(packer.games),
        "turns": list(packer.turns),
        "tiles": list(packer.tiles),
        "texts": list(packer.texts),
    }
    return embedded(data)


def _summary(case: CaseResult) -> str:
    if case.hidden:
        if packages.is_package_case(case):
            return "hidden"
        return f"hidden, {out_of(case.score, case.points)} points"
    figures = add_up([case])
    if figures.games > 1:
        won = f"{figures.wins:,}/{figures.games:,} won"
        if figures.mean is None or (figures.unfinished and not figures.wins):
            return won
        return f"{won}, mean {mean_text(figures.mean)}, worst {cells.worst(figures)}"
    game = case.games[0]
    if figures.worst is not None and not figures.unfinished:
        return count(figures.worst, nouns.call_noun([case]))
    if game.verdict not in NOT_LOST:
        return _loss(case, game)
    return "" if figures.cpu_seconds is None else f"{cells.milliseconds(figures)} ms"


def _loss(case: CaseResult, game: Game) -> str:
    expected, got = expected_and_got(game)
    if game.verdict is Verdict.WA and expected and got:
        return f"expected {expected}, got {got}"
    cause = one_line(game.message.partition("\n")[0]) or game.verdict.meaning_for(case.noun)
    return shorten(cause, LONGEST_SUMMARY)
