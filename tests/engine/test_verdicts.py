import pytest

from tests.slow import slow_except
from tests.support import HANDSHAKE, LADDER, guess_suite, module

QUICK = guess_suite(limits="cpu_seconds: 0.2, wall_seconds: 0.5, memory_mb: 64, output_kb: 2048")
SPIN = "for _ in range(3 * 10**9): pass"
HIT = "master.guess('acckzz')\n"

MODULES = {
    "wins": (HIT, "AC", ""),
    "guesses on to the limit": (HIT * 10, "AC", ""),
    "exits cleanly": (HIT + "sys.exit(0)", "AC", ""),
    "prints a megabyte": ("print('x' * 10**6)\n" + HIT, "AC", ""),
    "naps": ("time.sleep(0.05)\n" + HIT, "AC", ""),
    "never hits": ("master.guess('eiowzz')", "WA", "without naming the secret"),
    "returns the secret": ("return 'acckzz'", "WA", "without naming the secret"),
    "guesses past the limit": (HIT * 11, "QLE", "found the secret, but then"),
    "crashes": ("1 / 0", "RTE", "ZeroDivisionError"),
    "crashes after the hit": (HIT + "1 / 0", "RTE", "ZeroDivisionError"),
    "exits non-zero": (HIT + "sys.exit(3)", "RTE", "status 3"),
    "guesses a number": ("master.guess(5)", "RTE", "guess() takes a string"),
    "recurses": (
        "sys.setrecursionlimit(999); findSecretWord(words, master)",
        "RTE",
        "RecursionError",
    ),
    "segfaults": ("import ctypes; ctypes.string_at(0)", "RTE", "SIGSEGV"),
    "spins": (SPIN, "TLE", "CPU limit of 0.2 s"),
    "spins after the hit": (HIT + SPIN, "TLE", "CPU limit"),
    "spins deaf to signals": (
        "import signal\nfor s in (2, 14, 15, 24): signal.signal(s, signal.SIG_IGN)\n" + SPIN,
        "TLE",
        "CPU limit",
    ),
    "spins in threads": (
        f"import threading\ndef spin():\n  {SPIN}\n"
        "for _ in range(3): threading.Thread(target=spin).start()\n" + HIT,
        "TLE",
        "CPU limit",
    ),
    "sleeps long": ("time.sleep(60)", "ILE", "wall limit"),
    "sleeps often": ("for _ in range(2000): time.sleep(0.03)", "ILE", "wall limit of 0.5 s"),
    "prints between naps": (
        "for _ in range(9000): time.sleep(0.0005); os.write(2, b'.')\n" + HIT,
        "ILE",
        "wall limit",
    ),
    "hangs after the hit": (HIT + "time.sleep(60)", "ILE", "wall limit"),
    "allocates gradually": ("x = [b'x' * (10**6 + n) for n in range(400)]", "MLE", "64 MB"),
    "allocates briefly": ("len(b'x' * (70 << 20 | len(words)))\n" + HIT, "MLE", "64 MB"),
    "allocates at once": ("x = bytearray(10**12)", "MLE", "64 MB"),
    "floods print": ("for _ in range(10**4): print('x' * 10**4)", "OLE", "printed more"),
}


@pytest.mark.parametrize(("body", "verdict", "cause"), MODULES.values(), ids=MODULES)
def test_the_verdict_of_a_module(play, body, verdict, cause):
    suite = QUICK.replace("0.2", "5").replace("0.5", "9") if verdict in ("AC", "MLE") else QUICK
    [game] = play(module(body), suite)
    assert game.verdict == verdict
    assert cause in game.message


