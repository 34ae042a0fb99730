"""Start a package's programs, each in a cell of its own."""

import contextlib
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from judge.core.limits import Limits
from judge.engine import observing
from judge.engine.cells import Cells, Role
from judge.engine.play.task_player import await_ready
from judge.languages.base import Solution
from judge.languages.registry import get_language
from judge.packages.model import PackageProblem
from judge.sandbox.cell import Cell, SandboxSpec
from judge.sandbox.data import beside_sources
from judge.sandbox.process import Process
from judge.sandbox.raw_pipes import RawPipes

LEAST_MB_TO_SPAWN = 32
"""Under a lower limit, the memory that a spawned program is charged for its cell could matter."""


def cell_for(
    cells: Cells,
    role: Role,
    program: Solution,
    limits: Limits,
    private: tuple[str, ...],
    **needs: Any,
) -> Cell:
    """`needs` are fields of `SandboxSpec`, beyond what the program's language asks for."""
    needs["may_spawn"] = limits.memory_mb >= LEAST_MB_TO_SPAWN

    def spec() -> SandboxSpec:
        usual = get_language(program.language).sandbox_spec(program, PackageProblem.signature)
        return replace(usual, unlimited_stack=True, **needs)

    files = beside_sources(program.data, program.files)
    return cells.get(role, (program, needs), spec, files, private)


@contextlib.contextmanager
def started(
    cell: Cell,
    program: Solution,
    arguments: Sequence[str],
    limits: Limits,
    seed: int,
    given: bytes | None = None,
) -> Iterator[Process]:
    """Its input is `given`, or else a pipe. It is killed when the block ends."""
    language = get_language(program.language)
    launch = language.launch(program, PackageProblem.signature, limits, seed, "alone")
    launch = language.with_arguments(launch, arguments)
    limits = replace(limits, memory_mb=limits.memory_mb + launch.spare_mb)
    announces = launch.announces_ready
    pipes = RawPipes(limits.output_kb * 1024, announces_ready=announces, given=given)
    with observing.start(cell, launch, limits, pipes, program.observation) as process:
        if announces:
            await_ready(process)
        yield process


def output_of(process: Process) -> bytes:
    assert isinstance(process.pipes, RawPipes)
    return bytes(process.pipes.received)
