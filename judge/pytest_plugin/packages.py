"""One test for each solution that is judged on a package."""

import os
import warnings
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import pytest

from judge import api
from judge.checks.model import Check, Checklist
from judge.checks.playing import play_checks, prepared
from judge.core.text import defuse, inert, one_line
from judge.pytest_plugin.items import JudgeTest, judge_failure, test_name
from judge.reports import shortfalls

Runs = dict[str, Callable[[JudgeTest], None]]


class PackageTests:
    def __init__(self, judge: api.Judge) -> None:
        self.remarks: dict[str, None] = {}
        """The time limits and warnings of the packages that this process has played."""
        self._judge = judge
        self._runs: dict[Path, Runs] = {}
        self._packages: set[Path] = set()
        self._ready: dict[tuple[str, ...], Checklist] = {}

    def add(self, checklist: Checklist) -> None:
        self._packages.update(checklist.packages)
        for check in checklist.checks:
            if check.packages:
                self._add(check.solution.path, partial(self._test, check))
        for refusal in checklist.refusals:
            self._add(refusal.path, partial(JudgeTest.fail, explanation=inert(refusal.reason)))

    def collectors(
        self, file: Path, parent: pytest.Collector, others: Sequence[pytest.Collector]
    ) -> Sequence[pytest.Collector]:
        """No file of a package is left to the `others`, which would import it."""
        if file in self._runs:
            return [_File.from_parent(parent, path=file, runs=self._runs[file])]
        return others if self._packages.isdisjoint(file.parents) else []

    def _add(self, path: str, run: Callable[[JudgeTest], None]) -> None:
        """Pytest collects files, so one file stands for a folder, and an archive for its own."""
        place = Path(os.path.abspath(path))
        file = next(each for each in (place, *place.parents) if os.path.lexists(each))
        name = "expectations" if file == place else f"{place.relative_to(file)}/expectations"
        if file.is_dir():
            files = (each for each in file.rglob("[!.]*") if each.is_file())
            file = min(files, key=lambda each: (len(each.parts), each))
        self._runs.setdefault(file, {})[test_name(name)] = run

    def _test(self, check: Check, test: JudgeTest) -> None:
        key = tuple(suite.path for suite in check.suites)
        if key not in self._ready:
            self._ready[key] = prepared(self._judge, Checklist([check], ()))
        for refusal in self._ready[key].refusals:
            test.fail(inert(refusal.reason), refusal.reason)
        check = check._replace(suites=self._ready[key].checks[0].suites)
        (result,) = play_checks(self._judge, [check])
        results = self._judge.results("check", check.suites, [result])
        for path, text in [*shortfalls.time_limits(results), *shortfalls.package_warnings(results)]:
            self.remarks[f"{path}: {text}"] = None
        for warning in result.warnings:
            warnings.warn(defuse(one_line(f"{result.path}: {warning}")), stacklevel=1)
        if result.unmet:
            test.fail(shortfalls.explain(results, result), judge_failure(result))


class _File(pytest.File):
    def __init__(self, *, runs: Runs, **given: Any) -> None:
        super().__init__(**given)
        self._runs = runs

    def collect(self) -> Iterator[pytest.Item]:
        for name, run in self._runs.items():
            yield JudgeTest.from_parent(self, name=name, run=run)
