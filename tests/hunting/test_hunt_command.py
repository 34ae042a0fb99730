"""`judge hunt` and `judge suite generate --against`, as they are typed."""

import shlex

import pytest

from judge import api
from judge.core.errors import InputError
from judge.core.shipped import SOLUTIONS
from tests.cli.in_process import run_judge
from tests.docs.manual import files_of

PLUGIN = """
from dataclasses import dataclass
from judge.problems import Problem, Referee, Signature, WrongAnswer

@dataclass(frozen=True)
class Numbers:
    numbers: tuple[int, ...]

class Adder(Referee):
    def __init__(self, case):
        self.case = case
    def arguments(self):
        return [self.case.numbers]
    def check(self, answer):
        if answer != sum(self.case.numbers):
            raise WrongAnswer("that is not the sum")

class Total(Problem):
    name = "total"
    signature = Signature(names=("total",), parameters={"numbers": "list[int]"}, returns="int")
    fields = Numbers
    def referee(self, case, secret, limits):
        return Adder(case)
    def generate(self, rng):
        return Numbers(tuple(rng.sample(range(-1, 20), 8)))
    def shrink(self, case, rng):
        yield case
        for index in range(len(case.numbers)):
            yield Numbers(case.numbers[:index] + case.numbers[index + 1 :])
"""


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.slow
def test_the_written_suite_fails_a_randomised_solution_as_the_printed_command_says(cli, tmp_path):
    path = SOLUTIONS / "guess-the-word/wrong_answer/random_filtering.py"
    hunted = cli("hunt", path, "--out", "my case.yaml", "--seed", "4", "--seconds", "300")
    assert hunted.returncode == 1, hunted.stderr
    (replay,) = (line for line in hunted.stdout.splitlines() if "judge run" in line)
    replayed = cli(*shlex.split(replay)[1:])
    assert (replayed.returncode, replayed.stderr) == (1, hunted.stderr)
    assert "QLE" in replayed.stdout
    assert "judge hunt" in (tmp_path / "my case.yaml").read_text()


@pytest.mark.parametrize(
    ("source", "out", "message"),
    [
        ("import lost\ndef ladderLength(a, b, c): return 0", "o.yaml", "s.py:1: does not load"),
        ("x = 1", "o.yaml", "s.py: no entry point"),
        ("def ladderLength(a, b, c): return 0", "s.py", "would overwrite a source file"),
    ],
)
@pytest.mark.slow
def test_bad_input_is_not_a_finding(tmp_path, source, out, message):
    (tmp_path / "s.py").write_text(source)
    hunted = run_judge("hunt", "s.py", "--out", out)
    assert hunted.returncode == 2
    assert message in hunted.stderr
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("s.py", source)]


@pytest.mark.slow
def test_a_hidden_case_is_not_given_away(tmp_path):
    (tmp_path / "s.py").write_text("def ladderLength(a, b, c): return -1")
    (tmp_path / "exam.yaml").write_text(
        "{problem: word-ladder, cases: [{begin: quiz, end: quit, words: [quit], hidden: true}]}"
    )
    hunt = ["hunt", "s.py", "--suite", "exam.yaml", "--out", "o.yaml"]
    for options, shown in ([], False), (["--show-hidden"], True):
        assert run_judge(*hunt, *options).returncode == 1
        assert ("quiz" in (tmp_path / "o.yaml").read_text()) is shown


def test_a_plugged_in_problem(tmp_path):
    (tmp_path / "total.py").write_text(PLUGIN)
    (tmp_path / "s.py").write_text("def total(numbers): return sum(map(abs, numbers))")
    hunted = run_judge("hunt", "s.py", "--plugin", "total.py", "--out", "o.yaml")
    assert hunted.returncode == 1, hunted.stderr
    assert "It has 1 number, down from 8." in " ".join(hunted.stdout.split())
    assert "numbers: [-1]" in (tmp_path / "o.yaml").read_text()


def test_the_judges_own_failure_is_not_a_finding(tmp_path):
    (tmp_path / "total.py").write_text(PLUGIN.replace("answer != ", "1 / 0 != "))
    (tmp_path / "s.py").write_text("def total(numbers): return sum(numbers)")
    hunted = run_judge("hunt", "s.py", "--plugin", "total.py", "--out", "o.yaml")
    assert hunted.returncode == 3
    assert "ZeroDivisionError" in hunted.stderr
    assert not (tmp_path / "o.yaml").exists()


@pytest.mark.slow
def test_a_hardened_list_beats_its_opponent(tmp_path):
    path = SOLUTIONS / "guess-the-word/wrong_answer/first_candidate.py"
    options = ["--problem", "guess-the-word", "--kind", "hardened", "--cases", "1"]
    generated = run_judge("suite", "generate", *options, "--against", path, "--out", "hard.yaml")
    assert generated.returncode == 0, generated.stderr
    assert api.run(path, tmp_path / "hard.yaml", jobs=1).solutions[0].verdict == "QLE"


@pytest.mark.slow
def test_a_case_that_shows_two_mistakes_has_both_explained(write):
    write(
        "two.py",
        "def findSecretWord(words, master):\n"
        "    if len(words) < 2:\n"
        "        return master.guess(words[0])\n"
        "    if master.guess(words[0]) == len(words[0]):\n"
        "        raise KeyError\n",
    )
    write("s.yaml", "problem: guess-the-word\ncases: [{name: a, words: [ab, cd], secrets: all}]")
    hunted = run_judge(
        "hunt", "two.py", "--suite", "s.yaml", "--out", "case.yaml", "--seconds", "300"
    )
    assert hunted.returncode == 1, hunted.stderr
    assert "RTE: KeyError" in hunted.stdout
    assert "WA: ended without naming the secret" in hunted.stdout


def test_a_budget_that_is_no_number_is_refused():
    refused = run_judge("hunt", "any.py", "--out", "case.yaml", "--seconds", "nan")
    assert (refused.returncode, "not a number of seconds" in refused.stderr) == (2, True)


@pytest.mark.slow
def test_finding_nothing_writes_nothing(write, tmp_path):
    """Without a generator the hunt ends with the suite, so no clock decides."""
    for name, text in files_of("problems.md").items():
        write(name, text.replace("def generate(", "def unused("))
    given = "halving.py --plugin guess_number.py --suite numbers.yaml --out case.yaml"
    hunted = run_judge("hunt", *given.split())
    assert (hunted.returncode, hunted.stdout[:24]) == (0, "Found nothing in 2 cases")
    assert not (tmp_path / "case.yaml").exists()


@pytest.mark.slow
def test_a_hunt_that_finished_no_case_is_no_success(call):
    path = SOLUTIONS / "word-ladder/wrong_answer/counts_changes.py"
    with pytest.raises(InputError, match="not one case was finished"):
        call("hunt", path, "--out", "case.yaml", "--seconds", "1e-9")


@pytest.mark.slow
def test_the_commands_that_it_gives_load_the_plug_in(cli, write, tmp_path):
    for name, text in files_of("problems.md").items():
        write(name, text)
    write("one.py", "def findNumber(high, master): return 1")
    write("plugin.py", files_of("problems.md")["guess_number.py"].replace("(1, 127)", "(2, 3)"))
    hunted = cli("hunt", "one.py", "--plugin", "plugin.py", "--out", "case.yaml")
    assert "--plugin plugin.py" in (tmp_path / "case.yaml").read_text()
    assert cli(*shlex.split(hunted.stdout.split("judge ")[-1].split("\n")[0])).returncode == 1
