import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge.core import text


@given(st.text(st.characters()))
def test_inert_text_has_no_controls(written):
    safe = text.inert(written)
    assert all(letter in "\n\t" or " " <= letter <= "~" or letter >= "\xa0" for letter in safe)
    assert text.inert(safe) == safe


def test_one_line_spells_out_line_ends_and_escapes():
    assert text.one_line("a\nb\tc\r\x1b[2J\u202e") == r"a\nb c\r\x1b[2J\u202e"


@pytest.mark.parametrize(
    ("written", "safe"),
    [
        ("::error::x", ": :error::x"),
        ("a\n  ::stop", "a\n  : :stop"),
        ("\x1b[31m::error", "\x1b[31m: :error"),
        ("see ##[error]", "see ## [error]"),
        ("##vso[task]", "## vso[task]"),
        ("std::vector ## note", "std::vector ## note"),
    ],
)
def test_only_what_a_ci_runner_would_obey_is_broken_up(written, safe):
    assert text.defuse(written) == safe


@pytest.mark.parametrize(
    ("written", "cell"),
    [
        ("=1+1", "'=1+1"),
        (' "@x', "' \"@x"),
        ("a;=1", "a;'=1"),
        ("a\n-1", "a\n'-1"),
        ("a,=1", "a,=1"),
        ("Anne-Marie", "Anne-Marie"),
    ],
)
def test_no_cell_starts_like_a_formula(written, cell):
    assert text.spreadsheet_cell(written) == cell


@pytest.mark.parametrize(
    ("number", "noun", "said"),
    [
        (1, "guess", "1 guess"),
        (0, "guess", "0 guesses"),
        (1000, "query", "1,000 queries"),
        (2, "key", "2 keys"),
        (2, "search", "2 searches"),
    ],
)
def test_a_count_has_its_plural(number, noun, said):
    assert text.count(number, noun) == said


@pytest.mark.parametrize(
    ("points", "said"),
    [(100, "100"), (0, "0"), (2.5, "2.5"), (1 / 3, "0.3333"), (1e7, "10000000"), (-1e-9, "0")],
)
def test_points_are_written_without_needless_digits(points, said):
    assert text.figure(points) == said


def test_no_score_is_not_a_score_of_nothing():
    assert (text.out_of(None, 5), text.out_of(0, 5)) == ("no score", "0/5")


@pytest.mark.parametrize(("written", "short"), [("abcde", "abcde"), ("abcdef", "ab...")])
def test_shortened_text_fits_with_its_dots(written, short):
    assert text.shorten(written, 5) == short


@pytest.mark.parametrize(("names", "said"), [("ab", "a, b"), ("abcd", "a, b and 2 more")])
def test_a_listing_counts_what_it_leaves_out(names, said):
    assert text.listing(list(names), most=2) == said


def test_wrapping_keeps_a_long_path_whole():
    path = "/".join(["my-folder"] * 10)
    assert text.wrap(f"see {path}") == f"see\n  {path}"


@pytest.mark.parametrize(
    ("word", "known", "said"),
    [
        ("secert", ["words", "secret"], "did you mean 'secret'?"),
        ("x", ["words", "secret"], "expected one of: words, secret"),
        ("x", ["Lee, Ann", "Roe, Bo"], "expected one of: Lee, Ann; Roe, Bo"),
    ],
)
def test_a_suggestion_is_the_nearest_name_or_else_all(word, known, said):
    assert text.suggestion(word, known) == said
