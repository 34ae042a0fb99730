import pytest

from tests.support import WORDS, filtering, guess_suite, module, random_words

SLEEPS_ON_3 = "import time\n" + filtering("guess == 'acckzz' and reply == 2 and time.sleep(60)")
EVERY_SECRET = guess_suite("secrets: all")


@pytest.mark.parametrize("jobs", [1, 3])
@pytest.mark.parametrize("branching", [True, False])
def test_games_after_the_first_exhaustion_are_skipped(play, jobs, branching):
    games = play(SLEEPS_ON_3, EVERY_SECRET, jobs=jobs, branching=branching)
    assert [(game.secret, game.verdict) for game in games] == list(
        zip(WORDS, ["AC", "AC", "ILE", "SKIP"], strict=True)
    )


def test_play_all_skips_nothing(play):
    games = play(SLEEPS_ON_3, EVERY_SECRET, play_all=True)
    assert [game.verdict for game in games] == ["AC", "AC", "ILE", "AC"]


def test_partial_credit_skips_nothing(play):
    games = play(SLEEPS_ON_3, guess_suite("secrets: all", extra="scoring: {partial: true}"))
    assert [game.verdict for game in games] == ["AC", "AC", "ILE", "AC"]


def test_the_seed_alone_decides_the_games(play):
    source = filtering("random.shuffle(words)")
    suite = guess_suite("secrets: all", random_words(3, 40))

    def transcripts(**settings):
        return [(game.seed, game.transcript) for game in play(source, suite, **settings)]

    two_seeds = transcripts(seed=4, repeat=2, jobs=3, branching=False)
    assert two_seeds == transcripts(seed=4, jobs=1) + transcripts(seed=5, jobs=2)
    assert [turns for _, turns in two_seeds[:40]] != [turns for _, turns in two_seeds[40:]]


def test_the_solvers_seed_says_nothing_of_the_secret(play):
    games = play(module("master.guess(str(random.random()))"), EVERY_SECRET, branching=False)
    assert len({game.transcript[0].arguments for game in games}) == 1


def test_the_order_of_play_says_nothing_of_the_secret(play):
    words = random_words(5, 60)
    games = play(
        module("master.guess(str(time.time_ns()))"),
        guess_suite("secrets: all", words),
        branching=False,
    )
    times = [game.transcript[0].arguments for game in games]
    assert times != sorted(times)


@pytest.mark.slow
def test_jobs_play_at_the_same_time(play):
    body = "master.guess(str(time.time_ns())); time.sleep(3); master.guess(str(time.time_ns()))"
    games = play(module(body), jobs=3, repeat=3)
    starts, ends = zip(*(game.transcript for game in games), strict=True)
    assert max(turn.arguments for turn in starts) < min(turn.arguments for turn in ends)


@pytest.mark.slow
def test_a_near_miss_is_replayed_and_still_counts_if_it_recurs(play):
    source = module("while time.process_time() < 0.44: pass\nmaster.guess('acckzz')")
    assert play(source, guess_suite(limits="cpu_seconds: 0.4"))[0].verdict == "TLE"
