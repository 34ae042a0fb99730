"""The keys `secret`, `secrets` and `adversary`, and fields of every type, read and written."""

from dataclasses import dataclass, field, make_dataclass
from typing import Annotated, Literal

import jsonschema
import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec import Meta

from judge import api
from judge.api import schemas
from judge.core.errors import InputError
from judge.problems import Draft, Problem, Signature, Word, Words, registry
from judge.suites.secrets import find_secret
from judge.suites.writer import write_suite
from tests.slow import slow_except

pytestmark = pytest.mark.usefixtures("plug_in")


@dataclass(frozen=True)
class Nothing:
    pass


def registered(case_type=Nothing, usual=None, **members):
    if usual is not None:
        members["secrets"] = lambda self, case: usual
    members |= {"name": "p", "fields": case_type, "referee": lambda *_: None}
    members["signature"] = Signature(names=("f",), parameters={})
    problem = registry._problems["p"] = type("P", (Problem,), members)()
    return problem


@pytest.fixture
def load(write):
    def load(keys):
        return api.load_suite(write("s.yaml", f"problem: p\ncases:\n  - {{{keys}}}")).cases[0]

    return load


PEGS = [(1, 1, 2), (2, 1, 1)]


@pytest.mark.parametrize(
    ("usual", "keys", "played"),
    [
        (range(3), "", (0, 1, 2)),
        (range(3), "secrets: ALL", (0, 1, 2)),
        (range(3), "secret: 0", (0,)),
        (range(3), "secrets: [2, '1']", (2, 1)),
        (range(3), "secrets: 2", (2,)),
        (range(10**9), "secret: 1_000", (1000,)),
        ([True, False], "secret: no", (False,)),
        ([0, 0.5, 1], "secret: .5", (0.5,)),
        (["ab", "Ab", "all"], "secrets: [Ab, AB, all]", ("Ab", "ab", "all")),
        (["1", "01"], "secret: 01", ("01",)),
        (PEGS, "secret: [2, 1, 1]", ((2, 1, 1),)),
        (PEGS, "secrets: [211, 1 1 2]", ((2, 1, 1), (1, 1, 2))),
        ([(), (12,), (1, 2)], "secrets: [[], 12, [1, 2]]", ((), (12,), (1, 2))),
        ([("a b", 1), ("c, d", 2)], "secret: ['c, d', 2]", (("c, d", 2),)),
        ([((0, 1), (2.5,))], "secret: '[[0, 1], [2.5]]'", (((0, 1), (2.5,)),)),
    ],
)
def test_the_games_that_a_case_has(load, usual, keys, played):
    registered(usual=usual)
    assert repr(load(keys).secrets) == repr(played)


@pytest.mark.parametrize(
    ("usual", "keys", "cause"),
    [
        (range(3), "secret: 3", "cannot have the secret '3'"),
        (range(3), "secret: one", "cannot have the secret 'one'"),
        (range(3), "secret: [1, 2]", r"cannot have the secret '\[1, 2\]'"),
        (range(3), "secret: {a: 1}", "cannot have the secret"),
        (PEGS, "secret: [1, x, 2]", "cannot have the secret"),
        (range(3), "secrets: [1, 01]", "'01' is listed twice"),
        (range(3), "secrets: []", "the list of secrets is empty"),
        (range(3), "secret: 1, secrets: all", "either 'secret' or 'secrets'"),
        (range(3), "adversary: sly", "unknown key 'adversary'"),
        (None, "secret: 1", "unknown key 'secret'"),
    ],
)
def test_a_mistake_is_named(load, usual, keys, cause):
    registered(usual=usual)
    with pytest.raises(InputError, match=rf"s\.yaml:3: .*{cause}"):
        load(keys)


@pytest.fixture
def sampling():
    """It plays only a sample of its secrets, has an alias for the key, and has an adversary."""
    return registered(
        usual=[1, 99],
        allows_secret=lambda self, case, secret: 1 <= secret <= 99,
        adversary_referees=lambda self: {"sly": None},
        aliases={"bad": "secret"},
    )


def test_a_case_may_name_a_secret_outside_the_sample(sampling, load):
    assert (load("").secrets, load("bad: 50").secrets) == ((1, 99), (50,))


def test_an_adversarys_case_has_one_game_but_allows_any_secret(sampling, load):
    dodging = load("adversary: Sly")
    assert (dodging.adversary, dodging.secrets) == ("sly", (None,))
    assert find_secret(sampling, dodging.fields, "7", dodging.secrets) == 7


def test_the_choice_of_games_changes_a_cases_digest(sampling, load):
    assert len({load(keys).sha256 for keys in ("", "bad: 1", "bad: 2", "adversary: sly")}) == 4


def test_all_secrets_cannot_be_asked_of_a_sample(sampling, load):
    with pytest.raises(InputError, match="too many secrets to play them all"):
        load("secrets: all")


