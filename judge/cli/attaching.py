"""Carry text between the user's terminal and a debugger in the sandbox.

The solver gets pipes, never the terminal, into which it could type. What it prints is made inert.
"""

import codecs
import contextlib
import io
import os
import signal
import sys
import threading
from collections.abc import Iterator

from judge.core.observation import INTERRUPTS, SHOWN, TYPED
from judge.core.text import defuse, inert

_LONGEST_COMMAND_START = 8


@contextlib.contextmanager
def attached(folder: str) -> Iterator[None]:
    """Serve an `Observation`'s folder. Ctrl-C goes to the debugger; two in a row end the run."""
    with contextlib.ExitStack() as stack:
        typed_end, typed = _named_pipe(folder, TYPED)
        interrupts_end, interrupts = _named_pipe(folder, INTERRUPTS)
        shown, shown_end = _named_pipe(folder, SHOWN)
        interrupted = threading.Event()

        def interrupt(*_: object) -> None:
            if interrupted.is_set():
                raise KeyboardInterrupt
            interrupted.set()
            os.write(interrupts, b"!")

        showing = threading.Thread(target=_show, args=(shown,), daemon=True)
        showing.start()
        threading.Thread(target=_pass_on_typing, args=(typed, interrupted), daemon=True).start()
        stack.callback(showing.join)
        for descriptor in (typed_end, interrupts_end, interrupts, shown_end):
            stack.callback(os.close, descriptor)
        earlier_handler = signal.signal(signal.SIGINT, interrupt)
        stack.callback(signal.signal, signal.SIGINT, earlier_handler)
        yield


def _named_pipe(folder: str, name: str) -> tuple[int, int]:
    """Both ends, so that it holds what is written before the worker opens it."""
    path = os.path.join(folder, name)
    os.mkfifo(path, 0o600)
    reading = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
    os.set_blocking(reading, True)
    return reading, os.open(path, os.O_WRONLY)


def _pass_on_typing(typed: int, interrupted: threading.Event) -> None:
    with contextlib.suppress(OSError), open(typed, "wb") as debugger:
        while data := os.read(0, io.DEFAULT_BUFFER_SIZE):
            interrupted.clear()
            debugger.write(data)
            debugger.flush()


def _show(shown: int) -> None:
    decoder = codecs.getincrementaldecoder("utf-8")("replace")
    encoding, unended_line = sys.stdout.encoding, ""
    with open(shown, "rb", buffering=0) as debugger:
        while data := debugger.read(io.DEFAULT_BUFFER_SIZE):
            # A command for a CI runner may come in two pieces.
            earlier = unended_line[-_LONGEST_COMMAND_START:]
            text = earlier + inert(decoder.decode(data))
            unended_line = text.rpartition("\n")[2]
            sys.stdout.buffer.write(
                defuse(text)[len(defuse(earlier)) :].encode(encoding, "backslashreplace")
            )
            sys.stdout.flush()
    if unended_line:
        print(flush=True)
