"""A mistake in a plug-in is named at load, on its line."""

import importlib

import pytest

from judge import api
from judge.cli.suite_generate import command
from judge.core.errors import InputError, JudgeError
from judge.problems import mistakes, registry
from judge.problems.definitions import definitions_in
from judge.problems.options import WORD_OPTIONS
from judge.suites.loader import CASE_KEYS
from tests.plugged import GUESS_NUMBER, HALVING, LIMIT, SUITE, changed

pytestmark = pytest.mark.filterwarnings("error::UserWarning")
TYPES, CALL = '{"high": "int"}', 'Callback("guess", ("int",), "int")'
NAMES, RETURNS = '("findNumber",)', 'returns="int",'
OPTION = "__import__('judge.problems').problems.RecipeOption"
FIELD = "high: int"

# The text to change, what it becomes, and the message, which is for the last line of that.
REFUSED = [
    (
        TYPES,
        '{"high": int}',
        "has the type <class 'int'> (did you mean \"int\"?); write, in quotes",
    ),
    (TYPES, '{"high": list[int]}', 'did you mean "list[int]"'),
    (TYPES, '{"high": "List[int]"}', 'did you mean "list[int]"'),
    (TYPES, '{"high": "tuple[int, ...]"}', 'did you mean "list[int]"'),
    (TYPES, '{"high": "String[]"}', 'did you mean "list[str]"'),
    (TYPES, '{"high": ["int"]}', "int, long, float, bool, str, char, list[T] or tuple"),
    (TYPES, '{"high": "int",\n"low": "dict"}', "the parameter 'low' has the type 'dict'"),
    (TYPES, '("int",)', "'parameters' must be a dict"),
    (TYPES, '{"a": "Master", "high": "int",\n"b": "Master"}', "only one parameter may be"),
    (TYPES, '{"a": "Master"}, global_calls=True', "global_calls has no such object"),
    (RETURNS, 'returns="None",', "leave 'returns' out"),
    (RETURNS, 'master="int",', "'int' cannot be the 'master'"),
    (RETURNS, 'global_calls=True, master="Solution",', "'Solution' cannot be the 'master'"),
    (NAMES, '("find number",)', "'find number' cannot name an entry point"),
    (NAMES, "()", "'names' must be a tuple of identifiers"),
    (f"({CALL},)", f"({CALL})", "'callbacks' must be a tuple"),
    (CALL, 'Callback("guess", ("int"), "int")', "one alone needs its comma"),
    (CALL, 'Callback("guess", (int,), "int")', "a parameter of 'guess' has the type"),
    (CALL, 'Callback("guess", ("int",), "void")', "the result of 'guess' has the type 'void'"),
    (CALL, 'Callback("is-it", ("int",))', "'is-it' cannot name a callback"),
    (CALL, f'{CALL}, Callback("guess")', "two callbacks are named 'guess'"),
    (CALL, f'{CALL},\nCallback("answer")', "cannot be named answer, arguments, check"),
    (CALL, f'{CALL},\nCallback("check")', "cannot be named answer, arguments, check"),
    (f"({CALL},)", '(Callback("findNumber"),), global_calls=True', "would hide 'findNumber'"),
    (LIMIT, "guess_limit = 0", "'guess_limit' is 0; write a whole number from 1 to 10,000,000"),
    (LIMIT, 'guess_limit = "7"', "'guess_limit' is '7'"),
    (LIMIT, "guess_limit = float('inf')", "or None for no budget"),
    (LIMIT, "budget_for = 7", "def budget_for(self, case)"),
    (LIMIT, "aliases = ['top']", "'aliases' must be a dict"),
    (LIMIT, f"recipe_options = {{'seed': {OPTION}('', 1, 2)}}", "has --seed already"),
    (LIMIT, f"recipe_options = {{'size': {OPTION}('', 2, 1)}}", "needs its help, least and most"),
    (LIMIT, "def __init__(self, size): pass", "missing 1 required positional argument"),
    (LIMIT, "def __init__(self):\n        1 / 0", "ZeroDivisionError"),
    ('name = "guess-number"', "name = 5", "5 is no name"),
    (FIELD, "high: dict[str, int]", "its type must be int, float, bool, str, Literal"),
    (FIELD, "high: tuple[bytes, ...]", "a suite cannot give the field 'high'"),
    (FIELD, f"{FIELD}\n    points: tuple[int, ...]", "'points' is named like a key"),
    (FIELD, f"{FIELD}\n    hidden: int", "'hidden' is named like a key"),
    (FIELD, f"{FIELD}\n    limits: int", "'limits' is named like a key"),
    ("def referee(self, case, secret, limits)", "def referee(self, case)", "case, secret, limits"),
    ("def check(self, answer)", "def check(self)", "its referee Game needs def check"),
]
TOLERATED = [
    (NAMES, '"findNumber"', 'write names=("findNumber",), with the comma'),
    (NAMES, '("find-number", "findNumber")', "'find-number' cannot name an entry point"),
    (TYPES, '{"the top": "int"}', "'the top' cannot name a parameter"),
    (CALL, f"{CALL}, {CALL}", "two callbacks are named 'guess'"),
    (LIMIT, "guess_limit = 10**9", "'guess_limit' is 1000000000"),
    (LIMIT, "guess_limit = 7.0", "'guess_limit' is 7.0"),
    (LIMIT, "aliases = {'top': 'hihg'}", "did you mean 'high'?"),
    (FIELD, f"{FIELD}\n    name: str", "'name' is named like a key"),
    (FIELD, f"{FIELD}\n    table: dict | None = None", "cannot give the field 'table'"),
    ("def shrink(self, case, rng)", "def shrink(self, case)", "def shrink(self, case, rng)"),
    (LIMIT, "call_noun = None", "'call_noun' must be a string"),
    (LIMIT, "recipe_options = {'size': 5}", "'recipe_options' must be a dict, such as"),
    (LIMIT, "guesses_limit = 7", "so games have no budget; write 'guess_limit'"),
    (LIMIT, "geuss_limt = 7", "did you mean 'guess_limit'?"),
    (LIMIT, "budget = 7", "'budget' means nothing to the judge, so games have no budget"),
    (LIMIT, "MAX_QUERIES = 7", "so games have no budget"),
    (LIMIT, "def get_budget(self, case): return 7", "so games have no budget"),
    ("def validate(", "def validates(", "did you mean 'validate'?"),
    ("def check(", "expected = property(lambda self: self.secret)\n    def chek(", "'check'?"),
]


