"""The page's decision trees, in Chromium."""

import itertools
import random
import re
from collections import Counter
from pathlib import Path

import pytest
from msgspec.structs import replace

from judge import api
from judge.core.results import Turn, TurningPoint
from judge.core.verdicts import Verdict
from judge.reports.html import tree
from tests.comparing.documents import case, game, results, solution
from tests.comparing.test_page import LOWEST_CONTRAST, browser, played, show, tab  # noqa: F401
from tests.support import random_words

# ruff: noqa: F811

pytestmark = pytest.mark.slow
SOLUTIONS = Path(__file__).parents[2] / "solutions"
WORDS = ["aa", "ab", "bb", "cc", "dd"]
OPEN_ALL = """(root) => {
  for (let next; (next = root.querySelector("details:not([open]), .tree-more")); ) {
    if (next.matches("button")) next.click();
    else { next.open = true; next.ontoggle(); }
  }
}"""
READ_ROWS = """(root) => {
  const texts = (row, selector) => [...row.querySelectorAll(selector)].map((e) => e.textContent);
  const wayTo = (row) => {
    const above = (row.matches("summary") ? row.parentNode : row).parentNode.closest("details");
    const own = texts(row, ":scope > .tree-reply, :scope > .tree-move :is(code, .tree-reply)");
    return [...(above ? wayTo(above.firstChild) : []), ...own];
  };
  return [...root.querySelectorAll("summary, .tree-leaf")].map((row) => ({
    way: wayTo(row),
    isLeaf: !row.matches("summary"),
    secrets: texts(row.matches("summary") ? row.nextSibling.firstChild : row, "a"),
    lost: row.closest(".tree-leaf, details").matches(".tree-lost"),
  }));
}"""


def games_of(order, secrets=WORDS, limit=10, **fields):
    """Of the strategy that guesses the first word in `order` that fits the replies."""

    def matches(word, other):
        return sum(map(str.__eq__, word, other))

    for secret in secrets:
        guesses = []
        for word in order:
            if all(matches(guess, word) == matches(guess, secret) for guess in guesses):
                guesses.append(word)
        verdict = Verdict.AC if len(guesses) <= limit else Verdict.QLE
        yield played(secret, guesses, verdict=verdict, **fields)


def one(games, **fields):
    return results(solution("a.py", case(games, **fields)))


def text(page, selector=".tree"):
    return " ".join(page.locator(selector).inner_text().split())


def unfolded(page):
    page.locator(".tree").evaluate(OPEN_ALL)
    return page


def losing():
    """`dd` is found by the fourth guess, and three are allowed."""
    *won, lost = games_of(WORDS, limit=3)
    assert [turn.arguments[0] for turn in lost.transcript] == ["aa", "bb", "cc", "dd"]
    return [*won, replace(lost, turning_point=TurningPoint(2, "cd"))]


@pytest.mark.parametrize("seed", range(2))
def test_every_row_agrees_with_the_transcripts(show, seed):
    words = random_words(seed, 60)
    games = {each.secret: each for each in games_of(words, words, limit=4)}
    rows = unfolded(show(one(games.values()))).locator(".tree-drawing").evaluate(READ_ROWS)
    ways = {
        secret: [
            part
            for turn in each.transcript
            for part in (f"guess {turn.arguments[0]}", str(turn.reply))
        ]
        for secret, each in games.items()
    }
    assert sorted(row["secrets"][0] for row in rows if row["isLeaf"]) == sorted(words)
    assert {row["lost"] for row in rows} == {True, False}
    for row in rows:
        way = row["way"]
        fitting = {secret for secret in words if ways[secret][: len(way)] == way}
        assert set(row["secrets"]) == fitting
        assert row["lost"] == any(games[each].verdict is Verdict.QLE for each in fitting)


