"""What the `standard` and `adversarial` suites hold, and why."""

from collections.abc import Iterator, Sequence
from random import Random
from string import ascii_lowercase

from judge.problems.recipes import Draft
from judge.problems.word_ladder import inherited, shapes
from judge.problems.word_ladder.case import LadderCase
from judge.problems.word_ladder.shapes import Space, solved

USUAL_WORDS = 5000
USUAL_LENGTH = 10

# Each is `begin end word...`, and the most steps by which its end may be moved on. A suite has them
# in other letters, of the same alphabetical order.
_SKETCHES = {
    "one-change": ("abc abd abd", 0),
    "two-changes": ("abc ade adc ade", 0),
    "three-changes": ("abc def dbc dec def", 0),
    "begin-listed": ("abc ade abc adc ade", 8),
    "neighbours-with-a-long-way-round": ("aa ab ba bb ab", 0),
    "many-neighbours": ("aa ab ab ac ad ae af", 8),
    "one-letter": ("a c a b c", 0),
    "one-letter-end-not-listed": ("a c a b", 0),
    "end-not-listed": ("abc def dbc dec", 0),
    "end-two-changes-away": ("abc ade ade", 0),
    "begin-has-no-neighbour": ("aaa bbc bbb bcc bbc", 0),
    "loop-with-no-way-out": ("aaa ccc aab abb aba aaa ccc", 0),
    "two-ways-of-unequal-length": ("bb ac aa ab ac ba", 8),
    "away-from-the-end-first": ("aaa abb caa cba cbb abb", 8),
    "repeated-letters": ("aaaa abab aaab abab bbbb", 8),
}


def standard(rng: Random, size: int, english: list[str]) -> Iterator[Draft]:
    """Small cases come first, so that a solution's first failure is easy to follow.

    Sizes and ladder lengths are drawn apart, so that one suite's answers are of no use for another.
    """
    for name, (sketch, steps) in _SKETCHES.items():
        yield Draft(name, _from_sketch(rng, sketch, steps))
    for length in (3, 5, 8):
        case = shapes.detours(Space(rng, length), rng.randint(16, 32))
        yield Draft(f"detours-{length}", _disguised(rng, case, 5, 12))
    for length, words in ((2, 8), (3, 14), (4, 22), (5, 30)):
        case = shapes.dense(Space(rng, length), words, share=0.25)
        yield Draft(f"tangle-{length}", _disguised(rng, case, 12, 12))
    for length in (4, 7):
        case = shapes.near_misses(Space(rng, length), 4 * length)
        yield Draft(f"near-misses-{length}", _disguised(rng, case, 12, 12))
    case = shapes.dead_ends(Space(rng, 6), rng.randint(150, 290))
    yield Draft("gap-halfway", shapes.with_gap(case))
    for length in range(2, USUAL_LENGTH + 1):
        case = shapes.tour(Space(rng, length))
        yield Draft(f"every-letter-{length}", _disguised(rng, case, 30, 30))
    longest = Space(rng, USUAL_LENGTH)
    yield Draft(
        "many-ladders",
        _disguised(rng, shapes.many_ladders(longest, 150), 30, 30),
        "A short list with far too many shortest ladders to follow them all.",
    )
    yield from _english(rng, min(size, int(len(english) * rng.uniform(0.9, 1)) + 1), english)
    yield Draft(
        "large",
        shapes.dead_ends(longest, size, steps=rng.randint(size // 50, size // 15)),
        "Too many words for Python to compare each with each, or to look one up by reading the"
        " list. Comparing all pairs can pass in the other languages.",
    )
    yield from _inherited_names(rng, "array", inherited.ARRAY_NAMES)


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
    yield from _inherited_names(rng, "array", inherited.ARRAY_NAMES)
    # Not in `standard`, whose statement promises words of at most ten letters.
    yield from _inherited_names(rng, "object", [inherited.OBJECT_NAME])


def _inherited_names(rng: Random, owner: str, names: Sequence[str]) -> Iterator[Draft]:
    listed, unlisted = rng.choice(names), rng.choice(names)
    yield Draft(
        f"{owner}-name-listed",
        inherited.through(rng, listed),
        f"The ladder needs '{listed}', a name that every JavaScript {owner} inherits.",
    )
    yield Draft(
        f"{owner}-name-not-listed",
        inherited.around(rng, unlisted),
        f"'{unlisted}', which every JavaScript {owner} inherits, would be a short cut.",
    )


def _english(rng: Random, size: int, words: list[str]) -> Iterator[Draft]:
    if words and (case := shapes.far_apart(Space(rng, len(words[0])), words, size)):
        yield Draft("dictionary", case, "Real words, with the two ends far apart.")


def _from_sketch(rng: Random, sketch: str, steps: int) -> LadderCase:
    """A shared ending varies the word length. A list of one word stays so."""
    letters = "".join(sorted(rng.sample(ascii_lowercase, 6)))
    stems = sketch.translate(str.maketrans("abcdef", letters)).split()
    ending = Space(rng, rng.randint(1, 4)).word() if len(stems[0]) > 1 else ""
    begin, end, *words = (stem + ending for stem in stems)
    if not ending:
        words += rng.sample([c for c in ascii_lowercase if c not in letters], rng.randint(0, 12))
    return _disguised(rng, solved(begin, end, words), steps, 8 if len(words) > 1 else 0)


def _disguised(rng: Random, case: LadderCase, steps: int, strangers: int) -> LadderCase:
    return shapes.disguised(Space(rng, len(case.begin)), case, steps, strangers)


def _with_prefix(case: LadderCase, prefix: str) -> LadderCase:
    return solved(prefix + case.begin, prefix + case.end, sorted(prefix + w for w in case.words))
