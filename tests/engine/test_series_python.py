"""A Python solver's games in one process are those that it would play in a process each."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge import api
from tests.languages.toolchains import slow_except
from tests.support import (
    NAMED_CLOCK,
    UNNOTICED_CLOCK,
    essence,
    filtering,
    games_of,
    guess_suite,
    judge_files,
    module,
    random_words,
    ways,
)

HELPER = "seen = []\n"
WORDS = random_words(1, 12, "abc")
EVERY_SECRET = guess_suite("secrets: all", WORDS)

# Each is a solver's top level, an expression that looks at some state, and a change of that state.
RESET = {
    "a global": ("seen = []", "seen", "seen.append(1)"),
    "a class": ("class Kept: n = 0", "Kept.n", "Kept.n += 1"),
    "a default argument": ("def kept(seen=[]): return seen", "kept()", "kept().append(1)"),
    "a cache": ("@cache\ndef f(n): return n", "f.cache_info()", "f(1)"),
    "a sibling": ("import helper", "helper.seen", "helper.seen.append(1)"),
    "a relative import": ("from . import helper", "helper.seen", "helper.seen.append(1)"),
    "a file in a folder": ("from tools import helper", "helper.seen", "helper.seen.append(1)"),
    "the list": ("", "words", "words.clear()"),
    "the master": ("", "vars(master)", "master.n = 1"),
    "a name of the prelude": ("", "sqrt(4)", "globals()['sqrt'] = abs"),
    "random": ("", "random.gauss(0, 1)", "random.seed(5)"),
    "numpy": ("import numpy", "numpy.random.rand()", "numpy.random.seed(5)"),
    "the recursion limit": ("", "sys.getrecursionlimit()", "sys.setrecursionlimit(999)"),
    "the collector": ("import gc", "gc.isenabled()", "gc.disable()"),
    "decimals": ("import decimal as d", "d.getcontext().prec", "d.getcontext().prec = 3"),
    "half a line on standard error": ("", "0", "sys.stderr.write('half')"),
}
ENDS_THE_PROCESS = {
    "a library": ("", "hasattr(math, 'n')", "math.n = 1"),
    "a library's class": ("", "hasattr(Counter, 'n')", "Counter.n = 1"),
    "a library's function": ("", "vars(json.dumps)", "json.dumps.n = 1"),
    "a library's list": ("", "len(sys.path)", "sys.path.append('x')"),
    "a library not yet loaded": ("import colorsys", "hasattr(colorsys, 'n')", "colorsys.n = 1"),
    "builtins": ("", "'n' in __builtins__", "__builtins__['n'] = 1"),
    "Master": ("", "hasattr(master, 'n')", "type(master).n = 1"),
    "the environment": ("", "os.getenv('N')", "os.environ['N'] = '1'"),
    "the folder": ("", "os.getcwd() == '/'", "os.chdir('/')"),
    "an exit handler": ("import atexit", "0", "atexit.register(print, 'bye')"),
    "a signal handler": ("import _signal as s", "s.getsignal(10)", "s.signal(10, s.SIG_IGN)"),
    "a timer": ("import _signal as s", "s.alarm(0)", "s.alarm(99)"),
    "a thread": (
        "import _thread as t",
        "t._count()",
        "t.start_new_thread(time.sleep, (9,))\nwhile not t._count(): time.sleep(0)",
    ),
    "a descriptor": ("", "os.open(__file__, 0)", "pass"),
    "a scratch file": ("", "os.listdir()", "open('note', 'w').close()"),
    "a replaced stream": ("", "0", "sys.stdout = StringIO()"),
    "a closed stream": ("", "0", "sys.stdout.close()"),
    "a stream's encoding": ("", "'\\xe9'", "sys.stdout.reconfigure(encoding='ascii')"),
    "the collector's threshold": ("import gc", "gc.get_threshold()", "gc.set_threshold(5)"),
    "a tracer": ("", "sys.gettrace()", "sys.settrace(lambda *_: None)"),
    "a finaliser": ("class Last:\n  def __del__(_): print('bye')\nlast = Last()", "0", "pass"),
    "an exit": ("", "0", "sys.exit()"),
}


@pytest.fixture(scope="module")
def judges():
    with (
        api.Judge(api.Settings(jobs=1, seed=7)) as together,
        api.Judge(api.Settings(jobs=1, seed=7, branching=False)) as plain,
    ):
        yield together, plain


@pytest.fixture
def both_ways(judges, write):
    def both_ways(source, suite):
        write("helper.py", HELPER)
        write("tools/helper.py", HELPER)
        files = write("solver.py", source), write("suite.yaml", suite)
        return [games_of(judge_files(judge, *files)) for judge in judges]

    return both_ways


@pytest.mark.parametrize(
    "name",
    slow_except(
        RESET | ENDS_THE_PROCESS, "a global", "a sibling", "random", "a library", "a thread"
    ),
)
def test_each_game_finds_the_state_of_a_fresh_process(both_ways, name):
    """What it finds changes none of its moves, so only the runner can keep that from showing."""
    top, look, change = (RESET | ENDS_THE_PROCESS)[name]
    source = module(f"print(os.getpid(), {look})\n{change}", NAMED_CLOCK + top)
    series, plain = both_ways(source, guess_suite("secrets: all", WORDS[:3]))
    pids, found = zip(*(game.output.split(" ", 1) for game in series), strict=True)
    assert list(found) == [game.output.split(" ", 1)[1] for game in plain]
    assert {(game.verdict, game.played) for game in series} == {("WA", "series")}
    assert len(set(pids)) == (1 if name in RESET else 3)


CAUGHT = """
def findSecretWord(words, master):
    for word in words * 2:
        try:
            master.guess(word)
        except BaseException:
            print("caught")
            {}
