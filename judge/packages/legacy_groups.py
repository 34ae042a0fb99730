"""Groups as the legacy format has them: every folder is one, and inherits its settings."""

import dataclasses
import math
from typing import Annotated, Any, Literal

from msgspec import Meta

from judge.core.text import figure, one_line, shorten, suggestion
from judge.packages.case_scores import exceeds
from judge.packages.contents import Contents
from judge.packages.folders import AGGREGATION_KEYS, DataFolder
from judge.packages.groups import DIGITS, GRADER_FLAGS, LARGEST_SCORE, SCORE_MODES, Grading, Group
from judge.packages.metadata import Metadata
from judge.packages.settings import Nodes, SettingsFile

_Score = Annotated[float, Meta(ge=-LARGEST_SCORE, le=LARGEST_SCORE)]


def graded_groups(contents: Contents, meta: Metadata, root: DataFolder) -> Group:
    def group_of(folder: DataFolder, inherited: Grading) -> Group:
        rule = inherited
        if folder.settings:
            rule = dataclasses.replace(rule, **_changes(folder.settings, folder.nodes, meta))
        if not rule.custom:
            _check_flags(contents, folder, rule)
        # Only the root can ignore the samples, so its groups do not inherit that flag.
        flags = tuple(flag for flag in rule.flags if rule.custom or flag != "ignore_sample")
        for_members = dataclasses.replace(rule, flags=flags)
        # The order is that of the files' names, as in problemtools.
        members: dict[str, Group | str] = {f"{case}.ans": case for case in folder.cases}
        members |= {
            inner.name: group_of(inner, for_members)
            for inner in folder.folders
            if inner.all_cases()
        }
        group = Group(
            name=folder.name, members=tuple(members[key] for key in sorted(members)), rule=rule
        )
        if not meta.scoring:
            return group
        best, top = _reachable(group, rule), rule.range[1]
        solutions_aim_for_best = (
            meta.objective == "max" and math.isfinite(best) and not rule.validator_scores
        )
        if solutions_aim_for_best and exceeds(best, top):
            cause = f"can score {figure(best)}, above its range, which ends at {figure(top)}"
            contents.warn(folder.path, f"{cause}; a solution that scores above it gets JE")
        return dataclasses.replace(group, max_score=_maximum(group, best, top))

    return group_of(root, Grading(validator_scores=meta.validator_scores))


def _changes(settings: SettingsFile, nodes: Nodes, meta: Metadata) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    if on_reject := settings.get(nodes, "on_reject", Literal["break", "continue"]):
        changes["breaks"] = on_reject == "break"
    if grading := settings.get(nodes, "grading", Literal["default", "custom"]):
        changes["custom"] = grading == "custom"
    if "grader_flags" in nodes:
        changes["flags"] = settings.words(nodes, "grader_flags")
    for key, node in nodes.items():
        if key in AGGREGATION_KEYS:
            settings.note(node, f"'{key}' cannot be mixed with the legacy format's grading")
        elif key in ("accept_score", "reject_score", "range") and not meta.scoring:
            settings.warn(node, f"'{key}' is ignored, since the problem's type is not 'scoring'")
        elif key in ("accept_score", "reject_score"):
            changes[key] = settings.get(nodes, key, _Score)
        elif key == "range":
            changes[key] = _range(settings, nodes)
    settings.finish()
    return changes


def _range(settings: SettingsFile, nodes: Nodes) -> tuple[float, float] | None:
    try:
        low, high = map(float, settings.words(nodes, "range"))
        if low <= high:
            return low, high
    except ValueError:
        pass
    settings.note(nodes["range"], "'range' must be two numbers, the lower first, such as '0 100'")
    return None


def _check_flags(contents: Contents, folder: DataFolder, rule: Grading) -> None:
    node = folder.nodes.get("grader_flags")
    place = folder.settings.place_of(node) if folder.settings and node else folder.path
    for flag in rule.flags:
        if flag not in GRADER_FLAGS:
            cause = f"the default grader has no flag '{one_line(shorten(flag))}'"
            contents.refuse(place, f"{cause}; {suggestion(flag[:60], GRADER_FLAGS)}")
    if folder.name and "ignore_sample" in rule.flags:
        contents.refuse(place, "'ignore_sample' is only for data/testdata.yaml")


def _reachable(group: Group, rule: Grading) -> float:
    """The best score that the group's members allow, or infinity if that is not known."""
    best_case = None if rule.validator_scores else max(rule.accept_score, rule.reject_score)
    members = group.members[-1:] if "ignore_sample" in rule.flags else group.members
    bounds = [member.max_score if isinstance(member, Group) else best_case for member in members]
    scores = [math.inf if bound is None else bound for bound in bounds]
    return math.inf if rule.custom else round(SCORE_MODES[rule.score_mode](scores), DIGITS)


def _maximum(group: Group, reachable: float, top: float) -> float | None:
    # The root's range states the full score. Another group's range is often only inherited.
    maximum = top if not group.name and math.isfinite(top) else min(top, reachable)
    return maximum if math.isfinite(maximum) else None
