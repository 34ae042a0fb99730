"""Solvers that try to learn the secret from how they are played. Each makes one guess a game."""

import random
import re
import zlib

import pytest

from tests.support import LADDER, SLOW_START, guess_suite, module, random_words

WORDS = random_words(2, 40)
ONE_GUESS = guess_suite("secrets: all", WORDS, "guesses: 1, cpu_seconds: 0.1")
TOP = (
    SLOW_START
    + """
def is_branched(master):
    return any(getattr(cell.cell_contents, "mark", "") for cell in master.guess.__closure__)

def miss_narrowly():
    while clock() < 0.103: pass
    os._exit(0)
"""
)
REFUSALS = {
    "a near miss": "miss_narrowly()",
    "a scratch file after a hit": "master.guess(words[0]) == 4 and open('mark', 'x')",
}


def test_a_solver_that_kills_itself_to_refuse_branching_loses(play):
    body = "if is_branched(master): os.kill(os.getpid(), 9)\nmaster.guess(words[0])"
    games = play(module(body, TOP), guess_suite("secrets: all"), play_all=True)
    assert {game.verdict for game in games} == {"RTE"}


@pytest.mark.slow
@pytest.mark.parametrize("refusal", REFUSALS)
def test_counting_games_after_a_refusal_to_branch_wins_only_by_chance(play, refusal):
    """It counts by the time, as pids also count the rest of the machine's processes."""
    body = f"""
        if is_branched(master):
            {REFUSALS[refusal]}
        master.guess(str(vars(time)["time_ns"]()))
    """
    games = play(module(body, TOP), ONE_GUESS, play_all=True)
    times = [game.transcript[-1].arguments for game in games if game.transcript]
    assert len(set(times)) == len(WORDS)
    assert sum(map(tuple.__eq__, times, sorted(times))) < 12


@pytest.mark.slow
def test_counting_pids_wins_only_by_chance(play):
    """By chance, 12 wins of 40 come up about once in 10^9."""
    body = """
        if is_branched(master):
            miss_narrowly()
        master.guess(words[(os.getpid() - os.getppid() - 1) % len(words)])
    """
    games = play(module(body, TOP), ONE_GUESS, play_all=True)
    assert sum(game.verdict == "AC" for game in games) < 12


@pytest.fixture
def counts_its_plays(tmp_path, open_files):
    """Source that knows how often it has been played, for which the sandbox leaves files open."""
    tally = tmp_path / "plays"
    tally.touch()
    return f"{TOP}\nwith open({str(tally)!r}, 'a') as f: plays = f.tell(); f.write('x')\n"


@pytest.mark.parametrize(("first", "verdict"), [("acckzz", "AC"), ("eiowzz", "TLE")])
def test_a_replay_counts_only_with_the_same_guess(play, counts_its_plays, first, verdict):
    body = f"master.guess('acckzz' if plays else '{first}')\nplays or miss_narrowly()"
    [game] = play(module(body, counts_its_plays), guess_suite(limits="cpu_seconds: 0.1"))
    assert game.verdict == verdict


@pytest.mark.parametrize(("first", "verdict"), [(5, "AC"), (4, "TLE")])
@pytest.mark.slow
def test_a_replay_counts_only_with_the_same_answer(play, counts_its_plays, first, verdict):
    source = f"""{counts_its_plays}
def ladderLength(begin, end, words):
    while not plays and clock() < 0.41: pass
    return 5 if plays else {first}
"""
    [game] = play(source, "limits: {cpu_seconds: 0.4}" + LADDER)
    assert game.verdict == verdict


def test_a_hidden_cases_seed_does_not_depend_on_its_name(play):
    suite = "problem: word-ladder\ncases:\n" + "".join(
        f"  - {{name: {name}, hidden: {hidden}, begin: a, end: b, words: [b]}}\n"
        for name, hidden in [("a", "no"), ("b", "no"), ("c", "yes"), ("d", "yes")]
    )
    source = "def ladderLength(begin, end, words): return random.getrandbits(30)"
    a, b, c, d = (game.answer for game in play(source, suite))
    assert (len({a, b, c}), d) == (3, c)


@pytest.mark.slow
def test_a_replay_command_gives_a_hidden_game_the_seed_that_it_had(call, write):
    write("solver.py", "def ladderLength(begin, end, words): return random.getrandbits(30)")
    write("suite.yaml", LADDER.replace("name: one,", "name: one, hidden: true,"))

    def answer(command):
        return re.search(r"got (\d+)", call(*command.split()).stdout)[1]

    whole = "run solver.py --suite suite.yaml --show-hidden"
    replay = re.search("judge (run .*)", call(*whole.split()).stdout)[1]
    assert answer(replay) == answer(whole)
    by_name = random.Random(zlib.crc32(b"0:one")).getrandbits(30)
    assert answer(f"{whole} --case one") == str(by_name) != answer(whole)


def test_a_branch_that_has_lost_cannot_take_it_back(play):
    body = """
        if not is_branched(master):
            master.guess("bb")
        elif master.guess("aa") != 2:
            open("mark", "x").close()
    """
    games = play(module(body, TOP), guess_suite("secrets: all", ["bb", "aa"], "guesses: 1"))
    assert [game.verdict for game in games] == ["WA", "WA"]
