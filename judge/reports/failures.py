"""Explain a solution's failures in plain text: each mistake once, with one game as evidence."""

import glob
import re
import shlex
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from judge.core.conversation import short_digest
from judge.core.results import FIRST_TURNS_KEPT, CaseResult, Game, Results, SolutionResult
from judge.core.text import count, inert, one_line, shorten, wrap
from judge.core.verdicts import Verdict
from judge.problems.base import Problem
from judge.reports import turns
from judge.reports.packages import is_package_case
from judge.reports.problem_text import known_problem
from judge.reports.turning_point import turning_point_text
from judge.reports.values import secret_option, shown

MOST_PRINTED_LINES = 10
MOST_FILES_NAMED = 3
_PARTICULARS = re.compile(r"'[^']*'|-?[0-9]+")


@dataclass
class Failure:
    """One mistake. `case` and `game` are where it first showed."""

    case: CaseResult
    game: Game
    games: int = 0
    cases: dict[str, None] = field(default_factory=dict)
    """The names of the cases that show it, as an ordered set."""


def public_games(case: CaseResult) -> tuple[Game, ...]:
    """Its games, or none if the case is hidden."""
    return () if case.hidden else case.games


def group(cases: Iterable[CaseResult], *, staff: bool = False) -> list[Failure]:
    """The distinct mistakes made in these cases. A hidden case contributes nothing."""
    failures: dict[object, Failure] = {}
    for case in cases:
        for game in public_games(case):
            if game.verdict not in (Verdict.AC, Verdict.SKIP):
                failure = failures.setdefault(kind_of(game, staff=staff), Failure(case, game))
                failure.games += 1
                failure.cases[case.name] = None
    return list(failures.values())


def kind_of(game: Game, *, staff: bool = False) -> object:
    """Equal for two lost games that show one mistake."""
    said = game.staff_message if staff and game.verdict is Verdict.WA else ""
    reason = said.strip().rpartition("\n")[2]  # What comes before is often a log.
    return mistake(game), gist(reason)


def mistake(game: Game) -> tuple[Verdict, str, int | None, str]:
    """A crash on one line is one mistake, whatever values its message quotes."""
    cause = game.message.partition(":")[0] if game.line else game.message
    return game.verdict, game.file, game.line, gist(cause)


def gist(message: str) -> str:
    """A message's first line without its numbers and quoted values, which vary between games."""
    return _PARTICULARS.sub("", message.partition("\n")[0])


def explain(failure: Failure, replay: str = "", *, staff: bool = False) -> str:
    """One mistake with its evidence, as inert text whose first line starts with the verdict.

    `staff` adds what a package's validator says to the staff alone.
    """
    case, game = failure.case, failure.game
    headline, *details = inert(game.message).split("\n")
    lines = [wrap(f"{game.verdict}: {headline}")]
    if is_package_case(case) and game.verdict in (Verdict.WA, Verdict.AC):  # A validator's words.
        lines += (f"    | {line.expandtabs(4)}".rstrip() for line in details)
        details = []
    # Where the game never started, naming its case would only mislead.
    of_any_case = (Verdict.CE,) if is_package_case(case) else (Verdict.CE, Verdict.JE)
    everywhere = game.verdict in of_any_case and not game.transcript
    paragraphs = details if everywhere else [*details, _extent(failure)]
    lines += (wrap(paragraph, "  ", "    ") for paragraph in paragraphs if paragraph.strip())
    lines += (f"    {line}" for line in inert(game.trace).split("\n") if line)
    if is_package_case(case) and game.transcript:
        lines.append(f"  {turns.LEGEND}:")
    lines += (f"    {line}" for line in turns.as_lines(case, game))
    if losing_move := turning_point_text(game, case):
        lines.append(f"  losing move:\n    {losing_move}")
    if staff and not case.hidden and (said := _quoted(game.staff_message)):
        lines += ["  the validator's message for staff only:", *said]
    if printed := _quoted(game.output):
        lines += [f"  it printed{' to standard error' if is_package_case(case) else ''}:", *printed]
    if replay:
        lines += ["  to replay it:", f"    {replay}"]
    return "\n".join(lines)


def explain_all(
    results: Results,
    solution: SolutionResult,
    cases: Iterable[CaseResult],
    most: int = 5,
    *,
    staff: bool = False,
) -> list[str]:
    """A paragraph for each mistake that the solution made in these cases."""
    if solution.message:
        headline, *details = inert(solution.message).split("\n")
        lines = [wrap(f"{solution.verdict}: {headline}")]
        lines += (wrap(line, "  ", "    ") for line in details if line.strip())
        return ["\n".join(lines)]
    failures = group(cases, staff=staff)
    paragraphs = [
        explain(failure, replay_command(results, solution, failure.case, failure.game), staff=staff)
        for failure in failures[:most]
    ]
    if len(failures) > most:
        paragraphs.append(f"... and {count(len(failures) - most, 'more kind')} of failure")
    return paragraphs


