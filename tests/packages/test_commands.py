"""`run`, `compare` and their reports on packages."""

import csv
import io
import shlex
import shutil
from xml.etree import ElementTree

import pytest

from judge import api
from judge.reports import failures, registry
from tests.packages.support import (
    BISECT,
    DOUBLE,
    MODERN,
    data,
    doubling_files,
    guessing_files,
    write_package,
)

HOSTILE = "</script><img src=x>\x1b[2J|`\n::error::x"
SMALL_ONLY = "n = int(input())\nprint(2 * n if n < 100 else 0)\n"
LENGTH_VALIDATOR = """
    import sys

    open(sys.argv[3] + "score.txt", "w").write(str(len(sys.stdin.read().strip())))
    sys.exit(42)
"""


def grouped_files():
    """Legacy: 35 points for small numbers, and 65 for large ones."""
    group = "accept_score: {0}\nrange: 0 {0}\ngrader_flags: min\non_reject: break\n"
    numbers = {"small": range(7), "large": range(100, 107)}
    return {
        "problem.yaml": "name: Double\ntype: scoring\n",
        "data/testdata.yaml": "on_reject: continue\nrange: 0 100\ngrader_flags: ignore_sample\n",
        "data/sample/testdata.yaml": "accept_score: 0\nrange: 0 0\n",
        "data/secret/testdata.yaml": "grader_flags: first_error accept_if_any_accepted\n",
        "data/secret/small/testdata.yaml": group.format(35),
        "data/secret/large/testdata.yaml": group.format(65),
        "submissions/accepted/whole.py": DOUBLE,
        "submissions/partially_accepted/small.py": SMALL_ONLY,
        "submissions/wrong_answer/none.py": "print(-1)\n",
        **data({"sample/1": (50, 100)}),
        **data({f"secret/{name}/{n}": (n, 2 * n) for name in numbers for n in numbers[name]}),
    }


def words(text):
    return " ".join(text.split())


def replay_in(text):
    [line] = (line for line in text.splitlines() if line.lstrip().startswith("judge run "))
    return shlex.split(line)[1:]


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text)))


@pytest.fixture
def call(call):
    """With one job, no worker has to be started."""

    def with_one_job(command, *arguments):
        jobs = ["-j", 1] if command in ("run", "compare") else []
        return call(command, *arguments, *jobs)

    return with_one_job


@pytest.fixture
def grouped(tmp_path):
    write_package(tmp_path / "double", grouped_files())
    return "--limit", "cpu_seconds=1"


def test_a_submission_finds_its_package(call, tmp_path, monkeypatch):
    write_package(tmp_path / "guess", guessing_files())
    monkeypatch.chdir("guess/submissions")
    done = call("run", "accepted/bisect.py")
    assert done.returncode == 0
    assert done.stdout.startswith("..: time limit 1 s, from problem.yaml\n")
    assert "AC secret/2" in words(done.stdout)


@pytest.mark.slow
def test_a_suite_called_problem_yaml_makes_no_package(call, write):
    write("mine/problem.yaml", "problem: word-ladder\n")
    solution = write("mine/a.py", "def ladderLength(a, b, c):\n    return -1\n")
    assert "on word-ladder/standard" in call("run", solution).stdout


@pytest.mark.parametrize("suite", ["guess", pytest.param("guess.zip", marks=pytest.mark.slow)])
def test_a_failure_is_explained_and_replayed(call, tmp_path, suite):
    stubborn = BISECT.replace("(middle + 1, high)", "(middle, high)")
    write_package(tmp_path / "guess", guessing_files() | {"submissions/rejected/a b.py": stubborn})
    shutil.make_archive("guess", "zip", "guess")
    first = call("run", f"{suite}/submissions/rejected")
    again = call(*replay_in(first.stdout))
    for done in (first, again):
        assert (done.returncode, done.stderr) == (1, "")
        assert "to the solution (<) and by it (>): > 50 < higher > 75" in words(done.stdout)
        assert "for staff only: | 100 was not found" in words(done.stdout)
    assert "2 cases not chosen" in again.stdout


