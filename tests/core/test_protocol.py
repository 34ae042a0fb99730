import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.core import protocol
from judge.core.types import parse_type
from judge.engine.play import lines
from judge.problems.registry import get_problem

SIGNATURES = [get_problem(name).signature for name in ("guess-the-word", "word-ladder")]


@given(st.text())
def test_any_text_is_one_token_and_comes_back(text):
    token = protocol.escape(text)
    assert protocol.tokens(token.encode()) == [token]
    assert protocol.unescape(token) == text


@given(st.text("abc%0126F", min_size=1))
def test_a_plain_word_has_one_spelling(token):
    assert protocol.unescape(token) == token or not protocol.unescape(token).isalnum()


def test_the_opening_has_a_line_for_each_value_and_two_for_a_list():
    assert (
        protocol.opening(
            ["hit", ["a", "b c"], [], 10, True],
            [parse_type(t) for t in "str list[str] list[int] int bool".split()],
        )
        == b"hit\n2\na b%20c\n0\n\n10\ntrue\n"
    )


WORDS = st.sampled_from(
    [b"guess", b"!guess", b"answer", b"!error", b"!returned", b"run", b"%", b"5", b"-"]
)


@given(st.lists(WORDS | st.binary(), min_size=1).map(b" ".join).filter(bytes.strip), st.booleans())
def test_every_line_gets_a_meaning(line, runner):
    for signature in SIGNATURES:
        said = lines.LineParser(signature, runner=runner).parse(line)
        if isinstance(said, lines.Call):
            assert line.split()[0].lstrip(b"!") == b"guess" and len(line.split()) == 2
        elif not runner and not isinstance(said, lines.Answer):
            assert isinstance(said, lines.Nonsense)


@pytest.mark.parametrize(
    ("token", "number"),
    [("5", 5), ("+5", 5), ("-05", -5), ("5.0", None), ("5_0", None), ("\u0665", None)],
)
def test_only_ascii_digits_make_an_integer(token, number):
    assert protocol.from_token(token, "int") == number


def test_an_integer_of_thousands_of_digits_is_refused():
    assert protocol.from_token("9" * 5000, "int") is None
