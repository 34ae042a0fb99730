import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

from judge import api
from tests.checks.samples import LADDER, RIGHT
from tests.checks.test_pytest_plugin import run_pytest
from tests.packages.support import (
    DOUBLE,
    MODERN,
    data,
    doubling_files,
    guessing_files,
    write_package,
)

_STATEMENTS = {
    "A": "print(2 * n)",
    "W": "print(-1)",
    "R": "raise ValueError",
    "T": "any(False for _ in range(10**10))",
}
CASES = ("sample/1", "secret/a/1", "secret/a/2", "secret/b/1", "secret/b/2")
FAST = "limits: {time_limit: 0.2, time_resolution: 0.1}\n"
PASS_FAIL = {"problem.yaml": MODERN + FAST}
LEGACY = {"problem.yaml": "name: Example\n", ".timelimit": "0.2\n"}
SCORING = {
    "problem.yaml": MODERN + FAST + "type: scoring\n",
    "data/secret/a/test_group.yaml": "max_score: 30\n",
    "data/secret/b/test_group.yaml": "max_score: 70\n",
}
LEGACY_SCORING = LEGACY | {
    "problem.yaml": "name: Example\ntype: scoring\n",
    "data/testdata.yaml": "on_reject: continue\nrange: 0 100\ngrader_flags: ignore_sample\n",
    "data/secret/testdata.yaml": "grader_flags: first_error accept_if_any_accepted\n",
    "data/secret/a/testdata.yaml": "on_reject: break\naccept_score: 30\ngrader_flags: min\n",
    "data/secret/b/testdata.yaml": "on_reject: break\naccept_score: 70\ngrader_flags: min\n",
}


def getting(verdicts):
    """A program that gets these verdicts, by their initials, on the five cases."""
    return f"n = int(input())\nexec({[_STATEMENTS[each] for each in verdicts]}[n])\n"


def package(kind, submissions, rules=None, name="p"):
    files = kind | data({case: (n, 2 * n) for n, case in enumerate(CASES)})
    files |= {f"submissions/{path}": text for path, text in submissions.items()}
    return write_package(Path(name), files | {"submissions/submissions.yaml": rules})


@pytest.fixture
def check(call, monkeypatch, warm_judge):
    def check(*arguments):
        with monkeypatch.context() as patch:
            if "--play-all" not in arguments:
                patch.setattr(api.Judge, "__enter__", lambda _: warm_judge)
            done = call("check", *arguments, "--json", "results.json")
        done.results = api.load_results("results.json")
        done.unmet = {each.path: "; ".join(each.unmet) for each in done.results.solutions}
        done.text = " ".join(done.stdout.split())
        return done

    return check


