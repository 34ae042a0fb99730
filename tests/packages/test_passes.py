"""How a package's cases are played."""

from types import SimpleNamespace

import pytest

from judge import api
from judge.core.limits import Limits
from judge.engine.validation import programs
from tests.packages.support import (
    BISECT,
    DOUBLE,
    MODERN,
    data,
    doubling_files,
    games_of,
    guessing_files,
    write_package,
)

slow = pytest.mark.slow
ONE_CASE = data({"secret/1": ("5", "the answer")})
RELAYING = """
    import sys

    mode, *rest = open(sys.argv[1]).read().split()
    said = sys.stdin.read().strip()
    with open(sys.argv[3] + "judgemessage.txt", "a") as log:
        print(said, file=log)
    if mode != "second" or {endless}:
        open(sys.argv[3] + "nextpass.in", "w").write("second " + said)
    sys.exit({status})
"""


def with_validator(source, kind="pass-fail", limits=""):
    return {
        "problem.yaml": MODERN + f"type: {kind}\nlimits: {{time_limit: 1, {limits}}}\n",
        "output_validator/validator.py": source,
        **ONE_CASE,
    }


def two_passes(endless=False, status=42):
    return with_validator(RELAYING.format(endless=endless, status=status), "multi-pass")


@pytest.fixture
def play(tmp_path, warm_judge):
    def play(files, source):
        """The result of this source on the package that has these files."""
        suites = [api.load_suite(write_package(tmp_path / "example", files))]
        write_package(tmp_path, {"solution.py": source})
        solutions = api.find_solutions(tmp_path / "solution.py", suites=suites)
        return warm_judge.run(solutions, suites).solutions[0]

    return play


@pytest.fixture
def only_game(play):
    def only_game(files, source):
        [game] = games_of(play(files, source))
        return game

    return only_game


def transcript(game):
    return [" ".join((turn.call, *turn.arguments)) for turn in game.transcript]


def test_a_right_solver_is_accepted(play):
    result = play(guessing_files(), BISECT)
    assert (result.verdict, result.score, len(result.cases)) == ("AC", 1, 3)


def test_a_failure_has_both_sides_lines_and_keeps_the_staff_message_apart(play):
    game = games_of(play(guessing_files(), "print(7, flush=True); input(); print('x')"))[0]
    assert (game.verdict, game.message) == ("WA", "the validator rejected its output")
    assert game.staff_message == "not a number: 'x\\n'"
    assert transcript(game) == ["> 7", "< higher", "> x"]


def test_a_missing_flush_is_named(play):
    source = "import sys; print(50); sys.stdin.readline()"
    game = games_of(play(guessing_files(), source))[0]
    assert game.verdict == "ILE" and "flush" in game.message


def test_a_missing_flush_is_named_against_a_validator_that_selects(only_game):
    files = with_validator("import select; select.select([0], [], [])", "interactive")
    game = only_game(files, "import sys; print(50); sys.stdin.readline()")
    assert game.verdict == "ILE" and "flush" in game.message


@slow
def test_a_validators_time_is_not_the_solvers(only_game):
    files = with_validator("import time; time.sleep(3.5); print(1); exit(42)", "interactive")
    assert only_game(files, "input()").verdict == "AC"


PAUSES = {
    "a timer beside its input": "import select; select.select([0], [], [], 0.3)",
    "an event loop": "import asyncio; asyncio.run(asyncio.sleep(0.3))",
    "a thread that reads": "import os, threading, time\n"
    "threading.Thread(target=os.read, args=(0, 1), daemon=True).start(); time.sleep(0.3)",
}


@pytest.mark.parametrize("pause", PAUSES.values(), ids=PAUSES)
def test_a_validator_that_pauses_is_no_deadlock(only_game, pause):
    files = with_validator(f"{pause}\nprint(1, flush=True); exit(42)", "interactive")
    assert only_game(files, "input()").verdict == "AC"


@slow
@pytest.mark.parametrize(("source", "verdict"), [("exit(1)", "RTE"), ("input()", "ILE")])
def test_a_validator_that_polls_does_not_hide_a_solvers_failure(only_game, source, verdict):
    validator = "import select\nwhile not select.select([0], [], [], 0.05)[0]: pass\nexit(43)"
    assert only_game(with_validator(validator, "interactive"), source).verdict == verdict


