"""Whether an entry point's name is enough to tell that a file is a solution to a problem."""

from judge.problems.registry import is_built_in

_KNOWN_BY_NAME_ALONE = ("guess-the-word", "word-ladder")


def needs_evidence(name: str) -> bool:
    """Whether unrelated programs may use this problem's names, so that a file must show more.

    The user has asked for a plug-in's problem, so there the name is enough.
    """
    return is_built_in(name) and name not in _KNOWN_BY_NAME_ALONE
