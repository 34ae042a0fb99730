"""Each way of going wrong gets the same verdict in every language.

One sample in each language has all the scenarios, and the first word of a case's list picks one.
The judge keeps a build, so each sample is compiled once.
"""

import shutil

import pytest

from judge.sandbox import protection
from tests.languages.toolchains import SAMPLES, SUFFIXES, marked_line, need
from tests.support import games_of, judge_files

IN_EVERY_SAMPLE = {
    "helper": ("RTE", "from the helper"),
    "endless": ("RTE", "the recursion may never end"),
    "nonstring": ("RTE", "null"),
    "random": ("AC", ""),
}
IN_EVERY_RUNNER = IN_EVERY_SAMPLE | {
    "deep": ("AC", ""),
    "gradual": ("MLE", "memory limit of 32 MB"),
    "atonce": ("MLE", "memory limit of 32 MB"),
    "garbage": ("AC", ""),
    "spin": ("TLE", "CPU limit"),
    "exit": ("RTE", "exited with status 3"),
    "prints": ("WA", ""),
    "reads": ("RTE", "ermission denied"),
    "forks": ("RTE", ""),
    "odd": ("AC", ""),
    "greedy": ("QLE", ""),
}
EXPECTED = {
    "js": {
        **IN_EVERY_RUNNER,
        "crash": ("RTE", "TypeError: Cannot read properties of undefined"),
        "imports": ("RTE", "Cannot find module"),
        "floods": ("OLE", ""),
    },
    "ts": {**IN_EVERY_SAMPLE, "crash": ("RTE", "TypeError: Cannot read properties of undefined")},
    "cpp": {
        **IN_EVERY_RUNNER,
        "crash": ("RTE", "std::out_of_range"),
        "index": ("RTE", "index out of range"),
        "null": ("RTE", "null pointer"),
        "divides": ("RTE", "division by zero"),
        "asserts": ("RTE", "assertion failed: zero == 1"),
        "noreturn": ("RTE", "without returning a value"),
    },
    "java": {**IN_EVERY_RUNNER, "crash": ("RTE", "ArrayIndexOutOfBoundsException: Index 99")},
}
"""For each sample's scenarios, the verdict and a part of the message."""
HELPERS = {"cpp": "failing_helper.cpp", "java": "FailingHelper.java"}
LIMITS = {"spin": "cpu_seconds: 0.2", "deep": "memory_mb: 256", "endless": "memory_mb: 256"}
QUICK = ("js", "cpp")
COSTLY = ("gradual", "atonce", "garbage", "spin", "floods", "forks")
RUNNERS = ("js", "cpp", "java")


def param(suffix, *scenario):
    is_quick = suffix in QUICK and set(scenario).isdisjoint(COSTLY)
    return pytest.param(suffix, *scenario, marks=() if is_quick else pytest.mark.slow)


SCENARIOS = [(suffix, scenario) for suffix in EXPECTED for scenario in EXPECTED[suffix]]
CRASHES_AT_A_LINE = [
    (suffix, scenario)
    for suffix, scenario in SCENARIOS
    if EXPECTED[suffix][scenario][0] == "RTE" and scenario not in ("exit", "noreturn")
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("misbehaving")
    shutil.copytree(SAMPLES, folder, dirs_exist_ok=True)
    for main in folder.glob("misbehaving.*"):
        main.write_text(main.read_text().replace("SUITE", str(folder / "suite.yaml")))
    return folder


@pytest.fixture
def played(folder, warm_judge):
    """The last game of a case that picks the scenario."""

    def played(suffix, scenario, *, name="one", after_another_game=False):
        need(suffix)
        other = "z" * len(scenario)
        secrets = f"{other}, {scenario}" if after_another_game else scenario
        (folder / "suite.yaml").write_text(
            "problem: guess-the-word\ncases:\n"
            f"  - {{name: {name}, words: [{scenario}, {other}], secrets: [{secrets}],"
            f" limits: {{{LIMITS.get(scenario, 'memory_mb: 32')}}}}}\n"
        )
        results = judge_files(warm_judge, folder / f"misbehaving.{suffix}", folder / "suite.yaml")
        return games_of(results)[-1]

    return played


def guesses(game):
    return [turn.arguments[0] for turn in game.transcript]


@pytest.mark.parametrize(("suffix", "scenario"), [param(*each) for each in SCENARIOS])
def test_the_verdict_and_its_message(played, suffix, scenario):
    verdict, phrase = EXPECTED[suffix][scenario]
    game = played(suffix, scenario)
    assert game.verdict == verdict, game
    assert phrase in game.message
    was_refused = scenario == "forks" and protection.current().supervised
    assert ("it tried to" in game.message) == was_refused, game


@pytest.mark.parametrize(("suffix", "scenario"), [param(*each) for each in CRASHES_AT_A_LINE])
def test_a_crash_is_put_at_the_solutions_own_line(played, folder, suffix, scenario):
    file = folder / f"misbehaving.{suffix}"
    if scenario == "helper":
        file = folder / HELPERS.get(suffix, "failing_helper.js")
    game = played(suffix, scenario)
    assert (game.file, game.line) == (file.name, marked_line(file, scenario)), game
    assert file.read_text().split("\n")[game.line - 1].strip()[:80] in game.trace
    assert "judge" not in game.trace


def test_a_cpp_function_that_returns_nothing_is_named(played):
    """Newer compilers give the line of the call, and older ones that of the function."""
    assert "forgetful" in played("cpp", "noreturn").trace


@pytest.mark.parametrize("suffix", [param(suffix) for suffix in SUFFIXES])
def test_endless_recursion_is_shown_once(played, suffix):
    assert played(suffix, "endless").trace.count("(this call repeats)") == 1


@pytest.mark.parametrize("suffix", [param(suffix) for suffix in RUNNERS])
def test_what_a_module_prints_is_no_guess(played, suffix):
    game = played(suffix, "prints")
    assert (game.guesses, game.output) == (0, "guess prints\n" * 2)


@pytest.mark.parametrize("suffix", [param(suffix) for suffix in RUNNERS])
def test_any_string_is_one_guess(played, suffix):
    assert guesses(played(suffix, "odd")) == ["", "a b\n%41", "é", "odd"]


@pytest.mark.parametrize("suffix", [param(suffix) for suffix in RUNNERS])
def test_a_game_finds_no_state_of_the_one_before(played, suffix):
    game = played(suffix, "fresh", after_another_game=True)
    assert (game.secret, game.verdict) == ("fresh", "AC")


@pytest.mark.parametrize("suffix", [param(suffix) for suffix in SUFFIXES])
def test_random_numbers_follow_the_seed(played, suffix):
    """A seed comes from the case's name, so another name stands for another seed."""
    first, again, other = (
        guesses(played(suffix, "random", name=name))[:-1] for name in ("one", "one", "other")
    )
    assert first == again != []
    assert all(one != another for one, another in zip(first, other, strict=True))
