"""Run a package's custom grader on the results of one group."""

from judge.core.errors import JudgeError
from judge.engine.cells import Cells
from judge.engine.tasks import GraderTask
from judge.engine.validation import programs
from judge.engine.validation.validator import failure
from judge.languages.base import Files


def run(cells: Cells, task: GraderTask) -> Files:
    grader = task.solution
    cell = programs.cell_for(cells, "solver", grader, task.limits, task.private)
    if grader.data:
        cell.fill_scratch(grader.data)
    with programs.started(cell, grader, task.arguments, task.limits, 0, task.input) as process:
        ending = process.wait()
    if not cell.is_reusable():
        cells.close_cell("solver")
    if ending.status or ending.breach:
        raise JudgeError(f"the grader {failure(ending, task.limits, 'with 0')}")
    return {GraderTask.OUTPUT: programs.output_of(process)}
