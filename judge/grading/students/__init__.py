"""Decide who is in the class, with which files and overrides, before a game is played."""
