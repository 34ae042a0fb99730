"""From the cases' results to the verdicts and scores of a package's groups."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from judge.core.errors import JudgeError
from judge.core.results import CaseResult, Game, GroupResult
from judge.core.verdicts import Verdict, overall
from judge.packages.case_scores import exceeds, game_score
from judge.packages.graders import MemberResult, RunGrader, grade
from judge.packages.groups import DIGITS, Aggregation, Grading, Group
from judge.packages.model import Package
from judge.packages.naming import is_in

NOT_COUNTED = "not played, since an earlier case failed"
_FATAL = (Verdict.JE, Verdict.CE)
_LARGEST_UNBOUNDED = 1e300
"""A validator's scores in an unbounded group must not add up to infinity."""
_SKIPPED = MemberResult(Verdict.SKIP)


class Scored(NamedTuple):
    cases: list[CaseResult]
    """Each has its points and score. A case that cannot count is SKIP, even if it was played."""
    groups: list[GroupResult]
    """The root comes first, and has the solution's verdict and score."""


def score_package(
    package: Package, cases: Sequence[CaseResult], run_grader: RunGrader, *, keep_all: bool = False
) -> Scored:
    """With `keep_all`, what cannot count keeps its verdict. The root's result is the same."""
    if package.is_narrowed:
        return _score_narrowed(package, cases, keep_all)
    scorer = _TreeScorer(package, cases, run_grader)
    root = scorer.group(package.root)
    if root.verdict is Verdict.CE:
        keep_all = True
    elif keep_all:
        scorer.add_played_groups()
    return Scored(
        [scorer.counted.get(case.name) or _uncounted(case, keep_all) for case in cases],
        [scorer.record(group) for group in package.root.groups()],
    )


class _TreeScorer:
    """Goes through the tree in order, and looks at no case that the format would not play."""

    def __init__(self, package: Package, cases: Sequence[CaseResult], run: RunGrader) -> None:
        self._package, self._run_grader = package, run
        self._cases = {case.name: case for case in cases}
        self._groups: dict[str, MemberResult] = {}
        self.counted: dict[str, CaseResult] = {}

    def group(self, group: Group) -> MemberResult:
        self._groups[group.name] = self._result(group) if self._may_run(group) else _SKIPPED
        return self._groups[group.name]

    def add_played_groups(self) -> None:
        played = {name for name, case in self._cases.items() if case.verdict is not Verdict.SKIP}
        for group in self._package.root.groups():
            if group.name not in self._groups and played.issuperset(group.case_names()):
                self.group(group)

    def record(self, group: Group) -> GroupResult:
        verdict, score, message = self._groups.get(group.name, _SKIPPED)
        if not self._package.scoring:
            score = 1 if verdict is Verdict.AC else 0
        elif not group.name and isinstance(group.rule, Grading) and verdict is not Verdict.AC:
            score = 0  # The legacy format gives a rejected submission no score.
        return GroupResult(
            suite=self._package.path,
            name=group.name,
            verdict=verdict,
            score=None if verdict is Verdict.JE else _tidy(score),
            max_score=None if group.max_score is None else _tidy(group.max_score),
            message=message,
        )

    def _may_run(self, group: Group) -> bool:
        required = group.rule.requires if isinstance(group.rule, Aggregation) else ()
        return all(self._groups.get(name, _SKIPPED).verdict is Verdict.AC for name in required)

    def _result(self, group: Group) -> MemberResult:
        results = []
        for member in group.members:
            result = self.group(member) if isinstance(member, Group) else self._case(member, group)
            if result.verdict in _FATAL:
                return result
            results.append(result)
            if group.rule.breaks and _ends_group(member, result):
                break
        if isinstance(group.rule, Grading):
            result = grade(group.rule, results, self._run_grader)
        else:
            result = _aggregate(group, group.rule, results)
        if not result.message:
            return result
        place = f"data/{group.name}".rstrip("/")
        return result._replace(message=f"{place}: {result.message}")

    def _case(self, name: str, group: Group) -> MemberResult:
        case = self._cases.get(name)
        if case is None or case.verdict is Verdict.SKIP:
            return MemberResult(Verdict.JE, message=f"{name} counts, but was not played")
        games, scores = [], []
        for game in case.games:
            try:
                scores.append(game_score(game, group, scoring=self._package.scoring))
                games.append(game)
            except JudgeError as error:
                games.append(replace(game, verdict=Verdict.JE, message=str(error)))
        verdict = overall([case.verdict, *(game.verdict for game in games)])
        worst = min if self._package.objective == "max" else max
        score = 0 if verdict in _FATAL else worst(scores, default=0)
        if verdict not in (Verdict.AC, *_FATAL):
            score = group.rule.reject_score if isinstance(group.rule, Grading) else 0
        self.counted[name] = replace(
            case,
            verdict=verdict,
            games=tuple(games),
            points=_tidy(max(case.points, score)),
            score=None if verdict is Verdict.JE else _tidy(score),
        )
        return MemberResult(verdict, score)


