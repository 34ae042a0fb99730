"""Point out sources that are alike. It changes no grade, and students are not told."""

from judge.grading.copies.findings import Copies

__all__ = ["Copies"]
