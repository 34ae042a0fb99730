"""What `judge grade` makes of each way in which a file gets spoilt.

A table is one class, graded once. Each row has a file's text, its student's score or status, the
score with a repair, and some words of the note.
"""

import json
import textwrap

import pytest
from click.testing import CliRunner

from judge.cli.main import judge
from tests.grading.classes import grades
from tests.languages.toolchains import need
from tests.repairs.samples import (
    ASKS,
    CPP,
    JAVA,
    LADDERS,
    PYTHON,
    RIGHT,
    SCRIPT,
    WRONG,
    fenced,
    inside,
    misspelt,
    numbered,
    smart,
)

REVIEW = "needs review"
BROKEN = PYTHON.replace("while level:", "while level")
EARLY = "Solution().ladderLength('a', 'b', [])\n" * 9
IMPORTS_LATE = inside("from helper import ONE; steps = ONE")
READS_A_FILE = "WORDS = open('words.txt').read()\n" + inside("assert WORDS")
READS_STDIN = "import sys\nall = sys.stdin.read().split()\nif all[0]:\n    pass\nelse:\n    pass\n"
SESSION = "Python 3.11\n>>> " + PYTHON.replace("\n", "\n... ") + "\n>>> 1 + 1\n2\n"
HELPERS = {
    "two/a.py": ("two/helper.py", fenced("ONE = 1\n")),
    "runs/a.ipynb": ("runs/one.py", "ONE = 1\n"),
}


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": "code", "source": cell} for cell in cells]})


REPAIRABLE = {
    "clean.py": (f'"""\n```\nexample\n```\n"""\n{PYTHON}', "2", "", ""),
    "all.py": (fenced(numbered(smart(misspelt(PYTHON + ASKS)))), REVIEW, "2", "line 17"),
    "first.py": (f"a = open('a.txt').read()\nprint(a)\n{PYTHON}", REVIEW, "2", "line 1 "),
    "asserts.py": (f"{PYTHON}assert False\n", REVIEW, "2", "line 15 that fails"),
    "margin.py": (textwrap.indent(PYTHON, "    "), REVIEW, "2", "indentation"),
    "web.py": (inside("pass\u200b"), REVIEW, "2", "invisible characters"),
    "chat.py": (f"python\nCopy code\n{PYTHON}", REVIEW, "2", "heading"),
    "idle.py": (SESSION, REVIEW, "2", "prompts"),
    "shown.py": (f"{PYTHON}>>> 1 + 1\n2\n", REVIEW, "2", "prompts"),
    "tabs.py": (PYTHON.replace("        while", "\t\twhile"), REVIEW, "2", "tabs"),
    "stdin.py": (PYTHON + READS_STDIN, REVIEW, "2", "top-level code"),
    "class.py": (PYTHON.replace("Solution", "Mine"), REVIEW, "2", "Mine.ladderLength"),
    "other.py": (WRONG.replace("ladderLength", "walk"), REVIEW, "0", "Solution.walk"),
    "two/a.py": (IMPORTS_LATE, REVIEW, "2", "fences and prose in helper.py"),
    "half.py": (smart(PYTHON.replace("return 0", "return 9")), REVIEW, "1", "1/2"),
}
NOTEBOOKS = {
    "asks.ipynb": (notebook(PYTHON, "pass\n" + ASKS), REVIEW, "2", "cell 2, line 2 "),
    "stale.ipynb": (notebook(EARLY, PYTHON, "gone.x"), REVIEW, "2", "cell 3, line 1 "),
    "prose.ipynb": (notebook(PYTHON, "It works well"), REVIEW, "2", "cell 2, line 1 "),
    "runs/a.ipynb": (notebook("%run one.py\n%run gone.py", inside("ONE")), "2", "", ""),
    "draft.ipynb": (notebook(BROKEN, PYTHON), REVIEW, "2", "cell 1, line 1 "),
    "syntax.ipynb": (notebook(BROKEN), "0", "", ""),
    "undone.ipynb": (notebook(PYTHON, BROKEN), "0", "", ""),
}
OBSTACLES = {
    "top.py": (f"import absent_library\n{PYTHON}", REVIEW, "", "'absent_library'"),
    "inner.py": (fenced(inside("import absent_library")), REVIEW, "", "; then it imports"),
    "helper.py": (f"import helpers\n{PYTHON}", REVIEW, "", "not handed in"),
    "near.py": (f"from .y import z\n{PYTHON}", REVIEW, "", "'y.py'"),
    "print.py": (f'{PYTHON}print "done"\n', REVIEW, "", "Python 2"),
    "rich.py": ("{\\rtf1\\ansi\n" + PYTHON.replace("\n", "\\\n") + "}", REVIEW, "", "RTF"),
    "xrange.py": (inside("xrange(1)"), REVIEW, "", "Python 2"),
    "opens.py": (inside("open('/Users/ada/a.txt')"), REVIEW, "", "opens a file"),
    "reads.py": (READS_A_FILE, REVIEW, "", "its functions use what the top"),
    "unnamed.py": (
        misspelt(PYTHON) + "class Broken(1 / 0): pass\n",
        REVIEW,
        "",
        "no entry point",
    ),
}
MISTAKES = {
    "syntax.py": (BROKEN, "0", "", ""),
    "fenced.py": (fenced(BROKEN), "0", "", ""),
    "zeros.py": (numbered(BROKEN, "{:02} "), "0", "", ""),
    "wrong.py": (fenced(WRONG), "0", "", "would give WA, 0/2, which is no more"),
    "both.py": (misspelt(WRONG), "0", "", "would give WA"),
    "module.py": (f"import colections\n{PYTHON}", "0", "", ""),
    "demo.py": (f"{PYTHON}print(1 +)\n", "0", "", ""),
    "needed.py": ("ONE = undefined\n" + inside("assert ONE"), "0", "", ""),
    "tested.py": (f"{WRONG}assert False\n", "0", "", "would give WA"),
    "input.py": (inside("input()"), "0", "", ""),
}
OTHER_LANGUAGES = {
    **{
        f"everything.{suffix}": (
            fenced(numbered(smart(misspelt(RIGHT[suffix])))),
            REVIEW,
            "2",
            "rename",
        )
        for suffix in ("js", "ts", "java", "cpp")
    },
    "reads.js": (
        f'{SCRIPT}const a = require("fs").readFileSync("a");\nconsole.log(a);\n',
        REVIEW,
        "2",
        "line 11",
    ),
    "tests.js": (
        SCRIPT + 'test("x", () => {\n  expect(1);\n});\n' * 9,
        REVIEW,
        "2",
        "line 11 that fails",
    ),
    "library.js": (f'require("absent-library");\n{SCRIPT}', REVIEW, "", "library 'absent-library'"),
    "helper.js": (f'require("./graph");\n{SCRIPT}', REVIEW, "", "not handed in"),
    "syntax.js": (fenced(SCRIPT.replace("return 0", "return 0 +")), "0", "", ""),
    "prompts.ts": (f'{SCRIPT}const a: string = prompt("word");\n', REVIEW, "2", "top-level code"),
    "library.java": (f"import org.absent.Thing;\n{JAVA}", REVIEW, "", "library 'org.absent'"),
    "helper.java": (JAVA.replace("return 0", "return Util.zero()"), REVIEW, "", "'Util.java'"),
    "class.java": (JAVA.replace("new ArrayList", "new Arraylist"), "0", "", ""),
    "package.java": (JAVA.replace("java.util", "java.utils"), "0", "", ""),
    "library.cpp": (f"#include <absent/thing.h>\n{CPP}", REVIEW, "", "library 'absent/thing.h'"),
    "helper.cpp": (f'#include "graph.h"\n{CPP}', REVIEW, "", "not handed in"),
    "header.cpp": (f"#include <vectr>\n{CPP}", "0", "", ""),
}


