"""The pages that `judge grade` writes for each student, and the links to them."""

import html
import json
import re
import shutil
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

import pytest

from tests.grading.classes import CRASH, FIRST_WORD, GOOD, SUITE, zipped
from tests.languages.toolchains import need
from tests.packages.support import doubling_files, write_package

JAVA = "class Solution {\n  void findSecretWord(String[] w, Master m) {\n    nope();\n  }\n}\n"
CPP = (
    "struct Solution {\n  void findSecretWord(vector<string>& w, Master& m) {\n    nope();\n  }\n};"
)
JAVASCRIPT = "function findSecretWord(words, master) {\n  let a = 1;\n  let = = 2;\n}\n"


def page_of(tmp_path, name):
    return (tmp_path / "out/pages" / f"{name}.html").read_text(encoding="utf-8")


def failing_line(page):
    found = re.search(r'<div class="failing" id="source-1"><code data-line="(\d+)">(.*?)<', page)
    return int(found[1]), html.unescape(found[2]).strip()


def linked_files(page):
    """Each link must lead to a file, and to its place in that file."""
    files = set()
    for address in re.findall(r'href="(.*?)"', page.read_text(encoding="utf-8")):
        parts = urlsplit(urljoin(page.as_uri(), html.unescape(address)))
        files.add(file := Path(unquote(parts.path)))
        text = file.read_text(encoding="utf-8")
        assert parts.fragment in ("", "top") or f'id="{parts.fragment}"' in text, address
    return files - {page}


def notebook(*cells):
    code = [{"cell_type": "code", "source": cell} for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "Notes"}, *code]})


def test_a_crash_is_marked_in_the_helper_and_every_file_is_shown(grade, tmp_path):
    main = "import helper\ndef findSecretWord(words, master):\n    helper.go(words)\n"
    helper = "# é\x0c\r\ndef go(words):\r\n    return words[99]\r\n".encode("cp1252")
    grade({"ada/main.py": main, "ada/helper.py": helper})
    page = page_of(tmp_path, "ada")
    assert failing_line(page) == (3, "return words[99]")
    assert '<code data-line="1">import helper</code>' in page
    assert "Score: 0/4" in page


@pytest.mark.parametrize(
    ("name", "source", "line"),
    [
        ("ada.py", "def findSecretWord(w, m):\n    pass\n    x = = 1\n", "x = = 1"),
        pytest.param("ada.js", JAVASCRIPT, "let = = 2;", marks=pytest.mark.slow),
        pytest.param("ada.java", JAVA, "nope();", marks=pytest.mark.slow),
        pytest.param("ada.cpp", CPP, "nope();", marks=pytest.mark.slow),
    ],
    ids=["py", "js", "java", "cpp"],
)
def test_a_compile_error_is_marked(grade, tmp_path, name, source, line):
    need(name.partition(".")[2])
    grade({name: source})
    assert failing_line(page_of(tmp_path, "ada")) == (3, line)


@pytest.mark.slow
def test_a_whole_programs_crash_is_marked_at_the_innermost_call(call, write, tmp_path):
    write_package(tmp_path / "double", doubling_files())
    write("in/ada.py", "def f():\n    return 1 / 0\nf()\n")
    call("grade", "in", "--out", "out", "--suite", "double", "-j", 1)
    assert failing_line(page_of(tmp_path, "ada")) == (2, "return 1 / 0")


@pytest.mark.slow
def test_a_crash_in_a_notebook_is_marked_in_its_cell(grade, tmp_path):
    grade({"ada.ipynb": notebook("x = 1\ny = 2\n", CRASH)})
    assert failing_line(page_of(tmp_path, "ada"))[1] == "return 1 / 0"
    assert "ada.ipynb, cell 3, line 3" in (tmp_path / "out/overview.html").read_text()


