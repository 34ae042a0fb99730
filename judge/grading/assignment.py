"""An assignment's folder: make one that works at once, and read one back."""

import contextlib
import shlex
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from judge import api
from judge.core.errors import InputError
from judge.core.files import CLOSED_TO_OTHERS, write_atomically
from judge.core.text import figure
from judge.grading.archives import open_download
from judge.grading.handout import HANDOUT, PLUGINS, TRIAL, files_for
from judge.grading.policy import Policy
from judge.grading.statement import statement
from judge.packages.naming import is_package
from judge.packages.stores import MARKS
from judge.problems.base import Problem
from judge.problems.recipes import Draft, Order
from judge.problems.registry import load_plugins
from judge.suites.generator import generate_cases, objection_to
from judge.suites.hiding import HiddenSuite, hide
from judge.suites.writer import write_suite

HIDDEN_WEIGHT = 4
"""Hidden cases earn this many times as much, since a public one's answer can be looked up."""
_RANDOM_CASES, _RANDOM_TRIES = 10, 200

_MARKING = """\
A public case is worth {public}. You are also graded on hidden cases of the same kind, worth
{hidden} each; of those you learn only the verdict and the points.
"""
_GROUPS = """\
The hidden cases come in groups, and a case earns its points only if you pass its whole group.
"""
_README = """# Your assignment

| Path | What it is |
|---|---|
| `handout/` | For the students: statement, starter file and public suite |
| `hidden*` | For you alone: a suite that was generated for this assignment |
| `trial/` | A made-up class to try the grading on |

Run these in this folder. The first grades the trial class:

    {trial}

For the real class, give the course system's zip in place of `trial`. Add `--dry-run` to see first
who is matched to which file, and `--gradebook FILE` to have your gradebook export filled in.

To build an autograder for Gradescope, which needs the package index:

    judge init . --gradescope autograder.zip
"""


class Assignment(NamedTuple):
    folder: Path

    @property
    def plugins(self) -> list[Path]:
        return sorted(self.folder.glob(f"{HANDOUT}/{PLUGINS}/*.py"))

    @property
    def suites(self) -> list[Path]:
        patterns = (f"{HANDOUT}/public*.yaml", "hidden*.yaml")
        return [path for pattern in patterns for path in sorted(self.folder.glob(pattern))]

    def policy(self) -> Policy:
        return Policy()

    def load(self) -> list[api.Suite]:
        load_plugins(self.plugins)
        if not self.suites:
            raise InputError(f"{self.folder}: has no {HANDOUT}/public*.yaml and no hidden*.yaml")
        return [api.load_suite(path) for path in self.suites]

    def trial_command(self) -> str:
        words = ["judge", "grade", TRIAL, "--out", "trial-grades"]
        for option, paths in (("--plugin", self.plugins), ("--suite", self.suites)):
            words += (word for p in paths for word in (option, str(p.relative_to(self.folder))))
        return shlex.join(words)


def keep_from_students(output: Path, suites: Iterable[api.Suite]) -> None:
    """Refuse a place in a handout for something that reveals the hidden cases."""
    folders = {suite.files[0].resolve().parent for suite in suites}
    for handout in (folder for folder in folders if folder.name == HANDOUT):
        if output.resolve().is_relative_to(handout):
            raise InputError(f"{output}: lies in {HANDOUT}/, which students get; put it elsewhere")


def refuse_packages(folder: Path, problems: Iterable[str]) -> None:
    """A handout made of one would give its secret data away, and an autograder leave it out."""
    inside = [*folder.glob("*"), *folder.glob(f"{HANDOUT}/*")]
    for place in (folder, *map(Path, problems), *sorted(inside)):
        if place.exists() and is_package(place) and (place.is_dir() or _has_settings(place)):
            raise InputError(
                f"{place}: is a problem package, of which judge init makes neither a handout nor"
                " an autograder; give students its statement and data/sample, and grade their"
                f" files with judge grade CLASS --suite {shlex.quote(str(place))}"
            )


def _has_settings(archive: Path) -> bool:
    """An autograder and a class's download are zips too."""
    with contextlib.suppress(InputError), open_download(archive) as items:
        return any(item.name.rpartition("/")[2] in MARKS for item in items)
    return False


def create(folder: Path, problems: Sequence[Problem[Any]], language: str, rng: Random) -> list[str]:
    """Returns warnings. The cases come first, so a problem that has none leaves nothing behind."""
    if folder.exists() and (not folder.is_dir() or any(folder.glob("[!.]*"))):
        raise InputError(f"{folder}: already exists and is not an empty folder")
    made = [_make_cases(problem, rng) for problem in problems]
    for private in (folder, folder / TRIAL):
        private.mkdir(CLOSED_TO_OTHERS, parents=True, exist_ok=True)
    most = max(cases.weight for cases in made)
    for problem, (public, hidden, weight) in zip(problems, made, strict=True):
        points = round(most / weight)  # So that the problems weigh about the same.
        hidden_points = points * HIDDEN_WEIGHT * weight / len(hidden.drafts)
        mark = f"-{problem.name}" if problems[1:] else ""
        write_suite(folder / HANDOUT / f"public{mark}.yaml", problem, public, points=points)
        write_suite(
            folder / f"hidden{mark}.yaml",
            problem,
            hidden.drafts,
            hidden=True,
            points=hidden_points,
            groups=hidden.groups,
        )
        marking = _MARKING.format(public=_points(points), hidden=_points(hidden_points))
        marking += _GROUPS if hidden.groups else ""
        told = statement(problem, language, public, hidden.drafts)
        for name, text in files_for(problem, language, mark, told, marking).items():
            write_atomically(folder / name, text)
    warnings = [cases.hidden.warning for cases in made if cases.hidden.warning]
    readme = _README.format(trial=Assignment(folder).trial_command())
    write_atomically(folder / "README.md", readme + "".join(f"\nWarning: {w}.\n" for w in warnings))
    return warnings


class _Cases(NamedTuple):
    public: list[Draft]
    hidden: HiddenSuite
    weight: int
    """The number of hidden cases before any were added. Added ones share the same points."""


def _make_cases(problem: Problem[Any], rng: Random) -> _Cases:
    draw = partial(_fresh, problem, rng)
    public, hidden = draw(), draw()
    return _Cases(public, hide(problem, hidden, draw, rng), len(hidden))


def _points(number: float) -> str:
    return "1 point" if number == 1 else f"{figure(number)} points"


def _fresh(problem: Problem[Any], rng: Random) -> list[Draft]:
    """Each suite has a stream of its own, so that the public one tells nothing of the hidden."""
    own = Random(rng.getrandbits(128))
    if "standard" in problem.recipes():
        return generate_cases(problem, "standard", Order(rng=own))
    drafts: list[Draft] = []
    for _ in range(_RANDOM_TRIES):
        fields = problem.generate(own) if len(drafts) < _RANDOM_CASES else None
        draft = Draft(f"random-{len(drafts) + 1}", fields)
        if fields is not None and not objection_to(problem, draft):
            drafts.append(draft)
    if not drafts:
        raise InputError(f"{problem.name} needs a 'standard' recipe, or 'generate', to make cases")
    return drafts
