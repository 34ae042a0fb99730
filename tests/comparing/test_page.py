"""The web page, in Chromium."""

import os
import random
import shutil

import pytest
from playwright.sync_api import sync_playwright

from judge import api
from judge.core.limits import Limits
from judge.core.results import Turn
from judge.core.verdicts import Verdict
from judge.problems import registry
from judge.reports import html
from tests.comparing.documents import HOSTILE, PARTIAL, case, game, ladder_case, results, solution
from tests.packages.support import guessing_files, write_package
from tests.reports.exercises import PLUGIN
from tests.support import WORDS, random_words

pytestmark = pytest.mark.slow
LOWEST_CONTRAST = """() => {
  const channels = (colour) => colour.match(/[\\d.]+/g).map(Number);
  const luminance = (colour) => channels(colour).slice(0, 3)
    .map((c) => (c / 255 <= 0.04045 ? c / 255 / 12.92 : ((c / 255 + 0.055) / 1.055) ** 2.4))
    .reduce((sum, c, at) => sum + c * [0.2126, 0.7152, 0.0722][at], 0);
  const behind = (element) => {
    const colour = getComputedStyle(element).backgroundColor;
    return channels(colour)[3] === 0 ? behind(element.parentElement) : colour;
  };
  const ratios = [...document.body.querySelectorAll(":not(script, noscript)")]
    .filter((element) => [...element.childNodes].some((node) => node.data?.trim()))
    .map((element) => {
      const ink = getComputedStyle(element)[element instanceof SVGElement ? "fill" : "color"];
      const both = [luminance(ink) + 0.05, luminance(behind(element)) + 0.05];
      return Math.max(...both) / Math.min(...both);
    });
  return [Math.min(...ratios), luminance(behind(document.body))];
}"""


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        stop = pytest.fail if os.environ.get("JUDGE_TESTS_NEED_ALL") == "1" else pytest.skip
        stop("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=path, args=["--disable-gpu"], timeout=180_000
        )


@pytest.fixture(scope="module")
def tab(browser):
    page = browser.new_page()
    page.set_default_timeout(120_000)
    return page


@pytest.fixture
def show(tab, tmp_path):
    """Open a document's page. It may log nothing, and fetch nothing else."""
    path, events = tmp_path / "report.html", []

    def note(event):
        events.append(getattr(event, "url", event))

    def show(document, scheme="light", width=1200, address=""):
        path.write_text(html.render(document), encoding="utf-8")
        tab.emulate_media(color_scheme=scheme)
        tab.set_viewport_size({"width": width, "height": 900})
        tab.goto(path.as_uri() + address)
        return tab

    kinds = ("console", "pageerror", "request")
    for kind in kinds:
        tab.on(kind, note)
    yield show
    for kind in kinds:
        tab.remove_listener(kind, note)
    assert {str(event).partition("#")[0] for event in events} == {path.as_uri()}


def choose(page, selector):
    """Follow the first such link, and wait for its game."""
    page.locator(selector).first.click()
    page.wait_for_selector(".game:focus")


def played(secret, guesses, **fields):
    turns = [Turn("guess", (word,), sum(map(str.__eq__, word, secret))) for word in guesses]
    return game(len(turns), secret=secret, transcript=tuple(turns), **fields)


def sample(**fields):
    hidden = case([played("eiowzz", ["eiowzz"])], 1, hidden=True)
    won = [played("ccbazz", ["ccbazz"]), played("acckzz", WORDS[::-1])]
    lost = [won[0], played("acckzz", ["abcczz"] * 11 + ["acckzz"], message="too many")]
    return results(
        solution("loser.py", lost, hidden),
        solution("winner.py", won, hidden),
        solution("ladder.py", ladder_case(0.02)),
        solution("empty.py", message="no entry point"),
        **fields,
    )


@pytest.fixture
def safe():
    """A lost game of a plug-in that shows tiles."""
    registry.install(registry.Plugin("plugin.py", PLUGIN))
    turns = (Turn("attempt", ((1, 1, 30),), 1),)
    lost = game(1, secret=(1, 2, 2), transcript=turns, verdict=Verdict.QLE)
    return results(solution("crack.py", case([lost], problem="safe", noun="try")))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_problems_tiles_are_legible_and_differ_in_more_than_colour(show, safe, scheme):
    page = show(safe, scheme)
    shapes = """(tiles) => tiles.map((tile) => {
      const style = getComputedStyle(tile);
      return [tile.textContent, style.textDecorationLine, style.outlineStyle];
    })"""
    assert page.locator(".tiles > *").evaluate_all(shapes) == [
        ["1", "underline", "none"],
        ["1", "none", "dashed"],
        ["30", "none", "none"],
    ]
    assert page.evaluate(LOWEST_CONTRAST)[0] >= 4.5
    assert "Secret [1, 2, 2]" in page.locator(".game").inner_text()
    assert page.locator(".game abbr").get_attribute("title") == "too many tries"


