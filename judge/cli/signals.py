"""Turn Ctrl-C and SIGTERM into one KeyboardInterrupt, though they often come in pairs.

`timeout` and `uv run` pass on a signal that the process group gets too, and people press twice.
The second would stop the reports of what was played from being written.
"""

import math
import signal
import time

SECONDS_OF_ONE_INTERRUPTION = 2


def interrupt_once() -> None:
    last = -math.inf

    def interrupt(*_: object) -> None:
        nonlocal last
        if time.monotonic() - last > SECONDS_OF_ONE_INTERRUPTION:
            last = time.monotonic()
            raise KeyboardInterrupt

    signal.signal(signal.SIGTERM, interrupt)
    if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:  # As it is in a background job.
        signal.signal(signal.SIGINT, interrupt)
