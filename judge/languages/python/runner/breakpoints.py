"""What `breakpoint()` and `pdb.set_trace()` do."""

import os
import sys
from collections.abc import Callable

from judge.core.observation import BREAKPOINT_ADVICE


class Breakpoint(BaseException):
    """Not an Exception, so that a solution's own `except Exception` does not hide the advice."""


def refuse(*_: object, **__: object) -> None:
    if os.environ.get("PYTHONBREAKPOINT") != "0":  # Python's own way to turn them all off.
        raise Breakpoint(BREAKPOINT_ADVICE)


def lead_to(hook: Callable[..., object]) -> None:
    """`pdb` is slow to import, so it is loaded in advance only for a solution that imports it."""
    sys.breakpointhook = hook
    if pdb := sys.modules.get("pdb"):
        vars(pdb)["set_trace"] = hook
