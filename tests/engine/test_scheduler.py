"""The scheduler on an executor that has no processes, to reach what needs a busy machine."""

import dataclasses
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge import api
from judge.core.conversation import Conversation
from judge.engine.schedule.games import MOST_PLAYS
from judge.engine.schedule.plan import Pairing
from judge.engine.schedule.scheduler import Scheduler
from judge.engine.tasks import GameAttempt, Outcome, failed
from judge.problems.registry import get_problem
from tests.support import random_words

SOLUTION = api.Solution(path="a.py", language="python", main="a.py", files={"a.py": b""})
PROBLEM = get_problem("guess-the-word")


class Scripted:
    """`script(number, play)` gives a verdict, with `?` if it is doubtful; None kills the worker."""

    def __init__(self, script, slots, seed):
        self.script, self.slots, self.rng = script, slots, Random(seed)
        self.running, self.tasks, self.busy, self.plays = [], [], [], Counter()

    def submit(self, ticket, task):
        self.tasks.append(task)
        self.running.append((ticket, task))

    def collect(self):
        self.busy.append(len(self.running))
        ticket, task = self.running.pop(self.rng.randrange(len(self.running)))
        outcome = Outcome()
        for number, conversation in task.games.items():
            if outcome.is_beyond(number) and task.together:
                continue
            self.plays[number] += not task.together
            said = self.script(number, max(1, self.plays[number]))
            if said is None:
                return ticket, None
            game, doubtful = failed(api.Verdict(said.rstrip("?")), ""), said.endswith("?")
            outcome.add(number, GameAttempt(game, conversation, doubtful), skips=task.skips)
            if doubtful or (outcome.horizon is not None and not task.together):
                break
        return ticket, outcome


def case_of(size, name="one", **keys):
    fields = PROBLEM.fields(words=tuple(random_words(0, size)), secrets="all")
    return api.Case(name, PROBLEM, fields, PROBLEM.default_limits, **keys)


def run(script, cases, *, slots=2, seed=0, **settings):
    executor = Scripted(script, slots, seed)
    suite = api.Suite("suite.yaml", PROBLEM, tuple(cases))
    scheduler = Scheduler(executor, api.Settings(**{"branching": False, **settings}))
    pairings = [Pairing(SOLUTION, suite, case) for case in cases]
    plans = dict(scheduler.play(pairings, (), lambda games_done: None))
    return [game.verdict for game in plans[0].finished_games()], executor


def one_by_one(scripts, play_all):
    """The result of playing in the suite's order, on one worker."""
    verdicts, rest = [], None
    for plays in scripts:
        last = api.Verdict(next((s for s in plays if "?" not in s), plays[-1]).rstrip("?"))
        verdicts.append(rest or last)
        if not rest and (last == "JE" or (last.is_exhaustion and not play_all)):
            rest = "JE" if last == "JE" else "SKIP"
    return verdicts


SAID = st.sampled_from(["AC", "AC", "AC", "WA", "RTE", "ILE", "TLE", "TLE?", "TLE?", "JE?"])
PLAYS = st.lists(SAID, min_size=MOST_PLAYS, max_size=MOST_PLAYS)


@given(
    scripts=st.lists(PLAYS, min_size=12, max_size=12),
    slots=st.integers(1, 6),
    seed=st.integers(0, 99),
    repeat=st.integers(1, 3),
    branching=st.booleans(),
    play_all=st.booleans(),
)
def test_results_depend_on_neither_jobs_nor_order(scripts, slots, seed, repeat, **settings):
    def script(number, play):
        return scripts[number][play - 1]

    cases = [case_of(12 // repeat)]
    verdicts, _ = run(script, cases, slots=slots, seed=seed, repeat=repeat, **settings)
    assert verdicts == one_by_one(scripts, settings["play_all"])


def borderline(number, play):
    return "TLE?" if play == 1 else "AC"


def test_replays_keep_every_slot_busy():
    verdicts, executor = run(borderline, [case_of(300)], slots=4)
    assert verdicts == ["AC"] * 300
    assert set(executor.busy[:-10]) == {4}


@pytest.mark.parametrize("branching", [False, True])
def test_any_game_can_be_the_first_to_be_played_alone(branching):
    """Of 8 games, one is missed in 200 runs about once in 10^10."""
    firsts = set()
    for _ in range(200):
        _, executor = run(borderline, [case_of(8)], slots=1, branching=branching)
        firsts.add(next(n for task in executor.tasks if not task.together for n in task.games))
    assert firsts == set(range(8))


def test_a_tree_with_a_doubt_is_played_again_whole_and_later_seeds_still_branch():
    def script(number, play):
        return "TLE?" if (number, play) == (3, 1) else "AC"

    verdicts, executor = run(script, [case_of(4)], branching=True, repeat=2)
    assert verdicts == ["AC"] * 8
    assert +executor.plays == {0: 1, 1: 1, 2: 1, 3: 2}


def test_a_solution_that_always_times_out_is_tried_on_few_secrets():
    """About the logarithm of their number; over 40 of 1,000 comes up less than once in 10^15."""
    verdicts, executor = run(lambda *_: "TLE", [case_of(1000)], slots=1)
    assert verdicts == ["TLE"] + ["SKIP"] * 999
    assert executor.plays.total() <= 40


def test_a_dead_worker_costs_a_retry_and_then_je():
    assert run(lambda _, play: None if play == 1 else "AC", [case_of(4)])[0] == ["AC"] * 4
    assert run(lambda *_: None, [case_of(4)])[0] == ["JE"] * 4


def test_hidden_cases_come_in_a_secret_order_and_with_one_seed():
    cases = [case_of(n + 1, f"case-{n}", hidden=n > 1) for n in range(30)]
    _, executor = run(lambda *_: "AC", cases, slots=1, branching=True)
    sizes = [len(task.games) for task in executor.tasks]
    assert sizes[:2] == [1, 2]
    assert sorted(sizes) == list(range(1, 31)) != sizes
    assert len({task.solver_seed for task in executor.tasks[2:]}) == 1


def test_a_case_with_no_games_is_refused():
    case = case_of(1)
    empty = dataclasses.replace(case, fields=dataclasses.replace(case.fields, secrets=()))
    with pytest.raises(api.InputError, match=r"suite\.yaml: the case 'one' has no games"):
        run(lambda *_: "AC", [empty])


@pytest.mark.parametrize(
    ("replayed", "repeats"),
    [
        ([("guess", ("a",)), ("answer", (1,))], True),
        ([("guess", ("a",)), ("answer", (1,)), ("guess", ("b",))], True),
        ([("guess", ("a",))], False),
        ([("guess", ("a",)), ("answer", (2,))], False),
        ([("guess", ("a",)), ("answer", (True,))], False),
        ([("ask", ("a",)), ("answer", (1,))], False),
        ([("guess", ("b",)), ("guess", ("a",)), ("answer", (1,))], False),
    ],
)
def test_a_replay_has_to_repeat_names_arguments_and_answer(replayed, repeats):
    conversation = Conversation().after(("guess", ("a",))).after(("answer", (1,))).replay()
    for move in replayed:
        conversation = conversation.after(move)
    assert conversation.has_repeated is repeats
