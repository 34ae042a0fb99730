"""Narrow suites to the cases and the games that a user picks."""

import dataclasses
from collections.abc import Sequence

from judge.core.errors import InputError
from judge.core.text import suggestion
from judge.packages.naming import is_package_suite
from judge.running.arguments import checked
from judge.running.inputs import Suites, loaded
from judge.suites.model import Case, Suite
from judge.suites.secrets import find_secret


@checked
def select(
    suites: Suites, *, cases: str | Sequence[str] = (), secret: str | None = None
) -> list[Suite]:
    """The suites with only these cases or groups of a package, and the game of this secret."""
    suites, cases = loaded(suites), [cases] if isinstance(cases, str) else cases
    if secret is not None and suites and all(is_package_suite(suite) for suite in suites):
        raise InputError(
            f"{suites[0].path}: a package has no secrets to pick with --secret;"
            " pick a case or a group with --case"
        )
    known = dict.fromkeys(
        name for suite in suites for c in suite.cases for name in _names(suite, c)
    )
    cases = [name if name in known else name.removesuffix("/") for name in cases]
    for name in cases:
        if name not in known:
            raise InputError(f"there is no case '{name}'; {suggestion(name, known)}")
    narrowed = []
    for suite in suites:
        chosen = [case for case in suite.cases if not cases or {*_names(suite, case)} & {*cases}]
        if secret is not None and is_package_suite(suite):
            continue
        if secret is not None:
            chosen = [game for case in chosen if (game := _with_secret(case, secret))]
        if chosen:
            narrowed.append(_with_only(suite, chosen))
    if not narrowed:
        raise InputError(f"no chosen case can have the secret '{secret}'")
    return narrowed


def _with_only(suite: Suite, chosen: Sequence[Case]) -> Suite:
    if is_package_suite(suite):
        names = {case.name for case in chosen}
        left_out = (case for case in suite.cases if case.name not in names)
        suite = dataclasses.replace(suite, cases_left_out=(*suite.cases_left_out, *left_out))
    return dataclasses.replace(suite, cases=tuple(chosen))


def _names(suite: Suite, case: Case) -> list[str]:
    """The names by which a case can be chosen: its own, and in a package those of its groups."""
    parts = case.name.split("/") if is_package_suite(suite) else [case.name]
    return ["/".join(parts[:depth]) for depth in range(1, len(parts) + 1)]


def _with_secret(case: Case, text: str) -> Case | None:
    secret = find_secret(case.problem, case.fields, text, case.secrets)
    return None if secret is None else dataclasses.replace(case, only_secret=secret)
