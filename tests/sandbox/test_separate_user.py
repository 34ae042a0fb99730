"""Root without Landlock. Each solver aims only at what the test has made."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from judge.core import shipped
from judge.sandbox import protection, users
from tests.languages.toolchains import need
from tests.packages.programs_support import PLAIN, validator
from tests.packages.support import write_package
from tests.sandbox import hosts
from tests.support import filtering, guess_suite, module

slow = pytest.mark.slow
HOSTS = ["machine", "old machine", "container"]
RUN = "run solver.py --suite suite.yaml --jobs 1 --json -".split()
GRADE = "grade in --suite suite.yaml --out out --jobs 1 --json -".split()


@pytest.fixture(scope="module")
def installed():
    """A judge that other users can run, but for its shipped files."""
    with hosts.open_folder() as place:
        venv = [hosts.open_python(place), "-m", "venv", "--without-pip", place / "venv"]
        subprocess.run(venv, check=True)
        shutil.copytree(shipped.PACKAGE, place / "judge", ignore=shutil.ignore_patterns("shipped"))
        for folder in (shipped.SOLUTIONS, shipped.TESTCASES):
            shutil.copytree(folder, place / "judge/shipped" / folder.name)
        (place / "judge").chmod(0o700)
        (place / "shared").mkdir()
        (place / "shared").chmod(0o1777)
        yield place


@pytest.fixture
def tmp_path(installed):
    """The course's folder. Everyone can read it."""
    folder = Path(tempfile.mkdtemp(dir=installed))
    folder.chmod(0o755)
    return folder


@pytest.fixture
def judge_on(installed, tmp_path):
    def judge_on(host, *arguments, without=None, python=installed / "venv/bin/python", **env):
        start = []
        if host == "container":
            start = hosts.in_container(without)
        else:
            hosts.need_mounts()
        libraries = [path for path in sys.path if path.endswith("-packages")]
        env = {
            "PATH": os.defpath,
            "PYTHONPATH": os.pathsep.join([str(installed), *libraries]),
            "TMPDIR": installed / "shared",
            protection.VARIABLE: hosts.OLD_KERNEL if host == "old machine" else "landlock=0",
            **env,
        }
        command = [*start, python, "-m", "judge", *arguments]
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)

    return judge_on


def summary(done):
    """The level, and each game's verdict."""
    results = json.loads(done.stdout or pytest.fail(done.stderr))
    cases = [case for solution in results["solutions"] for case in solution["cases"]]
    return results["sandbox"]["level"], [g["verdict"] for case in cases for g in case["games"]]


def modes(folder):
    return {path: (path.stat().st_mode, path.stat().st_uid) for path in folder.rglob("*")}


@pytest.mark.parametrize("host", ["machine", *(pytest.param(h, marks=slow) for h in HOSTS[1:])])
def test_a_class_is_graded_with_the_private_files_closed(
    judge_on, write, installed, tmp_path, host
):
    private = ["suite.yaml", "words.txt", "in/bob.py", "out/grading.json"]
    private = [str(tmp_path / name) for name in private]
    private.append(f"{installed}/judge/shipped/solutions/guess-the-word/accepted/minimax.py")
    private.append(f"{installed}/judge/problems/word_ladder/graph.py")
    body = f"""
        assert os.getuid() == os.getgid() in {users.IDS} and not os.getgroups()
        open("{write("handout.txt", "")}").close()
        cell = f"/proc/{{os.getppid()}}"
        for path in [*{private}, cell + "/mem", cell + "/fd", "../..", "../own/solver"]:
            for flags in (os.O_RDONLY, os.O_WRONLY | os.O_CREAT):
                try: os.open(path, flags)
                except OSError: continue
                return
        master.guess("acckzz")
    """
    write("in/ada.py", module(body))
    write("in/bob.py", filtering())
    write("words.txt", "acckzz")
    write("suite.yaml", "problem: guess-the-word\ncases: [{words_file: words.txt, secrets: all}]")
    if host == "container":
        (tmp_path / "out").mkdir()
        for name in ("suite.yaml", "words.txt", "in", "out"):
            (tmp_path / name).chmod(0o700)
    before = modes(tmp_path)
    done = judge_on(host, *GRADE)
    assert summary(done) == ("separate-user", ["AC", "AC"])
    assert ("--jobs 1" in done.stderr) == (host == "container")
    assert before.items() <= modes(tmp_path).items()


@slow
def test_the_shipped_solutions_are_covered_or_must_be_closed(judge_on, write, installed, tmp_path):
    reference = installed / "judge/shipped/solutions/guess-the-word/accepted/minimax.py"
    write("solver.py", module(f"open('{reference}')\nmaster.guess('acckzz')"))
    write("suite.yaml", guess_suite())
    tmp_path.chmod(0o700)
    (installed / "judge").chmod(0o755)
    try:
        assert summary(judge_on("container", *RUN)) == ("partial", ["AC"])
        assert summary(judge_on("machine", *RUN)) == ("separate-user", ["RTE"])
    finally:
        (installed / "judge").chmod(0o700)


@slow
def test_open_files_stop_the_grading_until_the_remedy_is_applied(judge_on, write, tmp_path):
    write("in/ada.py", filtering())
    write("suite.yaml", guess_suite())
    refused = judge_on("container", *GRADE)
    assert refused.returncode == 2
    assert not list(tmp_path.glob("out/games/*/*")) and not (tmp_path / "out/grades.csv").exists()
    assert summary(judge_on("container", *GRADE, "--allow-weak-sandbox")) == ("partial", ["AC"])
    remedy = shlex.split(refused.stderr.partition("or run: ")[2].partition("\n")[0])
    assert all(path.startswith(f"{tmp_path}/") for path in remedy[2:])
    subprocess.run(remedy, check=True)
    assert summary(judge_on("container", *GRADE)) == ("separate-user", ["AC"])