def last_line_of(old, new):
    return GUESS_NUMBER[: GUESS_NUMBER.index(old)].count("\n") + new.count("\n") + 1


@pytest.mark.parametrize(("old", "new", "cause"), REFUSED)
def test_a_mistake_is_refused_on_its_line(plug_in, old, new, cause):
    with pytest.raises(InputError) as refusal:
        plug_in(changed(GUESS_NUMBER, old, new))
    assert f"plugin.py:{last_line_of(old, new)}: GuessNumber: " in str(refusal.value)
    assert cause in str(refusal.value)


@pytest.mark.parametrize(("old", "new", "cause"), TOLERATED)
def test_a_mistake_that_leaves_it_playable_is_a_warning(plug_in, play, old, new, cause):
    with pytest.warns(UserWarning) as caught:
        plug_in(changed(GUESS_NUMBER, old, new))
    [warning] = caught
    assert (warning.lineno, cause in str(warning.message)) == (last_line_of(old, new), True)
    assert [game.verdict for game in play(HALVING, SUITE)] == ["AC"] * 3


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("def check(", "def chek(", ":11: GuessNumber: its referee Game needs def check"),
        (FIELD, "high: 'Itn'", ":29: GuessNumber: a field's type cannot be read"),
        ('    name = "guess-number"\n', "", ":27: GuessNumber: has no 'name'"),
    ],
)
def test_what_is_missing_is_named_at_its_class(plug_in, old, new, said):
    with pytest.raises(InputError, match=said):
        plug_in(changed(GUESS_NUMBER, old, new))