def replay_command(results: Results, solution: SolutionResult, case: CaseResult, game: Game) -> str:
    """The `judge run` command that plays this game again, under the same terms."""
    path = f"./{solution.path}" if solution.path.startswith("-") else solution.path
    words = ["judge", "run", path, "--suite", case.suite, "--case", case.name]
    if secret := secret_to_pick(case, game):
        words += ["--secret", secret]
    if game.seed:
        words += ["--seed", str(game.seed)]
    if game.hidden_seed:
        words.append("--hidden-seed")
    words += _terms(results, case)
    if solution.program and not is_package_case(case):
        words.append("--program")
    if solution.entry_given:
        words += ["--entry", solution.entry]
    for setting in solution.params:
        words += ["--param", setting]
    for pattern in _data_globs(solution.data):
        words += ["--data", pattern]
    for plugin in results.plugins:
        words += ["--plugin", plugin]
    if results.shows_hidden:
        words.append("--show-hidden")
    # Which of a package's two programs speaks next may differ from one play to another.
    if not is_package_case(case) and _ends_alike_in_a_replay(results, game):
        words += ["--digest", short_digest(game, case.limits.guesses)]
    again = "  # with the same standard input" if case.suite == "-" else ""
    return one_line(shlex.join(words)) + again


def _data_globs(names: Sequence[str]) -> list[str]:
    """Patterns for `--data`. Many files with one suffix in one folder share a pattern."""
    kinds: dict[str, list[str]] = {}
    for name in names:
        folder, slash, file = name.rpartition("/")
        kind = f"{glob.escape(folder)}{slash}*{glob.escape(PurePosixPath(file).suffix)}"
        kinds.setdefault(kind, []).append(name)
    patterns = []
    for pattern, files in kinds.items():
        patterns += [pattern] if len(files) > MOST_FILES_NAMED else files
    return patterns


def _terms(results: Results, case: CaseResult) -> list[str]:
    """The options for limits and problem. An inferred time limit is given, as it may vary."""
    suite = next((suite for suite in results.suites if suite.path == case.suite), None)
    limits, package = (dict(suite.replaced_limits), suite.package) if suite else ({}, None)
    if package and package.time_limit and package.time_limit_source.startswith("inferred"):
        limits["cpu_seconds"] = package.time_limit
    words = [word for key, value in limits.items() for word in ("--limit", f"{key}={value:.15g}")]
    if suite and suite.problem_given:
        words += ["--problem", suite.problem]
    return [*words, "--pypy"] if package and package.pypy else words


def secret_to_pick(case: CaseResult, game: Game) -> str | None:
    """The value of `--secret` for this game. With None, a replay plays the whole case."""
    if game.secret is None:
        return None
    # A referee may record a secret though its problem offers none to choose from.
    problem = known_problem(case.problem)
    if problem and type(problem).secrets is Problem.secrets:
        return None
    return secret_option(game.secret)


def _ends_alike_in_a_replay(results: Results, game: Game) -> bool:
    """Whether a replay has the same digest.

    It does not if the game ran out of time or memory, or if `compare` let a long game run past its
    budget, since `run` stops there and so keeps other turns.
    """
    overran = results.command == "compare" and game.verdict is Verdict.QLE
    if overran and len(game.transcript) > FIRST_TURNS_KEPT:
        return False
    return bool(game.transcript) and not game.verdict.is_exhaustion


def _extent(failure: Failure) -> str:
    case, game = failure.case, failure.game
    where = f"case {one_line(case.name)}"
    if game.secret is not None:
        where += f", secret {shown(game.secret)}"
    if game.seed:
        where += f", seed {game.seed}"
    if failure.games == 1:
        return f"in {where}"
    if is_package_case(case) and failure.games == len(failure.cases):
        return f"in {count(failure.games, 'case')}; the first is {where}"
    others = f" of {count(len(failure.cases), 'case')}" if len(failure.cases) > 1 else ""
    return f"in {count(failure.games, 'game')}{others}; the first is {where}"


def _quoted(text: str) -> list[str]:
    """What a program printed, indented behind a bar. Of many lines, only both ends are kept."""
    lines = inert(text.replace("\r\n", "\n")).rstrip().split("\n") if text else []
    if len(lines) > MOST_PRINTED_LINES:
        lines = [*lines[:2], "...", *lines[-(MOST_PRINTED_LINES - 3) :]]
    return [f"    | {shorten(line.expandtabs(4), 200)}" for line in lines]
