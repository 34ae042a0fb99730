"""All of a search for a number but its signature, its reply and its par."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import Any, ClassVar

from judge.core.results import Game, Par, Turn
from judge.core.verdicts import Verdict
from judge.problems import Draft, Limits, Order, Problem, RecipeOption, Referee
from judge.problems.number_search.adviser import NumberAdviser
from judge.problems.number_search.case import LARGEST_N, MOST_PLAYED_IN_FULL, NumberCase
from judge.problems.number_search.referee import NumberReferee, split

USUAL_BUDGET = 128
USUAL_SAMPLE = 10
_FAR_BELOW_ZERO = -1_000_000
"""An off-by-one does not get there, and a sum that overflows does."""
_KNOWN = "the reply was known"


class NumberSearch(Problem[NumberCase]):
    fields = NumberCase
    guess_limit = USUAL_BUDGET
    sample_noun = "range"
    recipe_options: ClassVar[Mapping[str, RecipeOption]] = {
        "largest": RecipeOption("The largest n.", 2, LARGEST_N)
    }
    referee_class: ClassVar[type[NumberReferee]]

    @staticmethod
    @abstractmethod
    def reply(number: int, secret: int) -> int: ...

    @abstractmethod
    def fewest_calls(self, n: int) -> int:
        """Par for n numbers: the calls that the best strategy needs in its worst game."""

    def secrets(self, case: NumberCase) -> Sequence[int]:
        """The sample here follows from n, so recipes draw their own and write it in the suite."""
        if self.plays_every_secret(case):
            return case.numbers
        return case.edges_and_sample(Random(case.n), USUAL_SAMPLE)

    def allows_secret(self, case: NumberCase, secret: Any) -> bool:
        return isinstance(secret, int) and secret in case.numbers

    def plays_every_secret(self, case: NumberCase) -> bool:
        return case.n <= MOST_PLAYED_IN_FULL

    def referee(self, case: NumberCase, secret: int, limits: Limits) -> Referee:
        return self.referee_class(case.n, range(secret, secret + 1))

    def adversary_referees(self) -> Mapping[str, Callable[[NumberCase, Limits], Referee]]:
        """Par grows with the number of candidates alone, so here the greedy reply is optimal."""

        def adversary(case: NumberCase, limits: Limits) -> Referee:
            return self.referee_class(case.n, case.numbers)

        return {"optimal": adversary, "greedy": adversary}

    def sample_key(self, case: NumberCase, limits: Limits) -> int:
        return case.n

    def par(self, case: NumberCase, limit: int | None, effort: int) -> Par:
        calls = self.fewest_calls(case.n)
        return Par(calls, calls)

    def strategy(self, case: NumberCase, effort: int) -> object:
        return "While low < high, ask about (low + high) / 2, rounded down. Then return low."

    def annotate(self, case: NumberCase, turns: Sequence[Turn]) -> Sequence[str]:
        candidates, notes = case.numbers, []
        for turn in turns:
            (number,) = turn.arguments
            assert isinstance(number, int) and isinstance(turn.reply, int)
            groups = split(candidates, number, self.reply)
            candidates = groups[turn.reply]
            first, last = candidates[0], candidates[-1]
            if number not in case.numbers:
                notes.append(f"outside 1 to {case.n}, so {_KNOWN}")
            elif len(groups) == 1:
                notes.append(_KNOWN)
            else:
                notes.append(f"{first} to {last} are left" if first < last else f"it is {first}")
        return notes

    def adviser(self, case: NumberCase) -> NumberAdviser:
        return NumberAdviser(case.numbers, self.reply, self.fewest_calls)

    def hint_for(self, game: Game, limits: Limits) -> str:
        if game.verdict not in (Verdict.WA, Verdict.QLE):
            return ""
        asked = [turn.arguments[0] for turn in game.transcript]
        if any(isinstance(number, int) and number < _FAR_BELOW_ZERO for number in asked):
            return (
                "A negative number was asked about: a sum may have overflowed 32 bits."
                " Take the middle as low + (high - low) / 2."
            )
        if game.verdict is Verdict.WA:
            return "Check that the first range is 1 to n, and that no step drops a possible answer."
        known = [turn.note.endswith(_KNOWN) for turn in game.transcript]
        if sum(known) > 1 and all(known[-8:]):
            return (
                "The search stopped making progress. Follow it by hand when two numbers are left."
            )
        if any(known):
            return "Keep each reply instead of asking again, and stop when one number is left."
        return "Ask about the middle of the numbers that are left, so that any reply halves them."

    def generate(self, rng: Random) -> NumberCase:
        """Mostly small. Now and then one that is too large to scan, or whose sums overflow."""
        largest = rng.choice([8, 8, 8, 40, 1_000_000, LARGEST_N])
        return NumberCase(rng.choice([largest, rng.randint(1, largest)]))

    def shrink(self, case: NumberCase, rng: Random) -> Iterable[NumberCase]:
        powers = [2**bits for bits in range((case.n - 1).bit_length())]
        return map(NumberCase, [*powers, *(case.n - cut for cut in reversed(powers))])

    def recipes(self) -> Mapping[str, Callable[[Order], Iterator[Draft]]]:
        from judge.problems.number_search.recipes import recipes_for

        return recipes_for(self.fewest_calls)
