"""The table of `judge run --profile`."""

from judge.core.text import count, one_line, shorten, wrap
from judge.reports.terminal import style
from judge.running.observing import MOST_GAMES_PROFILED, Profile

MOST_FUNCTIONS = 15
_HEADERS = ("own", "own ms", "total ms", "calls", "function")


def render(solution: str, profile: Profile | None, *, hidden: int) -> str:
    """The slowest functions. `hidden` is the number of hidden cases, which were not profiled."""
    lines = [style.heading(f"profile of {one_line(solution)}")]
    if profile and profile.functions:
        lines += [_table(profile), wrap(_legend(profile), rest="")]
    else:
        lines.append("there is none, since no game that may be shown ran its code to an end")
    if profile and profile.cut_short:
        games = count(profile.cut_short, "game")
        lines.append(f"{games} ran out of time, and the profile goes only that far")
    if profile and profile.missing:
        lines.append(f"left out: {count(profile.missing, 'game')} that ended too abruptly")
    if hidden:
        lines.append(f"left out: {count(hidden, 'hidden case')}, which --show-hidden would add")
    return "\n".join(lines)


def _table(profile: Profile) -> str:
    whole = sum(function.own_seconds for function in profile.functions) or 1
    rows = [
        (
            f"{function.own_seconds / whole:.0%}",
            f"{1000 * function.own_seconds:,.1f}",
            f"{1000 * function.total_seconds:,.1f}",
            f"{function.calls:,}",
            one_line(f"{shorten(function.name)} ({function.place})"),
        )
        for function in profile.functions[:MOST_FUNCTIONS]
    ]
    more = len(profile.functions) - len(rows)
    table = style.table(rows, _HEADERS, "rrrrl")
    return f"{table}\n... and {count(more, 'more function')}" if more else table


def _legend(profile: Profile) -> str:
    return (
        f"From {count(profile.games, 'game')} played again, at most the {MOST_GAMES_PROFILED}"
        " slowest of a case. Own time includes built-in functions, and total time all that was"
        " called. The profiler slows every call, and has no part in the verdict."
    )