def test_the_judge_does_not_read_more_feedback_than_a_validator_may_write(only_game):
    validator = """
        for name in ("judgemessage.txt", "more"):
            open(name, "w").truncate(100 << 20)
        exit(42)
    """
    game = only_game(with_validator(validator), "")
    assert (game.verdict, game.staff_message) == ("JE", "")


@slow
def test_a_script_is_charged_for_a_process_that_it_has_let_go(only_game):
    hog = """
        import os, time
        if not os.fork():
            if os.fork():
                os._exit(0)
            data = b"x" * (150 << 20)
        time.sleep(3)
        os._exit(42)
    """
    files = with_validator(None, limits="validation_memory: 64") | {
        "output_validator/run": '#!/bin/sh\nexec python3 "$(dirname "$0")/hog.py"\n',
        "output_validator/hog.py": hog,
    }
    game = only_game(files, "")
    assert game.verdict == "JE" and "memory limit" in game.message


def test_a_solver_cannot_find_the_validators_copy_of_the_answer_by_counting(only_game):
    source = """
        import os, re
        here = re.fullmatch("(.*/cell-)([0-9a-f]+)/scratch", os.getcwd())
        near = range(max(0, int(here[2], 16) - 50), int(here[2], 16) + 50)
        names = [form % number for number in near for form in ("%d", "%x", "%024x")]
        assert not any(os.path.exists(f"{here[1]}{name}/own/.answer.ans") for name in names)
    """
    files = with_validator("import sys; sys.stdin.read(); exit(42)", "interactive")
    assert only_game(files, source).verdict == "AC"


def test_a_validator_that_closes_its_output_ends_the_solvers_input(only_game):
    validator = """
        import os
        os.write(1, b"1\\n" * 100_000)
        os.close(1)
        exit(42 if input() == "100000" else 43)
    """
    source = "import sys; print(sum(map(int, sys.stdin)))"
    assert only_game(with_validator(validator, "interactive"), source).verdict == "AC"


@pytest.mark.parametrize("kind", ["pass-fail", "interactive"])
@pytest.mark.parametrize(
    ("validator", "said"),
    [
        pytest.param("exit(0)", "exited with status 0, not with 42 or 43", id="status"),
        pytest.param("raise KeyError('oops')", "KeyError: 'oops'", id="crash"),
        pytest.param("import time; time.sleep(100)", "went to sleep", id="sleep"),
        pytest.param("data = b'x' * (40 << 20); exit(42)", "memory limit of 32 MB", id="memory"),
        pytest.param("open('score.txt', 'w').write('nan'); exit(42)", "not a number", id="score"),
        pytest.param("for _ in range(10**9): pass", "CPU limit of 1 s", id="cpu", marks=slow),
    ],
)
def test_a_validator_that_fails_is_the_judges_failure(play, kind, validator, said):
    files = with_validator(validator, kind, "validation_time: 1, validation_memory: 32")
    result = play(files, "import sys; sys.stdin.read()")
    [game] = games_of(result)
    assert (game.verdict, result.score) == ("JE", None)
    assert game.message.startswith("the validator ") and said in game.message


def test_a_validator_may_open_its_log_for_every_line(only_game):
    validator = """
        import sys
        for number in range(1000):
            with open(sys.argv[3] + "teammessage.txt", "a") as log:
                print(number, file=log)
        exit(43)
    """
    game = only_game(with_validator(validator), "")
    assert game.verdict == "WA" and game.message.endswith("998\n999")


def test_a_validator_reads_only_its_own_files_and_the_cases(only_game, tmp_path, write):
    outside = write("outside.txt", "private")
    validator = f"""
        import socket, sys

        def can(deed):
            try:
                deed()
            except OSError:
                return False
            return True

        print(
            can(lambda: open(sys.argv[2])),
            can(lambda: open({str(outside)!r})),
            can(lambda: open({str(tmp_path / "made.txt")!r}, "w")),
            can(socket.socket),
            file=open(sys.argv[3] + "judgemessage.txt", "w", buffering=1),
        )
        exit(42)
    """
    game = only_game(with_validator(validator), "")
    assert game.staff_message == "True False False False"


def test_a_solver_reads_neither_the_data_nor_the_validators_copy(only_game, tmp_path):
    validator = """
        import sys
        print(sys.argv[1], sys.argv[2], sys.argv[3] + "score.txt", flush=True)
        print(input(), file=open(sys.argv[3] + "judgemessage.txt", "w", buffering=1))
        exit(42)
    """
    source = f"""
        def can_open(path, mode):
            try:
                return bool(open(path, mode))
            except OSError:
                return False

        paths = [{str(tmp_path / "example/data/secret/1.in")!r}, *input().split()]
        print(*(can_open(path, mode) for path, mode in zip(paths, "rrrw")))
    """
    game = only_game(with_validator(validator, "interactive"), source)
    assert game.staff_message == "False False False False"


