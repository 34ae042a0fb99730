"""Find the module that solves each problem among a student's files."""

import dataclasses
import shutil
from collections.abc import Collection

from judge.core.errors import InputError
from judge.core.files import MEGABYTE
from judge.core.text import listing
from judge.grading.downloads.unpacking import Unpacked, plain_name
from judge.grading.picking.model import ANY_PROBLEM, Criteria, Picked
from judge.languages.base import Solution
from judge.languages.registry import is_notebook, language_of
from judge.solutions.bounds import ImportBounds
from judge.solutions.choosing import GRADE, one_of_export, settled
from judge.solutions.entries import absence, entry_points
from judge.solutions.evidence import SourceFile
from judge.solutions.limits import LARGEST_SOURCE_MB, MOST_OWN_MB
from judge.solutions.loading import read_solution
from judge.solutions.naming import other_language
from judge.solutions.roles import Claim, Classifier, Hint, Role

MOST_REFUSALS_NAMED = 3
_PROGRAM_MARKS = (b"#!", b"\x7fELF")
_MAY_HOLD_CODE = (".ipynb", ".rar", ".7z", ".gz", ".bz2", ".xz", ".pyc", ".class", ".jar", ".html")


class ModulePicker:
    def __init__(self, unpacked: Unpacked, criteria: Criteria, taken: Collection[str] = ()) -> None:
        """`taken` names the files that belong to packages."""
        self.folder, self.files, self.criteria = unpacked.folder, unpacked.files, criteria
        self.refusals, self.called, self.taken = unpacked.refusals, unpacked.called, taken
        self.notes: list[str] = []
        self.without_entry: dict[str, Solution] = {}
        self.classifier = Classifier(criteria.signatures)
        self.sources = self._sources()
        claims = [claim for source in self.sources.values() for claim in self._claims(source)]
        self._restore_names({_name(claim.source) for claim in GRADE.taken(claims)})
        self.claims = settled(claims, GRADE)
        self.candidates = {
            problem: GRADE.taken([claim for claim in self.claims if claim.problem == problem])
            for problem in criteria.signatures
        }

    def pick(self) -> Picked:
        chosen, solutions, doubts = self._chosen(), {}, []
        rivals: dict[str, list[str]] = {}
        for problem, claims in self.candidates.items():
            names = [chosen[problem]] if problem in chosen else [_name(c.source) for c in claims]
            found = self._narrow([self._load(name, problem) for name in names], problem)
            if len(found) > 1:
                files = [solution.path for solution in found]
                doubts.append(f"{len(found)} plausible files for {problem}: {listing(files)}")
                rivals[problem] = files
            elif found and problem not in chosen and _only_lacks_entry(claims[0]):
                doubts += self._lacks_entry(found[0].path, [problem])
            elif found:
                solutions[problem] = found[0]
        if not chosen and self.refusals:
            doubts += self.refusals[:MOST_REFUSALS_NAMED]
        elif not chosen:
            doubts += self._resolve_gaps(solutions)
        answered = [problem for problem in self.candidates if self._is_answered(problem)]
        return Picked(solutions, doubts, self.notes, answered, self.without_entry, rivals)

    def _sources(self) -> dict[str, SourceFile]:
        """The files that could be a solution, by name. One over a limit is noted as a refusal."""
        sources, room = {}, MOST_OWN_MB * MEGABYTE
        for name in sorted(self.files):
            path, language = self.folder / name, language_of(name)
            names, imported_as = (*name.split("/")[::-1], ""), self.folder / plain_name(name)
            source = SourceFile(path, names, imported_as, ImportBounds(self.folder))
            if self.criteria.program:
                is_program = language or path.read_bytes().startswith(_PROGRAM_MARKS)
                if is_program and name not in self.taken:
                    sources[name] = source
                continue
            if not language:
                continue
            size = _size(source)
            if size > LARGEST_SOURCE_MB * MEGABYTE:
                self.refusals.append(f"{name} is larger than the limit of {LARGEST_SOURCE_MB} MB")
                continue
            room -= size
            if room < 0:
                self.refusals.append(f"{name} takes the sources over the limit of {MOST_OWN_MB} MB")
            else:
                sources[name] = source
        return sources

    def _claims(self, source: SourceFile) -> list[Claim]:
        """A claim for each problem, even without an entry point: a test may import the file."""
        problems = self.criteria.signatures
        if self.criteria.program:
            return [Claim(source, problem, Role.SOLUTION) for problem in problems]
        claims = {
            claim.problem: claim
            for entry in set(map(self.criteria.entry_for, problems))
            for claim in self.classifier.claims(source, Hint(expected=problems, entry=entry))
            if self.criteria.entry_for(claim.problem) == entry
        }
        return [claims.get(key, Claim(source, key, Role.NO_ENTRY)) for key in problems]

    def _is_answered(self, problem: str) -> bool:
        catalogue = self.classifier.catalogue
        return any(
            entry.empty or not catalogue.lacks_evidence(claim.source.survey, entry, problem)
            for claim in self.candidates[problem]
            for entry in catalogue.entry_points(claim.source.survey, problem)
        )

    def _restore_names(self, solutions: Collection[str]) -> None:
        """Let `import helper` find `helper-1.py`, and of several uploads the latest."""
        for name in sorted(self.files, key=lambda name: (self.files[name], len(name), name)):
            folder, slash, base = name.rpartition("/")
            plain = folder + slash + plain_name(base)
            replaces = self.files[name] > self.files.get(plain, -1) and plain not in solutions
            if plain != name and replaces and not (self.folder / plain).is_dir():
                shutil.copyfile(self.folder / name, self.folder / plain)

    def _chosen(self) -> dict[str, str]:
        """The files that an override has picked, by problem."""
        chosen: dict[str, str] = {}
        for problem, wanted in self.criteria.chosen.items():
            name = self.called(wanted)
            problems = self._problems_for(name) if problem == ANY_PROBLEM else [problem]
            if not problems:
                raise InputError(f"the override must say which problem '{wanted}' is for")
            chosen |= dict.fromkeys(problems, name)
        return chosen

    def _problems_for(self, name: str) -> list[str]:
        """The problems that the file answers, or else the only one that is still open."""
        own = [claim for claim in self.claims if _name(claim.source) == name]
        if fitting := [claim.problem for claim in own if claim.own_name or GRADE.taken([claim])]:
            return fitting
        if len(self.candidates) == 1:
            return list(self.candidates)
        open_problems = [key for key, found in self.candidates.items() if len(found) != 1]
        return open_problems if len(open_problems) == 1 else []

    def _load(self, name: str, problem: str) -> Solution:
        signature, is_read = self.criteria.signatures[problem], name in self.sources
        entries = self.sources[name].survey.entries if is_read and not self.criteria.program else ()
        wanted = self.criteria.entry_for(problem)
        given = [entry for entry in entries if entry.is_called(wanted)]
        fits = any(signature.arity in entry.arities for entry in given)
        entry = wanted if fits or (given and not entry_points(entries, signature)) else None
        solution = read_solution(
            self.folder / name,
            {problem: signature},
            entry=entry,
            program=self.criteria.program,
            bounds=ImportBounds(self.folder),
        )
        return dataclasses.replace(solution, path=name, origins=())

    def _narrow(self, found: list[Solution], problem: str) -> list[Solution]:
        """Drop earlier uploads of a file, exact copies, and one of a notebook and its export."""
        latest: dict[str, int] = {}
        for solution in found:
            plain = plain_name(solution.path)
            latest[plain] = max(latest.get(plain, 0), self.files[solution.path])
        current = [s for s in found if self.files[s.path] == latest[plain_name(s.path)]]
        if len(current) < len(found):
            self.notes.append(f"the latest upload for {problem} was taken")
        current = list({solution.sha256: solution for solution in current[::-1]}.values())[::-1]
        if len(current) == 2 and (one := one_of_export(*(self.sources[s.path] for s in current))):
            return [solution for solution in current if solution.path == _name(one)]
        return current

    def _resolve_gaps(self, solutions: dict[str, Solution]) -> list[str]:
        """The doubts about problems that have no file, or only a stub.

        Such a problem scores nothing only if no spare file could be meant for it. If the one that
        could has a syntax error, it is added to `solutions`, so that its student sees the error.
        """
        gaps = [problem for problem, claims in self.candidates.items() if not claims]
        stubs = [key for key in solutions if self.candidates[key][0].role is Role.STUB]
        all_missing = len(gaps) == len(self.candidates)
        picked = [claim.source for claims in self.candidates.values() for claim in claims]
        used = {origin for source in picked for origin in (source.origin, *source.imported)}
        used |= {str(self.folder / plain_name(name)) for name in self.taken}
        spare = [n for n in sorted(self.files) if str(self.folder / plain_name(n)) not in used]
        sources = [self.sources[name] for name in spare if name in self.sources]
        starters = {claim.source for claim in self.claims if claim.role is Role.STUB}
        meant = [s for s in sources if s not in starters and self._may_be_meant(s, gaps, stubs)]
        meant = [source for source in meant if not source.may_be_test] or meant
        if all_missing and not meant:
            meant = sources
        imported = {origin for source in meant for origin in source.imported}
        meant = [source for source in meant if source.origin not in imported] or meant
        unread = [n for n in spare if n not in self.sources and _may_hold_code(n)]
        names = list(map(_name, meant))
        if not (gaps or stubs) or not (names or unread or (spare and all_missing)):
            return []
        if not gaps:
            stub = solutions[stubs[0]].path
            return [f"{stub} is an empty stub, so {listing(names + unread)} may be meant"]
        if len(meant) != 1:
            files = listing(spare if all_missing else names + unread)
            return [f"no file has an entry point for {' or '.join(gaps)}: {files}"]
        if meant[0].survey.syntax_error and len(gaps) == 1:
            solutions[gaps[0]] = self._load(names[0], gaps[0])
            return []
        return self._lacks_entry(names[0], gaps)

    def _may_be_meant(self, source: SourceFile, gaps: list[str], stubs: list[str]) -> bool:
        """Whether it could be the missing solution. A test is not, unless a function fits."""
        survey, signatures = source.survey, [self.criteria.signatures[key] for key in gaps + stubs]
        fits = any(s.arity in e.arities and not e.empty for s in signatures for e in survey.entries)
        unread = survey.syntax_error or source.refusal
        return bool(fits or unread or (gaps and not source.named_as_test))

    def _lacks_entry(self, name: str, problems: list[str]) -> list[str]:
        if refusal := self.sources[name].refusal:
            return [f"{name}: {refusal}"]
        if len(problems) == 1:
            self.without_entry[problems[0]] = self._load(name, problems[0])
        survey = self.sources[name].survey
        lack = absence(survey, [self.criteria.signatures[key] for key in problems], advise=False)
        return [f"{name}: {survey.syntax_error or lack}"]


def _name(source: SourceFile) -> str:
    """The file's path in the submission."""
    return "/".join(source.names[-2::-1])


def _size(source: SourceFile) -> int:
    """A notebook's outputs do not count."""
    return len(source.text) if is_notebook(source.path.name) else source.path.stat().st_size


def _only_lacks_entry(claim: Claim) -> bool:
    return claim.role is Role.NEAR_MISS and not claim.source.survey.syntax_error


def _may_hold_code(name: str) -> bool:
    return name.lower().endswith(_MAY_HOLD_CODE) or bool(other_language(name))


def helpers_of(solution: Solution) -> list[str]:
    folder = solution.path.removesuffix(solution.main)
    return [folder + name for name in solution.files if name != solution.main]