@pytest.mark.parametrize(
    ("kind", "folder", "verdicts", "unmet"),
    [
        (PASS_FAIL, "accepted", "AAAAA", ""),
        (PASS_FAIL, "accepted", "AAAWA", "permits only AC, but secret/b/1 got WA"),
        (PASS_FAIL, "wrong_answer", "AWAAW", ""),
        (PASS_FAIL, "wrong_answer", "AWAAR", "permits only AC or WA, but secret/b/2 got RTE"),
        (PASS_FAIL, "wrong_answer", "AAAAA", "requires a case with WA, but every case got AC"),
        pytest.param(
            PASS_FAIL,
            "time_limit_exceeded",
            "AWTAA",
            "permits only AC or TLE",
            marks=pytest.mark.slow,
        ),
        (PASS_FAIL, "run_time_error", "RAAAW", "permits only AC or RTE"),
        (PASS_FAIL, "rejected", "AWRAA", ""),
        (PASS_FAIL, "rejected", "AAAAA", "requires a case with WA or TLE or RTE"),
        pytest.param(PASS_FAIL, "brute_force", "ARTAA", "", marks=pytest.mark.slow),
        (PASS_FAIL, "brute_force", "ARAWA", "but secret/b/1 got WA"),
        pytest.param(LEGACY, "wrong_answer", "AWRAA", "", marks=pytest.mark.slow),
        pytest.param(
            LEGACY, "wrong_answer", "ARWAA", "but secret/a/1 got RTE", marks=pytest.mark.slow
        ),
        pytest.param(LEGACY, "run_time_error", "AWAAR", "", marks=pytest.mark.slow),
        pytest.param(
            LEGACY, "run_time_error", "AWAAA", "requires a case with RTE", marks=pytest.mark.slow
        ),
        pytest.param(LEGACY, "time_limit_exceeded", "AWATA", "", marks=pytest.mark.slow),
        pytest.param(
            LEGACY, "partially_accepted", "AAAAA", "it got the best", marks=pytest.mark.slow
        ),
        pytest.param(LEGACY_SCORING, "accepted", "WAAAA", "", marks=pytest.mark.slow),
        pytest.param(
            LEGACY_SCORING, "accepted", "AAAAW", "but secret/b/2 got WA", marks=pytest.mark.slow
        ),
        pytest.param(LEGACY_SCORING, "partially_accepted", "AAARA", "", marks=pytest.mark.slow),
        pytest.param(
            LEGACY_SCORING, "partially_accepted", "AAAAA", "it got the best", marks=pytest.mark.slow
        ),
        pytest.param(
            LEGACY_SCORING,
            "partially_accepted",
            "AWAWA",
            "expected AC overall, got WA",
            marks=pytest.mark.slow,
        ),
        pytest.param(LEGACY_SCORING, "wrong_answer", "AAAWA", "", marks=pytest.mark.slow),
        (SCORING, "partially_accepted", "AAAWA", ""),
        (SCORING, "partially_accepted", "AWAWA", "it scored nothing"),
    ],
)
def test_a_folder_holds_its_submissions_to_the_versions_rule(check, kind, folder, verdicts, unmet):
    done = check(package(kind, {f"{folder}/a.py": getting(verdicts)}))
    (said,) = done.unmet.values()
    assert unmet in said
    assert (done.returncode, bool(said)) == (int(bool(unmet)), bool(unmet))


@pytest.mark.parametrize(
    ("rules", "unmet"),
    [
        ("{score: 30, secret/a: {score: [29, 31]}, secret/*/2: {required: RTE}}", ""),
        (
            "{score: [40, 100]}",
            "submissions.yaml:1 requires a score of 40 to 100, but it scored 30",
        ),
        ("{secret/*: {score: 30}}", "requires a score of 30, but secret/b scored 0"),
        ("{'secret/{a,b}/2': {permitted: AC}}", "in secret/{a,b}/2, but secret/b/2 got RTE"),
        ("{secret/a: {required: WA}}", "requires a case with WA in secret/a"),
    ],
)
def test_submissions_yaml_reaches_groups_and_cases_that_scoring_skips(check, rules, unmet):
    done = check(package(SCORING, {"mine/a.py": getting("AAAWR")}, f"mine: {rules}"))
    (said,) = done.unmet.values()
    assert unmet in said
    assert bool(said) == bool(unmet)
    assert "30/100 p/submissions/mine/a.py" in done.text


@pytest.mark.slow
def test_a_time_out_ends_the_search_unless_a_requirement_or_play_all_needs_more(check):
    slow = {"time_limit_exceeded/a.py": getting("ATAAW")}
    done = check(package(PASS_FAIL, slow))
    assert [case.verdict for case in done.results.solutions[0].cases] == [
        "AC",
        "TLE",
        *["SKIP"] * 3,
    ]
    assert done.returncode == 0
    assert "secret/b/2 got WA" in check("p", "--play-all").text
    done = check(package(PASS_FAIL, slow, "'*': {secret/b: {permitted: AC}}"))
    assert "secret/b/2 got WA" in done.text


def test_a_message_is_sought_in_what_the_validator_tells_the_staff(check):
    files = {f"submissions/wrong_answer/{name}.py": "print('x')" for name in "ab"}
    rules = "'*/a.py': {message: not a number}\n'*/b.py': {message: Not a number}"
    done = check(
        write_package(Path("p"), guessing_files() | files | {"submissions/submissions.yaml": rules})
    )
    assert [path for path, said in done.unmet.items() if said] == [
        "p/submissions/wrong_answer/b.py"
    ]
    assert "requires a judge message with 'Not a number'" in done.text
    assert "but no judgemessage.txt has that" in " ".join(done.text.split())


