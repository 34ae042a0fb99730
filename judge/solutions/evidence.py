"""The facts about one file that say whether it is a solution. Each is worked out on demand."""

import contextlib
import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from judge.core.errors import InputError
from judge.core.files import MEGABYTE, decode
from judge.languages.base import Survey
from judge.languages.registry import get_language, is_notebook, language_of
from judge.solutions.bounds import ImportBounds, bounds_of
from judge.solutions.inheritance import with_inherited
from judge.solutions.limits import LARGEST_SOURCE_MB
from judge.solutions.loading import read_solution
from judge.solutions.naming import holds_tests, is_scaffolding, subject_of
from judge.solutions.sources import BadNotebook, read_source

_LINE_NUMBER = r"(?:[ \t]{0,9}[0-9]{1,9}[.:|)])?"
_COMMENT_OR_USE = r"[ \t]*(?:#|//|/?\*|print\b|assert\b|return\b|from\b|import\b)"
_AS_FUNCTION = r"(?:\(|= *(?:function\b|\(.{0,200}=>))"
_TESTING = re.compile(
    r"\b(?:unittest|pytest|junit|testng|gtest|jest|vitest)\b|@Test\b|\b(?:def|void) test"
    r"|\b(?:assert[A-Z]\w*|assert\.\w+|expect|describe|TEST(?:_F|_CASE)?|EXPECT_EQ) ?\(|^assert\b",
    re.MULTILINE,
)


@dataclass(eq=False)
class SourceFile:
    path: Path
    names: tuple[str, ...]
    """Its own name, then those of the folders that may name its problem, the nearest first."""
    imported_as: Path | None = None
    """The path by which other files know it, if an upload has renamed it."""
    bounds: ImportBounds | None = None
    """Set for a hand-in. Any other file is bounded by the project around it."""

    @cached_property
    def language(self) -> str | None:
        return language_of(self.path.name)

    @cached_property
    def text(self) -> str:
        """Cut off at the limit for a source, since an unrelated file may be of any size."""
        if self.language and is_notebook(self.path.name):
            return self._notebook[0]
        try:
            with self.path.open("rb") as file:
                data = file.read(LARGEST_SOURCE_MB * MEGABYTE)
        except OSError as error:
            raise InputError(f"{self.path}: cannot be read: {error.strerror}") from error
        return decode(get_language(self.language).normalise(data) if self.language else data)

    @property
    def refusal(self) -> str:
        """Why a notebook's code cannot be read."""
        return self._notebook[1] if self.language and is_notebook(self.path.name) else ""

    @cached_property
    def _notebook(self) -> tuple[str, str]:
        try:
            return read_source(self.path, get_language("python")).decode(), ""
        except BadNotebook as error:
            return "", str(error).removeprefix(f"{self.path}: ")

    @cached_property
    def survey(self) -> Survey:
        if not self.language:
            return Survey([])
        language = get_language(self.language)
        survey = language.survey(self.text)
        return with_inherited(survey, self.path, language, self.bounds or bounds_of(self.path))

    @cached_property
    def imported(self) -> set[str]:
        """The origins of the files that it imports, directly or not."""
        with contextlib.suppress(InputError):  # It may be over the limits for a solution.
            origins = read_solution(self.path, {}, program=True, bounds=self.bounds).origins
            return set(origins) - {os.path.realpath(self.path)}
        return set()

    @cached_property
    def helpers(self) -> list["SourceFile"]:
        paths = map(Path, sorted(self.imported))
        return [SourceFile(path, (path.name,), bounds=self.bounds) for path in paths]

    def imports(self, other: "SourceFile") -> bool:
        return other.origin in self.imported

    @cached_property
    def origin(self) -> str:
        return os.path.realpath(self.imported_as or self.path)

    @cached_property
    def subject(self) -> str:
        return subject_of(self.names[0])

    @cached_property
    def project(self) -> Path:
        """If it is a test: the folder in which to look for the file that it tests."""
        folders = zip(self.names[1:-1], self.path.parents, strict=False)
        test_folders = [path for name, path in folders if holds_tests(name)]
        return test_folders[-1].parent if test_folders else self.path.parent

    @cached_property
    def named_as_test(self) -> bool:
        by_name = is_scaffolding(self.names[0].strip("_"))
        return by_name or any(map(holds_tests, self.names[1:-1]))

    @cached_property
    def has_tests(self) -> bool:
        return bool(_TESTING.search(self.survey.code))

    @property
    def may_be_test(self) -> bool:
        return self.named_as_test or self.has_tests

    def seems_to_define(self, names: Iterable[str], *, only_as_function: bool) -> bool:
        """Search the text, for a file so broken that its survey finds no definition."""
        start = rf"^{_LINE_NUMBER}(?!{_COMMENT_OR_USE})[\w \t]{{0,200}}\b"
        end = _AS_FUNCTION if only_as_function else "[(:=]"
        patterns = (rf"{start}{re.escape(name)} *{end}" for name in names if name in self.text)
        return any(re.search(pattern, self.text, re.MULTILINE) for pattern in patterns)
