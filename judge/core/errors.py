"""The two ways in which a command can fail without judging anything."""


class InputError(Exception):
    """The user's file or option is wrong. The message names the file, the place and the cause."""


class JudgeError(Exception):
    """The judge or its host failed. This is never charged to a solution."""


class ArgumentError(InputError, TypeError):
    """A public function was called wrongly. It is also the TypeError that Python would raise."""
