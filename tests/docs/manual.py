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
