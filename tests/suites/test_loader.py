import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.api import InputError, load_suite

CLEAN = """\
problem: guess-the-word
cases:
  - name: one
    words: [no, on, of]
    secret: no
"""
LIST = "words: [no, on, of]"
FORMS = {
    "BOM and CRLF": ("\ufeff" + CLEAN.replace("\n", "\r\n")).encode(),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16 without a mark": CLEAN.encode("utf-16-be"),
    "a Windows-1252 comment": ("# café\n" + CLEAN).encode("cp1252"),
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "document markers": f"---\n{CLEAN}...\n---\n",
    "upper case": CLEAN.replace("no", "NO").replace("guess-the-word", "Guess the Word"),
    "stray spaces": CLEAN.replace(LIST, "words: [' no', 'on ', of, ]\n\n"),
    "one string": CLEAN.replace(LIST, "words: no on  of"),
    "one string with commas": CLEAN.replace(LIST, "words: no, on, of"),
    "pasted JSON": CLEAN.replace(LIST, """words: '["no","on","of"]'"""),
    "curly quotes": CLEAN.replace(LIST, "words: [“no”, “on”, “of”]"),
    "a block": CLEAN.replace(LIST, "words: |\n      no\n\n      on\n      of"),
    "wordList": CLEAN.replace("words", "wordList"),
    "allowedGuesses": CLEAN + "    allowedGuesses: 10\n",
    "an empty key": CLEAN + "    limits:\n",
    "a merge": CLEAN.replace(LIST, "<<: {words: [no, on, of], secret: of}"),
    "a file": CLEAN.replace(LIST, r"words_file: lists\words.txt"),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_suite_as_people_type_it(write, form):
    write("lists/words.txt", "# two letters\r\nNo \r\n\r\non\r\nof".encode("utf-16"))
    [case] = load_suite(write("typed.yaml", FORMS[form])).cases
    assert case == load_suite(write("clean.yaml", CLEAN)).cases[0]
    assert (case.fields.words, case.fields.secret) == (("no", "on", "of"), "no")


@pytest.mark.parametrize("word", ["null", "true", "off", "nan", "all", "y"])
def test_a_word_that_yaml_would_read_as_something_else(write, word):
    text = (
        f"problem: guess-the-word\ncases:\n- {{name: 2020-13-45, words: [{word}], secret: {word}}}"
    )
    [case] = load_suite(write("suite.yaml", text)).cases
    assert (case.name, case.fields.words, case.secrets) == ("2020-13-45", (word,), (word,))


def test_limits_are_inherited_key_by_key_and_anchors_share_a_list(write):
    text = """
        problem: guess-the-word
        limits: {cpu_seconds: 0.5, guesses: 3}
        cases:
          - {name: a, words: &list [ab, cd], secrets: all, hidden: yes, points: 2.5}
          - {name: b, words: *list, secrets: [cd], limits: {guesses: 12}}
    """
    first, second = load_suite(write("suite.yaml", text)).cases
    assert (first.secrets, first.hidden, first.points, first.limits.guesses) == (
        ("ab", "cd"),
        True,
        2.5,
        3,
    )
    assert (second.secrets, second.limits.guesses, second.limits.cpu_seconds) == (("cd",), 12, 0.5)


def refusal(path):
    with pytest.raises(InputError) as caught:
        load_suite(path)
    return str(caught.value).replace(f"{path.parent}/", "").split("\n")


def test_every_mistake_is_reported_at_once_with_its_line(write):
    write("words.txt", "abc\nabd\nab\nabc\n")
    text = """
        problem: guess-the-word
        limits: {cpu_second: 1, memory_mb: lots}
        cases:
          - name: one
            words: [abc, abd,
                    abcd, ab1]
            secret: xyz
            secret: abc
          - name: one
            words_file: words.txt
          - {name: three, secrets: all}
    """
    assert refusal(write("suite.yaml", text)) == [
        "suite.yaml:2: unknown key 'cpu_second' in 'limits'; did you mean 'cpu_seconds'?",
        "suite.yaml:2: 'memory_mb' must be a whole number, at least 16 and at most 65,536,"
        " not 'lots'",
        "suite.yaml:6: the word 'ab1' has '1'; words are made of a to z",
        "suite.yaml:6: 'abcd' has 4 letters, but the other words have 3",
        "suite.yaml:7: the secret 'xyz' is not in the list",
        "suite.yaml:8: duplicate key 'secret'; line 7 already sets 'secret'",
        "suite.yaml:9: a case needs exactly one of 'secret', 'secrets' and 'adversary'",
        "suite.yaml:9: duplicate case name 'one'; line 4 already has it",
        "suite.yaml:11: the case has no 'words'",
        "words.txt:3: 'ab' has 2 letters, but the other words have 3",
        "words.txt:4: duplicate word 'abc'; it is already on line 1",
    ]


LADDER = "problem: word-ladder\ncases:\n- {begin: ab, end: cb, words: [cb], %s}"
BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(30)
)
REFUSED = {
    "empty": ("# nothing\n", "1: the file is empty"),
    "no cases": ("problem: word-ladder\ncases: []", "2: the suite has no cases"),
    "no problem": ("cases: []", "1: the suite has no 'problem'"),
    "unknown problem": ("problem: word-lader", "did you mean 'word-ladder'"),
    "a list": ("- a", "1: a suite must be 'key: value' lines"),
    "wrong expected": (LADDER % "expected: 3", "3: 'expected' is 3, but the answer is 2"),
    "not a number": (LADDER % "points: .nan", "'points' must be a number"),
    "a missing file": (CLEAN.replace(LIST, "words_file: gone.txt"), "4: there is no word file"),
    "a device": (CLEAN.replace(LIST, "words_file: /dev/zero"), "4: there is no word file"),
    "a tab": (
        CLEAN.replace("    secret", "\tsecret"),
        "5: not valid YAML: the line is indented with a tab",
    ),
    "a control character": (CLEAN + "\x01", "6: not valid YAML"),
    "a tag": ("problem: !!python/name:os.system", "1: the tag"),
    "two documents": (f"{CLEAN}---\n{CLEAN}", "a second YAML document"),
    "a newer format": (f"format: 2\nnovelty: 1\n{CLEAN}", "1: a suite of format 2"),
    "deep nesting": ("a: " + "[" * 30 + "]" * 30, "limit of 20 levels"),
    "endless nesting": ("a: " + "[" * 10**6, "nest"),
    "an alias bomb": (BOMB, "aliases expanded"),
    "an unquoted star": ("problem: *.py", "needs quotes"),
    "an empty word": (LADDER.replace("ab", "'[]'").replace("[cb]", "[]") % "", "no letters"),
    "a loop": ("a: &a [*a]", "no finished anchor"),
    "a huge file": ("#" * (9 << 20), "limit of 8 MB"),
    "a long word": (CLEAN.replace("of", "o" * 33), "the limit is 32"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_bad_suite_is_refused(write, kind):
    text, cause = REFUSED[kind]
    first = refusal(write("suite.yaml", text.encode()))[0]
    assert first.startswith("suite.yaml:") and cause in first


NUMBERS = range(2, 5000)
ENDLESS_MISTAKES = {
    "keys": "problem: word-ladder\n" + "".join(f"k{n}: 1\n" for n in NUMBERS),
    "words": CLEAN.replace(LIST, f"words: {list(NUMBERS)}"),
    "secrets": f"problem: first-bad-version\ncases: [{{n: 1, secrets: {list(NUMBERS)}}}]",
}


@pytest.mark.parametrize("text", ENDLESS_MISTAKES.values(), ids=ENDLESS_MISTAKES)
def test_reading_stops_after_a_thousand_mistakes(write, text):
    *shown, last = refusal(write("suite.yaml", text))
    assert (len(shown), last) == (50, "suite.yaml: reading stopped after 1,000 mistakes")


KEYS = st.sampled_from(
    "name words words_file secret secrets limits guesses points scoring target <<".split()
)
VALUES = st.recursive(
    st.sampled_from(["all", "ab", "cd", "", 1, -1, 1e999, None, True]) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=12,
)


@pytest.mark.slow
def test_any_document_loads_or_is_refused_with_a_line(write):
    @given(st.lists(st.dictionaries(KEYS, VALUES, max_size=4) | VALUES, max_size=2))
    def check(cases):
        path = write(
            "suite.yaml", yaml.safe_dump({"problem": "guess-the-word", "cases": cases}).encode()
        )
        try:
            assert len(load_suite(path).cases) == len(cases)
        except InputError as error:
            assert str(error).removeprefix(f"{path}:")[0].isdigit()

    check()


def test_any_list_comes_back_as_it_was_written(write):
    @settings(max_examples=25)
    @given(
        st.lists(st.text("nolutreyf", min_size=4, max_size=4), min_size=1, unique=True), st.data()
    )
    def check(words, data):
        typed = data.draw(
            st.sampled_from([json.dumps(words), " ".join(words), f"[{','.join(words)}]"])
        )
        text = f"problem: guess-the-word\ncases:\n- words: {typed}\n  secrets: all"
        assert load_suite(write("suite.yaml", text)).cases[0].secrets == tuple(words)

    check()
