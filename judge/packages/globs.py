"""The patterns of `submissions.yaml`: `*` within one name, and `{a,b}`."""

import re
from fnmatch import fnmatchcase

from judge.core.errors import InputError
from judge.core.text import shorten

LONGEST, MOST_EXPANSIONS = 1000, 1000
_INNERMOST_BRACES = re.compile(r"\{([^{}]*)\}")


class Glob:
    def __init__(self, text: str) -> None:
        self.text = text
        if len(text) > LONGEST:
            raise self._refusal(f"is longer than the limit of {LONGEST:,} characters")
        if found := re.search(r"\*\*|[\[\]?]", text):
            raise self._refusal(f"has '{found[0]}'; the format has only '*' and '{{a,b}}'")
        self._expansions = [path.removesuffix("/").split("/") for path in self._expanded()]

    @property
    def size(self) -> int:
        """How many patterns its braces expand to."""
        return len(self._expansions)

    def names(self, path: str) -> bool:
        """Whether it matches this very path."""
        return self._matches(path, exactly=True)

    def covers(self, path: str) -> bool:
        """Whether it matches the path or a folder above it."""
        return self._matches(path, exactly=False)

    def _matches(self, path: str, *, exactly: bool) -> bool:
        names = path.split("/")
        return any(
            all(map(fnmatchcase, names, patterns))
            for patterns in self._expansions
            if len(patterns) == len(names) or (len(patterns) < len(names) and not exactly)
        )

    def _expanded(self) -> list[str]:
        pending, done = [self.text], []
        while pending:
            text = pending.pop()
            if found := _INNERMOST_BRACES.search(text):
                before, after = text[: found.start()], text[found.end() :]
                pending += (before + choice.strip() + after for choice in found[1].split(","))
            elif "{" in text or "}" in text:
                raise self._refusal("has a brace without its partner")
            else:
                done.append(text)
            if len(pending) + len(done) > MOST_EXPANSIONS:
                raise self._refusal(f"expands to over the limit of {MOST_EXPANSIONS:,} patterns")
        return done

    def _refusal(self, cause: str) -> InputError:
        return InputError(f"the pattern '{shorten(self.text)}' {cause}")
