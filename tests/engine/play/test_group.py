"""The games of one process, with no process: each line is put to the referees by hand."""

import pytest

from judge.core.conversation import Conversation
from judge.core.decision_tree import DecisionTree, NotOneTree
from judge.core.signature import Callback, Signature
from judge.core.verdicts import Verdict
from judge.engine.play.group import OVERRUN, GameGroup, GameState, Rules
from judge.engine.play.lines import LineParser
from judge.engine.play.transcript import Transcript
from judge.engine.play.verdict import Ruling
from judge.problems import Referee, WrongAnswer
from judge.sandbox.ending import Ending

SIGNATURE = Signature(
    names=("solve",),
    parameters={},
    returns="int",
    callbacks=(
        Callback("below", ("int",), "bool"),
        Callback("echo", ("str",), "str", counted=False),
        Callback("mistyped", (), "int"),
        Callback("wait"),
    ),
)
parse = LineParser(SIGNATURE, runner=False).parse


class Number(Referee):
    def __init__(self, secret):
        self.secret = self.expected = secret
        self.hit = False

    def arguments(self):
        return ()

    def below(self, number):
        if number < 0:
            raise WrongAnswer("it is negative")
        self.hit = self.hit or number == self.secret
        return self.secret < number

    def echo(self, text):
        return text

    def mistyped(self):
        return "five"

    def wait(self):
        pass


def group_of(*secrets, budget=2, overrun=False, tree=None):
    games = [GameState(secret, Number(secret)) for secret in secrets]
    rules = Rules(signature=SIGNATURE, budget=budget, noun="query", overrun=overrun)
    return GameGroup(games, rules, Conversation(), Transcript(), tree)


def after(group, *lines):
    """For calls that all of its games answer alike."""
    for line in lines:
        [group] = group.split(parse(line.encode()))
    return group


def rejections(group):
    return [game.rejection for game in group.games]


def test_a_group_splits_by_reply_in_the_order_of_its_games():
    parts = group_of(5, 1, 6, 2).split(parse(b"below 3"))
    assert [[game.number for game in part.games] for part in parts] == [[5, 6], [1, 2]]
    assert [part.reply for part in parts] == [b"false\n", b"true\n"]
    assert [[turn.reply for turn in part.transcript.first] for part in parts] == [[False], [True]]


@pytest.mark.parametrize(
    ("line", "reply"),
    [("wait", b"ok\n"), ("echo a%20b", b"a%20b\n"), ("echo !stop", b" !stop\n")],
    ids=["no result", "escaped text", "text like a runner's command"],
)
def test_a_reply_is_one_line(line, reply):
    assert after(group_of(5), line).reply == reply


def test_free_calls_are_allowed_when_the_budget_is_used():
    group = after(group_of(5), "below 1", "below 2", "echo a")
    assert (group.closed, rejections(group)) == (False, [None])


@pytest.mark.parametrize(
    ("first", "message"),
    [
        ("below 1", "needed more than the limit of 2 queries"),
        ("below 5", "found the secret, but then went on past the limit of 2 queries"),
    ],
    ids=["before a hit", "after a hit"],
)
def test_a_call_past_the_budget_ends_the_game(first, message):
    group = after(group_of(5), first, "wait", "wait")
    assert (group.closed, rejections(group)) == (True, [Ruling(Verdict.QLE, message)])


def test_an_overrun_ends_at_the_hit_and_is_still_lost():
    group = after(group_of(5, overrun=True), "wait", "wait", "wait")
    assert not group.closed
    [game] = after(group, "below 5").games
    assert (group.closed, game.hit_at, game.rejection.verdict) == (True, 4, "QLE")


def test_an_overrun_is_bounded():
    group = after(group_of(5, overrun=True), *["wait"] * (2 * OVERRUN - 1))
    assert not group.closed
    assert after(group, "wait").closed


def test_a_referee_may_end_the_game_at_a_call():
    group = after(group_of(5, 6), "below -1")
    assert (group.closed, rejections(group)) == (True, [Ruling(Verdict.WA, "it is negative")] * 2)


def test_the_first_rejection_stands():
    group = after(group_of(5), "wait", "wait", "below -1")
    group.reject(Ruling(Verdict.PE))
    assert group.games[0].rejection.verdict == "QLE"


def test_a_reply_of_the_wrong_type_is_no_verdict():
    with pytest.raises(TypeError, match=r"mistyped\(\) returned 'five', but its signature says"):
        after(group_of(5), "mistyped")


def test_one_answer_is_judged_for_each_game():
    group = group_of(5, 6)
    group.take_answer(parse(b"answer 5"))
    assert rejections(group) == [None, Ruling(Verdict.WA, "expected 6, got 5")]
    assert (group.closed, group.shortfall(group.games[0])) == (False, None)


def test_an_answer_of_the_wrong_type_is_wrong():
    group = group_of(5)
    group.take_answer(parse(b"answer five"))
    assert rejections(group) == [Ruling(Verdict.WA, "expected an integer (5), got 'five'")]
    assert group.closed


def test_a_game_without_an_answer_falls_short():
    group = group_of(5)
    assert group.shortfall(group.games[0]) == Ruling(Verdict.WA, "ended without giving an answer")


@pytest.fixture
def tree():
    """Of a game that asked about 3, was told `false`, and asked about 5."""
    tree = DecisionTree()
    after(group_of(5, tree=tree), "below 3", "below 5")
    return tree


def test_a_game_may_take_another_way_only_after_another_reply(tree):
    after(group_of(1, tree=tree), "below 3", "below 1")
    with pytest.raises(NotOneTree):
        after(group_of(6, tree=tree), "below 3", "below 6")


def test_returning_where_another_game_went_on_is_another_strategy(tree):
    with pytest.raises(NotOneTree):
        after(group_of(6, tree=tree), "below 3").note_end(Ending(status=0))


def test_being_killed_is_no_move(tree):
    after(group_of(6, tree=tree), "below 3").note_end(Ending(status=0, breach="cpu"))
    assert not after(group_of(7, tree=tree), "below 3", "below 5").closed
