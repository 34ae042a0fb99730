import click
import pytest

from judge.core.limits import Limits
from judge.core.results import Par
from judge.core.verdicts import Verdict
from judge.reports import captions, cells, histograms
from judge.reports.figures import add_up
from judge.reports.ranking import rank, unranked
from judge.reports.short_names import short_names
from judge.reports.terminal import compare
from tests.comparing.documents import case, game, ladder_case, results, solution


def order(*solutions):
    return [(each.rank, each.name) for each in rank(results(*solutions))[0].standings]


def test_wins_come_first_then_the_mean_and_equals_share_a_rank():
    assert order(
        solution("gambler", [1, 1, 11]),
        solution("slow", [9, 9, 9]),
        solution("twin", [5, 5, 5]),
        solution("quick", [5, 5, 5]),
    ) == [(1, "quick"), (1, "twin"), (3, "slow"), (4, "gambler")]


def test_those_who_share_a_rank_name_the_same_peers():
    lists = [4, 6], [5, 5], [5, 6]
    twins = [solution(name, *lists) for name in "bc"]
    (ranking,) = rank(results(solution("a", [4, 6], [5, 5], [5, 5]), *twins))
    assert [cells.peers(ranking, each) for each in ranking.standings] == ["#2", "#1-2", "#1-2"]


def test_the_margin_behind_tied_leaders_does_not_depend_on_their_names():
    def margin(one, other):
        leaders = solution(one, [2], [4], [6]), solution(other, [6], [4], [2])
        return rank(results(*leaders, solution("last", [3], [5], [7])))[0].standings[-1].behind

    assert margin("a", "b") == margin("b", "a")


def test_more_seeds_are_not_more_wins():
    repeated = [game(n, seed) for seed in range(5) for n in (2, 11)]
    assert order(solution("random", repeated), solution("sure", [9, 9]))[0] == (1, "sure")


@pytest.mark.parametrize("verdict", [Verdict.RTE, Verdict.WA, Verdict.TLE, Verdict.SKIP])
def test_losing_early_improves_no_figure(verdict):
    figures = add_up([case([5, game(1, verdict=verdict, hit=False)], par=Par(7, 8))])
    assert (figures.wins, figures.mean) == (1, 8)
    assert (cells.worst(figures), cells.over_par(figures)) == ("11+", "3+")


def test_skipped_games_do_not_lower_the_cpu_time():
    slow = game(1, verdict=Verdict.TLE, cpu_seconds=2.5)
    assert add_up([case([slow, game(0, verdict=Verdict.SKIP, cpu_seconds=0)])]).cpu_seconds == 2.5


@pytest.mark.parametrize(
    ("worst", "par", "shown"),
    [(13, Par(8, 8), "5"), (10, Par(7, 9), "1-3"), (8, Par(7, 9), "0-1"), (2, Par(4, 4), "0")],
)
def test_the_distance_from_par_claims_only_what_is_proven(worst, par, shown):
    assert cells.over_par(add_up([case([1, worst], par=par)])) == shown


def test_one_loss_never_rounds_to_all_won():
    assert cells.won(add_up([case([game(1)] * 9999 + [11])])) == "99.9%"


def test_ladders_go_by_correctness_then_time_and_close_times_are_not_told_apart():
    (ranking,) = rank(
        results(
            solution("wrong", ladder_case(0.001, Verdict.WA)),
            solution("slow", ladder_case(0.5)),
            solution("close", ladder_case(0.11)),
            solution("quick", ladder_case(0.1)),
        )
    )
    found = [(each.name, each.peers) for each in ranking.standings]
    assert found == [("quick", [1]), ("close", [0]), ("slow", []), ("wrong", [])]


def test_only_solutions_that_met_the_same_cases_are_ranked_together():
    document = results(
        solution("a", [3]),
        solution("ladder", ladder_case(0.1)),
        solution("b", [4]),
        solution("more-cases", [1], [1]),
        solution("unlucky", [game(0, verdict=Verdict.JE)]),
        solution("empty"),
    )
    names = [[each.name for each in ranking.standings] for ranking in rank(document)]
    assert names == [["a", "b"], ["ladder"], ["more-cases"]]
    assert [each.path for each in unranked(document)] == ["unlucky", "empty"]


def test_the_histogram_keeps_lost_games_apart():
    (ranking,) = rank(results(solution("a", [1, 3, 3, 10, 13, game(2, verdict=Verdict.RTE)])))
    assert histograms.bins(ranking).counts(ranking.standings[0]) == [1, 0, 2, *[0] * 6, 1, 2]


def test_short_names_stay_distinct():
    paths = ["x/ann/s.py", "x/bob/s.py", "x/bob/t.py", "s.py", "/s.py"]
    assert short_names(paths) == ["ann/s.py", "bob/s.py", "t.py", "s.py", "/s.py"]


@pytest.mark.parametrize("limit", [None, 1_000_000])
def test_long_games_have_short_labels_and_fit_the_terminal(limit):
    def sorter(name, *calls, last=Verdict.AC):
        games = [game(n, verdict=Verdict.AC) for n in calls[:-1]] + [game(calls[-1], verdict=last)]
        kind = {"limits": Limits(guesses=limit), "noun": "comparison"}
        return solution(name, *(case([each], n, **kind) for n, each in enumerate(games)))

    crashing = sorter("crashing.py", 15_000, 100_000, 0, last=Verdict.RTE)
    document = results(sorter("merge_sort.py", 15_000, 100_000, 123_456), crashing)
    (ranking,) = rank(document)
    bins = histograms.bins(ranking)
    assert bins.labels == ["20k", "40k", "60k", "80k", "100k", "120k", "140k", "lost"]
    assert bins.counts(ranking.standings[1]) == [1, 0, 0, 0, 1, 0, 0, 1]
    assert max(map(len, click.unstyle(compare.render(document)).splitlines())) <= 80


def test_a_loss_counts_by_the_budget_of_its_own_case():
    crash = game(0, verdict=Verdict.RTE)
    cases = [case([crash], n, limits=Limits(guesses=n)) for n in (5, 50)]
    (ranking,) = rank(results(solution("crashing.py", *cases)))
    assert ranking.standings[0].figures.mean == (6 + 51) / 2
    assert "limit 5-50" in captions.extent(ranking)
