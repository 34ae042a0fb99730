import random
import signal
from unittest.mock import Mock

import pytest

from judge.core import shipped
from judge.grading.copies import matching, tokens
from judge.grading.copies.matching import Groups
from judge.grading.copies.stretches import Evidence
from judge.grading.copies.tokens import read_tokens
from judge.languages.registry import language_of
from tests.grading.disguises import DISGUISES

REFERENCES = [
    *sorted(shipped.SOLUTIONS.glob("guess-the-word/accepted/minimax.*")),
    *sorted(shipped.SOLUTIONS.glob("word-ladder/accepted/breadth_first.*")),
]
TWO_WAYS = {
    "python": ('def f(a):\n  """Doc."""\n  return a+1', "def go( n ):  # Note\n\treturn (n + 1)"),
    "javascript": ("if (a) b = 'x';", '/* Note */ if (c) {\n d = "y"\n}'),
    "typescript": ("let a: A = b ? c.d : e;", "let v : V=w?x . y:z // Note"),
    "java": ("class A { int a = -1; }", "/** Note */ class B {\n int b=-1;\n}"),
    "cpp": ("vector<vector<int>> a;", "#include <x>\nvector<vector<int> > b; // Note"),
    "c": ("int f(int a) { return a; }", "int\ngo(int n)\n{\n/* Note */ return n;\n}"),
    "go": ("func f(a int) { a++ }", "// Note\nfunc go1(n int) {\n\tn++\n}"),
    "rust": ("fn f(a: i32) { a + 1 }", "/// Note\nfn go(n: i32) {\n n+1\n}"),
}


def evidence(text, language="python"):
    return Evidence(read_tokens(language, [text]).shape, ())


def random_shape(rng, length=120):
    return "".join(rng.choices("abcdefghijklmnop", k=length))


def pairs_of(shapes):
    usual = matching.held_by_most(shapes)
    return matching.pairs([Evidence(shape, usual) for shape in shapes], Groups())


@pytest.mark.parametrize("language", TWO_WAYS)
def test_comments_layout_and_names_leave_no_trace(language):
    one, other = (read_tokens(language, [text]).shape for text in TWO_WAYS[language])
    assert one == other
    assert len(set(one)) >= 3


def test_tokens_know_their_places_in_each_file():
    texts = ["é = 10  # Note\n", "while é: pass"]
    found = read_tokens("python", texts)
    places = zip(found.starts, found.ends, strict=True)
    assert [" ".join(texts)[a:b] for a, b in places] == ["é", "=", "10", "while", "é", "pass"]


@pytest.mark.parametrize("changed", ["b = 'x'", "a = 'y'", "a = 'x' * 1"])
def test_another_name_or_string_is_not_identical(changed):
    assert read_tokens("python", [changed]).digest != read_tokens("python", ["a = 'x'"]).digest


@pytest.mark.parametrize("disguise", DISGUISES, ids=lambda each: each.__name__)
def test_a_disguised_reference_solution_is_traced_to_it(disguise):
    texts = [(path.read_text(), language_of(path.name)) for path in REFERENCES]
    known, changed = [evidence(*each) for each in texts], 0
    for text, language in texts:
        copy = disguise(text, language, random.Random(0))
        changed += copy != text
        number, _ = matching.closest(evidence(copy, language), known)
        assert texts[number] == (text, language)
    assert changed >= 5


def test_different_strategies_are_not_alike():
    names = ("letter_frequency", "look_ahead", "minimax")
    paths = (shipped.SOLUTIONS / f"guess-the-word/accepted/{name}.py" for name in names)
    assert not matching.pairs([evidence(path.read_text()) for path in paths], Groups())


def test_stretches_are_equal_and_use_no_token_twice():
    rng = random.Random(0)
    for _ in range(100):
        parts = ["".join(rng.choices("ab", k=rng.randrange(1, 12))) for _ in range(4)]
        shapes = ["".join(rng.choices(parts, k=20)) for _ in range(2)]
        found = matching.match(*(Evidence(shape, ()) for shape in shapes), least=0)
        texts, used = [], []
        for side, shape in enumerate(shapes):
            places = [each.starts[side] + n for each in found.stretches for n in range(each.length)]
            texts.append([shape[place] for place in places])
            used.append(len(set(places)))
        assert texts[0] == texts[1]
        assert used == [found.matched] * 2


def test_a_source_that_repeats_itself_matches_its_copy_in_full():
    assert matching.match(Evidence("ab" * 500, ()), Evidence("ab" * 500, ())).share == 1


def test_one_pair_is_found_in_a_large_class():
    rng = random.Random(0)
    shapes = [random_shape(rng) for _ in range(300)]
    shapes[250] = shapes[7][60:] + random_shape(rng) + shapes[7][:60]
    assert list(pairs_of(shapes)) == [(7, 250)]


def test_a_large_group_is_connected_by_few_pairs_and_few_comparisons(monkeypatch):
    rng, match = random.Random(0), Mock(wraps=matching.match)
    monkeypatch.setattr(matching, "match", match)
    original = random_shape(rng)
    copies = [original + random_shape(rng, 8) for _ in range(140)]
    found = pairs_of([*copies, *(random_shape(rng, 8) for _ in range(160))])
    assert {number for pair in found for number in pair} == set(range(140))
    assert len(found) == match.call_count == 139


def test_what_most_of_the_class_has_is_no_evidence():
    rng = random.Random(0)
    lecture = random_shape(rng, 1000)
    shapes = [lecture + random_shape(rng, 60) for _ in range(12)]
    assert list(pairs_of([*shapes, shapes[3]])) == [(3, 12)]
    assert len(pairs_of(shapes[:4])) == 3


def test_a_source_that_would_take_minutes_to_read_is_given_up(monkeypatch):
    monkeypatch.setattr(tokens, "CPU_SECONDS", 0.05)
    before = signal.getsignal(signal.SIGPROF)
    assert "more than 0.05 s of CPU time" in read_tokens("java", ["a<" * 40_000]).fault
    assert (signal.getsignal(signal.SIGPROF), signal.getitimer(signal.ITIMER_PROF)) == (
        before,
        (0, 0),
    )


def test_a_lexer_that_fails_stops_nothing(monkeypatch):
    monkeypatch.setattr(tokens, "_read", Mock(side_effect=IndexError))
    assert read_tokens("python", ["a"]).fault == "reading it raised IndexError"
