"""The words of an assignment: its file, its README, and the rules that its statement gives."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import yaml

from judge.core.text import figure, plural, wrap
from judge.grading.assignment.settings_file import FORMAT, AssignmentSettings
from judge.grading.rules.lateness import deadline_in_words
from judge.grading.rules.penalties import points_in_words
from judge.grading.rules.policy import GradingPolicy
from judge.grading.rules.times import EXAMPLE, length_in_words
from judge.suites.model import Case, Suite

RULES = "## Points and rules"
TRIAL_COMMAND = "judge grade trial --assignment . --out trial-grades"
_TITLES = {"cpp": "C++", "javascript": "JavaScript", "typescript": "TypeScript"}
_EXAMPLES: list[tuple[str, dict[str, Any]]] = [
    ("Another language needs review. Without this, any will do.", {"languages": ["python"]}),
    (
        "partial: a case earns the share of its games that were won, not all or nothing.\n"
        "efficiency: the share of the points that depends on needing few calls; target is\n"
        "par for the worst game, or a number for the mean.",
        {"scoring": {"partial": True, "efficiency": 0.25, "target": "par"}},
    ),
    ("In place of the suites' own.", {"limits": {"cpu_seconds": 4, "memory_mb": 512}}),
    (
        "A date alone lasts until the end of that day.",
        {"deadline": EXAMPLE, "time_zone": "America/New_York", "grace": "15 minutes"},
    ),
    (
        "per_day or flat, in points or as a share of the maximum. Canvas gives no times, so\n"
        "there only a flat penalty without a grace needs no review.",
        {"late_penalty": {"per_day": "10%", "cap": "50%"}},
    ),
    (
        "Who reviews whom: a list, or by section, as in {A: Ann, B: [Bo, Cy]}.",
        {"markers": ["Ann", "Bo"]},
    ),
]
_README = f"""# Your assignment

| Path | What it is |
|---|---|
| `assignment.yaml` | Its suites, languages, scoring, deadline, late penalty and markers |
| `handout/` | For the students: statement, starter file, public suite and `try_it.py` |
| `hidden*` | For you alone: a suite that was generated for this assignment |
| `trial/` | A made-up class to try the grading on |
{{plugins}}
Run these in this folder. The first grades the trial class:

    {TRIAL_COMMAND}

For the real class, give the course system's zip in place of `trial`, and another `--out`. Add
`--dry-run` to see first who is matched to which file, and `--gradebook FILE` to have your gradebook
export filled in. Moodle's lateness is in that file alone.

After you edit `assignment.yaml`, a public suite or a plug-in, this brings `try_it.py` up to date,
and says what the statement should now tell students:

    judge init .

To build an autograder for Gradescope, which needs the package index:

    judge init . --gradescope autograder.zip
"""
_PLUGINS = "| `plugins/` | For you alone: the problem's code, which may compute the answers |\n"


def assignment_yaml(files: Mapping[str, list[str]], chosen: Mapping[str, Any]) -> str:
    """The text of a new `assignment.yaml`. A setting that was not chosen is a comment."""
    head = [_line(key, value) for key, value in {"format": FORMAT, **files}.items() if value]
    blocks = ["\n".join(["# For judge grade --assignment. Paths start at this folder.", *head])]
    for comment, examples in _EXAMPLES:
        lines = [f"# {line}" for line in comment.splitlines()]
        for key, example in examples.items():
            lines.append(_line(key, chosen[key]) if key in chosen else f"# {_line(key, example)}")
        blocks.append("\n".join(lines))
    return "\n\n".join(blocks) + "\n"


def _line(key: str, value: object) -> str:
    text = yaml.safe_dump(
        [value], default_flow_style=True, sort_keys=False, allow_unicode=True, width=10_000
    )
    return f"{key}: {text.strip()[1:-1]}"


def readme(assurances: Sequence[str], warnings: Sequence[str], *, has_plugins: bool) -> str:
    blocks = [_README.format(plugins=_PLUGINS if has_plugins else "").strip()]
    if assurances:
        blocks += ["## What is sure to pass", *(text.strip() for text in assurances)]
    blocks += (f"Warning: {warning}." for warning in warnings)
    return "\n\n".join(blocks) + "\n"


def rules(suites: Sequence[Suite], settings: AssignmentSettings) -> str:
    """The statement's section on the suites of one problem, whose scoring is applied already."""
    cases = [case for suite in suites for case in suite.cases]
    paragraphs = [
        _worth(cases),
        _scoring(cases),
        _other_rules(settings),
        _deadline(settings.policy),
    ]
    texts = (wrap(" ".join(sentences), rest="") for sentences in paragraphs)
    return "\n\n".join([RULES, *filter(None, texts)]) + "\n"