@pytest.mark.parametrize(("limit", "over"), [(None, 0), (4998, 2)])
def test_a_long_game_numbers_only_its_counted_calls(show, limit, over):
    free = Turn("length", (), 5, number=0)
    steps = [Turn("step", (), None, number=n) for n in (*range(1, 1000), *range(4992, 5001))]
    long = game(5000, transcript=(free, *steps, free), calls_left_out=3992, verdict=Verdict.WA)
    page = show(
        results(solution("walk.py", case([long], problem="x", limits=Limits(guesses=limit))))
    )
    rows = [" ".join(row.split()) for row in page.locator(".turns tbody tr").all_inner_texts()]
    assert rows[:2] == ["length 5", "1 step"]
    assert rows[188:191] == ["188 step", "4,803 calls not shown", "4992 step"]
    assert rows[-1] == "length 5"
    assert sum("over the limit" in row for row in rows) == over


def test_the_keyboard_reaches_lost_games_and_a_hidden_case_has_none(show):
    page = show(sample())
    viewer = page.locator(".viewer").first
    page.locator(".grid .choice").first.press("ArrowDown")
    page.keyboard.press("Enter")
    page.wait_for_selector(".game:focus")
    assert viewer.inner_text().count("over the limit") == 2
    assert "judge run loser.py --suite s.yaml --case list-0 --secret acckzz" in viewer.inner_text()
    for key in ("Escape", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    page.wait_for_selector(".game:focus")
    assert viewer.inner_text().split() == "loser.py on list-1 s.yaml: hidden, 1/1 points".split()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_all_text_is_legible_and_the_page_fits_a_phone(show, scheme):
    page = show(sample(sandbox=PARTIAL), scheme, width=380)
    page.locator(".grid .QLE").click()
    contrast, brightness = page.evaluate(LOWEST_CONTRAST)
    assert contrast >= 4.5
    assert (brightness > 0.5) == (scheme == "light")
    assert page.evaluate("() => document.documentElement.scrollWidth") <= 380
    assert "files are not confined" in page.get_by_role("note").inner_text()


@pytest.mark.parametrize("command", ["compare", "check"])
def test_hostile_text_is_shown_as_text(show, command):
    name = f'"><!--<script>{HOSTILE}'.replace("/", "")
    told = dict.fromkeys(["message", "output", "trace"], HOSTILE)
    crashed = case([played(HOSTILE, [HOSTILE], verdict=Verdict.RTE, **told)], name=name, suite=name)
    page = show(results(solution(name, crashed, unmet=(HOSTILE,)), command=command))
    assert page.locator("img").count() == 0
    assert page.locator(".ranking tbody th").inner_text().startswith('"><!--<script>=1+1 <img')
    assert page.locator(".game pre").nth(1).inner_text().startswith(HOSTILE[:40])
    assert not {"\x1b", "\u202e"} & set(page.content())


def test_the_policy_stops_markup_that_got_in(browser):
    page = browser.new_page()
    smuggled = "<script>document.title = 'ran'</script></main>"
    page.set_content(html.render(sample()).replace("</main>", smuggled), timeout=120_000)
    assert page.title() == "4 solutions compared"
    assert page.locator(".grid .choice").count() == 5
    page.close()


def test_300_solutions_of_300_games_make_a_small_page_that_can_be_searched(show, tmp_path):
    rng, words = random.Random(1), random_words(1, 100, length=6)
    turns = [Turn("guess", (word,), reply) for word in words for reply in range(4)]

    def games():
        counts = rng.choices(range(3, 12), [2, 4, 8, 8, 4, 2, 1, 1, 1], k=100)
        return [
            game(n, secret=word, transcript=tuple(rng.choices(turns, k=n)))
            for word, n in zip(words, counts, strict=True)
        ]

    page = show(results(*(solution(f"s{n:03}.py", games(), games(), games()) for n in range(300))))
    trees = page.evaluate("document.getElementById('tree-data').textContent.length")
    assert trees < 3_000_000
    assert (tmp_path / "report.html").stat().st_size - trees < 6_000_000
    assert page.locator(".ranking tbody tr").count() == 300
    page.locator(".next").click()
    assert page.locator(".page").inner_text() == "21-40 of 300"
    page.locator(".search").fill("S299")
    assert page.locator(".grid .choice").count() == 3
    assert "s299.py on list-0" in page.locator(".viewer").inner_text()


def test_a_packages_page_has_its_groups_and_the_conversation(show, tmp_path, write):
    package = write_package(tmp_path / "guess", guessing_files())
    solver = write("a.py", "print(50, flush=True)\nif input() != 'yes':\n    print('<img src=x>')")
    page = show(api.run(solver, package, jobs=1))
    assert "time limit 1 s, from problem.yaml" in page.inner_text("main")
    assert page.inner_text(".groups").split() == ["a.py", "sample", "AC", "secret", "WA"]
    assert "not a number: '<img src=x>" in page.inner_text("#failures")
    choose(page, ".grid .choice.WA")
    conversation, for_staff, _ = page.locator(".game pre").all_inner_texts()
    assert conversation == "> 50\n< lower\n> <img src=x>"
    assert for_staff.startswith("not a number: '<img src=x>")


def test_a_game_says_how_it_was_played(show):
    page = show(results(solution("a.py", [game(3, played="series")])))
    assert "Played in a series of games" in page.locator(".game").inner_text()
