"""`judge doctor`"""

import textwrap
from collections.abc import Iterable

import click

from judge import api
from judge.cli import console, help
from judge.core.text import inert, wrap
from judge.doctor.trials import Diagnosis, try_host, try_languages, try_libraries, try_protections
from judge.reports.terminal import style

_INDENT = " " * 6


@help.command("doctor", {"Before you grade on a new machine": "judge doctor"})
def command() -> int:
    """Test the sandbox and each language on this machine.

    Small solutions try what the sandbox must forbid. The exit status is 1 if one of them succeeds,
    or if this machine's own limits are too low for a solution. A missing language or library is
    only reported.
    """
    with api.Judge(api.Settings(jobs=1)) as judge:
        protected = _show("Sandbox", try_protections(judge))
        sandbox = judge.sandbox
        landlock = f"ABI {sandbox.landlock_abi}" if sandbox.landlock_abi else "absent"
        console.echo(f"  level: {sandbox.level} (Landlock {landlock})")
        if warning := style.sandbox_warning(sandbox):
            console.echo(textwrap.indent(warning, "  "))
        provided = _show("\nHost", try_host())
        _show("\nLanguages", try_languages(judge))
        _show("\nLeetCode's libraries", try_libraries(judge))
    return 0 if protected and provided and not warning else console.FELL_SHORT


def _show(heading: str, diagnoses: Iterable[Diagnosis]) -> bool:
    console.echo(style.heading(heading))
    all_hold = True
    for subject, holds, detail in diagnoses:
        mark = click.style("ok" if holds else "NO", fg="green" if holds else "red", bold=True)
        text = f"{subject}: {inert(detail)}" if detail else subject
        console.echo(f"  {mark}  {wrap(text, _INDENT, _INDENT).lstrip()}")
        all_hold &= holds
    return all_hold
