"""What a case's group did to its points. Only verdicts and points are used: all may see those."""

from judge.core.results import CaseResult
from judge.core.text import one_line, shorten
from judge.core.verdicts import Verdict


def is_forfeited(case: CaseResult) -> bool:
    """Whether it was passed, and earns nothing because of its group."""
    return bool(case.group) and case.verdict is Verdict.AC and case.score == 0 < case.points


def with_group(text: str, case: CaseResult) -> str:
    """A case's summary, followed by its group if it fell short of its points."""
    if not case.group or case.score is None:
        return text
    group = f"group '{shorten(one_line(case.group), 24)}'"
    if is_forfeited(case):
        remark = f"no points, as {group} failed"
    elif 0 < case.score < case.points:
        remark = f"the lowest share in {group}"
    elif case.verdict is not Verdict.AC:
        remark = f"in {group}"
    else:
        return text
    return f"{text}; {remark}" if text else remark
