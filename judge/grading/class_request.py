"""What an instructor asks to have graded, and the check that the options go together."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from judge.core.errors import InputError
from judge.running.inputs import refuse_standard_input


class UsageError(InputError):
    """The options are wrong, whatever the files hold."""


@dataclass(frozen=True, kw_only=True)
class Request:
    """The fields are the options of `judge grade`."""

    submissions: Path | None
    out: Path | None
    assignment: Path | None
    add: bool
    gradebook: Path | None
    column: str | None
    encoding: str | None
    overrides: Sequence[Path]
    suites: Sequence[str]
    problem: str | None
    entry: str | None
    program: bool
    limits: Mapping[str, float]
    pypy: bool

    def __post_init__(self) -> None:
        if not self.submissions and (self.add or not self.out):
            raise UsageError("Missing argument 'SUBMISSIONS'.")
        try:
            "a".encode(self.encoding or "utf-8")
        except (LookupError, ValueError):
            cause = f"'{self.encoding}' is no encoding; one is windows-1250."
            raise UsageError(f"Invalid value for '--encoding': {cause}") from None
        for option, value in (("column", self.column), ("encoding", self.encoding)):
            if value and not self.gradebook:
                raise UsageError(f"--{option} needs --gradebook.")
        if self.assignment and (self.suites or self.problem):
            raise UsageError("--assignment names the suites; leave out --suite and --problem.")
        refuse_standard_input(self.suites, "a regrade could not read it again")
