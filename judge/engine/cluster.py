"""The executor that plays on a Dask cluster.

A Dask worker hands each task to a local pool of its own, so solvers are confined and measured there
by the same code as on the user's machine.
"""

import atexit
import functools
import hashlib
import logging
import pickle
import queue
import time
import warnings
from collections.abc import Callable
from typing import Any

from judge.core import shipped
from judge.core.errors import InputError, JudgeError
from judge.core.version import __version__
from judge.engine.pool import Pool
from judge.engine.tasks import Outcome, Task

SECONDS_TO_CONNECT = 5
SECONDS_WITHOUT_WORKERS = 30
_idle_pools: list[Pool] = []


@functools.cache
def build_id() -> str:
    """The version, and a hash that tells apart two checkouts that share it."""
    sources = sorted(p for p in shipped.PACKAGE.rglob("*.py") if shipped.SOLUTIONS not in p.parents)
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources))
    return f"{__version__} (build {digest.hexdigest()[:8]})"


def _work(wanted: str, task: bytes) -> bytes:
    if build_id() != wanted:
        raise JudgeError(f"a worker has interactive-judge {build_id()}, but this is {wanted}")
    try:
        pool = _idle_pools.pop()
    except IndexError:
        pool = Pool(1)
    try:
        pool.submit(0, pickle.loads(task))
        return pickle.dumps(pool.collect()[1])
    finally:
        _idle_pools.append(pool)


@atexit.register
def _close_idle_pools() -> None:
    while _idle_pools:
        _idle_pools.pop().close()


def _build_reporter() -> Callable[[], str]:
    """A nested function travels by value, so it also runs on a worker that lacks this module."""

    def report() -> str:
        try:
            from judge.engine.cluster import build_id
        except ImportError:
            return "missing"
        return build_id()

    return report


class Cluster:
    def __init__(self, address: str, jobs: int | None) -> None:
        try:
            import distributed
        except ImportError as error:
            raise InputError(
                "--cluster needs Dask: install the judge with its extra, as in"
                ' pip install ".[cluster]"'
            ) from error
        logging.getLogger("distributed").setLevel(logging.CRITICAL)
        self._dask: Any = distributed
        self._address = address
        self._tickets: dict[Any, int] = {}
        self._finished: queue.SimpleQueue[Any] = queue.SimpleQueue()
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                self._client = self._dask.Client(
                    address, timeout=SECONDS_TO_CONNECT, set_as_default=False
                )
        except (OSError, ValueError, TypeError) as error:
            raise JudgeError(f"no Dask scheduler answers at {address}: {error}") from error
        try:
            threads = self._await_workers(SECONDS_TO_CONNECT)
            self._check_builds()
        except BaseException:
            self._client.close()
            raise
        # A second task waits at each thread, so that none idles for a round trip.
        self.slots = jobs or 2 * threads

    def submit(self, ticket: int, task: Task) -> None:
        try:
            future = self._client.submit(_work, build_id(), pickle.dumps(task), pure=False)
        except Exception as error:
            raise self._failure(error) from error
        self._tickets[future] = ticket
        future.add_done_callback(self._finished.put)

    def collect(self) -> tuple[int, Outcome | None]:
        try:
            future = self._next_finished()
            ticket = self._tickets.pop(future)
            return ticket, pickle.loads(future.result())
        except self._dask.KilledWorker:
            return ticket, None
        except JudgeError:
            raise
        except Exception as error:
            raise self._failure(error) from error

    def close(self) -> None:
        try:
            if self._client.status == "running":
                self._client.run(_close_idle_pools, on_error="ignore")
        finally:
            self._client.close(timeout=SECONDS_TO_CONNECT)

    def _next_finished(self) -> Any:
        while True:
            try:
                return self._finished.get(timeout=2)
            except queue.Empty:
                self._await_workers(SECONDS_WITHOUT_WORKERS)

    def _await_workers(self, seconds: float) -> int:
        deadline = time.monotonic() + seconds
        while not (threads := sum(self._client.nthreads().values())):
            if time.monotonic() > deadline:
                raise JudgeError(f"the Dask scheduler at {self._address} has no workers")
            time.sleep(0.1)
        return int(threads)

    def _check_builds(self) -> None:
        for worker, build in self._client.run(_build_reporter(), on_error="ignore").items():
            if build != build_id():
                has = "no interactive-judge" if build == "missing" else f"interactive-judge {build}"
                raise JudgeError(
                    f"the worker at {worker} has {has}, but this is {build_id()};"
                    " install the same version on every machine"
                )

    def _failure(self, error: Exception) -> JudgeError:
        return JudgeError(f"the Dask cluster at {self._address} failed: {error!r}")
