"""Tell solutions from the other files of a repository, by what their paths and rules add."""

import difflib
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from judge.checks.terms import ALL, FOLDERS, Terms
from judge.checks.walk import files_under
from judge.core.errors import InputError
from judge.core.files import MEGABYTE
from judge.core.signature import Signature
from judge.languages.base import CURRIED
from judge.languages.registry import language_of
from judge.problems.ambiguous_names import needs_evidence
from judge.solutions.catalogue import BARE_NAME, uses_callback
from judge.solutions.choosing import CHECK, as_test
from judge.solutions.entries import misnamed
from judge.solutions.evidence import SourceFile
from judge.solutions.naming import (
    is_scaffolding,
    only_declares,
    other_language,
    problem_named,
    words_of,
)
from judge.solutions.roles import Claim, Classifier, Hint, Role

_BARE_DEFINITION = re.compile(rf"{BARE_NAME}(?: *= *(?:function *)?)? *\(([^()]{{0,300}})\)")
_INHERITS = re.compile(r"class Solution\w* *(?:\((?!object\)|\))|extends |: *public )")
_MAY_HOLD_CODE = re.compile(r"(?:\.(?:h|hh|hpp|[jt]sx|py[23w]|txt)|[. ][0-9]+|(?:^|[ _-])[^.]*)$")
"""Besides sources: headers and the like, and names with no ending, such as `1. Two Sum`."""
UNKNOWN_KIND = "it is not a source file that the judge knows"


class Recognition(NamedTuple):
    """What a file is taken for."""

    problems: tuple[str, ...] = ()
    """Those that the file is a solution to."""
    by_hint: bool = False
    """Its source alone did not show it, so it may be a mere helper of a solution beside it."""
    doubt: str = ""
    """Why a file that looks like a solution is not taken for one."""
    namesake: bool = False
    """It has an entry point's name, and is evidently something else."""
    faint_doubt: str = ""
    """As `doubt`, for a file that is unlikely to be a solution. Many are listed as one."""
    entry: str | None = None
    """Its entry point, if that is in a class where it would not be looked for."""


