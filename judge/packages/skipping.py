"""Which cases cannot count once another has failed."""

from judge.packages.groups import Aggregation, Group


def ends_by_group(root: Group) -> dict[str, tuple[str, ...]]:
    """For each group, the groups whose later cases cannot count once a case of its own fails."""
    parents = {
        member.name: group
        for group in root.groups()
        for member in group.members
        if isinstance(member, Group)
    }
    return {
        group.name: (*_ended_above(group, parents), *_dependents(group, root))
        for group in root.groups()
    }


def _ended_above(group: Group, parents: dict[str, Group]) -> list[str]:
    ends = [group.name] if group.rule.breaks else []
    all_break = group.rule.breaks
    while (parent := parents.get(group.name)) and group.rule.fails_with_any_member:
        all_break = all_break and parent.rule.breaks
        if all_break:
            ends.append(parent.name)
        elif parent.rule.breaks:
            # The rest of the failed case's group is still needed, so the parent cannot be named.
            siblings = [member.name for member in parent.members if isinstance(member, Group)]
            ends += siblings[siblings.index(group.name) + 1 :]
        group = parent
    return ends


def _dependents(failed: Group, root: Group) -> list[str]:
    """The groups that require this one, directly or through others."""
    lost = {failed.name}
    dependents = []
    for group in root.groups():
        if isinstance(group.rule, Aggregation) and not lost.isdisjoint(group.rule.requires):
            lost.add(group.name)
            dependents.append(group.name)
    return dependents
