import pytest

from judge.core import decision_tree
from judge.core.decision_tree import ROOT, DecisionTree, NotOneTree, after_reply

LOW, HIGH = after_reply(ROOT, b"low"), after_reply(ROOT, b"high")


def tree_of(*steps):
    tree = DecisionTree()
    for position, move in steps:
        tree.add(position, move)
    return tree


def test_only_the_same_replies_must_be_followed_by_the_same_move():
    tree = tree_of((ROOT, b"5"), (LOW, b"7"), (ROOT, b"5"), (HIGH, b"3"))
    with pytest.raises(NotOneTree, match="another move"):
        tree.add(LOW, b"3")


def test_a_merged_tree_holds_later_games_to_both_parts():
    tree = tree_of((ROOT, b"5"), (LOW, b"7"))
    tree.merge(tree_of((ROOT, b"5"), (HIGH, b"3")))
    with pytest.raises(NotOneTree, match="another move"):
        tree.add(HIGH, b"2")


def test_two_strategies_cannot_be_merged():
    with pytest.raises(NotOneTree, match="another move"):
        tree_of((ROOT, b"5")).merge(tree_of((ROOT, b"6")))


def test_a_position_depends_on_every_reply_and_on_their_order():
    positions = [ROOT, LOW, HIGH, after_reply(LOW, b"high"), after_reply(HIGH, b"low")]
    positions += [after_reply(ROOT, b"lowhigh"), after_reply(ROOT, b"")]
    assert len(set(positions)) == len(positions)


def test_a_tree_is_bounded(monkeypatch):
    monkeypatch.setattr(decision_tree, "MOST_POSITIONS", 2)
    tree = tree_of((ROOT, b"5"), (LOW, b"7"))
    with pytest.raises(NotOneTree, match="too long"):
        tree.add(HIGH, b"3")
