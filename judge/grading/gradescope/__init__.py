"""Gradescope: read its export, and build and run an autograder for it."""
