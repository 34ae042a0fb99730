"""A plug-in's values as plain data, which can be compared, sent between processes and stored."""

from typing import Any

from judge.core.types import Value

_ATOMS = frozenset({int, float, str, bool})


def plain(value: Any) -> Value:
    """The value with tuples for lists. Raises TypeError if no type of a signature can hold it."""
    if type(value) in _ATOMS:
        return value  # type: ignore[no-any-return]
    if isinstance(value, list | tuple):
        return tuple(value if _ATOMS.issuperset(map(type, value)) else map(plain, value))
    if hasattr(value, "tolist"):  # An array, or one of NumPy's numbers.
        return plain(value.tolist())
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, int | float):
        return int(value) if isinstance(value, int) else float(value)
    raise TypeError(f"a value of the type {type(value).__name__}")


def plain_or_text(value: Any) -> Value:
    try:
        return plain(value)
    except TypeError:
        return str(value)
