"""`judge suite generate`, as it is typed."""

import shlex
from pathlib import Path

import pytest

from judge.core.errors import InputError
from judge.core.shipped import TESTCASES
from judge.problems.guess_the_word.case import GuessCase
from judge.problems.guess_the_word.problem import GuessTheWord
from judge.problems.recipes import Draft, Order
from judge.suites.generator import generate_cases
from judge.suites.loader import load_suite

DENSE = "--problem word-ladder --kind dense --words 20 --out s.yaml"


@pytest.fixture
def generate(call):
    def generate(arguments):
        words = shlex.split(arguments) if isinstance(arguments, str) else arguments
        return call("suite", "generate", *words).stdout

    return generate


def recorded_arguments(suite):
    words = shlex.split(suite.read_text().splitlines()[1].removeprefix("#"))
    assert words[:3] == ["judge", "suite", "generate"]
    return words[3:]


@pytest.mark.parametrize("kind", ["standard", "adversarial"])
@pytest.mark.slow
def test_a_shipped_ladder_suite_is_what_its_recorded_command_writes(generate, kind):
    generate(recorded_arguments(TESTCASES / "word-ladder" / f"{kind}.yaml"))

    def contents(folder):
        files = [folder / f"{kind}.yaml", *(folder / f"{kind}-words").iterdir()]
        return {file.name: file.read_text() for file in files}

    assert contents(Path("testcases/word-ladder")) == contents(TESTCASES / "word-ladder")


def test_the_seed_and_the_sizes_decide_the_suite(generate):
    assert generate(f"{DENSE} --cases 3 --length 5 --letters 4") == "Wrote 3 cases to s.yaml.\n"
    first = load_suite("s.yaml")
    assert [(len(case.fields.words), len(case.fields.end)) for case in first.cases] == [(20, 5)] * 3
    arguments = recorded_arguments(Path("s.yaml"))
    generate(arguments)
    assert load_suite("s.yaml").sha256 == first.sha256
    generate([*arguments, "--seed", "1"])
    assert load_suite("s.yaml").cases[0].fields != first.cases[0].fields


def test_a_dictionary_as_a_spreadsheet_saves_it(generate):
    Path("my words.csv").write_text(
        "Cold,12\r\ncord,3\r\n\r\ncan't,1\r\nCARD,9\r\ncold,1", "utf-16"
    )
    generate("--problem word-ladder --kind english --dictionary 'my words.csv' --out s.yaml")
    for case in load_suite("s.yaml").cases:
        assert sorted(case.fields.words) == ["card", "cold", "cord"]


def test_a_solution_is_not_overwritten_by_a_slip_of_the_hand(generate):
    Path("mine.py").write_text("work = 1\n")
    with pytest.raises(InputError, match="would overwrite a source file"):
        generate("--problem word-ladder --kind dense --out mine.py")
    assert Path("mine.py").read_text() == "work = 1\n"


def test_a_dictionary_without_words_is_refused(generate):
    Path("numbers.txt").write_text("1\n2\n")
    with pytest.raises(InputError, match=r"numbers\.txt: has no word"):
        generate(f"{DENSE} --dictionary numbers.txt")
    assert not Path("s.yaml").exists()


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (GuessCase(("ab", "cd"), secret="ef"), "not in the list"),
        (GuessCase(tuple("abcdefghijk"), secrets="all"), "within 10 guesses"),
    ],
)
def test_an_illegal_or_unfair_case_never_gets_through(fields, cause):
    class Careless(GuessTheWord):
        def recipes(self):
            return {"bad": lambda order: iter([Draft("oops", fields)])}

    with pytest.raises(InputError, match=f"unusable case 'oops': .*{cause}"):
        generate_cases(Careless(), "bad", Order(rng=None))
