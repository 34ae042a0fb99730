import pytest

from judge.core import protocol
from judge.core.recorded import recorded
from judge.core.types import conformed, parse_type


def test_a_type_is_a_tree_however_it_is_spaced():
    kind = parse_type(" list[ tuple[int,list[char]] ]")
    assert (str(kind), kind.items[0].items[1].name) == ("list[tuple[int, list[char]]]", "list")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "List[int]",
        "list",
        "list[]",
        "list[int",
        "list[int, int]",
        "tuple[int, ...]",
        "int]",
        int,
    ],
)
def test_anything_else_is_refused_with_the_forms(text):
    with pytest.raises(ValueError, match="int, long, float, bool, str, char, list"):
        parse_type(text)


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (True, "int"),
        (1, "bool"),
        (float("nan"), "float"),
        ("ab", "char"),
        ("é", "char"),
        ([1, "2"], "list[int]"),
        ([1], "tuple[int, int]"),
        (None, "list[int]"),
    ],
)
def test_a_referees_value_of_another_type_is_refused(value, text):
    with pytest.raises(TypeError):
        conformed(value, parse_type(text))


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("3 1 2", "list[int]"),
        ("-1", "list[int]"),
        ("99999999999 1", "list[int]"),
        ("nan", "float"),
        ("1e999", "float"),
        ("1_0", "float"),
        ("ab", "char"),
        ("1", "tuple[int, int]"),
    ],
)
def test_a_solvers_tokens_of_another_type_are_refused(line, text):
    with pytest.raises(ValueError, match="expected"):
        protocol.read_value(iter(line.split()), parse_type(text))


def test_a_large_or_deep_value_is_recorded_as_the_start_of_its_text():
    assert recorded([[1, 2], [3]]) == ((1, 2), (3,))
    assert recorded([[[[1]]]]) == "[[[[1]]]] (1 item)"
    assert recorded(list(range(5000))).endswith("... (5,000 items)")
