"""The part of a statement that says what to hand in, and how to test it in each language."""

from collections.abc import Sequence
from pathlib import Path

from judge.core.text import wrap
from judge.grading.assignment.texts import language_title

_HAND_IN = """\
## What to hand in

Complete `{starter}`, which starts as the code above. Keep its names and parameters.
It may import other files that you hand in with it.

## Testing your work"""
_IN_PYTHON = """\
In Python, play the public cases with the tester. It needs Python 3.9 or newer, and nothing else:

    python try_it.py {stem}.py

The command may be `python3` on macOS and Linux, or `py` on Windows. The tester shows each kind of
failure, with a command that plays that game alone. Your code runs in the tester's own process, so
`breakpoint()` and your editor's debugger work. The tester plays only `.py` files, so export a
notebook first.

**The tester enforces no time or memory limit, but the grading does.** Ctrl+C stops a game that
does not end, and shows where your code was. A set of strings may have another order in each run,
so sort one if you want the same games as in the grading. The grading has no keyboard: `input()`
fails there."""
_OWN_TEST_CODE = (
    "{opening} your function from test code of your own. Add the imports that it needs, and a"
    " stand-in for any calls that it makes; you may leave all that in the file that you hand in."
)
_PUBLIC_CASES = (
    "The public cases are in `{suite}`, and `python try_it.py --list` prints each game's"
    " arguments, with its secret or the expected answer."
)
_TABLE_HEAD = "| Language | Put the test code | Run it with |\n|---|---|---|"
_TEST_CODE = {
    "cpp": ("in `main`", "`g++ -std=gnu++20 -O2 {stem}.cpp -o mine`, then `./mine`"),
    "java": ("in a `main` method of the file's first class", "`java {stem}.java`"),
    "javascript": ("at the end of the file", "`node {stem}.js`"),
    "typescript": ("at the end of the file", "`node {stem}.ts`, on Node 22.18 or newer"),
}
"""For each language that the tester cannot play: where test code goes, and how to run it."""


def how_to_work(starter: str, suite: str, allowed: Sequence[str]) -> str:
    """Markdown that covers only the `allowed` languages. If none is named, all are allowed."""
    stem, languages = Path(starter).stem, allowed or ["python", *_TEST_CODE]
    blocks = [_HAND_IN.format(starter=starter)]
    if "python" in languages:
        blocks.append(_IN_PYTHON.format(stem=stem))
    rows = [
        f"| {language_title(name)} | {place} | {command.format(stem=stem)} |"
        for name, (place, command) in _TEST_CODE.items()
        if name in languages
    ]
    if rows:
        opening = "In another language, call" if "python" in languages else "Call"
        blocks.append(wrap(_OWN_TEST_CODE.format(opening=opening), rest=""))
        blocks.append("\n".join([_TABLE_HEAD, *rows]))
    blocks.append(wrap(_PUBLIC_CASES.format(suite=suite), rest=""))
    return "\n\n".join(blocks) + "\n"
