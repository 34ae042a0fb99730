"""Run a language's compiler steps, each in a cell of its own."""

import functools

from judge.engine.cells import Cells
from judge.engine.tasks import BuildTask
from judge.languages.base import BuildStep, CompileError, Files, StepOutcome
from judge.languages.registry import get_language
from judge.sandbox import cell_child
from judge.sandbox.cell import SandboxSpec
from judge.sandbox.launcher import SandboxError

BUILD_SCRATCH_MB = 256


def build(cells: Cells, task: BuildTask) -> Files:
    language = get_language(task.solution.language)
    return language.build(task.solution, task.signature, functools.partial(_compile, cells, task))


def _compile(cells: Cells, task: BuildTask, step: BuildStep) -> StepOutcome:
    limits = task.limits
    spec = SandboxSpec(
        readable=step.readable, toolchain=True, scripted=step.scripted, scratch_mb=BUILD_SCRATCH_MB
    )
    cell = cells.get("solver", object(), lambda: spec, step.files, task.private)
    with cell_child.start(cell, (list(step.argv), dict(step.environment)), limits) as process:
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
    outcome = StepOutcome(ending, log, cell.left_files())
    cells.close_cell("solver")
    return outcome
