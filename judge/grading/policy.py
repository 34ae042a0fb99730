"""The rules of an assignment, apart from its cases."""

from typing import NamedTuple


class Policy(NamedTuple):
    languages: tuple[str, ...] = ()
    """Those that are allowed; any, if empty."""

    def marker_of(self, student: str, section: str) -> str:
        return ""
