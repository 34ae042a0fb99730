"""What `judge suite check` and `judge suite list` do."""

from collections.abc import Iterator, Sequence

from judge.api import loading
from judge.api.loading import Tell
from judge.core.formats import encode
from judge.packages.naming import is_package_suite
from judge.reports.terminal.suite_check import render, render_package
from judge.running import overwriting
from judge.running.session import Display
from judge.suites import loader
from judge.suites.fairness import FORMAT, CheckedSuite, check_case


def built_in_sizes() -> Iterator[tuple[str, int, int]]:
    """The name of each built-in suite, and how many cases and games it has."""
    for suite in map(loader.load_suite, loader.built_in_suites()):
        yield suite.path, len(suite.cases), sum(len(case.secrets) for case in suite.cases)


class SuiteCheck:
    """Making one loads the suites, and refuses a `json` file that would overwrite one of them."""

    def __init__(self, sources: Sequence[str], json: str | None, tell: Tell) -> None:
        self._suites = loading.load_suites(sources, tell)
        self._checked: list[CheckedSuite] = []
        if json is not None:
            overwriting.check_reports({"json": json}, overwriting.files_of(self._suites))

    def summaries(self, effort: int, display: Display) -> Iterator[str]:
        """Check each suite, and give its text for the terminal as soon as it is done."""
        for suite in self._suites:
            checked = CheckedSuite(suite.path, [])
            with display(len(suite.cases)) as advance:
                for case in suite.cases:
                    checked.cases.append(check_case(case, effort))
                    advance(1)
            self._checked.append(checked)
            yield render_package(suite) if is_package_suite(suite) else render(checked)

    def to_json(self) -> bytes:
        return encode({"format": FORMAT, "suites": self._checked})

    @property
    def falls_short(self) -> bool:
        return any(case.falls_short for suite in self._checked for case in suite.cases)
