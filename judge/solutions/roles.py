"""Say what one file is to each problem, by reading it and never running it."""

import re
from collections.abc import Collection, Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple

from judge.core.signature import Signature
from judge.languages.base import CURRIED, Entry, Survey
from judge.problems.ambiguous_names import needs_evidence
from judge.solutions.catalogue import BARE_NAME, Catalogue, uses_callback
from judge.solutions.entries import absence, entry_points, misnamed, names_a_callback
from judge.solutions.evidence import SourceFile
from judge.solutions.naming import is_scaffolding, names_a_sequel, other_language, problem_named


class Role(Enum):
    SOLUTION = auto()
    UNHINTED = auto()
    """Its entry point has a name that several problems accept, and nothing says which is meant."""
    BROKEN = auto()
    """It does not parse, and shows no entry point, but seems meant for the problem."""
    MISFIT = auto()
    """Its entry point has the wrong number of parameters."""
    STUB = auto()
    NEAR_MISS = auto()
    """Its entry point is misspelt, or in another class."""
    NAMESAKE = auto()
    """It has an entry point's name by chance: the arguments or the calls are not the problem's."""
    NO_ENTRY = auto()
    OTHER_LANGUAGE = auto()
    TEST = auto()
    HELPER = auto()


class Claim(NamedTuple):
    """What one file is to one problem."""

    source: SourceFile
    problem: str
    role: Role
    reason: str = ""
    """What to say if a command leaves the file out."""
    own_name: bool = False
    """It shows a name that means this problem, unlike a bare `solve`."""


class Hint(NamedTuple):
    """What is known of a file from outside it."""

    problem: str | None = None
    """The one that its path, a rule or an option names."""
    filed: bool = False
    """Whether it lies exactly where a solution to that problem would."""
    expected: Collection[str] = ()
    """The problems that solutions are expected for. Their names need no further evidence."""
    entry: str | None = None
    among_others: bool = False
    """Other problems are solved here too, so `two_sum_2.py` is for a sequel, not a second try."""


