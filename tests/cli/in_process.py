"""The `judge` command with its exit statuses and messages, but without a new interpreter."""

from types import SimpleNamespace

from click.testing import CliRunner

from judge.cli.main import run_command


def run_judge(*arguments, env=None):
    """In the current folder. The result is like that of the `cli` fixture."""
    with CliRunner().isolation(env=env) as (stdout, stderr, _):
        status = run_command(list(map(str, arguments)))
        said = [stream.getvalue().decode() for stream in (stdout, stderr)]
    assert "Traceback (most recent call last)" not in said[1], said[1]
    return SimpleNamespace(returncode=status, stdout=said[0], stderr=said[1])
