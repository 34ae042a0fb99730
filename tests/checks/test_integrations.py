"""The action, the hook and the documented jobs, tried with the real tool where there is one."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from junitparser import JUnitXml

from tests.checks.samples import RIGHT, WRONG
from tests.cli.in_process import run_judge

ROOT = Path(__file__).parents[2]
ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
SHIPPED = ("judge", "solutions", "testcases", "pyproject.toml", "README.md")


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, timeout=900, **options)


def documented(mark):
    blocks = re.findall(r"(?s)```yaml\n(.*?)```", (ROOT / "docs/ci.md").read_text())
    return next(block for block in blocks if mark in block)


def run_steps(steps, temp, **inputs):
    """As a runner does; the result is the last step's."""
    values = {name: given["default"] for name, given in ACTION["inputs"].items()} | inputs
    runner = {"RUNNER_TEMP": str(temp), "GITHUB_ACTION_PATH": str(ROOT), "GITHUB_ACTIONS": "true"}
    for step in steps:
        own = {
            name: values[re.fullmatch(r"\$\{\{ inputs\.([\w-]+) }}", value)[1]]
            for name, value in step["env"].items()
        }
        done = run("bash", "-eo", "pipefail", "-c", step["run"], env=os.environ | runner | own)
        assert step is steps[-1] or done.returncode == 0, done.stderr
    return done


@pytest.mark.slow
def test_the_action_passes_its_inputs_on_as_text(write, tmp_path):
    script = write(
        ".temp/interactive-judge/bin/judge", f'#!/bin/sh\n"{sys.executable}" -m judge "$@"'
    )
    script.chmod(0o755)
    write("0127.Word Ladder/a.py", RIGHT)
    write("-$(exit 9)/b.py", WRONG)
    write("unlisted/c.py", WRONG)
    paths, args = "0127.Word Ladder\n\n-$(exit 9)\n", "--suite ladder.yaml\n--junit *.yaml"
    done = run_steps(ACTION["runs"]["steps"][-1:], tmp_path / ".temp", paths=paths, args=args)
    assert done.returncode == 1
    assert [suite.failures for suite in JUnitXml.fromfile("*.yaml")] == [0, 1]


@pytest.mark.network
def test_the_action_installs_the_judge_and_annotates(write, tmp_path_factory):
    write("a.py", f"import sortedcontainers\n{WRONG}")
    temp = tmp_path_factory.mktemp("runner")
    inputs = {"packages": "sortedcontainers", "args": "--suite ladder.yaml"}
    done = run_steps(ACTION["runs"]["steps"], temp, **inputs)
    assert done.returncode == 1
    assert "::error file=a.py,line=3,title=expected accepted%2C got WA" in done.stdout


@pytest.mark.network
def test_the_workflows_pass_actionlint(write):
    shutil.copy(ROOT / "action.yml", ".")
    shutil.copytree(ROOT / ".github", ".github")
    example = re.sub(r"OWNER/interactive-judge@\S+", "./", documented("runs-on"))
    write(".github/workflows/example.yml", example)
    done = run("actionlint")
    assert (done.returncode, done.stdout) == (0, "")
    write(".github/workflows/example.yml", example.replace("paths:", "folders:"))
    assert 'input "folders" is not defined' in run("actionlint").stdout


@pytest.mark.network
def test_the_hook_with_pre_commit(write, tmp_path_factory, monkeypatch):
    hooks = tmp_path_factory.mktemp("hooks")
    monkeypatch.setenv("PRE_COMMIT_HOME", str(tmp_path_factory.mktemp("home")))
    run("cp", "-R", *SHIPPED, ".pre-commit-hooks.yaml", ".gitignore", hooks, cwd=ROOT, check=True)
    commit = ("-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-m", "Test")
    for step in (("init",), ("add", "."), commit):
        run("git", *step, cwd=hooks, check=True)
    revision = run("git", "rev-parse", "HEAD", cwd=hooks).stdout.strip()
    config = yaml.safe_load(documented("repos:"))
    config["repos"][0] |= {"repo": str(hooks), "rev": revision}
    write(".pre-commit-config.yaml", yaml.safe_dump(config))
    write("judge.yaml", "rules: [{match: solutions/, suites: ladder.yaml}]")
    run("git", "init", check=True)
    run("pre-commit", "install", check=True)
    for source, status in ((RIGHT, 0), (WRONG, 1)):
        write("solutions/a.py", source)
        run("git", "add", ".", check=True)
        done = run("git", *commit)
        assert done.returncode == status, done.stderr
    assert "expected 5, got 4" in done.stderr


def test_the_gitlab_job_writes_the_report_that_it_declares(write):
    job = yaml.safe_load(documented("artifacts:"))["judge"]
    write("solutions/a.py", WRONG)
    write("judge.yaml", "rules: [{match: solutions/, suites: ladder.yaml}]")
    assert run_judge(*job["script"][-1].split()[1:]).returncode == 1
    assert JUnitXml.fromfile(job["artifacts"]["reports"]["junit"]).failures == 1
