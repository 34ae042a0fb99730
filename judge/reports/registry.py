"""The report formats, each imported only when it is asked for."""

import importlib

from judge.core.results import Results
from judge.core.text import one_line, wrap

FORMATS = {
    "json": "the results as JSON",
    "junit": "a JUnit XML report",
    "html": "a self-contained web page",
    "markdown": "a Markdown table",
    "csv": "a CSV table",
    "games-csv": "a CSV table with a row for each game",
}
"""Each but JSON is the module `judge.reports.<name>`, with a function `render(results) -> str`."""


def render(name: str, results: Results) -> bytes:
    if name == "json":
        return results.to_json()
    module = name.replace("-", "_")
    text: str = importlib.import_module(f"judge.reports.{module}").render(results)
    return text.encode(errors="replace")


def render_for_terminal(results: Results) -> str:
    text: str = importlib.import_module(f"judge.reports.terminal.{results.command}").render(results)
    if results.interrupted:
        from judge.reports.outcomes import interruption

        return f"{text}\n\n{wrap(one_line(interruption(results)))}"
    return text
