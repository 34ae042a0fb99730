"""How a solution's author watches its games."""

from typing import Literal, NamedTuple

DESCRIPTOR = 3
"""From which a runner reads what is typed, or to which it appends a line of profile."""
TYPED, SHOWN, INTERRUPTS, PROFILE = "typed", "shown", "interrupts", "profile"
"""The files in an observation's folder. All but the last are named pipes."""
BREAKPOINT_ADVICE = "no debugger is attached; remove it, or run with --debug"
LEFT_DEBUGGER = "you left the debugger, which ends the game"


class Observation(NamedTuple):
    kind: Literal["verbose", "debug", "profile"]
    folder: str = ""
    """Through which a worker on this machine reaches the command. No solver can open it."""
