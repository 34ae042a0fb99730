"""First Bad Version, declared as a search for a number."""

from collections.abc import Mapping
from typing import ClassVar

from judge.problems import Callback, Signature
from judge.problems.number_search.problem import NumberSearch
from judge.problems.number_search.referee import NumberReferee


class VersionControl(NumberReferee):
    def isBadVersion(self, version: int) -> int:
        return self.ask(version, FirstBadVersion.reply)


class FirstBadVersion(NumberSearch):
    name = "first-bad-version"
    signature = Signature(
        names=("firstBadVersion", "first_bad_version"),
        parameters={"n": "int"},
        returns="int",
        callbacks=(Callback("isBadVersion", ("int",), "bool"),),
        master="VersionControl",
        global_calls=True,
    )
    aliases: ClassVar[Mapping[str, str]] = {"bad": "secret"}
    pasted_keys = ("n", "bad")
    referee_class = VersionControl

    @staticmethod
    def reply(number: int, secret: int) -> bool:
        return number >= secret

    def fewest_calls(self, n: int) -> int:
        """With two replies to each, k calls tell at most 2^k versions apart."""
        return (n - 1).bit_length()
