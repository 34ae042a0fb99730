import pytest

from judge import api
from judge.core.results import Game
from judge.engine.plan import MOST_CONFIRMATIONS, Pairing
from judge.engine.scheduler import Scheduler
from judge.engine.tasks import Outcome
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


def test_play_all_and_partial_credit_skip_nothing(play):
    partial = guess_suite("secrets: all", extra="scoring: {partial: true}")
    for games in play(SLEEPS_ON_3, EVERY_SECRET, play_all=True), play(SLEEPS_ON_3, partial):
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


def test_jobs_play_at_the_same_time(play):
    body = "master.guess(str(time.time_ns())); time.sleep(3); master.guess(str(time.time_ns()))"
    games = play(module(body), jobs=3, repeat=3)
    starts, ends = zip(*(game.transcript for game in games), strict=True)
    assert max(turn.arguments for turn in starts) < min(turn.arguments for turn in ends)


def test_a_near_miss_is_replayed_and_still_counts_if_it_recurs(play):
    source = module("while time.process_time() < 0.44: pass\nmaster.guess('acckzz')")
    assert play(source, guess_suite(limits="cpu_seconds: 0.4"))[0].verdict == "TLE"


class Scripted:
    """An executor whose games go as a function says, to reach states that need a busy machine."""

    slots = 2

    def __init__(self, script):
        self.script, self.waiting, self.log = script, [], []

    def submit(self, ticket, task):
        self.log.append((list(task.secrets), len(self.waiting)))
        self.waiting.append((ticket, task))

    def collect(self):
        ticket, task = self.waiting.pop(0)
        outcome = Outcome()
        for number in task.secrets:
            attempt = sum(number in numbers for numbers, _ in self.log)
            verdict = self.script(number, attempt)
            if verdict is None:
                return ticket, None
            outcome.games[number] = Game(
                seed=0, verdict=api.Verdict(verdict[:3]), cpu_seconds=0, message=""
            )
            if verdict.endswith("?"):
                outcome.doubtful.add(number)
        return ticket, outcome


def schedule(write, script, words=WORDS, *, branching=False, repeat=1):
    suite = api.load_suite(write("suite.yaml", guess_suite("secrets: all", words)))
    pairing = Pairing(api.load_solution(write("solver.py", filtering())), suite, suite.cases[0])
    executor = Scripted(script)
    settings = api.Settings(branching=branching, repeat=repeat)
    [(_, plan)] = Scheduler(executor, settings).play([pairing], (), int)
    return [game.verdict for game in plan.finished_games()], executor.log


def test_a_near_miss_that_passes_alone_does_not_count(write):
    verdicts, log = schedule(write, lambda n, attempt: "TLE?" if (n, attempt) == (0, 1) else "AC")
    assert verdicts == ["AC"] * 4
    assert [others for numbers, others in log if numbers == [0]] == [0, 0]


def test_later_seeds_still_branch_after_a_near_miss_has_passed_alone(write):
    def script(number, attempt):
        return "TLE?" if (number, attempt) == (0, 1) else "AC"

    verdicts, log = schedule(write, script, branching=True, repeat=4)
    assert verdicts == ["AC"] * 16
    assert [numbers for numbers, _ in log[-2:]] == [[8, 9, 10, 11], [12, 13, 14, 15]]


def test_a_near_miss_is_replayed_only_once(write):
    verdicts, log = schedule(write, lambda number, _: "TLE?" if number == 1 else "AC")
    assert verdicts == ["AC", "TLE", "SKIP", "SKIP"]
    assert sum(numbers == [1] for numbers, _ in log) == 2


def test_a_solution_that_always_times_out_is_not_tried_on_every_secret(write):
    verdicts, log = schedule(write, lambda *_: "TLE", random_words(0, 100))
    assert verdicts == ["TLE"] + ["SKIP"] * 99
    assert len(log) == Scripted.slots


def test_a_dead_worker_costs_a_retry_and_then_je(write):
    assert schedule(write, lambda _, attempt: None if attempt == 1 else "AC")[0] == ["AC"] * 4
    assert schedule(write, lambda *_: None)[0] == ["JE"] * 4


def test_a_replay_leaves_the_order_shuffled(write):
    script = lambda number, attempt: "RTE?" if (number, attempt) == (0, 1) else "AC"  # noqa: E731
    _, log = schedule(write, script, random_words(0, 200))
    last = [number for numbers, _ in log for number in numbers][-50:]
    assert last != sorted(last)


def test_near_misses_stop_being_replayed_once_some_have_recurred(write):
    verdicts, log = schedule(write, lambda *_: "RTE?", random_words(0, 40))
    assert verdicts == ["RTE"] * 40
    assert sum(len(numbers) for numbers, _ in log) == 40 + MOST_CONFIRMATIONS
