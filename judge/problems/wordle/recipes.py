"""The kinds of suite that `judge suite generate` writes. Every list in them is proved fair."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from judge.core.errors import InputError
from judge.core.text import count
from judge.problems.guessing import greedy
from judge.problems.guessing.board import Board
from judge.problems.guessing.recipes import SKILL_WINS, USUAL_CASES, at_par, with_adversaries
from judge.problems.recipes import CERTIFIED, Draft, NoFairCase, Order
from judge.problems.wordle.problem import Wordle, WordleCase

USUAL_WORDS = 50
USUAL_LENGTH = 5
USUAL_FAMILIES = 8
PAIRS_TRIED = 2_000_000
"""A recipe gives up on a case once its lists have had this many pairs of a guess and a secret."""
LUCKY_RUNS = 200
LUCK_A_LIST = 0.1
"""The share of those runs of random filtering that may pass one list."""


class _Lists:
    """Shuffled lists from the order's dictionary. Each allows as many further guesses."""

    def __init__(self, problem: Wordle, order: Order) -> None:
        self.problem, self.rng = problem, order.rng
        self.limit = order.guesses or problem.guess_limit or 0
        self.size = order.words or USUAL_WORDS
        length = order.length or USUAL_LENGTH
        self.pool = [word for word in order.dictionary if len(word) == length]
        if len(self.pool) < self.size:
            found = f"{count(len(self.pool), 'word')} of length {length}"
            raise InputError(f"the dictionary has {found}; a list needs {self.size:,}")
        families = defaultdict(list)
        for word in self.pool:
            for position in range(length):
                families[f"{word[:position]}.{word[position + 1 :]}"].append(word)
        self._families = list(families.values())
        self._large: dict[int, list[list[str]]] = {}

    def plain(self) -> WordleCase:
        return self._filled([])

    def repeating(self) -> WordleCase:
        repeating = [word for word in self.pool if len(set(word)) < len(word)]
        return self._filled(self.rng.sample(repeating, min(len(repeating), self.size)))

    def with_families(self, number: int, size: int) -> WordleCase:
        """A family's words differ in one position, so guessing them in turn is slow."""
        if size not in self._large:
            self._large[size] = [family for family in self._families if len(family) >= size]
        if not (large := self._large[size]):
            raise InputError(
                f"the dictionary has no {size} words that differ in one position only;"
                " change --length or --guesses, or use --kind english"
            )
        chosen = self.rng.sample(large, min(number, len(large)))
        return self._filled([w for each in chosen for w in self.rng.sample(each, size)])

    def find(
        self, make: Callable[[], WordleCase], wanted: Callable[[Board], bool], description: str
    ) -> WordleCase:
        for _ in range(PAIRS_TRIED // max(self.size, USUAL_WORDS) ** 2):
            case = make()
            if wanted(self.problem.board(case)) and self._is_fair(case):
                return case
        raise NoFairCase(
            f"found no fair list of {count(self.size, 'word')} {description} with a limit of"
            f" {self.limit}",
            lambda: self.problem.par(make(), None, 1).upper,
        )

    def _is_fair(self, case: WordleCase) -> bool:
        return self.problem.par(case, self.limit, 1).fair(self.limit) is True

    def _filled(self, first: list[str]) -> WordleCase:
        others = self.rng.sample(self.pool, min(len(self.pool), 2 * self.size))
        drawn = list(dict.fromkeys(first + others))
        words = self.rng.sample(drawn[: self.size], self.size)
        return WordleCase(tuple(words), tuple(sorted(drawn[self.size : 2 * self.size])))


def standard(problem: Wordle, order: Order) -> Iterator[Draft]:
    return _won_by_skill(problem, order, greedy.RULES, SKILL_WINS)


def certified(problem: Wordle, order: Order) -> Iterator[Draft]:
    """Letter frequency is not certified here: of the few lists that it wins, luck wins most."""
    comment = "Minimax, entropy and least expected group size win every secret, whatever the ties."
    return _won_by_skill(problem, order, greedy.SIZE_RULES, comment)


def _won_by_skill(
    problem: Wordle, order: Order, rules: greedy.Rules, comment: str
) -> Iterator[Draft]:
    lists = _Lists(problem, order)
    limit = lists.limit

    def wanted(board: Board) -> bool:
        return (
            greedy.beats_every_pick(board, limit)
            and greedy.skill_wins(board, limit, rules)
            and greedy.luck_is_rare(board, order.rng, limit, LUCKY_RUNS, LUCK_A_LIST)
        )

    def make() -> WordleCase:
        return lists.with_families(USUAL_FAMILIES, limit)

    for number in range(1, (order.cases or USUAL_CASES) + 1):
        case = lists.find(make, wanted, "that skill always wins and luck does not")
        yield Draft(f"every-secret-{number}", case, comment, sure_to_pass=tuple(rules))


def adversarial(problem: Wordle, order: Order) -> Iterator[Draft]:
    lists = _Lists(problem, order)
    limit = lists.limit
    for number in range(1, (order.cases or 1) + 1):
        case = lists.find(
            lambda: lists.with_families(lists.size, limit + 3),
            lambda board: greedy.needs_a_probe(board, limit),
            "that needs a guess outside the candidates",
        )
        yield Draft(f"needs-a-probe-{number}", case, "Guessing only candidates cannot win.")
    repeats = lists.find(lists.repeating, lambda board: True, "with repeated letters")
    yield Draft("repeated-letters", repeats)
    tight = at_par(problem, "no-guess-to-spare", lists.with_families(USUAL_FAMILIES, limit), order)
    yield tight
    yield from with_adversaries(tight)


def english(problem: Wordle, order: Order) -> Iterator[Draft]:
    lists = _Lists(problem, order)
    for number in range(1, (order.cases or USUAL_CASES) + 1):
        case = lists.find(lists.plain, lambda board: True, "in the dictionary")
        yield Draft(f"words-{number}", case)


RECIPES = {
    "standard": standard,
    CERTIFIED: certified,
    "adversarial": adversarial,
    "english": english,
}
