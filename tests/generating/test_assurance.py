"""What an instructor is told is sure to pass, checked by playing every tie-break."""

import hashlib
import re
from functools import cache
from random import Random

import pytest

from judge import api
from judge.grading.assignment.assurance import sure_to_pass, surest_kind
from judge.grading.assignment.creating import create
from judge.grading.assignment.statement import own_text
from judge.problems import Draft, Order
from judge.problems.guess_the_word.problem import GuessTheWord
from judge.problems.registry import get_problem
from judge.suites.generator import generate_cases
from tests.guess_the_word.rules import worst_over_ties

GAMES = ["guess-the-word", "wordle", "mastermind"]


def listed(text):
    return re.findall(r"^- (.+)$", text, re.MULTILINE)


def test_only_what_passes_every_case_is_named():
    drafts = [Draft("a", None, sure_to_pass=("x", "y")), Draft("b", None, sure_to_pass=("z", "y"))]
    assert listed(sure_to_pass(GuessTheWord(), drafts)) == ["y"]


def test_one_case_without_a_proof_leaves_nothing_to_say():
    drafts = [Draft("a", None, sure_to_pass=("x",)), Draft("b", None)]
    assert sure_to_pass(GuessTheWord(), drafts) == ""


def test_a_plug_in_that_inherits_recipes_keeps_its_standard_one():
    class Variant(GuessTheWord):
        name = "variant"

    assert (surest_kind(GuessTheWord()), surest_kind(Variant())) == ("certified", "standard")


@pytest.mark.slow
@pytest.mark.parametrize(("name", "strategies"), [("guess-the-word", 11), ("wordle", 6)])
def test_what_the_readme_names_wins_every_hidden_case(name, strategies, tmp_path):
    problem = get_problem(name)
    create(tmp_path / "hw", [problem], "python", Random(1))
    promise = (tmp_path / "hw/README.md").read_text().partition("## What is sure to pass")[2]
    named = listed(promise.partition("\n## ")[0])
    assert len(named) == strategies
    reply = cache(problem.reply)
    for case in api.load_suite(tmp_path / "hw/hidden.yaml").cases:
        words, allowed = case.fields.words, problem.guesses(case.fields)
        for strategy in named:
            assert worst_over_ties(words, strategy, max, allowed, reply) <= case.limits.guesses


@pytest.mark.slow
def test_what_is_named_for_a_mastermind_board_wins_it():
    problem = get_problem("mastermind")
    order = Order(rng=Random(0), options={"pegs": 3, "colours": 4})
    for draft in generate_cases(problem, "standard", order):
        codes, reply = problem.secrets(draft.fields), cache(problem.reply)
        assert "least expected group size over the candidates" in draft.sure_to_pass
        for strategy in draft.sure_to_pass:
            assert worst_over_ties(codes, strategy, max, reply=reply) <= draft.limits.guesses


def test_a_recorded_seed_keeps_a_standard_list_that_expected_size_may_lose():
    drafts = generate_cases(GuessTheWord(), "standard", Order(rng=Random(100)))
    lists = [draft.fields.words for draft in drafts]
    assert hashlib.sha256(repr(lists).encode()).hexdigest()[:16] == "71413d03e80690e3"
    strategy = "least expected group size over the candidates"
    assert max(worst_over_ties(words, strategy, max) for words in lists) > 10


def test_generating_a_standard_suite_points_to_the_surer_kind(call):
    done = call("suite", "generate", "--problem", "guess-the-word", "--out", "s.yaml")
    assert "--kind certified" in done.stdout


@pytest.mark.parametrize("name", GAMES)
def test_a_statement_says_that_every_secret_is_tried(name):
    text = " ".join(own_text(get_problem(name)).split())
    assert "Every secret is tried" in text
    assert "a heuristic that wins most games is not enough" in text


@pytest.mark.parametrize("name", GAMES)
def test_a_statement_names_no_winning_strategy(name):
    text = own_text(get_problem(name))
    assert not re.search("minimax|entropy|frequenc|expected|least helpful|Knuth", text, re.I)
