"""The commands as functions: they take paths and keywords, print nothing, and warn."""

import contextlib
from collections.abc import Iterator

from judge.engine.schedule.scheduler import Progress


@contextlib.contextmanager
def no_display(games: int) -> Iterator[Progress]:
    yield lambda done: None
