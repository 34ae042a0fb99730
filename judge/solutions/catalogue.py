"""Decide which problem each of a source's entry points belongs to."""

import re
from collections.abc import Mapping

from judge.core.signature import Signature
from judge.languages.base import Entry, Survey
from judge.problems.ambiguous_names import needs_evidence
from judge.problems.registry import is_built_in
from judge.solutions.entries import entry_points, names_a_callback

BARE_NAME = "solve"
_DECLARING_WORD = r"\b(?:def|function|bool|boolean|int|long|void)[ \t]+"


class Catalogue:
    def __init__(self, signatures: Mapping[str, Signature]) -> None:
        self.signatures = signatures
        self.own_names = {
            problem: [name for name in signature.names if self._accepting(name) == [problem]]
            for problem, signature in signatures.items()
        }
        """The entry points' names that mean this problem and no other."""

    def entry_points(self, survey: Survey, problem: str) -> list[Entry]:
        """The best first, and without those that are another problem's."""
        found = entry_points(survey.entries, self.signatures[problem])
        return [entry for entry in found if problem in self.claimants(entry)]

    def claimants(self, entry: Entry) -> list[str]:
        """The problems that it may be an entry point of.

        A curried entry goes to those whose callback its parameter is named after. If there is none,
        it goes to a problem only if no other has global calls.
        """
        if not entry.curried_over or self._accepting(entry.name):
            return self._accepting(entry.name)
        able = [key for key, signature in self.signatures.items() if signature.global_calls]
        named = [key for key in able if names_a_callback(entry, self.signatures[key])]
        if named:
            return _plugins_first(named)
        return able if len(able) == 1 else []

    def lacks_evidence(self, survey: Survey, entry: Entry, problem: str) -> bool:
        """Whether the entry point may have its name by chance."""
        signature = self.signatures[problem]
        return needs_evidence(problem) and not (
            signature.arity in entry.arities and uses_callback(survey, signature, entry)
        )

    def _accepting(self, name: str) -> list[str]:
        problems = [key for key, signature in self.signatures.items() if name in signature.names]
        return problems if name == BARE_NAME else _plugins_first(problems)


def uses_callback(survey: Survey, signature: Signature, entry: Entry | None = None) -> bool:
    """Whether the code makes a counted call, or hands the function on."""
    if entry and entry.curried_over:
        return any(len(re.findall(_word(name), survey.code)) > 1 for name in entry.curried_over)
    names = [callback.name for callback in signature.callbacks if callback.counted]
    return not names or any(_uses(survey.code, name, signature.global_calls) for name in names)


def _uses(code: str, name: str, is_global: bool) -> bool:
    word = _word(name)
    code = re.sub(_DECLARING_WORD + word, " ", code)
    if is_global:
        code = re.sub(rf"(?<!this)(?<!self)(?<!super)(?:\.|->){word}", " ", code)
    if re.search(rf"{word}\s*\(", code):
        return True
    is_variable = re.search(rf"{word} *(?:[-+<>=!.\[]|in\b)|(?:[<>]|[<>=!]=) *{word}", code)
    return bool(re.search(word, code)) and not is_variable


def _word(name: str) -> str:
    return rf"(?<![\w$]){re.escape(name)}(?![\w$])"


def _plugins_first(problems: list[str]) -> list[str]:
    """The plug-ins among them, or all if there is none."""
    return [problem for problem in problems if not is_built_in(problem)] or problems
