"""JUnit XML: a test suite for each solution, and a test for each of its cases."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from judge.core import nouns
from judge.core.results import LeftOut, Results, SolutionResult
from judge.core.students import Student
from judge.core.text import inert, one_line, shorten
from judge.core.verdicts import Verdict
from judge.reports import failures, outcomes, packages, shortfalls
from judge.reports.groups import with_group

_WORKFLOW_COMMAND = re.compile(r"(?<=:):|(?<=#)#")


class _Test(NamedTuple):
    name: str
    seconds: float = 0
    verdict: Verdict | None = None
    failure: str = ""
    note: str = ""
    line: int | None = None
    skipped: str = ""


def render(results: Results) -> str:
    root = Element("testsuites", name=f"judge {results.command}")
    seen: Counter[str] = Counter()
    authors = {part.solution: each.student for each in results.students for part in each.parts}
    for position, solution in enumerate(results.solutions):
        name = f"{authors[position]}: {solution.name}" if position in authors else solution.name
        suite = SubElement(root, "testsuite", name=_unique(one_line(name), seen))
        _add_properties(suite, results, solution)
        own: Counter[str] = Counter()
        for test in _tests(results, solution):
            _add(suite, solution, test._replace(name=_unique(one_line(test.name), own)))
        _total(suite)
        if solution.warnings:
            SubElement(suite, "system-err").text = inert("\n".join(solution.warnings))
    for student in results.students:
        if all(part.solution is None for part in student.parts):
            _add_unjudged(root, student, _unique(one_line(student.student), seen))
    if results.left_out and results.command == "check":
        _add_left_out(root, results.left_out, _unique("left out", seen))
    if results.interrupted:
        _add_interruption(root, results, _unique("interrupted", seen))
    _total(root)
    ElementTree.indent(root)
    # As character references, so that a runner obeys nothing if the report is printed to its log.
    text = ElementTree.tostring(root, encoding="us-ascii").decode()
    text = _WORKFLOW_COMMAND.sub(lambda found: f"&#{ord(found[0])};", text)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'


def _tests(results: Results, solution: SolutionResult) -> Iterator[_Test]:
    failed = {id(case) for case in shortfalls.failed_cases(solution)}
    for case in solution.cases:
        games = failures.public_games(case)
        test = _Test(f"{case.suite}: {case.name}", sum(game.cpu_seconds for game in games))
        if case.verdict is Verdict.SKIP:
            test = test._replace(skipped=packages.WHY_SKIPPED)
        elif case.known:
            test = test._replace(skipped=f"known failure: {case.verdict}")
        elif id(case) in failed:
            lines = (game.line for game in games if solution.path.endswith(game.file))
            test = test._replace(
                verdict=case.verdict,
                failure=shortfalls.explain_case(results, solution, case),
                line=next(filter(None, lines), solution.entry_line),
            )
        elif case.verdict is not Verdict.AC:
            test = test._replace(note=f"{case.verdict}, in a solution that is expected to fail")
        elif remark := with_group("", case):
            test = test._replace(note=remark)
        yield test
    yield from _score_test(results, solution)
    if solution.known:
        yield _Test("expectations", skipped=one_line(f"known failure: {'; '.join(solution.known)}"))
    elif not solution.cases:
        unexpected = solution.verdict not in (*solution.expected, Verdict.AC)
        reason = f"{solution.verdict}: {inert(solution.message or nouns.meaning(solution))}"
        yield _Test("load", verdict=solution.verdict, failure=reason if unexpected else "")
    if solution.unmet and not _other_tests_show_all_unmet(solution):
        failure = inert("\n".join(solution.unmet))
        yield _Test("expectations", failure=failure, line=solution.entry_line)


def _other_tests_show_all_unmet(solution: SolutionResult) -> bool:
    """Whether the only unmet expectation is the verdict, and another test fails for that already.

    On a package, the first unmet expectation need not be about the verdict.
    """
    if solution.groups or len(solution.unmet or ()) > 1:
        return False
    failed_to_load = not solution.cases and solution.verdict not in solution.expected
    return failed_to_load or bool(shortfalls.failed_cases(solution))


def _score_test(results: Results, solution: SolutionResult) -> Iterator[_Test]:
    """A package's score may fall short, or fail to be found, though no case fails."""
    package = packages.package_of(results, solution)
    if faults := packages.faults(solution):
        yield _Test("score", verdict=Verdict.JE, failure=inert("\n".join(faults)))
    elif package and package.scoring and solution.unmet is None:
        said = f"{packages.score(package, solution)} points"
        if packages.is_solved(results, solution):
            yield _Test("score", note=said)
        else:
            yield _Test("score", failure=f"{outcomes.meaning(results, solution)}, {said}")


def _add_properties(suite: Element, results: Results, solution: SolutionResult) -> None:
    if package := packages.package_of(results, solution):
        properties = SubElement(suite, "properties")
        SubElement(properties, "property", name="score", value=packages.score(package, solution))
        SubElement(
            properties, "property", name="limit", value=one_line(packages.time_limit(package))
        )


def _add(suite: Element, solution: SolutionResult, test: _Test) -> None:
    element = SubElement(suite, "testcase", classname=suite.attrib["name"], name=test.name)
    element.set("file", one_line(solution.path))
    element.set("time", f"{test.seconds:.3f}")
    if test.failure:
        if test.line:
            element.set("line", str(test.line))
        kind = "error" if test.verdict is Verdict.JE else "failure"
        message = shorten(one_line(test.failure.partition("\n")[0]), 200)
        failure = SubElement(element, kind, type=str(test.verdict or "unmet"), message=message)
        failure.text = test.failure
    if test.skipped:
        SubElement(element, "skipped", message=test.skipped)
    if test.note:
        SubElement(element, "system-out").text = test.note


def _add_interruption(root: Element, results: Results, name: str) -> None:
    """An error, so that the cases that did pass cannot make the run pass."""
    suite = SubElement(root, "testsuite", name=name)
    test = SubElement(suite, "testcase", classname=name, name="all cases", time="0")
    SubElement(test, "error", type="interrupted", message=one_line(outcomes.interruption(results)))
    _total(suite)


def _add_unjudged(root: Element, student: Student, name: str) -> None:
    suite = SubElement(root, "testsuite", name=name)
    test = SubElement(suite, "testcase", classname=name, name="submission", time="0")
    kind = "error" if student.status == "judge error" else "skipped"
    SubElement(test, kind, message=one_line(student.reason or student.status))
    _total(suite)


def _add_left_out(root: Element, left_out: Sequence[LeftOut], name: str) -> None:
    suite, seen = SubElement(root, "testsuite", name=name), Counter[str]()
    for each in left_out:
        test = SubElement(suite, "testcase", classname=name, file=one_line(each.path), time="0")
        test.set("name", _unique(one_line(each.name), seen))
        SubElement(test, "skipped", message=one_line(each.reason))
    _total(suite)


def _total(element: Element) -> None:
    for attribute, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
        element.set(attribute, str(sum(1 for _ in element.iter(tag))))
    if element.tag == "testsuite":
        element.set("skipped", str(sum(1 for _ in element.iter("skipped"))))
    element.set("time", f"{sum(float(t.attrib['time']) for t in element.iter('testcase')):.3f}")


def _unique(name: str, seen: Counter[str]) -> str:
    """GitLab drops a test whose name it has met before."""
    seen[name] += 1
    return name if seen[name] == 1 else _unique(f"{name} ({seen[name]})", seen)
