"""Make a validator of a testlib interactor, a testlib checker, or one of each."""

import posixpath
import re
import shlex
from pathlib import Path

from judge.core.errors import InputError
from judge.languages.base import Files
from judge.languages.registry import get_language
from judge.languages.toolchain import KIT, ONE_PROCESS
from judge.packages.programs.codes import code_of

_ADAPTER = "testlib_adapter.cpp"
_ROLES = {"INTERACTOR": "registerInteraction", "CHECKER": "registerTestlibCmd"}
_ADAPTED_ALREADY = re.compile(rb"define\s+OK_EXIT_CODE\s+42\b|judgemessage\.txt")
# Without PC_BASE_EXIT_CODE, `_pc(0)` would exit with the same status as `_ok`.
_FLAGS = "-std=gnu++20 -O2 -s -w -pipe -pthread -DPC_BASE_EXIT_CODE=1000 -Wl,--wrap=main"


def adapted(path: str, files: Files) -> Files | None:
    """The files with an adapter and a `build` script, or None if they need no adapter."""
    headers = [name for name in files if posixpath.basename(name) == "testlib.h"]
    if not headers or any(map(_ADAPTED_ALREADY.search, files.values())):
        return None
    survey = get_language("cpp").survey
    code = {n: survey(files[n].decode()).code for n in files if code_of(n) == "cpp"}
    programs = {}
    for role, call in _ROLES.items():
        found = [name for name in code if re.search(rf"\b{call}\s*\(", code[name])]
        if len(found) > 1:
            raise InputError(f"{path}: both {found[0]} and {found[1]} call {call}; keep one")
        if found:
            programs[role] = found[0]
    if not programs:
        return None
    if len(set(programs.values())) < len(programs):
        raise InputError(f"{path}: {programs['CHECKER']} is both an interactor and a checker")
    shared = [f"./{name}" for name in code if not re.search(r"\bmain\s*\(", code[name])]
    common = ["c++", *_FLAGS.split(), "-I.", f"-I./{posixpath.dirname(headers[0])}"]
    common += [f"-DHAS_{role}" for role in programs]
    commands = (
        [*common, f"-DIS_{role}", "-o", output, f"{KIT}/{_ADAPTER}", "-xc++", f"./{name}", *shared]
        for (role, name), output in zip(programs.items(), ("run", "run-checker"), strict=False)
    )
    return {
        **files,
        "build": " &&\n".join(map(shlex.join, commands)).encode(),
        f"{KIT}/{_ADAPTER}": Path(__file__).with_name(_ADAPTER).read_bytes(),
        ONE_PROCESS: b"",
    }
