"""The facts of how a process ended."""

from typing import Literal

from msgspec import Struct

Breach = Literal[
    "cpu", "memory", "channel", "line", "printed", "scratch", "threads",
    "wall", "input", "stopped", "forever", "sleep", "starved",
]  # fmt: skip
"""Why a process was killed, or the limit that it had passed when it ended by itself."""

CPU_GRACE = 1.25
"""A process is killed only at this multiple of its CPU limit, to tell a near miss from a spin."""


class Ending(Struct, frozen=True, kw_only=True, gc=False):
    status: int
    """The exit code, or the negated number of the signal that ended it."""
    breach: Breach | None = None
    cpu_seconds: float = 0
    unbranched_seconds: float | None = None
    """If it was over its CPU limit on a path with forks: about what it needs without them."""
    memory_mb: float = 0
    refused: str = ""
    """The last action that the sandbox denied it."""
    asked_too_much: bool = False
    """It asked at once for more memory than its limit."""
    printed: str = ""
    last_printed: str = ""
    """If all that it prints is kept: what came after its last call."""
    host_fault: str = ""
    """What the host did to it, or failed to give it, that may have made it fail."""
    small_stack: str = ""
    """If the host keeps the stack smaller than it should be, a sentence that says so."""
