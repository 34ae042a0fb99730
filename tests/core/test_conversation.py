"""A game's identity: which game it is, and whether two plays of it went the same way."""

import pytest

from judge.core.conversation import Conversation, matching_games, same_games, short_digest
from judge.core.results import FIRST_TURNS_KEPT, Turn
from tests.core.records import game


def after(conversation, *numbers):
    for number in numbers:
        conversation = conversation.after(("ask", (number,)))
    return conversation


REPLAYS = {
    "the same moves": ([1, 2], True),
    "the same moves and more": ([1, 2, 3], True),
    "no move": ([], False),
    "only the first move": ([1], False),
    "another order": ([2, 1], False),
    "another start": ([3, 1, 2], False),
}


@pytest.mark.parametrize(("moves", "has_repeated"), REPLAYS.values(), ids=REPLAYS)
def test_a_replay_must_start_with_all_the_earlier_moves(moves, has_repeated):
    replay = after(Conversation(), 1, 2).replay()
    assert after(replay, *moves).has_repeated is has_repeated


@pytest.mark.parametrize(("moves", "has_repeated"), REPLAYS.values(), ids=REPLAYS)
def test_a_replay_must_start_with_all_the_earlier_output(moves, has_repeated):
    replay = Conversation().after_output(bytes([1, 2])).replay()
    assert replay.after_output(bytes(moves)).has_repeated is has_repeated


def test_any_play_repeats_one_that_made_no_move():
    assert after(Conversation().replay(), 5).has_repeated
    assert Conversation().after_output(b"").replay().after_output(b"5").has_repeated


def test_a_number_and_its_text_are_different_moves():
    assert after(Conversation(), 1) != after(Conversation(), "1")


MATCHES = {
    "another order": ([(0, "a"), (0, "b")], [(0, "b"), (0, "a")], [(1, 0), (0, 1)]),
    "a new secret": ([(0, "a"), (0, "b")], [(0, "c"), (0, "b")], [(1, 1)]),
    "one secret of several": ([(0, "a"), (0, "b")], [(0, "b")], [(1, 0)]),
    "overlapping seeds": ([(0, "a"), (1, "a")], [(1, "a"), (2, "a")], [(1, 0)]),
    "an adversary that settled on another secret": ([(0, "a")], [(0, "b")], [(0, 0)]),
    "long secrets that were cut alike": ([(0, "a...")] * 2, [(0, "a...")] * 3, [(0, 0), (1, 1)]),
    "no games": ([], [(0, "a")], []),
}


@pytest.mark.parametrize(("first", "second", "pairs"), MATCHES.values(), ids=MATCHES)
def test_games_of_two_runs_match_by_seed_and_secret(first, second, pairs):
    runs = ([game(seed=seed, secret=secret) for seed, secret in run] for run in (first, second))
    assert matching_games(*runs) == pairs


OTHER_PLAYS = {
    "another time": (game(calls=[1], answer=2, cpu_seconds=1), True),
    "another seed": (game(calls=[1], answer=2, seed=1), True),
    "a note": (game(transcript=(Turn("ask", (1,), 0, "a note"),), answer=2), True),
    "another call": (game(calls=[3], answer=2), False),
    "another answer": (game(calls=[1], answer=3), False),
    "no answer": (game(calls=[1], answer=None), False),
    "another verdict": (game("RTE", calls=[1], answer=2), False),
}


@pytest.mark.parametrize(("other", "is_same"), OTHER_PLAYS.values(), ids=OTHER_PLAYS)
def test_plays_are_the_same_if_their_moves_and_verdicts_are(other, is_same):
    assert same_games([game(calls=[1], answer=2)], [other]) is is_same


@pytest.mark.parametrize(("verdict", "is_same"), [("QLE", True), ("WA", False)])
def test_the_end_of_a_long_game_is_ignored_only_past_its_budget(verdict, is_same):
    start = range(FIRST_TURNS_KEPT)
    one, other = (game(verdict, [*start, last], calls_left_out=last) for last in (5, 6))
    assert same_games([one], [other]) is is_same


def test_the_short_digest_is_of_the_calls_within_the_limit():
    assert short_digest(game(calls=[1, 2, 3], answer=4), 2) == "a5a05c"
    assert short_digest(game(calls=[1, 2]), None) == "a5a05c"