def test_the_input_of_a_plain_problem_is_a_file(play):
    source = """
        import os
        assert os.read(0, os.fstat(0).st_size) == open("/dev/stdin", "rb").read()
        print(2 * int(open("/dev/stdin").read()))
    """
    assert play(doubling_files(), source).verdict == "AC"


@pytest.mark.parametrize(
    ("source", "verdict"),
    [("print(5)", "WA"), ("print(4); exit(1)", "RTE"), ("print(' ' * (9 << 20), 4)", "OLE")],
)
def test_a_plain_problem_ends_at_its_first_failure(play, source, verdict):
    result = play(doubling_files(), source)
    assert [case.verdict for case in result.cases] == [verdict, "SKIP", "SKIP"]


@pytest.mark.parametrize(("allowed", "verdict"), [("false", "RTE"), ("true", "AC")])
def test_a_solver_writes_files_only_where_the_package_allows(play, allowed, verdict):
    files = doubling_files()
    files["problem.yaml"] += f"allow_file_writing: {allowed}\n"
    assert play(files, f"open('notes', 'x')\n{DOUBLE}").verdict == verdict


def test_a_case_has_its_own_files_and_arguments(play):
    files = {
        **doubling_files(),
        **data({"secret/1": ("", "['table.txt'] ['-v']"), "secret/2": (0, "[] []")}),
        **dict.fromkeys(data({"sample/1": ("", "")})),
        "data/secret/1.files/table.txt": "7",
        "data/secret/1.yaml": "args: [-v]",
    }
    assert play(files, "import os, sys; print(os.listdir(), sys.argv[1:])").verdict == "AC"


def test_each_pass_gets_what_the_validator_hands_on_and_nothing_else(only_game):
    files = two_passes()
    files["problem.yaml"] += "allow_file_writing: true\n"
    source = """
        import builtins, os, random
        print(len(input().split()), os.listdir(), hasattr(builtins, "note"), random.random())
        builtins.note = open("note", "w")
    """
    game = only_game(files, source)
    first, second = (line.split() for line in game.staff_message.split("\n"))
    assert (game.verdict, first[:3], second[:3]) == (
        "AC",
        ["1", "[]", "False"],
        ["5", "[]", "False"],
    )
    assert first[3] != second[3]


def test_a_failure_in_a_later_pass_shows_both(only_game):
    game = only_game(two_passes(), "print(int(input()))")
    assert (game.verdict, transcript(game)) == ("RTE", ["< 5", "> 5", "---", "< second 5"])


@pytest.mark.parametrize(
    ("files", "said"),
    [(two_passes(endless=True), "more than 2 passes"), (two_passes(status=43), "nextpass.in")],
    ids=["beyond the last", "after a rejection"],
)
def test_a_pass_too_many_is_the_judges_failure(only_game, files, said):
    game = only_game(files, "print(1)")
    assert game.verdict == "JE" and said in game.message


def test_cases_with_the_same_data_are_played_once(play):
    validator = """
        import os, sys
        open(sys.argv[3] + "judgemessage.txt", "w").write(os.urandom(8).hex())
        exit(42)
    """
    cases = {"sample/1": (1, 1), "secret/1": (1, 1), "secret/2": (1, 2), "secret/3": (1, 1)}
    games = games_of(play(with_validator(validator) | data(cases), ""))
    first, second, other, third = (game.staff_message for game in games)
    assert first == second == third != other


@slow
def test_a_validator_that_cannot_be_built_is_named(play):
    files = with_validator(None) | {"output_validator/validator.cc": "int main() { oops }"}
    with pytest.raises(api.InputError, match=r"(?s)output_validator.*cannot be built.*oops"):
        play(files, "")


def test_a_very_low_memory_limit_is_not_used_up_by_the_cell():
    """A spawned program is charged for its whole cell, so under such a limit it is forked."""
    specs = []
    cells = SimpleNamespace(get=lambda role, key, spec, *_: specs.append(spec()))
    program = api.Solution(path="a.py", language="python", main="a.py", files={"a.py": b""})
    for megabytes in (8, 256):
        programs.cell_for(cells, "solver", program, Limits(memory_mb=megabytes), ())
    assert [spec.may_spawn for spec in specs] == [False, True]
