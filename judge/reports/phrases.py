"""A ranking's figures and remarks in words, the same in every format. Nothing here is escaped."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from judge.core import nouns
from judge.core.results import Results, SolutionResult
from judge.core.text import count, listing, plural, shorten
from judge.core.verdicts import Verdict
from judge.reports import digits, packages
from judge.reports.problem_text import kinds, known_problem

if TYPE_CHECKING:  # `judge run` needs these words, and no ranking.
    from judge.reports.figures import Figures
    from judge.reports.ranking import Ranking, Standing

NOTHING = "-"
MOST_RANGES = 3
FEWEST_FRESH, MOST_FRESH = 50, 10_000
"""The cases that a remark suggests."""
Quote = Callable[[str], str]
"""Applied to users' text within a sentence."""


def title(ranking: Ranking) -> str:
    return ", ".join(dict.fromkeys(case.suite for case in ranking.cases))


def extent(ranking: Ranking) -> str:
    """What every solution met."""
    if ranking.package:
        return f"{count(len(ranking.cases), 'case')}; {order(ranking)}"
    leader = ranking.standings[0].figures
    text = f"{count(leader.games // leader.seeds, 'game')} in {count(len(ranking.cases), 'case')}"
    if not ranking.is_by_calls:
        return f"{text}; {order(ranking)}"
    if ranking.samples not in (None, len(ranking.cases)):
        text += f" on {count(ranking.samples or 0, ranking.sample_noun)}"
    text += f"; {_budgets(ranking)}"
    if pars := [case.par for case in ranking.cases if case.par and not case.hidden]:
        text += f", par {span(min(par.lower for par in pars), max(par.upper for par in pars))}"
    return f"{text}; {order(ranking)}"


def order(ranking: Ranking) -> str:
    if package := ranking.package:
        first = "cases passed" if package.cases_left_out else "verdict"
        if package.scoring:
            first = "the lowest score" if package.objective == "min" else "score"
        return f"by {first}, then the slowest case passed"
    if ranking.is_by_calls:
        return f"by wins, then mean {plural(ranking.noun)}"
    return "by wins, then CPU time" if ranking.times_compare else "by wins"


def _budgets(ranking: Ranking) -> str:
    if not ranking.limits:
        return "no limit"
    text = f"limit {span(ranking.limits[0], ranking.limits[-1])}"
    return text if ranking.all_have_limits else f"{text} or none"


def span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"


def won(figures: Figures) -> str:
    """Rounded down, so that only a solution that never lost reads 100%."""
    if figures.wins in (0, figures.games):
        return f"{figures.share_won:.0%}"
    return f"{1000 * figures.wins // figures.games / 10:.1f}%"


def percent(share: float) -> str:
    return "<1%" if share < 0.01 else ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def mean(standing: Standing) -> str:
    value = standing.figures.mean
    return NOTHING if value is None else f"{value:.{digits.needed(value, standing.least_margin)}f}"


def margin(standing: Standing) -> str:
    """Left out where the mean is only what lost games count as."""
    nominal = standing.figures.unfinished and not standing.figures.wins
    if standing.margin is None or nominal:
        return ""
    return (
        f"±{standing.margin:.{digits.needed(standing.figures.mean or 0, standing.least_margin)}f}"
    )


def worst(figures: Figures) -> str:
    if figures.worst is None:
        return NOTHING
    return f"{figures.worst}{'+' if figures.unfinished else ''}"


def over_par(figures: Figures) -> str:
    if figures.over_par is None:
        return NOTHING
    return f"{figures.over_par[0]}+" if figures.unfinished else span(*figures.over_par)


def milliseconds(figures: Figures) -> str:
    if figures.cpu_seconds is None:
        return NOTHING
    return f"{1000 * figures.cpu_seconds:.{1 if figures.cpu_seconds < 0.1 else 0}f}"


def ways(figures: Figures) -> str:
    return ", ".join(figures.played)


def slowest(standing: Standing) -> str:
    """In seconds."""
    seconds = standing.summary.slowest_win
    return NOTHING if seconds is None else f"{seconds:.3f}"


def cases_passed(standing: Standing) -> str:
    return f"{packages.passed(standing.solution.cases)}/{len(standing.solution.cases)}"


def megabytes(figures: Figures) -> str:
    return NOTHING if figures.memory_mb is None else str(math.ceil(figures.memory_mb))


def behind(standing: Standing) -> str:
    return "" if standing.behind is None else digits.difference(*standing.behind)


def peers(ranking: Ranking, standing: Standing, most: int | None = MOST_RANGES) -> str:
    """The ranks that it cannot be told apart from, as `#1, #3-5`."""
    own = {ranking.standings[position].rank for position in standing.peers}
    ranks = dict.fromkeys(each.rank for each in ranking.standings)
    runs = [list(run) for is_peer, run in itertools.groupby(ranks, own.__contains__) if is_peer]
    ranges = [f"#{span(run[0], run[-1])}" for run in runs]
    return ", ".join(ranges[:most]) + (", ..." if most and ranges[most:] else "")


def losses(figures: Figures) -> str:
    lost = [(verdict, n) for verdict, n in figures.verdicts.items() if verdict is not Verdict.AC]
    return ", ".join(f"{number:,} {verdict}" for verdict, number in lost)


