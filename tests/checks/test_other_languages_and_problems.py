import re
from pathlib import Path

import pytest

from tests.checks.samples import RIGHT

SOURCES = {
    "a.js": "var ladderLength = function (a, b, words) {\n  return 5;\n};\n",
    "a.ts": "function ladderLength(a: string, b: string, w: string[]): number {\n  return 5;\n}\n",
    "a.cpp": (
        "class Solution {\npublic:\n"
        "  int ladderLength(string a, string b, vector<string>& w) {\n    return 5;\n  }\n};\n"
    ),
    "Solution.java": (
        "class Solution {\n"
        "  public int ladderLength(String a, String b, List<String> w) {\n    return 5;\n  }\n}\n"
    ),
}


@pytest.mark.parametrize("name", SOURCES)
def test_every_language_is_recognised_even_when_broken(write, found, name):
    source = SOURCES[name]
    write(f"whole/{name}", source)
    write(f"unclosed/{name}", source.replace("}", "", 1))
    write(f"no-bracket/{name}", source.replace(") {", " {").replace("): number", ""))
    write(f"word-ladder/{name}", source.replace("ladderLength", "solve"))
    write(f"stranger/{name}", source.replace("ladderLength", "solve"))
    write(f"comment/{name}", f"/*\n{source}*/\n")
    folders = ("no-bracket", "unclosed", "whole", "word-ladder")
    assert found() == {f"{folder}/{name}": "word-ladder" for folder in folders}


def test_an_entry_point_in_another_class_is_pointed_out(write, plan):
    write("a.py", RIGHT)
    write("Graph.java", SOURCES["Solution.java"].replace("Solution", "Graph"))
    (doubt,) = map(str, plan().left_out)
    assert re.match(r"Graph\.java is not checked.*Graph\.ladderLength", doubt)
    write("judge.yaml", "rules: [{match: '*.java', entry: Graph.ladderLength}]")
    assert [str(check.solution.entry) for check in plan().checks] == [
        "Graph.ladderLength",
        "Solution.ladderLength",
    ]


@pytest.mark.slow
def test_a_missing_toolchain_is_the_judges_failure(write, cli, tmp_path):
    write("rejected/a.cpp", SOURCES["a.cpp"])
    write("b.py", RIGHT)
    done = cli("check", "--suite", "ladder.yaml", env={"PATH": str(tmp_path)})
    assert done.returncode == 3
    assert "ERROR  JE   rejected/a.cpp" in done.stdout
    assert "is not on the PATH" in done.stdout
    assert "1 of 2 solutions as expected, 1 not judged" in done.stdout


@pytest.mark.slow
def test_a_problem_from_a_plugin(write, cli):
    manual = (Path(__file__).parents[2] / "docs/problems.md").read_text()
    for name, text in re.findall(r'(?s)```\w+ title="(\S+\.(?:py|yaml))"\n(.*?)```', manual):
        write(f"guess-number/{name}", text)
    plugin = ("--plugin", "guess-number/guess_number.py")
    assert "has no built-in suite" in cli("check", *plugin).stderr
    write("guess-number/judge.yaml", "rules: [{match: '*.py', suites: numbers.yaml}]")
    done = cli("check", *plugin)
    assert done.stdout == "ok  AC   guess-number/halving.py\n\n1 of 1 solution as expected\n"
