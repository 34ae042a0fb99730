"""The page leads to what went wrong, and each game has an address. In Chromium."""

import pytest
from msgspec.structs import replace

from judge.core.limits import Limits
from judge.core.results import Game, Par, Printed, Turn, TurningPoint
from judge.core.verdicts import Verdict
from judge.reports.html import evidence
from tests.comparing.documents import HOSTILE, case, game, results, solution
from tests.comparing.test_page import browser, choose, played, sample, show, tab  # noqa: F401

# ruff: noqa: F811

pytestmark = pytest.mark.slow
CUT_OFF = """() => [...document.querySelectorAll("main :not(svg *, .unseen)")].filter((element) => {
  const { overflowX, overflowY } = getComputedStyle(element);
  const clips = (overflowX !== "visible" && element.scrollWidth > element.clientWidth + 1)
    || (overflowY !== "visible" && element.scrollHeight > element.clientHeight + 1);
  return clips || element.getBoundingClientRect().right > innerWidth;
}).map((element) => element.outerHTML.slice(0, 80))"""
GAME_IS_ON_SCREEN = """() => {
  const { top } = document.activeElement.closest(".game").getBoundingClientRect();
  return top >= 0 && top < innerHeight - 50;
}"""


def ladder(wrong=(37, 38)):
    def rung(number):
        verdict, answer = (Verdict.WA, 4) if number in wrong else (Verdict.AC, number)
        one = Game(
            seed=0, verdict=verdict, expected=number, answer=answer, cpu_seconds=0.002, message=""
        )
        return case([one], number, problem="word-ladder", limits=Limits())

    return results(solution("ladder.py", *map(rung, range(60))), command="run")


def lost(**fields):
    return played("acckzz", ["abcczz"] * 11 + ["acckzz"], message="too many", **fields)


def words(page, selector):
    return [" ".join(text.split()) for text in page.locator(selector).all_inner_texts()]


def test_failures_come_first_with_expected_and_got(show):
    page = show(ladder())
    assert words(page, "h2")[0] == "What went wrong"
    assert words(page, ".examples tr") == ["Case Expected Got", "list-37 37 4", "list-38 38 4"]
    assert page.locator(".examples").bounding_box()["y"] < 400


def test_the_grid_starts_with_the_failures_and_counts_what_it_leaves_out(show):
    page = show(ladder())
    assert words(page, ".grid .choice")[1:3] == [
        "list-38 WA expected 38, got 4",
        "list-0 AC 2.0 ms",
    ]
    page.get_by_role("button", name="20 more, all accepted").click()
    assert page.locator(".grid .choice").count() == 60


def test_one_solution_has_no_rank(show):
    page = show(ladder())
    assert words(page, ".ranking th") == ["Solution", "Won", "CPU ms", "MB", "ladder.py"]
    assert "Ranking" not in page.inner_text("main")


@pytest.mark.parametrize("verdict", [Verdict.CE, Verdict.RTE])
def test_a_solution_that_never_played_has_no_mean(show, verdict):
    broken = game(0, verdict=verdict, hit=False, message="SyntaxError", trace="line 7")
    page = show(results(solution("a.py", [broken, broken]), command="run"))
    assert words(page, "#failures pre") == ["line 7"]
    assert "11" not in page.inner_text("main")


def test_a_check_leads_only_with_what_was_not_expected(show):
    page = show(
        results(
            solution("wrong.py", [lost()], unmet=()),
            solution("lucky.py", [3], unmet=("expected WA, got AC",)),
            command="check",
        )
    )
    assert words(page, ".account") == ["AC lucky.py accepted; not as expected expected WA, got AC"]


def test_each_of_many_lost_games_has_its_trace_and_replay(show, monkeypatch):
    monkeypatch.setattr(evidence, "OUTPUT_A_PAGE", 100)
    crashes = [
        game(1, secret=f"w{n}", verdict=Verdict.RTE, trace=f"trace {n}", output=f"printed {n}")
        for n in range(600)
    ]
    document = results(solution("a.py", crashes[:300], crashes[300:]))
    page = show(document, address="#solution=a.py&case=list-1&game=300")
    replay = "judge run a.py --suite s.yaml --case list-1 --secret w599"
    assert words(page, ".game pre") == ["trace 599", replay]
    assert evidence.OUTPUT_LEFT_OUT in page.inner_text(".game")
    choose(page, ".grid .choice:has-text('list-1')")
    page.wait_for_selector(".game pre:text-is('printed 300')")


def test_a_chosen_game_survives_a_reload(show):
    page = show(sample())
    choose(page, ".chips a:has-text('ccbazz')")
    assert page.url.endswith("#solution=loser.py&case=list-0&game=1")
    page.reload()
    assert words(page, ".game .tiles") == ["ccbazz"]
    assert page.evaluate(GAME_IS_ON_SCREEN)


def test_names_that_repeat_or_need_escaping_have_addresses_of_their_own(show):
    def cases(number):
        suites = ("a&b.yaml", "#c+d%.yaml")
        return [case([played(f"w{number}{s[1]}", [])], suite=s, name=HOSTILE) for s in suites]

    page = show(results(*(solution(f"{n}.py", *cases(n), student="Zoë") for n in range(2))))
    seen = set()
    for cell in page.locator(".grid .choice").all():
        cell.click()
        page.wait_for_selector(".game:focus")
        seen.add(page.inner_text(".game b"))
    assert len(seen) == 4


def test_an_address_turns_the_grid_to_its_solution(show):
    document = results(*(solution(f"s{n:02}.py", [3]) for n in range(25)))
    page = show(document, address="#solution=s24.py&case=list-0")
    assert page.inner_text(".page") == "21-25 of 25"
    assert words(page, ".row:has([aria-current]) > b") == ["1 s24.py"]


