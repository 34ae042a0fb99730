"""Each way of going wrong gets the same verdict in every language, from one build each."""

import shutil

import pytest

from judge.sandbox import protection
from tests.languages.toolchains import SAMPLES, SUFFIXES, games_by_case, marked_line, need

ALL = {
    "crash": ("RTE", ""),
    "helper": ("RTE", "from the helper"),
    "endless": ("RTE", "the recursion may never end"),
    "nonstring": ("RTE", "null"),
    "random": ("AC", ""),
}
RUNTIMES = {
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
    "fresh": ("AC", ""),
    "greedy": ("QLE", ""),
}
MOODS = {
    "ts": ALL | {"crash": ("RTE", "TypeError: Cannot read properties of undefined")},
    "js": ALL | RUNTIMES | {"imports": ("RTE", "Cannot find module"), "floods": ("OLE", "")},
    "java": ALL | RUNTIMES | {"crash": ("RTE", "ArrayIndexOutOfBoundsException: Index 99")},
    "cpp": ALL
    | RUNTIMES
    | {
        "crash": ("RTE", "std::out_of_range"),
        "index": ("RTE", "index out of range"),
        "null": ("RTE", "null pointer"),
        "divides": ("RTE", "division by zero"),
        "asserts": ("RTE", "assertion failed: zero == 1"),
        "noreturn": ("RTE", "without returning a value"),
    },
}
HELPERS = {"cpp": "moods_helper.cpp", "java": "MoodsHelper.java"}


def suite_of(moods):
    special = {"spin": "cpu_seconds: 0.2", "deep": "memory_mb: 256", "endless": "memory_mb: 256"}
    cases = (
        f"  - {{name: {mood}, words: [{mood}, {'z' * len(mood)}], secret: {mood},"
        f" limits: {{{special.get(mood, 'memory_mb: 32')}}}}}\n"
        for mood in moods
    )
    return "problem: guess-the-word\ncases:\n" + "".join(cases)


def guesses(game):
    return [turn.arguments[0] for turn in game.transcript]


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_verdicts_messages_and_places(suffix, tmp_path, write, warm_judge):
    need(suffix)
    moods = MOODS[suffix]
    suite = write("suite.yaml", suite_of(moods))
    shutil.copytree(SAMPLES, tmp_path, dirs_exist_ok=True)
    main = tmp_path / f"moods.{suffix}"
    main.write_text(main.read_text().replace("SUITE", str(suite)))

    games = games_by_case(warm_judge, main, suite)

    for mood, (verdict, phrase) in moods.items():
        game = games[mood]
        assert (mood, game.verdict, phrase in game.message) == (mood, verdict, True), game
        told = mood == "forks" and protection.current().supervised
        assert ("it tried to" in game.message) == told, game
        if mood == "noreturn":  # Newer compilers give the line of the call.
            assert "forgetful" in game.trace
        elif verdict == "RTE" and mood != "exit":
            file = tmp_path / HELPERS.get(suffix, "moods_helper.js") if mood == "helper" else main
            assert (game.file, game.line) == (file.name, marked_line(file, mood)), game
            assert file.read_text().split("\n")[game.line - 1].strip()[:80] in game.trace
            assert "judge" not in game.trace
    assert games["endless"].trace.count("(this call repeats)") == 1
    if suffix != "ts":
        assert games["prints"].guesses == 0
        assert games["prints"].output == "guess prints\n" * 2
        assert guesses(games["odd"]) == ["", "a b\n%41", "é", "odd"]
        assert games["fresh"].cpu_seconds < games["spin"].cpu_seconds

    # A seed comes from the case's name, so another name stands for another seed.
    text = suite_of(["random", "fresh"]).replace("secret: fresh", "secrets: [zzzzz, fresh]")
    other = text.split("\n")[2].replace("name: random", "name: other")
    again = games_by_case(warm_judge, main, write("again.yaml", f"{text}{other}\n"))
    drawn = [guesses(game)[:-1] for game in (games["random"], again["random"], again["other"])]
    assert drawn[0] == drawn[1] != []
    assert all(one != another for one, another in zip(drawn[0], drawn[2], strict=True))
    assert again["fresh"].verdict == "AC"
