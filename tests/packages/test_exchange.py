from hypothesis import given, settings
from hypothesis import strategies as st

from judge.core.results import FIRST_TURNS_KEPT, LAST_TURNS_KEPT
from judge.engine.validation.exchange import LONGEST_LINE, Exchange


def lines(exchange):
    return [" ".join((turn.call, *turn.arguments)) for turn in exchange.turns()[0]]


@settings(max_examples=30)
@given(st.lists(st.text("ab é", max_size=4), min_size=1, max_size=8), st.integers(1, 5))
def test_lines_are_whole_however_the_bytes_arrive(said, size):
    exchange, data = Exchange(), "".join(f"{line}\n" for line in said).encode()
    for start in range(0, len(data), size):
        exchange.from_solver(data[start : start + size])
    assert lines(exchange) == [f"> {line}" for line in said]


def test_a_long_exchange_keeps_its_ends_and_counts_the_rest():
    exchange = Exchange()
    for number in range(5000):
        exchange.from_solver(b"ask ")
        exchange.from_solver(b"%d\n" % number)
        exchange.to_solver(b"%d\r\n" % number)
    shown = lines(exchange)
    assert shown[:2] + shown[-2:] == ["> ask 0", "< 0", "> ask 4999", "< 4999"]
    assert len(shown) == FIRST_TURNS_KEPT + LAST_TURNS_KEPT == 10_000 - exchange.turns()[1]


def test_a_line_without_end_is_cut():
    exchange = Exchange()
    for _ in range(100):
        exchange.from_solver(b"x" * 1000)
    assert lines(exchange) == ["> " + "x" * (LONGEST_LINE - 3) + "..."]


def test_printing_is_placed_after_the_lines_so_far():
    exchange = Exchange()
    exchange.from_solver(b"ask\n")
    exchange.to_solver(b"reply\n")
    exchange.add_printed("note")
    assert [each.after_calls for each in exchange.printed] == [2]