class Recogniser:
    def __init__(self, signatures: Mapping[str, Signature]) -> None:
        self._signatures = signatures
        self._classifier = Classifier(signatures)
        self._accepting_bare = {
            p: each for p, each in signatures.items() if BARE_NAME in each.names
        }
        self._own_names = {
            name: problem
            for problem, names in self._classifier.catalogue.own_names.items()
            for name in names
            if name != BARE_NAME
        }
        self._rare_names = [n.lower() for n, p in self._own_names.items() if not needs_evidence(p)]
        starts = sorted({re.escape(name[:4]) for name in self._rare_names})
        self._begins_alike = re.compile(rf"(?:{'|'.join(starts)})\w*(?= *[(=])")
        self._claims_under: dict[tuple[Path, str | None], list[Claim]] = {}

    def examine(self, path: Path, names: tuple[str, ...], terms: Terms) -> Recognition:
        """`names` are the path's `telling_names`."""
        source = SourceFile(path, names)
        runnable = source.language or (terms.program and os.access(path, os.X_OK))
        if only_declares(path.name):
            return Recognition()
        if not (runnable or other_language(path.name)):
            is_relevant = _MAY_HOLD_CODE.search(path.name) and self._shows_entry(source)
            return Recognition(doubt=UNKNOWN_KIND if is_relevant else "")
        hinted = terms.problem or problem_named(names, self._signatures)
        if terms.program and runnable:
            if hinted is None:
                raise InputError(f"{path}: a program needs --problem, or 'problem' in its rule")
            return Recognition((hinted,), by_hint=True)
        own_place = [name for name in names if name not in FOLDERS][:2]
        filed = bool(hinted and (terms.verdict or problem_named(own_place, [hinted])))
        hint = Hint(hinted, filed, [hinted] if hinted and terms.verdict else [], among_others=True)
        if source.language and terms.entry:
            return self._with_given_entry(source, terms.entry, hint)
        if source.language and not (self._is_worth_parsing(source, hint) or source.refusal):
            is_settled = terms.problem or source.named_as_test
            return (
                Recognition() if is_settled else self._without_parsing(source)
            )  # Most files end here.
        claims = self._claims(source, hint)
        is_labelled = terms.verdict and not is_scaffolding(path.name)
        if claims and source.may_be_test and not is_labelled:
            others = self._claims_near(source, hinted)
            claims = [as_test(claim, others) or claim for claim in claims]
        taken = CHECK.taken(claims)
        own = [claim for claim in taken if claim.own_name]
        if any(claim.problem == terms.problem for claim in taken if own):
            return Recognition((terms.problem or "",))
        if taken:
            return Recognition(tuple(claim.problem for claim in own or taken), by_hint=not own)
        if not claims and source.refusal and self._shows_entry(source):
            return Recognition(doubt=source.refusal)
        claims = [claim for claim in claims if terms.problem in (None, claim.problem)]
        if ALL in (terms.entries or ()) and (in_a_class := self._in_any_class(claims)):
            return in_a_class
        return self._doubt(claims)

    def _shows_entry(self, source: SourceFile) -> bool:
        """Whether an entry point's name is in a file that may be large, or no text at all."""
        try:
            with source.path.open("rb") as file:
                data = file.read(MEGABYTE)
        except OSError:
            return False
        return b"\0" not in data and any(
            re.search(re.escape(name).encode() + rb" *[(=]", data)
            for name, problem in self._own_names.items()
            if not needs_evidence(problem) or problem_named(source.names, [problem])
        )

    def _in_any_class(self, claims: list[Claim]) -> Recognition | None:
        for source, problem, role, _, _ in claims:
            signature = self._signatures[problem]
            near = misnamed(source.survey, [signature]) if role is Role.NEAR_MISS else None
            is_own = near and self._own_names.get(near.name) == problem
            if near and is_own and signature.arity in near.arities and not near.empty:
                return Recognition((problem,), entry=str(near))
        return None

    def _claims(self, source: SourceFile, hint: Hint) -> list[Claim]:
        if source.language and not self._is_worth_parsing(source, hint):
            return []
        return self._classifier.claims(source, hint)

    def _is_worth_parsing(self, source: SourceFile, hint: Hint, *wanted: str) -> bool:
        if hint.problem:
            signature = self._signatures[hint.problem]
            wanted += signature.names
            if signature.global_calls:
                wanted += (CURRIED,)
        if hint.filed or any(name in source.text for name in wanted):
            return True
        if any(self._classifier.mentioned(source)) or self._misspells(source):
            return True
        likely = (self._is_likely(source.text, problem) for problem in self._accepting_bare)
        is_bare = _BARE_DEFINITION.search(source.text) and any(likely)
        return bool(is_bare or _INHERITS.search(source.text))

    def _misspells(self, source: SourceFile) -> bool:
        """Whether it nearly has an entry point's name. A typo must not hide a solution."""
        words = set(self._begins_alike.findall(source.text.lower()))
        return any(difflib.get_close_matches(word, self._rare_names, 1, 0.9) for word in words)

    def _claims_near(self, test: SourceFile, hinted: str | None) -> list[Claim]:
        """The claims of the files that it may test, even if those are not being checked."""
        if not test.named_as_test:
            return [claim for each in test.helpers for claim in self._claims(each, Hint(hinted))]
        top = test.project
        if (top, hinted) not in self._claims_under:
            paths = (path for path in files_under(top) if language_of(path.name) and path.is_file())
            sources = (SourceFile(path, (*path.relative_to(top).parts[::-1], "")) for path in paths)
            found = [claim for each in sources for claim in self._claims(each, Hint(hinted))]
            self._claims_under[top, hinted] = found
        return self._claims_under[top, hinted]

    def _doubt(self, claims: list[Claim]) -> Recognition:
        """Say why a file that is no solution looks like one, if it does."""
        for claim in sorted(claims, key=lambda claim: claim.role is Role.UNHINTED):
            if claim.role is Role.UNHINTED:
                return self._unhinted([each for each in claims if each.role is Role.UNHINTED])
            if claim.own_name or claim.role is not Role.NEAR_MISS or self._is_listed(claim):
                is_other = claim.role in (Role.NAMESAKE, Role.TEST)
                return Recognition(doubt=claim.reason, namesake=is_other)
        return Recognition()

    def _is_listed(self, near_miss: Claim) -> bool:
        """Whether it is worth a mention. Thousands of files have a `solve` in some class."""
        source, problem = near_miss.source, near_miss.problem
        placed = problem_named(source.names, [problem]) or FOLDERS.keys() & set(source.names)
        return (
            bool(placed)
            or problem in self._classifier.mentioned(source)
            or (not needs_evidence(problem) and self._misspells(source))
        )

    def _unhinted(self, claims: list[Claim]) -> Recognition:
        recognition = Recognition()
        for source, problem, _, reason, _ in claims:
            if uses_callback(source.survey, self._signatures[problem]):
                if self._is_likely(source.survey.code, problem):
                    return Recognition(doubt=_wanting_hint(reason, problem))
                recognition = Recognition(faint_doubt=_wanting_hint(reason, problem))
        return recognition

    def _is_likely(self, code: str, problem: str) -> bool:
        """Whether a bare `solve` makes the problem's calls, or else has similar parameters."""
        signature = self._signatures[problem]
        if calls := [call.name for call in signature.callbacks if call.counted]:
            return any(call in code and re.search(rf"\b{call}\b", code) for call in calls)
        declared = words_of(" ".join(signature.declared)).split()
        given = words_of(" ".join(_BARE_DEFINITION.findall(code)[:1]))
        return bool(signature.callbacks) or max(declared, key=declared.count, default="") in given

    def _without_parsing(self, source: SourceFile) -> Recognition:
        """Thousands of files may have an unlikely `solve`, so commas are counted, not parsed."""
        for parameters in _BARE_DEFINITION.findall(source.text)[:1]:
            arity = sum(each.strip() not in ("", "self") for each in parameters.split(","))
            for problem, signature in self._accepting_bare.items():
                if signature.arity == arity and not signature.callbacks:
                    reason = f"nothing says which problem {BARE_NAME} is for"
                    return Recognition(faint_doubt=_wanting_hint(reason, problem))
        return Recognition()

    def _with_given_entry(self, source: SourceFile, wanted: str, hint: Hint) -> Recognition:
        if not self._is_worth_parsing(source, hint, wanted.rpartition(".")[2]):
            return Recognition()
        likely = hint.problem or next(self._classifier.mentioned(source), None)
        for entry in source.survey.entries:
            if entry.is_called(wanted):
                own_names = self._classifier.catalogue.own_names
                named = (key for key, own in own_names.items() if entry.name in own)
                if problem := next(named, likely):
                    return Recognition((problem,))
                return Recognition(doubt=f"nothing says which problem {entry} is for")
        claims = self._claims(source, hint)
        if not (claims and likely) or is_scaffolding(source.names[0]):
            return Recognition()
        if source.survey.syntax_error:
            return Recognition((likely,), by_hint=True)
        return Recognition(doubt=f"it has no {wanted}, the entry point that was asked for")


def _wanting_hint(reason: str, problem: str) -> str:
    return f"{reason}; if it is {problem}, say so in its path or in a rule"
