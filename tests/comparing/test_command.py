"""`judge compare` on real solvers."""

import json

import pytest

from tests.cli.in_process import run_judge
from tests.support import filtering, guess_suite, module, random_words

WORDS = [letter * 2 for letter in "abcdefghijklm"]
IN_ORDER = "any(master.guess(word) == len(word) for word in words)"
SHUFFLED = module(f"random.shuffle(words)\n{IN_ORDER}", top="import random")
PLUGIN = """
from dataclasses import dataclass
from judge.problems import Callback, Problem, Referee, Signature, WrongAnswer

@dataclass(frozen=True)
class Fields:
    top: int

class Game(Referee):
    def __init__(self, top, secret):
        self.top, self.secret, self.hit = top, secret, False
    def arguments(self):
        return (self.top,)
    def ask(self, number):
        self.hit = self.hit or number == self.secret
        return number == self.secret
    def check(self, answer):
        if not self.hit:
            raise WrongAnswer("not found")

class Number(Problem):
    name, fields, guess_limit = "number", Fields, 50
    signature = Signature(
        names=("find",), parameters={"top": "int"}, callbacks=(Callback("ask", ("int",), "bool"),)
    )
    def secrets(self, case):
        return range(case.top)
    def referee(self, case, secret, limits):
        return Game(case.top, secret)
"""


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def compare(write, tmp_path):
    """The terminal report, and each solution's cases by its name."""

    def compare(suite, sources, *options, run=run_judge, **keywords):
        write("s.yaml", suite)
        for name, source in sources.items():
            write(name, source)
        done = run(
            "compare", *sources, "--suite", "s.yaml", "--json", "r.json", *options, **keywords
        )
        assert done.returncode == 0, done.stderr
        document = json.loads((tmp_path / "r.json").read_text())
        return done.stdout, {each["path"]: each["cases"] for each in document["solutions"]}

    return compare


def seeds(cases):
    return sorted({game["seed"] for case in cases for game in case["games"]})


def test_games_run_past_the_limit_and_the_report_can_be_drawn_again(compare, tmp_path):
    sources = {"patient.py": module(IN_ORDER), "quitter.py": module("master.guess(words[0])")}
    options = ["--html", "r.html", "--csv", "r.csv", "--markdown", "r.markdown"]
    text, cases = compare(guess_suite("secrets: all", WORDS), sources, *options)
    rows = [line.split()[:6] for line in text.splitlines() if line[:1].isdigit() and ".py" in line]
    assert rows == [
        ["1", "patient.py", "76.9%", "7.00", "13", "0"],
        ["2", "quitter.py", "7.6%", "10.23", "11+", "0+"],
    ]
    assert cases["patient.py"][0]["par"] == {"lower": 13, "upper": 13}
    assert "cannot be told apart" in " ".join(text.split())
    again = run_judge("report", "r.json", *(option.replace("r.", "again.") for option in options))
    assert again.stdout == text
    for ending in ("html", "csv", "markdown"):
        assert (tmp_path / f"again.{ending}").read_bytes() == (
            tmp_path / f"r.{ending}"
        ).read_bytes()


@pytest.mark.slow
def test_only_randomised_solutions_are_repeated(compare):
    sources = {
        "plain.py": filtering(),
        "talks.py": filtering("import random"),
        "shuffles.py": SHUFFLED,
        "quietly.py": module(
            f"words.sort(key=lambda w: getattr(os, 'ura' + 'ndom')(4))\n{IN_ORDER}"
        ),
    }
    text, cases = compare(guess_suite("secrets: [aa, bb]", WORDS[:8]), sources, "--seed", 7)
    assert [seeds(own) for own in cases.values()] == [[7], [7], *[[7, 8, 9, 10, 11]] * 2]
    assert {tuple(game["secret"] for game in own[0]["games"][:2]) for own in cases.values()} == {
        ("aa", "bb")
    }
    assert "Randomised, so played under 5 seeds" in text


@pytest.mark.parametrize("repeat", [1, 2])
@pytest.mark.slow
def test_repeat_fixes_the_seeds_for_all(compare, repeat):
    sources = {"plain.py": filtering(), "shuffles.py": SHUFFLED}
    _, cases = compare(guess_suite(), sources, "--repeat", repeat)
    assert [seeds(own) for own in cases.values()] == [list(range(repeat))] * 2


@pytest.mark.slow
def test_cases_with_the_same_words_are_one_list(compare, cli):
    words = random_words(1, 6)
    lists = [words, words[::-1], words[:5]]
    cases = [{"name": str(n), "words": own, "secret": words[n]} for n, own in enumerate(lists)]
    suite = json.dumps({"problem": "guess-the-word", "cases": cases})
    text, played = compare(suite, {"a.py": filtering()}, run=cli, env={"PYTHONIOENCODING": "ascii"})
    assert [case["list_number"] for case in played["a.py"]] == [0, 0, 1]
    assert "3 cases on 2 lists" in text
    assert "\\" not in text, "a terminal without Unicode gets a histogram in ASCII"


@pytest.mark.slow
def test_skipped_games_count_as_lost_until_they_are_played(compare):
    suite = guess_suite("secrets: [aa, bb, cc]", WORDS[:3], limits="wall_seconds: 30")
    sources = {"a.py": module(f"if master.guess('aa') == 2: time.sleep(60)\n{IN_ORDER}")}
    skipping, _ = compare(suite, sources)
    assert " 0% " in skipping
    assert "1 ILE, 2 SKIP" in skipping
    assert "--play-all" in skipping
    assert " 66.6% " in compare(suite, sources, "--play-all")[0]


@pytest.mark.slow
def test_a_plug_in_problem_is_ranked_by_its_calls(compare, write, tmp_path):
    write("number.py", PLUGIN)
    suite = "problem: number\ncases: [{name: a, top: 3}, {name: b, top: 4}]"
    body = "def find(top, master):\n    any(master.ask(n) for n in range({}, top))"
    sources = {"late.py": body.format(-2), "early.py": body.format(0)}
    text, _ = compare(suite, sources, "--plugin", "number.py", "--html", "r.html")
    rows = [line.split()[:3] for line in text.splitlines() if "100%" in line]
    assert rows == [["1", "early.py", "100%"], ["2", "late.py", "100%"]]
    assert "+2.00" in text
    assert '[null,"ask","-2","false",""]' in (tmp_path / "r.html").read_text()
