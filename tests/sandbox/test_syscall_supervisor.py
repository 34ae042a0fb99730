"""The worker's decisions on single system calls."""

import errno
import mmap
import os
import signal

import pytest

from judge.sandbox.linux import policy
from judge.sandbox.linux.listener import Syscall
from judge.sandbox.syscall_supervisor import MOST_TOOLCHAIN_PROCESSES, SyscallSupervisor

NEW_USER_NAMESPACE = 0x10000000


def supervisor(**fields):
    usual = {"toolchain": False, "scripted": False, "may_limit_cpu": False}
    return SyscallSupervisor(memory_bytes=1000, most_creations=2, **usual | fields)


def call(name, *arguments):
    """As if this process had made it. It is only decided, and never carried out."""
    return Syscall(0, os.getpid(), name, [*arguments, *[0] * (6 - len(arguments))])


@pytest.mark.parametrize("name", ["clone", "fork", "vfork"])
def test_a_solver_starts_no_process(name):
    solver = supervisor()
    assert (solver.decide(call(name)), solver.refused) == (errno.EPERM, "start a process")


def test_a_compiler_starts_a_limited_number_of_processes():
    compiler = supervisor(toolchain=True)
    answers = [compiler.decide(call("clone")) for _ in range(MOST_TOOLCHAIN_PROCESSES + 1)]
    assert answers == [None] * MOST_TOOLCHAIN_PROCESSES + [errno.EPERM]


def test_a_compiler_gets_no_namespace():
    assert supervisor(toolchain=True).decide(call("clone", NEW_USER_NAMESPACE)) == errno.EPERM


def test_a_thread_is_allowed():
    assert supervisor().decide(call("clone", policy.CLONE_THREAD)) is None


def test_a_signal_to_itself_is_allowed_and_remembered():
    solver = supervisor()
    assert solver.decide(call("kill", os.getpid(), signal.SIGTERM)) is None
    assert solver.own_signals == {signal.SIGTERM}


def test_files_and_folders_count_against_one_limit():
    solver, create = supervisor(), call("openat", 0, 0, os.O_CREAT | os.O_WRONLY)
    overwrite = call("openat", 0, 0, os.O_TRUNC | os.O_WRONLY)
    answers = [solver.decide(each) for each in (create, overwrite, call("mkdir"), create)]
    assert answers == [None, None, None, errno.EDQUOT]


def test_shared_memory_adds_up_to_the_limit():
    solver, shared = supervisor(), call("mmap", 0, 600, mmap.PROT_WRITE, mmap.MAP_SHARED)
    assert [solver.decide(shared), solver.decide(shared)] == [None, errno.ENOMEM]


def test_only_the_first_cpu_limit_takes_effect():
    solver = supervisor(may_limit_cpu=True)
    assert [solver.decide(call("setrlimit")) for _ in range(2)] == [None, 0]


@pytest.mark.parametrize(("toolchain", "answer"), [(False, errno.EPERM), (True, 0)])
def test_chmod_is_never_carried_out(toolchain, answer):
    assert supervisor(toolchain=toolchain).decide(call("chmod")) == answer
