"""The problems, and everything that a plug-in imports to define one."""

from judge.core.limits import Limits
from judge.core.signature import Callback, Signature
from judge.problems.base import Flaw, Problem, Referee, Word, Words, WrongAnswer

__all__ = [
    "Callback",
    "Flaw",
    "Limits",
    "Problem",
    "Referee",
    "Signature",
    "Word",
    "Words",
    "WrongAnswer",
]