@pytest.mark.parametrize("rest", ["case=gone", "case=list-0&game=3", "case=list-0&game=x"])
def test_an_address_that_leads_nowhere_says_so(show, rest):
    page = show(sample(), address=f"#solution=loser.py&{rest}")
    assert page.locator("#no-such-game").is_visible()


def test_the_worst_figure_leads_to_its_game(show):
    page = show(results(solution("a.py", [3, 4], [5, game(9, secret="longest"), 2])))
    assert words(page, ".worst") == ["9"]
    choose(page, ".worst")
    assert "Secret longest" in page.inner_text(".game")


def test_par_and_the_verdicts_are_explained(show):
    page = show(results(solution("a.py", case([3, 12], par=Par(8, 8)))))
    assert words(page, ".key span") == ["AC accepted", "QLE too many guesses"]
    assert "Par is the fewest guesses with which" in page.inner_text("main")


def test_the_losing_move_is_named_and_marked(show):
    page = show(results(solution("a.py", [lost(turning_point=TurningPoint(6, "eiowzz"))])))
    for place in (".examples", ".game .notice"):
        sentence = "After guess 6 no strategy was sure to win; eiowzz would have been safe."
        assert sentence in page.inner_text(place)
        assert "eiowzz" in words(page, f"{place} code")
    assert words(page, ".losing :is(.number, .note)") == ["6", "the losing move"]


def test_printing_is_shown_in_order_among_the_calls(show):
    turns = tuple(Turn("step", (), None) for _ in range(300))
    printed = tuple(Printed(calls, f"after {calls}\n") for calls in (0, 1, 250, 299, 300))
    won = game(300, verdict=Verdict.AC, transcript=turns, printed=printed)
    page = show(results(solution("a.py", case([won], problem="x", limits=Limits()))))
    rows = words(page, ".turns tbody tr")
    assert rows[:4] == ["after 0", "1 step", "after 1", "2 step"]
    assert rows[191:194] == ["101 calls not shown", "after 250", "291 step"]
    assert rows[-4:] == ["299 step", "after 299", "300 step", "after 300"]


def test_of_won_games_without_calls_the_longest_is_kept_with_its_replay(show):
    games = [game(n, secret=f"w{n}", calls_left_out=n) for n in (3, 7, 5)]
    page = show(results(solution("a.py", games)))
    choose(page, ".worst")
    assert words(page, ".game pre") == ["judge run a.py --suite s.yaml --case list-0 --secret w7"]
    assert evidence.CALLS_LEFT_OUT in page.inner_text(".game")
    assert "w5" not in page.content()


def test_an_interrupted_run_says_so(show):
    page = show(replace(ladder(), interrupted=True))
    assert page.get_by_role("note").inner_text().startswith("Interrupted")


def test_on_a_phone_nothing_is_cut_off_and_no_guess_wraps(show):
    many = [lost(turning_point=TurningPoint(6, "eiowzz"))] * 150
    cases = [case(many, number, par=Par(8, 8)) for number in range(6)]
    page = show(results(solution("a" * 60, *cases), solution("b.py", *cases)), width=390)
    assert page.evaluate(CUT_OFF) == []
    assert max(word.bounding_box()["height"] for word in page.locator(".game .tiles").all()) < 30


def test_a_game_chosen_by_keyboard_comes_on_screen(show):
    page = show(ladder(), width=390)
    page.locator(".grid .choice").first.press("ArrowDown")
    page.keyboard.press("Enter")
    page.wait_for_selector(".game:focus")
    assert words(page, ".game h3") == ["ladder.py on list-38"]
    assert page.evaluate(GAME_IS_ON_SCREEN)


def test_the_tab_key_goes_from_the_grid_to_the_game(show):
    page = show(ladder())
    page.locator(".grid .choice").first.press("Tab")
    assert page.locator(".game:focus").count() == 1


def test_paper_has_every_solution_and_every_folded_failure(show):
    page = show(results(*(solution(f"s{n:02}.py", [lost()]) for n in range(25))), width=700)
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    try:
        assert page.locator(".grid .row").count() == 25
        assert page.inner_text("#failures").count("To replay it") == 25
        assert page.evaluate(CUT_OFF) == []
    finally:
        page.emulate_media(media="null")


def test_paper_has_the_failed_cases_that_a_button_or_a_search_holds_back(show):
    cases = [[lost()]] * 6 + [[3]]
    page = show(results(*(solution(f"s{n:02}.py", *cases) for n in range(21))))
    page.fill(".search", "s07")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert page.locator(".grid .QLE").count() == 21 * 6
    assert words(page, ".grid .more") == ["1 more, all accepted"] * 21
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    assert words(page, ".grid .row > b") == ["1 s07.py"]


def test_skipped_games_do_not_pass_for_won_ones(show):
    page = show(results(solution("a.py", [3, lost(), *[game(0, verdict=Verdict.SKIP)] * 5])))
    assert words(page, ".account summary")[0].endswith("lost 1 of 2 games played, and 5 skipped")


def test_the_page_opens_at_a_lost_game_and_not_at_a_hidden_case(show):
    page = show(results(solution("a.py", case([lost()], hidden=True), case([lost()], 1))))
    assert words(page, ".game h3") == ["a.py on list-1"]


def test_a_long_call_does_not_break_the_headings_of_its_game(show):
    turns = (Turn("guess", ("x" * 99,), 1, note="a long note " * 9),)
    page = show(results(solution("a.py", [game(1, transcript=turns), 1])))
    lines = "(headings) => headings.map((heading) => heading.getClientRects().length)"
    assert page.locator(".turns th span").evaluate_all(lines) == [1, 1, 1, 1]
