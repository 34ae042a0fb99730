"""What is said above and below a ranking's table, in every format. Nothing here is escaped.

Where a function takes `quote`, it applies that to users' text within a sentence.
"""

from collections.abc import Callable

from judge.core.text import count, listing, plural
from judge.core.verdicts import Verdict
from judge.reports import packages
from judge.reports.cells import span
from judge.reports.problem_text import known_problem, recipe_kinds
from judge.reports.ranking import Ranking

FEWEST_FRESH, MOST_FRESH = 50, 10_000
"""Bounds on the number of cases that a remark suggests for --fresh."""


def title(ranking: Ranking) -> str:
    return ", ".join(dict.fromkeys(case.suite for case in ranking.cases))


def extent(ranking: Ranking) -> str:
    """The games, limits and par that every solution met, and what the ranking goes by."""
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
    """What the ranking goes by, such as `by wins, then mean guesses`."""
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


def remarks(ranking: Ranking, quote: Callable[[str], str] = str) -> list[str]:
    """What a reader must know in order to interpret the figures."""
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
    """How to get more samples. Ten times as many make an interval about a third as wide."""
    samples = plural(ranking.sample_noun)
    known = recipe_kinds(known_problem(ranking.cases[0].problem))
    wanted = min(max(FEWEST_FRESH, 10 * len(ranking.cases)), MOST_FRESH)
    is_class = bool(ranking.standings[0].solution.student)
    if not is_class and wanted > len(ranking.cases) and {"random", "english"}.intersection(known):
        return f"For {wanted:,} new {samples}, run judge compare --fresh {wanted}, with no --suite."
    return f"Add {samples} with --suite{'; judge suite generate makes them' if known else ''}."


def lost_games(ranking: Ranking) -> str:
    """What a `+` means, and how many calls a lost game counts as."""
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
