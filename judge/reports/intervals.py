"""Confidence intervals for a mean over games, when only whole samples are independent.

The error comes from leaving out one sample at a time (the jackknife), and is widened by Student's
t. For samples of one size that is the ordinary t interval on their means. More secrets or seeds
make a sample's mean steadier, but never count as more samples.
"""

import functools
import math
from collections.abc import Sequence
from typing import NamedTuple

RISK = 0.05
"""How often an interval may miss the truth."""


class Estimate(NamedTuple):
    mean: float
    shifts: tuple[float, ...]
    """How the mean moves when each sample is left out, scaled so that their norm is its error."""


class SampleSizes:
    """The samples that every solution in a ranking met. `sizes` are their numbers of games."""

    def __init__(self, sizes: Sequence[int]) -> None:
        self.sizes, self.games = sizes, sum(sizes)
        # Kish's effective number: one long sample and some single games are little more than one.
        self.freedom = round(self.games**2 / sum(size * size for size in sizes)) - 1
        # Counts are whole, so a few samples can agree exactly by chance. That is not certainty:
        # each sample's total is taken to be uncertain by half a count at the least.
        self._least_error = math.sqrt(len(sizes)) / 2 / self.games

    def estimate(self, totals: Sequence[float]) -> Estimate:
        """`totals` has each sample's sum over its games, averaged over seeds."""
        total, samples = sum(totals), len(totals)
        if samples == 1:
            return Estimate(total / self.games, (0,))
        without = [
            (total - own) / (self.games - size)
            for own, size in zip(totals, self.sizes, strict=True)
        ]
        centre, scale = sum(without) / samples, math.sqrt((samples - 1) / samples)
        return Estimate(total / self.games, tuple(scale * (mean - centre) for mean in without))

    def margin(self, one: Estimate, other: Estimate | None = None, risk: float = RISK) -> float:
        """Half the interval's width, for a mean or for the paired difference of two.

        It is infinite if there are too few samples to say anything.
        """
        if self.freedom < 1:
            return math.inf
        error = math.dist(one.shifts, other.shifts) if other else math.hypot(*one.shifts)
        return critical_t(self.freedom, risk) * max(error, self._least_error)


@functools.cache
def critical_t(freedom: int, risk: float) -> float:
    """The value that the size of Student's t exceeds with this probability."""
    low, high = 0.0, math.pi / 2
    for _ in range(50):
        angle = (low + high) / 2
        low, high = (angle, high) if _within(angle, freedom) < 1 - risk else (low, angle)
    return math.sqrt(freedom) * math.tan(high)


def _within(angle: float, freedom: int) -> float:
    """P(|t| < sqrt(freedom) tan(angle)), which is a finite series for whole degrees of freedom."""
    odd, cosine = freedom % 2, math.cos(angle)
    series, term = 0.0, cosine**odd
    for power in range(odd, freedom - 1, 2):
        series += term
        term *= cosine**2 * (power + 1) / (power + 2)
    series *= math.sin(angle)
    return (angle + series) * 2 / math.pi if odd else series
