"""Read the instructor's decisions about single students."""

import os
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import inspect as types

from judge.core.errors import InputError
from judge.core.text import figure
from judge.engine.scoring import DIGITS
from judge.grading.downloads.archives import tidy
from judge.grading.picking.model import ANY_PROBLEM
from judge.grading.rules import times
from judge.grading.rules.penalties import Amount
from judge.packages.naming import PROBLEM_PREFIX
from judge.suites.document import KeyValues, Node, Text
from judge.suites.reader import Reader, describe, scalar

_TEXT = types.StrType()
_PLAIN_KEYS = {
    "id": _TEXT,
    "attempt": types.IntType(ge=1),
    "late": types.BoolType(),
    "marker": _TEXT,
    "reason": _TEXT,
    "comment": _TEXT,
}
_KEYS = ("file", "entry", "repaired", "score", "adjust", "due", "submitted", *_PLAIN_KEYS)
_MINUS_SIGNS = str.maketrans("\N{MINUS SIGN}\N{EN DASH}", "--")


class Override(NamedTuple):
    student: str = ""
    place: str = ""
    """Its file and line."""
    files: Mapping[str, str] = {}
    """This and the next two are keyed by problem, or by `ANY_PROBLEM`."""
    entries: Mapping[str, str] = {}
    repaired: Mapping[str, Path] = {}
    attempt: int | None = None
    id: str = ""
    score: float | None = None
    score_is_share: bool = False
    adjust: Amount | None = None
    due: str = ""
    submitted: str = ""
    late: bool | None = None
    marker: str = ""
    reason: str = ""
    comment: str = ""

    def merged(self, other: "Override", student: str) -> "Override":
        """Combine two overrides for one student. Decisions must agree, and texts are joined."""
        if not (self.place and other.place):
            return self if self.place else other

        def agreed(key: str, first: Any, second: Any) -> Any:
            if first not in (None, "") and second not in (None, "", first):
                raise InputError(
                    f"{other.place}: '{key}' for {student} disagrees with {self.place}; keep one"
                )
            return second if first in (None, "") else first

        fields: dict[str, Any] = {"place": f"{self.place} and {other.place}"}
        for key in "attempt id score adjust due submitted late marker".split():
            fields[key] = agreed(key, getattr(self, key), getattr(other, key))
        for key, field in (("file", "files"), ("entry", "entries"), ("repaired", "repaired")):
            first, second = getattr(self, field), getattr(other, field)
            fields[field] = {p: agreed(key, first.get(p), second.get(p)) for p in first | second}
        for key in ("reason", "comment"):
            first, second = getattr(self, key), getattr(other, key)
            fields[key] = first if second in first else f"{first.strip()} {second}".strip()
        return self._replace(score_is_share=self.score_is_share or other.score_is_share, **fields)


def read_overrides(
    paths: Sequence[Path], problems: Collection[str], max_score: float, folder: Path | None = None
) -> list[Override]:
    """The mistakes of all files are reported together. `folder` is the grading folder."""
    overrides, errors = list[Override](), list[str]()
    for path in paths:
        try:
            overrides += _File(path, problems, max_score, folder).read()
        except InputError as error:
            errors.append(str(error))
    if errors:
        raise InputError("\n".join(errors))
    return overrides