def grade(folder, table):
    files = {name: text for name, (text, *_) in table.items()}
    files.update(HELPERS[name] for name in table if name in HELPERS)
    for name, text in files.items():
        path = folder / "in" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    (folder / "suite.yaml").write_text(LADDERS)
    words = ["grade", folder / "in", "--out", folder / "out", "--suite", folder / "suite.yaml"]
    CliRunner().invoke(judge, [*map(str, words), "-j", "1"], catch_exceptions=False)
    return grades(folder / "out")


@pytest.fixture(scope="module")
def check_row(tmp_path_factory):
    graded = {}

    def check_row(table, name):
        files = tuple(table)
        if files not in graded:
            graded[files] = grade(tmp_path_factory.mktemp("class"), table)
        row = graded[files][name.partition("/")[0].partition(".")[0]]
        _, status, score, words = table[name]
        assert (row["score"] or row["status"], row["score_if_repaired"]) == (status, score)
        if words:
            assert words in row["note"]
        else:
            assert row["note"] == ""

    return check_row


@pytest.mark.parametrize("name", REPAIRABLE)
def test_a_right_algorithm_is_reviewed_with_the_score_of_its_repair(check_row, name):
    check_row(REPAIRABLE, name)


@pytest.mark.slow
@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_notebook_is_reviewed_without_its_failing_cells(check_row, name):
    check_row(NOTEBOOKS, name)


@pytest.mark.slow
@pytest.mark.parametrize("name", OBSTACLES)
def test_what_cannot_be_repaired_is_reviewed_with_advice(check_row, name):
    check_row(OBSTACLES, name)


@pytest.mark.parametrize("name", MISTAKES)
def test_a_real_mistake_stays_a_zero(check_row, name):
    check_row(MISTAKES, name)


@pytest.mark.slow
@pytest.mark.parametrize("name", OTHER_LANGUAGES)
def test_the_other_languages_are_repaired_alike(check_row, name):
    suffix = name.rpartition(".")[2]
    need(suffix)
    check_row({key: row for key, row in OTHER_LANGUAGES.items() if key.endswith(suffix)}, name)
