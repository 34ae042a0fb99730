"""The kinds of suite that `judge suite generate` writes. Every list in them is proved fair."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from judge.core.errors import InputError
from judge.core.text import count
from judge.problems import Words
from judge.problems.guess_the_word.board import MOST_SEARCHED
from judge.problems.guess_the_word.case import USUAL_LENGTH, USUAL_LIMIT, USUAL_WORDS, GuessCase
from judge.problems.guess_the_word.lists import ListMaker
from judge.problems.guess_the_word.rules import CERTIFIED_RULES, RULES
from judge.problems.guessing import greedy
from judge.problems.guessing.board import Board
from judge.problems.recipes import CERTIFIED, Draft, NoFairCase, Order

USUAL_CASES = 3
FEW_LETTERS = 3
WORDS_TRIED = 200_000
"""A recipe gives up on a case once the lists that it has tried hold this many words."""
WORDS_TRIED_TO_CERTIFY = 600_000
"""The same for the kind `certified`, whose lists are rarer."""
WORDS_SEARCHED = 3_000
"""The same for lists that reach the test of fairness, which costs far more."""
LUCKY_RUNS = 500
LUCK_A_LIST = 0.03
LUCK_A_SUITE = 0.001
"""The share of those runs of random filtering that may pass one list, and that may pass all."""
HARDENING_TRIES = 60
LISTS_TO_ADVISE = 10


def standard(order: Order) -> Iterator[Draft]:
    comment = "Minimax, letter frequency and entropy win every secret, however they break ties."
    return _won_by_skill(order, RULES, comment, WORDS_TRIED)


def certified(order: Order) -> Iterator[Draft]:
    comment = (
        "Minimax, entropy, least expected group size, and the sum and the product of letter"
        " frequencies win every secret, however they break ties."
    )
    return _won_by_skill(order, CERTIFIED_RULES, comment, WORDS_TRIED_TO_CERTIFY)


def _won_by_skill(
    order: Order, rules: greedy.Rules, comment: str, most_tried: int
) -> Iterator[Draft]:
    maker, limit = _maker(order), _limit(order)
    cases = order.cases or USUAL_CASES
    luck = min(LUCK_A_LIST, LUCK_A_SUITE ** (1 / cases))

    def wanted(board: Board) -> bool:
        return (
            greedy.skill_wins(board, limit, rules)
            and greedy.beats_every_pick(board, limit)
            and greedy.luck_is_rare(board, order.rng, limit, LUCKY_RUNS, luck)
        )

    for number in range(1, cases + 1):
        case = _find(
            order, maker.random, wanted, "that skill always wins and luck does not", most_tried
        )
        yield Draft(f"every-secret-{number}", case, comment, sure_to_pass=tuple(rules))


def adversarial(order: Order) -> Iterator[Draft]:
    maker, limit = _maker(order), _limit(order)
    families = partial(maker.large_families, limit + 1)
    for number in range(1, (order.cases or 2) + 1):
        trap = _greedy_trap(order, maker)
        comment = "Minimax, letter frequency and entropy lose a secret, however they break ties."
        yield Draft(f"greedy-trap-{number}", trap, comment)
    probing = partial(greedy.needs_a_probe, limit=limit)
    probes = _find(order, families, probing, "that needs a guess outside the candidates")
    yield Draft("needs-a-probe", probes, "No strategy that guesses only candidates can win.")
    tight = GuessCase(tuple(maker.family(min(limit, maker.size), varied=1)), secrets="all")
    yield Draft("no-guess-to-spare", tight, "Each guess rules out one word.")
    yield Draft("greedy-adversary", GuessCase(trap.words, adversary="greedy"))
    yield Draft("optimal-adversary", GuessCase(probes.words, adversary="optimal"))


def random_letters(order: Order) -> Iterator[Draft]:
    return _fair_lists(order, "random", _maker(order).random)


def few_letters(order: Order) -> Iterator[Draft]:
    return _fair_lists(order, "few-letters", _maker(order, FEW_LETTERS).random)


def families(order: Order) -> Iterator[Draft]:
    return _fair_lists(order, "families", _maker(order).small_families)


def english(order: Order) -> Iterator[Draft]:
    alphabet = set(ListMaker(order.rng, size=1, letters=order.letters or 26).alphabet)
    usable = [word for word in order.dictionary if alphabet.issuperset(word)]
    lengths = Counter(map(len, usable))
    enough = lengths[USUAL_LENGTH] >= (order.words or USUAL_WORDS)
    length = order.length or (
        USUAL_LENGTH if enough else max(lengths, key=lengths.__getitem__, default=USUAL_LENGTH)
    )
    pool = [word for word in usable if len(word) == length]
    size = order.words or min(USUAL_WORDS, len(pool)) or USUAL_WORDS
    if size > len(pool):
        found = count(len(pool), "usable word")
        raise InputError(f"the dictionary has {found} of length {length}; a list needs {size:,}")
    return _fair_lists(order, "words", lambda: tuple(order.rng.sample(pool, size)))


def hardened(order: Order) -> Iterator[Draft]:
    """The opponents are dealt out over the cases, so that each has a list aimed at it."""
    opponents = order.opponents
    if not opponents:
        raise InputError("the kind 'hardened' needs solutions to beat; name them with --against")
    cases = order.cases or max(USUAL_CASES, len(opponents))
    for index in range(cases):
        targets = opponents[index % len(opponents) :: cases]
        case, beaten = _hardest(order, targets)
        comment = f"Aimed at {count(len(targets), 'solution')}; beats {beaten}."
        yield Draft(f"hardened-{index + 1}", case, comment)


RECIPES: dict[str, Callable[[Order], Iterator[Draft]]] = {
    "standard": standard,
    CERTIFIED: certified,
    "adversarial": adversarial,
    "random": random_letters,
    "english": english,
    "few-letters": few_letters,
    "families": families,
    "hardened": hardened,
}


def _limit(order: Order) -> int:
    return order.guesses or USUAL_LIMIT


def _maker(order: Order, letters: int = 26) -> ListMaker:
    length, letters = order.length or USUAL_LENGTH, order.letters or letters
    return ListMaker(order.rng, order.words or min(USUAL_WORDS, letters**length), length, letters)


def _fair_lists(order: Order, name: str, make: Callable[[], Words]) -> Iterator[Draft]:
    for number in range(1, (order.cases or USUAL_CASES) + 1):
        yield Draft(f"{name}-{number}", _find(order, make))


def _find(
    order: Order,
    make: Callable[[], Words],
    wanted: Callable[[Board], bool] | None = None,
    description: str = "",
    most_tried: int = WORDS_TRIED,
) -> GuessCase:
    """The first list from `make` that is wanted and proved fair."""
    limit, tried, searched = _limit(order), 0, 0
    while tried < most_tried and searched < WORDS_SEARCHED:
        case = GuessCase(make(), secrets="all")
        size = len(case.words)
        if wanted and size > MOST_SEARCHED:
            raise InputError(f"this kind is certified for at most {MOST_SEARCHED:,} words a list")
        tried += max(size, USUAL_WORDS)
        if wanted is None or wanted(case.board):
            if case.analysis.bounds(limit).par.fair(limit):
                return case
            searched += max(USUAL_WORDS, size * size // USUAL_WORDS)
    found_none = f"found no fair list of {count(size, 'word')} {description}".rstrip()

    def near() -> int:
        if wanted is None:
            return case.analysis.bounds(None).par.upper
        boards = (GuessCase(make(), secrets="all").board for _ in range(LISTS_TO_ADVISE))
        return min(map(greedy.skilled_budget, boards))  # Under a looser one, luck wins too.

    raise NoFairCase(f"{found_none} with a limit of {limit}", near)


def _greedy_trap(order: Order, maker: ListMaker) -> GuessCase:
    """Such lists are too rare to draw, so change one word at a time and keep what is no worse."""
    kept, most = maker.random(), 0

    def beats_all(board: Board) -> bool:
        nonlocal kept, most
        rules = RULES.values()
        beaten = sum(greedy.always_loses(board, rule, _limit(order)) for rule in rules)
        if beaten >= most:
            kept, most = board.secrets, beaten
        return beaten == len(rules)

    def next_list() -> Words:
        return maker.replace_one(kept) if most else maker.random()

    return _find(order, next_list, beats_all, "that beats the greedy strategies")


def _hardest(
    order: Order, targets: Sequence[Callable[[GuessCase], Sequence[int]]]
) -> tuple[GuessCase, int]:
    """The hardest fair list found, and the number of targets that lose a game on it."""
    maker, limit = _maker(order), _limit(order)
    shapes = [maker.random, maker.random, maker.small_families]
    found: list[tuple[int, int, GuessCase]] = []
    for attempt in range(HARDENING_TRIES):
        if attempt == HARDENING_TRIES // 2:
            shapes.append(partial(maker.large_families, limit + 1))
        words = order.rng.choice(shapes)() if found else _find(order, maker.random).words
        case = GuessCase(words, secrets="all")
        if case.analysis.bounds(limit).par.fair(limit):
            worst = [max(play(case)) for play in targets]
            found.append((sum(guesses > limit for guesses in worst), sum(worst), case))
            if found[-1][0] == len(targets):
                break
    beaten, _, case = max(found, key=lambda entry: entry[:2])
    return case, beaten
