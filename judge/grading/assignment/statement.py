"""A problem's statement for students: its own text, and what its signature and cases say."""

import inspect
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from judge.core.limits import Limits
from judge.core.signature import Callback, Signature
from judge.core.text import count, plural, wrap
from judge.grading.assignment.texts import language_title
from judge.languages.dialect import Dialect
from judge.languages.registry import SUFFIXES, get_language
from judge.problems.base import Problem, Referee, limits_of
from judge.problems.recipes import Draft
from judge.problems.registry import is_built_in


def statement(
    problem: Problem[Any],
    language: str,
    public: Sequence[Draft],
    hidden: Sequence[Draft],
    allowed: Sequence[str] = (),
) -> str:
    """`language` is the starter's. The code is shown in the other `allowed` languages too."""
    dialect, signature = get_language(language).dialect, problem.signature
    shown = [limits_of(problem, draft) for draft in public]
    every = shown + [limits_of(problem, draft) for draft in hidden]
    secret = next(iter(problem.secrets(public[0].fields)))
    referee = problem.referee(public[0].fields, secret, shown[0])
    blocks = [
        own_text(problem),
        *_every_secret(problem, [*public, *hidden]),
        "## Your code",
        f"```{language}\n{dialect.stub(signature)}```",
        *_calls(signature, dialect, referee),
        *_other_starters(signature, [name for name in allowed if name != language]),
        "## Limits",
    ]
    if signature.callbacks:
        blocks.append(_budget(problem, shown, every))
    blocks.append(_resources(every))
    return "\n\n".join(blocks) + "\n"


def own_text(problem: Problem[Any]) -> str:
    """The problem's own statement in Markdown, starting with a title."""
    text = problem.statement if isinstance(problem.statement, str) else ""
    if not text and is_built_in(problem.name):
        beside = Path(inspect.getfile(type(problem))).with_name("statement.md")
        text = beside.read_text(encoding="utf-8")
    text = inspect.cleandoc(text or type(problem).__doc__ or "Describe the problem here.").strip()
    return text if text.startswith("# ") else f"# {problem.name}\n\n{text}"


def _every_secret(problem: Problem[Any], drafts: Sequence[Draft]) -> Iterator[str]:
    """Tell students of a plug-in that every secret is tried. Built-in statements say so."""
    whole = (draft for draft in drafts if not draft.secrets and not draft.adversary)
    is_tried = [problem.plays_every_secret(draft.fields) for draft in whole]
    if any(is_tried) and not is_built_in(problem.name):
        where = "" if sum(is_tried) == len(drafts) else " in some cases"
        yield wrap(
            f"**Every secret is tried{where}:** your code meets a case once for each of its"
            " secrets, and passes it only if all of those games are won. So **a heuristic that"
            " wins most games is not enough**.",
            rest="",
        )


def _other_starters(signature: Signature, languages: Sequence[str]) -> Iterator[str]:
    for name in languages:
        if name in SUFFIXES:
            yield f"In {language_title(name)}, start from this:"
            yield f"```{name}\n{get_language(name).dialect.starter(signature)}```"


def _calls(signature: Signature, dialect: Dialect, referee: Referee) -> Iterator[str]:
    if not signature.callbacks:
        return
    holder = next((name for name, kind in signature.declared.items() if kind is None), "")
    yield "It can call:"
    yield "\n".join(_call(call, holder, dialect, referee) for call in signature.callbacks)


def _call(call: Callback, holder: str, dialect: Dialect, referee: Referee) -> str:
    method = getattr(referee, call.name, None)
    names = list(inspect.signature(method).parameters) if callable(method) else []
    kinds = [dialect.type_name(kind) for kind in call.parameter_types]
    is_named = len(names) == len(kinds)
    name = f"{holder}.{call.name}" if holder else call.name
    text = f"`{name}({', '.join(names if is_named else kinds)})`"
    facts = []
    if kinds and is_named:
        facts.append("takes " + ", ".join(f"`{kind}`" for kind in kinds))
    result = f"`{dialect.type_name(call.result_type)}`" if call.returns else "nothing"
    facts.append(f"returns {result}")
    sentences = [f"{text} {' and '.join(facts)}.", _docstring(method)]
    if not call.counted:
        sentences.append("It is free: it is not counted.")
    return wrap(" ".join(filter(None, sentences)), first="- ")


def _budget(problem: Problem[Any], shown: list[Limits], every: list[Limits]) -> str:
    noun, budgets = problem.call_noun, {limits.guesses for limits in every}
    if budgets == {None}:
        return f"There is no limit on the number of {plural(noun)}."
    if len(budgets) == 1:
        return f"A game allows {count(every[0].guesses or 0, noun)}."
    sentences = [f"The number of {plural(noun)} that a game allows depends on its case."]
    if type(problem).budget_for is not Problem.budget_for:
        sentences.append(_docstring(problem.budget_for))
    if public := sorted({limits.guesses for limits in shown if limits.guesses}):
        span = f"from {public[0]:,} to {public[-1]:,}" if len(public) > 1 else f"{public[0]:,}"
        sentences.append(f"In the public cases it is {span}.")
    return wrap(" ".join(filter(None, sentences)), rest="")


def _resources(every: list[Limits]) -> str:
    allowed = {(limits.cpu_seconds, limits.memory_mb) for limits in every}
    seconds, megabytes = map(min, zip(*allowed, strict=True))
    more = " Some cases allow more." if len(allowed) > 1 else ""
    return f"Each game may use {seconds:g} s of CPU time and {megabytes} MB of memory.{more}"


def _docstring(method: Any) -> str:
    text = method.__doc__ if inspect.isroutine(method) else ""
    return " ".join((text or "").split())
