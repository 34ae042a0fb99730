"""The assignment as the tester describes it, and the part of it that a student asks for."""

import base64
import re
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from judge.core.errors import InputError
from judge.core.recorded import spelt
from judge.core.signature import Callback, Signature
from judge.core.text import suggestion
from judge.grading.tester.home import recorded
from judge.grading.tester.home.recorded import RecordedCase


class PublicCase(NamedTuple):
    name: str
    budget: int | None
    data: str
    """Empty if the tester cannot play the case."""

    def load(self, secret: str | None, asked_for: str | None) -> RecordedCase:
        """The case, with only the game that has `secret` if one is given.

        An adversary has no secret beforehand, so its game is kept if the case was `asked_for` by
        name.
        """
        case = recorded.load(zlib.decompress(base64.b64decode(self.data)))
        if secret is None or (case.games[0].secret is None and self.name == asked_for):
            return case
        for spell in (str, _without_punctuation):
            for game in case.games:
                if spell(secret) in (spell(spelt(game.secret)), spell(spelt(game.referee.secret))):
                    return case._replace(games=[game])
        return case._replace(games=[])


class PublicProblem(NamedTuple):
    name: str
    signature: Signature
    noun: str
    cases: list[PublicCase]


def _without_punctuation(text: str) -> str:
    return " ".join(re.findall(r"[^\s,\[\]()]+", text))


def problem_from(plain: dict[str, Any]) -> PublicProblem:
    calls = tuple(Callback(**call) for call in plain["signature"]["callbacks"])
    signature = Signature(**{**plain["signature"], "callbacks": calls})
    cases = [PublicCase(**case) for case in plain["cases"]]
    return PublicProblem(plain["name"], signature, plain["noun"], cases)


def digest_of(suite: Path) -> int:
    """A checksum of a suite that ignores line ends and other white space."""
    return zlib.crc32(b" ".join(suite.read_bytes().split()))


def named(name: str, choices: Sequence[Any], noun: str) -> list[Any]:
    """The choices that have this name. Raises InputError, with a suggestion, if none has."""
    if found := [each for each in choices if each.name == name]:
        return found
    known = [each.name for each in choices]
    raise InputError(f"there is no public {noun} '{name}'; {suggestion(name, known)}")


def problems_for(stem: str, source: str, problems: Sequence[PublicProblem]) -> list[PublicProblem]:
    """The problems whose entry point the file defines. The file's name settles a tie."""
    defined = set(re.findall(r"^\s*(?:def\s+)?(\w+)\s*[(=]", source, re.MULTILINE))
    by_preferred_name = [each for each in problems if each.signature.names[0] in defined]
    fitting = by_preferred_name or [each for each in problems if defined & {*each.signature.names}]
    names = [min(defined & {*each.signature.names}) for each in fitting]
    if fitting and len(set(names)) == len(names):
        return fitting
    by_file = [each for each in fitting or problems if each.name.replace("-", "_") == stem]
    if by_file or len(problems) == 1:
        return by_file or list(problems)
    choices = " or ".join(f"--problem {each.name}" for each in fitting or problems)
    raise InputError(f"the file does not show which problem it solves; add {choices}")
