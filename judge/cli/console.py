"""Write to the terminal: plain when piped, and with no text that a CI runner would obey."""

import contextlib
import os
import sys
import time
from collections.abc import Callable, Iterator
from typing import Any

import click

from judge.core.text import defuse, one_line, wrap

FELL_SHORT, BAD_INPUT, JUDGE_FAILED, INTERRUPTED = 1, 2, 3, 130
"""Exit statuses."""
_SECONDS_BEFORE_PROGRESS = 0.5


def echo(text: str, *, err: bool = False) -> None:
    """Users' text in it must already be inert."""
    stream = sys.stderr if err else sys.stdout
    encoding = stream.encoding or "utf-8"
    text = defuse(text).encode(encoding, "backslashreplace").decode(encoding)
    plain = bool(os.environ.get("NO_COLOR")) or os.environ.get("TERM") == "dumb"
    click.echo(text, err=err, color=False if plain else None)


def warn(text: str) -> None:
    echo(text, err=True)


def tell(*paragraphs: str) -> None:
    """Notes and warnings, which may hold users' text."""
    for text in paragraphs:
        warn(wrap(one_line(text)))


@contextlib.contextmanager
def progress(total: int, unit: str = "game") -> Iterator[Callable[[int], None]]:
    """A function to call with each further amount done. Only a long run on a tty gets a bar."""
    bar: Any = None
    done, start, wanted = 0, time.monotonic(), sys.stderr.isatty()

    def advance(amount: int) -> None:
        nonlocal bar, done
        done += amount
        if bar is not None:
            bar.update(amount)
        elif wanted and time.monotonic() - start > _SECONDS_BEFORE_PROGRESS:
            from tqdm import tqdm

            tqdm.monitor_interval = 0  # Its thread would keep workers from being forked.
            bar = tqdm(total=total, initial=done, unit=f" {unit}s", leave=False, miniters=1)

    try:
        yield advance
    finally:
        if bar is not None:
            bar.close()
