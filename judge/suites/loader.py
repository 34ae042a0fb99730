"""Read a suite file. A bad one is refused with all of its mistakes at once."""

import dataclasses
import functools
import hashlib
import sys
from pathlib import Path
from typing import Any

from msgspec import inspect as types
from msgspec.structs import replace

from judge.core import shipped
from judge.core.errors import InputError
from judge.core.files import MEGABYTE, decode, read_text
from judge.core.limits import Limits
from judge.core.text import shorten, suggestion
from judge.problems.base import Problem, limits_for
from judge.problems.registry import USUAL_PROBLEM, get_problem, is_built_in
from judge.suites import secrets
from judge.suites.document import Items, KeyValues, Node
from judge.suites.fields import FieldReader, blaming
from judge.suites.model import FORMAT, Case, Points, Scoring, Suite
from judge.suites.pasted import GUESS_LIMIT, Paste, is_pasted
from judge.suites.pasted_problem import problem_of
from judge.suites.reader import LARGEST_FILE_MB, Reader, bare, describe, fields_of

STANDARD_INPUT = "-"
MOST_CASES = 10_000
CASE_KEYS: dict[str, Any] = {
    "name": str,
    "points": Points,
    "hidden": bool,
    "unfair": bool,
    "group": str,
}
_INHERITED_KEYS = ("limits", "scoring")
_SUITE_KEYS = ("format", "problem", *_INHERITED_KEYS, "cases")


def built_in_suites() -> dict[str, Path]:
    """The shipped suites by name, but for those of a problem whose name a plug-in has taken."""
    return {name: path for name, path in _shipped_suites().items() if is_built_in(path.parent.name)}


def _shipped_suites() -> dict[str, Path]:
    paths = sorted(shipped.TESTCASES.glob("*/*.yaml"))
    return {f"{path.parent.name}/{path.stem}": path for path in paths}


def standard_suite(problem: str) -> str:
    """The name of the suite that a solution meets unless another is named."""
    get_problem(problem)
    if (name := f"{problem}/standard") not in _shipped_suites() or not is_built_in(problem):
        raise InputError(f"{problem} has no built-in suite; name one with --suite")
    return name


def case_keys(problem: Problem[Any]) -> dict[str, Any]:
    """A problem that has a key `group` of its own keeps it, and its cases cannot be grouped."""
    own = [*(field.name for field in dataclasses.fields(problem.fields)), *problem.aliases]
    if "group" in map(bare, own):
        return {key: kind for key, kind in CASE_KEYS.items() if key != "group"}
    return CASE_KEYS


def load_suite(source: str | Path, problem: str | None = None) -> Suite:
    """Load a file, `-`, or a built-in suite by name. `problem` stands in if the file names none."""
    if source == STANDARD_INPUT:
        suite = _from_text(Path("standard input"), _standard_input(), problem)
        return dataclasses.replace(suite, path=STANDARD_INPUT, files=suite.files[1:])
    path = _locate(str(source))
    suite = _from_text(path, read_text(path, LARGEST_FILE_MB), problem)
    return dataclasses.replace(suite, path=str(source))


@functools.cache
def _standard_input() -> str:
    """It can be read only once, and a command may load a suite more than once."""
    most = LARGEST_FILE_MB * MEGABYTE
    content = sys.stdin.buffer.read(most + 1) if sys.stdin else b""
    if len(content) > most:
        raise InputError(f"standard input: larger than the limit of {LARGEST_FILE_MB} MB")
    return decode(content)


def _from_text(path: Path, text: str, problem: str | None) -> Suite:
    if not is_pasted(text):
        return _read(Reader(path, text), problem)
    paste = Paste(text, str(path))

    def read_as(one: Problem[Any]) -> Suite:
        return _read(Reader(path, text, paste.as_suite(one)), one.name)

    if problem:
        return read_as(get_problem(problem))
    return dataclasses.replace(read_as(problem_of(paste, read_as)), problem_given=False)


def _read(reader: Reader, problem: str | None) -> Suite:
    if reader.root is None:
        raise InputError(f"{reader.path}:1: the file is empty; a suite needs 'problem' and 'cases'")
    reader.refuse_newer_format("a suite", FORMAT)
    top = reader.table(reader.root, "a suite", _SUITE_KEYS, GUESS_LIMIT)
    fields = FieldReader(reader, _problem(reader, reader.root, top.get("problem"), problem))
    inherited = _inherit(reader, top, {"limits": {}, "scoring": {}})
    cases: dict[str, tuple[Node, Case]] = {}
    for number, node in enumerate(_case_nodes(reader, reader.root, top.get("cases")), 1):
        case = _case(fields, node, f"case-{number}", inherited)
        if case.name in cases:
            name, (first, _) = shorten(case.name), cases[case.name]
            reader.note(node, f"duplicate case name '{name}'; line {first.line} already has it")
        else:
            cases[case.name] = node, case
    reader.finish()
    digest = hashlib.sha256(reader.text.encode())
    for listed in fields.word_files.values():
        digest.update(" ".join(listed or ()).encode() + b"\n")
    return Suite(
        path=str(reader.path),
        problem=fields.problem,
        cases=tuple(case for _, case in cases.values()),
        files=(reader.path, *fields.word_files),
        sha256=digest.hexdigest(),
        problem_given="problem" not in top,
    )


