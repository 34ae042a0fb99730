"""Reports on problems that have other nouns, calls, secrets and budgets than the built-in ones."""

import csv
import io
import shlex

import pytest

from judge import api
from judge.grading.gradescope.autograder import _leaderboard
from judge.grading.outputs import feedback
from judge.reports import registry
from judge.reports.ranking import rank
from judge.reports.values import secret_option, shown
from tests.reports.exercises import EVERY_CODE, LINEAR, PLUGIN, QUADRATIC, heaps, sizes, walker

TOO_MANY_CODES = EVERY_CODE.format(digits=(3, 2, 1))


@pytest.fixture
def judge(write, call, tmp_path):
    """Run a command on a suite and on solutions by name. Its results are returned too."""

    def judge(command, suite, *options, plugin=PLUGIN, **solutions):
        write("plugin.py", plugin), write("suite.yaml", suite)
        files = [write(f"{name}.py", source).name for name, source in solutions.items()]
        given = "--plugin", "plugin.py", "--suite", "suite.yaml", "--json", "results.json"
        done = call(command, *files, *given, "--jobs", 1, *options)
        done.results = api.load_results(tmp_path / "results.json")
        done.lines = [" ".join(line.split()) for line in done.stdout.splitlines()]
        return done

    return judge


def replay(call, text):
    (command,) = (line for line in text.splitlines() if line.strip().startswith("judge run"))
    return call(*shlex.split(command)[1:])


def hints(results):
    solution = results.solutions[0]
    paragraphs = feedback.explain(results, solution, solution.cases)
    return [" ".join(text.partition("hint: ")[2].split()) for text in paragraphs]


def test_free_calls_have_no_number_and_are_never_over_the_limit(judge):
    before = 'robot.probe(" ", (3, ["a", ","]))'
    done = judge("run", sizes("robot", "2, limits: {guesses: 2}"), walk=walker(before=before))
    start = done.lines.index("in case c0") + 1
    assert done.lines[start : start + 4] == [
        "length -> 2",
        "1. probe ' ' [3, [a, ',']] -> 0.0",
        "2. step",
        "3. step over the limit",
    ]


def test_a_free_call_is_answered_after_the_budget_is_spent(judge):
    done = judge("run", sizes("robot", "3, limits: {guesses: 2}"), walk=walker("2"))
    assert done.lines.count("length -> 3") == 2


@pytest.mark.parametrize("command", ["run", "compare", "check"])
def test_every_report_has_the_problems_noun_and_no_secret(judge, command):
    suite = sizes("robot", "2, limits: {guesses: 3}", "4, limits: {guesses: 8}")
    done = judge(command, suite, "--repeat", 1, right=walker(), wasteful=walker("2 * n"))
    texts = [registry.render(name, done.results).decode() for name in ("markdown", "junit")]
    page = registry.render("html", done.results).decode()
    assert all("moves" in text for text in (done.stdout, page, *texts))
    assert not any(word in text for text in (done.stdout, *texts) for word in ("guess", "secret"))
    assert "guess" not in page.lower()
    assert ("got QLE (too many moves)" in done.stdout) == (command == "check")
    assert _leaderboard(done.results.solutions[0].cases)[1]["name"] == "Mean moves"


@pytest.mark.slow
@pytest.mark.parametrize("command", ["run", "compare"])
def test_a_long_game_shows_its_ends_and_is_replayed(judge, call, command):
    suite = sizes("robot", "1300, limits: {guesses: 1200}")
    done = judge(command, suite, "--repeat", 1, walk=walker())
    last = 1201 if command == "run" else 1300
    solution = done.results.solutions[0]
    (explained,) = feedback.explain(done.results, solution, solution.cases)
    lines = [" ".join(line.split()) for line in explained.splitlines()]
    assert f"{last}. step over the limit" in lines
    calls = last + (1 if command == "run" else 2)
    assert lines[lines.index("17. step") + 1] == f"({calls - 23:,} more)"
    again = replay(call, explained)
    assert (again.returncode, again.stderr) == (1, "")


def test_a_tuple_is_named_as_a_secret_and_replayed(judge, call):
    done = judge("run", sizes("safe", 2), crack=EVERY_CODE.format(digits=(1,)))
    assert "in 3 games; the first is case c0, secret [1, 2]" in done.lines
    assert "worst secrets: [1, 2], [2, 1], [2, 2]" in done.lines
    assert "1. attempt 11 -> 1 right" in done.lines
    again = replay(call, done.stdout)
    assert "in case c0, secret [1, 2]" in again.stdout
    assert (again.returncode, again.stderr) == (1, "")


