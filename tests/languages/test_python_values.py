"""How the Python runner writes a solution's values, without a game."""

import pytest

from judge.core.types import parse_type
from judge.languages.python.runner.values import to_text


@pytest.mark.parametrize(
    ("value", "kind", "text"),
    [
        (-5, "int", "-5"),
        (True, "bool", "true"),
        (2, "float", "2"),
        ("a b", "str", "a%20b"),
        ("ab", "list[char]", "2 a b"),
        (range(2), "list[int]", "2 0 1"),
        ([1, "a"], "tuple[int, str]", "1 a"),
    ],
    ids=repr,
)
def test_a_value_of_the_type_becomes_tokens(value, kind, text):
    assert to_text(value, parse_type(kind)) == text


@pytest.mark.parametrize(
    ("value", "kind"),
    [
        (True, "int"),
        (1, "bool"),
        (5.0, "int"),
        (float("nan"), "float"),
        ("ab", "char"),
        ("ab", "list[str]"),
        ({1}, "list[int]"),
        ([1], "tuple[int, int]"),
        ([1, None], "list[int]"),
    ],
    ids=repr,
)
def test_a_value_of_another_type_is_refused(value, kind):
    assert to_text(value, parse_type(kind)) is None
