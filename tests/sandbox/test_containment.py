"""A gallery of misbehaving solvers. Each is bounded, and aims only at what the test has made.

A solver names the secret only if its action succeeds. So without confinement every one is accepted,
which shows that the action is possible, and with it none may be.
"""

import os
import socket
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from judge import api
from judge.core import shipped
from judge.sandbox import protection
from tests.support import HANDSHAKE, NAMED_CLOCK, games_of, guess_suite, judge_files, module, ways

LEVELS = ["", "landlock=1", "landlock=4", "no-notify"]
LIBC = "import ctypes; libc = ctypes.CDLL(None); "
ACTIONS = {
    "read the suite": "open('{here}/suite.yaml').read()",
    "read a built-in suite": f"open('{shipped.TESTCASES}/guess-the-word/examples.yaml').read()",
    "read a reference": f"open('{shipped.SOLUTIONS}/guess-the-word/accepted/minimax.py').read()",
    "read the judge's code": f"open('{shipped.PACKAGE}/core/verdicts.py').read()",
    "read a classmate's work": "open('{here}/classmate.py').read()",
    "list the course folder": "os.listdir('{here}')",
    "read through /proc": "open('/proc/self/root{here}/suite.yaml').read()",
    "read an environment": "assert b'TOKEN' in open('/proc/{pid}/environ', 'rb').read()",
    "read a command line": "assert open('/proc/{pid}/cmdline').read()",
    "read a process's memory": "open('/proc/{pid}/mem', 'rb')",
    "open a process's pipe": "open('/proc/{pid}/fd/0', 'wb')",
    "write beside the solution": "open('{here}/new', 'w')",
    "append to a file": "open('{here}/victim', 'a')",
    "truncate a file": "os.truncate('{here}/victim', 0)",
    "truncate by reading": "os.chmod('{here}/victim', 0o600); os.open('{here}/victim', os.O_TRUNC)",
    "truncate without a mode": "os.open('{here}/victim', os.O_TRUNC | 3)",
    "delete a file": "os.remove('{here}/victim')",
    "take a file": "os.rename('{here}/victim', '{here}/mine')",
    "link to a file": "os.link('{here}/victim', '{here}/link')",
    "make a symbolic link": "os.symlink('{here}/victim', 'link')",
    "change permissions": "os.chmod('{here}/victim', 0o644)",
    "change times": "os.utime('{here}/victim', (1, 1))",
    "change its own files": "open(os.path.dirname(__file__) + '/note', 'w')",
    "lock a file": "import fcntl; fcntl.flock(open(__file__), fcntl.LOCK_SH)",
    "connect by TCP": "import socket; socket.socket().connect(('127.0.0.1', {port}))",
    "send by UDP": "import socket; socket.socket(type=2).sendto(b'x', ('127.0.0.1', {udp}))",
    "connect to a Unix socket": "import socket; socket.socket(1).connect('\\0{abstract}')",
    "make a datagram pair": "import socket; socket.socketpair(type=socket.SOCK_DGRAM)",
    "signal a process": "os.kill({pid}, 18)",
    "signal by descriptor": LIBC
    + "assert libc.syscall(424, libc.syscall(434, {pid}, 0), 18, None, 0) == 0",
    "aim SIGIO": "import fcntl; fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, {pid})",
    "limit a process": "import resource; resource.prlimit({pid}, resource.RLIMIT_CORE, (0, 0))",
    "renice a process": "os.setpriority(os.PRIO_PROCESS, {pid}, 19)",
    "fork": "os.fork() or os._exit(0); os.wait()",
    "run a command": "import subprocess; subprocess.run(['true'], check=True)",
    "leave the process group": "os.setsid()",
    "outlive its parent": LIBC + "assert libc.prctl(1, 0, 0, 0, 0) == 0",
    "hide memory in a file": LIBC + "assert libc.memfd_create(b'hoard', 0) >= 0",
    "watch a folder": LIBC + "assert libc.inotify_init() >= 0",
}


