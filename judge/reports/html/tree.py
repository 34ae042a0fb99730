"""The decision trees as data for `tree.js`, which names the fields of each row.

A position is the position before it and one turn. Each is stored once, whichever solutions reach
it, and a game is only its last position: the script groups games into branches as they are opened.
"""

import functools
import itertools
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from markupsafe import Markup

from judge.core.recorded import Recorded
from judge.core.results import CaseResult, Game, Turn
from judge.core.text import one_line, plural
from judge.core.verdicts import Verdict
from judge.reports import turns
from judge.reports.html.script_data import Numbered, embedded
from judge.reports.problem_text import known_problem
from judge.reports.ranking import Ranking
from judge.reports.values import shown, shown_answer, shown_secret

DEEPEST = 130
"""A tree holds at most this many turns of a game."""
MOST_TURNS = 400_000
"""No further tree is started once a page's trees hold this many turns."""
SCRIPTS = "tree_model.js", "tree_drawing.js", "tree.js"
ROOT = 0
LEFT_OUT = "left out"


class TreeSection(NamedTuple):
    """What the page says of one ranking's trees."""

    ranking: int
    cases: int
    """How many have a tree of some solution. `not_kept` and `left_out` count those with none."""
    not_kept: int
    left_out: int


class Trees(NamedTuple):
    json: Markup
    """Safe inside a script element."""
    sections: list[TreeSection]


class _Packer:
    def __init__(self) -> None:
        self.texts, self.trees = Numbered[str](), Numbered[Hashable]()
        self.positions = Numbered[tuple[int, int]]({(ROOT, -1): ROOT})
        self.moves: list[tuple[str, str, bool]] = []
        self.turns: list[tuple[int, str]] = []
        self.sections: list[TreeSection] = []
        self._move_numbers: dict[Hashable, int] = {}
        self._turn_numbers: dict[Hashable, int] = {}
        self._turns_to_spare = MOST_TURNS
        self._problem = functools.cache(known_problem)

    def ranking(self, place: int, ranking: Ranking) -> dict[str, object]:
        cases, not_kept, left_out = [], 0, 0
        for column, case in enumerate(ranking.cases):
            played = [standing.solution.cases[column] for standing in ranking.standings]
            if any(each.hidden for each in played) or not any(map(_has_tree, played)):
                continue
            solutions = [self._seeds(each) for each in played]
            trees = {tree for seeds in solutions for _, _, tree in seeds}
            if any(isinstance(tree, int) for tree in trees):
                cases.append((column, one_line(case.name), solutions))
            elif LEFT_OUT in trees:
                left_out += 1
            else:
                not_kept += 1
        if cases or not_kept or left_out:
            self.sections.append(TreeSection(place, len(cases), not_kept, left_out))
        return {
            "noun": ranking.noun,
            "nouns": plural(ranking.noun),
            "solutions": [one_line(standing.name) for standing in ranking.standings],
            "cases": cases,
        }

    def _seeds(self, case: CaseResult) -> list[tuple[str, int, int | str]]:
        """Each seed, the place of its first game, and its tree or why there is none."""
        seeds, first = [], 0
        for seed, grouped in itertools.groupby(case.games, lambda game: game.seed):
            games = list(grouped)
            seeds.append((str(seed), first, self._tree(case, games)))
            first += len(games)
        return seeds

    def _tree(self, case: CaseResult, games: Sequence[Game]) -> int | str:
        if any((game.guesses or game.calls_left_out) and not game.transcript for game in games):
            return "not kept"
        if not any(game.transcript for game in games):
            return "skipped" if all(game.verdict is Verdict.SKIP for game in games) else "no calls"
        if self._turns_to_spare <= 0:
            return LEFT_OUT
        return self.trees[tuple(self._game(case, game) for game in games)]

    def _game(self, case: CaseResult, game: Game) -> tuple[int | None, ...]:
        path = _until_found(game)
        self._turns_to_spare -= 1 + min(len(path), DEEPEST)
        position = ROOT
        for turn in path[:DEEPEST]:
            position = self.positions[position, self._turn(case, game.secret, turn)]
        secret = shown_secret(game)
        row = [self.texts[secret], self.texts[str(game.verdict)], game.guesses or 0, position]
        is_cut = len(path) > DEEPEST
        answer = shown_answer(game)
        point = game.turning_point
        if is_cut or answer or point:
            row += [int(is_cut), self.texts["" if is_cut else answer]]
        if point:
            row += [point.turn, self.texts[shown(point.better)]]
        return tuple(row)

    def _turn(self, case: CaseResult, secret: Recorded | None, turn: Turn) -> int:
        """Turns are told apart by their values, since two that differ may be shown alike."""
        move = case.problem, turn.call, turn.arguments
        if (number := self._turn_numbers.get((move, turn.reply))) is None:
            look = turns.spelt_out(self._problem(case.problem), turn, secret)
            if move not in self._move_numbers:
                self._move_numbers[move] = len(self.moves)
                self.moves.append((one_line(turn.call), look.arguments, turn.number != turns.FREE))
            number = self._turn_numbers[move, turn.reply] = len(self.turns)
            self.turns.append((self._move_numbers[move], look.reply))
        return number


def for_page(rankings: Sequence[Ranking]) -> Trees:
    packer = _Packer()
    packed = [packer.ranking(place, ranking) for place, ranking in enumerate(rankings)]
    data = {
        "rankings": packed,
        "trees": list(packer.trees),
        # Most positions follow the one before, so the distance is shorter to write.
        "stepsBack": [position - before for (before, _), position in packer.positions.items()],
        "lastTurns": [turn for _, turn in packer.positions],
        "turns": packer.turns,
        "moves": packer.moves,
        "texts": list(packer.texts),
    }
    return Trees(embedded(data), packer.sections)


def _has_tree(case: CaseResult) -> bool:
    """Whether one seed met several secrets. That never happens against an adversary."""
    pairs = itertools.pairwise(case.games)
    several = any(a.seed == b.seed and a.secret != b.secret for a, b in pairs)
    return several and any(game.guesses for game in case.games)


def _until_found(game: Game) -> Sequence[Turn]:
    """The turns up to the one that found the secret. Later ones are not the strategy's."""
    if game.hit:
        for place, turn in enumerate(game.transcript, 1):
            if (place if turn.number is None else turn.number) == game.guesses:
                return game.transcript[:place]
    return game.transcript
