"""Find files of settings and folders with a slightly wrong name, which would be passed over."""

import re
from collections.abc import Collection, Iterable

_CONTEST_FILE = "problems.yaml"
"""A contest's list of problems, which is no misspelling of problem.yaml."""
_VERDICT_CODES = {
    "accepted": "ac",
    "wrong_answer": "wa",
    "time_limit_exceeded": "tle",
    "run_time_error": "rte",
}


def near_misses(names: Iterable[str], right_names: Collection[str]) -> dict[str, str]:
    """Map each name that is almost right to the name that was meant."""
    meant = {_simplified(name): name for name in right_names}
    wrong = set(names).difference(right_names, [_CONTEST_FILE])
    return {name: meant[simple] for name in sorted(wrong) if (simple := _simplified(name)) in meant}


def meant_folder(name: str, right_names: Collection[str]) -> str | None:
    """The name that was meant by one such as `Wrong-Answer` or `WA`."""
    joined = re.sub(r"[-_ ]", "", name.lower())
    for right in right_names:
        if joined in (right.replace("_", ""), _VERDICT_CODES.get(right)) and name != right:
            return right
    return None


def _simplified(name: str) -> str:
    """The name without the usual slips: capitals, separators, a plural, `.yml` and `.txt`."""
    name = re.sub(r"(\.txt)+$", "", name.lower().strip())
    name = re.sub(r"s?(\.ya?ml)+$", ".yaml", name)
    return re.sub(r"(?<=[a-z])[-_ ](?=[a-z])", "", name)
