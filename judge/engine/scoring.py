"""Turn a case's games into its verdict and score, and those into the solution's."""

from collections.abc import Sequence

from msgspec.structs import replace

from judge.core.counting import counted_calls
from judge.core.nouns import call_noun
from judge.core.results import CaseResult, Game, GroupResult, Par, SandboxLevel, SolutionResult
from judge.core.text import count, figure, plural
from judge.core.verdicts import Verdict, overall
from judge.engine import notebook_places
from judge.languages.base import Solution
from judge.languages.registry import is_notebook
from judge.suites.model import Case, Suite

DIGITS = 4


def score_case(
    suite: Suite, case: Case, games: Sequence[Game], sandbox: SandboxLevel
) -> CaseResult:
    result = CaseResult(
        suite=suite.path,
        problem=case.problem.name,
        name=case.name,
        verdict=overall(game.verdict for game in games),
        points=case.points,
        score=None,
        hidden=case.hidden,
        group=case.group,
        limits=case.limits,
        noun=case.problem.call_noun,
        sample_noun=case.problem.sample_noun,
        played=tuple(sorted({game.played for game in games if game.played})),
        sandbox=sandbox,
        games=tuple(games),
    )
    if result.verdict is Verdict.JE:
        return result
    rule, score = case.scoring, float(case.points)
    steps = [f"{figure(case.points)} point{'' if case.points == 1 else 's'}"]
    won = sum(game.verdict is Verdict.AC for game in games)
    if rule.partial:
        score *= won / len(games)
        steps.append(f"{won}/{len(games)} games won")
    elif won < len(games):
        return replace(result, score=0)
    if rule.efficiency:
        par = case.par if rule.target == "par" else None
        ratio, reason = _efficiency(result, rule.target, par)
        score *= 1 - rule.efficiency + rule.efficiency * ratio
        steps.append(f"({1 - rule.efficiency:g} + {rule.efficiency:g} x min(1, {reason}))")
        result = replace(result, par=par)
    arithmetic = f"{' x '.join(steps)} = {figure(score)}" if len(steps) > 1 else ""
    return replace(result, score=_tidy(score), arithmetic=arithmetic)


def _efficiency(result: CaseResult, target: str | float, par: Par | None) -> tuple[float, str]:
    calls, noun = counted_calls(result), call_noun([result])
    if not calls:
        return 0, "0 for a lost game without a limit"
    if isinstance(target, str):
        # The upper bound, because only that is known to be reachable.
        goal = max(1, par.upper) if par else result.limits.guesses or 1
        worst = max(1, *calls)
        return min(1, goal / worst), f"par {goal} / worst game of {count(worst, noun)}"
    mean = max(1, round(sum(calls) / len(calls), DIGITS))
    return min(1, target / mean), f"target {target:g} / mean of {mean:g} {plural(noun)}"


def score_solution(solution: Solution, cases: Sequence[CaseResult]) -> SolutionResult:
    """A file in which no entry point was found has no cases, and its verdict is CE."""
    cases = _with_groups(cases)
    verdict = overall(case.verdict for case in cases) if cases else Verdict.CE
    has_lines = not is_notebook(solution.main)
    unlisted = solution.files if solution.contest else solution.aliases
    return SolutionResult(
        path=solution.path,
        variant=solution.variant,
        params=solution.params,
        verdict=verdict,
        score=None if verdict is Verdict.JE else _tidy(sum(case.score or 0 for case in cases)),
        max_score=_tidy(sum(case.points for case in cases)),
        message="" if cases else notebook_places.in_text(solution.remark, solution),
        language=solution.language,
        entry=str(solution.entry or ""),
        entry_line=(solution.entry.line or None) if solution.entry and has_lines else None,
        entry_given=solution.entry_given,
        other_entries=solution.other_entries,
        program=solution.program,
        sha256=solution.sha256,
        data=tuple(n for n in solution.data if n not in unlisted),
        cases=tuple(cases),
    )


def with_package_scores(result: SolutionResult, groups: Sequence[GroupResult]) -> SolutionResult:
    """The result with the verdict and the score of its packages' root groups."""
    roots = [group for group in groups if not group.name]
    verdict = overall(root.verdict for root in roots)
    return replace(
        result,
        verdict=verdict,
        score=None if verdict is Verdict.JE else _tidy(sum(root.score or 0 for root in roots)),
        max_score=_tidy(sum(map(_max_score, roots))),
        groups=tuple(groups),
    )


def _max_score(root: GroupResult) -> float:
    """Where a package sets no bound, the score itself stands for the maximum."""
    if root.max_score is None:
        return root.score or 0
    return root.max_score


def _with_groups(cases: Sequence[CaseResult]) -> list[CaseResult]:
    """Each case of a group earns the lowest share of its points that any of them earned.

    A JE is not held against the others: the solution then has no score at all.
    """
    lowest: dict[tuple[str, str], float] = {}
    for case in cases:
        if case.group and case.score is not None:
            group = case.suite, case.group
            lowest[group] = min(lowest.get(group, 1), _share(case))
    return [_lowered_to(lowest.get((case.suite, case.group), 1), case) for case in cases]


def _share(case: CaseResult) -> float:
    if case.verdict is Verdict.AC and case.score == _tidy(case.points):
        return 1
    return case.score / case.points if case.score else 0


def _lowered_to(share: float, case: CaseResult) -> CaseResult:
    score = _tidy(case.points * share)
    if case.score is None or case.score <= score:
        return case
    if not case.arithmetic:
        return replace(case, score=score)
    arithmetic = f"{case.arithmetic}, lowered to {figure(score)} by its group"
    return replace(case, score=score, arithmetic=arithmetic)


def _tidy(score: float) -> float:
    score = round(score, DIGITS)
    return int(score) if score == int(score) else score
