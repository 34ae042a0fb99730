"""One run of grading a class. Both `judge grade` and `api.grade` use it."""

import contextlib
import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from judge.core.errors import InputError
from judge.core.results import Results
from judge.core.text import count, listing
from judge.engine.settings import cores
from judge.grading import packages
from judge.grading.assignment.handout import HANDOUT
from judge.grading.assignment.loading import Assignment, keep_from_students
from judge.grading.assignment.settings_file import FILE_NAME
from judge.grading.class_request import Request, UsageError
from judge.grading.downloads.layouts import Download
from judge.grading.gradebook.sheet import read_gradebook
from judge.grading.marking.playing import CachingJudge
from judge.grading.outputs.writing import write_outputs
from judge.grading.rules.policy import GradingPolicy
from judge.grading.store.folder import GRADEBOOK, GradingFolder, RunInputs, check_apart, open_folder
from judge.grading.store.hand_ins import KeptClass, kept_contents
from judge.grading.students import gradebook_warnings, override_files, preview, regrades
from judge.grading.students.intake import Intake, build_intake, usual_problems
from judge.grading.students.whole_class import open_class
from judge.running import overwriting
from judge.running.arguments import Settings
from judge.running.inputs import check_limits, load_suites, private_files, with_limits, with_pypy
from judge.running.session import Display, Judge
from judge.suites.loader import standard_suite
from judge.suites.model import Suite

SPARE_JOBS = 2
"""In a class some solvers sleep until their limit, and would each leave a core idle."""


