"""No command writes over a file that it needs."""

import pytest

from judge.core.errors import InputError
from tests.support import filtering

SUITE = "problem: guess-the-word\ncases: [{words_file: words.txt, secrets: all}]"


@pytest.mark.parametrize(
    "command",
    [
        "run in/ada.py --suite suite.txt --csv words.txt",
        "run in/ada.py --suite suite.txt --html in/../suite.txt",
        "run in/ada.py --suite suite.txt --json link.json",
        "compare in --suite suite.txt --markdown words.txt",
        "check in --suite suite.txt --junit words.txt",
        "check in --suite suite.txt --baseline results.json --json results.json",
        "grade in --suite suite.txt --out out --csv words.txt",
        "hunt in/ada.py --suite suite.txt --out words.txt",
        "report results.json --html results.json",
        "suite check suite.txt --json words.txt",
        "suite generate --problem word-ladder --dictionary words.txt --out words.txt",
    ],
)
def test_an_output_that_is_an_input_is_refused(call, write, tmp_path, command):
    files = {"in/ada.py": filtering(), "suite.txt": SUITE, "words.txt": "ab", "results.json": "{}"}
    before = {path: path.read_bytes() for path in map(write, files, files.values())}
    (tmp_path / "link.json").symlink_to("words.txt")
    with pytest.raises(InputError, match="would overwrite a file that this command needs"):
        call(*command.split())
    assert {path: path.read_bytes() for path in before} == before


def test_two_spellings_of_one_file_do_not_take_two_reports(call, write):
    with pytest.raises(InputError, match="one place"):
        call("run", write("a.py", filtering()), "--json", "report", "--csv", "./report")


def test_points_are_never_rounded_or_given_an_exponent(call, write):
    suite = "problem: guess-the-word\ncases: [{words: [a], secret: a, points: 123456.5}]"
    done = call("run", write("a.py", filtering()), "--suite", write("s.yaml", suite))
    assert done.stdout.endswith("AC (accepted), 123456.5/123456.5 points\n")
