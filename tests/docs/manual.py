"""Read the examples out of the manual."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
FENCE = re.compile(r'^```(\w*)(?: title="([^"]+)")?\n(.*?)^```', re.MULTILINE | re.DOTALL)


def blocks_of(page):
    """Each fenced block as (language, file name or "", text)."""
    return FENCE.findall((ROOT / "docs" / page).read_text())


def files_of(page):
    return {name: text for _, name, text in blocks_of(page) if name}


def commands_of(console_block):
    """Each command after a `$`, with the output that is shown below it."""
    return re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", console_block, re.MULTILINE)


def matches(shown, output):
    """Whether the output is what the page shows, where `...` stands for anything."""
    pattern = ".*".join(re.escape(part.strip("\n")) for part in shown.split("..."))
    return re.fullmatch(pattern, output.strip("\n"), re.DOTALL) is not None
