"""Find problems by name. One from a plug-in file wins, then an installed one, then a built-in."""

import contextlib
import functools
import importlib
import sys
import traceback
import types
import warnings
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from judge.core.errors import InputError, JudgeError
from judge.core.files import read_text
from judge.core.text import suggestion
from judge.problems.base import Problem, problem_classes
from judge.problems.entry_points import installed_entries, may_have_entries

if TYPE_CHECKING:  # These are slow to import.
    from importlib.metadata import EntryPoint

    from judge.problems.definitions import Definitions

ENTRY_POINT_GROUP = "interactive_judge.problems"
BUILT_IN = {
    "guess-the-word": "judge.problems.guess_the_word.problem",
    "word-ladder": "judge.problems.word_ladder.problem",
    "first-bad-version": "judge.problems.first_bad_version.problem",
    "guess-number-higher-or-lower": "judge.problems.guess_number_higher_or_lower.problem",
    "find-in-mountain-array": "judge.problems.find_in_mountain_array.problem",
    "wordle": "judge.problems.wordle.problem",
    "mastermind": "judge.problems.mastermind.problem",
}
USUAL_PROBLEM = next(iter(BUILT_IN))


class Plugin(NamedTuple):
    """A plug-in file with its text, so that a worker on another machine can load it."""

    path: str
    source: str


Origin = Plugin | str
"""A plug-in file, or the name of a built-in or installed module."""

_problems: dict[str, Problem[Any]] = {}
_plugins: dict[str, Plugin] = {}
_installed: dict[str, "EntryPoint"] = {}
_origins: dict[type, Origin] = {}


def get_problem(name: str) -> Problem[Any]:
    if name in _problems:
        return _problems[name]
    if name not in BUILT_IN:
        _register_installed()
    elif entry := _replacement(name):
        _problems[name], _installed[name] = problem_from(entry.module, name), entry
    else:
        _problems[name] = problem_from(BUILT_IN[name], name)
    if name not in _problems:
        raise InputError(
            f"unknown problem '{name}' (a problem of your own needs --plugin FILE); "
            + suggestion(name, {**BUILT_IN, **_problems})
        )
    return _problems[name]


def all_problems(*, installed: bool = True) -> list[Problem[Any]]:
    """Every problem. Looking for `installed` ones is slow, so a first try may leave them out."""
    if installed:
        _register_installed()
    return [get_problem(name) for name in {**BUILT_IN, **_problems}]


def is_built_in(name: str) -> bool:
    """Whether the shipped suites, statement and solutions of that name are this problem's."""
    return name in BUILT_IN and name not in _plugins and not _replacement(name)


def load_plugin(path: str | Path) -> list[Problem[Any]]:
    """Run a Python file, unconfined, and register the problems that it defines."""
    if Path(path).suffix.lower() in (".yaml", ".yml"):
        raise InputError(f"{path}: is YAML; a plug-in is the Python file that defines the problem")
    return install(Plugin(str(path), read_text(Path(path), limit_mb=1)))


def load_plugins(paths: Iterable[str | Path]) -> None:
    """Load files that are given together. No two of them may define a problem of one name."""
    seen: dict[str, Plugin] = {}
    for path in paths:
        for problem in load_plugin(path):
            plugin = _plugins[problem.name]
            first = seen.setdefault(problem.name, plugin)
            if first.source != plugin.source:
                here, there = (_defined(each).places[problem.name] for each in (plugin, first))
                raise InputError(f"{here}: the name '{problem.name}' is taken already, at {there}")


def install(plugin: Plugin) -> list[Problem[Any]]:
    problems = _announced(plugin)
    _problems.update(problems)
    _plugins.update(dict.fromkeys(problems, plugin))
    return list(problems.values())


def origin_of(problem: Problem[Any]) -> Origin:
    return _origins.get(type(problem)) or _origins[type(get_problem(problem.name))]


def problem_from(origin: Origin, name: str) -> Problem[Any]:
    """The very problem that `origin_of` was asked about, whatever else has its name here."""
    if isinstance(origin, str) and origin == BUILT_IN.get(name):
        return _built_in(name)
    problems = _defined(origin).problems
    if name not in problems:
        raise JudgeError(f"the plug-in {origin} has no problem '{name}' on this machine")
    return problems[name]


def plugin_files() -> list[Path]:
    """The file of every plug-in that has been loaded."""
    return [Path(plugin.path) for plugin in _plugins.values()]


