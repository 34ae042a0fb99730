import re
from itertools import product
from pathlib import Path
from random import Random

import pytest

from judge import api
from judge.core.results import Par
from judge.core.shipped import SOLUTIONS
from judge.problems import Look, Order, Turn
from judge.problems.base import flaws_of
from judge.problems.wordle import problem
from judge.problems.wordle.problem import Wordle, WordleCase, marks
from judge.suites.generator import generate_cases, read_dictionary
from tests.guessing.games import exact_par, split
from tests.support import games_of

WORDLE = Wordle()


def suite(case):
    return f"problem: wordle\ncases:\n  - {{{case}}}\n"


def test_the_statements_examples_are_true():
    statement = Path(problem.__file__).with_name("statement.md").read_text()
    rows = re.findall(r"^\| `(\w+)` \| `(\w+)` \| `(.+)` \|$", statement, re.MULTILINE)
    assert {("abbey", "babes", "yygg-"), ("abbey", "kebab", "-ygyy")} < set(rows)
    assert [marks(guess, secret) for secret, guess, _ in rows] == [reply for *_, reply in rows]


def test_each_letter_is_marked_as_often_as_both_words_have_it_and_from_the_left():
    words = list(map("".join, product("abc", repeat=4)))
    for guess, secret in product(words, words):
        reply = marks(guess, secret)
        assert [mark == "g" for mark in reply] == list(map(str.__eq__, guess, secret))
        for letter in set(guess):
            own = "".join(mark for each, mark in zip(guess, reply, strict=True) if each == letter)
            assert len(own.replace("-", "")) == min(len(own), secret.count(letter))
            assert "-y" not in own.replace("g", "")


def test_a_further_guess_tells_a_family_apart():
    family = tuple(f"{letter}ills" for letter in "bfhkmpt")
    assert WORDLE.par(WordleCase(family), None, 1) == Par(7, 7)
    assert WORDLE.par(WordleCase(family, ("thumb", "kapok")), None, 1) == Par(3, 3)


@pytest.mark.slow
def test_hunted_cases_are_legal_and_their_par_agrees_with_brute_force():
    cases = [WORDLE.generate(Random(seed)) for seed in range(40)]
    assert not any(flaws_of(WORDLE, case) for case in cases)
    for case in (case for case in cases if len(case.words) <= 12):
        exact = exact_par(WORDLE, case)
        assert WORDLE.par(case, None, 1) == Par(exact, exact)


@pytest.mark.slow
def test_a_list_too_long_to_search_is_still_proved_fair():
    words = tuple(word for word in read_dictionary() if len(word) == 5)
    assert WORDLE.par(WordleCase(tuple(Random(0).sample(words, 500)), words), 6, 1).fair(6)


def test_a_word_that_is_not_allowed_costs_a_guess(play):
    source = """
        def playWordle(words, allowed, master):
            assert (words, allowed) == (["abbey", "crane"], ["abbey", "crane", "kebab"])
            for word in "no", "ABBEY", "kebab", "abbey":
                master.guess(word)
    """
    (game,) = play(source, suite("words: [abbey, crane], allowed: [kebab, crane], secret: abbey"))
    assert (game.verdict, game.guesses) == ("AC", 4)
    assert [turn.reply for turn in game.transcript] == ["?????", "?????", "-ygyy", "ggggg"]


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        ("words: []", "the list has no words"),
        ("words: [abc, abd, ab]", "'ab' has 2 letters, but the other words have 3"),
        ("words: [abc], allowed: [abcd]", "'abcd' has 4 letters, but the other words have 3"),
        ("words: [abc], allowed: [abd], secret: abd", "this case cannot have the secret 'abd'"),
    ],
)
def test_an_illegal_case_is_refused_with_its_line(case, cause, write):
    with pytest.raises(api.InputError, match=rf"s\.yaml:3.*{cause}"):
        api.load_suite(write("s.yaml", suite(case)))


def test_a_mistake_with_repeated_letters_gets_its_hint():
    path = SOLUTIONS / "wordle/wrong_answer/every_copy_is_yellow.py"
    results = api.run(path, "wordle/examples")
    lost = next(game for game in games_of(results) if game.verdict == "WA")
    assert "repeated letter" in WORDLE.hint_for(lost, WORDLE.default_limits)


def test_tiles_show_the_reply():
    tiles = (("a", "hit"), ("b", "near"), ("c", ""))
    assert WORDLE.show_turn(Turn("guess", ("abc",), "gy-"), "axb") == Look(tiles=tiles)
    assert WORDLE.show_turn(Turn("guess", ("abc",), "???"), "axb") == Look()


def test_no_tie_break_of_minimax_loses_standard():
    def wins(candidates, guesses, options):
        if len(candidates) <= guesses:
            return True
        splits = [split(WORDLE, guess, candidates).values() for guess in options or candidates]
        least = min(max(map(len, groups)) for groups in splits)
        best = {group for groups in splits if max(map(len, groups)) == least for group in groups}
        return guesses > 1 and all(wins(group, guesses - 1, options) for group in best)

    for case in api.load_suite("wordle/standard").cases:
        words, allowed = case.fields.words, case.fields.allowed
        assert wins(words, 6, ()) and wins(words, 6, words + allowed)


@pytest.mark.parametrize(
    ("wishes", "cause"),
    [
        ({"guesses": 26}, "no 26 words that differ"),
        ({"dictionary": ["abc"]}, "0 words of length 5"),
    ],
)
def test_an_order_that_cannot_be_met_is_refused(wishes, cause):
    with pytest.raises(api.InputError, match=cause):
        generate_cases(WORDLE, "standard", Order(rng=Random(0), **wishes))
