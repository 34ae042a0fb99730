"""The end of a command: write its reports, print its results, and pick its exit status."""

import contextlib
import sys
from collections.abc import Mapping
from pathlib import Path

from judge import api
from judge.cli import console
from judge.core.files import write_atomically
from judge.core.results import Sandbox
from judge.core.text import defuse
from judge.reports import registry
from judge.reports.hidden import reveal
from judge.reports.terminal.style import sandbox_warning

STANDARD_OUTPUT = "-"
_ESCAPE_COMMANDS_THEMSELVES = ("json", "junit")


def write(target: str, content: bytes) -> None:
    if target == STANDARD_OUTPUT:
        sys.stdout.buffer.write(content)
        sys.stdout.flush()
    else:
        with contextlib.suppress(BrokenPipeError):  # It may be /dev/stdout, or another pipe.
            write_atomically(Path(target), content)


def publish(
    results: api.Results,
    targets: Mapping[str, str],
    *,
    show_hidden: bool = False,
    folder: Path | None = None,
) -> None:
    """Write each report, and print the command's own unless one of them takes standard output.

    `folder` is the grading folder of these results, into which a web page then links.
    """
    shown = reveal(results) if show_hidden else results
    for name, target in targets.items():
        if name == "html" and folder:
            from judge.grading.outputs.class_pages import linked_overview

            place = None if target == STANDARD_OUTPUT else Path(target)
            content = linked_overview(shown, folder, place)
        else:
            content = registry.render(name, results if name == "json" else shown)
        if target == STANDARD_OUTPUT and name not in _ESCAPE_COMMANDS_THEMSELVES:
            content = defuse(content.decode()).encode()
        write(target, content)
    if STANDARD_OUTPUT not in targets.values():
        console.echo(registry.render_for_terminal(shown))
    warn_if_weak(results.sandbox)


def warn_if_weak(sandbox: Sandbox) -> None:
    if warning := sandbox_warning(sandbox):
        console.warn(warning)


def status(results: api.Results, *, fell_short: bool = False) -> int:
    if results.interrupted:
        return console.INTERRUPTED
    if any(solution.verdict is api.Verdict.JE for solution in results.solutions):
        return console.JUDGE_FAILED
    return console.FELL_SHORT if fell_short else 0


def class_status(results: api.Results) -> int:
    """Students who fail are no failure of the command."""
    judge_failed = any(student.status == "judge error" for student in results.students)
    return console.JUDGE_FAILED if judge_failed else 0
