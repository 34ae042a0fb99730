"""Where the built-in suites and reference solutions lie, in a wheel or in a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
_ROOT = PACKAGE / "shipped" if (PACKAGE / "shipped").is_dir() else PACKAGE.parent
SOLUTIONS = _ROOT / "solutions"
TESTCASES = _ROOT / "testcases"
