"""Go's standard library, compiled. Since version 1.20 it comes only as source."""

import os
import tempfile
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote, unquote

from judge.languages import toolchain
from judge.languages.base import Files
from judge.languages.cache import Cached
from judge.languages.declared.base import Installation
from judge.languages.toolchain import KIT_PATH

_SECONDS_TO_COMPILE = 1800


def compiled(go: Installation, advice: str) -> tuple[Files, tuple[str, ...]]:
    """The files that lead the compiler to each package, and the folders that it must read."""
    tools = Path(go.root)
    shipped = tools.parent.with_name(tools.name)
    if (shipped / "runtime.a").exists():
        archives = {
            str(path.relative_to(shipped).with_suffix("")): path for path in shipped.rglob("*.a")
        }
        return _index(archives), (str(shipped),)
    cached = Cached("go-library", go, toolchain.fingerprint(f"{go.root}/compile"))
    if folder := cached.folder(lambda: _compile(go, advice)):
        archives = {unquote(path.stem): path for path in folder.glob("*.a")}
        return _index(archives), (str(folder),)
    files = cached.files(lambda: _compile(go, advice))
    return {
        **files,
        **_index({unquote(name.removesuffix(".a")): Path(KIT_PATH, name) for name in files}),
    }, ()


def _index(archives: Mapping[str, Path]) -> Files:
    lines = (f"packagefile {package}={path}\n" for package, path in archives.items())
    return {"importcfg": os.fsencode("".join(lines))}


def _compile(go: Installation, advice: str) -> Files:
    """Not confined, since it reads nothing but the installation's own sources."""
    with tempfile.TemporaryDirectory(prefix="go-library") as work:
        environment = {**os.environ, "GOCACHE": work, "GOFLAGS": "", "CGO_ENABLED": "0"}
        template = "{{if .Export}}{{.ImportPath}} {{.Export}}{{end}}"
        argv = [go.tool, "list", "-export", "-gcflags=all=-dwarf=false", "-f", template, "std"]
        said = toolchain.ask(argv, advice, "/", environment, _SECONDS_TO_COMPILE)
        listed = (line.split(" ", 1) for line in said.splitlines())
        return {f"{quote(package, safe='')}.a": Path(path).read_bytes() for package, path in listed}
