"""A file may hold several solutions to one problem: `Solution2`, or `solve_bfs`."""

import functools
import operator
import re
from collections.abc import Callable, Iterator

from judge.checks.model import Check, File
from judge.checks.rules import Rule
from judge.checks.terms import ALL
from judge.core.results import LeftOut
from judge.core.signature import Signature
from judge.languages.base import Entry, Solution, Survey
from judge.problems.registry import get_problem
from judge.solutions.catalogue import BARE_NAME
from judge.solutions.entries import entry_points
from judge.solutions.inheritance import survey_of

_ENDING = re.compile(r"(?!_?(?i:helper|util|impl|inner|rec$))(?:[0-9_A-Z]\w*)?")
"""What may follow the entry point's name in that of a variant."""
_NOT_ASKED_FOR = "a further entry point in its file; a rule with 'entries: all' has each judged"
_REDEFINED = "it is defined more than once, and only one of them counts; give each its own name"


def with_variants(
    file: File, first: Check, check_of: Callable[[str, list[Rule]], Check]
) -> Iterator[Check | LeftOut]:
    """A check for each entry point that is asked for, and the others as left out."""
    solution = first.solution
    survey = survey_of(solution) if solution.entry else Survey(())
    if not (solution.entry and solution.problem) or survey.syntax_error:
        yield first
        return
    signature = get_problem(solution.problem).signature
    usual = _usual(solution.entry, survey, signature)
    variants = _variants(usual, survey, signature)
    for entry in {str(entry): entry for entry in survey.entries}.values():
        name, is_first = str(entry), str(entry) == str(solution.entry)
        is_variant = is_first or name in variants or entry.name == usual[0].name
        rules = [
            rule
            for rule in file.rules
            if not rule.entries
            or any(map(entry.is_called, rule.entries))
            or (is_variant and entry.owner in rule.entries)
        ]
        terms = functools.reduce(operator.or_, (r.terms for r in rules), file.terms) | file.given
        is_asked_for = (
            any(rule.entries for rule in rules)
            or any(map(entry.is_called, file.terms.listed))
            or (ALL in (terms.entries or ()) and (is_first or name in variants))
        )
        if terms.skip:
            continue
        if is_asked_for:
            yield check_of(name, rules)._replace(terms=terms, variant=name)
        elif is_first:
            yield first
        elif name in variants:
            yield LeftOut(solution.path, _NOT_ASKED_FOR, name, entry.line or None)
    for name in file.terms.listed:
        if not any(entry.is_called(name) for entry in survey.entries):
            yield LeftOut(solution.path, "the file has no such entry point", name)
    if _is_redefined(solution, survey, usual[0]):
        yield LeftOut(solution.path, _REDEFINED, f"{usual[0].name} (again)")


def _usual(chosen: Entry, survey: Survey, signature: Signature) -> list[Entry]:
    """The entry point that is taken by default, and then those of the same name."""
    found = entry_points(survey.entries, signature) or [chosen]
    return [entry for entry in found if entry.name == found[0].name]


def _variants(usual: list[Entry], survey: Survey, signature: Signature) -> set[str]:
    """An alias or an inherited method has the line of the original, and so is no variant."""
    best, lines = usual[0], {entry.line for entry in usual}
    alike = (
        entry
        for entry in survey.entries
        if entry.owner in ("", best.owner)
        or "solution" in entry.owner.lower()
        or entry.name == best.name != BARE_NAME
        if entry.name.startswith(best.name) and _ENDING.fullmatch(entry.name, len(best.name))
        if signature.arity in entry.arities and entry.line not in lines and not best.curried_over
    )
    return {str(entry) for entry in (*usual, *alike) if not entry.empty}


def _is_redefined(solution: Solution, survey: Survey, best: Entry) -> bool:
    """Whether the source defines it more often than the survey, which has only what counts."""
    name, indent = re.escape(best.name), r"(?: {1,4}|\t)" if best.owner else ""
    if solution.language == "python":
        definition = rf"^{indent}def {name}\("
    elif solution.language == "javascript":
        definition = rf"^(?:function {name} ?\(|var {name} ?=)"
    elif solution.language == "cpp" and best.owner:
        definition = rf"\b(?:class|struct) {re.escape(best.owner)}\s*\{{"
    else:
        return False
    written = re.findall(definition, survey.code, re.MULTILINE)
    return len(written) > len({e.line for e in survey.entries if e.name == best.name})
