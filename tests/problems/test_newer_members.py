"""A plug-in may have a helper of its own under the name of a newer member of `Problem`."""

from random import Random

import pytest

from judge import api
from judge.grading.assignment.statement import statement
from judge.problems import Draft, Order, Problem
from judge.problems.options import WORD_OPTIONS, options_of
from tests.docs.manual import files_of
from tests.plugged import GUESS_NUMBER, HALVING, LIMIT, SUITE, changed

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

# The helper, and an expression in which the plug-in uses it to get 1.
HELPERS = [
    ("def budget_for(self, case): return 1", "self.budget_for(case)"),
    ("def budget_for(self, low, high): return high - low", "self.budget_for(2, 3)"),
    ("budget_for = {'easy': 1}", "self.budget_for['easy']"),
    ("def adversary_referees(self, size): return size", "self.adversary_referees(1)"),
    ("def adversary_referees(self): return [1]", "self.adversary_referees()[0]"),
    ("def sample_key(self): return 1", "self.sample_key()"),
    ("def hint_for(self, number): return number", "self.hint_for(1)"),
    ("show_turn = True", "int(self.show_turn)"),
    ("def call_noun(self, times): return times", "self.call_noun(1)"),
    ("def __init__(self): self.call_noun = 1", "self.call_noun"),
    ("sample_noun = property(lambda self: 1)", "self.sample_noun"),
    ("def statement(self): return 1", "self.statement()"),
    ("recipe_options = {'seed': 1}", "self.recipe_options['seed']"),
    ("def recipe_options(self): return 1", "self.recipe_options()"),
]


@pytest.mark.parametrize(("helper", "one"), HELPERS)
def test_the_plug_in_keeps_its_helper_and_the_judge_its_default(plug_in, play, write, helper, one):
    source = changed(GUESS_NUMBER, LIMIT, f"{LIMIT}\n    {helper}", "range(1,", f"range({one},")
    with pytest.warns(UserWarning, match="so the judge does not use it") as caught:
        problem = plug_in(source)
    assert len(caught) == 1
    assert [game.verdict for game in play(HALVING, SUITE)] == ["AC"] * 3
    [case] = api.load_suite(write("suite.yaml", SUITE)).cases
    assert (case.limits.guesses, problem.call_noun, problem.sample_noun) == (7, "guess", "sample")
    assert (options_of(problem), problem.adversary_referees()) == (WORD_OPTIONS, {})
    key = problem.sample_key(case.fields, case.limits)
    assert key == Problem.sample_key(problem, case.fields, case.limits)
    assert "allows 7 guesses" in statement(problem, "python", [Draft("one", case.fields)], [])


def test_budget_for_counts_where_an_inherited_limit_is_taken_back(plug_in, write):
    subclass = """
class Tight(GuessNumber):
    name, guess_limit = "tight", None
    def budget_for(self, case): return case.high
"""
    plug_in(GUESS_NUMBER + subclass)
    suite = api.load_suite(write("suite.yaml", changed(SUITE, "guess-number", "tight")))
    assert suite.cases[0].limits.guesses == 3


def test_a_guessing_games_recipe_keeps_the_limit_too(plug_in):
    [source] = (text for text in files_of("guessing.md").values() if "guess_limit = 8" in text)
    both = changed(source, "guess_limit = 8", "guess_limit = 8\n    budget_for = None")
    with pytest.warns(UserWarning, match="'guess_limit' is the budget"):
        problem = plug_in(both)
    [draft] = problem.recipes()["standard"](Order(rng=Random(1), cases=1, dictionary=()))
    assert draft.limits.guesses == 8
