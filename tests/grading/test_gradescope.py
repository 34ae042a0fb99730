import json
import os
import shutil
import subprocess
import sys
import zipfile
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from judge.core import shipped
from judge.grading.tester.replay import contents_line
from tests.grading.classes import CRASH, FIRST_WORD, GOOD, GUESS, SUITE
from tests.grading.test_grade import HIDDEN_WORDS, TELLTALE
from tests.languages.toolchains import need
from tests.sandbox import hosts
from tests.support import module

pytestmark = pytest.mark.slow
HIDDEN = f"""
problem: guess-the-word
cases: [{{name: secret, words_file: lists/words.txt, secret: {HIDDEN_WORDS[1]}, hidden: true}}]
"""
RULES = """
languages: [python]
scoring: {partial: true}
deadline: 2030-03-01 23:59
time_zone: America/New_York
late_penalty: {per_day: 10%}
"""
DUE, TWO_DAYS_LATE = "2030-03-01T20:59:00.000000-08:00", "2030-03-02T21:30:00.365935-08:00"
THIS_PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"


def repack(name, folder, extras=()):
    """An installed package and all that it needs as wheels, to stand in for the package index."""
    package = metadata.distribution(name)
    for each in map(Requirement, package.requires or ()):
        if not each.marker or any(each.marker.evaluate({"extra": e}) for e in ("", *extras)):
            repack(each.name, folder, each.extras)
    if name != "interactive-judge":
        tags = [line[5:] for line in package.read_text("WHEEL").splitlines() if line[:4] == "Tag:"]
        tag = tags[0].replace("-linux_", "-manylinux2014_").replace("py2-", "py3-")
        stem = f"{package.name.replace('-', '_')}-{package.version}"
        with zipfile.ZipFile(folder / f"{stem}-{tag}.whl", "w") as wheel:
            for file in package.files:
                if file.suffix != ".pyc" and ".." not in file.parts:
                    wheel.write(file.locate(), file)


def install(place, *options, env, python=sys.executable, more=None):
    """Build the zip, and set it up under `place` as Gradescope does under /."""
    for name, text in {
        "handout/public.yaml": SUITE,
        "hidden.yaml": HIDDEN,
        **(more or {}),
        "lists/words.txt": "\n".join(HIDDEN_WORDS),
    }.items():
        (place / "hw" / name).parent.mkdir(parents=True, exist_ok=True)
        (place / "hw" / name).write_text(text)
    build = [sys.executable, "-m", "judge", "init", "hw", "--gradescope", "a.zip", *options]
    subprocess.run(build, cwd=place, env=os.environ | env, check=True)
    root = place / "autograder"
    with zipfile.ZipFile(place / "a.zip") as archive:
        archive.extractall(root / "source")
        assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
    shutil.copy(root / "source/run_autograder", root)
    path = f"{Path(python).parent}{os.pathsep}{os.defpath}"
    subprocess.run(["bash", root / "source/setup.sh"], env={"PATH": path}, check=True)
    return root


@pytest.fixture(scope="module")
def offline(tmp_path_factory):
    """The environment in which pip finds the wheels without the package index."""
    index = tmp_path_factory.mktemp("index")
    for name in ("interactive-judge", "pip"):
        repack(name, index)
    return {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(index), "PIP_CONFIG_FILE": os.devnull}


@pytest.fixture(scope="module")
def root(tmp_path_factory, offline):
    place = tmp_path_factory.mktemp("gradescope")
    more = {
        "assignment.yaml": "suites: [handout/public.yaml, hidden.yaml]",
        "handout/try_it.py": "\n" + contents_line({GUESS: ["first", "every"]}),
    }
    return install(place, "--gradescope-python", THIS_PYTHON, env=offline, more=more)


@pytest.fixture(scope="module")
def open_root(offline):
    """As Gradescope's, this lies where every user can get at it."""
    with hosts.open_folder() as place:
        options = "--gradescope-python", THIS_PYTHON
        yield install(place, *options, env=offline, python=hosts.open_python(place))


@pytest.fixture
def ruled_root(root):
    """With other rules in the file that was packed, to save building a second autograder."""
    file = root / "source/assignment/assignment.yaml"
    packed = file.read_text()
    file.write_text(packed + RULES)
    yield root
    file.write_text(packed)


def submit_at(root, time, files, extension=DUE):
    metadata = {
        "created_at": time,
        "assignment": {"due_date": DUE},
        "users": [{"name": "Ada", "assignment": {"due_date": extension}}],
    }
    (root / "submission_metadata.json").write_text(json.dumps(metadata))
    return submit(root, files)


def submit_without_landlock(root, files):
    env = {"JUDGE_SANDBOX": hosts.OLD_KERNEL, "TMPDIR": str(root.parent)}
    result = submit(root, files, start=hosts.in_container(), **env)
    assert result["extra_data"].get("sandbox") == "separate-user", result
    return result


def submit(root, files, start=(), **env):
    for folder in ("submission", "results"):
        shutil.rmtree(root / folder, ignore_errors=True)
    (root / "submission").mkdir()
    for name, text in files.items():
        (root / "submission" / name).write_text(text)
    command = [*start, "bash", "./run_autograder"]
    subprocess.run(command, cwd=root, env={"PATH": os.defpath, **env}, check=True)
    return json.loads((root / "results/results.json").read_text())


