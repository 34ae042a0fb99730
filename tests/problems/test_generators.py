"""`suite generate`, `suite check`, `hunt` and `init`, on problems that have no words."""

import json
import re
import shlex
from pathlib import Path
from random import Random

import click
import pytest

from judge import api
from judge.core.errors import InputError
from judge.grading.assignment.creating import create
from judge.grading.assignment.loading import Assignment
from judge.grading.assignment.statement import statement
from judge.hunting.search import Hunt
from judge.problems import Draft, Limits, Order, registry
from judge.suites import generator
from judge.suites.writer import write_suite
from tests.plugged import EXAMPLES, GUESS_NUMBER, changed

SIZED = changed(
    GUESS_NUMBER,
    "Referee, Signature",
    "RecipeOption, Referee, Signature",
    "    guess_limit = 7\n",
    """
    recipe_options = {"top-number": RecipeOption("The highest number.", 2, 127)}

    def budget_for(self, case):
        return case.high.bit_length()

    def adversary_referees(self):
        return {"last": lambda case, limits: Game(case.high, case.high)}
""",
    """for number in range(order.cases or 3):
            yield Draft(f"case-{number}", self.generate(order.rng))""",
    """case = Case(order.options.get("top-number", 3))
        yield Draft("all", case)
        yield Draft("ends", case, secrets=(1, case.high))
        yield Draft("dodging", Case(20), adversary="last")""",
)
GENERATE = "suite generate --plugin plugin.py --problem guess-number --out s.yaml".split()
COUNTING = (
    "def findNumber(high, master):\n    return next(n for n in count(1) if not master.guess(n))"
)


def summary():
    cases = api.load_suite("s.yaml").cases
    return [(c.fields.high, c.limits.guesses, c.picked, c.adversary) for c in cases]


def test_a_problems_own_option_is_passed_on_and_recorded(plug_in, call, monkeypatch):
    plug_in(SIZED)
    monkeypatch.setattr(generator, "_english", lambda: pytest.fail("it read the dictionary"))
    call(*GENERATE, "--top-number", 9)
    made = [(9, 4, (), ""), (9, 4, (1, 9), ""), (20, 5, (), "last")]
    assert (summary(), "limits" in Path("s.yaml").read_text()) == (made, False)
    call(*shlex.split(Path("s.yaml").read_text().splitlines()[1])[2:])
    assert summary() == made
    call(*GENERATE, "--guesses", 5)
    assert [budget for _, budget, *_ in summary()] == [5, 5, 5]


def test_the_help_lists_each_problems_kinds_and_options(plug_in, call):
    plug_in(SIZED)
    said = " ".join(call("suite", "generate", "--help", "--plugin", "plugin.py").stdout.split())
    assert "For guess-number: --kind standard --top-number N The highest number. From 2 to" in said
    assert "unreachable, english --words N" in said


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("--top-number 1", "2<=x<=127"),
        ("--words 5", "guess-number has no option --words"),
        ("--pegs 4", "No such option"),
        ("--guesses 4", "'dodging': no strategy is known to win it within 4 guesses"),
    ],
)
def test_an_order_that_cannot_be_met_is_refused(plug_in, call, given, cause):
    plug_in(SIZED)
    with pytest.raises((InputError, click.UsageError), match=cause):
        call(*GENERATE, *given.split())


def test_a_problem_that_declares_no_options_gets_words_and_the_dictionary(plug_in, call):
    size = "Case(order.words + order.length + order.letters + ('cat' in order.dictionary))"
    plug_in(changed(GUESS_NUMBER, "self.generate(order.rng)", size))
    call(*GENERATE, "--cases", 1, "--words", 20, "--length", 4, "--letters", 2)
    assert summary() == [(27, 7, (), "")]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("(1, case.high)", "(0,)", "cannot have the secret '0'"),
        ("(1, case.high)", "(1, 1)", "listed twice"),
        ('adversary="last"', 'adversary="first"', "no adversary 'first'"),
        ('adversary="last"', 'adversary="last", secrets=(1,)', "both secrets and an adversary"),
        ("return case.high.bit_length()", "return 1", "'all': no strategy .* within 1 guess$"),
    ],
)
def test_a_draft_that_would_not_load_or_is_unfair_is_refused(plug_in, old, new, cause):
    with pytest.raises(InputError, match=cause):
        generator.generate_cases(plug_in(changed(SIZED, old, new)), "standard", Order(rng=None))


@pytest.mark.slow
def test_a_suite_that_is_too_large_to_load_is_not_written(plug_in, tmp_path):
    problem = plug_in(EXAMPLES["robot.py"])
    with pytest.raises(InputError, match="would not load: it is over the limit of 8 MB"):
        write_suite(tmp_path / "s.yaml", problem, [Draft("a", problem.fields(("R" * 2**23,)))])
    assert not (tmp_path / "s.yaml").exists()


def test_without_a_budget_a_case_has_its_par_and_is_fair(plug_in, call, write):
    plug_in(changed(GUESS_NUMBER, "guess_limit = 7", ""))
    write("s.yaml", "problem: guess-number\ncases: [{high: 9}]")
    [case] = json.loads(call("suite", "check", "s.yaml", "--json", "-").stdout)["suites"][0][
        "cases"
    ]
    assert (case["par"], case["fair"]) == ({"lower": 4, "upper": 4}, True)


@pytest.mark.parametrize("games", ["secrets: [2, 20]", "adversary: last"])
@pytest.mark.slow
def test_a_hunt_keeps_the_games_and_follows_the_budget(plug_in, call, write, games):
    plug_in(changed(SIZED, "return Case(rng.randint(1, 127))", "return None"))
    write("counting.py", COUNTING)
    write("lead.yaml", f"problem: guess-number\ncases: [{{high: 20, {games}}}]")
    assert call("hunt", "counting.py", "--suite", "lead.yaml", "--out", "s.yaml").returncode == 1
    assert summary() == [(3, 2, (), "last") if "last" in games else (20, 5, (2, 20), "")]
    assert call("run", "counting.py", "--suite", "s.yaml").stdout.count("QLE")