def test_only_domjudges_tag_lets_a_submission_fail_to_compile(check):
    broken = "def (:\n# @EXPECTED_RESULTS@: COMPILER-ERROR, RUN-ERROR\n"
    wrong = f"# @EXPECTED_RESULTS@: CORRECT\n{getting('AAWAA')}"
    done = check(
        package(LEGACY, {"mixed/a.py": broken, "mixed/b.py": wrong, "wrong_answer/a.py": broken})
    )
    assert list(map(bool, done.unmet.values())) == [False, True, True]
    assert "expected AC overall, got WA" in done.text


@pytest.mark.slow
def test_times_too_near_the_limit_are_warned_of(check):
    busy = "import time\nwhile time.process_time() < {}: pass\n" + DOUBLE
    limits = (
        "limits: {time_limit: 1, time_multipliers: {ac_to_time_limit: 9, time_limit_to_tle: 9}}"
    )
    files = doubling_files() | {
        "problem.yaml": MODERN + limits,
        "submissions/accepted/double.py": busy.format(0.3),
        "submissions/time_limit_exceeded/a.py": busy.format(1.3),
    }
    done = check(write_package(Path("p"), files))
    assert done.returncode == 0
    assert "the package wants the limit to be at least 9 times its time" in done.text
    assert "the package wants it to take at least 9 times the limit" in done.text


def test_packages_and_solutions_are_checked_together_and_a_bad_package_stops_none(check, write):
    package(PASS_FAIL, {"accepted/a.py": DOUBLE, "accepted/a.hs": "", "other/a.py": DOUBLE})
    write("p/attachments/not_a_solution.py", RIGHT)
    package({"problem.yaml": MODERN + "type: submit-answer"}, {"accepted/a.py": DOUBLE}, name="q")
    package({"problem.yaml": MODERN}, {"accepted/a.py": "print(1)"}, name="r")
    write("mine.py", RIGHT)
    done = check("--suite", "ladder.yaml", "--junit", "report.xml")
    assert {each.path: each.verdict for each in done.results.solutions} == {
        "mine.py": "AC",
        "p/submissions/accepted/a.py": "AC",
        "q": "JE",
        "r": "JE",
    }
    assert done.returncode == 2
    left_out = [each.path for each in done.results.left_out]
    assert left_out == ["p/submissions/accepted/a.hs", "p/submissions/other/a.py"]
    for words in ("p: time limit 0.2 s, from problem.yaml", "submit-answer", "cpu_seconds=N"):
        assert words in done.text
    assert ElementTree.parse("report.xml").getroot().get("errors") == "2"
    done = check("r", "--limit", "cpu_seconds=3")
    assert (done.returncode, "r: time limit 3 s, from --limit" in done.text) == (1, True)


@pytest.mark.parametrize(("text", "other"), [(LADDER, "data/secret/a"), ("title: Mine", "data/a")])
def test_a_problem_yaml_alone_makes_no_package(found, write, text, other):
    write("mine/problem.yaml", text)
    write(f"mine/{other}", "")
    write("mine/submissions/accepted/a.py", RIGHT)
    assert found() == found("mine") == {"mine/submissions/accepted/a.py": "word-ladder"}


def test_a_package_of_which_nothing_can_run_is_refused_with_the_reason(plan):
    package(PASS_FAIL, {"accepted/a.hs": "main = undefined"})
    with pytest.raises(api.InputError, match=r"can be checked\naccepted/a\.hs: it is in Haskell"):
        plan("p")


def test_a_constant_named_like_a_suites_key_hides_no_package(found):
    package({"problem.yaml": MODERN + "constants:\n  cases: 5\n"}, {"accepted/a.py": DOUBLE})
    assert found(suites=None) == {"p/submissions/accepted/a.py": "package:p"}


def test_an_archive_or_part_of_a_package_can_be_named_and_a_rule_can_skip(check, write):
    package(PASS_FAIL, {f"{name}/a.py": DOUBLE for name in ("accepted", "rejected")})
    package(PASS_FAIL, {"rejected/a.py": DOUBLE}, name="q")
    shutil.make_archive("p", "zip", ".", "p")
    assert [bool(said) for said in check("p.zip").unmet.values()] == [False, True]
    assert check("p/submissions/accepted").unmet == {"p/submissions/accepted/a.py": ""}
    write("judge.yaml", "rules: [{match: [q/, 'p/submissions/rej*'], skip: true}]")
    assert check().unmet == {"p/submissions/accepted/a.py": ""}