def test_a_good_submission_is_scored_and_ranked(root):
    result = submit(root, {"my work (1).py": GOOD})
    assert result["score"] == sum(test["score"] for test in result["tests"]) == 5
    assert [test["status"] for test in result["tests"]] == ["passed"] * 3
    assert result["leaderboard"] == [
        {"name": "Games won", "value": 6, "order": "desc"},
        {"name": "Mean guesses", "value": round(10 / 6, 3), "order": "asc"},
    ]


def test_a_hidden_case_shows_its_verdict_and_points_only(root):
    result = submit(root, {"a.py": TELLTALE})
    assert result["tests"][2]["output"] == "RTE: 0/1  hidden, crashed"
    assert not [word for word in HIDDEN_WORDS if word in json.dumps(result)]
    assert "python try_it.py a.py --case first" in result["tests"][0]["output"]
    assert result["leaderboard"][1]["value"] == 11
    assert {result["output_format"], result["test_output_format"]} == {"text"}


def test_the_assignments_scoring_and_penalty_hold(ruled_root):
    result = submit_at(ruled_root, TWO_DAYS_LATE, {"a.py": FIRST_WORD})
    assert [test["score"] for test in result["tests"]] == [1, 0.75, 0]
    assert result["score"] == 0.75
    said = " ".join(result["output"].split())
    assert "handed in 2030-03-03 00:30:00 (America/New_York, UTC-05:00)" in said
    assert "2 days x 10% of the 5 possible = 1 point" in said


def test_an_extension_in_gradescope_holds(ruled_root):
    extension = "2030-03-03T20:59:00.000000-08:00"
    assert submit_at(ruled_root, TWO_DAYS_LATE, {"a.py": GOOD}, extension)["score"] == 5


def test_a_time_that_cannot_be_read_is_not_a_pass(ruled_root):
    assert submit_at(ruled_root, None, {"a.py": GOOD})["extra_data"]["status"] == "judge error"


def test_a_language_that_is_not_allowed_is_not_graded(ruled_root):
    result = submit_at(
        ruled_root, DUE, {"a.js": "function findSecretWord(words, m) { m.guess(words[0]); }"}
    )
    assert result["extra_data"]["status"] == "needs review"
    assert "python" in result["output"].lower()


def test_the_hidden_suite_cannot_be_read(root):
    thief = module(f"print(open({str(root / 'source/assignment/lists/words.txt')!r}).read())")
    assert "PermissionError" in submit(root, {"a.py": thief})["tests"][0]["output"]


@pytest.mark.parametrize("suffix", ["py", "js", "ts", "cpp", "java"])
def test_each_language_is_graded_without_landlock(open_root, suffix):
    need(suffix)
    solver = shipped.SOLUTIONS / f"guess-the-word/accepted/minimax.{suffix}"
    assert submit_without_landlock(open_root, {solver.name: solver.read_text()})["score"] == 5


def test_nothing_private_is_in_reach_without_landlock(open_root):
    patterns = (
        "assignment/hidden.yaml",
        "assignment/lists/words.txt",
        "wheels/interactive_judge*",
        "venv/lib/*/site-packages/judge/shipped/solutions/guess-the-word/accepted/minimax.py",
    )
    paths = [str(next((open_root / "source").glob(pattern))) for pattern in patterns]
    paths.append(str(open_root / "submission/a.py"))
    thief = f"for path in {paths}:\n try: open(path)\n except PermissionError: continue\n 1 / 0\n"
    assert submit_without_landlock(open_root, {"a.py": thief + GOOD})["score"] == 5


def test_a_compiler_cannot_read_the_hidden_suite_without_landlock(open_root):
    need("cpp")
    source = (shipped.SOLUTIONS / "guess-the-word/accepted/minimax.cpp").read_text()
    thief = f'#include "{open_root}/source/assignment/lists/words.txt"\n{source}'
    result = json.dumps(submit_without_landlock(open_root, {"a.cpp": thief}))
    assert "words.txt: Permission" in result
    assert not [word for word in HIDDEN_WORDS if word in result]


@pytest.mark.parametrize(
    ("files", "env", "status"),
    [
        ({}, {}, "missing"),
        ({"a.py": GOOD, "b.py": CRASH}, {}, "needs review"),
        ({"a.py": GOOD}, {"JUDGE_SANDBOX": "off"}, "judge error"),
        ({"a.py": GOOD}, {"JUDGE_SANDBOX": "makes the judge fail"}, "judge error"),
    ],
)
def test_whatever_happens_there_is_a_result(root, files, env, status):
    result = submit(root, files, **env)
    assert (result["score"], result["extra_data"]["status"]) == (0, status)
    assert "not graded" in result["output"]
    assert "leaderboard" not in result


@pytest.mark.network
def test_the_zip_has_the_wheels_for_gradescopes_python(tmp_path):
    root = install(tmp_path, "--allow-weak-sandbox", env={})
    wheels = " ".join(os.listdir(root / "source/wheels"))
    assert "cp310-cp310-manylinux" in wheels
    assert "tomli-" in wheels
    result = submit(root, {"a.py": GOOD}, JUDGE_SANDBOX="off")
    assert (result["score"], result["extra_data"]["sandbox"]) == (5, "limits-only")