def test_an_inferred_limit_is_announced_and_kept_for_the_replay(call, tmp_path):
    write_package(tmp_path / "double", doubling_files() | {"problem.yaml": MODERN})
    write_package(tmp_path, {"a.py": "print(0)"})
    done = call("run", "a.py", "--suite", "double", "--case", "sample")
    assert "states no time limit" in done.stderr
    assert "inferred from accepted/double.py" in words(done.stdout)
    again = call(*replay_in(done.stdout))
    assert (again.returncode, again.stderr) == (1, "")
    assert "s, from --limit" in again.stdout


def test_a_partial_score_reads_as_such_in_every_format(call, grouped, tmp_path):
    done = call("run", "double/submissions/partially_accepted", *grouped, "--json", "r.json")
    assert done.returncode == 1
    assert "WA secret/large/ 0/65 1 failed, 6 skipped AC secret/small/ 35/35" in words(done.stdout)
    assert "--play-all" in done.stdout and "secret/small/3" not in done.stdout
    assert done.stdout.endswith("AC (partly accepted), 35/100 points\n")
    shown = call("report", "r.json")
    assert (shown.stdout, shown.stderr) == (done.stdout, "")

    [row] = rows_of(call("report", "r.json", "--csv", "-").stdout)
    assert (row["score"], row["max_score"], row["partly_accepted"]) == ("35", "100", "yes")
    markdown = call("report", "r.json", "--markdown", "-").stdout
    assert "| AC (partly accepted) | 35/100 | `secret/large/100` |" in markdown
    assert "35/100" in call("report", "r.json", "--html", "-").stdout
    [suite] = ElementTree.fromstring(call("report", "r.json", "--junit", "-").stdout)
    assert (suite.get("failures"), suite.get("skipped")) == ("2", "6")
    assert suite.find("*[@name='score']/failure").text == "partly accepted, 35/100 points"


def test_a_chosen_group_that_is_passed_is_a_success(call, grouped):
    path = "double/submissions/partially_accepted"
    assert call("run", path, *grouped, "--case", "secret/small").returncode == 0
    assert call("run", path, *grouped, "--case", "secret/large/101").returncode == 1


def test_compare_ranks_by_score(call, grouped):
    done = call("compare", "double", *grouped)
    assert done.returncode == 0
    text = words(done.stdout)
    assert "1 whole.py AC 100/100 15/15" in text
    assert "2 small.py AC 35/100 8/15" in text
    assert "3 none.py WA 0/100 0/15" in text
    assert "guess" not in text and "game" not in text


@pytest.mark.parametrize(("objective", "order"), [("max", ["30", "4"]), ("min", ["4", "30"])])
def test_a_score_without_a_bound_is_ranked_by_its_objective(call, tmp_path, objective, order):
    grading = f"grading: {{objective: {objective}}}"
    files = {
        "problem.yaml": f"type: scoring\nvalidation: custom score\n{grading}",
        ".timelimit": "1",
        "output_validators/length.py": LENGTH_VALIDATOR,
        "submissions/accepted/long.py": "print('x' * 30)",
        "submissions/accepted/short.py": "print('x' * 4)",
        "submissions/run_time_error/crash.py": "1 / 0",
        **data({"secret/1": (1, 1)}),
    }
    write_package(tmp_path / "length", files)
    rows = rows_of(call("compare", "length", "--csv", "-").stdout)
    assert [row["score"] for row in rows[:2]] == order
    assert (rows[2]["verdict"], rows[0]["max_score"]) == ("RTE", "")
    done = call("run", "length/submissions/accepted/short.py")
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "AC (accepted), 4 points")


@pytest.fixture(scope="module")
def hostile(tmp_path_factory, warm_judge):
    tmp_path = tmp_path_factory.mktemp("hostile")
    validator = f"""
        import sys

        print({HOSTILE!r}, flush=True)
        input()
        open(sys.argv[3] + "teammessage.txt", "w").write({HOSTILE!r})
        open(sys.argv[3] + "judgemessage.txt", "w").write("the answer is 7" + {HOSTILE!r})
        sys.exit(43)
    """
    write_package(tmp_path / "p", guessing_files() | {"output_validator/validator.py": validator})
    write_package(tmp_path, {"a.py": "print(input(), flush=True)"})
    package = api.load_suite(tmp_path / "p")
    return warm_judge.run([api.load_solution(tmp_path / "a.py", suites=package)], [package])


