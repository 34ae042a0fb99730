"""Which of a solution's compiled classes a series loads anew, and whether that is enough."""

import re

from judge.languages.base import Files
from judge.languages.java.driver import API

_SHARED_CLASSES = re.compile(
    rb"\x01..(?:sun/|com/sun/|jdk/|javax/|java/(?:net|util/logging|util/prefs|security/Security"
    rb"|lang/(?:management|ref/|ClassLoader|Thread(?!Local)|reflect/(?:Field|Method))"
    rb"|io/FileDescriptor))",
    re.DOTALL,
)
_SHARED_METHODS = (
    *"setIn setOut setErr setDefault setSecurityManager finalize privateLookupIn".split(),
    *"setProperty clearProperty setProperties getProperties".split(),
)


def reloadable_classes(compiled: Files) -> list[str]:
    """Empty if any of them could change the JDK's own state, which reloading would not undo."""
    own = {
        name.removesuffix(".class").replace("/", "."): content
        for name, content in compiled.items()
        if name.endswith(".class") and not name.startswith(f"{API}/")
    }
    return [] if any(map(_reaches_shared_state, own.values())) else sorted(own)


def _reaches_shared_state(content: bytes) -> bool:
    constants = (b"\x01\x00%c%b" % (len(name), name.encode()) for name in _SHARED_METHODS)
    return bool(_SHARED_CLASSES.search(content)) or any(each in content for each in constants)