def remarks(ranking: Ranking, quote: Quote = str) -> list[str]:
    """What a reader must know to take the figures rightly."""
    standings, said = ranking.standings, []
    sample = ranking.sample_noun
    if ranking.too_few_samples:
        said.append(_one_sample(ranking))
    elif ranking.samples and standings[0].margin is not None:
        over = count(ranking.samples, sample)
        said.append(f"Intervals are 95%, over {over} (more {plural(sample)} narrow them).")
        if ranking.is_tested and standings[0].peers and not standings[0].solution.student:
            said.append(f"Too few to tell the best apart, if they differ. {_more_samples(ranking)}")
    if ranking.has_too_many_pairs:
        said.append("The class is too large to test each pair of students for a difference.")
    seeds = max(standing.figures.seeds for standing in standings)
    repeated = [quote(standing.name) for standing in standings if standing.figures.seeds > 1]
    if len(repeated) == len(standings):
        said.append(f"Every game was played under {seeds:,} seeds.")
    elif repeated:
        said.append(f"Randomised, so played under {seeds} seeds: {listing(repeated)}.")
    if any(standing.figures.unfinished for standing in standings):
        said.append(lost_games(ranking))
    if ranking.is_by_calls and any(standing.figures.mean is None for standing in standings):
        said.append("A game was lost where there is no limit, so there is no mean.")
    if not ranking.times_compare:
        said.append(
            "Games were played in different ways, so their CPU times and memory do not compare;"
            " --no-branching plays all alike."
        )
    if ranking.package:
        if any(packages.has_skipped(standing.solution) for standing in standings):
            said.append(packages.WHY_SKIPPED)
    elif any(standing.figures.verdicts[Verdict.SKIP] for standing in standings):
        said.append(
            "Games skipped after one ran out of time or memory count as lost;"
            " --play-all plays them."
        )
    return said


def _one_sample(ranking: Ranking) -> str:
    sample = ranking.sample_noun
    has_secrets = any(standing.summary.has_secrets for standing in ranking.standings)
    why = "whose secrets are not independent, " if has_secrets else ""
    return (
        f"{'All' if ranking.samples == 1 else 'Most'} games are on one {sample}, {why}so there are"
        f" no intervals and solutions cannot be told apart. {_more_samples(ranking)}"
    )


def _more_samples(ranking: Ranking) -> str:
    """What to run. Ten times the samples make an interval about a third as wide."""
    samples, known = plural(ranking.sample_noun), kinds(known_problem(ranking.cases[0].problem))
    wanted = min(max(FEWEST_FRESH, 10 * len(ranking.cases)), MOST_FRESH)
    is_class = bool(ranking.standings[0].solution.student)
    if not is_class and wanted > len(ranking.cases) and {"random", "english"}.intersection(known):
        return f"For {wanted:,} new {samples}, run judge compare --fresh {wanted}, with no --suite."
    return f"Add {samples} with --suite{'; judge suite generate makes them' if known else ''}."


def lost_games(ranking: Ranking) -> str:
    won_by_a_hit = any(standing.summary.is_won_by_a_hit for standing in ranking.standings)
    how = "ended without finding its secret" if won_by_a_hit else "was lost before its end"
    said = ["A + marks a game that was lost."]
    if ranking.limits:
        said = [f"A + marks a lower bound: some game {how}."]
        said.append("A lost game counts as at least the limit + 1.")
    if ranking.loss and not ranking.all_have_limits:
        said.append(
            f"Where there is no limit, a lost game counts as {count(ranking.loss, ranking.noun)}:"
            " one more than the longest game that any solution won."
        )
    return " ".join(said)


def cause(solution: SolutionResult) -> str:
    """The message that goes with its verdict, unless only a hidden case has one."""
    shown = (game for case in solution.cases if not case.hidden for game in case.games)
    own = (game.message for game in shown if game.verdict is solution.verdict is not Verdict.AC)
    messages = itertools.chain(packages.faults(solution), own)
    return shorten((solution.message or next(messages, "")).partition("\n")[0], 300)


def meaning(results: Results, solution: SolutionResult) -> str:
    partly = packages.is_partly_accepted(results, solution)
    return "partly accepted" if partly else nouns.meaning(solution)


def reason(results: Results, solution: SolutionResult) -> str:
    return ": ".join(filter(None, [meaning(results, solution), cause(solution)]))


def expectations(solution: SolutionResult, quote: Quote = str) -> list[str]:
    """What `judge check` found."""
    unmet = [f"not as expected: {quote(text)}" for text in solution.unmet or ()]
    unmet += (f"known failure: {quote(text)}" for text in solution.known)
    met = ["as expected"] if solution.unmet == () and not unmet else []
    return [*unmet, *met, *(f"warning: {quote(text)}" for text in solution.warnings)]


def interruption(results: Results, quote: Quote = str) -> str:
    """Empty for whole results."""
    if not results.interrupted:
        return ""
    said = "Interrupted, so these results are not whole: verdicts and figures are of the cases"
    if results.command == "compare":
        cases = max(len(solution.cases) for solution in results.solutions)
        said += f" that every solution had finished ({cases:,})."
    else:
        said += " that were finished."
    absent = [quote(each.name) for each in results.left_out]
    return f"{said} Not judged: {listing(absent)}." if absent else said


def headline(results: Results) -> str:
    return f"Interrupted: {_tally(results)} so far" if results.interrupted else _tally(results)


def _tally(results: Results) -> str:
    solutions = results.solutions
    total = count(len(solutions), "solution")
    if results.command == "compare":
        return f"{total} compared"
    if results.command == "check":
        from judge.reports import shortfalls

        return shortfalls.tally(results)
    accepted = sum(packages.is_solved(results, solution) for solution in solutions)
    partly = sum(packages.is_partly_accepted(results, solution) for solution in solutions)
    return f"{accepted:,} of {total} accepted" + (f", and {partly:,} partly" if partly else "")
