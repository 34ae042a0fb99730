"""The page for `judge compare`, `run` and `check`."""

from judge.core.results import Results
from judge.core.verdicts import Verdict
from judge.reports import captions, cells, histograms, outcomes, packages
from judge.reports.html import evidence, games, mistakes, tree
from judge.reports.html.addresses import Addresses
from judge.reports.html.page import render_page
from judge.reports.ranking import Ranking, rank, unranked


def render(results: Results) -> str:
    rankings = rank(results)
    addresses = Addresses(rankings)
    return render_page(
        "comparison.html",
        results,
        styles=["comparison.css", "game.css", "tree.css"],
        scripts=["game.js", "comparison.js", *tree.SCRIPTS],
        rankings=rankings,
        unranked=unranked(results),
        addresses=addresses,
        games=games.as_json(results, rankings, addresses),
        trees=tree.for_page(rankings),
        verdicts_in=_verdicts_in,
        bins=histograms.bins,
        captions=captions,
        cells=cells,
        outcomes=outcomes,
        packages=packages,
        mistakes=mistakes,
        evidence=evidence,
    )


def _verdicts_in(ranking: Ranking) -> list[Verdict]:
    """The verdicts that the page shows, and so has to explain."""
    cases = [case for standing in ranking.standings for case in standing.solution.cases]
    used = {case.verdict for case in cases}
    used.update(game.verdict for case in cases if not case.hidden for game in case.games)
    return [verdict for verdict in Verdict if verdict in used]
