"""Write an estimate with as many decimals as its interval needs."""

from judge.core.counting import decimals

MOST_DECIMALS = 9
LEAST_UNITS = 5
"""A margin is at least this many units of its last digit, so rounding changes it little."""


def needed(value: float, margin: float | None) -> int:
    """The number of decimals with which to write this value and its margin."""
    places = decimals(value)
    while margin and margin * 10**places < LEAST_UNITS and places < MOST_DECIMALS:
        places += 1
    return places


def difference(value: float, margin: float) -> str:
    """`+0.05 (-0.08 to +0.18)`. Each end shows on which side of zero it is."""
    places, ends = needed(abs(value) + margin, margin), (value - margin, value + margin)
    while places < MOST_DECIMALS and any(end and not round(end, places) for end in ends):
        places += 1
    middle, low, high = (_signed(number, places) for number in (value, *ends))
    return f"{middle} ({low} to {high})"


def _signed(number: float, places: int) -> str:
    return f"{number:+.{places}f}" if round(number, places) else f"{0:.{places}f}"
