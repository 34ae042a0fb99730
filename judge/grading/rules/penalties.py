"""What lateness costs, and the arithmetic of it."""

import re
from typing import NamedTuple

from judge.core.text import count, figure, shorten
from judge.engine.scoring import DIGITS

_AMOUNT = re.compile(r"-?(\d{1,7}(?:\.\d*)?|\.\d+) ?(?:(%)|points?|pts?)?")


class Amount(NamedTuple):
    number: float
    is_percent: bool = False

    def points(self, whole: float) -> float:
        return self.number * whole / 100 if self.is_percent else self.number

    def __str__(self) -> str:
        return f"{figure(self.number)}%" if self.is_percent else points_in_words(self.number)


class Penalty(NamedTuple):
    amount: Amount
    per_day: bool = False
    cap: Amount | None = None
    of_earned: bool = False
    """Whether a percentage is of the points earned, and not of the maximum."""

    def cost(self, days: int, earned: float, max_score: float) -> tuple[float, str]:
        """The points that so many days or parts of a day cost, and how that comes about."""
        if not days:
            return 0, ""
        whole = earned if self.of_earned else max_score
        points, arithmetic = self.amount.points(whole), self._in_figures(self.amount, whole)
        if self.per_day:
            points, arithmetic = days * points, f"{count(days, 'day')} x {arithmetic}"
        if self.per_day or self.amount.is_percent:
            arithmetic += f" = {points_in_words(points)}"
        if self.cap and points > self.cap.points(whole):
            points = self.cap.points(whole)
            arithmetic += f", capped at {self._in_figures(self.cap, whole)}"
            if self.cap.is_percent:
                arithmetic += f" = {points_in_words(points)}"
        if round(points, DIGITS) > earned:
            points = max(0, earned)
            arithmetic += f", but no more than the {figure(points)} earned"
        return round(points, DIGITS), arithmetic

    def _in_figures(self, amount: Amount, whole: float) -> str:
        if not amount.is_percent:
            return str(amount)
        return f"{amount} of the {figure(whole)} {'earned' if self.of_earned else 'possible'}"

    def in_words(self, amount: Amount) -> str:
        whole = "the points earned" if self.of_earned else "the maximum score"
        return f"{amount} of {whole}" if amount.is_percent else str(amount)


def read_amount(text: str) -> Amount:
    """A minus sign changes nothing: a penalty is always taken off."""
    found = _AMOUNT.fullmatch(" ".join(text.lower().split()))
    if not found or (found[2] and float(found[1]) > 100):
        raise ValueError(f"'{shorten(text)}' is neither points, such as 2, nor a share such as 10%")
    amount = Amount(float(found[1]), bool(found[2]))
    if 0 < amount.number < 1 and text.strip()[-1].isdigit():
        as_share, as_points = Amount(100 * amount.number, True), Amount(amount.number)
        raise ValueError(f"'{text}' could be '{as_share}' or '{as_points}'; write one of these")
    return amount


def points_in_words(number: float) -> str:
    return "1 point" if number == 1 else f"{figure(number)} points"
