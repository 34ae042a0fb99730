"""The class overview, in Chromium."""

import pytest

from judge.reports.html import render
from tests.comparing.test_page import LOWEST_CONTRAST, browser  # noqa: F401
from tests.grading.classes import CRASH, GOOD
from tests.grading.overviews import case, class_of, student

pytestmark = pytest.mark.slow
HOSTILE = "<img src=x onerror=alert(1)>\"'|&" + "W" * 200
CLASS = class_of(
    student("Ada", case(points=10), section="A", marker="Kim & Lee"),
    student("Ben", case("WA", "gave up", points=10, score=9), section="B", marker="Kim & Lee"),
    student("Cy", section="A", marker="Max"),
    student("Zoë", case("RTE", "KeyError: 1", points=10), section="A", late=True, id="1004"),
)
MANY = class_of(
    *(student(f"s{n}", case("RTE", "Error " + "x" * (n % 15)), marker="Kim") for n in range(510))
)

CLIPPED = """() => [...document.querySelectorAll("main :not(svg)")].filter((element) =>
  getComputedStyle(element).overflowY !== "visible" && element.scrollHeight > element.clientHeight
).length"""


@pytest.fixture
def tab(browser):  # noqa: F811
    """It may log nothing, and fetch only files."""
    page, events = browser.new_page(), []
    page.set_default_timeout(120_000)
    page.on("console", events.append)
    page.on("pageerror", events.append)
    page.on("request", lambda request: request.url.startswith("file:") or events.append(request))
    yield page
    page.close()
    assert not events


@pytest.fixture
def show(tab, tmp_path):
    def show(results, query="", page=tab):
        path = tmp_path / "overview.html"
        path.write_text(render(results), encoding="utf-8")
        page.goto(path.as_uri() + query)
        return page

    return show


def names(page):
    return page.locator("#students tbody tr:not([hidden]) th bdi").all_text_contents()


def choose(page, **values):
    for name, value in values.items():
        page.select_option(f"select[name={name}]", value)


def test_filters_combine_and_are_kept_in_the_address(show):
    page = show(CLASS)
    choose(page, marker="Kim & Lee")
    assert names(page) == ["Ada", "Ben"]
    choose(page, section="A", status="graded")
    address = page.url
    page.get_by_role("button", name="Show all").click()
    assert len(names(page)) == 4
    page.goto(address)
    assert names(page) == ["Ada"]


def test_a_bookmark_of_a_marker_who_has_left_shows_nobody_and_says_so(show):
    page = show(CLASS, "?marker=Gone&sort=nothing")
    assert names(page) == []
    assert "0 of 4 students, by marker Gone" in page.get_by_role("status").text_content()


@pytest.mark.parametrize(
    ("words", "found"),
    [("ZOE", ["Zoë"]), ("1004", ["Zoë"]), ("up gave", ["Ben"]), ("ada up", [])],
    ids=["a name without its accent", "an id", "a cause", "words of two students"],
)
def test_a_search_finds_those_who_have_all_its_words(show, words, found):
    page = show(CLASS)
    page.get_by_role("searchbox").fill(words)
    assert names(page) == found


def test_the_keyboard_sorts_scores_as_numbers_with_the_ungraded_last(show):
    page = show(CLASS)
    page.get_by_role("button", name="Score").press("Enter")
    assert names(page) == ["Zoë", "Ben", "Ada", "Cy"]
    page.keyboard.press("Space")
    page.reload()
    assert names(page) == ["Ada", "Ben", "Zoë", "Cy"]


def test_the_rarest_failure_can_be_shown_and_leads_to_its_students(show):
    page = show(MANY)
    assert page.locator("#failures tbody tr:visible").count() == 12
    page.get_by_label("Show all 15, not only the first 12").check()
    with page.expect_navigation():
        page.locator("#failures tbody a").last.click()
    assert names(page) == [f"s{n}" for n in range(14, 510, 15)]


def test_printing_has_every_row_at_its_full_height(show):
    page = show(MANY)
    page.emulate_media(media="print")
    assert page.locator("#failures tbody tr:visible").count() == 15
    assert {f"s{n}" for n in range(510)} <= set(page.inner_text("#students").split())
    assert page.evaluate(CLIPPED) == 0


def test_a_filtered_print_says_that_it_is(show):
    page = show(CLASS, "?status=late")
    page.emulate_media(media="print")
    printed = page.inner_text("body")
    assert "Filtered: 1 of 4 students, by status late" in printed
    assert ("Zoë" in printed, "Ada" in printed) == (True, False)


def test_without_javascript_everybody_is_there_and_no_control_is_dead(show, browser):  # noqa: F811
    with browser.new_context(java_script_enabled=False) as context:
        page = show(CLASS, page=context.new_page())
        assert names(page) == ["Ada", "Ben", "Cy", "Zoë"]
        assert page.locator("#students :is(input, select, button):visible").count() == 0


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_page_shows_names_as_text_and_is_legible_on_a_phone(show, tab, scheme):
    texts = dict.fromkeys(["reason", "section", "marker", "comment", "advice", "id"], HOSTILE)
    odd = student(HOSTILE, case("WA", HOSTILE), status="needs review", score=None, **texts)
    tab.set_viewport_size({"width": 390, "height": 700})
    tab.emulate_media(color_scheme=scheme)
    scored = (student("a", case(score=score)) for score in (4, 4, 1))
    page = show(class_of(odd, *scored))
    choose(page, marker=HOSTILE)
    assert names(page) == [HOSTILE]
    assert page.locator("img").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    assert page.evaluate(LOWEST_CONTRAST)[0] >= 4.5
    wide, narrow = (bar.bounding_box()["width"] for bar in page.locator("#scores rect").all())
    assert wide == pytest.approx(2 * narrow, abs=1)


def test_a_row_leads_to_the_failing_line_and_back_to_the_filter(grade, tab, tmp_path):
    long_crash = "# <img src=x>\n" * 300 + CRASH + "# more\n" * 300
    grade({"ada.py": GOOD, "Zoë #1 100%41?.py": long_crash})
    moved = (tmp_path / "out").rename(tmp_path / "moved #2")
    tab.goto((moved / "overview.html").as_uri())
    choose(tab, status="zero")
    with tab.expect_navigation():
        tab.locator("#students tr:not([hidden]) a", has_text="line 303").click()
    assert tab.locator(":target code").text_content() == "    return 1 / 0"
    tab.wait_for_function("() => scrollY > 0")
    assert 50 < tab.locator(":target").bounding_box()["y"] < tab.viewport_size["height"] - 50
    assert tab.locator("img").count() == 0
    assert tab.evaluate(LOWEST_CONTRAST)[0] >= 4.5
    with tab.expect_navigation():
        tab.get_by_role("link", name="Class overview").click()
    assert names(tab) == ["Zoë #1 100%41?"]