class _File:
    def __init__(
        self, path: Path, problems: Collection[str], max_score: float, folder: Path | None
    ) -> None:
        self._reader, self._max_score = Reader(path), max_score
        self._problems = {problem.removeprefix(PROBLEM_PREFIX): problem for problem in problems}
        self._problems |= {problem: problem for problem in problems}
        self._bases = [path.parent, *filter(None, [folder]), Path()]

    def read(self) -> list[Override]:
        """A student with nothing under their name is a draft that nobody has decided yet."""
        reader, root, overrides = self._reader, self._reader.root, []
        if isinstance(root, KeyValues):
            for key, node in root.pairs():
                student = tidy(reader.value(key, "a student", _TEXT) or "")
                if not isinstance(node, Text) or node.text:
                    place = f"{reader.path}:{key.line}"
                    overrides.append(Override(student, place, **self._fields(node)))
        elif root is not None:
            reader.note(root, f"expected 'student: decision' lines, not {describe(root)}")
        reader.finish()
        return overrides

    def _fields(self, node: Node) -> dict[str, Any]:
        reader = self._reader
        mistakes = len(reader.mistakes)
        nodes = reader.table(node, "an override", _KEYS)
        has_good_keys = len(reader.mistakes) == mistakes
        kinds = {key: kind for key, kind in _PLAIN_KEYS.items() if key in nodes}
        fields = {key: reader.value(nodes[key], key, kind) for key, kind in kinds.items()}
        fields |= {key: self._time(nodes[key], key) for key in ("due", "submitted") if key in nodes}
        if "file" in nodes:
            named = self._by_problem(nodes["file"], "file")
            fields["files"] = {key: tidy(self._text(name, "file")) for key, name in named.items()}
        if "entry" in nodes:
            named = self._by_problem(nodes["entry"], "entry")
            fields["entries"] = {key: self._text(name, "entry") for key, name in named.items()}
            if any(key.startswith(PROBLEM_PREFIX) for key in named):
                reader.note(nodes["entry"], "a package's 'entry' is written without its name")
        if "repaired" in nodes:
            named = self._by_problem(nodes["repaired"], "repaired")
            fields["repaired"] = {key: self._path(name) for key, name in named.items()}
        if "adjust" in nodes:
            fields["adjust"] = self._amount(nodes["adjust"], "adjust", lowest=-1)
        if "score" in nodes and (score := self._amount(nodes["score"], "score", lowest=0)):
            fields["score"] = round(score.points(self._max_score), DIGITS)
            fields["score_is_share"] = score.is_percent
        if "score" in nodes and "reason" not in nodes:
            reader.note(nodes["score"], "a 'score' needs a 'reason', which the student will read")
        if has_good_keys and not nodes.keys() - {"reason"}:
            reader.note(
                node,
                "the override decides nothing; give it a 'file', 'score', 'adjust' or another"
                " decision, or write 'comment' for 'reason'",
            )
        return fields

    def _text(self, node: Node, key: str) -> str:
        return self._reader.value(node, key, _TEXT) or ""

    def _by_problem(self, node: Node, key: str) -> dict[str, Node]:
        if not isinstance(node, KeyValues):
            return {ANY_PROBLEM: node}
        named = self._reader.table(node, f"'{key}'", self._problems)
        return {self._problems[problem]: value for problem, value in named.items()}

    def _time(self, node: Node, key: str) -> str:
        text = self._text(node, key)
        if text and (fault := times.fault_in(text)):
            self._reader.note(node, f"'{key}': {fault}")
        return text

    def _path(self, node: Node) -> Path:
        """Look beside this file, in the grading folder and in the current one: a draft may move."""
        name = os.path.expanduser(self._text(node, "repaired").replace("\\", "/"))
        for base in self._bases:
            if name and os.path.exists(base / name):
                return (base / name).resolve()
        self._reader.note(node, f"'repaired': there is no file or folder {self._bases[0] / name}")
        return Path(name)

    def _amount(self, node: Node, key: str, lowest: int) -> Amount | None:
        """Points or a percentage, from `lowest` times the maximum up to the maximum."""
        text = node.text.strip().translate(_MINUS_SIGNS) if isinstance(node, Text) else ""
        is_percent = text.endswith("%")
        whole = 100 if is_percent else self._max_score
        number = scalar(
            text.removesuffix("%").strip(), types.FloatType(ge=lowest * whole, le=whole)
        )
        if number is not None:
            return Amount(number, is_percent)
        self._reader.note(
            node,
            f"'{key}' must be a number, at least {figure(lowest * self._max_score)} and at most"
            f" {figure(self._max_score)}, or a share such as {'-20%' if lowest else '80%'},"
            f" not {describe(node)}",
        )
        return None
