"""The verdict of an interactive pass, whichever side is made the slower."""

import textwrap

import pytest

from judge import api
from tests.languages.toolchains import need
from tests.packages.programs_support import game
from tests.packages.support import MODERN, data, games_of, play, write_package

VALIDATOR = """
    import sys, time

    def pause():
        time.sleep({pause})

    pause()
    print("go", flush=True)
    line = sys.stdin.readline()
    pause()
    if line == "crash\\n":
        raise KeyError("no such move")
    if line != "good\\n":
        sys.exit(43)
    print("done", flush=True)
    if {reads_to_end} and sys.stdin.read():
        sys.exit(43)
    sys.exit(42)
"""
SOLVER = """
import os, sys, time

def say(line):
    time.sleep({pause})
    print(line, flush=True)
    time.sleep({pause})

def spin():
    for _ in range(10**9):
        pass

input()
"""
RACES = {
    "right": ("say('good'); input()", "AC"),
    "leaves the last reply unread": ("say('good')", "AC"),
    "reads to the end": ("say('good'); sys.stdin.read()", "AC"),
    "wrong, and ends": ("say('bad')", "WA"),
    "wrong, and crashes at once": ("say('bad'); os._exit(1)", "WA"),
    "wrong, and crashes for want of a reply": ("say('bad'); input()", "WA"),
    "wrong, and spins": ("say('bad'); spin()", "WA"),
    "says nothing": ("time.sleep(0.01)", "WA"),
    "crashes before it speaks": ("os._exit(1)", "RTE"),
    "crashes in mid-line": ("os.write(1, b'goo'); os._exit(1)", "RTE"),
    "closes its output, and crashes": ("os.close(1); time.sleep(0.05); os._exit(1)", "RTE"),
    "right, and crashes": ("say('good'); os._exit(1)", "RTE"),
    "right, and sleeps": ("say('good'); time.sleep(30)", "ILE"),
    "makes the validator crash, and crashes": ("say('crash'); os._exit(1)", "JE"),
}
SLOWER = {"neither": (0, 0), "solver": (0.03, 0), "validator": (0, 0.08)}


def race_files(action, slower, reads_to_end=False):
    """The package's files, and the solver's source."""
    solver_pause, validator_pause = SLOWER[slower]
    validator = VALIDATOR.format(pause=validator_pause, reads_to_end=reads_to_end)
    files = {
        "problem.yaml": MODERN + "type: interactive\nlimits: {time_limit: 1}\n",
        "output_validator/validator.py": textwrap.dedent(validator),
        **data({"secret/1": ("", "")}),
    }
    return files, SOLVER.format(pause=solver_pause) + action


def verdicts(folder, action, slower, repeat, reads_to_end=False):
    files, source = race_files(action, slower, reads_to_end)
    result = play(folder, files, source, repeat=repeat, play_all=True, jobs=2)
    return {each.verdict.value for each in games_of(result)}


@pytest.mark.parametrize("race", RACES)
def test_a_slow_validator_gives_the_verdict_of_the_rule(tmp_path, warm_judge, race):
    action, verdict = RACES[race]
    files, source = race_files(action, "validator")
    package = api.load_suite(write_package(tmp_path, files))
    assert game(warm_judge, package, {"a.py": source}).verdict == verdict


@pytest.mark.slow
@pytest.mark.parametrize("slower", SLOWER)
@pytest.mark.parametrize("race", RACES)
def test_each_race_always_ends_alike(tmp_path, race, slower):
    action, verdict = RACES[race]
    repeat = 40 if slower == "neither" else 4
    assert verdicts(tmp_path, action, slower, repeat) == {verdict}


@pytest.mark.parametrize(
    ("action", "reads_to_end", "verdict"),
    [
        ("say('good'); print('x' * 2_000_000)", False, "AC"),
        ("say('good'); print('more')", True, "WA"),
        ("say('good'); os._exit(1)", True, "RTE"),
    ],
)
def test_what_follows_the_answer_counts_only_if_the_validator_reads_it(
    tmp_path, action, reads_to_end, verdict
):
    assert verdicts(tmp_path, action, "neither", 5, reads_to_end) == {verdict}


COMPILED_VALIDATOR = r"""
    #include <stdio.h>
    #include <string.h>

    int main(int count, char** arguments) {
        char said[20] = "", end[20], reply[20];
        fscanf(fopen(arguments[1], "r"), "%s %s", said, end);
        printf("%s %s\n", said, end);
        fclose(stdout);
        if (scanf("%19s", reply) != 1) return 43;
        return !strcmp(reply, "crash") ? 1 : !strcmp(reply, "good") ? 42 : 43;
    }
"""
COMPILED_SOLVER = r"""
    #include <stdio.h>
    #include <string.h>

    int main(void) {
        char said[20], end[20];
        scanf("%s %s", said, end);
        while (getchar() != EOF) {}
        if (strcmp(said, "nothing")) puts(said);
        return !strcmp(end, "crash");
    }
"""
COMPILED_RACES = {
    "good end": "AC",
    "good crash": "RTE",
    "bad end": "WA",
    "bad crash": "WA",
    "nothing end": "WA",
    "nothing crash": "RTE",
    "crash crash": "JE",
}
"""By what the solver says, and how it then ends. It first awaits the end of its input."""


@pytest.mark.parametrize("repeat", [2, pytest.param(100, marks=pytest.mark.slow)])
def test_each_race_of_compiled_programs_always_ends_alike(tmp_path, repeat):
    need("c")
    files = {
        "problem.yaml": MODERN + "type: interactive\nlimits: {time_limit: 1}\n",
        "output_validator/validator.c": COMPILED_VALIDATOR,
        **data({f"secret/{number}": (race, "") for number, race in enumerate(COMPILED_RACES)}),
    }
    result = play(tmp_path, files, COMPILED_SOLVER, "a.c", repeat=repeat, play_all=True, jobs=2)
    found = [{each.verdict.value for each in case.games} for case in result.cases]
    assert found == [{verdict} for verdict in COMPILED_RACES.values()]
