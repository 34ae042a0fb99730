"""Find out whether a part of g++ was really killed from outside.

That would be the host's failure and no CE. But a source can make g++ print the same words, so the
step is run again with everything silenced that reads the source.
"""

import re

from judge.languages import toolchain
from judge.languages.base import BuildStep, StepOutcome, StepRunner
from judge.languages.cpp.compiler import linker

_ANY_DEATH = re.compile(r"signal terminated program|terminated with signal")
_DEATH_FROM_OUTSIDE = re.compile(
    r"(?:Hangup|Interrupt|Quit|Killed|Terminated) signal terminated program"
)
_SILENCER = "silencer.sh"
# The linker takes the place of collect2, which would report its death on the silenced stream.
_SCRIPT = b"""
case $1 in *collect2) shift; set -- "$LINKER" "$@";; esac
exec "$@" 2> /dev/null
"""


def run(step_runner: StepRunner, step: BuildStep) -> StepOutcome:
    """As `toolchain.run`. If a death is reported, the step is tried again to see if it is true."""
    outcome = toolchain.run(step_runner, step)
    if not outcome.ending.status or not _ANY_DEATH.search(outcome.log):
        return outcome
    again = toolchain.run(step_runner, _silenced(step))
    if _DEATH_FROM_OUTSIDE.search(again.log):
        raise toolchain.killed(step)
    return outcome if again.ending.status else again


def _silenced(step: BuildStep) -> BuildStep:
    """Only g++ itself can print, and it never reads the source."""
    argv = [word for word in step.argv if word != "-pipe"]  # A wrapper misses the end of a pipe.
    return BuildStep(
        [*argv, "-wrapper", f"/bin/sh,{toolchain.KIT_PATH}/{_SILENCER}"],
        {**step.files, **toolchain.in_kit({_SILENCER: _SCRIPT})},
        (*step.readable, "/bin/sh"),
        (*step.environment, ("LINKER", linker(step.argv[0]))),
    )
