"""What solvers that ignore their arguments earn on the hidden suites of `judge init`."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import cycle, groupby, islice
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from judge import api
from judge.grading.assignment.creating import create
from judge.grading.assignment.loading import Assignment
from judge.problems import Limits, Problem, Referee, Signature, WrongAnswer
from judge.problems.registry import Plugin, get_problem, install

SUITES, DRAWS = 100, 50


@dataclass(frozen=True)
class Number:
    value: int


class ParityReferee(Referee):
    def __init__(self, case: Number) -> None:
        self.case, self.expected = case, case.value % 2 == 0

    def arguments(self) -> list[int]:
        return [self.case.value]

    def check(self, answer: bool) -> None:
        if answer != self.expected:
            raise WrongAnswer("wrong")


class Parity(Problem[Number]):
    name = "yes-or-no"
    signature = Signature(names=("isEven",), parameters={"value": "int"}, returns="bool")
    fields = Number

    def referee(self, case: Number, secret: None, limits: Limits) -> Referee:
        return ParityReferee(case)

    def generate(self, rng: Random) -> Number:
        return Number(rng.randrange(10**6))


class Answers(NamedTuple):
    public: list[object]
    groups: list[tuple[object, ...]]

    @property
    def hidden(self) -> list[object]:
        return [answer for group in self.groups for answer in group]

    def share(self, guesses: Sequence[object]) -> float:
        table = cycle(guesses)
        won = (group for group in self.groups if group == tuple(islice(table, len(group))))
        return sum(map(len, won)) / len(self.hidden)


def fresh_answers(problem: Problem[Any], seed: int) -> Answers:
    def answer(case: api.Case) -> object:
        return problem.referee(case.fields, None, case.limits).expected

    with TemporaryDirectory() as folder:
        create(Path(folder), [problem], "python", Random(seed))
        public, hidden = Assignment(Path(folder)).load()
    groups = groupby(hidden.cases, lambda case: case.group or case.name)
    return Answers([*map(answer, public.cases)], [tuple(map(answer, own)) for _, own in groups])


def strategies(own: Answers, others: list[Answers], rng: Random) -> dict[str, list[float]]:
    """Each may study the hidden answers of all the other assignments."""

    def commonest(pick: Callable[[Answers], Sequence[Any]]) -> list[tuple[Any, int]]:
        return Counter(item for other in others for item in pick(other)).most_common()

    def drawn(answers: list[tuple[object, int]]) -> list[float]:
        values, weights = zip(*answers, strict=True)
        return [own.share(rng.choices(values, weights, k=len(own.hidden))) for _ in range(DRAWS)]

    columns = zip(*(other.hidden for other in others), strict=False)
    groups = [group for group, _ in commonest(lambda other: other.groups)]
    by_group = [next(each for each in groups if len(each) == len(g)) for g in own.groups]
    return {
        "best constant": [max(own.share([answer]) for answer in set(own.hidden))],
        "public answers": [own.share(own.public)],
        "table by position": [own.share([Counter(c).most_common(1)[0][0] for c in columns])],
        "table by group": [own.share([answer for group in by_group for answer in group])],
        "drawing from all answers": drawn(commonest(lambda other: other.hidden)),
        "drawing from the top two": drawn(commonest(lambda other: other.hidden)[:2]),
    }


def main() -> None:
    [parity] = install(Plugin(__file__, Path(__file__).read_text(encoding="utf-8")))
    for problem in (get_problem("word-ladder"), parity):
        suites, rng = [fresh_answers(problem, seed) for seed in range(SUITES)], Random(0)
        tried = [strategies(own, [s for s in suites if s is not own], rng) for own in suites]
        for name in tried[0]:
            shares = [share for each in tried for share in each[name]]
            over = fmean(share > 0.05 for share in shares)
            print(f"{problem.name}, {name}: mean {fmean(shares):.2%}, over 5% in {over:.1%}")


if __name__ == "__main__":
    main()
