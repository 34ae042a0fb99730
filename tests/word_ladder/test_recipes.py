"""Each kind of generated case has the property that it is named for."""

from collections import Counter
from itertools import combinations, permutations, product
from random import Random

import pytest

from judge.core.errors import InputError
from judge.problems.recipes import Order
from judge.problems.registry import get_problem
from judge.problems.word_ladder.graph import reachable
from judge.suites.generator import generate_cases, read_dictionary
from judge.suites.loader import load_suite

SIZED_KINDS = ["long-chains", "dense", "near-misses", "unreachable"]


def cases(kind, seed=0, **wishes):
    order = Order(rng=Random(seed), **wishes)
    return [draft.fields for draft in generate_cases(get_problem("word-ladder"), kind, order)]


def differences(word, other):
    return sum(a != b for a, b in zip(word, other, strict=True))


@pytest.mark.parametrize("kind", SIZED_KINDS)
def test_sizes_are_kept_even_where_there_is_little_room(kind):
    for words, length, letters in product([4, 7, 40], [2, 3, 32], [2, 3, 26]):
        made = cases(kind, words, cases=2, words=words, length=length, letters=letters)
        assert len(made) == 2
        for case in made:
            assert 1 <= len(case.words) == len(set(case.words)) <= words
            assert {len(word) for word in case.words} == {length}
            assert max("".join(case.words)) < chr(ord("a") + letters)


def test_a_long_chain_takes_the_whole_list_in_no_telling_order():
    for case in cases("long-chains", words=120):
        assert case.expected == 121
        assert list(case.words) not in (case.ladder[1:], case.ladder[:0:-1])


def test_a_dense_list_gives_each_word_many_neighbours():
    (case,) = cases("dense", cases=1)
    links = sum(differences(*pair) == 1 for pair in combinations(case.words, 2))
    assert len(case.words) == 200
    assert 2 * links / 200 > 6
    assert case.expected > 3


def test_near_misses_have_anagrams_and_shifted_words_on_their_ladder():
    for case in cases("near-misses", words=40):
        pairs = [pair for pair in combinations(case.ladder, 2) if differences(*pair) > 1]
        assert any(sorted(word) == sorted(other) for word, other in pairs)
        assert any(word[1:] == other[:-1] for word, other in pairs)


def test_unreachable_ends_are_so_for_different_reasons():
    made = cases("unreachable", cases=24, words=60)
    assert {case.expected for case in made} == {0}
    assert {case.end in case.words for case in made} == {True, False}
    assert {len(reachable(case.begin, case.words)) > 1 for case in made} == {True, False}


@pytest.mark.slow
def test_english_cases_are_ladders_of_dictionary_words():
    english = set(read_dictionary())
    for case in cases("english", cases=2, words=30, length=3):
        assert len(case.words) == 30
        assert {case.begin, *case.words} <= english
        assert case.expected > 3


@pytest.mark.parametrize(
    ("kind", "wishes", "message"),
    [
        ("standard", {"cases": 3}, "leave out --cases"),
        ("dense", {"guesses": 3}, "leave out --guesses"),
        ("dense", {"words": 3}, "--words 4 or more"),
        ("dense", {"opponents": [len]}, "leave out --against"),
        ("dense", {"dictionary": ["bird"]}, "took no words from --dictionary"),
        ("dense", {"cases": 21, "words": 100_000}, "2,000,000 words at most"),
        ("near-misses", {"length": 1}, "--length 2 or more"),
        ("english", {"dictionary": ["cat"]}, "0 words of 4 letters"),
        ("english", {"dictionary": ["bird", "fish"]}, "2 words of 4 letters, and no ladder"),
        ("long-chain", {}, "did you mean 'long-chains'"),
    ],
)
def test_a_wish_that_cannot_be_met_is_refused(kind, wishes, message):
    with pytest.raises(InputError, match=message):
        cases(kind, **wishes)


@pytest.mark.slow
def test_standard_earns_little_without_solving():
    """Six of the 39 cases have no ladder, so answering 0 sets the floor."""
    suites = [cases("standard", seed, words=300) for seed in range(1, 6)]
    looked_up = []
    for public, hidden in permutations(suites, 2):
        known = {(len(case.begin), len(case.words)): case.expected for case in public}
        right = [known.get((len(c.begin), len(c.words))) == c.expected for c in hidden]
        looked_up.append(sum(right))
    assert sum(looked_up) / len(looked_up) < 4
    for hidden in suites:
        assert max(Counter(case.expected for case in hidden).values()) <= 6
        assert max(Counter(case.expected - len(case.words) for case in hidden).values()) <= 8


@pytest.mark.slow
def test_adversarial_reaches_the_usual_sizes_and_keeps_to_them():
    fields = [case.fields for case in load_suite("word-ladder/adversarial").cases]
    assert max(len(case.words) for case in fields) == 5000
    assert max(len(case.begin) for case in fields[:-2]) == 10
    assert {len(case.begin) for case in fields[-2:]} == {len("constructor")}
    assert max(case.expected for case in fields) == 5001
