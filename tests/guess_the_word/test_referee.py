import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.problems import Limits, WrongAnswer
from judge.problems.registry import get_problem
from tests.support import WORDS

PROBLEM = get_problem("guess-the-word")
WORD = st.text("abc", min_size=3, max_size=3)


def referee(words, secret):
    return PROBLEM.referee(PROBLEM.fields(tuple(words), secret), secret, Limits(guesses=10))


def test_the_published_example():
    assert list(map(referee(WORDS, "acckzz").guess, WORDS)) == [6, 3, 2, 4]


@given(st.lists(WORD, min_size=1, unique=True), st.lists(WORD | st.text()), st.data())
def test_replies_count_positions_and_only_a_hit_wins(words, guesses, data):
    secret = data.draw(st.sampled_from(words))
    game = referee(words, secret)
    for guess in guesses:
        same = [place for place in range(3) if guess[place : place + 1] == secret[place]]
        assert game.guess(guess) == (len(same) if guess in words else -1)
    assert game.hit == (secret in guesses)
    if not game.hit:
        with pytest.raises(WrongAnswer):
            game.check(None)