"""
SOLVERS = {
    "a late move by a global": "calls = []\n"
    + filtering("calls.append(1); len(calls) > 9 and master.guess('late')"),
    "a late move by a library": filtering(
        "math.n = getattr(math, 'n', 0) + 1; math.n > 9 and master.guess('late')"
    ),
    "seeded random": filtering("random.shuffle(words)"),
    "numpy random": "import numpy\n"
    + filtering("words = list(map(str, numpy.random.permutation(words)))"),
    "set order": filtering("words = list(set(words))"),
    "a thread": "import threading as t\n"
    + filtering("t.Thread(target=t.Event().wait, daemon=True).start()"),
    "playing in a thread": "import threading\n"
    + module("threading.Timer(0.001, lambda: [*map(master.guess, words[:4])]).start()"),
    "playing at its exit": "import atexit\n" + module("atexit.register(master.guess, words[0])"),
    "a timer": "import _signal\n" + filtering("reply == 1 and _signal.alarm(99)"),
    "crashing": filtering("1 / (reply - 1)"),
    "aborting": "import os\n" + filtering("reply == 2 and os.abort()"),
    "giving up": filtering("reply == 1 and sys.exit()"),
    "out of memory": filtering("reply == 3 and bytes(1 << 40)"),
    "printing": filtering("print(guess, reply); print(reply, file=sys.stderr); assert reply < 2"),
    "list-changing": module("while words and master.guess(words.pop()) != 4: words.reverse()"),
    "never stopping": module("for word in words * 99: master.guess(word)"),
    "calling after a stop": CAUGHT.format("pass"),
    "returning after a stop": CAUGHT.format("return"),
    "sleeping after a stop": CAUGHT.format("time.sleep(60)"),
    "spinning": filtering("reply == 3 and [None for _ in range(10**9) if False]"),
    "sleeping": filtering("reply == 3 and time.sleep(60)"),
}


MAY_END_EVERY_PROCESS = {
    *("a late move by a library", "a thread", "playing in a thread", "playing at its exit"),
    *("sleeping after a stop", "calling after a stop", "aborting", "giving up", "a timer"),
}


QUICK = ("a late move by a global", "seeded random", "crashing", "calling after a stop")
RUNS = [
    *((name, 1) for name in QUICK),
    *(pytest.param(name, 6, marks=pytest.mark.slow) for name in SOLVERS),
]


@pytest.mark.parametrize(("name", "examples"), RUNS)
def test_a_series_changes_nothing(both_ways, name, examples):
    @settings(max_examples=examples)
    @given(st.integers(0, 999), st.integers(8, 20), st.integers(3, 8), st.booleans())
    def check(seed, size, limit, may_branch):
        limits = f"guesses: {limit}" + (", cpu_seconds: 0.1" if name == "spinning" else "")
        suite = guess_suite("secrets: all", random_words(seed, size, "abc"), limits)
        top = "import time\n" if may_branch else NAMED_CLOCK
        together, plain = both_ways(top + SOLVERS[name], suite)
        assert essence(together) == essence(plain)
        assert may_branch or name in MAY_END_EVERY_PROCESS or together[0].played == "series"

    check()


def test_a_quick_solver_plays_in_a_series(play):
    """A busy machine can make any one try look slow."""
    assert any(ways(play(filtering(), EVERY_SECRET)) == {"series"} for _ in range(20))


@pytest.mark.slow
def test_a_solver_that_is_slow_after_its_first_call_goes_over_to_branching(both_ways):
    source = UNNOTICED_CLOCK + filtering("while clock() < 0.03: pass")
    together, plain = both_ways(source, EVERY_SECRET)
    assert (essence(together), ways(together)) == (essence(plain), {"branching"})
