"""Groups as the newer versions have them: `sample`, `secret`, and one level under `secret`."""

from typing import Annotated, Literal

from msgspec import Meta

from judge.core.text import figure, one_line, shorten, suggestion
from judge.packages.case_scores import exceeds
from judge.packages.contents import Contents
from judge.packages.folders import AGGREGATION_KEYS, DataFolder
from judge.packages.groups import LARGEST_SCORE, Aggregation, Group
from judge.packages.metadata import Metadata
from judge.packages.settings import Nodes, SettingsFile

_MaxScore = Annotated[float, Meta(ge=0, le=LARGEST_SCORE)] | Literal["unbounded"]
_DRAFT_KEYS = {
    "score": "max_score",
    "max_score": "max_score",
    "aggregation": "score_aggregation",
    "require_pass": "require_pass",
}


def aggregated_groups(contents: Contents, meta: Metadata, root: DataFolder) -> Group:
    tops = {folder.name: folder for folder in root.folders if folder.all_cases()}
    secret = tops.get("secret", DataFolder("secret"))
    subgroups = [folder for folder in secret.folders if folder.settings]
    scored = [secret, *subgroups] if meta.scoring else []
    _check_placement(root, {folder.name for folder in scored}, meta)
    cases = tuple(sorted(tops["sample"].all_cases())) if "sample" in tops else ()
    if not meta.scoring:
        groups = [Group(name="sample", members=cases), _pass_fail_secret(secret)]
        return Group(name="", members=tuple(group for group in groups if group.members))
    samples = []
    if cases:
        unscored = Aggregation(mode="unscored")
        samples.append(Group(name="sample", members=cases, rule=unscored, max_score=0))
    group = _scored_secret(contents, secret, subgroups, samples)
    rule = Aggregation(mode="sum")
    return Group(name="", members=(*samples, group), rule=rule, max_score=group.max_score)


def _check_placement(root: DataFolder, scored: set[str], meta: Metadata) -> None:
    for folder in root.all_folders():
        if folder.name in scored or not (settings := folder.settings):
            continue
        for key in (key for key in folder.nodes if key in AGGREGATION_KEYS):
            if meta.scoring:
                cause = "is only for data/secret and the groups directly in it"
                settings.note(folder.nodes[key], f"'{key}' {cause}")
            else:
                cause = "is ignored, since the problem's type is not 'scoring'"
                settings.warn(folder.nodes[key], f"'{key}' {cause}")
        settings.finish()


def _pass_fail_secret(secret: DataFolder) -> Group:
    members: dict[str, Group | str] = {case: case for case in secret.cases}
    for folder in secret.folders:
        cases = sorted(folder.all_cases())
        if folder.settings and cases:
            members[folder.name] = Group(name=folder.name, members=tuple(cases))
        else:
            members |= {case: case for case in cases}
    return Group(name="secret", members=tuple(members[name] for name in sorted(members)))


def _scored_secret(
    contents: Contents, secret: DataFolder, subgroups: list[DataFolder], samples: list[Group]
) -> Group:
    earlier: dict[str, Group | None] = {"sample": samples[0] if samples else None}
    rule, maximum = _rule(contents, secret, earlier)
    if not subgroups:
        cases = tuple(sorted(secret.all_cases()))
        return Group(name="secret", members=cases, rule=rule, max_score=maximum)
    others = [folder for folder in secret.folders if not folder.settings]
    for case in [*secret.cases, *(case for folder in others for case in folder.all_cases())]:
        cause = "is in no group, though data/secret has groups: folders with a test_group.yaml"
        contents.refuse(f"data/{case}.in", cause)
    groups = []
    for folder in subgroups:
        inner, bound = _rule(contents, folder, earlier)
        if not (cases := tuple(sorted(folder.all_cases()))):
            contents.refuse(folder.path, "is a group with no test cases")
        if bound is None and maximum is not None:
            contents.refuse(folder.path, "needs a 'max_score', unless data/secret's is 'unbounded'")
        if rule.mode == "pass-fail" and inner.mode != "pass-fail":
            contents.refuse(folder.path, "must be 'pass-fail', since data/secret is")
        groups.append(Group(name=folder.name, members=cases, rule=inner, max_score=bound))
        earlier[folder.name] = groups[-1]
    if maximum is not None and rule.mode != "pass-fail":
        bounds = [group.max_score or 0 for group in groups]
        best = sum(bounds) if rule.mode == "sum" else min(bounds)
        if exceeds(best, maximum):
            cause = f"its groups can score {figure(best)}, above its max_score of {figure(maximum)}"
            contents.warn("data/secret", f"{cause}; a solution that scores above it gets JE")
    return Group(name="secret", members=tuple(groups), rule=rule, max_score=maximum)


def _rule(
    contents: Contents, folder: DataFolder, earlier: dict[str, Group | None]
) -> tuple[Aggregation, float | None]:
    if not (settings := folder.settings):
        return Aggregation(mode="sum"), 100
    drafted = settings.section(folder.nodes, "scoring", _DRAFT_KEYS)
    nodes = {**{_DRAFT_KEYS[key]: node for key, node in drafted.items()}, **folder.nodes}
    is_secret = folder.name == "secret"
    maximum = settings.get(nodes, "max_score", _MaxScore, 100 if is_secret else "unbounded")
    modes = Literal["pass-fail", "sum", "min"]
    mode = settings.get(nodes, "score_aggregation", modes, "sum" if is_secret else "pass-fail")
    rule = Aggregation(mode=mode, requires=_required(settings, nodes, earlier))
    settings.finish()
    if maximum == "unbounded" and mode == "pass-fail":
        contents.refuse(settings.name, "a 'pass-fail' group needs a number as its 'max_score'")
    return rule, None if maximum == "unbounded" else maximum


def _required(
    settings: SettingsFile, nodes: Nodes, earlier: dict[str, Group | None]
) -> tuple[str, ...]:
    required = []
    for given in settings.words(nodes, "require_pass"):
        name = given if given in earlier else f"secret/{given}"
        if name not in earlier:
            cause = f"'require_pass' names '{one_line(shorten(given))}', which is no earlier group"
            settings.note(nodes["require_pass"], f"{cause}; {suggestion(given[:60], earlier)}")
        elif group := earlier[name]:
            if isinstance(group.rule, Aggregation) and group.rule.mode in ("sum", "min"):
                cause = f"'require_pass' names '{name}', which is not a 'pass-fail' group"
                settings.note(nodes["require_pass"], cause)
            required.append(name)
    return tuple(required)
