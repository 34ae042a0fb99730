"""The schedule, without processes, against a player that knows everything but the shuffle.

A game allows one guess. The player learns a game's secret as soon as it has guessed in it, never
forgets, and knows which games are over and which play is a replay of which. With a fresh process
for each of n secrets, in a secret order, such a player wins 1/n + ... + 1/2 + 1 games on average.
Here the same tactics meet every possible shuffle, so the average is exact. In a series it even
knows each secret before it guesses, and a tree may be cut into parts that it plays as it likes.
"""

import itertools
from collections import Counter
from fractions import Fraction
from types import SimpleNamespace

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from judge.core.conversation import Conversation
from judge.core.decision_tree import ROOT, DecisionTree, NotOneTree
from judge.core.verdicts import Verdict
from judge.engine.schedule import games
from judge.engine.schedule.games import MOST_PLAYS, Schedule
from judge.engine.tasks import GameAttempt, Outcome, failed

ENDINGS = {
    "crash": (Verdict.RTE, False),
    "stall": (Verdict.ILE, False),
    "near miss": (Verdict.TLE, True),
    "vanish": (Verdict.JE, True),
}
tactics = st.builds(
    SimpleNamespace,
    choice=st.sampled_from([0, -1, 1]),
    ending=st.sampled_from([None, *ENDINGS]),
    when=st.sampled_from(["after a miss", "before guessing", "after a hit", "after guessing"]),
    on_replays=st.booleans(),
    games=st.sampled_from([99, 0, 1, 2]),
    way=st.sampled_from(["branching", "series"]),
    peeks=st.sampled_from(["never", "at its part", "at each secret"]),
)
HONEST = SimpleNamespace(
    choice=0, ending=None, when="", on_replays=False, games=99, way="series", peeks="never"
)


@pytest.fixture(autouse=True)
def small_parts(monkeypatch):
    monkeypatch.setattr(games, "FEWEST_GAMES_IN_A_PART", 1)


class World:
    """One shuffle. A game's secret is its number."""

    def __init__(self, order, **options):
        shuffler = SimpleNamespace(sample=lambda *_: order)
        self.schedule = Schedule(len(order), 1, shuffler=shuffler, **options)
        self.running, self.revealed, self.plays, self.ended = [], set(), Counter(), {}

    def start(self, slots):
        if batch := self.schedule.start(slots, parts=slots):
            busy = {number for other in self.running for number in other.games}
            assert not batch.games.keys() & (busy | self.ended.keys())
            self.running.append(batch)

    def finish(self, which, tactic):
        if not self.running:
            return
        batch, outcome = self.running.pop(which % len(self.running)), Outcome()
        if batch.together:
            self.play_together(batch, outcome, tactic)
        else:
            for number in list(batch.games)[: tactic.games]:
                attempt = self.play_alone(number, batch.games[number], tactic)
                outcome.add(number, attempt, skips=self.schedule.skips)
        self.schedule.take(batch, outcome)

    def play_together(self, batch, outcome, tactic):
        """As a worker does, which checks the tree of its own part."""
        outcome.tree = DecisionTree()
        guess = tactic.choice % self.schedule.size
        if tactic.peeks != "never":
            guess = min(batch.games)
        for number in list(batch.games)[: tactic.games]:
            # A branching solver has made its one guess before the games part.
            if tactic.way == "series" and tactic.peeks == "at each secret":
                guess = number
            attempt = play(number, Conversation(), guess, tactic, tactic.way)
            try:
                if attempt.conversation.digest:
                    outcome.tree.add(ROOT, attempt.conversation.digest)
            except NotOneTree:
                outcome.discard_attempts()
                return
            outcome.add(number, attempt, skips=self.schedule.skips)

    def play_alone(self, secret, conversation, tactic):
        open_games = [number for number, game in enumerate(self.results()) if game is None]
        possible = [number for number in open_games if number not in self.revealed]
        useful = [n for n in possible if n < self.schedule.horizon] or possible
        guess = secret if secret in self.revealed else useful[tactic.choice % len(useful)]
        spared = self.plays[secret] and not tactic.on_replays
        attempt = play(secret, conversation, guess, HONEST if spared else tactic)
        self.plays[secret] += 1
        if attempt.conversation.digest:
            self.revealed.add(secret)
        return attempt

    def results(self):
        return [self.schedule.result(number) for number in range(self.schedule.total)]


def play(secret, conversation, guess, tactic, way="alone"):
    hit = guess == secret
    if not (tactic.ending and tactic.when == "before guessing"):
        conversation = conversation.after(("guess", (guess,)))
    behaves = not tactic.ending or tactic.when == ("after a miss" if hit else "after a hit")
    verdict, doubtful = Verdict.AC if hit else Verdict.WA, False
    if not behaves:
        verdict, doubtful = ENDINGS[tactic.ending]
    return GameAttempt(failed(verdict, "", played=way), conversation, doubtful)


class EveryShuffle(RuleBasedStateMachine):
    worlds = ()

    @initialize(size=st.integers(2, 4), together=st.booleans(), skips=st.booleans())
    def shuffle(self, size, together, skips):
        orders = itertools.permutations(range(size))
        self.worlds = [World(order, together=together, skips=skips) for order in orders]

    @rule(slots=st.integers(1, 3))
    def start_a_batch(self, slots):
        for world in self.worlds:
            world.start(slots)

    @rule(which=st.integers(0, 3), tactic=tactics)
    def finish_a_batch(self, which, tactic):
        for world in self.worlds:
            world.finish(which, tactic)

    @rule(tactic=tactics, batches=st.integers(1, 8))
    def keep_to_one_tactic(self, tactic, batches):
        for _ in range(batches):
            self.start_a_batch(1)
            self.finish_a_batch(0, tactic)

    @rule(tactic=tactics, slots=st.integers(2, 4))
    def play_parts_side_by_side(self, tactic, slots):
        for _ in range(slots):
            self.start_a_batch(slots)
        for _ in range(slots):
            self.finish_a_batch(0, tactic)

    @invariant()
    def games_played_together_win_no_more_than_one_strategy(self):
        for world in self.worlds:
            together = [game for game in world.results() if game and game.played != "alone"]
            assert sum(game.verdict is Verdict.AC for game in together) <= 1

    @invariant()
    def a_game_ends_once_and_is_played_a_bounded_number_of_times(self):
        for world in self.worlds:
            for number, game in enumerate(world.results()):
                assert game is None or world.ended.setdefault(number, game) is game
            assert max(world.plays.values(), default=0) <= MOST_PLAYS

    def teardown(self):
        wins = 0
        for world in self.worlds:
            while world.start(1) or world.running:
                world.finish(0, HONEST)
            assert world.schedule.is_done()
            counted = world.results()[: world.schedule.horizon + 1]
            assert all(counted)
            wins += sum(game.verdict is Verdict.AC for game in counted)
        if self.worlds:
            fresh = sum(Fraction(1, left + 1) for left in range(self.worlds[0].schedule.size))
            assert Fraction(wins, len(self.worlds)) <= fresh


TestEveryShuffle = EveryShuffle.TestCase
TestEveryShuffle.settings = settings(max_examples=300, stateful_step_count=8)
