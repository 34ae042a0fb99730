"""The tester's pure parts: replay commands, rewriting for Python 3.9, and choosing a problem."""

import ast

import pytest

from judge.core.errors import InputError
from judge.core.signature import Signature
from judge.grading.tester import replay
from judge.grading.tester.home.cases import PublicProblem, problems_for
from judge.grading.tester.older_python import for_older_python, source_of
from tests.comparing.documents import case, game, solution

LISTED = replay.contents_line({"guess-the-word": ["list-0"]})


@pytest.fixture
def command(write):
    """The replay command for a lost game, beside a tester that has this line."""

    def command(line, path="mine.py", **fields):
        write("try_it.py", f"import os\n{line}\n")
        lost = case([game(11, secret="ab")], **fields)
        testers = replay.Testers.beside([write("public.yaml", "")])
        return testers.command(solution(path, lost), lost, lost.games[0])

    return command


def test_a_listed_case_has_a_command(command):
    assert command(LISTED) == "python try_it.py mine.py --case list-0 --secret ab"


@pytest.mark.parametrize(
    "changes",
    [{"path": "Mine.java"}, {"hidden": True}, {"name": "other"}],
    ids=["another language", "a hidden case", "a case that is not listed"],
)
def test_a_game_that_the_tester_cannot_play_has_no_command(command, changes):
    assert command(LISTED, **changes) == ""


@pytest.mark.parametrize(
    "line", ["", "# Cases: three", "# Cases: 3", "# Cases: [1]", '# Cases: {"guess-the-word": 1}']
)
def test_the_instructors_own_script_is_not_taken_for_a_tester(command, line):
    assert command(line) is None


def test_a_suite_with_no_tester_beside_it_has_none(write):
    assert replay.Testers.beside([write("public.yaml", "")]).cases == {}


@pytest.mark.parametrize(
    ("path", "secret", "words"),
    [
        ("my try.py", "", '"my try.py"'),
        ("-a.py", "", "./-a.py"),
        ("a.py", "-1", "a.py --secret=-1"),
        ("a.py", "$HOME", "a.py --secret '$HOME'"),
    ],
    ids=["a space", "a file like an option", "a value like an option", "a shell variable"],
)
def test_a_command_is_quoted_for_the_shell(path, secret, words):
    assert replay.command_line(path, secret=secret) == f"python try_it.py {words}"


@pytest.mark.parametrize(
    ("newer", "older"),
    [
        ("zip(a, b, strict=True)", "zip(a, b)"),
        ("isinstance(a, int | str | bytes)", "isinstance(a, (int, str, bytes))"),
        ("a.bit_count()", "bin(a).count('1')"),
        ("def f(a: int | None) -> int:\n    'Says why.'", "def f(a):\n    pass"),
        ("""f"{a['b']!r:>3} {{}}" """, "'{!r:{}} {{}}'.format(a['b'], f'>3')"),
    ],
    ids=["strict zip", "union", "bit_count", "annotations", "quotes in an f-string"],
)
def test_code_is_rewritten_for_python_3_9(newer, older):
    assert source_of(for_older_python(ast.parse(newer))) == older


def test_code_that_cannot_be_rewritten_is_refused():
    with pytest.raises(SyntaxError):
        source_of(for_older_python(ast.parse("match a:\n    case 1: pass")))


PROBLEMS = [
    PublicProblem(name, Signature(names=(entry, "solve"), parameters={}), "guess", [])
    for name, entry in (("first-one", "first"), ("second-one", "second"))
]


@pytest.mark.parametrize(
    ("stem", "source", "names"),
    [
        ("mine", "def second(): pass", ["second-one"]),
        ("mine", "def first(): pass\ndef second(): pass", ["first-one", "second-one"]),
        ("second_one", "def solve(): pass", ["second-one"]),
    ],
    ids=["by its entry point", "both", "by the file's name"],
)
def test_a_files_problems_are_found(stem, source, names):
    assert [each.name for each in problems_for(stem, source, PROBLEMS)] == names


def test_a_file_that_fits_two_problems_alike_needs_the_option():
    with pytest.raises(InputError, match="add --problem first-one or --problem second-one"):
        problems_for("mine", "def solve(): pass", PROBLEMS)