@pytest.mark.parametrize("by_rule", [False, True])
@pytest.mark.slow
def test_whole_programs_are_checked_on_a_package(check, write, by_rule):
    package(LEGACY_SCORING, {})
    write("mine/a.py", "import helper\n")
    write("mine/helper.py", DOUBLE)
    write("mine/partial.py", getting("AAAWA"))
    write("mine/whole/__main__.py", "import part\n")
    write("mine/whole/part.py", DOUBLE)
    write("mine/brute_force/crashes.py", getting("AAARA"))
    if by_rule:
        write("judge.yaml", "rules: [{match: mine/, suites: p}]")
    done = check("mine", *([] if by_rule else ["--suite", "p"]))
    assert done.unmet == {
        "mine/a.py": "",
        "mine/partial.py": "expected accepted, got WA (wrong answer)",
        "mine/brute_force/crashes.py": "",
        "mine/whole": "",
    }
    assert [each.path for each in done.results.left_out] == ["mine/helper.py"]


def test_among_several_packages_a_programs_path_says_which(check, write):
    package(PASS_FAIL, {}, name="double")
    write_package(Path("guess"), guessing_files())
    write("mine/double_fast.py", DOUBLE)
    write("mine/other.py", DOUBLE)
    done = check("mine", "--suite", "double", "--suite", "guess")
    assert done.unmet == {"mine/double_fast.py": ""}
    assert "mine/other.py is not checked: its path does not say which" in done.text


def test_a_lower_score_is_worse_than_the_baseline(check):
    check(package(LEGACY_SCORING, {"partially_accepted/a.py": getting("AWAAA")}))
    shutil.copy("results.json", "baseline.json")
    assert check("p", "--baseline", "baseline.json").returncode == 0
    package(LEGACY_SCORING, {"partially_accepted/a.py": getting("AAAAW")})
    done = check("p", "--baseline", "baseline.json")
    assert (done.returncode, "baseline: score 70 -> 30" in done.text) == (1, True)


