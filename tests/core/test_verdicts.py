import pytest

from judge.core.results import Par
from judge.core.verdicts import Verdict, overall


@pytest.mark.parametrize(
    ("parts", "whole"),
    [
        ("", "AC"),
        ("AC AC", "AC"),
        ("AC WA TLE", "WA"),
        ("TLE SKIP WA", "TLE"),
        ("AC SKIP", "SKIP"),
        ("WA CE JE", "JE"),
    ],
)
def test_the_whole_has_the_judges_failure_or_else_the_first(parts, whole):
    assert overall(map(Verdict, parts.split())) is Verdict(whole)


def test_every_verdict_has_a_meaning_of_its_own():
    assert len({verdict.meaning for verdict in Verdict}) == len(Verdict)


def test_a_meaning_uses_the_problems_noun():
    assert Verdict.QLE.meaning_for("query") == "too many queries"


def test_only_running_out_of_time_or_memory_is_exhaustion():
    assert [str(verdict) for verdict in Verdict if verdict.is_exhaustion] == ["TLE", "ILE", "MLE"]


@pytest.mark.parametrize(("limit", "fair"), [(3, False), (4, None), (5, None), (6, True)])
def test_a_limit_between_the_bounds_on_par_is_undecided(limit, fair):
    assert Par(4, 6).fair(limit) is fair
