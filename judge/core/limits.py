"""What one game may use."""

from typing import Annotated

from msgspec import Meta, Struct

MOST_CALLS = 10_000_000
MOST_SECONDS = 3600
MOST_MEMORY_MB = 65_536
Seconds = Annotated[float, Meta(gt=0, le=MOST_SECONDS)]


class Limits(Struct, frozen=True, kw_only=True):
    guesses: Annotated[int, Meta(ge=1, le=MOST_CALLS)] | None = None
    """The budget of counted calls. None if there is none, or the problem has no callbacks."""
    cpu_seconds: Seconds = 2
    wall_seconds: Seconds = 6
    memory_mb: Annotated[int, Meta(ge=16, le=MOST_MEMORY_MB)] = 256
    output_kb: Annotated[int, Meta(ge=1, le=1_048_576)] = 8192
