import pytest

from judge.languages.causes import is_python_2, line_with_cause, missing_library
from tests.languages.toolchains import need
from tests.support import LADDER

PYTHON = "def findSecretWord(words, master):\n    {}\n"


@pytest.mark.parametrize("program", [False, True])
@pytest.mark.parametrize(
    ("line", "library", "old"),
    [
        ("import no_such_library", "no_such_library", False),
        ("from no_such_library.part import name", "no_such_library", False),
        ("import json.no_such_part", None, False),
        ("import Queue", None, True),
        ("print 'done'", None, True),
        ("xrange(3)", None, True),
        ("1 / 0", None, False),
    ],
)
def test_a_python_game_shows_what_it_lacked(play, line, library, old, program):
    source = line if program else PYTHON.format(line)
    message = play(source, program=program)[0].message
    found = missing_library(message)
    assert (found and found.name, is_python_2(message)) == (library, old)


@pytest.mark.parametrize(
    ("specifier", "library"),
    [("left-pad", "left-pad"), ("@some/heap/min", "@some/heap"), ("./helper", None)],
)
def test_a_javascript_game_shows_what_it_lacked(play, specifier, library):
    need("js")
    source = f"require('{specifier}');\nfunction findSecretWord(words, master) {{}}"
    found = missing_library(play(source, name="solver.js")[0].message)
    assert (found and found.name) == library


@pytest.mark.parametrize(
    ("printed", "cause"),
    [
        ("log\nValueError: bad\n", "ValueError: bad"),
        ("panic: only a log\nValueError: bad\n", "ValueError: bad"),
        ("log\npanic: bad\n\ngoroutine 1 [running]:\nmain.main()\n\ta.go:2 +0x1a\n", "panic: bad"),
        ("panic: nil\n[signal SIGSEGV]\n\ngoroutine 1 [running]:\n\ta.go:2\n", "panic: nil"),
        ("\nthread 'main' (7) panicked at a.rs:1:8:\nbad\nnote: x\n", "panicked at a.rs:1:8: bad"),
        ("", ""),
    ],
    ids=["last line", "a log like Go's", "Go", "Go with a signal", "Rust", "nothing"],
)
def test_the_cause_of_a_crash_is_found_in_what_a_program_printed(printed, cause):
    assert line_with_cause(printed) == cause


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "name", "source"),
    [
        ("javascript", "a.js", "function ladderLength(a, b, c) { return prompt(); }"),
        (
            "java",
            "a.java",
            "class Solution { int ladderLength(String a, String b, List<String> c) {"
            " return new Scanner(System.in).nextInt(); } }",
        ),
    ],
    ids=["prompt", "Scanner"],
)
def test_a_solution_that_reads_the_keyboard_is_told_of_its_arguments(play, language, name, source):
    need(language)
    [game] = play(source, LADDER, name=name)
    assert game.verdict == "RTE"
    assert "arguments" in game.message