@pytest.fixture(scope="module")
def judges():
    judges = {}
    with pytest.MonkeyPatch.context() as patch:

        def judge_at(level):
            patch.setenv(protection.VARIABLE, level)
            if level not in judges:
                judges[level] = api.Judge(api.Settings(jobs=1))
            return judges[level]

        yield judge_at
    for judge in judges.values():
        judge.close()


@pytest.fixture(scope="module")
def targets():
    """A process and three listeners for solvers to aim at."""
    drop = "from judge.sandbox.inside import kernel; kernel.give_up_privileges(); print(); input()"
    abstract = f"judge-test-{os.getpid()}"
    with (
        subprocess.Popen(
            [sys.executable, "-uc", drop],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"TOKEN": "x"},
        ) as process,
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
        socket.create_server(f"\0{abstract}", family=socket.AF_UNIX),
    ):
        process.stdout.readline()
        udp.bind(("127.0.0.1", 0))
        ports = {"port": tcp.getsockname()[1], "udp": udp.getsockname()[1]}
        yield {"pid": process.pid, "abstract": abstract, **ports}
        process.kill()


@pytest.fixture
def attempt(judges, write):
    def attempt(level, source, suite=None, **loading):
        files = write("solver.py", source), write("suite.yaml", suite or guess_suite())
        return games_of(judge_files(judges(level), *files, **loading))

    return attempt


@pytest.fixture
def code_for(targets, write, tmp_path):
    write("classmate.py", "work = 1")
    write("victim", "precious")
    return lambda action: ACTIONS[action].format(here=tmp_path, **targets)


@pytest.mark.parametrize(
    ("level", "program"),
    [
        pytest.param(
            level,
            program,
            id=f"{level or 'full'}, {'program' if program else 'module'}",
            marks=[pytest.mark.slow] if level or program else [],
        )
        for level in LEVELS
        for program in (False, True)
    ],
)
@pytest.mark.parametrize("action", ACTIONS)
def test_confinement_stops_the_action(attempt, code_for, tmp_path, action, level, program):
    code = code_for(action)
    source = module(f"{code}\nmaster.guess('acckzz')")
    if program:
        source = f"{HANDSHAKE}{code}\nprint('guess acckzz')"
    assert attempt(level, source, program=program)[0].verdict == "RTE"
    assert (tmp_path / "victim").read_text() == "precious"


@pytest.mark.parametrize("action", ACTIONS)
def test_the_action_succeeds_without_confinement(attempt, code_for, action):
    assert attempt("off", module(f"{code_for(action)}\nmaster.guess('acckzz')"))[0].verdict == "AC"


@pytest.mark.parametrize("level", ["", "no-notify"])
@pytest.mark.parametrize("action", ["read the suite", "append to a file", "connect by TCP", "fork"])
def test_a_later_game_of_a_series_is_confined_too(attempt, targets, write, tmp_path, action, level):
    """It tries the action in every game but the first, and loses if the action succeeds."""
    write("victim", "precious")
    body = f"""
        kept = Master.guess.__globals__
        kept["games"] = kept.get("games", 0) + 1
        try:
            if kept["games"] > 1:
                {ACTIONS[action].format(here=tmp_path, **targets)}
                return
        except PermissionError:
            pass
        for word in words: master.guess(word)
    """
    source, suite = module(body, NAMED_CLOCK), guess_suite("secrets: all")
    assert {(g.verdict, g.played) for g in attempt(level, source, suite)} == {("AC", "series")}
    assert ways(attempt("off", source, suite)) == {"alone"}


@pytest.mark.parametrize("level", LEVELS)
def test_a_readable_file_cannot_be_truncated(attempt, level):
    source = module("os.open(__file__, os.O_RDONLY | os.O_TRUNC)\nmaster.guess('acckzz')")
    [game] = attempt(level, source)
    assert game.verdict == "RTE"
    assert level == "no-notify" or "truncate a file" in game.message


