import json

import pytest

from judge.core.errors import InputError
from tests.docs.manual import files_of
from tests.slow import slow_except
from tests.support import NAMED_CLOCK, SLOW_START

FILES = files_of("problems.md")
PLUGIN = FILES["guess_number.py"]
RUN = "run halving.py --suite numbers.yaml --case small --json -".split()


@pytest.fixture(autouse=True)
def example(write):
    for name, text in FILES.items():
        write(name, text)


def solution_of(done):
    return json.loads(done.stdout)["solutions"][0]


def test_a_suite_alone_runs_no_code(cli):
    done = cli(*RUN)
    assert (done.returncode, "--plugin" in done.stderr) == (2, True)


@pytest.mark.slow
def test_an_installed_problem_needs_no_option(cli, write, tmp_path):
    write("numbers-1.dist-info/METADATA", "Name: numbers\nVersion: 1\n")
    write(
        "numbers-1.dist-info/entry_points.txt",
        "[interactive_judge.problems]\nguess-number = guess_number\n",
    )
    done = cli(*RUN, env={"PYTHONPATH": str(tmp_path)})
    assert solution_of(done)["verdict"] == "AC"


@pytest.mark.parametrize(("start", "way"), [(SLOW_START, "branching"), (NAMED_CLOCK, "series")])
def test_a_plug_ins_games_may_share_a_process(cli, write, start, way):
    write("plugin.py", PLUGIN + "\n    def plays_every_secret(self, case):\n        return True\n")
    tells_its_root = FILES["halving.py"].replace("return middle", "return -root")
    write("halving.py", f"{start}import os\nroot = os.getpid()\n{tells_its_root}")
    games = solution_of(cli(*RUN, "--plugin", "plugin.py"))["cases"][0]["games"]
    assert [game["guesses"] for game in games] == [2, 3, 1, 2, 3]
    assert len({game["answer"] for game in games}) == 1
    assert games[0]["played"] == way


REPLY = "return (self.secret > number) - (self.secret < number)"
FAULTS = {
    "raises": ("return 1 / 0", "ZeroDivisionError: division by zero (plugin.py, line 22)"),
    "replies in the wrong type": ("return 'higher'", "its signature says int"),
    "spins": ("sum(1 for _ in range(10**9))", "did not return"),
    "sleeps": ("__import__('time').sleep(60)", "did not return"),
    "dies": ("__import__('os')._exit(1)", "worker died"),
}


@pytest.mark.parametrize(("body", "cause"), slow_except(FAULTS, "raises"))
def test_a_faulty_referee_is_never_the_solutions_failure(cli, write, body, cause):
    impatient = "import judge.engine.play.watchdog; judge.engine.play.watchdog.SECONDS = 0.5\n"
    write("plugin.py", impatient + "\n" + PLUGIN.replace(REPLY, body))
    done = cli(*RUN, "--plugin", "plugin.py")
    solution = solution_of(done)
    assert (done.returncode, solution["verdict"], solution["score"]) == (3, "JE", None)
    assert cause in solution["cases"][0]["games"][0]["message"]


@pytest.mark.slow
def test_the_referees_thinking_is_not_charged_to_the_solver(cli, write):
    write("plugin.py", PLUGIN.replace(REPLY, f"__import__('time').sleep(0.6); {REPLY}"))
    write(
        "numbers.yaml",
        "problem: guess-number\nlimits: {wall_seconds: 0.3}\ncases: [{name: small, high: 1}]",
    )
    assert solution_of(cli(*RUN, "--plugin", "plugin.py"))["verdict"] == "AC"


@pytest.mark.slow
def test_what_a_plug_in_prints_stays_out_of_a_report(cli, write):
    write(
        "plugin.py",
        "print('loading')\n" + PLUGIN.replace(REPLY, f"print('x', flush=True); {REPLY}"),
    )
    assert solution_of(cli(*RUN, "--plugin", "plugin.py"))["verdict"] == "AC"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("high: int", "high: int =", "plugin.py:8: SyntaxError"),
        ('{"high": "int"}', '{"high": "real"}', "plugin.py:32: GuessNumber: the parameter 'high'"),
        ("def referee", "def umpire", "has no 'referee'"),
        ("@dataclass(frozen=True)", "", "needs a dataclass"),
        ("(Problem)", "", "defines no subclass"),
    ],
)
def test_a_mistake_in_a_plug_in_is_named(call, write, old, new, cause):
    write("plugin.py", PLUGIN.replace(old, new))
    with pytest.raises(InputError, match=cause):
        call(*RUN, "--plugin", "plugin.py")


@pytest.mark.parametrize(
    ("command", "old", "new", "cause"),
    [
        ("run halving.py --suite", "case.high + 1", "case.hi", "plugin.py:43: AttributeError"),
        ("run halving.py --suite", "[self.high]", "[]", "does not fit its interface"),
        ("suite check", "return Par(", "return par(", "plugin.py:55: NameError"),
        ("suite check", "return Par(", "return (", "is not a Par"),
    ],
)
@pytest.mark.slow
def test_a_plug_ins_mistake_is_named_as_its_own(cli, write, command, old, new, cause):
    write("plugin.py", PLUGIN.replace(old, new))
    done = cli(*command.split(), "numbers.yaml", "--plugin", "plugin.py")
    assert (done.returncode, cause in done.stdout + done.stderr) == (3, True)