def rules_in(statement: str) -> str:
    """The section of a statement that `rules` wrote. Empty if it has none."""
    found = re.search(rf"^{RULES}\s.*?(?=^#|\Z)", statement, re.MULTILINE | re.DOTALL)
    return found[0] if found else ""


def _worth(cases: Sequence[Case]) -> Iterator[str]:
    if public := [case.points for case in cases if not case.hidden]:
        yield f"A public case is worth {_span(public)}."
    if hidden := [case.points for case in cases if case.hidden]:
        yield (
            f"You are also graded on hidden cases of the same kind, worth {_span(hidden)} each;"
            " of those you learn only the verdict and the points."
        )
    if any(case.group for case in cases):
        yield (
            "Cases come in groups, and a case earns its points only if its whole group does:"
            " each gets the lowest share of its points that any of them earned."
        )


def _span(points: Sequence[float]) -> str:
    least, most = min(points), max(points)
    return points_in_words(most) if least == most else f"{figure(least)} to {figure(most)} points"


def _scoring(cases: Sequence[Case]) -> Iterator[str]:
    rule, calls = cases[0].scoring, plural(cases[0].problem.call_noun)
    if any(case.scoring != rule for case in cases):
        yield "How a case is scored depends on the case; your feedback shows the arithmetic."
        return
    if rule.partial:
        yield "A case earns its points times the share of its games that you win."
    else:
        yield "A case earns nothing unless you win every one of its games."
    if not rule.efficiency:
        return
    if isinstance(rule.target, str):
        ratio = f"par / the {calls} of your worst game"
    else:
        ratio = f"{rule.target:g} / your mean number of {calls}"
    yield (
        f"Of what it earns, {figure(100 * rule.efficiency)}% depends on using few {calls}: it is"
        f" multiplied by {1 - rule.efficiency:g} + {rule.efficiency:g} x min(1, {ratio})."
    )
    if isinstance(rule.target, str):
        yield f"Par is the fewest {calls} that are known to be always enough for that case."
    if rule.partial:
        yield "A lost game counts as at least one more than the limit."


def _other_rules(settings: AssignmentSettings) -> Iterator[str]:
    if languages := settings.policy.languages:
        *others, last = map(language_title, languages)
        choice = f"{', '.join(others)} or {last}" if others else last
        yield f"Write your solution in {choice}."
    if settings.limits:
        limits = ", ".join(f"`{key}: {value}`" for key, value in settings.limits.items())
        yield f"These limits hold in every case, in place of those above: {limits}."


def language_title(name: str) -> str:
    """A language's name as prose has it, such as `JavaScript`."""
    return _TITLES.get(name, name.capitalize())


def _deadline(policy: GradingPolicy) -> Iterator[str]:
    if policy.deadline:
        yield f"The deadline is {deadline_in_words(policy.deadline, policy)}."
    if policy.grace:
        yield f"Work that is up to {length_in_words(policy.grace)} late counts as on time."
    if penalty := policy.penalty:
        days = " for each day, or part of a day, since the deadline" if penalty.per_day else ""
        cap = f", and at most {penalty.in_words(penalty.cap)}" if penalty.cap else ""
        yield f"Late work loses {penalty.in_words(penalty.amount)}{days}{cap}."