def _locate(source: str) -> Path:
    path = Path(source)
    if path.exists() and not path.is_dir():
        return path
    if built_in := _shipped_suites().get(source):
        if not is_built_in(problem := built_in.parent.name):
            raise InputError(
                f"{source}: is for the built-in {problem}, whose name a plug-in has taken;"
                " name a suite file of your own"
            )
        return built_in
    if path.is_dir():
        raise InputError(f"{source}: is a folder; a suite is one YAML file")
    known = [*built_in_suites(), *map(str, sorted(path.parent.glob("*.y*ml")))]
    raise InputError(f"{source}: no such suite file or built-in suite; {suggestion(source, known)}")


def _problem(reader: Reader, root: Node, node: Node | None, default: str | None) -> Problem[Any]:
    name = reader.value(node, "problem", types.StrType()) if node else default
    try:
        if name:
            return get_problem(name)
        if node is None and isinstance(root, KeyValues):
            reader.note(root, f"the suite has no 'problem', such as 'problem: {USUAL_PROBLEM}'")
    except InputError as error:
        try:
            return get_problem("-".join(str(name).lower().replace("_", " ").split()))
        except InputError:
            reader.note(node or root, str(error))
    reader.finish()
    raise AssertionError("a mistake was noted on every path that leads here")


def _case_nodes(reader: Reader, root: Node, node: Node | None) -> list[Node]:
    if node is None or (isinstance(node, Items) and not node.items):
        reader.note(node or root, "the suite has no cases")
    elif not isinstance(node, Items):
        reader.note(node, f"'cases' must be a list, each case after a '-', not {describe(node)}")
    elif len(node.items) > MOST_CASES:
        reader.note(node, f"the suite has {len(node.items):,} cases; the limit is {MOST_CASES:,}")
    else:
        return node.items
    return []


def _inherit(
    reader: Reader, nodes: dict[str, Node], above: dict[str, dict[str, Any]]
) -> dict[str, dict[str, Any]]:
    """The limits and scoring of a suite or case: its own settings over those from above."""
    limits = reader.settings(nodes.get("limits"), "limits", Limits)
    if pasted := nodes.get("allowed_guesses"):
        guesses = reader.value(pasted, "allowedGuesses", fields_of(Limits)[0].type)
        if guesses and limits.setdefault("guesses", guesses) != guesses:
            reader.note(pasted, "'allowedGuesses' disagrees with 'guesses' under 'limits'")
    scoring = reader.settings(nodes.get("scoring"), "scoring", Scoring)
    return {"limits": above["limits"] | limits, "scoring": above["scoring"] | scoring}


def _case(
    fields: FieldReader, node: Node, default_name: str, inherited: dict[str, dict[str, Any]]
) -> Case:
    reader, problem = fields.reader, fields.problem
    common = case_keys(problem)
    keys = [*common, *fields.keys, *secrets.keys_of(problem), *_INHERITED_KEYS]
    nodes = reader.table(node, "a case", keys, {**GUESS_LIMIT, **problem.aliases}, fields.text_keys)
    own: dict[str, Any] = {"name": default_name}
    for key in common.keys() & nodes.keys():
        if (value := reader.value(nodes[key], key, types.type_info(common[key]))) is not None:
            own[key] = value
    settings = _inherit(reader, nodes, inherited)
    mistakes = len(reader.mistakes)
    values = fields.read(node, nodes) if isinstance(node, KeyValues) else None
    limits = problem.default_limits
    if values is not None and len(reader.mistakes) == mistakes:
        with blaming(problem):
            limits = limits_for(problem, values)
            own |= secrets.read(reader, problem, values, nodes)
    limits = replace(limits, **settings["limits"])
    if not problem.signature.callbacks:
        limits = replace(limits, guesses=None)
    if settings["scoring"].get("efficiency") and limits.guesses is None:
        reader.note(node, f"'efficiency' needs a budget of calls, and {problem.name} has none")
    return Case(
        problem=problem, fields=values, limits=limits, scoring=Scoring(**settings["scoring"]), **own
    )
