"""No command writes over a file that it needs."""

import pytest

from judge.core.errors import InputError
from tests.grading.classes import zipped
from tests.support import filtering, guess_suite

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


def test_a_suite_replaces_only_one_that_the_same_command_wrote(call, write):
    generate = "suite generate --problem word-ladder --kind dense --words 9 --out".split()
    for _ in range(2):
        call(*generate, "made.yaml")
    with pytest.raises(InputError, match="judge suite generate did not write"):
        call(*generate, write("mine.yaml", SUITE))
    with pytest.raises(InputError, match="judge hunt did not write"):
        call("hunt", write("a.py", filtering()), "--out", "made.yaml")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("init hw --gradescope class.zip", "is not an autograder"),
        ("init hw --gradescope hw/hidden.yaml", "this command needs"),
        ("init hw --gradescope hw/handout/a.zip", "which students get"),
        ("grade in --suite hw/handout/public.yaml --out hw/handout/g", "which students get"),
        ("grade old --out in", "is a grading folder"),
        ("grade in --out out --csv out/overrides.yaml", "this command needs"),
    ],
)
def test_an_instructors_slip_loses_and_reveals_nothing(call, write, tmp_path, command, cause):
    write("class.zip", zipped({"ada.py": filtering()}))
    write("in/ada.py", filtering())
    write("old/grading.json", '{"format": 1}')
    for name in ("handout/public", "hidden"):
        write(f"hw/{name}.yaml", guess_suite())
    before = set(tmp_path.rglob("*"))
    with pytest.raises(InputError, match=cause):
        call(*command.split())
    assert set(tmp_path.rglob("*")) == before