SAY_HIT = "print('guess acckzz', flush=True)\n"
PROGRAMS = {
    "wins": (SAY_HIT + "assert input() == '6'", "AC", ""),
    "does not read the last reply": ("print('guess acckzz')", "AC", ""),
    "does not end its last line": ("print('guess acckzz', end='')", "AC", ""),
    "writes CRLF and blank lines": (r"print('\r\n\n  guess   acckzz \r')", "AC", ""),
    "closes its input": ("os.close(0)\n" + SAY_HIT * 3, "AC", ""),
    "unknown verb": ("print('try acckzz')", "PE", "starts with 'guess'"),
    "too many tokens": ("print('guess acckzz now')", "PE", "takes 1 argument"),
    "too few tokens": ("print('guess')", "PE", "takes 1 argument"),
    "answers where none is wanted": ("print('answer 5')", "PE", "answer 5"),
    "uses the runner's verbs": ("print('!guess acckzz')", "PE", "!guess"),
    "writes bytes that are not text": (r"os.write(1, b'\xff\xfe\n')", "PE", "starts with"),
    "forgets to flush": ("print('guess acckzz'); sys.stdin.readline()", "ILE", "flush"),
    "forgets the line end": ("os.write(1, b'guess acckzz'); input()", "ILE", "flush"),
    "one endless line": ("for _ in range(999): os.write(1, b'x' * 9999)", "OLE", "a line of"),
    "floods blank lines": (r"for _ in range(999): os.write(1, b'\n' * 9999)", "OLE", "sent the"),
    "crashes": ("1 / 0", "RTE", "ZeroDivisionError"),
    "allocates at once": ("bytearray(10**12)", "MLE", "memory limit"),
}


@pytest.mark.parametrize(("body", "verdict", "cause"), PROGRAMS.values(), ids=PROGRAMS)
def test_the_verdict_of_a_program(play, body, verdict, cause):
    [game] = play(HANDSHAKE + body, guess_suite(limits="output_kb: 2048"), program=True)
    assert game.verdict == verdict
    assert cause in game.message


RACES = {
    "too many guesses, then a crash": ("os.write(1, b'guess x\\n' * 11); os._exit(9)", "QLE"),
    "too many guesses, then EOF": ("while True: print('guess x'); input()", "QLE"),
    "nonsense, then a clean win": ("os.write(1, b'what\\nguess acckzz\\n')", "PE"),
    "nonsense, then an abort": ("os.write(1, b'what\\n'); os.abort()", "PE"),
    "nonsense, then a spin": ("os.write(1, b'what\\n')\n" + SPIN, "PE"),
    "nonsense, then a flood": ("os.write(1, b'what\\n'); os.write(2, bytes(10**7))", "PE"),
    "a hit, then nonsense": ("os.write(1, b'guess acckzz\\nwhat\\n'); os._exit(0)", "PE"),
    "a hit, then a crash": ("os.write(1, b'guess acckzz\\n'); os._exit(1)", "RTE"),
    "half a line, then a crash": ("os.write(1, b'gue'); os._exit(1)", "RTE"),
    "a hit, and out at once": ("os.write(1, b'guess acckzz\\n'); os._exit(0)", "AC"),
}


ONCE_AND_OFTEN = pytest.mark.parametrize(
    "settings", slow_except({"once": {}, "often": {"repeat": 50, "jobs": 2}}, "once")
)


@ONCE_AND_OFTEN
@pytest.mark.parametrize(("body", "verdict"), RACES.values(), ids=RACES)
def test_the_order_of_the_conversation_decides(play, body, verdict, settings):
    games = play(HANDSHAKE + body, program=True, **settings)
    assert [game.verdict for game in games] == [verdict] * settings.get("repeat", 1)


ANSWERS = {
    "right": ("print('answer 5')", "AC"),
    "reads to the end first": ("sys.stdin.read(); print('answer 5')", "AC"),
    "wrong": ("print('answer 4')", "WA"),
    "not a number": ("print('answer five')", "WA"),
    "none": ("pass", "WA"),
    "twice": ("print('answer 5'); print('answer 5')", "PE"),
    "wrong, then right": ("print('answer 4'); print('answer 5')", "WA"),
    "wrong, then a crash": ("print('answer 4', flush=True); 1 / 0", "WA"),
    "wrong, then a sleep": ("print('answer 4', flush=True); time.sleep(60)", "WA"),
    "right, then a crash": ("print('answer 5', flush=True); 1 / 0", "RTE"),
}


@ONCE_AND_OFTEN
@pytest.mark.parametrize(("body", "verdict"), ANSWERS.values(), ids=ANSWERS)
def test_the_verdict_of_a_programs_answer(play, body, verdict, settings):
    games = play("import sys, time\n" + body, LADDER, program=True, **settings)
    assert [game.verdict for game in games] == [verdict] * settings.get("repeat", 1)


