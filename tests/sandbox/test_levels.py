import json
import struct

import pytest

from judge.sandbox import protection
from judge.sandbox.linux import seccomp
from tests.support import filtering, guess_suite


@pytest.mark.parametrize(
    ("setting", "level", "lack"),
    [
        ("", "full", None),
        ("landlock=1", "full", None),
        ("landlock=0,no-seccomp", "limits-only", "no Landlock"),
        ("no-notify", "partial", "no seccomp notification"),
        ("no-seccomp", "partial", "no seccomp:"),
        ("off", "limits-only", "no Landlock"),
    ],
)
def test_lost_protection_is_said_and_recorded(call, write, monkeypatch, setting, level, lack):
    monkeypatch.setenv(protection.VARIABLE, setting)
    write("solver.py", filtering())
    write("suite.yaml", guess_suite("secrets: all"))
    command = "run solver.py --suite suite.yaml --jobs 1 --json -".split()
    done = call(*command)
    results = json.loads(done.stdout)
    assert done.returncode == 0
    assert results["sandbox"]["level"] == results["solutions"][0]["cases"][0]["sandbox"] == level
    if lack:
        assert lack in " ".join(done.stderr.split())
    else:
        assert not done.stderr


def test_without_landlock_only_root_has_a_separate_user(monkeypatch):
    monkeypatch.setenv(protection.VARIABLE, "landlock=0")
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    sandbox = protection.current().describe()
    assert (sandbox.level, sandbox.missing) == ("partial", (protection.NO_LANDLOCK,))


def test_a_mistyped_setting_is_refused(cli):
    done = cli("doctor", env={protection.VARIABLE: "of"})
    assert (done.returncode, "unknown setting 'of'" in done.stderr) == (2, True)


@pytest.mark.slow
def test_doctor_finds_what_holds(cli):
    confined, open_ = cli("doctor"), cli("doctor", env={protection.VARIABLE: "no-seccomp"})
    assert (confined.returncode, open_.returncode) == (0, 1)
    assert "NO" not in confined.stdout.partition("Languages")[0]
    assert "NO  cannot open a socket" in open_.stdout
    assert "ok  a solver cannot read the suite" in open_.stdout


def run_filter(program, architecture, number, *arguments):
    """Interpret classic BPF as the kernel would, to try a filter for another machine."""
    data = struct.pack("iIQ6Q", number, architecture, 0, *arguments, *[0] * (6 - len(arguments)))
    code, position, value = list(struct.iter_unpack("HBBI", program)), 0, 0
    while True:
        operation, if_true, if_false, operand = code[position]
        position += 1
        if operation == 0x06:
            return {0x7FFF: "allow", 0x7FC0: "ask", 0x0005: "fail"}[operand >> 16]
        if operation == 0x20:
            value = struct.unpack_from("I", data, operand)[0]
        elif operation == 0x54:
            value &= operand
        elif operation == 0x05:
            position += operand
        else:
            holds = {0x15: value == operand, 0x25: value > operand, 0x35: value >= operand}
            position += if_true if holds[operation] else if_false


ARM64, X86_64, I386 = 0xC00000B7, 0xC000003E, 0x40000003


@pytest.mark.parametrize(
    ("name", "architecture", "read", "openat", "socket", "clone", "io_uring_setup"),
    [("aarch64", ARM64, 63, 56, 198, 220, 425), ("x86_64", X86_64, 0, 257, 41, 56, 425)],
)
def test_the_filter_on_each_architecture(
    name, architecture, read, openat, socket, clone, io_uring_setup
):
    program = seccomp.program(supervised=True, architecture=name)
    assert run_filter(program, architecture, read) == "allow"
    assert run_filter(program, architecture, openat, 0, 0, 0) == "allow"
    assert run_filter(program, architecture, openat, 0, 0, 0o1000) == "ask"
    assert run_filter(program, architecture, socket) == "ask"
    assert run_filter(program, architecture, clone) == "ask"
    assert run_filter(program, architecture, io_uring_setup) == "fail"
    assert run_filter(program, architecture, read | 0x40000000) == "fail"
    assert run_filter(program, I386, 3) == "fail"
