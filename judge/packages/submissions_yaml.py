"""Read `submissions/submissions.yaml`."""

import dataclasses
from pathlib import Path
from typing import Any, Literal, NamedTuple, NoReturn

from msgspec import inspect as types

from judge.core.errors import InputError
from judge.core.files import MEGABYTE, decode
from judge.core.text import shorten, suggestion
from judge.core.verdicts import Verdict
from judge.packages.expectations import FORMAT_VERDICTS, TLE, Requirement, folder_requirement
from judge.packages.globs import Glob
from judge.packages.model import Package
from judge.suites.document import KeyValues, Node, Text
from judge.suites.reader import Reader, bare, describe

NAME = "submissions.yaml"
LARGEST_MB = 1
MOST_PATTERNS = 2000
"""Counted with their braces expanded."""
MOST_COMPARISONS = 1_000_000
"""The limit on the number of patterns for cases times the number of cases."""
_VERDICTS = tuple[Literal["AC", "WA", "TLE", "RTE"], ...]
_CASE_KEYS = {
    "permitted": types.type_info(_VERDICTS),
    "required": types.type_info(_VERDICTS),
    "score": types.type_info(float | tuple[float, float]),
    "message": types.type_info(str),
    "use_for_time_limit": types.type_info(bool | Literal["lower", "upper"]),
}
_SUBMISSION_KEYS = {
    **_CASE_KEYS,
    "language": types.type_info(str),
    "entrypoint": types.type_info(str),
    "model_solution": types.type_info(bool),
}
_DEMANDS = ("permitted", "required", "score", "message")
_KEYS = (*_SUBMISSION_KEYS, "authors")
_BARE_KEYS = {"<<", *map(bare, _KEYS)}


class PatternRules(NamedTuple):
    """One top-level pattern, and what it says of the submissions that it covers."""

    place: str
    submissions: Glob
    requirements: tuple[Requirement, ...]
    """The first covers all cases. If the pattern is a folder's name, it replaces its default."""
    language: str
    entry_point: str

    @property
    def folder(self) -> str:
        return self.submissions.text.removesuffix("/")


def read_sections(package: Package, path: str, content: bytes) -> list[PatternRules]:
    if len(content) > LARGEST_MB * MEGABYTE:
        raise InputError(f"{path}: larger than the limit of {LARGEST_MB} MB")
    reader = _SubmissionsReader(package, path, decode(content))
    sections = reader.sections()
    reader.finish()
    return sections


