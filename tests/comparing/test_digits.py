"""Intervals have the digits that they need, and too wide ones say what to run."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.core.verdicts import Verdict
from judge.reports import captions, cells, digits
from judge.reports.ranking import rank, unranked
from tests.comparing.documents import game, results, solution


@pytest.mark.parametrize(
    ("value", "margin", "text"),
    [
        (0.96, 0.22, "+0.96 (+0.74 to +1.18)"),
        (0, 0.003, "0.0000 (-0.0030 to +0.0030)"),
        (0.012, 0.009, "+0.012 (+0.003 to +0.021)"),
        (0.1004, 0.1, "+0.1004 (+0.0004 to +0.2004)"),
        (-0.001, 0.2, "0.00 (-0.20 to +0.20)"),
        (5000, 300, "+5000 (+4700 to +5300)"),
    ],
)
def test_a_difference_has_the_digits_that_it_needs(value, margin, text):
    assert digits.difference(value, margin) == text


@given(st.floats(-2000, 2000), st.floats(1e-7, 100))
def test_no_zero_has_a_sign_and_the_ends_differ(value, margin):
    numbers = re.findall(r"[-+]?[0-9.]+", digits.difference(value, margin))
    assert all(float(each) or each[0] == "0" for each in numbers)
    assert float(numbers[1]) < float(numbers[2])


def test_the_means_of_many_lists_all_get_more_digits():
    steady, varied = [[5] * 100] * 50, [[5] * 100, [7] * 100] * 25
    (ranking,) = rank(results(solution("a.py", *steady), solution("b.py", *varied)))
    shown = [cells.mean(each) + cells.margin(each) for each in ranking.standings]
    assert shown == ["5.0000±0.0014", "6.0000±0.2871"]


@pytest.mark.parametrize(
    ("other", "advised"), [([[5], [4], [7]], True), ([[9], [10], [10]], False)]
)
def test_more_lists_are_advised_only_where_the_best_is_in_doubt(other, advised):
    (ranking,) = rank(results(solution("a.py", [4], [5], [5]), solution("b.py", *other)))
    assert ("judge compare --fresh 50" in " ".join(captions.remarks(ranking))) is advised


def test_a_solution_that_did_not_compile_has_no_rank():
    broken = solution("broken.py", [game(0, verdict=Verdict.CE)])
    document = results(broken, solution("a.py", [4]))
    assert [each.name for each in rank(document)[0].standings] == ["a.py"]
    assert unranked(document) == [broken]
