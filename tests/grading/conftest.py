import functools
import os

import pytest

from judge.grading.copies import tokens
from tests.grading.classes import SUITE

_read_tokens_once = functools.cache(tokens.read_tokens)


@pytest.fixture(autouse=True)
def cheap_folders(monkeypatch):
    """Each new grading folder would read the shipped solutions again, and sync some 30 files."""
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    monkeypatch.setattr(
        tokens, "read_tokens", lambda language, texts: _read_tokens_once(language, tuple(texts))
    )


@pytest.fixture
def grade(call, write):
    """Add files to the class `in`, and grade it on `suite.yaml` into `out`."""
    write("suite.yaml", SUITE)

    def grade(files=None, *options, source="in"):
        for name, content in (files or {}).items():
            write(f"in/{name}", content)
        return call("grade", source, "--out", "out", "--suite", "suite.yaml", "-j", 1, *options)

    return grade
