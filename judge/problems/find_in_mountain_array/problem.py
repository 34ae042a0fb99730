"""Find in Mountain Array, declared through the plug-in interface."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import ClassVar

from judge.core.results import Game, Par, Turn
from judge.core.verdicts import Verdict
from judge.problems import Callback, Flaw, Limits, Problem, Referee, Signature, WrongAnswer
from judge.problems.find_in_mountain_array.case import ABSENT, LONGEST, SHORTEST, MountainCase
from judge.problems.recipes import Draft, Order, RecipeOption

_OUTSIDE, _REPEATED = "outside the array", "read before"
_ALSO_LOWER = "but so does the lower index"


class MountainArray(Referee):
    def __init__(self, case: MountainCase) -> None:
        self.case = case
        self.expected = case.answer

    def arguments(self) -> Sequence[int]:
        return (self.case.target,)

    def length(self) -> int:
        return len(self.case.array)

    def get(self, index: int) -> int:
        if not 0 <= index < self.length():
            raise WrongAnswer(f"read index {index}, but the indices are 0 to {self.length() - 1}")
        return self.case.array[index]

    def check(self, answer: int) -> None:
        if answer != self.expected:
            raise WrongAnswer(f"expected {self.expected}, got {answer}\n{self._evidence(answer)}")

    def _evidence(self, answer: int) -> str:
        array, target = self.case.array, self.case.target
        if self.expected == ABSENT:
            return f"the target {target} is not in the array"
        if 0 <= answer < len(array) and array[answer] == target:
            return f"index {answer} holds the target {target}, {_ALSO_LOWER} {self.expected}"
        return f"index {self.expected} holds the target {target}; the peak is at {self.case.peak}"


def enough_reads(length: int) -> int:
    """Two for each halving of the indices that may be the peak, then a search of each slope."""
    possible_peaks, longest_slope = length - 2, length - 1
    return 2 * (possible_peaks - 1).bit_length() + 2 * longest_slope.bit_length()


class FindInMountainArray(Problem[MountainCase]):
    name = "find-in-mountain-array"
    signature = Signature(
        names=("findInMountainArray", "find_in_mountain_array"),
        parameters={"target": "int", "mountainArr": "MountainArray"},
        returns="int",
        callbacks=(Callback("get", ("int",), "int"), Callback("length", (), "int", counted=False)),
        master="MountainArray",
    )
    fields = MountainCase
    aliases: ClassVar[Mapping[str, str]] = {"mountainArr": "array"}
    pasted_keys = ("mountainArr", "target")
    guess_limit = 100
    call_noun = "read"
    sample_noun = "array"
    recipe_options: ClassVar[Mapping[str, RecipeOption]] = {
        "longest": RecipeOption("Values in the longest array.", SHORTEST, LONGEST)
    }

    def validate(self, case: MountainCase) -> Iterable[Flaw]:
        return case.flaws()

    def referee(self, case: MountainCase, secret: None, limits: Limits) -> Referee:
        return MountainArray(case)

    def sample_key(self, case: MountainCase, limits: Limits) -> tuple[int, ...]:
        """Whatever the target, most solvers take the same way to one array's peak."""
        return case.array

    def par(self, case: MountainCase, limit: int | None, effort: int) -> Par:
        """The solver knows only the length and the target, which never settle the answer."""
        return Par(1, enough_reads(len(case.array)))

    def strategy(self, case: MountainCase, effort: int) -> object:
        return (
            "Find the peak by binary search, reading two neighbours at each step. Then use binary"
            " search on the rising slope, and if the target is not there, on the falling one."
        )

    def annotate(self, case: MountainCase, turns: Sequence[Turn]) -> Sequence[str]:
        peak, seen, notes = case.peak, set(), []
        for turn in turns:
            if turn.call != "get":
                notes.append("")
                continue
            (index,) = turn.arguments
            assert isinstance(index, int)
            remarks = [_place(index, peak, len(case.array))]
            if turn.reply == case.target:
                remarks.append("the target")
            if index in seen:
                remarks.append(_REPEATED)
            seen.add(index)
            notes.append(", ".join(remarks))
        return notes

    def hint_for(self, game: Game, limits: Limits) -> str:
        notes = [turn.note for turn in game.transcript if turn.call == "get"]
        if game.verdict is Verdict.QLE:
            if all(note.endswith(_REPEATED) for note in notes[-8:]):
                return "The same values are read again and again. Check that each range shrinks."
            return "Find the peak by binary search, and then search each slope in the same way."
        if game.verdict is not Verdict.WA:
            return ""
        if _OUTSIDE in notes:
            return "Check each index that has 1 added or taken away, and the end of each range."
        if _ALSO_LOWER in game.message:
            return "The target may be on both slopes. Search the rising one first."
        return "Check that the peak and both ends are searched, and that one slope is descending."

    def generate(self, rng: Random) -> MountainCase:
        from judge.problems.find_in_mountain_array.hunt import random_case

        return random_case(rng)

    def shrink(self, case: MountainCase, rng: Random) -> Iterable[MountainCase]:
        from judge.problems.find_in_mountain_array.hunt import smaller_cases

        return smaller_cases(case)

    def recipes(self) -> Mapping[str, Callable[[Order], Iterator[Draft]]]:
        from judge.problems.find_in_mountain_array.recipes import RECIPES

        return RECIPES


def _place(index: int, peak: int, length: int) -> str:
    if not 0 <= index < length:
        return _OUTSIDE
    if index == peak:
        return "the peak"
    return "rising" if index < peak else "falling"