class _SubmissionsReader(Reader):
    def __init__(self, package: Package, path: str, text: str) -> None:
        super().__init__(Path(path), text)
        self._package = package
        self._patterns = self._comparisons = 0

    def sections(self) -> list[PatternRules]:
        sections = []
        for key, glob, node in self._with_globs(self._pairs(self.root, "the file")):
            pairs = self._pairs(node, f"'{shorten(glob.text)}'")
            own = [pair for pair in pairs if _is_key(pair[0])]
            for_cases = [pair for pair in pairs if not _is_key(pair[0])]
            values = self._values(key, own, _SUBMISSION_KEYS, "authors")
            legacy = self._package.version == "legacy"
            default = folder_requirement(glob.text.removesuffix("/"), legacy=legacy)
            requirements = [self._requirement(key, values, default or Requirement(source=""))]
            for inner, cases, rules in self._with_globs(for_cases):
                requirements += self._of_cases(inner, cases, rules)
            language, entry_point = values.get("language", ""), values.get("entrypoint", "")
            place = f"{self.path}:{key.line}"
            sections.append(PatternRules(place, glob, tuple(requirements), language, entry_point))
        return sections

    def _of_cases(self, key: Node, cases: Glob, node: Node) -> list[Requirement]:
        self._comparisons += cases.size * len(self._package.cases)
        if self._comparisons > MOST_COMPARISONS:
            cause = "the patterns for cases, times the number of cases, are over the limit of"
            self._refuse(key, f"{cause} {MOST_COMPARISONS:,}; name groups in place of cases")
        if not (cases.covers("sample") or any(cases.covers(c.name) for c in self._package.cases)):
            cause = "is no key, and matches no case or group"
            hint = "" if "/" in cases.text else f"; {suggestion(cases.text[:60], _KEYS)}"
            self.note(key, f"'{shorten(cases.text)}' {cause}{hint}")
            return []
        values = self._values(key, self._pairs(node, f"'{shorten(cases.text)}'"), _CASE_KEYS)
        return [self._requirement(key, values, Requirement(source="", cases=cases))]

    def _pairs(self, node: Node | None, what: str) -> list[tuple[Node, Node]]:
        if isinstance(node, KeyValues):
            return node.pairs()
        if node and not (isinstance(node, Text) and node.text in ("", "~", "null")):
            self.note(node, f"{what} must be 'key: value' lines, not {describe(node)}")
        return []

    def _with_globs(self, pairs: list[tuple[Node, Node]]) -> list[tuple[Node, Glob, Node]]:
        found: dict[str, tuple[Node, Glob, Node]] = {}
        for key, value in pairs:
            if not isinstance(key, Text):
                self.note(key, "a pattern that starts with '{' or '[' needs quotes round it")
            elif key.text in found:
                first = found[key.text][0].line
                self.note(key, f"duplicate pattern '{shorten(key.text)}'; line {first} has it")
            else:
                found[key.text] = key, self._glob(key), value
        return list(found.values())

    def _glob(self, key: Text) -> Glob:
        """A bad pattern ends the reading, since expanding many of them would take long."""
        try:
            glob = Glob(key.text)
        except InputError as error:
            self._refuse(key, str(error))
        self._patterns += glob.size
        if self._patterns > MOST_PATTERNS:
            self._refuse(key, f"over the limit of {MOST_PATTERNS:,} patterns, with braces expanded")
        return glob

    def _refuse(self, node: Node, cause: str) -> NoReturn:
        raise InputError(f"{self.path}:{node.line}: {cause}")

    def _values(
        self, key: Node, pairs: list[tuple[Node, Node]], kinds: dict[str, types.Type], *unread: str
    ) -> dict[str, Any]:
        table = KeyValues(key.line, [node for pair in pairs for node in pair])
        values = {}
        for name, node in self.table(table, describe(key), [*kinds, *unread]).items():
            value = self.value(node, name, kinds[name]) if name in kinds else None
            if value == ():
                self.note(node, f"'{name}' is an empty list")
            elif value is not None and not (isinstance(value, tuple) and None in value):
                values[name] = value
        return values

    def _requirement(self, key: Node, values: dict[str, Any], default: Requirement) -> Requirement:
        def verdicts(name: str) -> tuple[Verdict, ...]:
            return tuple(
                verdict for verdict in FORMAT_VERDICTS if verdict.value in values.get(name, ())
            )

        permitted = verdicts("permitted") or default.permitted
        required = verdicts("required") or default.required
        use = values.get("use_for_time_limit", default.for_time_limit)
        if use == "lower":
            permitted = tuple(verdict for verdict in permitted if verdict is not TLE)
        elif use == "upper":
            if required and TLE not in required:
                self.note(key, "'use_for_time_limit: upper' needs TLE, which 'required' lacks")
            required = (TLE,)
        if not set(permitted) & set(required or FORMAT_VERDICTS):
            self.note(key, f"{describe(key)} can never be met: it permits none that it requires")
        score = values.get("score")
        if score is not None:
            score = score if isinstance(score, tuple) else (score, score)
            if not self._package.scoring:
                self.note(key, f"{describe(key)} has a 'score', but the problem is pass-fail")
            elif score[0] > score[1]:
                self.note(key, f"the 'score' of {describe(key)} must have its lower end first")
        return dataclasses.replace(
            default,
            source=f"{NAME}:{key.line}",
            permitted=permitted,
            required=required,
            score=score,
            message=values.get("message", ""),
            for_time_limit=bool(use),
            asks_anything=isinstance(use, str) or not values.keys().isdisjoint(_DEMANDS),
        )


def _is_key(node: Node) -> bool:
    return isinstance(node, Text) and bare(node.text) in _BARE_KEYS
