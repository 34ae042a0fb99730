"""Read the part of a case that its problem defines."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_type_hints

import msgspec
from msgspec import inspect as types

from judge.core.errors import JudgeError
from judge.problems.base import MOST_WORDS_IN_ALL, Flaw, Problem, Word, Words, flaws_of
from judge.problems.registry import blame
from judge.suites import words
from judge.suites.document import Node, Text
from judge.suites.reader import BadFile, Reader, alternatives, describe, fields_of

_WORD, _WORDS = types.type_info(Word), types.type_info(Words)


@contextlib.contextmanager
def blaming(problem: Problem[Any]) -> Iterator[None]:
    """Report an exception in the problem's own code as the problem's fault, not the suite's."""
    try:
        yield
    except (JudgeError, BadFile):
        raise
    except Exception as error:
        failed = f"the problem '{problem.name}' failed while it checked a case"
        raise JudgeError(f"{failed}: {blame(error) or repr(error)}") from error


class FieldReader:
    def __init__(self, reader: Reader, problem: Problem[Any]) -> None:
        self.reader = reader
        self.problem = problem
        self.fields = fields_of(problem.fields)
        self._annotations = get_type_hints(problem.fields, include_extras=True)
        listing = [field.name for field in self.fields if _WORDS in alternatives(field.type)]
        self.keys = [field.name for field in self.fields] + [f"{name}_file" for name in listing]
        self.text_keys = [
            field.name for field in self.fields if field.required and field.type == types.StrType()
        ]
        """For these, `""` is a value and not the lack of one."""
        self.word_files: dict[Path, words.WordList | None] = {}
        self._words_in_all = 0

    def read(self, case: Node, nodes: dict[str, Node]) -> Any:
        """The problem's fields, with their flaws noted; None if some could not be read at all."""
        values: dict[str, Any] = {}
        complete = True
        for field in self.fields:
            before = len(self.reader.mistakes)
            value = self._value(field, nodes)
            has_mistakes = len(self.reader.mistakes) > before
            if value is not None:
                values[field.name] = value
                if has_mistakes and _has_gap(value):
                    complete = False
            elif has_mistakes:
                complete = False
            elif field.name in nodes:  # It is `null`.
                values[field.name] = None
            elif field.required:
                self.reader.note(case, f"the case has no '{field.name}'")
                complete = False
        if not complete:
            return None
        fields, flaws = self._validated(values)
        for flaw in flaws:
            listed = values.get(flaw.field)
            if isinstance(listed, dict) and flaw.item is not None:
                self.reader.note(listed[getattr(fields, flaw.field)[flaw.item]], flaw.cause)
            else:
                node = nodes.get(flaw.field) or nodes.get(f"{flaw.field}_file") or case
                self.reader.note(node, flaw.cause)
        return fields

    def _validated(self, values: dict[str, Any]) -> tuple[Any, list[Flaw]]:
        plain = {key: tuple(v) if isinstance(v, dict) else v for key, v in values.items()}
        with blaming(self.problem):
            fields = self.problem.fields(**plain)
            return fields, flaws_of(self.problem, fields)

    def _value(self, field: types.Field, nodes: dict[str, Node]) -> Any:
        name, options = field.name, alternatives(field.type)
        node, file = nodes.get(name), nodes.get(f"{name}_file")
        if node and file:
            self.reader.note(file, f"a case has either '{name}' or '{name}_file', not both")
        if file and _WORDS in options:
            return self._counted(file, self._from_file(file))
        if node is None:
            return None
        if _WORD in options:
            return words.read_word(self.reader, node, name)
        if _WORDS not in options:
            return self._constrained(node, field)
        choices = [
            v for kind in options if isinstance(kind, types.LiteralType) for v in kind.values
        ]
        if isinstance(node, Text) and node.text.strip().lower() in choices:
            return node.text.strip().lower()
        return self._counted(node, words.read_list(self.reader, node, name))

    def _constrained(self, node: Node, field: types.Field) -> Any:
        """A worker decodes the value against its annotation, so it must keep every `Meta` there."""
        before = len(self.reader.mistakes)
        value = self.reader.value(node, field.name, field.type)
        if len(self.reader.mistakes) == before:
            try:
                msgspec.convert(value, self._annotations[field.name])
            except msgspec.ValidationError as error:
                self.reader.note(node, f"'{field.name}' does not fit its type: {error}")
                return None
        return value

    def _from_file(self, node: Node) -> words.WordList | None:
        if not isinstance(node, Text) or "\0" in node.text:
            self.reader.note(node, f"expected the name of a file, not {describe(node)}")
            return None
        path = self.reader.path.parent / node.text.strip().replace("\\", "/")
        if path not in self.word_files:
            self.word_files[path] = words.read_file(self.reader, node, path)
        return self.word_files[path]

    def _counted(self, node: Node, listed: words.WordList | None) -> words.WordList | None:
        self._words_in_all += len(listed or ())
        if self._words_in_all > MOST_WORDS_IN_ALL:
            self.reader.note(node, f"the suite is over the limit of {MOST_WORDS_IN_ALL:,} words")
            self.reader.finish()
        return listed


def _has_gap(value: Any) -> bool:
    """Whether some item of it could not be read."""
    return value is None or (isinstance(value, tuple) and any(map(_has_gap, value)))
