"""From the paths that a user names to the solutions in them, each with its suites and terms."""

import functools
import operator
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace

from judge.checks import hints
from judge.checks.data import give_data
from judge.checks.discovery import Recogniser, Recognition
from judge.checks.idle_rules import refuse_idle_rules
from judge.checks.left_out import SKIPPED, left_out_of
from judge.checks.model import Check, Checklist, File
from judge.checks.package_folders import package_of, unchecked_packages
from judge.checks.packages import plan_package
from judge.checks.programs import may_be_program, plan_programs
from judge.checks.rules import Rule, Rulebook, shown
from judge.checks.terms import ALL, Terms, folder_terms
from judge.checks.variants import with_variants
from judge.checks.walk import files_under
from judge.core.errors import InputError
from judge.core.results import LeftOut
from judge.core.text import shorten
from judge.languages.base import Solution
from judge.languages.registry import language_of
from judge.packages.model import Package
from judge.packages.naming import is_package
from judge.packages.recognition import is_package_folder, resembles_package
from judge.problems.registry import all_problems, get_problem, plugin_files
from judge.reports.left_out import sentences
from judge.running.finding import load_solution, only_problem_of
from judge.running.inputs import check_limits, is_for, loaded, with_limits, with_pypy
from judge.solutions.inheritance import survey_of
from judge.solutions.naming import is_scaffolding
from judge.suites.loader import standard_suite
from judge.suites.model import Suite


def make_checklist(
    paths: Iterable[Path],
    given: Terms,
    limits: Mapping[str, float] | None = None,
    *,
    pypy: bool = False,
) -> Checklist:
    """`given` holds the command's options, which win over the rules. No solution is run."""
    files = list(paths)

    @functools.cache
    def load_suite(name: str) -> Suite:
        suites = loaded(name, given.problem, solutions_problem=lambda: only_problem_of(files))
        suites = with_limits(suites, limits or {})
        return (with_pypy(suites) if pypy else suites)[0]

    checklist = _Planner(given, load_suite).plan(files)
    problems = [suite.problem for check in checklist.checks for suite in check.suites]
    check_limits(limits or {}, problems)
    return give_data(checklist, from_option=bool(given.data))


