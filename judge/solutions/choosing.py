"""Tell solutions from their tests and helpers, and say which files each command takes."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from judge.core.results import LeftOut
from judge.core.text import listing
from judge.languages.registry import is_notebook
from judge.solutions.evidence import SourceFile
from judge.solutions.roles import Claim, Role

MOST_LISTED = 5
_DEFINITION = re.compile(r"^(?:def|class) .*(?:\n(?:[ \t)].*)?$)*", re.MULTILINE)
_NEEDS_NOTEBOOK = re.compile(r"\b(?:get_ipython|google\.colab|IPython)\b|^display\(", re.MULTILINE)
_WRITTEN = (Role.SOLUTION, Role.UNHINTED, Role.BROKEN)
"""The roles of a file that makes a real attempt."""
_DEFINED = (*_WRITTEN, Role.MISFIT, Role.STUB)
"""The roles of a file that defines the entry point at all."""


class RolePolicy(NamedTuple):
    ranks: Sequence[Collection[Role]]
    """The roles that are taken. Those of a later rank count only if no file has an earlier one."""
    only_one: bool = False
    """Whether a problem has one solution, so that a file which it imports is only a helper."""

    def taken(self, claims: Sequence[Claim]) -> list[Claim]:
        ranked = ([claim for claim in claims if claim.role in rank] for rank in self.ranks)
        return next(filter(None, ranked), [])


RUN = RolePolicy([(*_DEFINED, Role.NEAR_MISS)])
"""For `run` and `compare`: the user says that the folder holds solutions."""
CHECK = RolePolicy([(Role.SOLUTION, Role.BROKEN, Role.MISFIT, Role.STUB)])
"""For `check`: a repository holds much else, and an unrelated file must not fail the check."""
GRADE = RolePolicy([_WRITTEN, [Role.NEAR_MISS], [Role.MISFIT], [Role.STUB]], only_one=True)
"""For `grade`: several files of one rank, or a near miss, go to review."""


def settled(claims: Sequence[Claim], policy: RolePolicy) -> list[Claim]:
    """The same claims, with those of tests and helpers marked as such."""
    claims = [as_test(claim, claims) or claim for claim in claims]
    importers = [c for c in claims if c.role in (*_WRITTEN, Role.NEAR_MISS) and c.source.imported]
    return [_as_helper(claim, importers, policy) or claim for claim in claims]


def as_test(claim: Claim, others: Sequence[Claim]) -> Claim | None:
    """The claim marked as a test, if the file tests one of the others.

    A file that tests no other is a candidate solution, even if it is named like a test.
    """
    if claim.role is not Role.NO_ENTRY and claim.source.may_be_test:
        for other in others:
            if _is_test_of(claim, other):
                reason = f"it is taken for a test of {other.source.path.name}"
                return claim._replace(role=Role.TEST, reason=reason)
    return None


def _is_test_of(claim: Claim, other: Claim) -> bool:
    test, subject = claim.source, other.source
    if subject is test or subject.named_as_test or not subject.language:
        return False
    if claim.own_name and claim.problem != other.problem:
        return False
    if not test.named_as_test:  # It may be a solution with its own tests at the bottom.
        is_weaker = claim.role is Role.NEAR_MISS or (other.own_name and not claim.own_name)
        return is_weaker and test.imports(subject)
    if test.subject == subject.subject and subject.path.is_relative_to(test.project):
        return True
    is_rival = other.role is Role.NEAR_MISS or (
        other.role in _DEFINED and (other.own_name or not claim.own_name)
    )
    if not is_rival or test.imports(subject):
        return is_rival
    is_plainly_test = test.has_tests or test.project != test.path.parent
    is_written = other.role not in (Role.STUB, Role.MISFIT)
    return is_plainly_test and is_written and subject.path.is_relative_to(test.project)


def _as_helper(claim: Claim, others: Sequence[Claim], policy: RolePolicy) -> Claim | None:
    if claim.role is Role.TEST or (claim.own_name and not policy.only_one):
        return None
    for other in others:
        main, part = other.source, claim.source
        if main.imports(part) and _outranks(other, claim, policy) and not part.imports(main):
            reason = f"it is taken for a part of {main.path.name}, which imports it"
            return claim._replace(role=Role.HELPER, reason=reason)
    return None


def _outranks(importer: Claim, claim: Claim, policy: RolePolicy) -> bool:
    """Whether the importer is the solution, rather than the file that it imports."""
    if importer.role is Role.NEAR_MISS:
        return policy.only_one and not claim.own_name
    if claim.role not in _DEFINED or (claim.role is Role.MISFIT and not claim.own_name):
        return True
    if policy.only_one and importer.problem != claim.problem:
        return False
    is_stronger = importer.own_name and not claim.own_name
    return is_stronger or (policy.only_one and not importer.source.may_be_test)


def one_of_export(*pair: SourceFile) -> SourceFile | None:
    """Of a notebook and a script that was exported or copied from it, the one that runs."""
    script, notebook = sorted(pair, key=lambda source: is_notebook(source.path.name))
    if is_notebook(script.path.name) or not is_notebook(notebook.path.name):
        return None
    copied, original = (
        {"".join(text.split()) for text in _DEFINITION.findall(source.survey.code)}
        for source in (script, notebook)
    )
    if not copied or not copied <= original:
        return None
    runs = not (script.survey.syntax_error or _NEEDS_NOTEBOOK.search(script.survey.code))
    return script if runs else notebook


def summarised(left_out: Sequence[LeftOut]) -> list[LeftOut]:
    """Fold a long list into one entry, since a folder may hold thousands of unrelated files."""
    if len(left_out) <= MOST_LISTED:
        return list(left_out)
    first, *rest = left_out
    others = f"nor are {len(rest):,} more that are unlikely to be solutions"
    return [LeftOut(first.path, f"{first.reason}; {others}: {listing([e.path for e in rest])}")]
