"""From the verdicts of cases to a package's score, and which cases may be skipped."""

import dataclasses
import random

import pytest

from judge.core.errors import JudgeError
from judge.core.results import Game
from judge.core.verdicts import Verdict
from judge.engine.scoring import score_case
from judge.packages.loader import load_package
from judge.packages.naming import is_in
from judge.packages.scoring import score_package
from tests.packages.support import MODERN, data, write_package

AC, WA, TLE, RTE, JE, SKIP = map(Verdict, ["AC", "WA", "TLE", "RTE", "JE", "SKIP"])
LEGACY, SCORING = "type: scoring\n", MODERN + "type: scoring\n"
VALIDATED = LEGACY + "validation: custom score\n"
NAMES = ("sample/1", "secret/a/1", "secret/a/2", "secret/b/1", "secret/b/2")
SUBTASKS = {
    "": "on_reject: continue\ngrader_flags: ignore_sample\nrange: 0 100",
    "secret": "grader_flags: first_error accept_if_any_accepted",
    "secret/a": "on_reject: break\ngrader_flags: min\naccept_score: 30",
    "secret/b": "on_reject: break\ngrader_flags: min\naccept_score: 70",
}
SUMMED = "max_score: 30\nscore_aggregation: sum"


@pytest.fixture
def build(tmp_path_factory):
    def package_with(problem, groups, names=NAMES):
        file = "test_group.yaml" if problem.startswith(MODERN) else "testdata.yaml"
        files = {
            "problem.yaml": problem,
            "output_validators/check.py": "",
            "graders/grade.py": "",
            **data(dict.fromkeys(names, (1, 1))),
            **{f"data/{name}/{file}": text for name, text in groups.items()},
        }
        return load_package(write_package(tmp_path_factory.mktemp("package"), files))

    return package_with


def game(text):
    """`WA`, `AC=5` with a score, or `AC*0.5` with a multiplier."""
    text, _, multiplier = text.partition("*")
    verdict, _, score = text.partition("=")
    return Game(
        seed=0,
        verdict=Verdict(verdict),
        cpu_seconds=0,
        message="",
        played="alone",
        score=float(score) if score else None,
        score_multiplier=float(multiplier) if multiplier else None,
    )


def scored(package, outcomes, grader=None, **options):
    """One outcome for each case, with commas between its games."""
    cases = [
        score_case(package, case, list(map(game, outcome.split(","))), "full")
        for case, outcome in zip(package.cases, outcomes.split(), strict=True)
    ]
    return score_package(package, cases, grader, **options)


def total(result):
    return result.groups[0].verdict, result.groups[0].score


def verdicts(result):
    return " ".join(case.verdict.value for case in result.cases)


@pytest.mark.parametrize("problem", ["", MODERN])
def test_a_pass_fail_package_scores_one_or_nothing(build, problem):
    package = build(problem, {})
    assert all("" in case.ends for case in package.cases)
    assert total(scored(package, "AC AC AC AC AC")) == (AC, 1)
    failed = scored(package, "AC AC TLE RTE JE")
    assert (*total(failed), failed.groups[0].max_score) == (TLE, 0, 1)
    assert verdicts(failed) == "AC AC TLE SKIP SKIP"
    assert [case.played for case in failed.cases] == [("alone",)] * 3 + [()] * 2


def test_legacy_subtasks(build):
    package = build(LEGACY, SUBTASKS)
    assert [case.ends for case in package.cases[::2]] == [(), ("secret/a",), ("secret/b",)]
    result = scored(package, "WA TLE AC AC AC")
    assert verdicts(result) == "WA TLE SKIP AC AC"
    assert [(g.name, g.verdict, g.score, g.max_score) for g in result.groups] == [
        ("", AC, 70, 100),
        ("sample", WA, 0, 1),
        ("secret", AC, 70, 100),
        ("secret/a", TLE, 0, 30),
        ("secret/b", AC, 70, 70),
    ]
    assert total(scored(package, "AC AC WA RTE AC")) == (WA, 0)


@pytest.mark.parametrize(
    ("settings", "outcomes", "expected"),
    [
        ("", "AC=1 AC=2 AC", (AC, 4)),
        ("grader_flags: min avg", "AC=1 AC=1 AC=2", (AC, 1.333333)),
        ("grader_flags: max", "AC=1 AC=5 AC=2", (AC, 5)),
        ("grader_flags: always_accept\nreject_score: -1", "AC=5 WA AC=9", (AC, 4)),
        ("on_reject: continue", "WA MLE TLE", (Verdict.MLE, 0)),
        ("on_reject: continue", "WA ILE AC=7", (Verdict.ILE, 0)),
        ("on_reject: continue\ngrader_flags: first_error", "AC WA RTE", (WA, 0)),
        ("on_reject: continue\ngrader_flags: accept_if_any_accepted", "RTE=9 AC=2 WA", (AC, 2)),
        ("", "AC=3,AC=2 AC=1,AC=4 AC=0,AC=0", (AC, 3)),
        ("grader_flags: always_accept", "AC=3 AC=2,WA AC", (AC, 3)),
    ],
)
def test_the_default_grader(build, settings, outcomes, expected):
    package = build(VALIDATED, {"secret": settings}, ["secret/1", "secret/2", "secret/3"])
    assert total(scored(package, outcomes)) == expected


