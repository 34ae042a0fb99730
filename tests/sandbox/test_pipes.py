"""What the worker keeps of a process's streams. The test writes in the process's place."""

import contextlib
import os

import pytest

from judge.sandbox.pipes import KEPT, Pipes
from judge.sandbox.raw_pipes import RawPipes

INPUT, OUTPUT, ERRORS = range(3)


@pytest.fixture
def pipes():
    with contextlib.closing(Pipes(limit=10_000)) as pipes:
        yield pipes


def emit(pipes, stream, data):
    os.write(pipes.far_ends[stream], data)
    pipes.drain()


def test_lines_are_joined_and_blank_ones_dropped(pipes):
    emit(pipes, OUTPUT, b"one\n \ntw")
    emit(pipes, OUTPUT, b"o\nthr")
    assert (list(pipes.lines), pipes.has_partial_line()) == ([b"one", b"two"], True)


def test_of_long_printing_both_ends_are_kept(pipes):
    emit(pipes, ERRORS, b"a" * KEPT + b"b" * 5 + b"c" * KEPT)
    assert pipes.written.excerpt() == f"{'a' * KEPT}\n[5 bytes left out]\n{'c' * KEPT}"


def test_input_is_unread_until_the_process_reads_it(pipes):
    pipes.send(b"reply\n")
    assert pipes.has_unread_input()
    os.read(pipes.far_ends[INPUT], 100)
    assert not pipes.has_unread_input()


def test_raw_input_that_does_not_fit_waits_and_then_ends():
    sent, received = bytes(range(256)) * 10_000, b""
    with contextlib.closing(RawPipes(100, announces_ready=False)) as pipes:
        pipes.send(sent)
        pipes.send(b"", last=True)
        while chunk := os.read(pipes.far_ends[INPUT], 1 << 20):
            received += chunk
            pipes.send()
    assert received == sent


def test_raw_output_is_cut_at_the_limit_and_counted_whole():
    with contextlib.closing(RawPipes(4, announces_ready=True)) as pipes:
        emit(pipes, OUTPUT, b"!ready\n123456")
        assert list(pipes.lines) == [b"!ready"]
        assert (pipes.received, pipes.written.channel) == (b"1234", 6)
