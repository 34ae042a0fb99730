import pytest

from judge.core import shipped
from judge.languages.registry import language_of
from judge.solutions.repairs.pasting import unpasted
from tests.repairs.samples import PYTHON, RIGHT, fenced, numbered, smart

FORMS = ["{} ", "{}. ", "{}: ", "{}|", "{:>3} | ", "{:<4}", "{:02} ", "{:6}\t", "{}) ", "{}"]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("suffix", RIGHT)
def test_line_numbers_come_off(suffix, form):
    source = RIGHT[suffix]
    found = unpasted(numbered(source, form), language_of(f"a.{suffix}"))
    assert found == (source, ["remove the line numbers"])


@pytest.mark.parametrize("suffix", RIGHT)
def test_every_line_keeps_its_number_through_several_repairs(suffix):
    source, language = RIGHT[suffix], language_of(f"a.{suffix}")
    for spoilt in fenced(numbered(smart(source)), suffix), numbered(fenced(smart(source))):
        text, changes = unpasted(spoilt, language)
        assert text.rstrip() == f"\n\n{source}".rstrip()
        assert len(changes) == 3


@pytest.mark.parametrize(
    "spoilt",
    [
        f"{PYTHON}```\nThat is all.\n",
        f"```python\n{PYTHON}",
        f"~~~\n{PYTHON}~~~\n",
        f"```{PYTHON.rstrip()}```",
        "1. The code:\n   ```\n" + numbered(PYTHON, "   ") + "   ```\n",
        "".join(f"{number}\n" for number in range(1, 15)) + PYTHON,
    ],
    ids=["closing fence", "opening fence", "tildes", "inline", "in a list", "numbers above"],
)
def test_other_shapes_of_a_copy(spoilt):
    assert unpasted(spoilt, "python")[0].strip() == PYTHON.strip()


def test_strings_and_comments_are_left_alone():
    kept = '"""\n```\n\u201cx\u201d\n```\n"""\na = \'it\u2019s \u2013 so\'  # \u201cb\u201d\n'
    assert unpasted(kept, "python") == (kept, [])
    spoilt = 'b = \u201cit\u2019s\u201d + "c\u201d\n'
    assert unpasted(kept + spoilt, "python")[0] == kept + 'b = "it\u2019s" + "c"\n'


def test_no_shipped_solution_is_changed():
    sources = [path for path in shipped.SOLUTIONS.rglob("*") if language_of(path.name)]
    assert sources
    assert [p for p in sources if unpasted(p.read_text("utf-8"), language_of(p.name))[1]] == []


@pytest.mark.parametrize(
    "unit", ["```\n", "`", '\\"', '"\\\u201d', "\u201c", "/*", "'''\\", "1 \n"]
)
@pytest.mark.parametrize("language", ["python", "javascript"])
@pytest.mark.slow
def test_a_large_source_of_unclosed_marks_keeps_its_lines(unit, language):
    """The size is such that a pattern which takes quadratic time would not finish."""
    source = "```\n\u2013" + unit * (1_000_000 // len(unit))
    assert unpasted(source, language)[0].count("\n") == source.count("\n")
