"""The running command as its user could type it again, to record in the file that it writes."""

from collections.abc import Collection

import click
from click.core import ParameterSource


def recorded_command(*names: str, always: Collection[str] = ()) -> list[str]:
    """The parameters that were given, and those named in `always` even if they were not."""
    context = click.get_current_context()
    words = ["judge", *names]
    for parameter in context.command.params:
        name = str(parameter.name)
        given = context.get_parameter_source(name) is not ParameterSource.DEFAULT
        if name not in context.params or not (given or name in always):
            continue
        value = context.params[name]
        flag = parameter.opts[:1] if isinstance(parameter, click.Option) else []
        for item in value if isinstance(value, tuple) else [value]:
            words += flag if item is True else [*flag, str(item)]
    return words
