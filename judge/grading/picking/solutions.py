"""Find which of a student's files is the solution to each problem."""

from collections.abc import Sequence
from pathlib import Path

from judge.core.errors import InputError
from judge.grading.downloads.archives import Item
from judge.grading.downloads.unpacking import Unpacked
from judge.grading.picking.model import ANY_PROBLEM, Criteria, Picked
from judge.grading.picking.modules import MOST_REFUSALS_NAMED, ModulePicker, helpers_of
from judge.grading.picking.own_data import with_own_data
from judge.grading.picking.packages import PackagePicker
from judge.languages.registry import program_language_of
from judge.packages.naming import PROBLEM_PREFIX
from judge.sandbox.temporary import TemporaryFolder


def pick(items: Sequence[Item], criteria: Criteria, replacements: Sequence[Item] = ()) -> Picked:
    """Unpack the files, with the `replacements` written over them, and find the solutions."""
    with TemporaryFolder("unpacked") as folder:
        unpacked = Unpacked(items, Path(folder).resolve())
        unpacked.lay_over(replacements)
        try:
            if criteria.packages:
                picked = _pick_with_packages(unpacked, criteria)
            else:
                picked = ModulePicker(unpacked, criteria).pick()
            picked = with_own_data(picked, unpacked, is_settled=bool(criteria.chosen))
        except InputError as error:
            picked = Picked(doubts=[str(error).replace(f"{unpacked.folder}/", "")])
        sources_first = sorted(unpacked.files, key=lambda name: not program_language_of(name))
        return picked._replace(files=sources_first)


def _pick_with_packages(unpacked: Unpacked, criteria: Criteria) -> Picked:
    picker = PackagePicker(unpacked, criteria.packages, criteria.signatures)
    chosen = {problem: unpacked.called(wanted) for problem, wanted in criteria.chosen.items()}
    if file := chosen.pop(ANY_PROBLEM, ""):
        chosen[picker.problem_of(file)] = file
    picker.pick(chosen, "" if criteria.signatures else criteria.entries.get(ANY_PROBLEM, ""))
    if chosen:  # The instructor has looked at the files.
        unpacked.refusals.clear()
    rest = Picked(doubts=unpacked.refusals[:MOST_REFUSALS_NAMED])
    if criteria.signatures:
        own = {key: name for key, name in chosen.items() if not key.startswith(PROBLEM_PREFIX)}
        rest = ModulePicker(unpacked, criteria._replace(chosen=own), picker.taken).pick()
    used = [name for each in rest.solutions.values() for name in (each.path, *helpers_of(each))]
    doubts = [*rest.doubts, *picker.doubts]
    doubts += (
        f"{solution.path} is named for a package, but has an entry point for {problem}"
        for problem, solution in rest.solutions.items()
        if solution.path in picker.taken and not chosen
    )
    if not doubts and not chosen:
        doubts = picker.strays(used)
    solutions, notes = {**rest.solutions, **picker.solutions}, [*rest.notes, *picker.notes]
    return Picked(solutions, doubts, notes, (), rest.without_entry, rest.candidates)
