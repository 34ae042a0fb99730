"""What the comparisons found, for each student's results and for the folder of copies."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

from judge.core.results import Results
from judge.core.students import Likeness, Part
from judge.core.text import count, listing
from judge.grading.copies import cache
from judge.grading.copies.comparison import PAIRS, Comparison
from judge.grading.copies.export import SOURCES, exported
from judge.grading.copies.pages import INDEX, pages
from judge.grading.store.folder import COPIES, GradingFolder
from judge.grading.students.listed_student import ListedStudent
from judge.suites.model import Suite


class Copies:
    """The search for copies in one class. It finds nothing until `compare` is called."""

    def __init__(self, students: Sequence[ListedStudent]) -> None:
        self._students = students
        self._comparisons: list[Comparison] = []
        self._numbers: dict[tuple[ListedStudent, str], int] = {}
        self._shipped: dict[tuple[ListedStudent, str], str] = {}
        self._similar: dict[tuple[ListedStudent, str], list[Likeness]] = defaultdict(list)
        self._index = ""

    def compare(self, folder: GradingFolder, suites: Sequence[Suite]) -> None:
        tokens = cache.TokenCache(folder)
        one_each = {suite.problem.name: suite for suite in suites}.values()
        self._comparisons = [Comparison(suite, self._students, tokens) for suite in one_each]
        folder.write(cache.FILE, tokens.encode())
        self._index = str(folder.path / COPIES / INDEX)
        identical = ((each.problem, same) for each in self._comparisons for same in each.identical)
        for number, (problem, same) in enumerate(identical, 1):
            self._numbers |= {(who, problem): number for source in same for who in source.students}
        for comparison in self._comparisons:
            self._note(comparison)

    def _note(self, comparison: Comparison) -> None:
        for source, original in comparison.originals.items():
            for student in source.students:
                self._shipped[student, comparison.problem] = original.shipped
        for pair in chain.from_iterable(comparison.groups):
            share, page = round(pair.match.share, 4), f"{COPIES}/{pair.page}"
            for own, other in (pair.sources, pair.sources[::-1]):
                for student in own.students:
                    self._similar[student, comparison.problem] += (
                        Likeness(student=label, share=share, page=page) for label in other.labels
                    )

    def part(self, student: ListedStudent, problem: str) -> Part:
        solution = student.picked.solutions.get(problem)
        if solution is None:
            return Part(problem=problem)
        return Part(
            problem=problem,
            file=solution.path,
            copies=self._numbers.get((student, problem)),
            shipped=self._shipped.get((student, problem), ""),
            similar=tuple(self._similar.get((student, problem), ())),
        )

    def remarks(self) -> Iterator[str]:
        labels: dict[str, list[str]] = defaultdict(list)
        for comparison in self._comparisons:
            for source, fault in comparison.faults.items():
                labels[fault] += source.labels
        for fault, own in labels.items():
            names = listing(list(dict.fromkeys(own)), separator="; ")
            yield f"warning: {names}: the source is checked only for exact copies, as {fault}"
        for comparison in self._comparisons:
            of_all = f"of {count(len(comparison.hand_ins), 'source')} for {comparison.problem}"
            if comparison.like_most:
                yield (
                    f"warning: {len(comparison.like_most):,} {of_all} have a long stretch of code"
                    " that most of the class has. It is taken for code that you handed out, and"
                    f" not for a copy: see {self._index}"
                )
        found = []
        if groups := sum(len(comparison.groups) for comparison in self._comparisons):
            found.append(f"{count(groups, 'group')} of sources that are alike")
        if short := sum(len(comparison.too_little) for comparison in self._comparisons):
            found.append(f"{count(short, 'source')} too short to show any but exact copies")
        if found:
            yield f"note: {', and '.join(found)}; see {self._index}"

    def write(self, folder: GradingFolder, results: Results) -> None:
        """The pages of matching pairs, and the sources for other tools. Old ones are removed."""
        root, kept = folder.path / COPIES, set[Path]()
        files = chain(pages(self._comparisons, results), *map(exported, self._comparisons))
        for name, text in files:
            folder.write(f"{COPIES}/{name}", text)
            kept.add(root / name)
        needed = kept.union(*(path.parents for path in kept))
        written = {*(root / PAIRS).rglob("*"), *(root / SOURCES).rglob("*")}
        for path in sorted(written - needed, reverse=True):
            if path.is_dir() and not path.is_symlink():
                path.rmdir()
            else:
                path.unlink()
