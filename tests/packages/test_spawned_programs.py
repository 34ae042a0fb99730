"""A package's compiled programs, which are started without a fork of their cell."""

import os

import pytest

from tests.languages.toolchains import need
from tests.packages.programs_support import assert_accepted, game, plain_package, validator
from tests.packages.support import MODERN

pytestmark = pytest.mark.slow

WRITES_TO_ITS_CELL = r"""
    #include <fcntl.h>
    #include <stdio.h>
    #include <unistd.h>

    int main(void) {
        char path[40];
        usleep(100000);  /* The cell has then closed its copies of the streams. */
        for (int number = 3; number < 16; number++) {
            sprintf(path, "/proc/%d/fd/%d", getppid(), number);
            write(open(path, O_RDWR), "\n", 1);
        }
        puts("0");
    }
"""
CHECKS_ITS_LIMITS_AFTER_EXECVE = r"""
    #include <stdio.h>
    #include <sys/resource.h>
    #include <unistd.h>

    int main(int count, char** arguments) {
        struct rlimit cpu, data, none = {RLIM_INFINITY, RLIM_INFINITY};
        if (count == 1) {
            setrlimit(RLIMIT_CPU, &none);
            setrlimit(RLIMIT_DATA, &none);
            return execl(arguments[0], arguments[0], "again", NULL);
        }
        getrlimit(RLIMIT_CPU, &cpu);
        getrlimit(RLIMIT_DATA, &data);
        puts(cpu.rlim_cur == RLIM_INFINITY || data.rlim_cur == RLIM_INFINITY ? "unlimited" : "42");
    }
"""
COUNTS_ITS_CORES = r"""
    #define _GNU_SOURCE
    #include <sched.h>
    #include <stdio.h>
    #include <unistd.h>

    int cores(void) {
        cpu_set_t set;
        sched_getaffinity(0, sizeof set, &set);
        return CPU_COUNT(&set);
    }

    int main(int count, char** arguments) {
        int at_first = cores();
        puts("go");
        fflush(stdout);
        getchar();
        chdir(arguments[3]);
        fprintf(fopen("judgemessage.txt", "w"), "%d, then %d", at_first, cores());
        return 42;
    }
"""


@pytest.fixture(autouse=True)
def compiler():
    need("c")


def test_a_solver_cannot_turn_its_loss_into_je_through_its_cell(tmp_path, warm_judge):
    played = game(warm_judge, plain_package(tmp_path), {"a.c": WRITES_TO_ITS_CELL})
    assert played.verdict == "WA", played.message


def test_a_solver_keeps_its_rlimits_through_another_execve(tmp_path, warm_judge):
    files = {"a.c": CHECKS_ITS_LIMITS_AFTER_EXECVE}
    assert_accepted(game(warm_judge, plain_package(tmp_path), files))


def test_a_validator_shares_the_solvers_core_once_they_take_turns(tmp_path, warm_judge):
    interactive = {"problem.yaml": MODERN + "type: interactive\nlimits: {time_limit: 2}\n"}
    package = plain_package(tmp_path, interactive | validator({"v.c": COUNTS_ITS_CORES}))
    played = game(warm_judge, package, {"a.py": "print(input())"})
    assert played.staff_message == f"{len(os.sched_getaffinity(0))}, then 1"