def test_the_message_for_staff_is_shown_only_when_it_is_asked_for(hostile):
    [solution] = hostile.solutions
    [plain] = failures.explain_all(hostile, solution, solution.cases)
    [for_staff] = failures.explain_all(hostile, solution, solution.cases, staff=True)
    assert "the answer is 7" in for_staff and "the answer is 7" not in plain


@pytest.mark.parametrize("name", ["text", *(name for name in registry.FORMATS if name != "json")])
def test_no_report_shows_a_hidden_case_or_obeys_a_validator(hostile, call, tmp_path, name):
    hidden = hostile.to_json().replace(b'"limits":', b'"hidden":true,"limits":')
    (tmp_path / "r.json").write_bytes(hidden)
    options = [] if name == "text" else [f"--{name}", "-"]
    assert "the answer is 7" not in call("report", "r.json", *options).stdout
    shown = call("report", "r.json", "--show-hidden", *options).stdout
    assert "\x1b[2J" not in shown and "\n::" not in shown
    if name not in ("text", "csv", "games-csv"):
        assert "<img" not in shown
    if name not in ("csv", "games-csv", "markdown"):
        assert "the answer is 7" in shown


def test_what_is_left_out_is_listed(call, tmp_path):
    files = doubling_files() | {"submissions/accepted/a.hs": "main = return ()"}
    write_package(tmp_path / "double", files)
    assert "double/submissions/accepted/a.hs is left out: " in call("run", "double").stdout


@pytest.mark.parametrize(
    "command",
    [
        "hunt a.py --suite double --out x.yaml",
        "hunt double/submissions/accepted/whole.py --out x.yaml",
        "suite generate --problem double --out x.yaml",
    ],
)
def test_commands_that_make_cases_refuse_a_package(call, grouped, command):
    with pytest.raises(api.InputError, match=r"double: is a problem package; judge \w+"):
        call(*command.split())


def test_no_report_is_written_over_a_packages_data(call, grouped):
    with pytest.raises(api.InputError, match="would change the package's data"):
        call("run", "double", "--json", "double/data/sample/1.ans")


def test_two_packages_of_one_name_are_refused(call, tmp_path):
    for year in ("old", "new"):
        write_package(tmp_path / year / "double", doubling_files())
    with pytest.raises(api.InputError, match="has the same name as old/double"):
        call("run", "old/double", "new/double")


def test_suite_check_sums_a_package_up(call, grouped):
    done = call("suite", "check", "double")
    assert done.returncode == 0
    text = words(done.stdout)
    assert "version legacy scoring, to maximise; the default validator" in text
    assert "15 cases in 3 groups: sample (1), secret/large (7), secret/small (7)" in text
    assert "no time limit is stated" in text


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"problem.yaml": MODERN + "type: scoring"}, "it scored 21 of 50"),
        (
            {
                "problem.yaml": "type: scoring\nvalidation: custom score",
                "data/testdata.yaml": "range: 0 100\ngrader_flags: ignore_sample",
            },
            "it scored 21, the least in a group that fell short",
        ),
    ],
)
def test_partial_credit_is_explained_and_replayed(call, tmp_path, settings, said):
    validator = """
        import sys

        given = int(open(sys.argv[1]).read())
        open(sys.argv[3] + "score.txt", "w").write(str(given or 50))
        open(sys.argv[3] + "teammessage.txt", "w").write(f"note on {given}")
        sys.exit(42)
    """
    files = {"output_validator/check.py": validator, ".timelimit": "1"}
    write_package(tmp_path / "p", doubling_files() | files | settings)
    done = call("run", "p/submissions/accepted/double.py", "--csv", "out.csv")
    assert f"AC: {said} | note on 21 in case secret/2" in words(done.stdout)
    assert "note on" not in (tmp_path / "out.csv").read_text()
    again = call(*replay_in(done.stdout))
    assert "the validator gave the score 21 | note on 21" in words(again.stdout)


def test_a_failed_validator_names_the_case_and_does_not_quote_the_solver(call, tmp_path):
    files = {"output_validator/validator.py": "exit(1)", "submissions/accepted/bisect.py": DOUBLE}
    write_package(tmp_path / "p", guessing_files() | files)
    done = call("run", "p", "--case", "secret/1")
    assert "JE: the validator exited with status 1 in case secret/1" in words(done.stdout)
    assert "it printed" not in done.stdout
