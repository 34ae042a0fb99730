"""The `judge` command: find the subcommand, and turn errors into exit statuses."""

import atexit
import contextlib
import gc
import importlib
import os
import sys
from typing import NoReturn

import click

from judge.cli import console, help, signals, streams
from judge.cli.repeated_options import warn_of_repeats
from judge.core.errors import InputError, JudgeError
from judge.core.text import inert, suggestion, wrap
from judge.core.version import __version__

COMMANDS = (
    "run", "compare", "hunt", "play", "grade", "check", "suite", "report", "init", "doctor",
)  # fmt: skip
SUITE_COMMANDS = ("list", "check", "generate")


class LazyGroup(help.Group):
    """Imports a command's module only when it is used, so that each command starts quickly."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(SUITE_COMMANDS if self.name == "suite" else COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            if ctx.resilient_parsing or cmd_name.startswith("-"):
                return None
            hint = suggestion(cmd_name, self.list_commands(ctx))
            ctx.fail(f"No such command '{cmd_name}'; {hint}")
        if cmd_name == "suite":
            return LazyGroup(
                "suite",
                help="List, verify and make suites of test cases.",
                examples={"See which suites are built in": "judge suite list"},
            )
        prefix = "suite_" if self.name == "suite" else ""
        gc.disable()  # Imports make no garbage, so a collection would only waste time.
        command: click.Command = importlib.import_module(f"judge.cli.{prefix}{cmd_name}").command
        gc.freeze()
        gc.enable()
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, rest = super().resolve_command(ctx, args)
        if command and not ctx.resilient_parsing:
            warn_of_repeats(command, rest)
        return name, command, rest


@click.group(
    "judge",
    cls=LazyGroup,
    examples={
        "Judge a solution that you have written": "judge run solution.py",
        "Or first play a game yourself, to see what a solution must do": "judge play",
    },
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="judge")
def judge() -> None:
    """Judge solutions to interactive exercises, each in a sandbox.

    \b
    Where to start:
      to test your own solution    judge run solution.py
      to set and grade homework    judge init homework, and later judge grade
      to rank strategies           judge compare first.py second.py
      to check a repository in CI  judge check
      to test this machine         judge doctor

    A suite is a file of test cases. A game is one run of a solution on a case, against one secret
    that it has to find. Each command has its own --help.

    \b
    Exit status: 0 all is as required, 1 a solution or suite fell short,
                 2 bad usage or input,  3 the judge itself failed.
    """


def main() -> NoReturn:
    if sys.platform == "win32":
        _show_error("the judge does not run on Windows itself; install WSL and run it there")
        sys.exit(console.BAD_INPUT)
    streams.discard_unread_output()
    signals.interrupt_once()
    status = run_command(sys.argv[1:])
    if status in (0, console.FELL_SHORT):
        _exit_at_once(status)
    sys.exit(status)


def run_command(arguments: list[str]) -> int:
    """The exit status. An error is shown as a message, and is not raised."""
    try:
        status: int = judge.main(arguments, prog_name="judge", standalone_mode=False) or 0
        sys.stdout.flush()
        sys.stderr.flush()
        return status
    except click.ClickException as error:
        error.show()
        return console.BAD_INPUT
    except (click.Abort, KeyboardInterrupt):
        console.warn("interrupted")
        return console.INTERRUPTED
    except InputError as error:
        _show_error(str(error))
        return console.BAD_INPUT
    except Exception as error:
        _show_error(_cause_of(error))
        return console.JUDGE_FAILED


def _cause_of(error: Exception) -> str:
    if isinstance(error, JudgeError):
        return str(error)
    if isinstance(error, OSError):
        place = f"{error.filename}: " if isinstance(error.filename, str) else ""
        return f"{place}{error.strerror or error}"
    import traceback

    from judge.api.loading import plugin_fault

    return plugin_fault(error) or f"a bug in the judge:\n{traceback.format_exc()}"


def _exit_at_once(status: int) -> NoReturn:
    """Skip the interpreter's own shutdown, which takes a twentieth of a short run."""
    atexit._run_exitfuncs()
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(status)


def _show_error(message: str) -> None:
    """In a pipe each cause stays on one line, for editors and grep."""
    lines = f"error: {inert(message)}".split("\n")
    with contextlib.suppress(OSError):
        console.warn("\n".join(map(wrap, lines) if sys.stderr.isatty() else lines))