def test_the_worst_game_has_the_highest_score_if_the_objective_is_min(build):
    package = build(VALIDATED + "grading: {objective: min}", {}, ["secret/1"])
    assert total(scored(package, "AC=3,AC=8")) == (AC, 8)


def test_a_custom_grader_gets_the_formats_verdicts_and_ours_come_back(build):
    settings = "grading: custom\ngrader_flags: by 2\non_reject: continue"
    package = build(VALIDATED, {"secret": settings}, ["secret/1", "secret/2", "secret/3"])
    calls = []

    def grader(*given):
        calls.append(given)
        return b"TLE 0\n"

    assert total(scored(package, "AC=2.5 MLE ILE", grader)) == (Verdict.ILE, 0)
    assert calls == [(("by", "2"), b"AC 2.5\nRTE 0.0\nTLE 0.0\n")]
    assert total(scored(package, "WA WA WA", lambda *_: b"AC 1.5e1\r\n")) == (AC, 15)


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        (b"", "printed ''"),
        (b"AC 1\nAC 2\n", "not a verdict and a score"),
        (b"AC 1e999", "not a finite number"),
        (b"JE 0", "reported a judge error"),
        (b"AC 11", "outside the range 0 to 10"),
        (None, "it crashed"),
    ],
)
def test_a_grader_that_fails_is_a_judge_error(build, output, cause):
    def grader(*_):
        if output is None:
            raise JudgeError("it crashed")
        return output

    package = build(LEGACY, {"secret": "grading: custom\nrange: 0 10"}, ["secret/1"])
    result = scored(package, "AC", grader)
    assert total(result) == (JE, None)
    assert result.groups[0].message.startswith("data/secret: ")
    assert cause in result.groups[0].message


@pytest.mark.parametrize(
    ("secret", "first", "second", "outcomes", "expected"),
    [
        ("", "max_score: 30", "", "WA AC AC AC AC", (WA, 100)),
        ("", "max_score: 30", "", "AC=500 AC TLE AC AC", (TLE, 70)),
        ("", SUMMED, "", "AC WA AC*0.5 AC AC", (WA, 77.5)),
        ("", SUMMED, "", "AC AC=15 AC=1 AC WA", (WA, 16)),
        ("", "max_score: 30\nscore_aggregation: min", "", "AC AC*0.5 AC=20 AC AC", (AC, 85)),
        ("", "scoring: {score: 30, aggregation: min}", "", "AC AC AC*0.1 AC AC", (AC, 73)),
        ("", "max_score: 30", "require_pass: secret/a", "AC AC WA AC AC", (WA, 0)),
        ("", "max_score: 30", "require_pass: [sample]", "RTE AC AC AC AC", (RTE, 30)),
        ("require_pass: sample", "max_score: 30", "", "WA AC AC AC AC", (WA, 0)),
        ("score_aggregation: min", SUMMED, "", "AC WA AC AC AC", (WA, 15)),
        ("score_aggregation: pass-fail", "max_score: 1", "", "AC AC AC AC AC", (AC, 100)),
        ("max_score: unbounded", "score_aggregation: sum", "", "AC AC=99 AC=1 AC AC", (AC, 170)),
    ],
)
def test_aggregation(build, secret, first, second, outcomes, expected):
    groups = {"secret": secret, "secret/a": first, "secret/b": f"max_score: 70\n{second}"}
    assert total(scored(build(SCORING, groups), outcomes)) == expected


def test_shares_of_a_sum_add_up_to_the_whole(build):
    package = build(SCORING, {}, [f"secret/{number}" for number in range(7)])
    assert total(scored(package, "AC " * 7)) == (AC, 100)


@pytest.mark.parametrize(
    ("problem", "settings", "outcome", "cause"),
    [
        (SCORING, SUMMED, "AC=1*1", "wrote both"),
        (SCORING, SUMMED, "WA=0", "rejected the output, but wrote score.txt"),
        (SCORING, SUMMED, "AC=31", "above the case's maximum of 30"),
        (SCORING, SUMMED, "AC=-1", "is negative"),
        (SCORING, SUMMED, "AC=nan", "not a finite number"),
        (SCORING, SUMMED, "AC*1.5", "is not in 0 to 1"),
        (SCORING, "score_aggregation: pass-fail", "AC*1", "in a 'pass-fail' group"),
        (SCORING, "max_score: unbounded", "AC", "must write score.txt"),
        (SCORING, "max_score: unbounded", "AC*1", "must write score.txt"),
        (MODERN, "", "AC=1", "type is not 'scoring'"),
        (LEGACY, "", "AC=1", "without 'validation: custom score'"),
        (VALIDATED, "", "AC*1", "which legacy grading lacks"),
    ],
)
def test_score_files_that_the_format_forbids(build, problem, settings, outcome, cause):
    result = scored(build(problem, {"secret": settings}, ["secret/1"]), outcome)
    assert total(result) == (result.cases[0].verdict, result.cases[0].score) == (JE, None)
    assert cause in result.cases[0].games[0].message


