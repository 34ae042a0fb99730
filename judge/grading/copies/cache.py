"""Keep tokens between runs, since reading them is most of the work of a comparison."""

import hashlib
from collections.abc import Sequence

import msgspec

from judge.core.version import __version__
from judge.grading.copies.tokens import Tokens, read_tokens
from judge.grading.store.folder import COPIES, Folder

FILE = f"{COPIES}/tokens.json"


class TokenCache:
    def __init__(self, folder: Folder) -> None:
        import pygments

        self._versions = __version__, pygments.__version__
        self._used: dict[str, Tokens] = {}
        try:
            stored = (folder.path / FILE).read_bytes()
            self._stored = msgspec.json.decode(stored, type=dict[str, Tokens])
        except (FileNotFoundError, msgspec.DecodeError, UnicodeError):
            self._stored = {}

    def tokens(self, language: str, texts: Sequence[str]) -> Tokens:
        key = hashlib.sha256(msgspec.json.encode([self._versions, language, texts])).hexdigest()
        if key not in self._used:
            self._used[key] = self._stored.get(key) or read_tokens(language, texts)
        return self._used[key]

    def encode(self) -> bytes:
        """Only what this run has used."""
        return msgspec.json.encode(self._used) + b"\n"
