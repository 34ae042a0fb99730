"""The verdicts, and how those of the parts make that of the whole.

Where each is decided:

- A game that was played: `decide` in `engine/play/verdict.py`.
- A game that was not: CE in `engine/worker.py`, if the build failed, and SKIP in `engine/schedule/`
  or `packages/scoring.py`, if it cannot count.
- A case and a solution: `overall` of their parts, in `engine/scoring.py`. A solution that has no
  cases, since nothing shows its problem, gets CE there. A package's groups follow its own rules,
  in `packages/scoring.py` and `packages/graders.py`.
- JE: wherever the judge, its host, a referee, a validator or a grader is found to have failed. That
  is in `engine/`, `packages/` and `checks/`. JE outranks every other verdict, and has no score.

The students' `try_it.py` calls `decide` and `overall` too. Grading changes no verdict.
"""

from collections.abc import Iterable
from enum import Enum

from judge.core.text import plural


class Verdict(str, Enum):
    AC = "AC"
    WA = "WA"
    QLE = "QLE"
    TLE = "TLE"
    ILE = "ILE"
    MLE = "MLE"
    OLE = "OLE"
    RTE = "RTE"
    PE = "PE"
    CE = "CE"
    JE = "JE"
    SKIP = "SKIP"

    def __str__(self) -> str:
        return self.value

    @property
    def meaning(self) -> str:
        return self.meaning_for("guess")

    def meaning_for(self, noun: str) -> str:
        """What it means in a problem that has this noun for a counted call."""
        return _MEANINGS[self].format(calls=plural(noun))

    @property
    def is_exhaustion(self) -> bool:
        """Whether the game ran out of time or memory, after which its case is cut short."""
        return self in (Verdict.TLE, Verdict.ILE, Verdict.MLE)


_MEANINGS = {
    Verdict.AC: "accepted",
    Verdict.WA: "wrong answer",
    Verdict.QLE: "too many {calls}",
    Verdict.TLE: "CPU limit exceeded",
    Verdict.ILE: "idle",
    Verdict.MLE: "memory limit exceeded",
    Verdict.OLE: "output limit exceeded",
    Verdict.RTE: "crashed",
    Verdict.PE: "protocol error",
    Verdict.CE: "does not compile or load",
    Verdict.JE: "the judge failed",
    Verdict.SKIP: "not played",
}


def overall(verdicts: Iterable[Verdict]) -> Verdict:
    """JE if there is one, else the first failure, else AC."""
    failures = [verdict for verdict in verdicts if verdict is not Verdict.AC]
    if Verdict.JE in failures:
        return Verdict.JE
    return failures[0] if failures else Verdict.AC
