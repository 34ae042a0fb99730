"""Each page's script runs in Chromium. The other browser tests are marked slow."""

import pytest
from msgspec.structs import replace

from judge.core.results import Turn, TurningPoint
from tests.comparing.documents import HOSTILE, case, game, results, solution
from tests.comparing.test_page import browser, choose, sample, show, tab  # noqa: F401
from tests.comparing.test_tree import losing, one, text, unfolded
from tests.grading.test_overview_page import CLASS, names

# ruff: noqa: F811


def test_a_game_shows_its_guesses_with_the_matching_letters_marked(show):
    page = show(sample())
    names = page.locator(".ranking tbody th").all_inner_texts()
    assert names == ["winner.py", "loser.py", "ladder.py"]
    choose(page, ".grid .choice")
    marked = [
        "".join(word.locator("mark").all_inner_texts()) for word in page.locator(".tiles").all()
    ]
    assert marked == ["aczz", "zz", "czz", "acckzz"]
    choose(page, ".chips a:has-text('ccbazz')")
    assert page.locator(".tiles").all_text_contents() == ["ccbazz"]
    bars = page.get_by_role("img").nth(1)
    assert bars.get_attribute("aria-label").strip() == "Games: 2 at 1; 1 lost;"
    heights = [bar.bounding_box()["height"] for bar in bars.locator("rect").all()]
    assert heights[0] == pytest.approx(2 * heights[1], rel=0.05)


def test_the_tree_opens_at_the_losing_move(show):
    page = show(one(losing()))
    flagged = page.locator(".tree summary:has(.tree-flag)")
    assert flagged.inner_text().split() == "0 3 candidates 2. guess bb losing move 1 lost".split()
    assert page.locator(".tree-losing").is_visible()
    assert text(page, ".tree-losing") == (
        "Losing move: 2. guess bb. After its reply no strategy was sure to win;"
        " cd would have been safe."
    )


def test_hostile_text_in_a_tree_stays_text(show):
    point = TurningPoint(1, HOSTILE[5:])
    games = [
        game(11, secret=secret, transcript=(Turn(HOSTILE, ("",), secret),), hit=False)
        for secret in (HOSTILE, "</script><img>")
    ]
    games[0] = replace(games[0], turning_point=point)
    page = unfolded(show(results(solution(HOSTILE, case(games, name=HOSTILE)))))
    assert page.locator("img").count() == 0
    assert "</script><img>" in text(page)
    assert not {"\x1b", "\u202e"} & set(page.content())


def test_the_class_overview_can_be_filtered(show):
    page = show(CLASS)
    page.select_option("select[name=marker]", "Max")
    assert names(page) == ["Cy"]