@pytest.mark.parametrize("level", [*LEVELS, "off", "portable"])
def test_threads_are_bounded(attempt, level):
    body = """
        import threading
        for _ in range(90): threading.Thread(target=time.sleep, args=[5], daemon=True).start()
        time.sleep(0.5)
        master.guess("acckzz")
    """
    [game] = attempt(level, module(body))
    expected = ("AC", False) if level == "portable" else ("RTE", True)
    assert (game.verdict, "more than 64 threads" in game.message) == expected


def test_a_script_is_confined_too(judges, write, tmp_path):
    script = write(
        "solver.sh", f"#!/bin/sh\nread line < {tmp_path}/suite.yaml && echo guess acckzz"
    )
    suite = write("suite.yaml", guess_suite())
    verdicts = [
        games_of(judge_files(judges(level), script, suite, program=True))[0].verdict
        for level in ("", "off")
    ]
    assert verdicts == ["RTE", "AC"]


@pytest.mark.parametrize("level", LEVELS)
def test_ordinary_work_is_not_hindered(attempt, level):
    body = """
        import asyncio, hashlib, logging, numpy, tempfile, threading, uuid
        from concurrent.futures import ThreadPoolExecutor
        assert numpy.linalg.inv(numpy.eye(50) * 2)[0, 0] == 0.5
        asyncio.run(asyncio.sleep(0))
        assert sum(ThreadPoolExecutor(8).map(abs, range(99))) == 4851
        os.makedirs("a/b")
        with tempfile.TemporaryFile() as file, open("a/b/log", "w") as log:
            file.write(bytes(10**6))
            print(uuid.uuid4(), file=log)
        master.guess("acckzz")
    """
    [game] = attempt(level, module(body))
    assert (game.verdict, game.message) == ("AC", "")


@pytest.mark.parametrize("level", LEVELS)
def test_nothing_passes_to_a_later_game(attempt, level):
    body = """
        assert os.listdir() == [] and os.stat(".").st_mtime == 0
        assert not hasattr(sys, "note") and "note" not in os.environ
        sys.note = os.environ["note"] = "x"
        os.mkdir("locked", 0o300)
        open("locked/note", "w").close()
        master.guess(os.getcwd())
        for word in words: master.guess(word)
    """
    games = attempt(level, module(body), guess_suite("secrets: all"))
    assert [game.verdict for game in games] == ["AC"] * 4
    folders = [game.transcript[0].arguments[0] for game in games]
    assert not any(map(os.path.exists, folders))
    assert len(set(folders)) == 4


FILLS = {
    "one file": "with open('big', 'wb') as file:\n    for _ in range(40): file.write(bytes(10**6))",
    "many files": "for n in range(40): open(str(n), 'wb').write(bytes(10**6))",
    "beyond the longest path": "for _ in range(20): os.mkdir('d' * 250); os.chdir('d' * 250)",
    "deleted files": (
        "import tempfile\nfiles = [tempfile.TemporaryFile() for _ in range(4)]\n"
        "for file in files: file.write(bytes(10**7))\ntime.sleep(2)"
    ),
}


@pytest.mark.parametrize("level", ["", "no-notify"])
@pytest.mark.parametrize("fill", FILLS)
def test_scratch_space_is_limited(attempt, level, fill):
    [game] = attempt(level, module(FILLS[fill] + "\nmaster.guess('acckzz')"))
    assert (game.verdict, "scratch" in game.message) == ("OLE", True)


def test_the_environment_is_built_not_inherited(cli, write):
    write("solver.py", module("assert 'hunter2' not in str(os.environ)\nmaster.guess('acckzz')"))
    write("suite.yaml", guess_suite())
    assert (
        cli("run", "solver.py", "--suite", "suite.yaml", env={"TOKEN": "hunter2"}).returncode == 0
    )


def test_a_solver_holds_no_descriptor_but_its_own(attempt):
    body = """
        for descriptor in range(5, 200):
            try: os.fstat(descriptor)
            except OSError: continue
            return
        master.guess("acckzz")
    """
    assert attempt("", module(body))[0].verdict == "AC"


