"""What the page keeps of a game beside its calls. Every lost game has its trace and its replay."""

from judge.core.results import CaseResult, Game, Results, SolutionResult
from judge.core.text import inert
from judge.core.verdicts import Verdict
from judge.reports import failures, packages, turns
from judge.reports.turning_point import losing_move_parts

MOST_TURNS, LAST_TURNS = 200, 10
LONGEST_TEXT = 1500
OUTPUT_A_PAGE = 2_000_000
"""Characters of what lost games printed, shared equally among the solutions."""
OUTPUT_LEFT_OUT = "What it printed is left out, to keep this page small. A replay shows it."
CALLS_LEFT_OUT = (
    "Its calls were not kept; a replay shows them."
    " Of the won games without calls, this page has only the longest of each case."
)
NOT_LOST = Verdict.AC, Verdict.SKIP


def lacks_calls(game: Game) -> bool:
    """Whether it made calls of which none was kept, like most games of a long `--fresh` run."""
    return bool(game.calls_left_out) and not game.transcript


def listed(case: CaseResult) -> dict[int, Game]:
    """The games that the page has, by their positions."""
    games = {} if case.hidden else dict(enumerate(case.games))
    bare = [at for at, game in games.items() if game.verdict is Verdict.AC and lacks_calls(game)]
    bare.sort(key=lambda at: -(games[at].guesses or 0))
    for at in bare[1:]:
        del games[at]
    return games


def texts(case: CaseResult, game: Game, kept_outputs: set[str]) -> dict[str, str]:
    """A game's texts, under the names that `game.js` reads. Empty ones are left out."""
    found = {"staffMessage": ends(game.staff_message)}
    if game.verdict not in NOT_LOST:
        found["trace"] = ends(game.trace)
    is_package = packages.is_package_case(case)
    if is_package and (game.printed or game.verdict not in NOT_LOST):
        found["conversation"] = "\n".join(turns.conversation(game, MOST_TURNS))
    if game.printed:
        if is_package or not game.transcript:
            found["output"] = _plain("".join(piece.text for piece in game.printed))
    elif game.output in kept_outputs:
        found["output"] = ends(game.output)
    elif game.output and game.verdict not in NOT_LOST:
        found["leftOut"] = OUTPUT_LEFT_OUT
    if lacks_calls(game):
        found["leftOut"] = CALLS_LEFT_OUT
    return {name: text for name, text in found.items() if text}


def printing_among_turns(game: Game) -> list[tuple[int, str]]:
    """Each text that `--verbose` kept, after the number of rows of turns that come before it."""
    first, left_out, _ = turns.excerpt(game, MOST_TURNS, LAST_TURNS)
    if not first:
        return []
    placed = []
    for piece in game.printed:
        rows = piece.after_calls
        if left_out and rows > len(first):  # One row stands for the calls that are left out.
            rows = max(rows - left_out, len(first)) + 1
        placed.append((rows, _plain(piece.text).removesuffix("\n")))
    return placed


def outputs_to_keep(results: Results, solution: SolutionResult) -> set[str]:
    """What lost games printed, as much as fits in the solution's share of the page.

    The games that the page links to come first.
    """
    games = [failure.game for failure in failures.group(solution.cases, staff=True)]
    by_case = [
        sorted(
            (game for game in case.games if game.verdict not in NOT_LOST),
            key=lambda game: -(game.guesses or 0),
        )
        for case in solution.cases
        if not case.hidden
    ]
    games += (game for lost in by_case for game in lost[:1])
    games += (game for lost in by_case for game in lost[1:])
    kept, room = set(), OUTPUT_A_PAGE // len(results.solutions)
    for output in dict.fromkeys(game.output for game in games):
        kept.add(output)
        room -= min(len(output), LONGEST_TEXT)
        if room <= 0:
            break
    return kept


def losing_move(case: CaseResult, game: Game) -> tuple[str, ...]:
    """A sentence in three parts, of which the second is set as code. Empty if none is proved."""
    if case.hidden or game.turning_point is None:
        return ()
    before, better_move, after = losing_move_parts(game.turning_point, case.noun)
    return before[0].upper() + before[1:], better_move, f"{after}."


def ends(text: str) -> str:
    """The start and the end of a long text, made inert."""
    half = LONGEST_TEXT // 2
    return _plain(text if len(text) <= LONGEST_TEXT else f"{text[:half]}\n...\n{text[-half:]}")


def _plain(text: str) -> str:
    return inert(text.replace("\r\n", "\n"))