def plugin_of(name: str) -> Plugin | None:
    return _plugins.get(name)


def plugin_source(path: str) -> str:
    """The text that this plug-in file had when it was loaded, or nothing if it was not."""
    return next((each.source for each in reversed(_plugins.values()) if each.path == path), "")


def revision_of(name: str) -> str | None:
    """Text that changes whenever the problem's plug-in does; None for a built-in problem."""
    if name in _plugins:
        return _plugins[name].source
    if name in _installed:
        from judge.problems.installed import digest_of

        return digest_of(_installed[name])
    return None


def blame(error: BaseException) -> str:
    """The error with its place, if it arose in a plug-in file; else nothing."""
    place = _innermost(error, [plugin.path for plugin in _plugins.values()])
    return f"{place}: {type(error).__name__}: {error}" if place else ""


def _innermost(error: BaseException, files: list[str]) -> str:
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename in files]
    return f"{frames[-1].filename}:{frames[-1].lineno}" if frames else ""


def _replacement(name: str) -> "EntryPoint | None":
    """The installed plug-in that has a built-in problem's name."""
    if name in _problems or not may_have_entries(ENTRY_POINT_GROUP):
        return _installed.get(name)
    usable = []
    for entry in installed_entries(ENTRY_POINT_GROUP):
        try:
            _announced(entry.module)
            usable.append(entry)
        except InputError:
            if entry.name == name:  # Another problem's broken plug-in is no reason to stop.
                raise
    return _provider(name, usable)


def _register_installed() -> None:
    entries = installed_entries(ENTRY_POINT_GROUP)
    for entry in entries:
        if entry.name in _plugins:
            continue
        for name, problem in _announced(entry.module).items():
            if name not in _problems:
                rivals = [each for each in entries if each.name not in _plugins]
                _installed[name] = _provider(name, rivals) or entry
                _problems[name] = problem


def _provider(name: str, entries: Iterable["EntryPoint"]) -> "EntryPoint | None":
    found = {each.module: each for each in entries if name in _defined(each.module).problems}
    if len(found) > 1:
        there, here, *_ = (_defined(module).places[name] for module in found)
        raise InputError(f"{here}: the name '{name}' is taken already, at {there}; uninstall one")
    return next(iter(found.values()), None)


@functools.cache
def _built_in(name: str) -> Problem[Any]:
    """A built-in problem is not checked as a plug-in is, since the tests do that."""
    classes = problem_classes(importlib.import_module(BUILT_IN[name]))
    [own] = [each for each in classes if getattr(each, "name", None) == name]
    _origins[own] = BUILT_IN[name]
    return own()


@functools.cache
def _announced(origin: Origin) -> dict[str, Problem[Any]]:
    """Its problems, after its warnings are shown. Workers call `_defined`, and so show none."""
    for path, line, cause in _defined(origin).warnings:
        warnings.warn_explicit(cause, UserWarning, path, line)
    return _defined(origin).problems


@functools.cache
def _defined(origin: Origin) -> "Definitions":
    from judge.problems.definitions import definitions_in

    with contextlib.redirect_stdout(sys.stderr):
        if isinstance(origin, Plugin):
            found = definitions_in(_executed(origin), origin.source)
        else:
            found = definitions_in(_imported(origin), None)
    _origins.update({type(problem): origin for problem in found.problems.values()})
    return found


def _executed(plugin: Plugin) -> types.ModuleType:
    module = types.ModuleType(f"judge_plugin_{zlib.crc32(plugin.source.encode()):x}")
    module.__file__ = plugin.path
    sys.modules[module.__name__] = module
    try:
        exec(compile(plugin.source, plugin.path, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        place = _innermost(error, [plugin.path]) or f"{plugin.path}:{getattr(error, 'lineno', 1)}"
        raise InputError(f"{place}: {type(error).__name__}: {error}") from error
    return module


def _imported(name: str) -> types.ModuleType:
    try:
        return importlib.import_module(name)
    except (Exception, SystemExit) as error:
        last = traceback.extract_tb(error.__traceback__)[-1]
        has_place = not isinstance(error, SyntaxError) and not last.filename.startswith("<")
        place = f"{last.filename}:{last.lineno}: " if has_place else ""
        raise InputError(f"{place}the plug-in {name} does not load: {error}") from error
