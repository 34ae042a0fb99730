"""Run a language's compiler steps, each in a cell of its own."""

import functools

from judge.engine.cells import Cells
from judge.engine.tasks import Build
from judge.languages.base import CompileError, Files, Product, Step
from judge.languages.registry import get_language
from judge.sandbox import root
from judge.sandbox.cell import SandboxSpec
from judge.sandbox.launcher import SandboxError

BUILD_SCRATCH_MB = 256


def build(cells: Cells, task: Build) -> Files:
    language = get_language(task.solution.language)
    return language.build(task.solution, task.signature, functools.partial(_compile, cells, task))


def _compile(cells: Cells, task: Build, step: Step) -> Product:
    limits = task.limits
    spec = SandboxSpec(
        readable=step.readable, toolchain=True, scripted=step.scripted, scratch_mb=BUILD_SCRATCH_MB
    )
    cell = cells.get("solver", object(), lambda: spec, step.files, task.private)
    with root.start(cell, (list(step.argv), dict(step.environment)), limits) as process:
        process.send(b"", last=True)
        while process.read_line() is not None:
            pass
    ending = process.stop()
    if ending.breach == "starved":
        raise SandboxError("the machine is too busy to compile")
    if ending.host_fault and (ending.status or ending.breach):
        raise SandboxError(f"it could not be compiled: {ending.host_fault}")
    excesses = {
        "cpu": f"{limits.cpu_seconds:g} s of CPU time",
        "wall": f"{limits.wall_seconds:g} s",
        "memory": f"{limits.memory_mb} MB of memory",
        "scratch": f"{BUILD_SCRATCH_MB} MB of disk",
    }
    if ending.breach in excesses:
        raise CompileError(f"compiling took more than {excesses[ending.breach]}")
    log = process.pipes.written.head.decode(errors="replace")
    product = Product(ending, log, cell.left_files())
    cells.vacate("solver")
    return product
