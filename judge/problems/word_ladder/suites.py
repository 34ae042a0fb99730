"""What the `standard` and `adversarial` suites hold, and why."""

from collections.abc import Iterator
from random import Random
from string import ascii_lowercase

from judge.problems.recipes import Draft
from judge.problems.word_ladder import shapes
from judge.problems.word_ladder.case import LadderCase
from judge.problems.word_ladder.shapes import Space, solved

USUAL_WORDS = 5000
USUAL_LENGTH = 10

# Each is `begin end word...`. A suite has them in other letters, of the same alphabetical order.
_SKETCHES = {
    "one-change": "abc abd abd",
    "two-changes": "abc ade adc ade",
    "three-changes": "abc def dbc dec def",
    "begin-listed": "abc ade abc adc ade",
    "neighbours-with-a-long-way-round": "aa ab ba bb ab",
    "many-neighbours": "aa ab ab ac ad ae af",
    "one-letter": "a c a b c",
    "one-letter-end-not-listed": "a c a b",
    "end-not-listed": "abc def dbc dec",
    "end-two-changes-away": "abc ade ade",
    "begin-has-no-neighbour": "aaa bbc bbb bcc bbc",
    "loop-with-no-way-out": "aaa ccc aab abb aba aaa ccc",
    "two-ways-of-unequal-length": "bb ac aa ab ac ba",
    "away-from-the-end-first": "aaa abb caa cba cbb abb",
    "repeated-letters": "aaaa abab aaab abab bbbb",
}


def standard(rng: Random, size: int, english: list[str]) -> Iterator[Draft]:
    """Small cases come first, so that a solution's first failure is easy to follow."""
    for name, sketch in _SKETCHES.items():
        yield Draft(name, _in_other_letters(rng, sketch))
    for length in (3, 5, 8):
        yield Draft(f"detours-{length}", shapes.detours(Space(rng, length), 16))
    for length, words in ((2, 8), (3, 14), (4, 22), (5, 30)):
        yield Draft(f"tangle-{length}", shapes.dense(Space(rng, length), words, share=0.25))
    for length in (4, 7):
        yield Draft(f"near-misses-{length}", shapes.near_misses(Space(rng, length), 4 * length))
    yield Draft("gap-halfway", shapes.with_gap(shapes.dead_ends(Space(rng, 6), 250)))
    for length in range(2, USUAL_LENGTH + 1):
        yield Draft(f"every-letter-{length}", shapes.tour(Space(rng, length)))
    longest = Space(rng, USUAL_LENGTH)
    yield Draft(
        "many-ladders",
        shapes.many_ladders(longest, 150),
        "A short list with far too many shortest ladders to follow them all.",
    )
    yield from _english(rng, size, english)
    yield Draft(
        "large",
        shapes.dead_ends(longest, size),
        "Too many words to compare each with each, or to look one up by reading the list.",
    )


def adversarial(rng: Random, size: int, english: list[str]) -> Iterator[Draft]:
    longest = Space(rng, USUAL_LENGTH)
    yield Draft("every-one-letter-word", shapes.dense(Space(rng, 1), 26, share=1))
    yield Draft("every-two-letter-word", shapes.dense(Space(rng, 2), 26**2, share=1))
    yield Draft("every-word-of-two-letters", shapes.dense(longest, 2**USUAL_LENGTH, share=1))
    yield Draft("longest-of-three-letters", shapes.chain(Space(rng, 3), size))
    yield Draft("near-misses", shapes.near_misses(longest, 300))
    yield Draft("detours", shapes.detours(Space(rng, 6), 300))
    chain = shapes.chain(longest, size)
    yield Draft("longest-ladder", chain, "Too deep for recursion, and too long to copy each step.")
    yield Draft("longest-ladder-end-not-listed", solved(chain.end, chain.begin, chain.words))
    yield Draft("most-ladders", shapes.many_ladders(longest, size))
    yield Draft("dense", shapes.dense(Space(rng, 3), size))
    yield Draft(
        "dense-with-a-gap",
        shapes.with_gap(shapes.dense(longest, size, share=0.1)),
        "Both ends have many words about them, and no ladder joins the two.",
    )
    yield Draft(
        "shared-prefix",
        _with_prefix(shapes.dense(Space(rng, 4), size, share=0.1), Space(rng, 6).word()),
        "Words that differ only towards their ends, in alphabetical order.",
    )
    yield from _english(rng, size, english)


def _english(rng: Random, size: int, words: list[str]) -> Iterator[Draft]:
    if words and (case := shapes.far_apart(Space(rng, len(words[0])), words, size)):
        yield Draft("dictionary", case, "Real words, with the two ends far apart.")


def _in_other_letters(rng: Random, sketch: str) -> LadderCase:
    letters = "".join(sorted(rng.sample(ascii_lowercase, 6)))
    begin, end, *words = sketch.translate(str.maketrans("abcdef", letters)).split()
    return Space(rng, len(begin)).case(begin, end, words)


def _with_prefix(case: LadderCase, prefix: str) -> LadderCase:
    return solved(prefix + case.begin, prefix + case.end, sorted(prefix + w for w in case.words))