class Classifier:
    def __init__(self, signatures: Mapping[str, Signature]) -> None:
        self.signatures = signatures
        self.catalogue = Catalogue(signatures)
        self._own_names = {
            problem: [name for name in names if name != BARE_NAME]
            for problem, names in self.catalogue.own_names.items()
        }

    def claims(self, source: SourceFile, hint: Hint) -> list[Claim]:
        """One for each problem that it has something to do with."""
        examine = self._claim if source.language else self._foreign_claim
        return [claim for key in self.signatures if (claim := examine(source, key, hint))]

    def mentioned(self, source: SourceFile) -> Iterator[str]:
        """The problems whose own names are in its text. This takes no parsing."""
        for problem, signature in self.signatures.items():
            may_be_curried = signature.global_calls and CURRIED in source.text
            calls = [callback.name for callback in signature.callbacks if may_be_curried]
            if any(name in source.text for name in (*self._own_names[problem], *calls)):
                yield problem

    def _claim(self, source: SourceFile, problem: str, hint: Hint) -> Claim | None:
        signature, hinted = self.signatures[problem], hint.problem == problem
        entries = self._entries(source, problem, hint)
        fits = bool(entries) and signature.arity in entries[0].arities
        own = any(e.is_called(hint.entry) or self._is_own(e, problem) for e in entries)
        is_sequel = hint.among_others and names_a_sequel(source.names, problem)
        if is_sequel and not hinted and (needs_evidence(problem) or not (own and fits)):
            return None
        if not (own or fits):
            claim = self._claim_without_entry(source, problem, hint)
            if entries and not claim and len(self.signatures) == 1:
                return Claim(source, problem, Role.MISFIT, _misfit(entries[0], problem, signature))
            return claim
        entry = entries[0]
        if entry.empty and source.named_as_test:
            role, reason = Role.TEST, ""
        elif reason := self._objection(source, problem, hint, entry):
            role = Role.NAMESAKE
        elif not (own or hinted or problem in hint.expected):
            role, reason = Role.UNHINTED, f"nothing says which problem {entry} is for"
        elif entry.empty:
            role, reason = Role.STUB, f"{entry} is an empty stub"
        elif not fits:
            role, reason = Role.MISFIT, _misfit(entry, problem, signature)
        else:
            role = Role.SOLUTION
        return Claim(source, problem, role, reason, own)

    def _entries(self, source: SourceFile, problem: str, hint: Hint) -> list[Entry]:
        """A named entry counts for each problem that accepts the name, unlike a curried one."""
        signature, alone = self.signatures[problem], len(self.signatures) == 1
        given = [entry for entry in source.survey.entries if entry.is_called(hint.entry)]
        if fitting := [entry for entry in given if alone or signature.arity in entry.arities]:
            return fitting
        return [
            entry
            for entry in entry_points(source.survey.entries, signature)
            if not entry.curried_over or problem in (hint.problem, *self.catalogue.claimants(entry))
        ]

    def _is_own(self, entry: Entry, problem: str) -> bool:
        return entry.name in self._own_names[problem] or (
            self.catalogue.claimants(entry) == [problem]
            and names_a_callback(entry, self.signatures[problem])
        )

    def _claim_without_entry(self, source: SourceFile, problem: str, hint: Hint) -> Claim | None:
        signature, survey = self.signatures[problem], source.survey
        named_as_test = is_scaffolding(source.names[0])
        if named_as_test and (source.has_tests or survey.syntax_error):
            return None
        hinted, common = hint.problem == problem, needs_evidence(problem)
        filed = hinted and hint.filed and not named_as_test
        meant = hinted or problem in hint.expected
        if source.refusal:
            return Claim(source, problem, Role.NO_ENTRY, source.refusal) if meant else None
        own = source.seems_to_define(self._own_names[problem], only_as_function=common)
        if survey.syntax_error:
            unread = set(signature.names) - {entry.name for entry in survey.entries}
            tries = own or (meant and source.seems_to_define(unread, only_as_function=common))
            by_place = filed and (not common or problem in hint.expected)
            if (tries or by_place) and not self._objection(source, problem, hint):
                return Claim(source, problem, Role.BROKEN, survey.syntax_error, own)
        near = _near_miss(survey, signature)
        plausible = (near or filed) and not self._objection(source, problem, hint)
        if near and (filed or plausible):
            return Claim(source, problem, Role.NEAR_MISS, absence(survey, [signature]))
        if plausible or (own and not named_as_test):
            return Claim(source, problem, Role.NO_ENTRY, absence(survey, [signature]))
        return None

    def _objection(
        self, source: SourceFile, problem: str, hint: Hint, entry: Entry | None = None
    ) -> str:
        """Why the file is no solution in spite of its names. A broken one may show no `entry`."""
        signature = self.signatures[problem]
        if not needs_evidence(problem) or problem in hint.expected:
            return ""
        if entry and signature.arity not in entry.arities:
            return _misfit(entry, problem, signature)
        if uses_callback(source.survey, signature, entry) or any(
            uses_callback(helper.survey, signature) for helper in source.helpers
        ):
            return ""
        calls = " or ".join(call.name for call in signature.callbacks if call.counted)
        return f"it never calls {calls}, as a solution to {problem} would"

    def _foreign_claim(self, source: SourceFile, problem: str, hint: Hint) -> Claim | None:
        """In an unsupported language, go by an entry point's name in any casing, or the path."""
        language = other_language(source.path.name)
        if not language or (hint.among_others and names_a_sequel(source.names, problem)):
            return None
        text = re.sub("[-_]", "", source.text.lower())
        names = (name.lower().replace("_", "") for name in self._own_names[problem])
        own = any(name in text and re.search(rf"\b{name}\b", text) for name in names)
        placed = (hint.filed and hint.problem == problem) or problem_named(source.names, [problem])
        calls = (call.name.lower() for call in self.signatures[problem].callbacks if call.counted)
        if needs_evidence(problem) and problem not in hint.expected and not (own and placed):
            meant = (own or placed) and any(re.search(rf"\b{call} ?\(", text) for call in calls)
        else:
            meant = bool(own or placed)
        if not meant or (source.named_as_test and re.search(r"\b(?:testing|assert)", text)):
            return None
        return Claim(source, problem, Role.OTHER_LANGUAGE, not_a_module(language), own)


def _near_miss(survey: Survey, signature: Signature) -> Entry | None:
    """A misspelt entry point, unless it is more likely a test or a helper called `solver`."""
    near = misnamed(survey, [signature])
    if not near or "test" in near.name.lower():
        return None
    if "solv" in near.name.lower() and signature.arity not in near.arities:
        return None
    return near


def not_a_module(language: str) -> str:
    return f"{language} is not among the languages whose functions the judge can call"


def _misfit(entry: Entry, problem: str, signature: Signature) -> str:
    return f"{entry} does not take the arguments of {problem} ({', '.join(signature.declared)})"