def test_groups_that_add_up_to_more_than_the_maximum_are_a_judge_error(build):
    package = build(SCORING, dict.fromkeys(["secret/a", "secret/b"], "max_score: 60"))
    root = scored(package, "AC AC AC AC AC").groups[0]
    assert root.message == "data/secret: the score of 120 is above the max_score of 100"


@pytest.mark.parametrize(
    ("outcomes", "expected"),
    [
        ("AC AC SKIP AC AC", (JE, None)),
        ("AC AC AC AC JE", (JE, None)),
        ("AC WA JE AC AC", (AC, 70)),
        ("CE CE CE CE CE", (Verdict.CE, 0)),
    ],
)
def test_cases_without_a_verdict_of_their_own(build, outcomes, expected):
    assert total(scored(build(LEGACY, SUBTASKS), outcomes)) == expected


def test_what_cannot_count_may_be_kept(build):
    result = scored(build(LEGACY, {}), "AC WA AC AC AC", keep_all=True)
    assert (verdicts(result), total(result)) == ("AC WA AC AC AC", (WA, 0))
    assert (result.groups[-1].verdict, result.groups[-1].score) == (AC, 2)


def test_some_of_the_cases_are_worth_a_point_each(build):
    package = build(LEGACY, SUBTASKS)
    result = scored(dataclasses.replace(package, cases=package.cases[2:]), "WA AC AC")
    assert [(g.verdict, g.score, g.max_score) for g in result.groups] == [(WA, 2, 3)]
    assert [(case.score, case.points) for case in result.cases] == [(0, 1), (1, 1), (1, 1)]


def random_legacy(chance):
    flags = ["", "", "first_error", "always_accept", "accept_if_any_accepted"]
    groups = ["", "sample", "secret", "secret/a", "secret/a/x", "secret/a/y", "secret/b"]
    settings = {
        name: f"on_reject: {chance.choice(['break', 'break', 'continue'])}\n"
        f"grading: {chance.choice(['default'] * 5 + ['custom'])}\n"
        f"grader_flags: {chance.choice(['sum', 'min', 'max', 'avg'])} {chance.choice(flags)}"
        f" {'' if name else chance.choice(['', 'ignore_sample'])}\n"
        f"accept_score: {chance.randint(1, 9)}"
        for name in groups
    }
    names = [f"{group}/{case}" for group in groups[1:] for case in "1z"]
    return chance.choice([LEGACY, LEGACY, ""]), settings, names


def random_modern(chance):
    secret = f"score_aggregation: {chance.choice(['sum', 'min'])}\n"
    settings = {"secret": secret + chance.choice(["", "", "require_pass: sample"])}
    requirable = ["sample"]
    for name in ("secret/a", "secret/b", "secret/c", "secret/d"):
        mode = chance.choice(["pass-fail", "pass-fail", "sum", "min"])
        required = [group for group in requirable if chance.random() < 0.4]
        settings[name] = f"max_score: 25\nscore_aggregation: {mode}\nrequire_pass: {required}"
        requirable += [name] if mode == "pass-fail" else []
    names = [f"{group}/{case}" for group in ["sample", *list(settings)[1:]] for case in "12"]
    return SCORING, settings, names


def with_skips(package, outcomes, chance):
    """As a run leaves them: a case that could be skipped may already have been under way."""
    ended, played = [], []
    for case, outcome in zip(package.cases, outcomes, strict=True):
        skipped = any(is_in(case.name, group) for group in ended) and chance.random() < 0.7
        played.append("SKIP" if skipped else outcome)
        ended += case.ends if played[-1] not in ("AC", "SKIP") else ()
    return played


def second_line(_, lines):
    """A grader that no rule could foresee."""
    return (lines.splitlines() * 2)[1]


@pytest.mark.parametrize("packages", [3, pytest.param(25, marks=pytest.mark.slow)])
@pytest.mark.parametrize("make", [random_legacy, random_modern])
def test_the_result_does_not_depend_on_what_was_skipped(build, make, packages):
    chance, skips = random.Random(1), 0
    for _ in range(packages):
        package = build(*make(chance))
        if chance.random() < 0.15:
            package = dataclasses.replace(package, cases=package.cases[1:-1])
        for _ in range(20):
            kinds = ["AC", "WA", "TLE", "RTE", "JE"]
            outcomes = chance.choices(kinds, [60, 5, 5, 5, 1], k=len(package.cases))
            played = with_skips(package, outcomes, chance)
            skips += played.count("SKIP")
            whole = scored(package, " ".join(outcomes), second_line)
            assert scored(package, " ".join(played), second_line) == whole
            kept = scored(package, " ".join(outcomes), second_line, keep_all=True)
            assert kept.groups[0] == whole.groups[0]
    assert skips > 12 * packages