class _Planner:
    def __init__(self, given: Terms, load_suite: Callable[[str], Suite]) -> None:
        self._given, self._load_suite = given, load_suite
        self._signatures = {problem.name: problem.signature for problem in all_problems()}
        self._recogniser = Recogniser(self._signatures)
        self._rulebook = Rulebook()
        if given.problem and not any(map(is_package, given.suites or ())):
            get_problem(given.problem)
        self._given_suites = [self._load_suite(name) for name in given.suites or ()]
        problems = _problems(self._given_suites) & self._signatures.keys()
        if (given.program or given.entry or given.listed) and len(problems) == 1:
            self._given = Terms(problem=problems.pop()) | given
        self._wanted: dict[Path, list[Path]] = {}
        """For each package that is met, the paths in it that are to be checked."""

    def plan(self, paths: list[Path]) -> Checklist:
        files: dict[Path, File] = {}
        for path in paths:
            for file in self._files_at(path):
                if file.named or file.path not in files:
                    files[file.path] = file
        plans = [self._of_files(files), *map(self._of_package, self._wanted)]
        refuse_idle_rules(self._rulebook.rules, files.values(), self._examine)
        checks = [check for plan in plans for check in plan.checks]
        left_out = tuple(each for plan in plans for each in plan.left_out)
        left_out += tuple(
            LeftOut(str(shown(path)), "rules are read only from judge.yaml or pyproject.toml")
            for path in self._rulebook.misnamed()
        )
        refusals = tuple(each for plan in plans for each in plan.refusals)
        if not checks:
            causes = [each.reason for each in refusals] or [self._nothing_found(paths, files)]
            raise InputError("\n".join([*causes, *sentences(left_out)]))
        problems = {check.solution.problem for check in checks} - {None}
        if problems and self._given_suites and problems.isdisjoint(_problems(self._given_suites)):
            raise InputError(f"no solution found is for the suite {self._given_suites[0].path}")
        return Checklist(checks, left_out, refusals, tuple(self._wanted))

    def _of_files(self, files: dict[Path, File]) -> Checklist:
        checks = [(file, check) for file in files.values() for check in self._checks(file)]
        helpers = {
            helper: check.solution.path
            for file, check in checks
            for helper in _helpers_of(check.solution, file.path)
        }
        helpers |= {Path(os.path.abspath(plugin)): "the judge" for plugin in plugin_files()}
        found = [
            (file.path, each)
            for file, check in checks
            if not (file.recognition.by_hint and file.path in helpers)
            for each in with_variants(file, check, functools.partial(self._variant, file, check))
        ]
        kept = [each for _, each in found if isinstance(each, Check)]
        told = {path for path, _ in found}
        unchecked = (file for file in files.values() if file.path not in told)
        modules = (file for file in unchecked if not file.packages or file.path in helpers)
        left_out = tuple(left_out_of(modules, helpers))
        left_out += tuple(each for _, each in found if isinstance(each, LeftOut))
        unskipped = (p for p, file in files.items() if not (file.terms.skip or p in self._wanted))
        left_out += tuple(dict.fromkeys(unchecked_packages(unskipped, [f.path for f, _ in checks])))
        programs = plan_programs(f for f in files.values() if f.packages and f.path not in helpers)
        return Checklist(kept + programs.checks, left_out + programs.left_out)

    def _of_package(self, path: Path) -> Checklist:
        is_skipped, wanted, plan = self._rulebook.skips, self._wanted[path], Checklist([], ())
        if not (skipped := is_skipped(path / "problem.yaml" if path.is_dir() else path)):
            problem = self._given.problem
            plan = plan_package(str(shown(path)), self._load_suite, wanted, is_skipped, problem)
        told = [each.path for each in plan.left_out] + [each.path for each in plan.refusals]
        told += (check.solution.path for check in plan.checks)
        places = [Path(os.path.abspath(each)) for each in told]
        other = "it is no submission to the problems being checked"
        unreported = (
            LeftOut(str(shown(each)), SKIPPED if skipped or is_skipped(each) else other)
            for each in dict.fromkeys(wanted)
            if os.path.isfile(each)
            if not any(each.is_relative_to(p) or p.is_relative_to(each) for p in places)
        )
        return plan._replace(left_out=(*unreported, *plan.left_out))

    def _files_at(self, given: Path) -> Iterator[File]:
        path = Path(os.path.abspath(given))
        package = package_of(path)
        if not (os.path.isdir(path) or os.path.isfile(path)):
            raise InputError(f"{given}: no such file or folder")
        if package:
            self._wanted.setdefault(package, []).append(path)
        elif os.path.isdir(path):
            self._rulebook.of_folder(path)
            root = hints.project_root(path)
            for found in files_under(path):
                if os.path.isdir(found):
                    self._wanted.setdefault(found, []).append(found)
                else:
                    yield self._examine(found, root, self._given)
        else:
            file = self._examine(path, hints.project_root(path.parent), self._given)
            yield self._named(file._replace(named=True))

    def _examine(self, path: Path, root: Path, given: Terms) -> File:
        rules, names = self._rulebook.matching(path), hints.telling_names(path, root)
        of_file = (self._terms_of(rule) for rule in rules if not rule.entries)
        layers = [folder_terms(names[1:]), *of_file, given]
        terms = functools.reduce(operator.or_, layers)
        if terms.skip:
            return File(path, rules, terms, Recognition())
        suites = list(map(self._load_suite, terms.suites or ()))
        suites = [suite for suite in suites if not terms.problem or is_for(suite, terms.problem)]
        packages = tuple(suite for suite in suites if isinstance(suite, Package))
        recognition = Recognition()
        if len(packages) < len(suites) or not (packages and (terms.program or terms.problem)):
            terms, recognition = self._recognised(path, names, terms)
        if packages and not recognition.problems and may_be_program(path):
            return File(path, rules, terms, Recognition(), packages)
        return File(path, rules, terms, recognition, given=given)

    def _recognised(
        self, path: Path, names: tuple[str, ...], terms: Terms
    ) -> tuple[Terms, Recognition]:
        """Of several listed entry points, the first that the file has is used."""
        ways = [replace(terms, entry=entry) for entry in terms.listed]
        if not ways or ALL in (terms.entries or ()):
            ways.append(terms)
        found = [(each, self._recogniser.examine(path, names, each)) for each in ways]
        return max(found, key=lambda both: bool(both[1].problems))

    def _terms_of(self, rule: Rule) -> Terms:
        """Suites that are all for one problem say what the rule's files are for."""
        problems = _problems(map(self._load_suite, rule.terms.suites or ()))
        known = len(problems) == 1 and problems <= self._signatures.keys()
        return Terms(problem=problems.pop() if known else None) | rule.terms

    def _named(self, file: File) -> File:
        """A file that the user names needs no other hint. With a syntax error, it is checked."""
        if is_package(file.path) and not file.terms.skip:
            return file._replace(recognition=Recognition(doubt="it holds no problem.yaml"))
        settled = file.recognition.problems or file.packages or file.terms.skip
        settled = settled or is_scaffolding(file.path.name) or file.recognition.namesake
        if settled or not language_of(file.path.name):
            return file._replace(recognition=file.recognition._replace(by_hint=False))
        solution = self._load(file, None, self._given_suites)
        if solution.entry or survey_of(solution).syntax_error:
            return file._replace(recognition=Recognition((solution.problem or "",)))
        return file._replace(recognition=Recognition(doubt=solution.remark))

    def _load(self, file: File, problem: str | None, suites: Sequence[Suite]) -> Solution:
        return load_solution(
            shown(file.path),
            problem=problem or file.terms.problem,
            entry=file.terms.entry or file.recognition.entry,
            program=bool(file.terms.program),
            suites=suites,
        )

    def _variant(self, file: File, first: Check, entry: str, rules: list[Rule]) -> Check:
        file = file._replace(rules=rules, terms=replace(file.terms, entry=entry))
        suites = self._suites(file, first.solution.problem or "")
        return Check(self._load(file, first.solution.problem, suites), suites, file.terms)

    def _checks(self, file: File) -> Iterator[Check]:
        for problem in file.recognition.problems:
            if self._given.problem in (None, problem):
                whole = file._replace(rules=[rule for rule in file.rules if not rule.entries])
                suites = self._suites(whole, problem) if problem else ()
                yield Check(self._load(file, problem, suites), suites, file.terms)

    def _suites(self, file: File, problem: str) -> tuple[Suite, ...]:
        def own(suites: Iterable[Suite]) -> tuple[Suite, ...]:
            return tuple({s.path: s for s in suites if s.problem.name == problem}.values())

        if suites := own(self._given_suites):
            return suites
        for rule in reversed(file.rules):
            if rule.terms.suites:
                if suites := own(map(self._load_suite, rule.terms.suites)):
                    return suites
                raise InputError(
                    f"{rule.place}: the rule matches {shown(file.path)},"
                    f" but none of its suites is for {problem}"
                )
        try:
            name = standard_suite(problem)
        except InputError as error:
            raise InputError(f"{shown(file.path)}: {error}, or with 'suites' in a rule") from error
        return (self._load_suite(name),)

    def _nothing_found(self, paths: list[Path], files: dict[Path, File]) -> str:
        headline = f"no solution found in {shorten(', '.join(map(str, paths)), 200)}"
        for_package = any(isinstance(suite, Package) for suite in self._given_suites)
        in_package = all(resembles_package(path) for path in paths)
        all_skipped = bool(files) and all(file.terms.skip for file in files.values())
        if for_package or in_package or all_skipped or (self._wanted and not files):
            return headline
        if package := next(filter(is_package_folder, paths[0].absolute().parents), None):
            return f"{headline}\nThat is a part of a problem package; name {shown(package)}."
        wanted = [self._given.problem] if self._given.problem else self._signatures
        names = " or ".join(self._signatures[problem].names[0] for problem in wanted)
        return (
            f"{headline}\n"
            f"A solution defines {self._given.entry or names}.\n"
            "Under a name that several problems accept, it also needs its problem's name\n"
            "in its path, --problem, or a rule with 'problem' or 'suites'."
        )


def _helpers_of(solution: Solution, main: Path) -> Iterator[Path]:
    for name in solution.files.keys() - {solution.main}:
        way = os.path.relpath(name, os.path.dirname(solution.main) or ".")
        yield Path(os.path.normpath(main.parent / way))


def _problems(suites: Iterable[Suite]) -> set[str]:
    return {suite.problem.name for suite in suites}
