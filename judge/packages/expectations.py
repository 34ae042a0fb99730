"""What the format asks of a package's example submissions."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from judge.core.errors import InputError
from judge.core.text import shorten, suggestion
from judge.core.verdicts import Verdict
from judge.languages.base import Files
from judge.packages.globs import Glob

AC, WA, TLE, RTE = FORMAT_VERDICTS = Verdict.AC, Verdict.WA, Verdict.TLE, Verdict.RTE
"""The only verdicts that the format has."""
FINER = {
    AC: (AC,),
    WA: (WA, Verdict.QLE, Verdict.PE),
    TLE: (TLE, Verdict.ILE),
    RTE: (RTE, Verdict.MLE, Verdict.OLE),
}
_COARSE = {fine: verdict for verdict, group in FINER.items() for fine in group}
STANDARD_FOLDERS = {
    "accepted": AC,
    "wrong_answer": WA,
    "time_limit_exceeded": TLE,
    "run_time_error": RTE,
}
_PERMITTED_AND_REQUIRED: dict[str, tuple[tuple[Verdict, ...], tuple[Verdict, ...]]] = {
    "accepted": ((AC,), ()),
    "wrong_answer": ((AC, WA), (WA,)),
    "time_limit_exceeded": ((AC, TLE), (TLE,)),
    "run_time_error": ((AC, RTE), (RTE,)),
    "rejected": (FORMAT_VERDICTS, (WA, TLE, RTE)),
    "brute_force": ((AC, TLE, RTE), (TLE, RTE)),
}
_LEGACY_PERMITTED = {"time_limit_exceeded": (AC, WA, TLE), "run_time_error": FORMAT_VERDICTS}
PARTIALLY_ACCEPTED = "partially_accepted"
FOLDER_NAMES = (*_PERMITTED_AND_REQUIRED, PARTIALLY_ACCEPTED)
TAG = "@EXPECTED_RESULTS@:"
_TAG_VERDICTS = {
    **dict.fromkeys(("CORRECT", "ACCEPTED"), FINER[AC]),
    **dict.fromkeys(("WRONG-ANSWER", "NO-OUTPUT", "PRESENTATION-ERROR"), FINER[WA]),
    **dict.fromkeys(("TIMELIMIT", "TIME-LIMIT-EXCEEDED"), FINER[TLE]),
    **dict.fromkeys(("RUN-ERROR", "RUN-TIME-ERROR"), FINER[RTE]),
    "OUTPUT-LIMIT": (Verdict.OLE,),
    "MEMORY-LIMIT": (Verdict.MLE,),
    "COMPILER-ERROR": (Verdict.CE,),
}


def coarse(verdict: Verdict) -> Verdict:
    """The format's name for one of the judge's verdicts. CE, JE and SKIP stay as they are."""
    return _COARSE.get(verdict, verdict)


def finer(verdicts: Iterable[Verdict]) -> tuple[Verdict, ...]:
    return tuple(fine for verdict in verdicts for fine in FINER[verdict])


@dataclass(frozen=True, kw_only=True)
class Requirement:
    """What a submission must get on all of its cases, or on those that `cases` covers."""

    source: str
    """Where it is stated, in words that can start a sentence."""
    cases: Glob | None = None
    permitted: tuple[Verdict, ...] = FORMAT_VERDICTS
    required: tuple[Verdict, ...] = ()
    """If it has any, some case must get one of them."""
    score: tuple[float, float] | None = None
    message: str = ""
    for_time_limit: bool = True
    asks_anything: bool = True
    """False for an entry of `submissions.yaml` that sets no demand, and only names authors, say."""

    def covers(self, case: str) -> bool:
        return self.cases is None or self.cases.covers(case)

    @property
    def bound(self) -> Literal["lower", "upper", ""]:
        """Which bound on the time limit the times of its cases are."""
        if not self.for_time_limit:
            return ""
        if TLE not in self.permitted:
            return "lower"
        return "upper" if self.required == (TLE,) else ""


class Expectation(NamedTuple):
    requirements: tuple[Requirement, ...] = ()
    overall: tuple[Verdict, ...] = ()
    """If it has any, the submission's own verdict must be one of them."""
    partial: bool = False
    """It must score, and fall short of the best score."""
    sufficient: Verdict | None = None
    """With this as its own verdict it need not meet the requirements, as under problemtools."""

    def bounds(self, which: str, case: str) -> bool:
        return any(each.bound == which and each.covers(case) for each in self.requirements)


def folder_requirement(name: str, *, legacy: bool) -> Requirement | None:
    """What a folder of this name asks for, unless `submissions.yaml` changes it."""
    if name not in _PERMITTED_AND_REQUIRED:
        return None
    permitted, required = _PERMITTED_AND_REQUIRED[name]
    return Requirement(
        source=f"the folder {name}",
        permitted=_LEGACY_PERMITTED.get(name, permitted) if legacy else permitted,
        required=required,
        for_time_limit=not legacy or name in ("accepted", "time_limit_exceeded"),
    )


def tagged_verdicts(path: str, files: Files) -> tuple[Verdict, ...]:
    """The verdicts that DOMjudge's tag lists, in the first of the files that has one."""
    for name in sorted(files):
        text = files[name].decode("latin-1").replace("\0", "").upper()
        if found := re.search(rf"{TAG}([\w, \t-]*)", text):
            words = [word.strip("- \t").replace("_", "-") for word in found[1].split(",")]
            for word in words:
                if word not in _TAG_VERDICTS:
                    file = f"{path}/{name}" if not path.endswith(f"/{name}") else path
                    line = text.count("\n", 0, found.start()) + 1
                    hint = suggestion(word[:60], _TAG_VERDICTS)
                    raise InputError(f"{file}:{line}: {TAG} has '{shorten(word)}'; {hint}")
            return tuple(dict.fromkeys(each for word in words for each in _TAG_VERDICTS[word]))
    return ()