def _ends_group(member: Group | str, result: MemberResult) -> bool:
    """Whether this member ends a group that stops at its first failure.

    A member that sums its cases' scores does not, since it may score despite a failed case.
    """
    rule = member.rule if isinstance(member, Group) else None
    if isinstance(rule, Aggregation) and not rule.breaks:
        return result.verdict is Verdict.SKIP
    return result.verdict is not Verdict.AC


def _aggregate(group: Group, rule: Aggregation, results: Sequence[MemberResult]) -> MemberResult:
    played = [result.verdict for result in results if result.verdict is not Verdict.SKIP]
    verdict = overall(played)
    if verdict is Verdict.AC and len(played) < len(results):
        verdict = Verdict.SKIP
    scores = [result.score for result in results]
    if rule.mode == "pass-fail":
        return MemberResult(verdict, (group.max_score or 0) if verdict is Verdict.AC else 0)
    score = min(scores) if rule.mode == "min" else sum(scores)
    maximum = _LARGEST_UNBOUNDED if group.max_score is None else group.max_score
    if exceeds(score, maximum):
        cause = f"the score of {score:.10g} is above the max_score of {maximum:g}"
        return MemberResult(Verdict.JE, message=cause)
    return MemberResult(verdict, score)


def _score_narrowed(package: Package, cases: Sequence[CaseResult], keep_all: bool) -> Scored:
    """The package's rules need all of its cases. With only some, each is worth a point."""
    ends = {case.name: case.ends for case in package.cases}
    ended: set[str] = set()
    scored, counted = [], []
    for case in cases:
        if any(is_in(case.name, group) for group in ended):
            scored.append(replace(_uncounted(case, keep_all), points=1))
            continue
        if case.verdict not in (Verdict.AC, Verdict.CE):
            ended.update(ends[case.name])
        score = None if case.verdict is Verdict.JE else int(case.verdict is Verdict.AC)
        scored.append(replace(case, points=1, score=score))
        counted.append(case)
    unplayed = [case.name for case in counted if case.verdict is Verdict.SKIP]
    verdict = Verdict.JE if unplayed else overall(case.verdict for case in counted)
    root = GroupResult(
        suite=package.path,
        name="",
        verdict=verdict,
        score=None if verdict is Verdict.JE else sum(case.score or 0 for case in scored),
        max_score=len(cases),
        message=f"{unplayed[0]} counts, but was not played" if unplayed else "",
    )
    return Scored(scored, [root])


def _uncounted(case: CaseResult, keep: bool) -> CaseResult:
    points = _tidy(case.points)
    if keep:
        return replace(case, points=points, score=None if case.verdict is Verdict.JE else 0)
    games = tuple(
        Game(seed=game.seed, verdict=Verdict.SKIP, cpu_seconds=0, message=NOT_COUNTED)
        for game in case.games
    )
    return replace(case, verdict=Verdict.SKIP, points=points, score=0, games=games, played=())


def _tidy(score: float) -> float:
    score = round(score, DIGITS)
    return int(score) if score == int(score) else score
