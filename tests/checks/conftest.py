from pathlib import Path

import pytest

from judge import api
from judge.checks.plan import make_checklist
from judge.checks.terms import Terms
from tests.checks.samples import GUESS, LADDER


@pytest.fixture(autouse=True)
def repository(tmp_path, monkeypatch, write):
    monkeypatch.chdir(tmp_path)
    for name in ("GITHUB_ACTIONS", "GITHUB_STEP_SUMMARY", "GITHUB_WORKSPACE"):
        monkeypatch.delenv(name, raising=False)
    (tmp_path / ".git").mkdir()
    write("ladder.yaml", LADDER)
    write("guess.yaml", GUESS)


@pytest.fixture
def plan():
    def plan(*paths, **given):
        given.setdefault("suites", ("word-ladder/examples", "guess-the-word/examples"))
        return make_checklist(map(Path, paths or ["."]), Terms(**given))

    return plan


@pytest.fixture
def found(plan):
    """Each solution's path and problem."""
    return lambda *paths, **given: {
        check.solution.path: check.solution.problem for check in plan(*paths, **given).checks
    }


@pytest.fixture
def check(call, monkeypatch, warm_judge):
    """Run the command in this process, on the two small suites; return its status and results."""
    monkeypatch.setattr(api.Judge, "__enter__", lambda _: warm_judge)

    def check(*arguments):
        suites = ["--suite", "ladder.yaml", "--suite", "guess.yaml", "--json", "results.json"]
        return call("check", *suites, *arguments).returncode, api.load_results("results.json")

    return check
