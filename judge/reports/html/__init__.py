"""One self-contained web page: a ranking of solutions, or under `judge grade` a class overview."""

import importlib

from judge.core.results import Results


def render(results: Results) -> str:
    module = "overview" if results.command == "grade" else "comparison"
    text: str = importlib.import_module(f"{__name__}.{module}").render(results)
    return text
