"""The sources that are compared: the hand-ins, the judge's own solutions and the starters."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from judge.core import shipped
from judge.core.files import decode
from judge.grading.students.listed_student import ListedStudent
from judge.languages import registry
from judge.languages.base import Solution
from judge.packages.model import Package
from judge.suites.model import Suite

_INTERPRETER = re.compile(r"#![ \t]*(?:/[\w.-]+)*/(?:env[ \t]+)?([a-z]+)")
_SCRIPT_LANGUAGES = {
    "python": "python", "pypy": "python", "node": "javascript", "perl": "perl", "ruby": "ruby",
    "bash": "bash", "dash": "bash", "sh": "bash",
}  # fmt: skip


@dataclass(frozen=True, eq=False)
class ComparedSource:
    language: str
    """Empty for a binary, or a script of an unknown kind."""
    files: Mapping[str, str]
    students: Sequence[ListedStudent] = ()
    """One student, or a whole team."""
    shipped: str = ""
    """Its path, if it comes with the judge."""

    @property
    def labels(self) -> list[str]:
        return [student.label for student in self.students] or [self.shipped]

    @property
    def label(self) -> str:
        return "; ".join(self.labels)

    @property
    def team(self) -> int:
        """Identifies the hand-in. A team has two sources if an override picks another file."""
        return id(self.students[0].submission.items)

    @property
    def slug(self) -> str:
        return self.students[0].slug if self.students else self.shipped.replace("/", "-")


def handed_in(students: Sequence[ListedStudent], suite: Suite) -> Iterator[ComparedSource]:
    problem = suite.problem.name
    teams: dict[tuple[int, str], list[ListedStudent]] = defaultdict(list)
    for student in students:
        if solution := student.picked.solutions.get(problem):
            teams[id(student.submission.items), solution.sha256].append(student)
    for team in teams.values():
        solution = team[0].picked.solutions[problem]
        files = {
            name: decode(content)
            for name, content in solution.files.items()
            if name == solution.main or registry.is_code(name)
        }
        yield ComparedSource(_language(solution), files, team)


def _language(solution: Solution) -> str:
    if solution.language in (registry.EXECUTABLE, registry.SCRIPT):
        found = _INTERPRETER.match(solution.files[solution.main][:200].decode(errors="replace"))
        return _SCRIPT_LANGUAGES.get(found[1], "") if found else ""
    return "python" if solution.language == registry.PYPY else solution.language


def shipped_with_the_judge(suite: Suite) -> Iterator[ComparedSource]:
    for path in sorted((shipped.SOLUTIONS / suite.problem.name).rglob("*")):
        if language := registry.language_of(path.name):
            name = path.relative_to(shipped.SOLUTIONS.parent).as_posix()
            yield ComparedSource(language, {path.name: decode(path.read_bytes())}, shipped=name)


def starters(suite: Suite, language: str) -> Iterator[ComparedSource]:
    """What every student is given: the starter file, or a package's included files."""
    if isinstance(suite, Package):
        for folder, files in suite.submission_rules.included.items():
            given = {
                posixpath.join(folder, name): decode(content)
                for name, content in files.items()
                if registry.program_language_of(name) == language
                or name.endswith(registry.HEADER_SUFFIXES)
            }
            if given:
                yield ComparedSource(language, given)
    elif suffixes := registry.SUFFIXES.get(language):
        text = registry.get_language(language).dialect.starter(suite.problem.signature)
        yield ComparedSource(language, {f"starter{suffixes[0]}": text})
