"""Name files by as little of their paths as tells them apart."""

from collections import Counter
from collections.abc import Sequence
from pathlib import PurePath


def short_names(paths: Sequence[str]) -> list[str]:
    """Each path's shortest ending that no other has."""
    parts = [PurePath(path).parts for path in paths]
    endings = Counter(own[start:] for own in parts for start in range(len(own)))
    names = []
    for path, own in zip(paths, parts, strict=True):
        unique = (own[start:] for start in reversed(range(len(own))) if endings[own[start:]] == 1)
        names.append(str(PurePath(*next(unique, [path]))))
    return names
