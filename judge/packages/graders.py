"""The legacy format's graders, which make a group's result of its members' results."""

import math
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from judge.core.errors import JudgeError
from judge.core.text import one_line, shorten
from judge.core.verdicts import Verdict, overall
from judge.packages.groups import DIGITS, SCORE_MODES, Grading

RunGrader = Callable[[Sequence[str], bytes], bytes]
"""The custom grader's output for these arguments and this input. Raises JudgeError if it fails."""

_WORST_FIRST = (Verdict.RTE, Verdict.MLE, Verdict.TLE, Verdict.ILE, Verdict.OLE, Verdict.WA)
_FOR_GRADER = {
    Verdict.AC: "AC",
    Verdict.RTE: "RTE",
    Verdict.MLE: "RTE",
    Verdict.TLE: "TLE",
    Verdict.ILE: "TLE",
}
_OUTPUT = re.compile(
    rb"\s*(AC|WA|TLE|RTE|MLE|OLE|JE)\s+([-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?)\s*"
)


class MemberResult(NamedTuple):
    verdict: Verdict
    score: float = 0
    message: str = ""
    """The cause, if the verdict is JE."""


def grade(rule: Grading, members: Sequence[MemberResult], run_grader: RunGrader) -> MemberResult:
    result = _custom(rule, members, run_grader) if rule.custom else _default(rule, members)
    low, high = rule.range
    if not math.isfinite(result.score):
        return MemberResult(Verdict.JE, message="the score is not a finite number")
    if result.verdict is Verdict.AC and not low <= result.score <= high:
        cause = f"the score of {result.score:.10g} is outside the range {low:g} to {high:g}"
        return MemberResult(Verdict.JE, message=cause)
    return result


def _default(rule: Grading, members: Sequence[MemberResult]) -> MemberResult:
    if "ignore_sample" in rule.flags:
        members = members[-1:]
    verdicts = [member.verdict for member in members]
    if rule.verdict_mode == "always_accept" or (
        "accept_if_any_accepted" in rule.flags and Verdict.AC in verdicts
    ):
        verdict = Verdict.AC
    elif rule.verdict_mode == "first_error":
        verdict = overall(verdicts)
    else:
        verdict = next((worst for worst in _WORST_FIRST if worst in verdicts), overall(verdicts))
    score = SCORE_MODES[rule.score_mode]([member.score for member in members])
    return MemberResult(verdict, round(score, DIGITS))


def _custom(rule: Grading, members: Sequence[MemberResult], run_grader: RunGrader) -> MemberResult:
    codes = [_FOR_GRADER.get(member.verdict, "WA") for member in members]
    lines = [f"{code} {float(each.score)}\n" for code, each in zip(codes, members, strict=True)]
    try:
        output = run_grader(rule.flags, "".join(lines).encode())
    except JudgeError as error:
        return MemberResult(Verdict.JE, message=str(error))
    if not (parts := _OUTPUT.fullmatch(output)):
        printed = one_line(shorten(output.decode(errors="replace").strip()))
        cause = f"the grader printed '{printed}', and not a verdict and a score"
        return MemberResult(Verdict.JE, message=cause)
    code = parts[1].decode()
    if code == "JE":
        return MemberResult(Verdict.JE, message="the grader reported a judge error")
    verdict = members[codes.index(code)].verdict if code in codes else Verdict(code)
    return MemberResult(verdict, float(parts[2]))
