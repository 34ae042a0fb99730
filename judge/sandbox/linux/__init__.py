"""Landlock, seccomp and /proc, as the worker uses them."""
