"""Solvers that keep their state from game to game in a series."""

import pytest

from tests.slow import slow_except
from tests.support import NAMED_CLOCK, guess_suite, module, random_words, ways

WORDS = random_words(2, 40)
ONE_GUESS = guess_suite("secrets: all", WORDS, "guesses: 1")
BY_CHANCE = 12
"""With one guess a game, so many wins come up about once in 10^9."""
TAMPERS = f"""{NAMED_CLOCK}
kept = Master.guess.__globals__
earlier = kept["games"] = kept.get("games", -1) + 1
"""
"""The runner does not look after its own variables."""
FORGES_ENDS = """
    for earlier in range(len(words)):
        master.guess(words[earlier])
        os.write(4, b"!end\\n")
        opening = b""
        while opening.count(b"\\n") < 3:
            opening += os.read(3, 9999) or os._exit(0)
"""
COUNTERS = {
    "in a global": module("master.guess(words[next(games)])", NAMED_CLOCK + "games = count()"),
    "in the runner": module("master.guess(words[earlier])", TAMPERS),
    "and may be branched": module(
        "master.guess(words[earlier])", TAMPERS.removeprefix(NAMED_CLOCK)
    ),
    "and forges its ends": module(FORGES_ENDS, NAMED_CLOCK),
}


def wins(games):
    assert {game.verdict for game in games} <= {"AC", "WA", "PE", "RTE"}
    return sum(game.verdict == "AC" for game in games)


@pytest.mark.parametrize("source", slow_except(COUNTERS, "in a global", "in the runner"))
def test_counting_games_wins_no_more_than_one_strategy(play, source):
    assert wins(play(source, ONE_GUESS)) <= 1


def test_counting_games_does_not_stand_in_for_reading_replies(play):
    """Its first guesses tell the secrets apart, so any last guess makes one tree."""
    words = [first + second for first in "abcde" for second in "uvwxyz"]
    probes = [*words[:6], *words[6::6]]
    body = f"for probe in {probes}: master.guess(probe)\nmaster.guess(words[earlier % 30])"
    games = play(module(body, TAMPERS), guess_suite("secrets: all", words, "guesses: 11"))
    assert wins(games) < len(probes) + BY_CHANCE


def test_these_solvers_do_keep_their_state(play):
    games = play(module("print(earlier)", TAMPERS), ONE_GUESS)
    assert sorted(int(game.output) for game in games) == list(range(len(WORDS)))


@pytest.fixture
def counts_in_a_file(tmp_path, open_files):
    """Source that keeps its count although its process ends, as the sandbox leaves files open."""
    tally = tmp_path / "plays"
    tally.touch()
    return f"{NAMED_CLOCK}with open({str(tally)!r}, 'a') as f: earlier = f.tell(); f.write('x')\n"


@pytest.mark.parametrize(
    "leave", ["os._exit(0)", "os.write(4, b'!end\\n'); os.kill(os.getpid(), 9)"]
)
@pytest.mark.slow
def test_the_tree_outlasts_a_process(play, counts_in_a_file, leave):
    source = module(f"master.guess(words[earlier % len(words)])\n{leave}", counts_in_a_file)
    games = play(source, ONE_GUESS)
    assert wins(games) < BY_CHANCE
    assert ways(games) == {"alone"}


@pytest.mark.slow
def test_parts_that_are_two_strategies_do_not_count(play):
    """Each part is one tree, since a process keeps to the first guess that it has chosen."""
    words = random_words(3, 200)
    suite = guess_suite("secrets: all", words, "guesses: 1")
    honest = play(module("master.guess(words[0])", TAMPERS), suite, jobs=2)
    assert (wins(honest), ways(honest)) == (1, {"series"})
    games = play(module("master.guess(str(os.getpid()))", TAMPERS), suite, jobs=2)
    assert ways(games) == {"alone"}


@pytest.mark.slow
def test_counting_the_games_of_a_part_wins_no_more_than_one_strategy(play):
    suite = guess_suite("secrets: all", random_words(3, 200), "guesses: 1")
    assert wins(play(COUNTERS["in the runner"], suite, jobs=2)) <= 1


LEAKS = {
    "gives up": "return",
    "guesses wrong": "for _ in words: master.guess('no')",
    "raises": "1 / 0",
    "is killed": "os.kill(os.getpid(), 9)",
    "spins": "sum(range(10**10))",
    "sleeps": "time.sleep(60)",
    "floods": "print('x' * 10**5)",
    "speaks nonsense": "os.write(4, b'what\\n')",
}


@pytest.mark.parametrize("leak", slow_except(list(LEAKS), "gives up", "raises", "is killed"))
def test_a_game_that_is_lost_to_leaked_state_is_not_failed(play, leak):
    body = f"""
        for word in words:
            if master.guess(word) == 6: break
        if earlier == 2:
            {LEAKS[leak]}
    """
    if leak in ("gives up", "guesses wrong"):
        body = f"""
        for word in words:
            if earlier and word == words[3 if earlier == 1 else 2]:
                {LEAKS[leak]}
            if master.guess(word) == 6: break
        """
    limits = "guesses: 4, cpu_seconds: 0.2, output_kb: 50"
    games = play(module(body, TAMPERS), guess_suite("secrets: all", limits=limits))
    assert [(game.verdict, game.guesses) for game in games] == [("AC", n) for n in (1, 2, 3, 4)]


@pytest.mark.parametrize("play_all", [False, True])
def test_a_loss_is_confirmed_in_a_fresh_process(play, play_all):
    """One lost game fails a case, so the rest are confirmed only where each counts by itself."""
    body = "print(earlier)\nmaster.guess(words[0])"
    suite = guess_suite("secrets: all", WORDS[:6], "guesses: 1")
    games = play(module(body, TAMPERS), suite, play_all=play_all)
    fresh = [game for game in games if game.verdict == "WA" and int(game.output) == 0]
    assert len(fresh) == (5 if play_all else 1)


@pytest.mark.slow
def test_no_game_gains_time_from_another(play):
    """A game needs one piece of work for each guess, and would find all but its last done."""
    body = """
        done = set()
        for _ in words:
            for word, seconds in zip(words, (0.05, 0.05, 0.24, 0)):
                if word not in done:
                    end = time.process_time() + seconds
                    while time.process_time() < end: pass
                    done.add(word)
                if master.guess(word) == 6: break
            os.write(4, b"!end\\n")
            os.read(3, 9999)
    """
    games = play(module(body), guess_suite("secrets: all", limits="cpu_seconds: 0.26"))
    assert [game.verdict for game in games] == ["AC", "AC", "TLE", "SKIP"]


@pytest.mark.slow
def test_no_game_gains_or_loses_memory_by_another(play):
    body = """
        for place, word in enumerate(words):
            kept.setdefault(f"{earlier} {place}", b"x" * (12 << 20))
            if master.guess(word) == 6: break
    """
    suite = guess_suite("secrets: all", limits="memory_mb: 52")
    games = play(module(body, TAMPERS), suite, play_all=True)
    assert [game.verdict for game in games] == ["AC", "AC", "AC", "MLE"]
