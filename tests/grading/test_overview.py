import shutil

import pytest

from judge.core.results import Results, Sandbox
from judge.core.students import Student
from judge.reports.classwide import Overview
from judge.reports.html import render
from judge.reports.terminal import grade

HOSTILE = "<img src=x onerror=alert(1)>" + "W" * 200


def results_of(*students):
    return Results(
        format=1,
        command="grade",
        seed=0,
        repeat=1,
        versions={},
        sandbox=Sandbox(level="full", landlock_abi=1, missing=()),
        suites=(),
        solutions=(),
        students=students,
    )


def scoring(*scores, out_of):
    return [Student(student="a", status="graded", score=s, max_score=out_of) for s in scores]


def test_many_scores_fall_into_tenths_and_the_ungraded_count_for_nothing():
    absent = Student(student="b", status="missing", score=None, max_score=3)
    overview = Overview(results_of(absent, *scoring(*(n / 10 for n in range(31)), out_of=3)))
    bands = overview.distribution()
    assert [bands[0], bands[1], bands[-1]] == [("100%", 1), ("90-99%", 3), ("0-9%", 3)]
    assert {band.students for band in bands[1:]} == {3}
    assert overview.averages() == {"mean": "1.5", "median": "1.5"}


def test_a_class_without_points_or_grades_still_has_an_overview():
    absent = Student(student="b", status="missing", score=None, max_score=0)
    for results in (results_of(absent), results_of(*scoring(0, out_of=0))):
        assert "1 student" in grade.render(results)
        assert "Every student" in render(results)


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_the_page_shows_names_as_text_and_fits_a_phone():
    from playwright.sync_api import sync_playwright

    odd = Student(student=HOSTILE, status="needs review", score=None, max_score=4, reason=HOSTILE)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 380, "height": 700})
        page.set_content(render(results_of(odd, *scoring(4, 4, 1, out_of=4))))
        assert page.get_by_role("rowheader", name=HOSTILE).count() == 2
        assert page.locator("img").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth") <= 380
        wide, narrow = (bar.bounding_box()["width"] for bar in page.locator(".scores rect").all())
        assert wide == pytest.approx(2 * narrow, abs=1)
