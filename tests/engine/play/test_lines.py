import pytest

from judge.core.signature import Callback, Signature
from judge.core.verdicts import Verdict
from judge.engine.play.lines import Answer, Crash, End, LineParser, Nonsense
from judge.engine.play.verdict import Ruling

CALLS = Callback("ask", ("int", "str"), "int"), Callback("size"), Callback("send", ("list[int]",))


def parse(line, returns="int", *, runner=False, series=False):
    signature = Signature(names=("solve",), parameters={}, returns=returns, callbacks=CALLS)
    return LineParser(signature, runner=runner, series=series).parse(line.encode())


@pytest.mark.parametrize(
    ("line", "name", "arguments"),
    [
        ("ask 0 a%20b", "ask", (0, "a b")),
        (" ask\t-1   % \r", "ask", (-1, "")),
        ("size", "size", ()),
        ("send 2 7 8", "send", ((7, 8),)),
        ("send 0", "send", ((),)),
    ],
)
def test_a_call_has_typed_arguments(line, name, arguments):
    call = parse(line)
    assert (call.callback.name, call.arguments) == (name, arguments)


def test_only_a_marked_call_can_fork():
    assert parse("!size", runner=True).can_fork
    assert not parse("size", runner=True).can_fork


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("ask 1", "'ask' takes 2 arguments: 'ask 1'"),
        ("ask x y", "'ask' takes an integer and a string: 'ask x y'"),
        ("size 1", "'size' takes 0 arguments"),
        ("send 2 7", "'send' takes a list[int], where a list is its length and then its items"),
        ("send 1 7 8", "'send' takes a list[int]"),
        ("answer 1 2", "'answer' takes 1 argument"),
        ("hello", "expected a line that starts with 'ask' or 'size' or 'send' or 'answer', but"),
    ],
)
def test_a_bad_line_is_told_what_was_expected(line, cause):
    assert parse(line).cause.startswith(cause)


@pytest.mark.parametrize("line", ["!size", "!end", "!returned x", "!error run a.py 1 x y"])
def test_a_program_cannot_use_a_runners_verbs(line):
    assert isinstance(parse(line), Nonsense)


@pytest.mark.parametrize(
    ("line", "returns", "answer"),
    [
        ("answer 5", "int", Answer(5, is_valid=True)),
        ("answer five", "int", Answer("'five'", is_valid=False)),
        ("answer 2 7 8", "list[int]", Answer((7, 8), is_valid=True)),
        ("answer 2 7", "list[int]", Answer("'2 7'", is_valid=False)),
        ("!returned a%20set", "int", Answer("a set", is_valid=False)),
    ],
)
def test_an_answer_of_the_wrong_type_is_still_an_answer(line, returns, answer):
    assert parse(line, returns, runner=True) == answer


def test_a_problem_without_a_result_takes_no_answer():
    assert isinstance(parse("answer 5", returns=None), Nonsense)


@pytest.mark.parametrize(("stage", "verdict"), [("load", "CE"), ("run", "RTE"), ("memory", "MLE")])
def test_a_runner_reports_a_crash_with_its_place(stage, verdict):
    said = parse(f"!error {stage} a.py 3 no%20good trace", runner=True)
    assert said == Crash(Ruling(Verdict(verdict), "no good", "a.py", 3, "trace"))


@pytest.mark.parametrize("number", ["0", "-3", "x"])
def test_a_crash_with_a_bad_line_number_has_none(number):
    assert parse(f"!error run a.py {number} x y", runner=True).ruling.line is None


def test_a_runner_cannot_report_a_verdict_of_its_choice():
    assert isinstance(parse("!error JE a.py 3 x y", runner=True), Nonsense)


def test_a_game_ends_by_a_line_only_in_a_series():
    assert isinstance(parse("!end", runner=True, series=True), End)
    assert isinstance(parse("!end", runner=True), Nonsense)


def test_a_long_bad_line_is_quoted_briefly():
    assert len(parse("x" * 100_000).cause) < 250
