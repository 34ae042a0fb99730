"""A sandboxed judge for interactive programming exercises. The Python API is in `judge.api`."""

from judge.core.version import __version__

__all__ = ["__version__"]