def test_a_misspelt_adversary_gets_a_suggestion(sampling, load):
    with pytest.raises(InputError, match="did you mean 'sly'"):
        load("adversary: slyy")


def test_a_field_of_that_name_is_the_problems_own(load):
    registered(make_dataclass("Own", [("secret", int)]), usual=range(3))
    case = load("secret: 7")
    assert (case.fields.secret, case.secrets) == (7, (0, 1, 2))


def test_the_schema_has_the_keys(monkeypatch):
    registered(usual=PEGS, adversary_referees=lambda self: {"sly": 0}, aliases={"code": "secret"})
    monkeypatch.setattr(schemas, "BUILT_IN", ["p"])
    validator = jsonschema.Draft202012Validator(schemas.suite_schema())

    def fits(keys):
        return validator.is_valid(yaml.safe_load(f"{{problem: p, cases: [{{{keys}}}]}}"))

    assert all(
        map(fits, ["secret: [1]", "code: 3", "secrets: all", "secrets: [1]", "adversary: sly"])
    )
    assert not any(map(fits, ["secrets: some", "adversary: shy", "secrett: 1"]))


def test_empty_text_and_null(load):
    registered(make_dataclass("Case", [("text", str), ("size", int | None, field(default=5))]))
    assert vars(load("text: '', size: null").fields) == {"text": "", "size": None}
    assert vars(load("text: ' a ', size: ~").fields) == {"text": "a", "size": 5}
    assert load("text: !!str ' a '").fields.text == " a "


CONSTRAINED = {
    "a text's length": (Annotated[str, Meta(max_length=2)], "ab", "abc", "length <= 2"),
    "a pattern": (Annotated[str, Meta(pattern="^a")], "ab", "ba", "matching regex"),
    "a list's length": (Annotated[tuple[int, ...], Meta(min_length=2)], [1, 2], [1], "length >= 2"),
    "a multiple": (Annotated[int, Meta(multiple_of=2)], 4, 3, "multiple of 2"),
    "a word in a tuple": (tuple[Word, int], ["ab", 1], ["a1", 1], "matching regex"),
    "words in a list": (tuple[Words, ...], [["ab"]], [["a1"]], "matching regex"),
}


@pytest.mark.parametrize(("kind", "good", "bad", "cause"), CONSTRAINED.values(), ids=CONSTRAINED)
def test_a_value_that_breaks_its_types_constraint_is_refused(load, kind, good, bad, cause):
    registered(make_dataclass("Case", [("x", kind)]))
    assert load(f"x: {good}").fields.x
    with pytest.raises(InputError, match=rf"s\.yaml:3: 'x' does not fit its type: .*{cause}"):
        load(f"x: {bad}")


TEXTS = st.text(max_size=4) | st.sampled_from(
    ["", "~", "null", "no", "5", "1e3", " a", "all", "\xa0"]
)
FLOATS = st.floats(allow_nan=False, allow_infinity=False)
INTEGERS = st.integers(-(2**63), 2**63 - 1)


def tuples_of(items):
    return st.lists(items, max_size=3).map(tuple)


VALUES = {
    int: INTEGERS,
    float: FLOATS,
    bool: st.booleans(),
    str: TEXTS,
    Literal["on", 3]: st.sampled_from(["on", 3]),
    int | str: INTEGERS | TEXTS,
    str | None: st.none() | TEXTS,
    tuple[float | None, ...]: tuples_of(st.none() | FLOATS),
    tuple[tuple[str, ...], ...]: tuples_of(tuples_of(TEXTS)),
    tuple[tuple[int, float, str], ...]: tuples_of(st.tuples(INTEGERS, FLOATS, TEXTS)),
}
SIXTY_EXAMPLES = settings(
    max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture]
)


@pytest.mark.parametrize("kind", slow_except(list(VALUES), int | str))
@SIXTY_EXAMPLES
@given(data=st.data())
def test_a_field_is_read_back_as_it_was_written(tmp_path, kind, data):
    one, other, default = (data.draw(VALUES[kind]) for _ in range(3))
    case_type = make_dataclass("Case", [("x", kind), ("y", kind, field(default=default))])
    write_suite(tmp_path / "s.yaml", registered(case_type), [Draft("a", case_type(one, other))])
    assert api.load_suite(tmp_path / "s.yaml").cases[0].fields == case_type(one, other)


@pytest.mark.parametrize(
    "kind", slow_except([int, float, bool, str, tuple[tuple[int, float, str], ...]], str)
)
@SIXTY_EXAMPLES
@given(data=st.data())
def test_secrets_are_read_back_as_they_were_written(tmp_path, kind, data):
    secrets = tuple(data.draw(st.lists(VALUES[kind], min_size=1, max_size=3, unique=True)))
    draft = Draft("a", Nothing(), secrets=secrets)
    write_suite(tmp_path / "s.yaml", registered(usual=secrets), [draft])
    assert api.load_suite(tmp_path / "s.yaml").cases[0].picked == secrets
