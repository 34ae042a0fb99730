import json

import pytest
from msgspec.structs import replace

from judge import api
from judge.core.errors import InputError
from judge.core.results import Game
from judge.core.verdicts import Verdict
from judge.grading.store.records import fault_of
from tests import support
from tests.docs.manual import files_of
from tests.grading.classes import FIRST_WORD, GOOD, SUITE, standings

FILES = files_of("problems.md")
PLUGIN = FILES["guess_number.py"]
NUMBERS = "problem: guess-number\ncases:\n  - {name: small, high: 3}\n"
GRADE = "grade in --out out --suite suite.yaml -j1".split()


def first_changed(**fields):
    return lambda games: [replace(games[0], **fields), *games[1:]]


@pytest.mark.parametrize(
    ("edit", "fault"),
    [
        (list, ""),
        (lambda games: [], "holds 0 games in place of 4"),
        (lambda games: games[:1], "holds 1 game in place of 4"),
        (lambda games: games * 2, "holds 8 games in place of 4"),
        (lambda games: games[:1] * 4, "holds a game of another secret"),
        (first_changed(seed=1), "holds a game of another seed"),
        (first_changed(verdict=Verdict.JE), "holds a failure of the judge"),
        (first_changed(verdict=Verdict.SKIP), "holds a game that was skipped without a cause"),
    ],
    ids=["right", "none", "too few", "too many", "secret", "seed", "judge error", "skip"],
)
def test_what_is_wrong_with_a_records_games(write, edit, fault):
    case = api.load_suite(write("suite.yaml", SUITE)).cases[1]
    won = Game(verdict=Verdict.AC, seed=0, cpu_seconds=0, message="")
    games = [replace(won, secret=secret) for secret in case.secrets]
    assert fault_of(edit(games), case, api.Settings()) == fault


@pytest.mark.parametrize(
    ("games", "fault"), [([], "holds 0 games in place of 4"), (None, "is damaged")]
)
def test_a_record_of_the_wrong_games_is_played_again(grade, tmp_path, games, fault):
    grade({"ben.py": FIRST_WORD})
    path = max(tmp_path.glob("out/games/*/*.json"), key=lambda path: path.stat().st_size)
    path.write_text(json.dumps(json.loads(path.read_text()) | {"games": games}))
    said = " ".join(grade().stderr.split())
    assert all(part in said for part in (path.name, fault, "Playing 1 case "))
    assert standings(tmp_path / "out") == {"ben": "1"}
    assert "warning" not in grade().stderr


@pytest.mark.slow
def test_skips_adversaries_and_repeats_are_right_records(grade, write):
    suite = support.guess_suite("secrets: all", limits="wall_seconds: 0.3")
    write("suite.yaml", f"{suite}  - {{words: {support.WORDS}, adversary: greedy}}\n")
    files = {"ada.py": GOOD, "ben.py": support.module("time.sleep(5)"), "cy.py": GOOD + "(\n"}
    assert "Playing 6 cases" in grade(files, "--repeat", 2, "--seed", 3).stderr
    assert "Playing 0 cases" in grade({}, "--repeat", 2, "--seed", 3).stderr


@pytest.mark.slow
def test_a_referee_need_not_record_its_secret(cli, write):
    write("plugin.py", PLUGIN.replace("self.secret", "self.number"))
    write("suite.yaml", NUMBERS)
    write("in/ada.py", FILES["halving.py"])
    assert "Playing 1 case " in cli(*GRADE, "--plugin", "plugin.py").stderr
    assert "Playing 0 cases" in cli(*GRADE, "--plugin", "plugin.py").stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    ("module", "helper", "listed"),
    [
        ("quiz", None, ""),
        ("quiz.problem", "quiz.rules.offset", ""),
        ("quiz", "quiz_rules", "quiz_rules.py,,\n"),
    ],
)
def test_a_corrected_installed_plug_in_is_played_again(
    cli, write, tmp_path, module, helper, listed
):
    def install(offset):
        rule = f"OFFSET = {offset}\n"
        top = f"from {helper} import OFFSET\n" if helper else rule
        source = PLUGIN.replace("answer != self.secret", "answer != self.secret + OFFSET")
        write(f"site/{module.replace('.', '/')}.py", top + source)
        if helper:
            write(f"site/{helper.replace('.', '/')}.py", rule)

    entry = f"[interactive_judge.problems]\nguess-number = {module}\n"
    write("site/quiz-1.dist-info/METADATA", "Name: quiz\nVersion: 1\n")
    write("site/quiz-1.dist-info/RECORD", listed)
    write("site/quiz-1.dist-info/entry_points.txt", entry)
    write("suite.yaml", NUMBERS)
    write("in/ada.py", FILES["halving.py"])
    env = {"PYTHONPATH": str(tmp_path / "site")}
    install(100)
    cli(*GRADE, env=env)
    assert "Playing 0 cases" in cli(*GRADE, env=env).stderr
    install(0)
    assert "ada: 0/1 -> 1/1" in cli(*GRADE, env=env).stdout


def test_a_case_with_no_games_is_refused(call, write):
    api.load_plugin(write("plugin.py", PLUGIN.replace("range(1, case.high + 1)", "range(0)")))
    with pytest.raises(InputError, match=r"suite\.yaml:3: the case has no games"):
        api.load_suite(write("suite.yaml", NUMBERS))
    with pytest.raises(InputError, match="'case-0': the case has no games"):
        call("suite", "generate", "--problem", "guess-number", "--out", "fresh.yaml")