@pytest.mark.slow
@pytest.mark.parametrize(
    "secrets",
    ["[(1,) * 200 + (n,) for n in (1, 2)]", "[('a b', ''), ('a,', 'b')]", "[(1, 2), (12,)]"],
)
def test_a_secret_that_cannot_be_typed_is_replayed_with_its_case(judge, call, secrets):
    plugin = PLUGIN.replace("list(product((1, 2), repeat=case.n))", secrets)
    plugin = plugin.replace("tuple(digits) == self.secret", f"self.secret == {secrets}[0]")
    done = judge("run", sizes("safe", 1), plugin=plugin, crack="def crack(n, m): m.attempt([1])")
    assert "--secret" not in done.stdout
    again = replay(call, done.stdout)
    assert (again.stdout, again.stderr) == (done.stdout, "")


@pytest.mark.slow
def test_a_secret_that_only_the_referee_has_is_not_asked_for_in_a_replay(judge, call):
    plugin = PLUGIN.replace("self.weights = weights", "self.weights = self.secret = weights")
    done = judge("run", heaps(1, 3), plugin=plugin, wrong="def heaviest(n, m): return 0")
    assert replay(call, done.stdout).stdout == done.stdout


@pytest.mark.parametrize(
    ("value", "text", "option"),
    [
        ((-1, (2.5, True)), "[-1, [2.5, true]]", "[-1,[2.5,true]]"),
        (("a", "\x1b"), "[a, '\\x1b']", None),
        ((0,) * 50, f"[{'0, ' * 12}... (50 items)", f"[{','.join('0' * 50)}]"),
        (f"[{'0, ' * 30}... (5,000 items)", f"[{'0, ' * 12}... (5,000 items)", None),
    ],
)
def test_a_value_is_shown_in_short_and_is_an_option_only_if_it_can_be_typed(value, text, option):
    assert (shown(value), secret_option(value)) == (text, option)


def test_a_problems_own_hint_is_given(judge):
    assert hints(judge("run", sizes("safe", 3), crack=TOO_MANY_CODES).results) == [
        "You have 8 tries."
    ]


def test_the_usual_hint_has_the_problems_noun(judge):
    results = judge("run", sizes("robot", "2, limits: {guesses: 1}"), walk=walker()).results
    assert hints(results)[0].startswith("Look for moves that")


@pytest.mark.parametrize(
    "fault",
    [
        "1 / 0",
        pytest.param("__import__('sys').exit()", marks=pytest.mark.slow),
        pytest.param("return 7", marks=pytest.mark.slow),
    ],
)
def test_a_fault_in_a_hint_or_a_look_is_said_once_and_costs_nothing(judge, capsys, fault):
    plugin = PLUGIN.replace('return f"You have', f"{fault} #")
    plugin = plugin.replace("digits = turn.arguments[0]", fault)
    done = judge(
        "run", sizes("safe", 3), "--html", "page.html", plugin=plugin, crack=TOO_MANY_CODES
    )
    assert "1. attempt [3, 3, 3] -> 0" in done.lines
    assert done.stderr.count("warning: show_turn() of safe failed") == 1
    assert ("plugin.py:" in done.stderr) == (fault != "return 7")
    assert hints(done.results)[0].startswith("Look for tries that")
    assert "warning: hint_for() of safe failed" in capsys.readouterr().err


@pytest.mark.slow
def test_a_class_is_graded_though_the_hint_fails(write, cli, tmp_path):
    write("plugin.py", PLUGIN.replace('return f"You have', "1 / 0 #"))
    write("suite.yaml", sizes("safe", 3)), write("class/ada/crack.py", TOO_MANY_CODES)
    given = "--plugin", "plugin.py", "--suite", "suite.yaml", "--out", "out", "--allow-weak-sandbox"
    done = cli("grade", "class", *given)
    assert "hint_for() of safe failed" in done.stderr
    text = (tmp_path / "out/feedback/ada.txt").read_text()
    assert "Score: 0/1" in text and "hint: Look for tries" in text


def test_what_a_problem_says_is_inert(judge, call):
    hostile = repr("<img src=x>|\x1b[2J\n::error::")
    plugin = PLUGIN.replace('"try"', hostile).replace('f"{turn.reply} right"', hostile)
    plugin = plugin.replace('return f"You have', f"return {hostile} #")
    plugin = plugin.replace(
        "digits = turn.arguments[0]", "digits = print('noise') or turn.arguments[0]"
    )
    done = judge("compare", sizes("safe", 3), plugin=plugin, crack=TOO_MANY_CODES)
    assert "<img" not in registry.render("markdown", done.results).decode()
    page = call("report", "results.json", "--plugin", "plugin.py", "--html", "-").stdout
    assert page.startswith("<!doctype") and "<img" not in page
    solution = done.results.solutions[0]
    (explained,) = feedback.explain(done.results, solution, solution.cases)
    assert "hint: <img" in explained and "-> <img" in explained
    assert "\x1b" not in explained + done.stdout + page


