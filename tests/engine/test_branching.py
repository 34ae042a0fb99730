import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge import api
from tests.slow import slow_except
from tests.support import (
    SLOW_START,
    essence,
    filtering,
    games_of,
    guess_suite,
    judge_files,
    module,
    random_words,
    ways,
)

SPIN = "[None for _ in range(10**9) if False]"
SOLVERS = {
    "deterministic": filtering(),
    "seeded random": filtering("random.shuffle(words)"),
    "numpy random": "import numpy\n"
    + filtering("words = list(map(str, numpy.random.permutation(words)))"),
    "set order": filtering("words = list(set(words))"),
    "crashing": filtering("1 / (reply - 1)"),
    "aborting": "import os\n" + filtering("reply == 2 and os.abort()"),
    "giving up": filtering("reply == 1 and sys.exit()"),
    "printing": filtering("print(guess, reply); print(reply, file=sys.stderr); assert reply < 2"),
    "list-changing": module("while words and master.guess(words.pop()) != 4: words.reverse()"),
    "guessing on": module("for word in (words * 5)[:5]: master.guess(word)"),
    "never stopping": module("for word in words * 99: master.guess(word)"),
    "unlisted guesses": filtering("master.guess('no such word')"),
    "spinning in a branch": filtering(f"reply == 3 and {SPIN}"),
    "sleeping in a branch": "import time\n" + filtering("reply == 3 and time.sleep(60)"),
}


@pytest.fixture(scope="module")
def judges():
    with (
        api.Judge(api.Settings(jobs=1, seed=7)) as branching,
        api.Judge(api.Settings(jobs=2, seed=7, branching=False)) as plain,
    ):
        yield branching, plain


@pytest.fixture
def play(play):
    """Quick solvers would play in a series."""
    return lambda source, *suite, **settings: play(SLOW_START + source, *suite, **settings)


def assert_branching_changes_nothing(judges, write, name, words, limit):
    limits = f"guesses: {limit}" + (", cpu_seconds: 0.2" if "spinning" in name else "")
    suite = write("suite.yaml", guess_suite("secrets: all", words, limits))
    solver = write("solver.py", SLOW_START + SOLVERS[name])
    branched, plain = (games_of(judge_files(judge, solver, suite)) for judge in judges)
    assert essence(branched) == essence(plain)
    assert "series" not in ways(branched)


@pytest.mark.parametrize("name", ["seeded random", "crashing", "printing", "never stopping"])
def test_branching_changes_nothing_on_a_short_list(judges, write, name):
    assert_branching_changes_nothing(judges, write, name, WORDS, limit=3)


@pytest.mark.slow
@pytest.mark.parametrize("name", SOLVERS)
def test_branching_changes_nothing_on_any_list(judges, write, name):
    @settings(max_examples=8)
    @given(st.integers(0, 999), st.integers(8, 30), st.integers(3, 8))
    def check(seed, size, limit):
        words = random_words(seed, size, "abc")
        assert_branching_changes_nothing(judges, write, name, words, limit)

    check()


WORDS = random_words(1, 8, "abc")
EVERY_SECRET = guess_suite("secrets: all", WORDS)
TELLS_ITS_ROOT = (
    "import os\nroot = os.getpid()\n{top}\n"
    + filtering("{each}")
    + (
        "play = findSecretWord\n"
        "def findSecretWord(words, master):\n"
        "    play(words, master)\n"
        "    master.guess(str(root))\n"
    )
)


def roots(games):
    assert {game.verdict for game in games} == {"AC"}
    return {game.transcript[-1].arguments for game in games}


def test_the_tree_is_walked_once(play):
    source = TELLS_ITS_ROOT.format(top="", each="pass")
    games = play(source, EVERY_SECRET)
    assert (len(roots(games)), ways(games)) == (1, {"branching"})
    assert len(roots(play(source, EVERY_SECRET, branching=False))) == len(WORDS)


def test_a_list_of_secrets_is_never_branched(play):
    suite = guess_suite(f"secrets: [{', '.join(WORDS[:5])}]", WORDS)
    assert len(roots(play(TELLS_ITS_ROOT.format(top="", each="pass"), suite))) == 5


UNFORKABLE = {
    "a thread": (
        "import threading as t; t.Thread(target=t.Event().wait, daemon=True).start()",
        "pass",
    ),
    "a timer": ("import signal; signal.alarm(100)", "pass"),
    "an open file": ("file = open(__file__, 'rb', buffering=0)", "assert file.read(1)"),
    "a pipe": ("ends = os.pipe()", "pass"),
    "a scratch file": ("", "open(guess, 'x').close()"),
    "a scratch file after the hit": ("", "reply == 4 and open('mark', 'x').close()"),
    "shared memory": ("import mmap; shared = mmap.mmap(-1, 99)", "shared.write_byte(1)"),
    "a child handler": ("import signal; signal.signal(signal.SIGCHLD, lambda *_: 1 / 0)", "pass"),
}


