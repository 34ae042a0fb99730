"""Build the zip that Gradescope makes an autograder from."""

import io
import json
import os
import stat
import sys
import zipfile
from collections.abc import Sequence
from pathlib import Path

from judge.core.errors import InputError
from judge.core.files import write_atomically
from judge.grading.assignment.handout import HANDOUT
from judge.grading.assignment.loading import Assignment, keep_from_students
from judge.grading.gradescope import wheels
from judge.grading.gradescope.autograder import ALLOW_WEAK, ASSIGNMENT, JUDGE_FAILED, not_graded
from judge.grading.tester import TESTER
from judge.languages.registry import get_language, language_of
from judge.sandbox.temporary import TemporaryFolder
from judge.suites.loader import built_in_suites
from judge.suites.model import Suite

IMAGE_PYTHON = "3.10"
"""That of Ubuntu 22.04, Gradescope's default image."""


def build(assignment: Assignment, out: Path, pythons: Sequence[str], *, allow_weak: bool) -> None:
    suites = assignment.load()
    keep_from_students(out, suites)
    if out.is_file() and not _is_autograder(out):
        raise InputError(f"{out}: is not an autograder, so it is not replaced; choose another name")
    own_python = f"{sys.version_info.major}.{sys.version_info.minor}"
    files = _assignment_files(assignment, suites)
    with TemporaryFolder("wheels") as folder:
        wanted = dict.fromkeys(pythons or (IMAGE_PYTHON, own_python))
        wheels.download_dependencies(Path(folder), list(wanted))
        wheels.pack_judge(Path(folder))
        files |= {f"wheels/{path.name}": path.read_bytes() for path in Path(folder).iterdir()}
    scripts = _scripts(assignment, allow_weak)
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in sorted((files | scripts).items()):
            info = zipfile.ZipInfo(name)
            info.external_attr = (stat.S_IFREG | (0o755 if name in scripts else 0o644)) << 16
            archive.writestr(info, data, zipfile.ZIP_DEFLATED)
    write_atomically(out, content.getvalue())


def _is_autograder(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return "run_autograder" in archive.namelist()
    except zipfile.BadZipFile:
        return False


def _assignment_files(assignment: Assignment, suites: Sequence[Suite]) -> dict[str, bytes]:
    settings = assignment.settings()
    for name, place in (*(settings.suites or ()), *(settings.plugins or ())):
        if Path(name).is_absolute():
            raise InputError(f"{place}: an autograder needs a path that starts at the assignment")
    if package := next((suite for suite in suites if suite.is_package), None):
        raise InputError(f"{package.path}: is a problem package, which no autograder can hold")
    own = [file for suite in suites if suite.path not in built_in_suites() for file in suite.files]
    optional = assignment.file, assignment.folder / HANDOUT / TESTER
    files = {}
    for path in [*filter(Path.exists, optional), *assignment.plugins, *own]:
        inside = os.path.relpath(path, assignment.folder)
        if inside.startswith(f"..{os.sep}"):
            raise InputError(
                f"{path}: the assignment needs it, so move it into {assignment.folder}"
            )
        files[f"{ASSIGNMENT}/{inside}"] = path.read_bytes()
    return files


def _scripts(assignment: Assignment, allow_weak: bool) -> dict[str, bytes]:
    starters = {language_of(path.name) for path in assignment.folder.glob(f"{HANDOUT}/*")}
    languages = filter(None, {*starters, *assignment.policy().languages})
    needs = {need for name in languages for need in get_language(name).packages.items()}
    blanks = {
        "@TOOLS@": " ".join(f"{program}:{package}" for program, package in sorted(needs)),
        "@FALLBACK@": json.dumps(not_graded("judge error", JUDGE_FAILED)),
        "@OPTIONS@": ALLOW_WEAK if allow_weak else "",
    }
    scripts = {}
    for name in ("setup.sh", "run_autograder"):
        text = Path(__file__).with_name(name).read_text(encoding="utf-8")
        for blank, value in blanks.items():
            text = text.replace(blank, value)
        scripts[name] = text.encode()
    return scripts
