"""Carry tasks to a worker, and outcomes back.

A task is sent without the fields that the worker's previous task had too: a package's cases are
short, and each names the same compiled solution and validator. Fields are compared by identity, so
neither side may change a task's values.
"""

import pickle
from typing import BinaryIO

from msgspec import UNSET, UnsetType
from msgspec.structs import asdict

from judge.engine.tasks import Outcome, Task


class TaskSender:
    def __init__(self) -> None:
        self._previous: dict[str, object] = {}

    def send(self, task: Task, stream: BinaryIO) -> None:
        fields, previous = asdict(task), self._previous
        same = [name for name in fields if name in previous and fields[name] is previous[name]]
        changed = {name: value for name, value in fields.items() if name not in same}
        pickle.dump((type(task), same, changed), stream)
        stream.flush()
        self._previous = fields


class TaskReceiver:
    def __init__(self, stream: BinaryIO) -> None:
        self._stream = stream
        self._previous: dict[str, object] = {}

    def receive(self) -> Task:
        kind, same, changed = pickle.load(self._stream)
        self._previous = {name: self._previous[name] for name in same} | changed
        task: Task = kind(**self._previous)
        return task


def _unset() -> UnsetType:
    return UNSET


def send_outcome(outcome: Outcome, stream: BinaryIO) -> None:
    pickler = pickle.Pickler(stream)
    # UNSET does not name its module, so pickle would search every loaded module for it.
    pickler.dispatch_table = {UnsetType: lambda _: (_unset, ())}
    pickler.dump(outcome)
    stream.flush()
