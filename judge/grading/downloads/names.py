"""Compare a name in a download with a name in a gradebook."""

import html
import re
import unicodedata

_MOODLE_STRIPS = re.compile(r"""[\x00-\x1f&<>"`|':\\/]""")
_ENTITY_WITHOUT_AMPERSAND = re.compile(r"(?:amp|lt|gt|quot|#0?39);")


def as_in_moodle(name: str) -> str:
    """The name as Moodle puts it in a folder's name, perhaps after escaping it as HTML."""
    name = _MOODLE_STRIPS.sub("", html.unescape(name.replace("_", " ")))
    return " ".join(unicodedata.normalize("NFC", _ENTITY_WITHOUT_AMPERSAND.sub("", name)).split())


def words(name: str) -> list[str]:
    """The name's words, without case, accents and punctuation."""
    decomposed = unicodedata.normalize("NFKD", as_in_moodle(name).casefold())
    return re.findall(r"\w+", "".join(c for c in decomposed if not unicodedata.combining(c)))


def run_together(name: str) -> str:
    """`Doe, Jane` and Canvas's `doejane` come out the same."""
    return "".join(words(name))
