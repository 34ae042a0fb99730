"""Make the next repaired copy of a solution that failed, and sum up what the last copy showed."""

import dataclasses
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judge.core.results import CaseResult, Game, Repair, SolutionResult
from judge.core.signature import Signature
from judge.core.verdicts import Verdict
from judge.languages.base import Entry, Solution, Survey
from judge.languages.registry import get_language, is_code
from judge.solutions.entries import entry_points, misnamed
from judge.solutions.inheritance import survey_of
from judge.solutions.repairs import lexing, obstacles
from judge.solutions.repairs.demo import UNDEFINED, without_demo
from judge.solutions.repairs.pasting import unpasted

_LATE_SYNTAX_ERROR = re.compile(r"(?:Syntax|Indentation|Tab)Error")
_IN_A_HIDDEN_CASE = "the failure was in a hidden case, which --show-hidden shows"


class Copy(NamedTuple):
    """A solution, with the repairs that have been made to it so far."""

    solution: Solution
    changes: tuple[str, ...] = ()
    entry: str = ""
    """The definition that stands in for a missing entry point."""
    is_guess: bool = False
    """Whether a definition other than `entry` could have been meant."""
    unbound: frozenset[str] = frozenset()
    """The names that removed code gave a value."""
    lacks_input: frozenset[str] = frozenset()
    """Those of `unbound` whose code failed for lack of input or a file."""


def next_copy(copy: Copy, signature: Signature, cases: Sequence[CaseResult]) -> Copy | None:
    """None if it builds and loads, or if no repair is evident."""
    failures = [(game, is_hidden) for game, is_hidden in _games(cases) if _failed_to_load(game)]
    if not failures:
        return None
    game, is_hidden = failures[0]
    solution = copy.solution
    if _breaks_a_rule(solution) or obstacles.missing_import(solution, game):
        return None
    if mended := without_running(copy, signature):
        return mended
    if game.verdict is not Verdict.CE or not (removal := without_demo(solution, game)):
        return None
    place = "" if is_hidden else f" from {removal.place}{_of(removal.file, solution, 'of')}"
    change = f"remove the top-level code{place} that fails"
    files = {**solution.files, removal.file: removal.source.encode()}
    return copy._replace(
        solution=dataclasses.replace(solution, files=files),
        changes=(*copy.changes, change),
        unbound=copy.unbound | removal.unbound,
        lacks_input=copy.lacks_input.union(removal.unbound if removal.wants_input else ()),
    )


def without_running(copy: Copy, signature: Signature | None) -> Copy | None:
    """With the repairs that the source alone shows. None if there are none."""
    solution, changes = _unpasted_files(copy.solution)
    if signature and not solution.program and (changes or not solution.entry):
        survey = survey_of(solution)
        entry = _entry_point(solution, survey, signature)
        if not entry and not survey.syntax_error:
            entry, is_guess = _meant_as_entry(survey, signature)
            if entry:
                changes.append(f"rename {entry} to {_proper_name(entry, signature)}")
                copy = copy._replace(entry=str(entry), is_guess=is_guess)
        solution = dataclasses.replace(solution, entry=entry, remark="")
    return copy._replace(solution=solution, changes=(*copy.changes, *changes)) if changes else None


def _unpasted_files(solution: Solution) -> tuple[Solution, list[str]]:
    files, changes = dict(solution.files), list[str]()
    for name in filter(is_code, solution.files):
        text, done = unpasted(files[name].decode(errors="replace"), solution.language)
        if done:
            files[name] = get_language(solution.language).normalise(text.encode())
            changes += (change + _of(name, solution, "in") for change in done)
    if changes:
        solution = dataclasses.replace(solution, files=files, refusal="")
    return solution, changes


def _entry_point(solution: Solution, survey: Survey, signature: Signature) -> Entry | None:
    """The one that the user gave, or else the best that the repaired source has."""
    if solution.entry_given:
        for entry in survey.entries:
            if str(entry) == str(solution.entry):
                return entry
    return next(iter(entry_points(survey.entries, signature)), None)


def conclusion(copy: Copy, result: SolutionResult) -> Repair | None:
    """What the last copy's `result` shows. None if neither a repair nor an obstacle applies."""
    games = list(_games(result.cases))
    if result.score is None:
        causes = (g.message for g, hidden in games if g.verdict is Verdict.JE and not hidden)
        cause = "" if result.groups else next(causes, "")  # A validator's words are for appeals.
        failed = Repair(changes=copy.changes, verdict=Verdict.JE, advice=cause)
        return failed if copy.changes else None
    for game, is_hidden in games:
        if obstacle := obstacles.obstacle_in(copy.solution, game):
            cause, advice = obstacle.cause, obstacle.advice
            if is_hidden:
                cause, advice = obstacle.kind, f"{advice}; {_IN_A_HIDDEN_CASE}"
            return Repair(changes=copy.changes, obstacle=cause, advice=advice)
    if not copy.changes or any(game.verdict is Verdict.CE for game, _ in games):
        return None
    crashes = (game.message for game, _ in games if game.verdict is Verdict.RTE)
    undefined = {name for message in crashes for name in UNDEFINED.findall(message)}
    if undefined & copy.lacks_input:
        return Repair(
            obstacle="its functions use what the top level reads from input or a missing file",
            advice=f"add the file and grade again, {obstacles.OTHERWISE}",
        )
    if undefined & copy.unbound:  # The code that failed was part of the solution.
        return None
    return Repair(
        changes=copy.changes,
        entry=copy.entry,
        is_guess=copy.is_guess,
        verdict=result.verdict,
        score=result.score,
    )


def _breaks_a_rule(solution: Solution) -> bool:
    """Whether a package refuses it for anything but a syntax error, which a repair may mend."""
    if not solution.refusal:
        return False
    error = lexing.is_python(solution.language) and survey_of(solution).syntax_error
    return not (error and solution.refusal.endswith(error))


def _games(cases: Sequence[CaseResult]) -> Iterator[tuple[Game, bool]]:
    """The public ones first, each with whether its words could give a hidden case away."""
    for case in sorted(cases, key=lambda case: case.hidden):
        for game in case.games:
            yield game, case.hidden and not obstacles.is_from_a_build(game)


def _failed_to_load(game: Game) -> bool:
    """A whole program's files, and any that a function imports, are loaded only during a game."""
    if game.verdict is Verdict.RTE:
        return bool(_LATE_SYNTAX_ERROR.match(obstacles.exception_of(game)))
    return game.verdict is Verdict.CE


def _meant_as_entry(survey: Survey, signature: Signature) -> tuple[Entry | None, bool]:
    """The definition with nearly the right name, or else the only one that takes the arguments.

    The second value says whether another could have been meant.
    """
    fitting = [e for e in survey.entries if signature.arity in e.arities and not e.empty]
    if near := misnamed(survey._replace(entries=fitting), [signature]):
        return near, near.name not in signature.names and len(fitting) > 1
    return (fitting[0] if len(fitting) == 1 else None), True


def _proper_name(entry: Entry, signature: Signature) -> str:
    name = entry.name if entry.name in signature.names else signature.names[0]
    return f"Solution.{name}" if entry.owner else name


def _of(file: str, solution: Solution, preposition: str) -> str:
    """The main file goes unnamed: students who have the same source call it differently."""
    return "" if file == solution.main else f" {preposition} {file}"
