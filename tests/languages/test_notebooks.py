import json

import pytest

from judge import api
from judge.languages.python.notebook import lines_before, script_of
from tests.support import filtering, guess_suite


def notebook(*cells, language="python", output=""):
    return json.dumps(
        {
            "cells": [
                {"cell_type": "markdown", "source": ["# Not code\n", "def ("]},
                *(
                    {"cell_type": "code", "source": cell.splitlines(True), "outputs": [output]}
                    for cell in cells
                ),
            ],
            "metadata": {"kernelspec": {"language": language}, "widgets": float("nan")},
            "nbformat": 4,
        }
    )


@pytest.mark.parametrize(
    "cells",
    [
        ["!pip install x\n%matplotlib inline\nx = 7"],
        ["pip install numpy", "ls -l", "x = 7"],
        ["x = 7\nif x:\n    !echo it's (\nelse:\n\t%pwd"],
        ["!echo a \\\n  b\nx = 7"],
        ["a = !ls\nb = %pwd\nx = 7 + len(a)"],
        ["x = 7\nx?\n??x\nstr.join??  # help"],
        ["x = (15\n% 8)\nx %= 9\nx = x \\\n  %8\ny = (x\n != 2)"],
        ["x = len('''\n!a\n%b\n''')  # why?"],
        ["%time x = max(\n7, 1)\n%time 1 / 0\n%timeit 1 / 0"],
        ["x = %time 3 + 4"],
        ["%%time\nx = 7", "%%bash\necho $((", "# c\n%%timeit\nx = 1", "%%capture\n!ls"],
        ["  x = 7\n  if x:\n    pass"],
        ["%%time\n  y = 3\n  x = y + 4"],
        [">>> def f():\n...     return 7\n...\n>>> x = f()"],
        ["x = 7", "from __future__ import (annotations,\n division)\ndef f(a: Unknown): pass"],
        ["x = 7", "from __future__ import annotations\ndef f(a: Unknown): pass"],
        ["from google.colab import drive; drive.mount('/content/drive')\nx = 7"],
        ["from google.colab import (files as f,\n output)\nx = 7 + len(f.upload())"],
        ["try:\n  import google.colab\n  x = 0\nexcept ImportError:\n  x = 7"],
        ["from IPython.display import HTML\nx = 7\ndisplay(HTML(x))\nget_ipython().system('ls')"],
        ["%%writefile /content/n.txt\n7", "x = int(open('/content/n.txt').read())"],
        ["%%writefile a.py\nx = 7\ndef f(): pass", "%%writefile ask.py\ninput()", "!python a.py"],
        [
            "%%writefile own.py\ndef f(): return 3",
            "import own\ndef f(): return own.f() + 4\nx = f()",
        ],
    ],
)
def test_what_only_ipython_understands_is_left_out(play, cells):
    source = notebook(*cells, "assert x == 7\n" + filtering())
    assert [game.message for game in play(source, name="hw.ipynb")] == [""]


def test_outputs_do_not_count(write):
    plain = api.load_solution(write("a.ipynb", notebook(filtering())))
    plotted = api.load_solution(write("b.ipynb", notebook(filtering(), output="A" * 5_000_000)))
    assert (plain.language, plain.problem) == ("python", "guess-the-word")
    assert plain.sha256 == plotted.sha256


def test_nbformat_3_and_a_helper_beside_it(play, write):
    write("helper.py", "x = 7")
    cells = [{"cell_type": "code", "input": "import helper\n" + filtering()}]
    source = json.dumps({"worksheets": [{"cells": cells}]}).encode("utf-8-sig")
    assert [game.verdict for game in play(source, name="old.ipynb")] == ["AC"]


def test_a_crash_names_the_cell_and_its_line(play):
    crashing = "%%time\n!ls\ndef findSecretWord(words, master):\n    return f()"
    [game] = play(notebook("%pwd\ndef f():\n    1 / 0", crashing), name="hw.ipynb")
    assert game.message == "ZeroDivisionError: division by zero (cell 2, line 3)"
    assert 'File "hw.ipynb", cell 3, line 4, in findSecretWord' in game.trace


def test_a_syntax_error_names_the_cell_and_its_line(play):
    [game] = play(notebook(filtering(), "x = 1\nif x:\ny = 2"), name="hw.ipynb")
    assert game.verdict == "CE"
    assert "statement on cell 3, line 2 (cell 3, line 3)" in game.message


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (notebook("x <- 1", language="R"), "is a notebook in R; only those in Python"),
        (notebook(filtering())[:-40], "is damaged.*line 1 column"),
        ("", "is damaged"),
        ("[" * 100_000, "is damaged"),
        ('{"cells": [{"cell_type": "code", "source": 3}]}', r"is damaged.*cells\[0\].source"),
        ("{}", "is not a notebook"),
        (notebook("#" * 2_000_000), "its code is larger than the limit of 1 MB"),
        ("[" + "[]," * 2_000_000 + "0]", "has more than .* brackets; clear its outputs"),
    ],
    ids=["R", "cut short", "empty", "nested", "wrong type", "no cells", "much code", "many lists"],
)
def test_a_notebook_that_cannot_be_judged_says_why(write, text, cause):
    with pytest.raises(api.InputError, match=rf"hw\.ipynb: {cause}"):
        api.load_solution(write("hw.ipynb", text))


@pytest.mark.slow
@pytest.mark.parametrize("unit", [" ", "\n", "a", "'", "(\n", "a = ", "import ", "!\\\n", "#\n"])
def test_a_long_repetitive_cell_keeps_its_lines(unit):
    """A pattern that backtracked would not get through these."""
    cell = unit * (200_000 // len(unit)) + "$"
    script = script_of(notebook(cell, "x = 7"), 1)
    assert lines_before(script, 3) - lines_before(script, 2) >= cell.count("\n") + 2


@pytest.mark.parametrize("command", ["run", "check"])
def test_a_folder_is_judged_despite_checkpoints_and_other_notebooks(call, write, command):
    write("suite.yaml", guess_suite())
    write("in/hw.ipynb", notebook(filtering()))
    write("in/.ipynb_checkpoints/hw-checkpoint.ipynb", notebook(filtering()))
    write("in/plots.ipynb", notebook("x <- 1", language="R"))
    write("in/cut.ipynb", "{")
    done = call(command, "in", "--suite", "suite.yaml", "--json", "-", "-j", 1)
    judged = [(each["path"], each["verdict"]) for each in json.loads(done.stdout)["solutions"]]
    assert judged == [("in/hw.ipynb", "AC")]
