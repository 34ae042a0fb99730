"""The classes and functions of a C++ or Java source, whose declarations look alike."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from judge.languages.base import Survey
from judge.languages.outline import ANGLED, Bracketed, Outline

_STATEMENT = re.compile(r"([^;{]*)(?:;|\{(\d+)\}|$)")
_NOISE = re.compile(
    r"@(?!interface)[\w.]+ ?(\(\d+\))?|\[\d+\]|\b(__attribute__|alignas|decltype) ?\(\d+\)"
    rf"|\btemplate ?{ANGLED}"
)
_TYPE = re.compile(
    r"\b(class|struct|interface|enum|namespace) ([\w$]+(?:::\w+)*)(?![\w$])[^(=]*$"
    r"|\b(record) ([\w$]+) ?[(<]"
)
_QUALIFIER = re.compile(rf"(\w+)(?:{ANGLED})? ?:: ?")
_FUNCTION = re.compile(
    rf"(?![,:])(?P<head>[^=(]*?)(?<![\w$~])(?P<qualifiers>(?:{_QUALIFIER.pattern}){{0,4}})"
    r"(?P<name>[\w$]+) ?\((?P<parameters>\d+)\)"
)
# One that ends without a semicolon runs into the declaration after it.
_LEADING_MACROS = re.compile(
    r"^(?:(?:public|protected|private) ?: ?|\w+ ?\(\d+\) "
    r"(?!(?:const|noexcept|throws?|requires|try)\b)(?=\w))+(?<=\) )"
)
_MODIFIER = re.compile(rf"\b(?:public|protected|private|explicit|inline|constexpr)\b|{ANGLED}|:")
_UNNAMED_SCOPE = re.compile(r"\b(namespace|extern)$")
_KEYWORDS = ("if", "for", "while", "switch", "catch", "synchronized", "return", "operator")
_LONGEST_HEAD = 400
_DEEPEST = 8


class DeclaredType(NamedTuple):
    path: tuple[str, ...]
    """The names of the classes and namespaces around it, and then its own."""
    keyword: str
    body: Bracketed


class DeclaredFunction(NamedTuple):
    path: tuple[str, ...]
    owner: str
    """The last of `path` if that is a class, or else ""."""
    name: str
    head: str
    """What stands before its name."""
    parameters: Bracketed
    body: Bracketed | None


class Declarations:
    def __init__(self, code: str) -> None:
        self.outline = Outline(code)
        found = list(self._within(self.outline.top, (), ""))
        self.types = [each for each in found if isinstance(each, DeclaredType)]
        self.functions = [each for each in found if isinstance(each, DeclaredFunction)]

    def survey(self) -> Survey:
        """A survey of the functions that have a body."""
        return self.outline.survey(
            self.outline.entry(each.owner, each.name, each.parameters, each.body)
            for each in self.functions
            if each.body
        )

    def named(self, owner: str, name: str) -> list[DeclaredFunction]:
        return [each for each in self.functions if (each.owner, each.name) == (owner, name)]

    def _within(
        self, scope: Bracketed, path: tuple[str, ...], owner: str
    ) -> Iterator[DeclaredType | DeclaredFunction]:
        if len(path) > _DEEPEST:
            return
        for text, number in _STATEMENT.findall(scope.text):
            head = " ".join(_NOISE.sub(" ", text[-_LONGEST_HEAD:]).split())
            body = self.outline[number] if number else None
            if body and (found := _TYPE.search(head)):
                keyword, name = filter(None, found.groups())
                yield DeclaredType((*path, name), keyword, body)
                yield from self._within(body, (*path, name), "" if keyword == "namespace" else name)
            elif body and _UNNAMED_SCOPE.search(head):
                yield from self._within(body, (*path, ""), "")
            elif found := _FUNCTION.match(_LEADING_MACROS.sub("", head)):
                qualifiers = _QUALIFIER.findall(found["qualifiers"])
                holder, name = qualifiers[-1] if qualifiers else owner, found["name"]
                is_constructor = name == holder and not _MODIFIER.sub("", found["head"]).strip()
                if not is_constructor and name not in _KEYWORDS:
                    group = self.outline[found["parameters"]]
                    yield DeclaredFunction(
                        (*path, *qualifiers), holder, name, found["head"], group, body
                    )
