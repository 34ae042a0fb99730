"""Find files of settings with a slightly wrong name. Passing one over would change the scores."""

import re
from collections.abc import Collection, Iterable

_CONTEST_FILE = "problems.yaml"
"""A contest's list of problems, which is no misspelling of problem.yaml."""


def near_misses(names: Iterable[str], right_names: Collection[str]) -> dict[str, str]:
    """Map each name that is almost right to the name that was meant."""
    meant = {_simplified(name): name for name in right_names}
    wrong = set(names).difference(right_names, [_CONTEST_FILE])
    return {name: meant[simple] for name in sorted(wrong) if (simple := _simplified(name)) in meant}


def _simplified(name: str) -> str:
    """The name without the usual slips: capitals, separators, a plural, `.yml` and `.txt`."""
    name = re.sub(r"(\.txt)+$", "", name.lower().strip())
    name = re.sub(r"s?(\.ya?ml)+$", ".yaml", name)
    return re.sub(r"(?<=[a-z])[-_ ](?=[a-z])", "", name)
