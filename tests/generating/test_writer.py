"""Whatever is written loads back equal."""

from random import Random

import pytest
import yaml

from judge.core.errors import InputError
from judge.core.limits import Limits
from judge.problems.guess_the_word.case import GuessCase
from judge.problems.recipes import Draft
from judge.problems.registry import get_problem
from judge.problems.word_ladder.case import LadderCase
from judge.suites.loader import load_suite
from judge.suites.writer import write_suite

GUESS, LADDER = get_problem("guess-the-word"), get_problem("word-ladder")
NOT_TEXT_TO_YAML = [("no", "on"), ("yes", "off", "all", "nan"), ("null", "true"), ("y", "n")]


def many_words(seed):
    rng = Random(seed)
    return tuple(dict.fromkeys("".join(rng.choices("abcdef", k=6)) for _ in range(400)))


@pytest.mark.parametrize("words", NOT_TEXT_TO_YAML)
def test_words_that_yaml_would_take_for_other_things(tmp_path, words):
    fields = [GuessCase(words, secret=word) for word in words]
    fields += [GuessCase(words, secrets=(word,)) for word in words]
    fields += [GuessCase(words, secrets="all"), GuessCase(words, adversary="greedy")]
    path = tmp_path / "suite.yaml"
    write_suite(path, GUESS, [Draft(str(number), case) for number, case in enumerate(fields)])
    assert [case.fields for case in load_suite(path).cases] == fields
    assert yaml.safe_load(path.read_text())["cases"][0] == {
        "name": "0",
        "words": list(words),
        "secret": words[0],
    }


def test_limits_points_and_hidden(tmp_path):
    case = GuessCase(("ab", "cd"), secrets="all")
    limits, own = Limits(guesses=7, cpu_seconds=0.5), Limits(guesses=10, memory_mb=64)
    drafts = [Draft("usual", case), Draft("own", case, limits=own)]
    write_suite(tmp_path / "s.yaml", GUESS, drafts, limits=limits, hidden=True, points=2.5)
    loaded = load_suite(tmp_path / "s.yaml").cases
    assert [(c.limits, c.hidden, c.points) for c in loaded] == [
        (limits, True, 2.5),
        (own, True, 2.5),
    ]


def test_the_text_has_only_what_differs_from_the_defaults(tmp_path):
    draft = Draft("none", LadderCase("ab", "cd", ("cd",), 0), "No ladder.")
    write_suite(tmp_path / "s.yaml", LADDER, [draft], command=["judge", "hunt", "my file.py"])
    assert (tmp_path / "s.yaml").read_text().splitlines() == [
        "# Made by this command:",
        "#   judge hunt 'my file.py'",
        "format: 1",
        "problem: word-ladder",
        "cases:",
        "",
        "  # No ladder.",
        "  - name: none",
        "    begin: ab",
        "    end: cd",
        "    words: [cd]",
        "    expected: 0",
    ]


@pytest.mark.parametrize(
    "text", ["a\nhidden: true", "a\rb\x85c\u2028d", "#: [第一]", "x " * 70 + "x"]
)
def test_odd_text_stays_text(tmp_path, text):
    draft = Draft(text, GuessCase(("ab",), secret="ab"), comment=text)
    write_suite(tmp_path / "s.yaml", GUESS, [draft], command=[text])
    (case,) = load_suite(tmp_path / "s.yaml").cases
    assert (case.name, case.fields, case.hidden) == (text, draft.fields, False)


def test_each_distinct_long_list_gets_one_file_within_the_folder(tmp_path):
    lists = {"../a": many_words(1), "A": many_words(2), "again": many_words(1)}
    drafts = [Draft(name, GuessCase(words, secrets="all")) for name, words in lists.items()]
    path = tmp_path / "new folder" / "no.yaml"
    _, *word_files = write_suite(path, GUESS, drafts)
    assert sorted(word_files) == sorted((path.parent / "no-words").iterdir())
    assert len(word_files) == 2
    assert {case.name: case.fields.words for case in load_suite(path).cases} == lists


def test_a_place_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match=r"file/s\.yaml: cannot be written"):
        write_suite(tmp_path / "file/s.yaml", GUESS, [Draft("a", GuessCase(("a",), secret="a"))])