@pytest.mark.parametrize("seed", range(2))
def test_partings_agree_with_the_transcripts(show, seed):
    words = random_words(seed, 60)
    other_order = words[:1] + random.Random(seed).sample(words[1:], len(words) - 1)
    mine, theirs = (list(games_of(order, words, limit=4)) for order in (words, other_order))
    page = unfolded(show(results(solution("a.py", mine), solution("b.py", theirs))))
    sizes, costs = Counter(), set()
    for a, b in zip(mine, theirs, strict=True):
        if a.transcript != b.transcript:
            pairs = zip(a.transcript, b.transcript, strict=False)
            sizes[tuple(itertools.takewhile(lambda pair: pair[0] == pair[1], pairs))] += 1
        better, worse = sorted(min(each.guesses, 5) for each in (a, b))
        if better < worse:
            name = "a.py" if a.guesses > b.guesses else "b.py"
            costs.add((name, f"{a.secret} ({'QLE' if worse == 5 else worse} against {better})"))
    shown = re.findall(r"for (\d+) secrets?:", text(page, ".tree-partings"))
    assert sorted(map(int, shown)) == sorted(sizes.values())
    assert len(sizes) > 1
    listed = {
        (re.search(r"[ab]\.py", line)[0], cost)
        for line in page.locator(".tree-partings .tree-secrets").all_text_contents()
        for cost in re.findall(r"\w+ \(\w+ against \d\)", line)
    }
    assert listed == costs


def test_a_losing_move_among_calls_that_split_nothing_is_shown_once(show):
    point = TurningPoint(3, "bb")
    games = [played(word, ["aa"] * 11, hit=False, turning_point=point) for word in ("bb", "cc")]
    page = unfolded(show(one(games)))
    assert "and 8 more calls with one reply for all" in text(page)
    assert text(page, ".tree-losing").startswith("Losing move: 3. guess aa.")


def test_a_secret_leads_to_its_game_under_the_chosen_seed(show):
    page = show(one([*games_of(WORDS), *games_of(WORDS[::-1], seed=7)]))
    assert "The games differ from seed to seed. 5 candidates 1. guess aa" in text(page)
    page.get_by_label("Under seed").select_option("7")
    assert "5 candidates 1. guess dd" in text(page)
    page.locator(".tree").get_by_role("link", name="ab").first.click()
    assert "Secret ab, seed 7" in page.wait_for_selector(".game:focus").inner_text()


def test_seeds_that_play_alike_are_said_to(show):
    page = show(one([*games_of(WORDS), *games_of(WORDS, seed=1)]))
    assert "Every seed gives this tree." in text(page)


def test_the_reader_chooses_both_solutions(show):
    orders = {"a.py": WORDS, "b.py": WORDS, "c.py": WORDS[::-1]}
    page = show(results(*(solution(name, games_of(order)) for name, order in orders.items())))
    page.get_by_label("Tree of").select_option("a.py")
    page.get_by_label("Compared with").select_option("b.py")
    assert "They play alike on the 5 secrets" in text(page)
    page.get_by_label("Compared with").select_option("c.py")
    parting = "at the start for 5 secrets: a.py plays guess aa, and c.py plays guess dd."
    assert parting in text(page)
    page.get_by_label("Compared with").select_option("no other")
    assert text(page, ".tree-partings") == ""


def test_games_that_are_not_one_tree_are_not_drawn(show):
    page = show(one([played("bb", ["aa", "bb"]), played("cc", ["aa", "cc"])]))
    why = "not form one tree: after 1. guess aa 0 it plays guess bb for bb, but plays guess cc"
    assert why in text(page)
    assert page.locator(".tree details").count() == 0


def test_different_answers_to_the_same_replies_are_not_one_tree(show):
    turns = (Turn("isBadVersion", (3,), True),)
    games = [game(1, secret=n, answer=n, transcript=turns, hit=None) for n in (1, 2)]
    page = show(one(games, problem="first-bad-version"))
    assert "it answers 1 for 1, but answers 2 for 2" in text(page)


def test_calls_that_are_shown_alike_are_still_told_apart(show):
    games = [played(secret, ["x" * 60 + secret], hit=False) for secret in ("aa", "bb")]
    assert "do not form one tree" in text(show(one(games)))


