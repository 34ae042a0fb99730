"""Take the preprocessor's lines out of C++ code, so that its brackets pair up."""

import re
from dataclasses import dataclass

from judge.languages.outline import blank, spaces_for

_DIRECTIVE = re.compile(r"^[ \t]*#[ \t]*(?P<word>\w*)(?P<rest>(?:\\\n|.)*)", re.MULTILINE)
_ONE_MACRO = re.compile(r"(?P<negated>! ?)?(?:defined ?\(? ?)?(?P<name>\w+) ?\)?")
_NAME = re.compile(r"\w+")
_PREDEFINED = ("ONLINE_JUDGE", "__cplusplus", "__GNUC__", "__GNUG__", "__linux__", "__unix__")
_CONSTANTS = {"0": False, "false": False, "1": True, "true": True}


@dataclass
class _Branch:
    """The code between two directives of one conditional."""

    start: int
    is_likely: bool
    """Whether its condition seems to hold."""
    is_certain: bool
    """Whether `is_likely` is known, as for `#if 0`, rather than guessed."""
    end: int = 0
    open_brackets: int = 0


def without_directives(code: str) -> str:
    """Every branch of a conditional stays, unless the branches only make sense one at a time."""
    defined, left_out, position = set(_PREDEFINED), list[_Branch](), 0
    conditionals = [[_Branch(0, is_likely=True, is_certain=True)]]
    for found in _DIRECTIVE.finditer(code):
        word, rest, current = found["word"], " ".join(found["rest"].split()), conditionals[-1][-1]
        current.open_brackets += _open_brackets(code[position : found.start()])
        current.end = position = found.end()
        if word in ("if", "ifdef", "ifndef"):
            conditionals.append([_branch(position, word, rest, defined)])
        elif word in ("elif", "elifdef", "elifndef", "else") and len(conditionals) > 1:
            conditionals[-1].append(_branch(position, word, rest, defined))
        elif word == "endif" and len(conditionals) > 1:
            kept, dropped = _choose(conditionals.pop())
            conditionals[-1][-1].open_brackets += sum(branch.open_brackets for branch in kept)
            left_out += dropped
        elif word == "define" and current.is_likely:
            defined.update(_NAME.findall(rest)[:1])
        elif word == "undef" and current.is_likely:
            defined.discard(rest)
    return _without(left_out, blank(code, _DIRECTIVE))


def _branch(start: int, word: str, condition: str, defined: set[str]) -> _Branch:
    """A condition that is more than a constant or one macro is taken to hold."""
    if word == "else" or condition in _CONSTANTS:
        return _Branch(start, is_likely=_CONSTANTS.get(condition, True), is_certain=True)
    holds = True
    if found := _ONE_MACRO.fullmatch(condition):
        is_negated = word.endswith("ndef") or bool(found["negated"])
        holds = (found["name"] in defined) != is_negated
    return _Branch(start, is_likely=holds, is_certain=False)


def _choose(branches: list[_Branch]) -> tuple[list[_Branch], list[_Branch]]:
    """Those that stay, and the others."""
    kept = []
    for branch in branches:
        if branch.is_likely or not branch.is_certain:
            kept.append(branch)
        if branch.is_likely and branch.is_certain:
            break
    if any(branch.open_brackets for branch in kept):
        kept = [branch for branch in kept if branch.is_likely][:1]
    starts = {branch.start for branch in kept}
    return kept, [branch for branch in branches if branch.start not in starts]


def _open_brackets(code: str) -> int:
    return sum(map(code.count, "([{")) - sum(map(code.count, ")]}"))


def _without(branches: list[_Branch], code: str) -> str:
    pieces, position = [], 0
    for branch in sorted(branches, key=lambda branch: branch.start):
        if branch.start >= position:
            pieces += [code[position : branch.start], spaces_for(code[branch.start : branch.end])]
            position = branch.end
    return "".join([*pieces, code[position:]])
