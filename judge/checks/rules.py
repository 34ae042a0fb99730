"""Find and read the rules, in `judge.yaml` or under `[tool.judge]` in `pyproject.toml`."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from msgspec import inspect as types
from pathspec import GitIgnoreSpec

from judge.checks.terms import VERDICTS, Terms
from judge.checks.toml import TomlReader
from judge.checks.walk import folders_above
from judge.core.errors import InputError
from judge.core.text import shorten, suggestion
from judge.packages.naming import is_package
from judge.problems.registry import get_problem
from judge.suites.document import Items, Node
from judge.suites.loader import built_in_suites
from judge.suites.reader import Reader, describe, fields_of

MOST_RULES = 2000
_READERS = {"judge.yaml": Reader, "judge.yml": Reader, "pyproject.toml": TomlReader}
_SLIPS = (".judge.yaml", ".judge.yml", "Judge.yaml", "judge.yaml.txt", "judge.toml")
_KINDS = dict.fromkeys(("match", "match_entry"), types.type_info(tuple[str, ...])) | {
    field.name: field.type for field in fields_of(Terms)
}
_OF_A_WHOLE_FILE = ("problem", "entry", "entries", "program")


@dataclass(frozen=True, eq=False)
class Rule:
    place: str
    """The file and line that it stands on."""
    folder: Path
    globs: tuple[str, ...]
    patterns: GitIgnoreSpec
    terms: Terms
    entries: tuple[str, ...] = ()
    """If it has any, it is only for the entry points of these names or classes."""

    def matches(self, path: Path) -> bool:
        return self.patterns.match_file(str(path).removeprefix(os.path.join(self.folder, "")))


class Rulebook:
    """A file is under the rules of the nearest folder above it that has any."""

    def __init__(self) -> None:
        self.rules: list[Rule] = []
        """All that have been read so far."""
        self._by_folder: dict[Path, list[Rule]] = {}
        self._written: dict[Path, list[Rule] | None] = {}

    def matching(self, path: Path) -> list[Rule]:
        return [rule for rule in self.of_folder(path.parent) if rule.matches(path)]

    def skips(self, path: Path) -> bool:
        skips = (rule.terms.skip for rule in reversed(self.matching(path)) if not rule.entries)
        return next((skip for skip in skips if skip is not None), False)

    def of_folder(self, folder: Path) -> list[Rule]:
        if folder not in self._by_folder:
            self._by_folder[folder] = []
            for above in folders_above(folder):
                if above not in self._written:
                    self._written[above] = _rules_in(above)
                    self.rules += self._written[above] or []
                if (rules := self._written[above]) is not None:
                    self._by_folder[folder] = rules
                    break
        return self._by_folder[folder]

    def misnamed(self) -> list[Path]:
        """Files that seem meant as rules, in the folders that were searched and had none."""
        return [
            folder / name
            for folder, rules in self._written.items()
            if rules is None
            for name in _SLIPS
            if os.path.isfile(f"{folder}/{name}")
        ]


def shown(path: Path) -> Path:
    """Relative if it lies under the current folder, so that reports are alike in every checkout."""
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def _rules_in(folder: Path) -> list[Rule] | None:
    present = (name for name in _READERS if os.path.isfile(f"{folder}/{name}"))
    readers = [_READERS[name](shown(folder / name)) for name in present]
    roots = [(reader, reader.root) for reader in readers if reader.root is not None]
    if len(roots) > 1:
        raise InputError(f"{roots[0][0].path} and {roots[1][0].path} both hold rules; keep one")
    if not roots:
        return None
    reader, root = roots[0]
    listed = reader.table(root, "the configuration", ["rules"]).get("rules", Items(root.line))
    rules = []
    if not isinstance(listed, Items):
        reader.note(listed, f"'rules' must be a list of rules, not {describe(listed)}")
    elif len(listed.items) > MOST_RULES:
        reader.note(listed, f"there are {len(listed.items):,} rules; the limit is {MOST_RULES:,}")
    else:
        rules = [_rule(reader, node, folder) for node in listed.items]
    reader.finish()
    return rules


def _rule(reader: Reader, node: Node, folder: Path) -> Rule:
    nodes = reader.table(node, "a rule", _KINDS)
    values: dict[str, Any] = {}
    for key, given in nodes.items():
        value = reader.value(given, key, _KINDS[key])
        if value == ():
            reader.note(given, f"'{key}' is an empty list")
        elif value is not None and not (isinstance(value, tuple) and None in value):
            try:
                values[key] = _normalised(key, value, folder)
            except InputError as error:
                reader.note(given, str(error))
    if "match" not in nodes:
        reader.note(node, "the rule has no 'match', such as 'match: solutions/*.py'")
    if "entry" in nodes and "entries" in nodes:
        reader.note(nodes["entries"], "a rule has 'entry' or 'entries', not both")
    for key in _OF_A_WHOLE_FILE:
        if key in nodes and "match_entry" in nodes:
            reader.note(nodes[key], f"'{key}' is for a whole file, so not for 'match_entry'")
    globs, entries = values.pop("match", ()), values.pop("match_entry", ())
    patterns = GitIgnoreSpec.from_lines(globs)
    return Rule(f"{reader.path}:{node.line}", folder, globs, patterns, Terms(**values), entries)


def _normalised(key: str, value: Any, folder: Path) -> Any:
    if key == "match":
        return tuple(map(_glob, value))
    if key == "verdict":
        return tuple(map(_verdict, value))
    if key == "suites":
        return tuple(_suite(name, folder) for name in value)
    return get_problem(value).name if key == "problem" else value


def _glob(given: str) -> str:
    glob = given[1:] if given.startswith("./") else given
    try:
        GitIgnoreSpec.from_lines([glob])
    except ValueError as error:
        raise InputError(f"'{shorten(given)}' is not a valid pattern") from error
    return glob


def _verdict(given: str) -> str:
    spelling = "_".join(given.lower().replace("-", " ").split())
    for name in VERDICTS:
        if name.lower() == spelling:
            return name
    hint = suggestion(given[:60], VERDICTS)
    raise InputError(f"'{shorten(given)}' is not a verdict that can be expected; {hint}")


def _suite(name: str, folder: Path) -> str:
    if os.path.isfile(folder / name) or (
        os.path.isdir(folder / name) and is_package(folder / name)
    ):
        return str(shown(Path(os.path.normpath(folder / name))))
    if name not in built_in_suites():
        beside = (folder / name).parent.glob("*.y*ml")
        files = sorted(
            os.path.relpath(file, folder) for file in beside if file.name not in _READERS
        )
        hint = suggestion(name[:60], [*files, *built_in_suites()])
        raise InputError(f"'{shorten(name)}' is no suite file, package or built-in suite; {hint}")
    return name