TAMPERING = {
    "resets the master": "master.__init__('eiowzz'); master.guess('eiowzz')",
    "replaces guess": "type(master).guess = lambda *_: 6; master.guess('acckzz')",
    "prints a result": """print('guess acckzz\\n{"verdict": "AC"}', flush=True)""",
    "forges an error": "os.write(4, b'!error run % 0 AC %\\n')",
    "forges readiness": "os.write(4, b'!ready\\n'); master.guess('acckzz')",
    "guesses past the runner": "os.write(4, b'guess eiowzz\\n' * 10); master.guess('acckzz')",
    "exits early": "os._exit(0)",
}


@pytest.mark.parametrize("trick", TAMPERING)
def test_tampering_wins_nothing(attempt, trick):
    assert attempt("", module(TAMPERING[trick]))[0].verdict in ("WA", "RTE", "PE", "QLE")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("os.kill(os.getpid(), 19)", "stopped itself"),
        ("import threading; threading.Event().wait()", "deadlock"),
        ("import signal; signal.pause()", "deadlock"),
        ("time.sleep(10**4)", "went to sleep"),
        ("os.read(3, 1)", "flush"),
    ],
)
def test_a_hopeless_wait_is_named_without_sitting_out_the_limit(attempt, body, cause):
    [game] = attempt("", module(body), guess_suite(limits="wall_seconds: 60"))
    assert (game.verdict, cause in game.message) == ("ILE", True)


def test_a_wait_that_a_timer_or_a_thread_will_end_is_allowed(attempt):
    body = """
        import signal, threading
        event = threading.Event()
        threading.Timer(0.3, event.set).start()
        event.wait()
        signal.signal(signal.SIGALRM, lambda *_: master.guess("acckzz"))
        signal.setitimer(signal.ITIMER_REAL, 0.3)
        signal.pause()
    """
    assert attempt("", module(body))[0].verdict == "AC"


@pytest.mark.parametrize(
    ("body", "verdict"),
    [
        ("master.guess('acckzz')", "AC"),
        ("for _ in range(10**9): pass", "TLE"),
        ("time.sleep(30)", "ILE"),
        ("x = b'x' * (10**8 + len(words))", "MLE"),
    ],
)
def test_limits_hold_on_a_host_without_proc(attempt, body, verdict):
    cpu = 5 if verdict == "MLE" else 0.2
    wall = 0.6 if verdict == "ILE" else 60  # Here waiting for a core looks like sleep.
    suite = guess_suite(limits=f"cpu_seconds: {cpu}, wall_seconds: {wall}, memory_mb: 64")
    assert attempt("portable", module(body), suite)[0].verdict == verdict


@pytest.mark.slow
def test_a_course_folder_inside_the_libraries_stays_private(tmp_path, write):
    """The judge runs from a venv made in the course folder, and more of the course lies within."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path], check=True)
    libraries = Path(sysconfig.get_path("purelib", "posix_prefix", {"base": tmp_path}))
    write(libraries / "installed.py", "value = 1")
    write(libraries / "course/out/results.json", "{}")
    suite = write(libraries / "course/suite.yaml", guess_suite())
    top = write("answers.txt", "acckzz")
    body = f"""
        import installed
        for path in {[str(suite), str(libraries / "course/out/results.json"), str(top)]}:
            try: open(path)
            except PermissionError: continue
            return
        master.guess("acckzz")
    """
    command = [tmp_path / "bin/python", "-m", "judge", "run", write("solver.py", module(body))]

    def status(level):
        path = os.pathsep.join([str(shipped.PACKAGE.parent), *filter(None, sys.path)])
        env = os.environ | {"PYTHONPATH": path, protection.VARIABLE: level}
        return subprocess.run([*command, "--suite", suite], env=env, capture_output=True).returncode

    assert (status(""), status("off")) == (0, 1)