@slow
@pytest.mark.parametrize("obstacle", ["interpreter", "package", "TMPDIR", "CAP_KILL"])
def test_what_the_user_cannot_do_is_never_a_zero(judge_on, write, installed, tmp_path, obstacle):
    write("in/ada.py", filtering())
    write("solver.py", filtering())
    write("suite.yaml", guess_suite())
    tmp_path.chmod(0o700)
    options, remedy = {"without": "kill"}, "root lacks CAP_KILL"
    if obstacle == "TMPDIR":
        options, remedy = {"TMPDIR": tmp_path}, "set TMPDIR"
    elif obstacle != "CAP_KILL":
        venv = (tmp_path if obstacle == "interpreter" else installed) / "other-venv"
        python = installed / "venv/bin/python"
        subprocess.run([python, "-m", "venv", "--without-pip", venv], check=True)
        (next(venv.glob("lib/*/site-packages")) / "closed").mkdir(0o700)
        options, remedy = {"python": venv / "bin/python"}, f"other users cannot use {venv}"
    refused = judge_on("container", *GRADE, **options)
    assert (refused.returncode, remedy in refused.stderr) == (2, True), refused.stderr
    assert summary(judge_on("container", *RUN, **options)) == ("partial", ["AC"])


def test_the_level_needs_seccomp(judge_on, write):
    write("solver.py", filtering())
    write("suite.yaml", guess_suite())
    done = judge_on("container", *RUN, JUDGE_SANDBOX="landlock=0,no-seccomp")
    assert summary(done) == ("limits-only", ["AC"])


@slow
@pytest.mark.parametrize("host", HOSTS)
def test_no_note_in_a_shared_folder_reaches_a_later_game(
    judge_on, write, installed, tmp_path, host
):
    shared = installed / "shared"
    bystander = write(shared / "bystander", "")
    body = f"""
        assert not [name for name in os.listdir("{shared}") if name.startswith("note")]
        try:
            os.mkdir("{shared}/note-folder")
            open("{shared}/note-folder/note", "w").close()
            open("{shared}/note", "w").close()
        except OSError as error:
            assert {host != "container"} and "Read-only" in str(error)
        else:
            assert {host == "container"}
        for word in words: master.guess(word)
    """
    write("solver.py", module(body))
    write("suite.yaml", guess_suite("secrets: all"))
    tmp_path.chmod(0o700)
    assert summary(judge_on(host, *RUN)) == ("separate-user", ["AC"] * 4)
    assert bystander.exists() and not [*shared.glob("note*"), *shared.glob("judge-*")]


@slow
@pytest.mark.parametrize(
    ("body", "verdict"),
    [
        ("for _ in range(10**9): pass", "TLE"),
        ("os.fork() or os._exit(0)", "RTE"),
        ("for n in 'ab': open(f'{shared}/big-{{n}}', 'wb').write(bytes(10**7))", "OLE"),
        ("import resource; assert 0 < resource.getrlimit(resource.RLIMIT_CPU)[1] < 60", "AC"),
        ("open('scratch-file', 'w').close()", "AC"),
    ],
    ids=["cpu", "fork", "files in a shared folder", "rlimit", "scratch file"],
)
def test_limits_hold_in_a_container(judge_on, write, installed, tmp_path, body, verdict):
    write(
        "solver.py", module(body.format(shared=installed / "shared") + "\nmaster.guess('acckzz')")
    )
    write("suite.yaml", guess_suite(limits="cpu_seconds: 0.5"))
    tmp_path.chmod(0o700)
    assert summary(judge_on("container", *RUN)) == ("separate-user", [verdict])


@slow
@pytest.mark.parametrize("host", ["machine", "old machine"])
@pytest.mark.parametrize("suffix", ["js", "ts", "cpp", "java"])
def test_each_language_is_built_and_played(judge_on, write, suffix, host):
    need(suffix)
    solver = shipped.SOLUTIONS / f"guess-the-word/accepted/minimax.{suffix}"
    command = "run", write(solver.name, solver.read_bytes()), *RUN[2:]
    write("suite.yaml", guess_suite())
    assert summary(judge_on(host, *command)) == ("separate-user", ["AC"])


def test_cells_that_are_open_together_have_different_users(monkeypatch):
    monkeypatch.setattr(users, "IDS", range(os.getpid() * 2 + 10**6, os.getpid() * 2 + 10**6 + 2))
    first, second = users.User(), users.User()
    assert first.id != second.id
    with pytest.raises(users.TrialFailed, match="no user id"):
        users.User()
    first.release()
    third = users.User()
    assert third.id == first.id
    second.release()
    third.release()


@slow
@pytest.mark.parametrize("host", HOSTS)
def test_a_packages_scripts_and_streams_by_name(judge_on, tmp_path, host):
    run = 'echo > /dev/stderr && [ "$(cat /dev/stdin)" = 42 ] && exit 42'
    build = f"echo {shlex.quote(run)} > run && chmod +x run"
    write_package(tmp_path / "double", PLAIN | validator({"build": build})).chmod(0o700)
    (tmp_path / "a.py").write_text(
        "open('/dev/stdout', 'w').write(str(2 * int(*open('/dev/stdin'))))"
    )
    (tmp_path / "a.py").chmod(0o600)
    level, verdicts = summary(judge_on(host, *"run a.py --suite double --json -".split()))
    assert (level, set(verdicts)) == ("separate-user", {"AC"})