@pytest.mark.slow
def test_saved_results_need_the_plugin_only_for_its_looks(judge, cli):
    judge("run", sizes("safe", 3), crack=TOO_MANY_CODES)
    plain, own = (
        cli("report", "results.json"),
        cli("report", "results.json", "--plugin", "plugin.py"),
    )
    assert "attempt [3, 3, 3]" in plain.stdout and "too many tries" in plain.stdout
    assert "give --plugin" in plain.stderr
    assert "attempt 333" in own.stdout and "--plugin" not in own.stderr


@pytest.mark.slow
def test_hidden_arrays_of_one_length_are_separate_samples(judge):
    done = judge("compare", heaps(20, 8), "--repeat", 1, quadratic=QUADRATIC, linear=LINEAR)
    (ranking,) = rank(done.results)
    found = [(each.name, each.figures.mean, each.peers) for each in ranking.standings]
    assert found == [("linear.py", 7, []), ("quadratic.py", 56, [])]
    assert "20 games in 20 cases; no limit; by wins, then mean comparisons" in done.lines
    assert "over 20 samples" in done.stdout


def test_without_a_budget_every_loss_costs_more_than_any_win(judge):
    solutions = {
        "early": walker(before="assert n < 9"),
        "late": walker("min(n, 8)"),
        "right": walker(),
        "wasteful": walker("2 * n"),
    }
    done = judge("compare", sizes("robot", 1, 9), "--repeat", 1, **solutions)
    found = [(each.rank, each.figures.mean) for each in rank(done.results)[0].standings]
    assert found == [(1, 5), (2, 10), (3, 10), (3, 10)]
    assert "a lost game counts as 19 moves" in " ".join(done.lines)
    early = done.results.solutions[0]
    assert [entry["name"] for entry in _leaderboard(early.cases)] == ["Games won"]


def test_alone_and_without_a_budget_a_loser_has_no_mean(judge):
    done = judge(
        "compare", sizes("robot", 1, 9), "--repeat", 1, early=walker(before="assert n < 9")
    )
    (row,) = csv.DictReader(io.StringIO(registry.render("csv", done.results).decode()))
    assert (row["wins"], row["mean_guesses"], row["mean_margin"]) == ("1", "", "")
    assert "Lost by early.py: 1 RTE" in done.lines
    assert "1 at 1; 1 lost" in registry.render("html", done.results).decode()


def test_a_ceiling_holds_without_a_budget_and_a_crash_does_not_meet_it(judge, write):
    write("judge.yaml", "rules: [{match: '*.py', verdict: any, max_mean_guesses: 5}]")
    solutions = {"early": walker(before="1 / 0"), "right": walker(), "wasteful": walker("n + 1")}
    done = judge("check", sizes("robot", 1, 9), **solutions)
    assert [solution.unmet for solution in done.results.solutions] == [
        ("a lost game on case c0, which has no limit on moves, counts as above max_mean_guesses",),
        (),
        ("a mean of 6 moves, above max_mean_guesses 5",),
    ]


@pytest.mark.slow
def test_without_a_budget_an_earlier_crash_hides_no_regression(judge, write, tmp_path):
    write("judge.yaml", "rules: [{match: walk.py, verdict: any}]")
    suite = sizes("robot", 1, 9)
    judge("check", suite, walk=walker("min(n, 8)"))
    (tmp_path / "results.json").rename(tmp_path / "before.json")
    done = judge("check", suite, "--baseline", "before.json", walk=walker("2", "assert n < 9"))
    assert done.results.solutions[0].unmet == (
        "worse than the baseline: mean moves 1 -> 2, worst game 1 -> 2\ncase c0: 1 -> 2",
    )


@pytest.mark.slow
def test_a_baseline_names_tuples(judge, tmp_path):
    judge("check", sizes("safe", 2), crack=EVERY_CODE.format(digits=(1, 2)))
    (tmp_path / "results.json").rename(tmp_path / "before.json")
    worse = EVERY_CODE.format(digits=(1, 2)).replace("    any(", "    lock.attempt([]); any(")
    done = judge("check", sizes("safe", 2), "--baseline", "before.json", crack=worse)
    assert "secret [2, 2] of case c0: 4 -> 5" in done.lines


@pytest.mark.slow
def test_a_game_that_overruns_until_its_time_is_up_is_not_taken_for_randomised(judge):
    suite = sizes("robot", "3, limits: {guesses: 1100, cpu_seconds: 0.3}")
    endless = """
        def walk(robot):
            for n in range(20_000):
                robot.probe("a", (n, []))
                if n > 1100:
                    sum(range(50_000))
    """
    done = judge("compare", suite, endless=endless)
    (game,) = done.results.solutions[0].cases[0].games
    assert game.verdict == "QLE" and 1100 < game.guesses < 11_000
