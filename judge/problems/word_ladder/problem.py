"""Word Ladder, declared through the plug-in interface."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import ClassVar

from judge.core.types import Value
from judge.core.verdicts import Verdict
from judge.problems import Flaw, Game, Limits, Problem, Referee, Signature, WrongAnswer
from judge.problems.options import WORD_OPTIONS
from judge.problems.recipes import Draft, Order, RecipeOption
from judge.problems.word_ladder.case import LadderCase

LONGEST_LADDER_SHOWN = 60


class LadderReferee(Referee):
    def __init__(self, case: LadderCase) -> None:
        self.case = case
        self.expected = len(case.ladder)

    def arguments(self) -> Sequence[Value]:
        return self.case.begin, self.case.end, self.case.words

    def check(self, answer: int) -> None:
        if answer != self.expected:
            raise WrongAnswer(f"expected {self.expected}, got {answer}\n{self._evidence()}")

    def _evidence(self) -> str:
        case, ladder = self.case, self.case.ladder
        if case.end not in case.words:
            return f"there is no ladder, since the end word '{case.end}' is not in the list"
        if not ladder:
            return f"no ladder leads from '{case.begin}' to '{case.end}'"
        if len(ladder) > LONGEST_LADDER_SHOWN:
            half = LONGEST_LADDER_SHOWN // 2
            ladder = [*ladder[:half], f"({len(ladder) - 2 * half} more)", *ladder[-half:]]
        return "one shortest ladder: " + " -> ".join(ladder)


class WordLadder(Problem[LadderCase]):
    name = "word-ladder"
    signature = Signature(
        names=("ladderLength", "ladder_length", "solve"),
        parameters={"beginWord": "str", "endWord": "str", "wordList": "list[str]"},
        returns="int",
    )
    fields = LadderCase
    aliases: ClassVar[Mapping[str, str]] = {
        "wordlist": "words",
        "beginWord": "begin",
        "endWord": "end",
    }
    pasted_keys = ("beginWord", "endWord", "wordList")
    recipe_options: ClassVar[Mapping[str, RecipeOption]] = WORD_OPTIONS

    def validate(self, case: LadderCase) -> Iterable[Flaw]:
        return case.flaws()

    def referee(self, case: LadderCase, secret: None, limits: Limits) -> Referee:
        return LadderReferee(case)

    def hint_for(self, game: Game, limits: Limits) -> str:
        if game.verdict is Verdict.TLE:
            return (
                "Mark a word as seen when it joins the queue, and find its neighbours by changing"
                " each letter and looking in a set, not by comparing it with every word."
            )
        answer, expected = game.answer, game.expected
        if game.verdict is not Verdict.WA or type(answer) is not int or type(expected) is not int:
            return ""
        if expected == 0:
            return "Return 0 if there is no ladder. Every word but the first must be in the list."
        if answer <= 0:
            return "A ladder was missed. Try every letter from a to z, at every position."
        if answer == expected - 1:
            return "Count the words of the ladder, both ends included, and not the changes."
        if answer < expected:
            return "Two words are neighbours only if they differ in exactly one position."
        return "Visit the words in order of their distance from the first, each of them once."

    def generate(self, rng: Random) -> LadderCase:
        from judge.problems.word_ladder.hunt import random_case

        return random_case(rng)

    def shrink(self, case: LadderCase, rng: Random) -> Iterable[LadderCase]:
        from judge.problems.word_ladder.hunt import smaller_cases

        return smaller_cases(case)

    def recipes(self) -> Mapping[str, Callable[[Order], Iterator[Draft]]]:
        from judge.problems.word_ladder.recipes import RECIPES

        return RECIPES
