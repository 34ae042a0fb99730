"""Python programs under PyPy."""

import posixpath
import shlex
from collections.abc import Iterable

from judge.languages.declared.base import Declared
from judge.languages.python import source as python_source
from judge.languages.python.language import LANGUAGE as PYTHON
from judge.languages.tree import ResolvedImport, Tree

_CHECK = """
import sys
try:
    compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
except SyntaxError as error:
    sys.exit("%s:%s: SyntaxError: %s" % (sys.argv[1], error.lineno or 1, error.msg))
"""
# PyPy reserves 1.3 KB a thread for each unit of the recursion limit, and crashes if it cannot.
# So the limit is held to a depth that about fills the memory.
_START = """
def start():
    import os, random, sys
    random.seed(int(os.environ["JUDGE_SEED"]))
    deepest, set_limit = min(10**6, 500 * int(sys.argv.pop(1))), sys.setrecursionlimit
    set_limit(deepest)
    sys.setrecursionlimit = lambda limit: set_limit(min(limit, deepest))
    del sys.argv[0], globals()["start"]
    globals()["__file__"], sys.path[0] = sys.argv[0], os.path.dirname(sys.argv[0])
    with open(__file__, "rb") as file:
        return compile(file.read(), __file__, "exec")
exec(start())
"""


class PyPy(Declared):
    name = "pypy"
    tool = package = "pypy3"
    ask_root = "-I -c 'import sys; print(sys.base_prefix)'"
    run_reads = ("{root}/bin", "{root}/lib")
    build_commands = (f"{{root}}/bin/pypy3 -B -c {shlex.quote(_CHECK)} {{main}}",)
    error = r"^(?P<file>.+?):(?P<line>\d+): (?P<message>.*)"
    run_command = f"{{root}}/bin/pypy3 -B -c {shlex.quote(_START)} {{memory_mb}} {{main}}"
    # By default the young heap is half of the processor's cache, which may be the whole limit.
    environment = (("PYPY_GC_NURSERY", "4MB"), ("PYTHONHASHSEED", "0"), ("PYTHONUTF8", "1"))
    spare_mb = 56
    out_of_memory = PYTHON.out_of_memory
    sample = "ring.py", '#!/usr/bin/env pypy3\nprint("ring")\n'

    def normalise(self, source: bytes) -> bytes:
        return python_source.normalise(source)

    def imports(self, name: str, source: str) -> Iterable[str]:
        return PYTHON.imports(name, source)

    def links(self, name: str, source: str, tree: Tree) -> Iterable[ResolvedImport]:
        """It is started as a script, which finds only what is in its folder."""
        beside = self.imports(name.removeprefix(f"{tree.folder}/"), source)
        files = (posixpath.join(tree.folder, each) for each in beside)
        return (ResolvedImport(file, tree.folder) for file in files if tree.has(file))


LANGUAGE = PyPy()
