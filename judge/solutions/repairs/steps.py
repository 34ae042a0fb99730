"""From a solution and its failure to the next copy to try, and from the last copy to a finding."""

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

_LATE_SYNTAX_ERROR = re.compile(r"(?:Syntax|Indentation)Error")
_IN_A_HIDDEN_CASE = "the failure was in a hidden case, which --show-hidden shows"


class Copy(NamedTuple):
    """A solution, with the repairs that have been made to it so far."""

    solution: Solution
    changes: tuple[str, ...] = ()
    entry: str = ""
    """The definition that stands in for a missing entry point."""
    is_guess: bool = False
    """Another definition could have been meant."""
    unbound: frozenset[str] = frozenset()
    """The names that removed code gave a value."""
    lacks_input: frozenset[str] = frozenset()
    """Those of them that it had no input or file for."""


def next_copy(copy: Copy, signature: Signature, cases: Sequence[CaseResult]) -> Copy | None:
    """None if it builds and loads, or if no repair is evident."""
    game, is_hidden = next(
        ((g, hidden) for g, hidden in _games(cases) if _unloaded(g)), (None, False)
    )
    solution = copy.solution
    if not game or _breaks_a_rule(solution) or obstacles.missing_import(solution, game):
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
    """With the repairs that the source alone shows."""
    solution, files, changes = copy.solution, dict(copy.solution.files), list[str]()
    for name, content in solution.files.items():
        if is_code(name):
            text, done = unpasted(content.decode(errors="replace"), solution.language)
            files[name] = (
                get_language(solution.language).normalise(text.encode()) if done else content
            )
            changes += (change + _of(name, solution, "in") for change in done)
    if changes:
        solution = dataclasses.replace(solution, files=files, refusal="")
    if signature and not solution.program and (changes or not solution.entry):
        survey = survey_of(solution)
        given = [
            e for e in survey.entries if solution.entry_given and str(e) == str(solution.entry)
        ]
        entry = next(iter(given or entry_points(survey.entries, signature)), None)
        if not entry and not survey.syntax_error:
            entry, is_guess = _meant_as_entry(survey, signature)
            if entry:
                changes.append(f"rename {entry} to {_proper_name(entry, signature)}")
                copy = copy._replace(entry=str(entry), is_guess=is_guess)
        solution = dataclasses.replace(solution, entry=entry, remark="")
    return copy._replace(solution=solution, changes=(*copy.changes, *changes)) if changes else None


def finding(copy: Copy, result: SolutionResult) -> Repair | None:
    """`result` is that of the last copy. None if the solution has nothing to be excused for."""
    games = list(_games(result.cases))
    if result.score is None:
        causes = (g.message for g, hidden in games if g.verdict is Verdict.JE and not hidden)
        cause = "" if result.groups else next(causes, "")  # A validator's words are for appeals.
        failed = Repair(changes=copy.changes, verdict=Verdict.JE, advice=cause)
        return failed if copy.changes else None
    for game, is_hidden in games:
        if obstacle := obstacles.obstacle_in(copy.solution, game):
            cause = obstacle.kind if is_hidden else obstacle.cause
            advice = obstacle.advice + f"; {_IN_A_HIDDEN_CASE}" * is_hidden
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
    """A package refuses a Python source that does not parse too, which a repair may mend."""
    if not solution.refusal:
        return False
    error = lexing.is_python(solution.language) and survey_of(solution).syntax_error
    return not (error and solution.refusal.endswith(error))


def _games(cases: Sequence[CaseResult]) -> Iterator[tuple[Game, bool]]:
    """The public ones first, each with whether its words could give a hidden case away."""
    for case in sorted(cases, key=lambda case: case.hidden):
        for game in case.games:
            yield game, case.hidden and not obstacles.is_from_a_build(game)


def _unloaded(game: Game) -> bool:
    """A file that is imported inside a function is loaded only during a game."""
    is_late = game.verdict is Verdict.RTE and bool(_LATE_SYNTAX_ERROR.match(game.message))
    return is_late or game.verdict is Verdict.CE


def _meant_as_entry(survey: Survey, signature: Signature) -> tuple[Entry | None, bool]:
    """One with much the right name, or the only one that takes the arguments; and if in doubt."""
    fitting = [e for e in survey.entries if signature.arity in e.arities and not e.empty]
    if near := misnamed(survey._replace(entries=fitting), [signature]):
        return near, near.name not in signature.names and len(fitting) > 1
    return fitting[0] if len(fitting) == 1 else None, True


def _proper_name(entry: Entry, signature: Signature) -> str:
    name = entry.name if entry.name in signature.names else signature.names[0]
    return f"Solution.{name}" if entry.owner else name


def _of(file: str, solution: Solution, preposition: str) -> str:
    """The main file goes unnamed: students who have the same source call it differently."""
    return "" if file == solution.main else f" {preposition} {file}"
