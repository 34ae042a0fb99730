"""The hooks that turn what `judge check` would find into pytest's files."""

import os
from collections.abc import Generator, Sequence
from pathlib import Path

import click
import pytest

from judge import api
from judge.api.loading import load_plugins
from judge.checks.left_out import is_test_or_scaffolding
from judge.checks.model import Check
from judge.checks.plan import make_checklist
from judge.checks.terms import Terms
from judge.core.results import LeftOut
from judge.core.text import defuse, inert, one_line
from judge.pytest_plugin.items import SolutionFile
from judge.pytest_plugin.packages import PackageTests
from judge.reports.left_out import sentences
from judge.reports.terminal.style import sandbox_warning

Collectors = Sequence[pytest.Collector]


class Collection:
    def __init__(self) -> None:
        self._checks: dict[Path, list[Check]] = {}
        self._left_out: dict[Path, list[LeftOut]] = {}
        self._notes: Sequence[str] = ()
        in_worker = "PYTEST_XDIST_WORKER" in os.environ
        self._judge = api.Judge(api.Settings(jobs=1 if in_worker else None))
        self._packages = PackageTests(self._judge)

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionstart(self, session: pytest.Session) -> None:
        """Before xdist starts its workers, so that bad input is reported once and plainly."""
        config = session.config
        paths = [config.invocation_params.dir / arg.partition("::")[0] for arg in config.args]
        suites = tuple(config.getoption("judge_suite") or ())
        try:
            load_plugins(config.getoption("judge_plugin") or ())
            checklist = make_checklist(paths, Terms(suites=suites or None))
        except api.InputError as error:
            raise pytest.UsageError(inert(str(error))) from error
        for each in checklist.left_out:
            if not is_test_or_scaffolding(each):  # Pytest runs the tests.
                self._left_out.setdefault(Path(os.path.abspath(each.path)), []).append(each)
        self._notes = checklist.notes
        self._packages.add(checklist)
        for check in checklist.checks:
            if not check.packages:
                path = Path(os.path.abspath(check.solution.path))
                self._checks.setdefault(path, []).append(check)

    @pytest.hookimpl(wrapper=True)
    def pytest_collect_file(
        self, file_path: Path, parent: pytest.Collector
    ) -> Generator[None, Collectors, Collectors]:
        others = yield
        checks, left_out = self._checks.get(file_path, []), self._left_out.get(file_path, [])
        # In place of the others: pytest would import the solution, outside the sandbox.
        others = [] if checks else self._packages.collectors(file_path, parent, others)
        if not (checks or left_out):
            return others
        own = SolutionFile.from_parent(
            parent, path=file_path, checks=checks, left_out=left_out, judge=self._judge
        )
        return [*others, own]

    def pytest_terminal_summary(self, terminalreporter: "pytest.TerminalReporter") -> None:
        for sentence in (*self._notes, *self._packages.remarks):
            terminalreporter.line(defuse(one_line(sentence)))
        for sentence in sentences([each for own in self._left_out.values() for each in own]):
            terminalreporter.line(defuse(f"warning: {one_line(sentence)}"), yellow=True)
        if warning := sandbox_warning(self._judge.sandbox):
            terminalreporter.line(click.unstyle(warning), yellow=True)

    def pytest_unconfigure(self) -> None:
        self._judge.close()
