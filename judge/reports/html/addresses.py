"""The address of a case or a game on the page, such as `#solution=a.py&case=first&game=3`.

It is made of names, so that it still leads to the same game after a run that ranks differently.
"""

from collections import Counter
from collections.abc import Sequence
from urllib.parse import urlencode

from judge.core.counting import counted_calls
from judge.core.results import CaseResult, Game, SolutionResult
from judge.core.text import one_line
from judge.reports.ranking import Ranking, Standing


class Addresses:
    def __init__(self, rankings: Sequence[Ranking]) -> None:
        self._solutions: dict[int, str] = {}
        self._cases: dict[int, str] = {}
        copies = Counter[str]()
        for ranking in rankings:
            cases = case_parts(ranking)
            for standing in sorted(ranking.standings, key=lambda each: each.solution.path):
                name = one_line(standing.name)
                copies[name] += 1
                copy = f"&copy={copies[name]}" if copies[name] > 1 else ""
                self._solutions[id(standing.solution)] = urlencode({"solution": name}) + copy
                self._cases.update(zip(map(id, standing.solution.cases), cases, strict=True))

    def solution_part(self, solution: SolutionResult) -> str:
        return self._solutions[id(solution)]

    def of(self, solution: SolutionResult, case: CaseResult, game: Game | None = None) -> str:
        """The address of a case or a game. Empty for an unranked solution, which has none."""
        if id(solution) not in self._solutions:
            return ""
        address = f"#{self.solution_part(solution)}&{self._cases[id(case)]}"
        if game is None or case.hidden:
            return address
        number = next(number for number, each in enumerate(case.games, 1) if each is game)
        return f"{address}&game={number}"

    def of_worst(self, ranking: Ranking, standing: Standing) -> str:
        """The address of the game behind the worst figure. Empty if that game is hidden."""
        worst = standing.figures.worst
        for case in standing.solution.cases:
            calls = [] if case.hidden else counted_calls(case, ranking.loss)
            if worst is not None and worst in calls:
                return self.of(standing.solution, case, case.games[calls.index(worst)])
        return ""


def case_parts(ranking: Ranking) -> list[str]:
    """Each case's part of an address. Its suite is named only if another case has its name."""
    uses = Counter(case.name for case in ranking.cases)
    parts = []
    for case in ranking.cases:
        suite = {"suite": one_line(case.suite)} if uses[case.name] > 1 else {}
        parts.append(urlencode({**suite, "case": one_line(case.name)}))
    return parts