@pytest.mark.parametrize(
    "edits",
    [
        (NAMES, '["findNumber", "$find"]', f"({CALL},)", '[Callback("guess", ["int"], "int")]'),
        (LIMIT, "guess_limit = property(lambda self: 7)"),
        (LIMIT, ""),
        (LIMIT, "guess_limit, size_limit = None, 127"),
        (LIMIT, "def pair(self): return 1", "range(1,", "range(self.pair(),"),
        (
            *("def guess(", "def ask(", "return Game(case.high, secret)"),
            "class Own(Game): guess = Game.ask\n        return Own(case.high, secret)",
        ),
        (
            *("def guess(", "def ask(", "return Game(case.high, secret)"),
            "game = Game(case.high, secret); game.guess = game.ask; return game",
        ),
        (
            "def guess(",
            "def ask(",
            "high, secret):\n",
            "high, secret):\n        self.guess = self.ask\n",
        ),
        ("class GuessNumber(Problem)", "class Base(Problem): pass\nclass GuessNumber(Base)"),
        ("class Game(", "import abc\nclass Unused(Problem, abc.ABC): pass\nclass Game("),
        ("(order.rng))\n", "(order.rng))\nAlias = GuessNumber\n"),
    ],
    ids=[
        "lists for tuples",
        "a property",
        "no budget",
        "a limit of its own",
        "a helper",
        "a local referee class",
        "a callback set on the referee",
        "a callback set by the constructor",
        "a base class",
        "an abstract class",
        "a second name for the class",
    ],
)
def test_other_forms_are_no_mistake(plug_in, play, edits):
    plug_in(changed(GUESS_NUMBER, *edits))
    assert [game.verdict for game in play(HALVING, SUITE)] == ["AC"] * 3


def test_a_callback_that_is_never_called_needs_no_method(plug_in, play):
    with pytest.warns(UserWarning, match=r"its referee Game needs def peek\(self, a1\)"):
        plug_in(changed(GUESS_NUMBER, CALL, f'{CALL}, Callback("peek", ("int",), "int")'))
    assert [game.verdict for game in play(HALVING, SUITE)] == ["AC"] * 3


@pytest.mark.parametrize("name", ["hit", "secret", "expected"])
def test_a_callback_may_take_the_name_of_a_referees_fact(plug_in, play, name):
    own = changed(GUESS_NUMBER, "self.hit", "self.found", "self.secret", "self.number")
    plug_in(changed(own, "def guess(", f"def {name}(", '"guess"', f'"{name}"'))
    games = play(changed(HALVING, "master.guess", f"master.{name}"), SUITE)
    assert [game.verdict for game in games] == ["AC"] * 3


def test_two_classes_of_one_name_are_refused(plug_in):
    twin = GUESS_NUMBER[GUESS_NUMBER.index("class GuessNumber") :].replace("GuessNumber", "Twin")
    with pytest.raises(InputError, match=r"py:64: Twin: the name .* taken already, at .*py:28"):
        plug_in(GUESS_NUMBER + twin)


def test_a_subclass_of_the_same_name_takes_its_bases_place(plug_in):
    with pytest.warns(UserWarning, match="this subclass takes that problem's place"):
        assert plug_in(GUESS_NUMBER + "class Hard(GuessNumber): guess_limit = 5").guess_limit == 5


def test_two_files_may_share_a_name_only_if_they_are_copies(write):
    first, copy = write("a.py", GUESS_NUMBER), write("copy.py", GUESS_NUMBER)
    registry.load_plugins([first, copy])
    with pytest.raises(InputError, match=r"b\.py:29: the name .* taken already, at .*a\.py:28"):
        registry.load_plugins([first, write("b.py", "#\n" + GUESS_NUMBER)])


@pytest.mark.parametrize("budget", ["0", "2.5", "True", "'7'", "10**8"])
def test_a_bad_budget_is_named_when_the_suite_is_read(plug_in, write, budget):
    plug_in(changed(GUESS_NUMBER, LIMIT, f"def budget_for(self, case): return {budget}"))
    said = rf"plugin\.py:{last_line_of(LIMIT, '')}: budget_for\(\) of guess-number returned"
    with pytest.raises(JudgeError, match=said):
        api.load_suite(write("suite.yaml", SUITE))


@pytest.mark.parametrize("name", registry.BUILT_IN)
def test_a_built_in_problem_has_no_mistake(name):
    found = definitions_in(importlib.import_module(registry.BUILT_IN[name]), None)
    assert (name in found.problems, found.warnings) == (True, [])


def test_the_names_that_are_taken_are_those_in_use():
    assert {*mistakes.CASE_KEYS, "group"} == {*CASE_KEYS, "limits", "scoring"}
    flags = {option.removeprefix("--") for each in command.params for option in each.opts}
    assert {*mistakes.TAKEN_OPTIONS, *WORD_OPTIONS} == {*flags, "help"}
