"""How a solution's author watches its games."""

from typing import Literal, NamedTuple

DESCRIPTOR = 3
"""A runner reads the debugger's input from this descriptor, or appends its profile to it."""
TYPED, SHOWN, INTERRUPTS, PROFILE = "typed", "shown", "interrupts", "profile"
"""The files in an observation's folder. All but the last are named pipes."""
BREAKPOINT_ADVICE = "no debugger is attached; remove it, or run with --debug"
LEFT_DEBUGGER = "you left the debugger, which ends the game"


class Observation(NamedTuple):
    kind: Literal["verbose", "debug", "profile"]
    folder: str = ""
    """A worker on this machine reaches the command through it. No solver can open it."""
