"""Keep tokens between runs, since reading them is most of the work of a comparison."""

import hashlib
from collections.abc import Sequence

import msgspec

from judge.core.version import __version__
from judge.grading.copies.tokens import Tokens, read_many
from judge.grading.store.folder import COPIES, GradingFolder

FILE = f"{COPIES}/tokens.json"


class TokenCache:
    def __init__(self, folder: GradingFolder) -> None:
        import pygments

        self._versions = __version__, pygments.__version__
        self._used: dict[str, Tokens] = {}
        try:
            stored = (folder.path / FILE).read_bytes()
            self._stored = msgspec.json.decode(stored, type=dict[str, Tokens])
        except (FileNotFoundError, msgspec.DecodeError, UnicodeError):
            self._stored = {}

    def tokens(self, sources: Sequence[tuple[str, list[str]]]) -> list[Tokens]:
        """The tokens of each source, which is given as its language and its files' texts."""
        keys = [self._key(*source) for source in sources]
        by_key = dict(zip(keys, sources, strict=True))
        unread = {key: source for key, source in by_key.items() if key not in self._stored}
        self._stored |= zip(unread, read_many(list(unread.values())), strict=True)
        self._used |= {key: self._stored[key] for key in keys}
        return [self._used[key] for key in keys]

    def _key(self, language: str, texts: Sequence[str]) -> str:
        return hashlib.sha256(msgspec.json.encode([self._versions, language, texts])).hexdigest()

    def encode(self) -> bytes:
        """The file's new content, with only the tokens that this run has used."""
        return msgspec.json.encode(self._used) + b"\n"
