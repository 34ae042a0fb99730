"""The command that replays a game with the tester in a student's handout."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path, PurePath
from typing import NamedTuple

import msgspec

from judge.core.results import CaseResult, Game, SolutionResult
from judge.core.text import one_line
from judge.grading.tester import TESTER
from judge.reports.failures import secret_to_pick

_CONTENTS = "# Cases: "
_NEEDS_NO_QUOTES = re.compile(r"[\w./=-]+")


def contents_line(cases: Mapping[str, Sequence[str]]) -> str:
    """The tester's list of the cases that it plays, by problem."""
    return _CONTENTS + json.dumps(cases)


class Testers(NamedTuple):
    """What the testers in an assignment's handout can play."""

    cases: Mapping[str, Sequence[str]]
    """The names of the cases, by problem. Empty if the handout has no tester."""

    @classmethod
    def beside(cls, suite_paths: Iterable[str | Path]) -> "Testers":
        """Read the list of cases from the tester in each suite's folder."""
        cases = {}
        for folder in {Path(path).parent for path in suite_paths if Path(path).is_file()}:
            try:
                text = (folder / TESTER).read_text(encoding="utf-8")
                listed = text.partition(f"\n{_CONTENTS}")[2].partition("\n")[0]
                cases.update(msgspec.json.decode(listed, type=dict[str, list[str]]))
            except (OSError, ValueError, msgspec.DecodeError):
                continue  # There is none, or it is the instructor's own.
        return cls(cases)

    def command(self, solution: SolutionResult, case: CaseResult, game: Game) -> str | None:
        """Empty if the tester cannot play the game, and None if the problem has no tester."""
        if case.problem not in self.cases:
            return None
        is_module = PurePath(solution.path).suffix == ".py" and not solution.program
        if not is_module or case.hidden or case.name not in self.cases[case.problem]:
            return ""
        return command_line(
            solution.path,
            problem=case.problem if len(self.cases) > 1 else "",
            case=case.name,
            secret=secret_to_pick(case, game) or "",
            seed=str(game.seed or ""),
            entry=solution.entry if solution.entry_given else "",
        )


def command_line(path: str, **options: str) -> str:
    """The tester's command for this file, without the options that are empty."""
    words = ["python", TESTER, f"./{path}" if path.startswith("-") else path]
    for name, value in options.items():
        if value:
            words += [f"--{name}={value}"] if value.startswith("-") else [f"--{name}", value]
    return one_line(" ".join(map(_quoted, words)))


def _quoted(word: str) -> str:
    """Use double quotes, the only ones that Windows' cmd knows, unless a shell expands in them."""
    if _NEEDS_NO_QUOTES.fullmatch(word):
        return word
    if re.search('["$`!]', word):
        return "'" + word.replace("'", "'\\''") + "'"
    return f'"{word}"'
