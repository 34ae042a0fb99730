"""`--param` and repeated `--entry`."""

import json
import shlex

import pytest

from judge import api
from judge.running.variants import with_params
from tests.support import guess_suite, module

COUNTING = module("for word in words[: TRIES + MORE]: master.guess(word)", "TRIES = 1\nMORE = 0")
LAST_WORD = guess_suite("secret: abcczz")


def changed(source, language="python", **params):
    solution = api.Solution(path="a", language=language, main="a", files={"a": source.encode()})
    return [each.files["a"].decode() for each in with_params([solution], params)]


@pytest.mark.parametrize(
    ("language", "source", "value", "expected"),
    [
        ("python", "é = 'é'; K: int = 1  # K = 2\n", 7, "é = 'é'; K: int = 7  # K = 2\n"),
        ("python", "J, K = 1, 2\n", 7, "J, K = 1, 7\n"),
        ("python", "K = [\n1,\n]; J = 2\n", "[7]", "K = ([7]\n\n); J = 2\n"),
        ("python", "class S:\n  K = 'a'\n", "b c", 'class S:\n  K = "b c"\n'),
        ("python", "K = True\ndef f(K=1):\n K = 2", "false", "K = False\ndef f(K=1):\n K = 2"),
        ("python", "K = 'a b'.split()", "['c']", "K = ['c']"),
        ("python", "K = r'a'", "bc", 'K = "bc"'),
        ("cpp", "#define K 1 // one\nint f();", 7, "#define K 7 // one\nint f();"),
        ("cpp", "const int J = 1, K = 1 << 4; // K = 2", 7, "const int J = 1, K = 7; // K = 2"),
        ("cpp", "constexpr double K = 1e-3;", 0.5, "constexpr double K = 0.5;"),
        (
            "java",
            "class S { final boolean K = true; }",
            False,
            "class S { final boolean K = false; }",
        ),
        ("javascript", "const K = 'a;b'\nf('K = 1')", "xy", "const K = \"xy\"\nf('K = 1')"),
        ("typescript", "const K: number = 1;", 7, "const K: number = 7;"),
    ],
)
def test_only_the_value_changes(language, source, value, expected):
    assert changed(source, language, K=value) == [expected]


@pytest.mark.parametrize(
    ("language", "source", "value", "error"),
    [
        ("python", "KK = 1", 1, "a: no top-level constant 'K' for --param; did you mean 'KK'"),
        ("python", "def f():\n  K = 1", 1, "no top-level constant"),
        ("python", "K = 1\nif 1:\n  K += 2", 1, "a:1: K is set again on line 3"),
        ("python", "J = K = 1", 1, "a:1: for --param, write"),
        ("python", "K = 1", "1 +", "a:1: --param K=1 \\+ is not Python"),
        ("python", "K = 1", "1\n2", "one line"),
        ("python", "K = 1", "", "not empty"),
        ("python", "K = (", 1, "does not parse"),
        ("python", "K = 1", range(10**9), "more than 256"),
        ("javascript", "const K = 1\n  + 2", 1, "a:1: for --param, write"),
        ("cpp", "int K = f(1, 2);", 1, "a:1: for --param, write"),
        ("cpp", "int K = 1;\nvoid f() { K = 2; }", 1, "set again on line 2"),
    ],
)
def test_a_constant_that_cannot_be_replaced_is_an_error(language, source, value, error):
    with pytest.raises(api.InputError, match=error):
        changed(source, language, K=value)


@pytest.mark.slow
def test_several_params_give_the_product_and_a_file_without_them_stays(call, write):
    write("a.py", COUNTING)
    write("b.py", module("pass"))
    write("s.yaml", LAST_WORD)
    command = "compare a.py b.py --suite s.yaml --param TRIES=1,3 --param MORE=0,1 --json -"
    played = json.loads(call(*command.split()).stdout)["solutions"]
    assert [(each.get("variant"), each["verdict"]) for each in played] == [
        ("TRIES=1,MORE=0", "WA"),
        ("TRIES=1,MORE=1", "WA"),
        ("TRIES=3,MORE=0", "WA"),
        ("TRIES=3,MORE=1", "AC"),
        (None, "WA"),
    ]


@pytest.mark.slow
def test_a_replay_command_carries_a_value_with_commas(call, write):
    write("a.py", module("for n in PICKS: master.guess(words[n])", top="PICKS = [3]"))
    write("s.yaml", LAST_WORD)
    first = call("run", "a.py", "--suite", "s.yaml", "--param", "PICKS=[3],[0, 1]")
    assert "a.py::PICKS=[0, 1]" in first.stdout
    (replay,) = (line for line in first.stdout.splitlines() if "judge run" in line)
    again = call(*shlex.split(replay)[1:])
    assert (again.returncode, "diverged" in again.stderr) == (1, False)


def test_each_entry_is_a_solution(call, write):
    write("a.py", COUNTING + "def every(words, master):\n    list(map(master.guess, words))\n")
    write("s.yaml", LAST_WORD)
    done = call(*"compare a.py --suite s.yaml --entry findSecretWord --entry every".split())
    ranked = [line.split()[1] for line in done.stdout.splitlines() if line[:2] in ("1 ", "2 ")]
    assert ranked[-2:] == ["a.py::every", "a.py::findSecretWord"]