class ClassRun:
    """`tell` is called with each paragraph for the instructor that cannot wait until the end."""

    def __init__(self, request: Request, tell: Callable[[str], object]) -> None:
        self.request, self._tell = request, tell
        self.last_words: list[str] = []
        """What to show at the end: the instructor's next steps, and then the warnings."""
        _refuse_misplaced_assignment(request)
        assignment = Assignment(request.assignment) if request.assignment else None
        self._suites = _named_suites(request, assignment)
        self._policy = assignment.policy() if assignment else GradingPolicy()
        self._overrides = override_files.files_to_read(request.overrides, request.out)
        self._private = [*filter(None, [request.gradebook]), *self._overrides]
        self._private += private_files(self._suites)
        if assignment:
            self._private += [assignment.file, *assignment.plugins]
        self._sources = RunInputs(
            os.path.realpath(request.assignment) if request.assignment else "",
            tuple(map(os.path.realpath, self._overrides)),
        )

    @property
    def inputs(self) -> list[Path]:
        return [*filter(None, [self.request.submissions]), *self._private]

    def check_places(self, reports: Sequence[Path] = ()) -> None:
        """Nothing may be written over what the run reads, or where students would find it."""
        out = self.request.out
        if source := self.request.submissions or out:
            packages.refuse_package_as_class(self._suites, source)
        overwriting.check_outside_packages([*reports, *filter(None, [out])], self._suites)
        if out:
            check_apart(out, self.inputs)
            keep_from_students(out, self._suites)

    def matches(self) -> list[str]:
        """For a dry run: a line for each student, with the files that were found for them."""
        with self._open_intake() as (intake, _):
            self._describe_packages(intake.suites, dry_run=True)
            return [preview.match(student, intake) for student in intake.students]

    @contextlib.contextmanager
    def graded(self, out: Path, settings: Settings, display: Display) -> Iterator[Results]:
        """Yields the results, with only the games that an overview needs. `out` stays locked."""
        if settings.jobs is None and not settings.cluster:
            settings = replace(settings, jobs=cores() + SPARE_JOBS)
        settings = replace(settings, private=(*settings.private, *map(str, [*self.inputs, out])))
        contents = kept_contents(out)
        with (
            self._open_intake() as (intake, batches),
            Judge(settings) as judge,
            open_folder(out) as folder,
        ):
            regrades.refuse_changed_class(out, contents)
            kept = KeptClass(folder, batches)
            prepared = [packages.prepare(suite, folder, judge) for suite in intake.suites]
            self._describe_packages(prepared, dry_run=False)
            caching_judge = CachingJudge(folder, prepared, judge)
            self._play(intake, caching_judge, display)
            results = self._write(intake, caching_judge)
            kept.finish()
            yield results

    @contextlib.contextmanager
    def _open_intake(self) -> Iterator[tuple[Intake, Sequence[Download]]]:
        """Yields the class and its downloads, whose files can be read until the block ends."""
        asked, out = self.request, self.request.out
        book = None
        if asked.gradebook:
            book = read_gradebook(asked.gradebook, asked.column, asked.encoding)
        private = [*self._private, *filter(None, [out])]
        with open_class(asked.submissions, out, asked.add, private, book) as whole:
            first, *added = whole.batches
            suites = with_limits(self._suites or _standard_suites(first, asked), asked.limits)
            check_limits(asked.limits, [suite.problem for suite in suites])
            intake = build_intake(
                first,
                suites,
                added=added,
                gradebook=book,
                overrides=self._overrides,
                out=out,
                entry=asked.entry,
                program=asked.program,
                policy=self._policy,
            )
            self.last_words += preview.policy_warnings(intake)
            if whole.replaced:
                self.last_words.append(regrades.replaced_additions(whole.replaced))
            if out:
                before = GradingFolder(out)
                if not asked.suites and not asked.assignment:
                    regrades.refuse_forgotten_suites(before, suites)
                self.last_words += regrades.warnings(before, intake, self._sources)
            self._say(*preview.remarks(whole.size, whole.ignored, intake))
            if asked.add:
                self._say(regrades.additions(intake, whole.added_batch, whole.known))
            if asked.gradebook and book:
                self._say(*gradebook_warnings.on_reading(asked.gradebook, book, intake.students))
            yield intake, whole.batches

    def _play(self, intake: Intake, caching_judge: CachingJudge, display: Display) -> None:
        games = caching_judge.plan(intake.solutions)
        self._say(*preview.refused_records(caching_judge.folder, caching_judge.refused))
        self._say(
            f"Playing {count(len(caching_judge.unplayed), 'case')} ({count(games, 'game')});"
            f" {len(caching_judge.stored):,} already stored"
        )
        with display(games) as advance:
            caching_judge.play(advance)
        caching_judge.judge.close()

    def _write(self, intake: Intake, caching_judge: CachingJudge) -> Results:
        filled = caching_judge.folder.path / GRADEBOOK
        if filled.exists() and not intake.gradebook:
            self._say(
                f"warning: {filled} may be out of date, and is removed; --gradebook fills it anew"
            )
        before = filled.read_bytes() if filled.is_file() else b""
        results, gone, next_steps = write_outputs(intake, caching_judge, self._sources)
        if intake.gradebook and before:
            after = filled.read_bytes()
            self._say(*gradebook_warnings.on_regrading(intake.gradebook, before, after))
        if gone:
            names = listing([f"{each.student} ({each.standing})" for each in gone], most=20)
            next_steps.append(f"warning: no longer in the submissions: {names}")
        if any(student.handed_in_as for student in gone):
            next_steps.append(
                "To have them back, grade the whole download again, and each later batch with --add"
            )
        self.last_words = [*next_steps, *self.last_words]
        return results

    def _describe_packages(self, suites: Sequence[Suite], *, dry_run: bool) -> None:
        for package in packages.packages_in(suites):
            self._say(*packages.remarks(package, dry_run=dry_run))
            if Path(os.path.abspath(package.path)).parent.name == HANDOUT:
                self._say(
                    f"warning: {package.path} has secret data, and students get all of {HANDOUT}/"
                )

    def _say(self, *paragraphs: str) -> None:
        for text in paragraphs:
            self._tell(text)


def _named_suites(asked: Request, assignment: Assignment | None) -> list[Suite]:
    suites = assignment.load() if assignment else load_suites(asked.suites, asked.problem)
    if asked.pypy and not packages.packages_in(suites):
        raise UsageError("--pypy needs a problem package after --suite.")
    return packages.for_grading(with_pypy(suites) if asked.pypy else suites)


def _refuse_misplaced_assignment(asked: Request) -> None:
    """As the class, it would be graded as two students, `handout` and `trial`."""
    places = [Path(name) for name in asked.suites]
    if asked.submissions and not asked.assignment and not asked.suites:
        places.append(asked.submissions)
    for place in places:
        folder = place.parent if place.name == FILE_NAME else place
        if os.path.exists(folder / FILE_NAME) and os.path.isdir(folder / HANDOUT):
            raise InputError(f"{folder}: is an assignment, which goes after --assignment")


def _standard_suites(download: Download, asked: Request) -> list[Suite]:
    if asked.program and not asked.problem:
        raise InputError("a program needs --problem or --suite")
    problems = [asked.problem] if asked.problem else usual_problems(download)
    return load_suites([standard_suite(name) for name in problems])
