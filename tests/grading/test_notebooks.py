import pytest

from tests.grading.classes import CRASH, GOOD, grades, standings
from tests.languages.test_notebooks import notebook
from tests.packages.support import DOUBLE, doubling_files, write_package


def test_a_class_may_hand_in_notebooks(grade, tmp_path):
    reading = "assert open('/content/drive/MyDrive/n.txt').read() == '7'"
    grade(
        {
            "plots/hw.ipynb": notebook("!pip install x", GOOD, output="A" * 5_000_000),
            "colab/hw.ipynb": notebook(reading, GOOD), "colab/n.txt": "7",
            "both/hw.ipynb": notebook(GOOD), "both/hw.py": GOOD,
            "differ/hw.ipynb": notebook(CRASH), "differ/hw.py": GOOD,
            "aside/plots.ipynb": notebook("x <- 1", language="R"), "aside/hw.py": GOOD,
            "crash/hw.ipynb": notebook(CRASH),
            "cut/hw.ipynb": notebook(GOOD)[:-40],
        }
    )  # fmt: skip
    full = dict.fromkeys(("plots", "colab", "both", "aside"), "4")
    reviews = dict.fromkeys(("cut", "differ"), "needs review")
    assert standings(tmp_path / "out") == {**full, **reviews, "crash": "0"}
    assert "hw.ipynb: is damaged" in grades(tmp_path / "out")["cut"]["note"]
    assert "(cell 2, line 3)" in (tmp_path / "out/feedback/crash.txt").read_text()


@pytest.mark.slow
def test_a_notebook_may_be_the_program_for_a_package(call, write, tmp_path):
    write_package(tmp_path / "double", doubling_files())
    write("in/alone/hw.ipynb", notebook("%pwd", DOUBLE))
    write("in/helped/hw.ipynb", notebook("import own\nprint(own.two * int(input()))"))
    write("in/helped/own.py", "two = 2")
    write("in/report/plots.ipynb", "{")
    write("in/report/hw.py", DOUBLE)
    write("in/cut/hw.ipynb", "{")
    options = "--suite", "double", "--limit", "cpu_seconds=2", "-j", 1
    assert call("run", "in/helped/hw.ipynb", *options).returncode == 0
    call("grade", "in", "--out", "out", *options)
    full = dict.fromkeys(("alone", "helped", "report"), "1")
    assert standings(tmp_path / "out") == {**full, "cut": "needs review"}
