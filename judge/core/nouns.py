"""A problem's own words, as reports may print them: short, and with nothing that is markup."""

import re
from collections.abc import Iterable

from judge.core.results import CaseResult, SolutionResult

LONGEST_NOUN = 24
_MARKUP = re.compile(r"[^\w -]|_")


def call_noun(cases: Iterable[CaseResult]) -> str:
    """What these cases call a counted call, if they agree."""
    return _shared({case.noun for case in cases}, "call")


def sample_noun(cases: Iterable[CaseResult]) -> str:
    return _shared({case.sample_noun for case in cases}, "sample")


def meaning(result: CaseResult | SolutionResult) -> str:
    """What its verdict means, in its problem's own words."""
    cases = [result] if isinstance(result, CaseResult) else result.cases
    return result.verdict.meaning_for(call_noun(cases))


def _shared(nouns: set[str], otherwise: str) -> str:
    if len(nouns) != 1:
        return otherwise
    return _MARKUP.sub(" ", nouns.pop())[:LONGEST_NOUN].strip() or otherwise
