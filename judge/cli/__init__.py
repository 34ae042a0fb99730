"""The command line: a small module for each command, with its arguments and exit status."""
