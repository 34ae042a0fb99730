"""The files that a command is told to write: refuse a bad place first, and write them last."""

import contextlib
import os
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path

from judge import api
from judge.cli import console
from judge.core.errors import InputError
from judge.core.files import write_atomically
from judge.core.text import defuse
from judge.languages.registry import language_of
from judge.packages.naming import is_package
from judge.reports import registry
from judge.reports.hidden import reveal
from judge.reports.terminal.style import sandbox_warning
from judge.running.inputs import private_files

STANDARD_OUTPUT = "-"
_ESCAPE_COMMANDS_THEMSELVES = ("json", "junit")
_PACKAGE_PARTS = """
    data graders include output_validator output_validators submissions .timelimit
    domjudge-problem.ini
""".split()


def files_of(suites: Iterable[api.Suite], solutions: Iterable[api.Solution] = ()) -> list[Path]:
    own = (Path(origin) for solution in solutions for origin in solution.origins)
    return [*private_files(suites), *own]


def check(targets: Mapping[str, str], inputs: Iterable[Path | None]) -> None:
    """`targets` holds each option's value, and `inputs` every file that the command needs."""
    if len(set(map(os.path.realpath, targets.values()))) < len(targets):
        raise InputError("two reports cannot be written to one place")
    needed = {os.path.realpath(path) for path in inputs if path} if targets else set()
    for option, target in targets.items():
        if cause := _objection(Path(target), needed, is_report=option in registry.FORMATS):
            raise InputError(f"--{option} {target}: {cause}")


def check_grading_folder(targets: Mapping[str, str], folder: Path) -> None:
    from judge.grading.store.folder import files_to_keep

    for name, target in targets.items():
        check({name: target}, files_to_keep(folder, name))


def check_suite(out: str, inputs: Iterable[Path | None], *command: str) -> None:
    """A suite may replace only one that the same command has written."""
    from judge.suites.writer import is_made_by

    check({"out": out}, inputs)
    if os.path.isfile(out) and os.path.getsize(out) and not is_made_by(Path(out), command):
        raise InputError(
            f"--out {out}: that would overwrite a file that {' '.join(command)} did not write;"
            " delete it, or choose another name"
        )


def _objection(path: Path, needed: set[str], *, is_report: bool) -> str:
    if str(path) == STANDARD_OUTPUT:
        return "" if is_report else "must name a file"
    if os.path.isfile(path):  # Most likely the option's value was forgotten.
        if language_of(path.name):
            return "that would overwrite a source file"
        if is_report and path.suffix.lower() in (".yaml", ".yml"):
            return "that would overwrite a YAML file"
    real = Path(os.path.realpath(path))
    if str(real) in needed:
        return "that would overwrite a file that this command needs"
    for part in (real, *real.parents):
        if part.name in _PACKAGE_PARTS and str(part.parent) in needed and is_package(part.parent):
            return f"that would change the package's {part.name}"
    nearest = next(place for place in (path, *path.absolute().parents) if os.path.exists(place))
    if (nearest == path) == nearest.is_dir() or not os.access(nearest, os.W_OK):
        return "a file cannot be written there"
    return ""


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
    if warning := sandbox_warning(results.sandbox):
        console.warn(warning)