def test_reports_blame_only_the_case_that_was_not_permitted(check, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    sources = {
        "wrong_answer/a/__main__.py": getting("AWAAR"),
        "wrong_answer/b.py": getting("AWAAA"),
    }
    done = check(package(PASS_FAIL, sources, "gone: {}"), "--junit", "report.xml")
    tests = ElementTree.parse("report.xml").iter("testcase")
    failed = [test.get("name") for test in tests if test.find("failure") is not None]
    assert failed == ["p: secret/b/2", "expectations"]
    assert done.stdout.count("::error file=p/submissions/wrong_answer/a") == 1
    assert "::warning file=p," in done.stdout


@pytest.mark.slow
def test_pytest_gets_a_test_for_each_submission_and_imports_none():
    sources = {"accepted/test_a.py": DOUBLE, "rejected/b/__main__.py": DOUBLE}
    package(PASS_FAIL | {"attachments/test_tool.py": "1 / 0"}, sources)
    shutil.make_archive("z", "zip", ".", package(PASS_FAIL, {"accepted/a.py": DOUBLE}, name="z"))
    shutil.rmtree("z")
    package({"problem.yaml": MODERN + "type: submit-answer"}, {}, name="q")
    done, outcomes = run_pytest("--judge-check", "p", "q", "z.zip")
    assert outcomes == {
        "p/submissions/accepted/test_a.py::expectations": "PASSED",
        "p/submissions/rejected/b/__main__.py::expectations": "FAILED",
        "q/problem.yaml::expectations": "FAILED",
        "z.zip::submissions/accepted/a.py/expectations": "PASSED",
    }
    assert "p: time limit 0.2 s" in done.stdout


GATED = SCORING | {
    "data/secret/test_group.yaml": "require_pass: sample\n",
    "data/secret/b/test_group.yaml": "max_score: 70\nrequire_pass: secret/a\n",
}


@pytest.mark.parametrize(
    ("verdicts", "rule", "unmet"),
    [
        ("AWAAA", "permitted: AC", "require_pass rejects secret/b/1, since secret/a/1 got WA"),
        ("WAAAA", "permitted: AC", "require_pass rejects secret/b/1, since sample/1 got WA"),
        ("AAAAA", "permitted: AC", ""),
        ("AWAAA", "required: [WA, TLE, RTE]", ""),
        ("AWARA", "permitted: [AC, WA]", ""),
        ("AWAAR", "required: RTE", ""),
        ("AWAAA", "required: RTE", "but every case got WA"),
        ("AWAAA", "required: AC", "but every case got WA"),
    ],
)
@pytest.mark.slow
def test_the_cases_of_a_group_that_is_not_run_are_not_accepted(check, verdicts, rule, unmet):
    rules = f"mine: {{secret/b: {{{rule}}}}}"
    (said,) = check(package(GATED, {"mine/a.py": getting(verdicts)}, rules)).unmet.values()
    assert unmet in said
    assert bool(said) == bool(unmet)


def test_a_tagged_file_directly_in_submissions_is_checked(check):
    tagged = f"# @EXPECTED_RESULTS@: CORRECT\n{getting('AWAAA')}"
    done = check(package(LEGACY, {"a.py": tagged}))
    assert done.unmet == {"p/submissions/a.py": "expected AC overall, got WA"}


@pytest.mark.parametrize("text", ["name: Mine", MODERN])
@pytest.mark.parametrize("part", ["problem_statement/a.md", "output_validators/a", "data/secret/a"])
def test_a_folder_without_test_cases_keeps_its_ordinary_solutions(check, write, text, part):
    write_package(Path("p"), {"problem.yaml": text, part: "", "submissions/accepted/a.py": RIGHT})
    done = check("p", "--suite", "ladder.yaml")
    assert (done.unmet, done.results.left_out) == ({"p/submissions/accepted/a.py": ""}, ())


def test_packages_that_a_walk_does_not_check_are_listed(check, write):
    shutil.make_archive("a", "zip", ".", package(PASS_FAIL, {"accepted/a.py": DOUBLE}))
    shutil.copy("a.zip", "b.kpp")
    shutil.make_archive("other", "zip", "p", "data")
    write("damaged.zip", "")
    write("draft/problem.yaml", MODERN)
    done = check()
    assert [each.path for each in done.results.left_out] == ["a.zip", "b.kpp", "draft"]
    done = check(".", "a.zip", "other.zip")
    assert {each.path for each in done.results.left_out} == {"other.zip", "b.kpp", "draft"}
    assert done.returncode == 0


def test_a_package_with_a_misnamed_problem_yaml_is_refused(plan):
    package({"problem.yml": MODERN}, {"accepted/a.py": DOUBLE})
    with pytest.raises(api.InputError, match=r"rename it to problem\.yaml"):
        plan(".")


@pytest.mark.slow
def test_a_validator_that_does_not_flush_is_named_as_a_possible_cause(check):
    files = guessing_files()
    validator = "output_validator/validator.py"
    files[validator] = files[validator].replace(", flush=True", "")
    write_package(Path("p"), files)
    assert "warning: a validator that does not flush its replies" in check("p").text


def test_a_package_that_is_the_current_folder_is_not_called_dot(call, monkeypatch, warm_judge):
    monkeypatch.setattr(api.Judge, "__enter__", lambda _: warm_judge)
    monkeypatch.chdir(write_package(Path("p"), doubling_files()))
    assert call("check").stdout.startswith("time limit 1 s, from problem.yaml\n")


def test_a_package_without_cases_is_not_told_which_functions_to_define(plan):
    write_package(Path("p"), {"problem.yaml": MODERN})
    with pytest.raises(
        api.InputError, match=r"^no solution found in p\np is not checked: it looks"
    ):
        plan("p")


@pytest.mark.parametrize("part", ["p/problem.yaml", "p/data"])
def test_a_part_of_a_package_points_to_the_whole(plan, part):
    write_package(Path("p"), doubling_files())
    with pytest.raises(api.InputError, match=r"a part of a problem package; name p\."):
        plan(part)