def test_a_crash_in_a_hidden_case_is_marked_without_its_message(grade, write, tmp_path):
    write("suite.yaml", SUITE.replace("{name:", "{hidden: true, name:"))
    grade({"ada.py": "def findSecretWord(words, master):\n    raise ValueError(words)\n"})
    assert failing_line(page_of(tmp_path, "ada")) == (2, "raise ValueError(words)")
    assert "acckzz" not in page_of(tmp_path, "ada")


@pytest.mark.slow
def test_where_no_file_was_picked_all_that_was_handed_in_is_shown(grade, write, tmp_path):
    files = {"cy/a.py": FIRST_WORD, "cy/b.zip": zipped({"b.py": CRASH}), "cy/c.pdf": b"%PDF\0"}
    write("class.zip", zipped({**files, "ada/a.py": GOOD}))
    grade(source="class.zip")
    page = page_of(tmp_path, "cy")
    for shown in ("a.py", "b.zip/b.py", "return 1 / 0", "c.pdf", "it is not text", "review.yaml"):
        assert shown in page


@pytest.mark.slow
def test_a_repair_is_shown_after_the_source_that_needs_it(grade, tmp_path):
    grade({"ada.py": f"```python\n{FIRST_WORD}```\n"})
    handed_in, _, repaired = page_of(tmp_path, "ada").partition("<h2>The repaired copy")
    assert failing_line(handed_in) == (1, "```python")
    assert ("master.guess" in repaired, "```" in repaired) == (True, False)


@pytest.mark.slow
def test_a_score_that_the_instructor_set_still_leads_to_the_source(grade, write, tmp_path):
    grade({"ada.py": CRASH})
    write("out/overrides.yaml", "ada: {score: 2, reason: Shown in the lab}\n")
    grade()
    page = page_of(tmp_path, "ada")
    assert failing_line(page) == (3, "return 1 / 0")
    assert ("Shown in the lab" in page, "from 0/4" in page) == (True, True)


@pytest.mark.slow
def test_the_page_of_a_student_who_has_left_is_removed(grade, tmp_path):
    grade({"ada.py": GOOD, "ben.py": GOOD})
    (tmp_path / "in/ben.py").unlink()
    grade()
    assert [page.name for page in (tmp_path / "out/pages").iterdir()] == ["ada.html"]


def test_no_link_is_dead_wherever_the_overview_is_written(grade, call, tmp_path):
    files = {"é #1%41.py": CRASH, "b.py": GOOD, "c.py": GOOD, "d/a.py": GOOD, "d/b.py": CRASH}
    grade({**files, "e/.DS_Store": ""}, "--html", "a #1/first.html")
    call("report", "out", "--html", "second.html")
    (tmp_path / "piped.html").write_text(call("report", "out", "--html", "-").stdout, "utf-8")
    out = tmp_path / "out"
    reached = linked_files(out / "overview.html")
    others = "review.yaml ranking.html leaderboard.html copies/index.html upload/steps.txt"
    assert reached >= {*(out / "pages").iterdir(), *(out / name for name in others.split())}
    for name in ("a #1/first.html", "second.html", "piped.html"):
        assert linked_files(tmp_path / name) == reached
    for page in (out / "pages").iterdir():
        assert out / "overview.html" in linked_files(page)


@pytest.mark.slow
def test_a_folder_from_before_there_were_pages_links_to_the_feedback(grade, call, tmp_path):
    grade({"ada.py": CRASH})
    shutil.rmtree(tmp_path / "out/pages")
    call("report", "out", "--html", "again.html")
    assert tmp_path / "out/feedback/ada.txt" in linked_files(tmp_path / "again.html")


@pytest.mark.slow
def test_results_that_have_left_their_folder_link_to_no_file(grade, call, tmp_path):
    grade({"ada.py": CRASH})
    shutil.copy(tmp_path / "out/results.json", tmp_path)
    call("report", "results.json", "--html", "again.html")
    assert linked_files(tmp_path / "again.html") == set()