@pytest.mark.parametrize(("top", "each"), slow_except(UNFORKABLE, "a thread", "a scratch file"))
def test_what_does_not_fork_faithfully_gets_a_process_for_each_secret(play, top, each):
    assert len(roots(play(TELLS_ITS_ROOT.format(top=top, each=each), EVERY_SECRET))) == len(WORDS)


@pytest.mark.slow
def test_each_game_is_charged_the_cpu_time_of_its_whole_path(play):
    burn = "end = clock() + 0.12\n        while clock() < end: pass"
    words = ["aa", "ab", "ac", "ad", "bb"]
    suite = guess_suite("secrets: all", words, "cpu_seconds: 0.3")
    games = play(filtering(burn), suite, play_all=True)
    assert [game.verdict for game in games] == ["AC", "AC", "TLE", "TLE", "AC"]


@pytest.mark.slow
def test_memory_that_a_branch_held_only_briefly_counts_and_only_there(play):
    suite = guess_suite("secrets: all", ["aa", "ab", "bb"], "memory_mb: 40")
    games = play(filtering("reply == 1 and len(b'x' * (reply * 45 << 20))"), suite, play_all=True)
    assert [game.verdict for game in games] == ["AC", "MLE", "AC"]


def test_a_solver_may_not_fork_while_its_runner_may(play):
    attempt = "\n        ".join(
        ["try: child = os.fork()", "except PermissionError: child = None", "assert child is None"]
    )
    games = play("import os\n" + filtering(attempt), EVERY_SECRET)
    assert {(game.verdict, game.played) for game in games} == {("AC", "branching")}


def test_refusing_to_branch_halfway_tells_a_solver_nothing(play):
    """No strategy finds three such secrets in two guesses, unless wins outlast the refusal."""
    body = """
        if any(getattr(cell.cell_contents, "mark", "") for cell in master.guess.__closure__):
            master.guess("aa") or open("refuse", "w") and master.guess("bb")
        else:
            master.guess("bb"), master.guess("cc")
    """
    games = play(module(body), guess_suite("secrets: all", ["aa", "bb", "cc"], "guesses: 2"))
    assert [game.verdict for game in games] == ["WA", "AC", "AC"]


def test_a_doubtful_game_is_no_second_chance(play):
    body = """
        if any(getattr(cell.cell_contents, "mark", "") for cell in master.guess.__closure__):
            master.guess("aa") or os.kill(os.getpid(), 9)
        else:
            master.guess("bb")
    """
    games = play(module(body), guess_suite("secrets: all", ["aa", "bb"], "guesses: 1"))
    assert [game.verdict for game in games] == ["AC", "RTE"]


@pytest.mark.slow
def test_a_long_chain_of_guesses_does_not_pile_up_processes(play):
    words = [a + b for a in "abcdefghijklmnopqrst" for b in "ab"]
    source = module("for word in reversed(words):\n    if master.guess(word) == 2: return")
    games = play(source, guess_suite("secrets: all", words, "guesses: 40"))
    assert [(game.verdict, game.guesses) for game in games] == [("AC", 40 - n) for n in range(40)]


@pytest.mark.slow
def test_a_module_that_goes_round_its_runner_is_judged_as_without_branching(play):
    source = module(
        "for word in words:\n    os.write(4, f'guess {word}\\n'.encode()); os.read(3, 9)"
    )
    suite = guess_suite("secrets: all")
    assert essence(play(source, suite)) == essence(play(source, suite, branching=False))


@pytest.mark.slow
def test_the_cost_of_copying_pages_never_makes_a_time_out(play):
    """Each level of the tree copies the whole table, which a game in one process does not.

    A guess rules out only the last word, so the first word's game lies below a fork at each level.
    """
    top = "table = bytearray(40 << 20); marks = bytes(10240); table[::4096] = marks\n"
    words = [letter * 2 for letter in "abcdefghij"]
    body = "for word in reversed(words):\n    reply = master.guess(word); table[::4096] = marks"
    source = module(body + "\n    if reply == 2: return", top)
    suite = guess_suite("secrets: all", words, "cpu_seconds: 0.2")
    assert {game.verdict for game in play(source, suite)} == {"AC"}


TAMPERED_FORKS = {
    "forks twice": "real() and real()",
    "makes a file first": "open('mark', 'x').close() or real()",
    "does not fork": "0",
    "does not wait for its child": "real() and os._exit(0)",
}


@pytest.mark.parametrize("fork", slow_except(TAMPERED_FORKS, "forks twice"))
def test_a_fork_that_leaves_the_table_of_steps_ends_the_branching(play, fork):
    top = (
        "kernel = Master.guess.__globals__['kernel']\n"
        f"real, kernel.fork = kernel.fork, lambda: {fork}"
    )
    assert len(roots(play(TELLS_ITS_ROOT.format(top=top, each="pass"), EVERY_SECRET))) == len(WORDS)
