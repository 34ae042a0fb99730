"""What every report of `judge check` says: which cases count as failed, and why. All is inert."""

from judge.core import nouns
from judge.core.results import CaseResult, Results, SolutionResult
from judge.core.text import count, inert, one_line, wrap
from judge.core.verdicts import Verdict
from judge.reports import failures, packages


def failed_cases(solution: SolutionResult) -> list[CaseResult]:
    """The cases whose failure is news: not those that were expected or known to fail."""
    if solution.groups and solution.unmet is not None:
        names = set(solution.unexpected_cases)
        return [case for case in solution.cases if case.name in names and not case.known]
    if solution.verdict in solution.expected:
        return []
    return [case for case in solution.cases if case.verdict is not Verdict.AC and not case.known]


def explain_case(results: Results, solution: SolutionResult, case: CaseResult) -> str:
    if case.hidden:
        return f"{case.verdict}: {nouns.meaning(case)}, in the hidden case {one_line(case.name)}"
    return "\n\n".join(
        failures.explain_all(results, solution, [case], staff=_is_for_staff(results))
    )


def explain(results: Results, solution: SolutionResult) -> str:
    """Each unmet expectation, and then the failures that were not expected."""
    paragraphs = ["\n".join(map(wrapped, solution.unmet or ()))]
    failed = failed_cases(solution)
    if failed or solution.verdict not in solution.expected:
        paragraphs += failures.explain_all(
            results, solution, failed, most=3, staff=_is_for_staff(results)
        )
        paragraphs += [explain_case(results, solution, case) for case in failed if case.hidden][:3]
    return "\n\n".join(filter(None, paragraphs))


def _is_for_staff(results: Results) -> bool:
    """A report of a grading may be passed on to a student."""
    return results.command != "grade"


def remarks(results: Results, solution: SolutionResult) -> str:
    parts = [explain(results, solution)] if solution.unmet else []
    parts += (wrapped(f"known: {text}") for text in solution.known)
    return "\n".join([*parts, *(wrapped(f"warning: {text}") for text in solution.warnings)])


def wrapped(text: str) -> str:
    """An expectation's text, with the lines after the first indented as its details."""
    first, *details = inert(text).split("\n")
    return "\n".join([wrap(first), *(wrap(line, "  ", "    ") for line in details)])


def outcome(solution: SolutionResult) -> str:
    if solution.verdict is Verdict.JE:
        return "ERROR"
    if solution.unmet:
        return "FAIL"
    return "known" if solution.known else "ok"


def package_warnings(results: Results) -> list[tuple[str, str]]:
    """Each warning about a package, after the package's path."""
    records = ((suite.path, suite.package) for suite in results.suites)
    return [(path, text) for path, package in records if package for text in package.warnings]


def time_limits(results: Results) -> list[tuple[str, str]]:
    """Each package's path, with its time limit and where that came from."""
    return [
        (suite.path, packages.time_limit(package))
        for suite in results.suites
        if (package := suite.package)
    ]


def tally(results: Results) -> str:
    outcomes = [outcome(solution) for solution in results.solutions]
    parts = [f"{outcomes.count('ok'):,} of {count(len(outcomes), 'solution')} as expected"]
    if errors := outcomes.count("ERROR"):
        parts.append(f"{errors:,} not judged")
    if known := outcomes.count("known"):
        parts.append(count(known, "known failure"))
    if results.left_out:
        parts.append(f"{len(results.left_out):,} left out")
    warnings = sum(len(each.warnings) for each in results.solutions)
    warnings += len(package_warnings(results))
    if warnings:
        parts.append(count(warnings, "warning"))
    return ", ".join(parts)
