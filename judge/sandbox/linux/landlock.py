"""Build the Landlock ruleset that says which files a cell may touch."""

import contextlib
import os
import stat
import struct
from collections.abc import Iterable

from judge.sandbox.inside.kernel import LINUX, syscall

_CREATE_RULESET, _ADD_RULE = 444, 445
_ASK_VERSION = _PATH_BENEATH = 1

_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_DIR, _REMOVE_DIR, _REMOVE_FILE = (1 << n for n in range(6))
_MAKE_DIR, _MAKE_FILE, _REFER, _TRUNCATE = 1 << 7, 1 << 8, 1 << 13, 1 << 14
_FOR_FILES = _EXECUTE | _WRITE_FILE | _READ_FILE | _TRUNCATE
_TCP = _SIGNALS_AND_ABSTRACT_SOCKETS = 0b11
_RIGHTS_KNOWN_TO_ABI = {1: 13, 2: 14, 3: 15, 4: 15}

LIST = _READ_DIR
READ = _EXECUTE | _READ_FILE | _READ_DIR
WRITE = (
    _READ_FILE | _READ_DIR | _WRITE_FILE | _TRUNCATE | _REFER
    | _MAKE_DIR | _MAKE_FILE | _REMOVE_DIR | _REMOVE_FILE
)  # fmt: skip


def abi() -> int:
    """The kernel's Landlock version; 0 if it has none."""
    try:
        return syscall(_CREATE_RULESET, None, 0, _ASK_VERSION) if LINUX else 0
    except OSError:
        return 0


def ruleset(version: int, rules: Iterable[tuple[str, int]]) -> int:
    """A descriptor for a ruleset that grants these rights beneath these paths, and no others."""
    handled = (1 << _RIGHTS_KNOWN_TO_ABI.get(version, 16)) - 1
    network = _TCP if version >= 4 else 0
    scopes = _SIGNALS_AND_ABSTRACT_SOCKETS if version >= 6 else 0
    attributes = struct.pack("QQQ", handled, network, scopes)
    descriptor = syscall(_CREATE_RULESET, attributes, len(attributes), 0)
    for path, rights in rules:
        with contextlib.suppress(FileNotFoundError, PermissionError):
            _grant(descriptor, path, rights & handled)
    return descriptor


def _grant(ruleset: int, path: str, rights: int) -> None:
    target = os.open(path, os.O_PATH)
    try:
        if not stat.S_ISDIR(os.fstat(target).st_mode):
            rights &= _FOR_FILES
        syscall(_ADD_RULE, ruleset, _PATH_BENEATH, struct.pack("=Qi", rights, target), 0)
    finally:
        os.close(target)
