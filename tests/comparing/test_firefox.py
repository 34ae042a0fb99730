"""Every kind of page, in Firefox. The other browser tests use Chromium."""

import os
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from judge.reports import html
from tests.comparing.test_page import LOWEST_CONTRAST, sample
from tests.comparing.test_page_failures import CUT_OFF, GAME_IS_ON_SCREEN, ladder
from tests.grading.classes import CRASH, GOOD, SUITE

pytestmark = pytest.mark.slow
OFFLINE = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "services.settings.server": "data:,",
}


@pytest.fixture(scope="module")
def firefox():
    """In the dark scheme."""
    program = shutil.which("firefox") or shutil.which("firefox-esr")
    driver = shutil.which("geckodriver")
    if not (program and driver):
        stop = pytest.fail if os.environ.get("JUDGE_TESTS_NEED_ALL") == "1" else pytest.skip
        stop("firefox or geckodriver is not on PATH")
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.enable_bidi = True
    options.add_argument("-headless")
    for name, value in {**OFFLINE, "layout.css.prefers-color-scheme.content-override": 0}.items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        yield browser


@pytest.fixture
def visit(firefox):
    """Open a file at the width of a phone. Its scripts may raise nothing."""
    errors = []
    handler = firefox.script.add_javascript_error_handler(errors.append)

    def visit(path):
        size = {"width": 390, "height": 800}
        firefox.browsing_context.set_viewport(context=firefox.current_window_handle, viewport=size)
        firefox.get(path.as_uri())
        return firefox

    yield visit
    firefox.script.remove_javascript_error_handler(handler)
    assert not errors


def run(page, function):
    return page.execute_script(f"return ({function})()")


def texts(page, selector):
    return [" ".join(each.text.split()) for each in page.find_elements(By.CSS_SELECTOR, selector)]


def wait_for(page, selector):
    return WebDriverWait(page, 120, 0.05).until(
        lambda _: page.find_element(By.CSS_SELECTOR, selector)
    )


def assert_fits_and_is_legible(page):
    contrast, brightness = run(page, LOWEST_CONTRAST)
    assert contrast >= 4.5
    assert brightness < 0.5
    assert run(page, "() => [innerWidth, document.documentElement.scrollWidth <= 390]") == [
        390,
        True,
    ]


def test_a_comparison_fits_a_phone(visit, write):
    page = visit(write("report.html", html.render(sample()).encode()))
    assert_fits_and_is_legible(page)
    assert run(page, CUT_OFF) == []
    heights = [word.rect["height"] for word in page.find_elements(By.CSS_SELECTOR, ".tiles")]
    assert len(heights) == 12
    assert max(heights) < 30


def test_a_game_chosen_by_keyboard_is_on_screen_also_after_a_reload(visit, write):
    page = visit(write("report.html", html.render(ladder()).encode()))
    wait_for(page, ".grid .choice").send_keys(Keys.DOWN)
    page.switch_to.active_element.send_keys(Keys.ENTER)
    wait_for(page, ".game:focus")
    assert run(page, GAME_IS_ON_SCREEN)
    page.refresh()
    wait_for(page, ".game:focus")
    assert texts(page, ".game h3") == ["ladder.py on list-38"]
    assert run(page, GAME_IS_ON_SCREEN)


def test_a_decision_tree_leads_to_a_game(visit, call, write, tmp_path):
    call("run", write("a.py", GOOD), "--suite", write("s.yaml", SUITE), "--html", "a.html", "-j", 1)
    page = visit(tmp_path / "a.html")
    link = wait_for(page, ".tree-drawing a")
    secret = link.text
    link.click()
    assert f"Secret {secret}" in wait_for(page, ".game:focus").text


def test_the_pages_of_a_graded_class(visit, call, write, tmp_path):
    for name, source in {"ada": GOOD, "ben": CRASH}.items():
        write(f"in/{name}.py", source)
    call("grade", "in", "--out", "out", "--suite", write("s.yaml", SUITE), "-j", 1)

    page = visit(tmp_path / "out/overview.html")
    assert_fits_and_is_legible(page)
    wait_for(page, "input[type=search]").send_keys("ben")
    wait_for(page, "#students tbody tr[hidden]")
    assert texts(page, "#students tbody tr:not([hidden]) th bdi") == ["ben"]

    page = visit(tmp_path / "out/pages/ben.html")
    assert_fits_and_is_legible(page)
    assert "return 1 / 0" in wait_for(page, ".failing").text

    page = visit(tmp_path / "out/leaderboard.html")
    assert_fits_and_is_legible(page)
    assert texts(page, ".standings tbody .rank") == ["1", "2"]