def test_a_hunt_tries_the_adversary_where_the_secrets_are_a_sample(plug_in, write):
    plug_in(changed(SIZED, "range(1, case.high + 1)", "[1]"))
    solution = api.load_solution(write("counting.py", COUNTING))
    case = Hunt(solution, api.Settings(jobs=1), 300).run().case
    assert (case.fields.high, case.adversary, case.limits.guesses) == (3, "last", 2)


def test_a_leads_budget_is_not_forced_on_a_larger_case(plug_in, write):
    """Without par, nothing would show that the lost case was unfair."""
    only_one_batch = "Case(self.left.pop()) if self.left else None\n    left = [100] + [0] * 63"
    source = changed(SIZED, "def par(", "def unused(", "Case(rng.randint(1, 127))", only_one_batch)
    problem = plug_in(changed(source, "range(1, case.high + 1)", "[1]"))
    halving = "def findNumber(n, m): return bisect_left(range(n), 0, 1, key=lambda x: -m.guess(x))"
    hunt = Hunt(api.load_solution(write("h.py", halving)), api.Settings(jobs=1), 300)
    assert hunt.run([api.Case("lead", problem, problem.fields(2), Limits(guesses=1))]) is None
    assert hunt.tally.tried == 3


TWO_ANSWERS = {
    "long": ("long", "n % 2 * 2**40"),
    "float": ("float", "n % 2 / 4"),
    "char": ("char", "'LR'[n % 2]"),
    "list": ("list[int]", "[7, n % 2]"),
    "tuple": ("tuple[str, list[bool]]", "('x', [n % 2 == 0])"),
}


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "answer"), TWO_ANSWERS.values(), ids=TWO_ANSWERS)
def test_no_constant_of_any_type_wins_a_hidden_group(plug_in, tmp_path, kind, answer):
    source = changed(
        EXAMPLES["two_sum.py"],
        'returns="list[int]"',
        f'returns="{kind}"',
        "case.pairs()[0]",
        f"(lambda n: {answer})(case.target)",
        "def check(",
        "def unused(",
    )
    assert create(tmp_path / "hw", [plug_in(source)], "python", Random(0)) == []
    parities = {}
    for case in Assignment(tmp_path / "hw").load()[1].cases:
        parities.setdefault(case.group, set()).add(case.fields.target % 2)
    assert len(parities) >= 20
    assert all(found == {0, 1} for found in parities.values())


@pytest.mark.slow
def test_a_secret_that_never_varies_is_a_warning(plug_in, tmp_path):
    source = changed(GUESS_NUMBER, "self.generate(order.rng))", "Case(99), secrets=(60,))")
    warnings = create(tmp_path / "hw", [plug_in(source)], "python", Random(0))
    assert "can earn 100% of the hidden points" in warnings[0]


def test_a_statement_has_the_calls_and_a_budget_by_case(plug_in):
    problem = plug_in(EXAMPLES["celebrity.py"])
    drafts = [Draft("", problem.fields(((),) * guests)) for guests in (2, 5, 9)]
    said = " ".join(statement(problem, "python", drafts[:2], drafts[2:]).split())
    assert said == (
        "# celebrity Of guests 0 to n - 1, return the one whom all know and who knows no other, or"
        " else -1. ## Your code ```python class Solution: def findCelebrity(self, n: int) -> int:"
        " raise NotImplementedError ``` It can call:"
        " - `knows(a, b)` takes `int`, `int` and returns `bool`. Whether guest a knows guest b."
        " ## Limits The number of calls that a game allows depends on its case. It is 3n. In the"
        " public cases it is from 6 to 15. Each game may use 2 s of CPU time and 256 MB of memory."
    )


def test_a_statement_shows_the_code_in_each_allowed_language_that_has_a_starter(plug_in):
    problem = plug_in(EXAMPLES["celebrity.py"])
    drafts = [Draft("", problem.fields(((), ())))]
    said = statement(problem, "python", drafts, [], ["python", "java", "rust"])
    assert re.findall(r"```(\w+)", said) == ["python", "java"]
    assert "class Solution extends Relation" in said


def test_a_written_statement_a_free_call_and_no_budget(plug_in):
    source = changed(
        EXAMPLES["robot.py"],
        '(), "bool")',
        '(), "bool", counted=False)',
        "    calls = ",
        '    statement = "# Spring cleaning\\n\\nSweep."\n    calls = ',
    )
    problem = plug_in(source)
    said = " ".join(statement(problem, "python", [Draft("", problem.fields(("R",)))], []).split())
    assert said.startswith("# Spring cleaning Sweep. ## Your code")
    assert (
        "the reply is false. It is free: it is not counted. - `robot.turnLeft()` returns no" in said
    )
    assert "There is no limit on the number of calls." in said


@pytest.mark.parametrize("name", registry.BUILT_IN)
@pytest.mark.slow
def test_every_built_in_problem_makes_an_assignment(tmp_path, warm_judge, name):
    assert create(tmp_path, [registry.get_problem(name)], "python", Random(1)) == []
    assert not (tmp_path / f"handout/{name}.md").read_text().startswith(f"# {name}\n")
    suites = Assignment(tmp_path).load()
    results = warm_judge.run(api.find_solutions(tmp_path / "trial", suites=suites), suites)
    reference, starter = results.solutions
    assert (reference.score, starter.score) == (reference.max_score, 0)