def test_a_program_that_never_reads_a_large_input_stalls_nobody(play, write):
    words = [f"{a}{b}{c}xxxxxxx" for a in "abcdefghijklmnopqrst" for b in "abcdefghijklmnopqrst"
             for c in "abcdefghijklmnopqrstuvwxyz"]  # fmt: skip
    write("words.txt", "\n".join(words))
    suite = (
        "problem: word-ladder\ncases: [{begin: zzzzzzzzzz, end: yyyyyyyyyy, words_file: words.txt}]"
    )
    assert play("print('answer 0')", suite, program=True)[0].verdict == "AC"


def test_guesses_count_up_to_the_first_hit(play):
    [game] = play(
        module("for word in ['nope', 'eiowzz', 'acckzz', 'ccbazz', 'abcczz']: master.guess(word)")
    )
    assert (game.guesses, game.hit) == (3, True)
    assert [turn.reply for turn in game.transcript] == [-1, 2, 6, 3, 4]


def test_overrun_counts_on_but_the_verdict_stands(play):
    source = module("for _ in range(12): master.guess('eiowzz')\n" + HIT + "1 / 0")
    assert [(g.verdict, g.guesses, g.hit) for g in play(source)] == [("QLE", 11, False)]
    assert [(g.verdict, g.guesses, g.hit) for g in play(source, overrun=True)] == [
        ("QLE", 13, True)
    ]


@pytest.mark.slow
def test_overrun_is_bounded(play):
    [game] = play(module("for _ in range(10**5): master.guess('eiowzz')"), overrun=True)
    assert (game.verdict, game.guesses) == ("QLE", 100)


def test_a_module_that_prints_its_answer_is_told_to_return_it(play):
    [game] = play("def ladderLength(a, b, c):\n    print(5)\n", LADDER)
    assert game.message.endswith("got None\nreturn the answer; printing it is not enough")


def test_a_shell_script_is_a_program_even_with_crlf(play):
    script = b"#!/bin/sh\r\nread n; read first rest; read limit\r\necho guess $first\r\n"
    assert play(script, name="solver.sh", program=True)[0].verdict == "AC"


def test_a_file_that_cannot_be_run_does_not_load(play):
    [game] = play("guess acckzz", name="notes.md", program=True)
    assert (game.verdict, "#!" in game.message) == ("CE", True)


def test_a_missing_interpreter_is_the_hosts_fault(play):
    [game] = play("#!/usr/bin/env no-such-language\n", name="solver", program=True)
    assert (game.verdict, "no-such-language" in game.message) == ("JE", True)


@pytest.mark.slow
def test_short_naps_are_never_taken_for_a_deadlock(play):
    source = module("for _ in range(10): time.sleep(0.055 + random.random() / 50); " + HIT)
    assert {game.verdict for game in play(source, repeat=8, jobs=8)} == {"AC"}


@pytest.mark.parametrize(
    ("excess", "verdict"), [("print('x' * 3000)", "OLE"), ("b'x' * (len(c) << 22)", "MLE")]
)
@pytest.mark.slow
def test_a_limit_that_was_passed_before_a_wrong_answer_stands(play, excess, verdict):
    source = f"def solve(a, b, c):\n    {excess}\n    return 4"
    suite = "limits: {output_kb: 2, memory_mb: 30}" + LADDER
    assert {game.verdict for game in play(source, suite, repeat=20, play_all=True)} == {verdict}


def test_what_was_printed_before_the_last_guess_is_kept(play):
    [game] = play(module("for n in range(99): print(n); master.guess('eiowzz')"))
    assert game.output.split() == [str(n) for n in range(11)]


@pytest.mark.slow
def test_a_wall_limit_below_the_cpu_limit_does_not_make_work_idle(play):
    source = module("time.sleep(0.03)\nwhile time.process_time() < 0.4: pass\n" + HIT)
    assert play(source, guess_suite(limits="wall_seconds: 0.2"))[0].verdict == "AC"
