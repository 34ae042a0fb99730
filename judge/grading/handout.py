"""The files that students get for one problem, and the trial class's answers to it."""

import shlex
from pathlib import Path
from typing import Any

from judge.core import shipped
from judge.languages.registry import SUFFIXES, get_language
from judge.problems.base import Problem
from judge.problems.registry import is_built_in, plugin_of

HANDOUT, TRIAL, PLUGINS = "handout", "trial", "plugins"
_HOW_TO_WORK = """
## What to hand in

Complete `{starter}`, keeping its names and parameters.
It may import other files that you hand in with it.

Try it with interactive-judge:

    {run}

{marking}"""


def files_for(
    problem: Problem[Any], language: str, mark: str, told: str, marking: str
) -> dict[str, str]:
    stem = problem.name.replace("-", "_")
    name = stem + SUFFIXES[language][0]
    code = get_language(language).dialect.starter(problem.signature)
    files = {f"{HANDOUT}/{name}": code, f"{TRIAL}/starter/{name}": code}
    run = ["judge", "run", name, "--suite", f"public{mark}.yaml"]
    if plugin := plugin_of(problem.name):
        copy = f"{PLUGINS}/{Path(plugin.path).stem}.py"
        files[f"{HANDOUT}/{copy}"] = plugin.source
        run += ["--plugin", copy]
    if is_built_in(problem.name):
        for reference in sorted(shipped.SOLUTIONS.glob(f"{problem.name}/accepted/*.py"))[-1:]:
            files[f"{TRIAL}/reference/{stem}.py"] = reference.read_text(encoding="utf-8")
    how_to_work = _HOW_TO_WORK.format(starter=name, run=shlex.join(run), marking=marking)
    files[f"{HANDOUT}/{problem.name}.md"] = told + how_to_work
    return files