def test_calls_after_the_hit_are_not_drawn(show):
    games = [replace(played(word, ["aa", word, "zz"]), guesses=2) for word in ("ab", "bb")]
    assert "guess zz" not in text(unfolded(show(one(games))))


def test_skipped_games_are_counted_and_are_no_candidates(show):
    skipped = replace(game(0, secret="ee", verdict=Verdict.SKIP), guesses=None)
    page = show(one([*games_of(WORDS), skipped]))
    assert "a.py skipped 1 secret of 6" in text(page)
    assert text(page, ".tree summary >> nth=0").startswith("5 candidates")


def test_a_solution_whose_calls_were_not_kept_has_no_tree(show):
    bare = [replace(each, transcript=()) for each in games_of(WORDS)]
    page = show(results(solution("a.py", games_of(WORDS)), solution("b.py", bare)))
    assert "No tree of b.py: these results do not keep the calls" in text(page)


def test_a_very_long_game_is_cut_and_said_to_be(show):
    endless = ["aa"] * (tree.DEEPEST + 1)
    page = show(one(played(word, endless, hit=False) for word in ("bb", "cc")))
    assert "the tree is cut here 2 lost" in text(page)


def test_trees_beyond_the_limit_are_left_out_and_counted(show, monkeypatch):
    monkeypatch.setattr(tree, "MOST_TURNS", 1)
    three = [list(games_of(WORDS))] * 3
    page = show(results(solution("a.py", *three), solution("b.py", *three)))
    assert "To keep the page small, there is no tree of 2 cases" in text(page)
    assert "No tree of b.py: it is left out" in text(page)


def test_a_branch_is_built_when_it_is_opened(show):
    words = random_words(0, 200)
    page = show(one(games_of(words, words)))
    assert page.locator(".tree-inside").count() == 1
    page.locator(".tree summary").nth(1).click()
    page.wait_for_selector(".tree-inside .tree-inside")


def test_the_arrow_keys_walk_and_fold_the_tree(show):
    page = show(one(games_of(WORDS)))
    page.locator(".tree summary").first.press("ArrowDown")
    assert text(page, ":focus").startswith("0 3 candidates")
    page.keyboard.press("ArrowRight")
    page.wait_for_selector(".tree-inside .tree-inside")
    seen = []
    for key in ("Down", "Down", "Left", "Left", "Down", "Up", "Left"):
        page.keyboard.press(f"Arrow{key}")
        seen.append(text(page, ":focus")[:5])
    assert seen == ["0 2 c", "bb", "0 3 c", "0 3 c", "ab", "0 3 c", "5 can"]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_deep_tree_is_legible_and_fits_a_phone(show, scheme):
    words = [letter * 30 for letter in "abcdefghijklmnopqrstuvwxyz"]
    deep = list(games_of(words, words))
    deep[-1] = replace(deep[-1], turning_point=TurningPoint(9, words[0]))
    pair = solution("long_" * 20 + ".py", deep), solution("b.py", games_of(words[::-1], words))
    page = unfolded(show(results(*pair), scheme, 390))
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    assert page.locator(".tree summary").last.bounding_box()["width"] > 180
    assert page.evaluate(LOWEST_CONTRAST)[0] >= 4.5


def test_a_real_binary_search_is_drawn_with_its_answers(show, write):
    suite = write("s.yaml", "problem: first-bad-version\ncases:\n- {name: four, n: 4}\n")
    document = api.run(SOLUTIONS / "first-bad-version/accepted/binary_search.py", suite)
    rows = unfolded(show(document)).locator(".tree-drawing").evaluate(READ_ROWS)
    assert {row["secrets"][0]: row["way"] for row in rows if row["isLeaf"]} == {
        "1": ["isBadVersion 2", "true", "isBadVersion 1", "true", "1"],
        "2": ["isBadVersion 2", "true", "isBadVersion 1", "false", "2"],
        "3": ["isBadVersion 2", "false", "isBadVersion 3", "true", "3"],
        "4": ["isBadVersion 2", "false", "isBadVersion 3", "false", "4"],
    }
