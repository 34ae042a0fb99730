"""What the comparison's page holds, as far as no browser is needed to tell."""

import re

import pytest
from msgspec.structs import replace

from judge.core.results import Printed, TurningPoint
from judge.reports import html
from judge.reports.hidden import reveal
from judge.reports.html import tree
from judge.reports.ranking import rank
from tests.comparing.documents import case, ladder_case, results, solution
from tests.comparing.test_page import played
from tests.comparing.test_page_failures import lost
from tests.comparing.test_tree import WORDS, games_of, one
from tests.support import random_words


def test_nothing_of_a_failed_hidden_case_is_in_the_page():
    told = {"expected": "wanted", "answer": "given", "trace": "traced", "output": "spoken"}
    secret = lost(turning_point=TurningPoint(2, "better"), printed=(Printed(0, "spoken"),), **told)
    page = html.render(results(solution("a.py", case([secret], hidden=True)), command="run"))
    content = page.partition("<main>")[2].partition("</main>")[0]
    assert "failed 1 hidden case" in content
    assert not [word for word in (*told.values(), "acckzz", "better", "game=") if word in content]


def test_a_case_with_no_calls_kept_is_counted():
    bare = [replace(each, transcript=()) for each in games_of(WORDS)]
    assert "There is no tree of 1 case, since" in html.render(one(bare))


def test_nothing_of_a_hidden_case_is_in_the_data_unless_it_is_shown():
    hidden = case(games_of(["qq", "rr"], ["qq", "rr"]), 1, hidden=True)
    document = results(solution("a.py", games_of(WORDS), hidden))
    assert not re.search("qq|rr|list-1", tree.for_page(rank(document)).json)
    assert "qq" in tree.for_page(rank(reveal(document))).json


@pytest.mark.parametrize(
    "only",
    [
        ladder_case(0.1),
        case([played("aa", ["aa"])]),
        case([played("aa", ["aa"]), played("bb", ["bb"], seed=1)]),
    ],
    ids=["no secrets", "one secret", "an adversary under two seeds"],
)
def test_a_case_without_several_secrets_has_no_tree(only):
    assert tree.for_page(rank(results(solution("a.py", only)))).sections == []


def test_solutions_that_play_alike_add_almost_nothing():
    words = random_words(0, 200)
    games = list(games_of(words, words))
    documents = (results(*(solution(f"{n}.py", games) for n in range(size))) for size in (1, 12))
    alone, dozen = (len(tree.for_page(rank(each)).json) for each in documents)
    assert dozen < 1.05 * alone


def test_the_better_move_is_set_as_code_and_has_no_backticks():
    page = html.render(one([lost(turning_point=TurningPoint(6, "eiowzz")), lost()]))
    content = page.partition("<main>")[2].partition("</main>")[0]
    assert "sure to win; <code>eiowzz</code> would have been safe." in content
    assert "`" not in content
