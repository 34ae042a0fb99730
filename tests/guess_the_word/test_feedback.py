import pytest

from judge.core.verdicts import Verdict
from judge.problems import Game, Limits, Look, Turn
from judge.problems.guess_the_word.case import GuessCase
from judge.problems.guess_the_word.problem import GuessTheWord

PROBLEM = GuessTheWord()


def test_notes_count_the_candidates():
    said = [("ab", 1), ("ab", 1), ("zz", -1), ("ac", 2), ("ad", None)]
    turns = [Turn("guess", (word,), reply) for word, reply in said]
    assert PROBLEM.annotate(GuessCase(("ab", "ac", "ad", "ef")), turns) == [
        "2 candidates left",
        "2 candidates left, repeated",
        "2 candidates left, not in the list",
        "the secret",
        "1 candidate left",
    ]


@pytest.mark.parametrize(
    ("verdict", "note", "guesses", "hit", "start"),
    [
        ("QLE", "3 candidates left, not in the list", 11, False, "Guess only words of the list"),
        ("WA", "3 candidates left, repeated", 10, False, "A guess was repeated"),
        ("QLE", "the secret", 4, True, "The secret was found in time"),
        ("QLE", "the secret", 11, True, "Choose each guess"),
        ("WA", "", 10, False, "Every guess was used"),
        ("WA", "", 3, False, "Go on until a guess is the secret"),
    ],
)
def test_the_hint_fits_how_the_game_was_lost(verdict, note, guesses, hit, start):
    assert hint(verdict, note, guesses, hit).startswith(start)


def test_a_crash_keeps_its_usual_hint():
    assert hint("RTE", "3 candidates left, repeated", 2, False) == ""


def hint(verdict, note, guesses, hit):
    facts = {"seed": 0, "cpu_seconds": 0, "message": "", "guesses": guesses, "hit": hit}
    game = Game(verdict=Verdict(verdict), transcript=(Turn("guess", ("ab",), 0, note),), **facts)
    return PROBLEM.hint_for(game, Limits(guesses=10))


def test_letters_are_marked_only_where_that_explains_the_reply():
    tiles = (("a", "hit"), ("b", ""))
    assert PROBLEM.show_turn(Turn("guess", ("ab",), 1), "ac") == Look(tiles=tiles)
    for word, reply, secret in ("az", -1, "ac"), ("abc", 1, "ac"), ("ab", 1, None):
        assert PROBLEM.show_turn(Turn("guess", (word,), reply), secret) == Look()
