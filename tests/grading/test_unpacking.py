"""Online text and legacy file names become ordinary files."""

import html

import pytest

from judge.grading.downloads.archives import list_archive
from judge.grading.downloads.online_text import source_in
from judge.grading.picking.solutions import pick
from tests.grading.classes import FIRST_WORD, GOOD, GUESS, criteria, download_of, standings, zipped

PAGE = "Ada A_10_assignsubmission_onlinetext/onlinetext.html"
CODE = 'def f(a):\n    if a < 1 & 2:\n        return "x"\n'


def lines(code, form, space="&nbsp;"):
    return "".join(form % html.escape(line).replace(" ", space) for line in code.splitlines())


@pytest.mark.parametrize(
    "body",
    [
        lines(CODE, '<p dir="ltr">%s</p>\n'),
        lines(CODE, "%s<br />\n", " "),
        f"<div>{lines(CODE, '<div><span>%s</span></div>')}</div><p><br></p>",
        lines(CODE, "<pre>%s</pre>"),
        f'<p>My answer:</p><pre class="language-python"><code>{html.escape(CODE)}</code></pre>Bye',
        f"<p>Name: Ada</p><pre>{html.escape(CODE)}</pre>",
        f"<pre>{html.escape(CODE)}</pre><p>Thanks, Ada</p><img src='run.png'>",
        f"<pre>{html.escape(CODE)}</pre><p>Thanks</p>",
        f"<h1>Ladder: Ada</h1><p>{lines(CODE, '%s<br>')}</p>",
        '<p>def f(a):</p><p style="padding-left: 40px;">if a &lt; 1 &amp; 2:</p>'
        '<p style="padding-left: 80px;">return "x"</p>',
    ],
    ids=[
        "paragraphs",
        "line breaks",
        "nested blocks",
        "a code block for each line",
        "prose around a code block",
        "a name before it",
        "a picture after it",
        "thanks after it",
        "a heading",
        "indented by padding",
    ],
)
def test_as_editors_store_it(body):
    page = f"<!DOCTYPE html><html><head><title>Ada</title></head><body>{body}</body></html>"
    assert source_in(page) == (".py", CODE)


@pytest.mark.parametrize(
    ("suffix", "code"),
    [
        (".java", "class Solution {\n  public int f(List<String> a) { return 1; }\n}\n"),
        (".cpp", "class Solution {\npublic:\n  int f(vector<string>& a) { return 1; }\n};\n"),
        (".js", "var f = function(a) {\n  return 1;\n};\n"),
        (".ts", "function f(a: string[]): number {\n  return 1;\n}\n"),
    ],
)
def test_the_text_shows_the_language(suffix, code):
    assert source_in(lines(code, "<p>%s</p>")) == (suffix, code)
    assert source_in(lines(f"Here it is\n{code}", "<p>%s</p>")) is None
    assert source_in(f"<p>Ada (1001)</p><pre>{html.escape(code)}</pre>") == (suffix, code)
    assert source_in(f"<pre>{html.escape(code)}</pre>It prints<pre>5 steps</pre>") is None


@pytest.mark.parametrize(
    "body",
    [
        lines(f"Solution\n{CODE}", "<p>%s</p>"),
        lines(f"{CODE}Thanks", "<p>%s</p>"),
        f"<pre>{html.escape(CODE)}</pre>It prints<pre>5 steps</pre>",
        '<p>def f(n): return range<img class="icon emoticon" alt="No"></p>',
    ],
)
def test_more_or_less_than_the_code_is_not_taken_for_it(body):
    assert source_in(body) is None


@pytest.mark.parametrize(
    "code",
    [f"import os\n{CODE}main()\n", f'"""Mine."""\n{CODE}x = f(\n    1\n)\n', f"N = 1\n{CODE}"],
)
def test_python_around_the_function(code):
    assert source_in(lines(code, "<p>%s</p>")) == (".py", code)


@pytest.mark.parametrize(
    ("typed", "uploaded", "path"),
    [
        (GOOD, None, "onlinetext.py"),
        (GOOD, GOOD.replace("\n", "\r\n\r\n"), "a.py"),
        ("Sorry, my function is late.", GOOD, "a.py"),
        (FIRST_WORD, GOOD, None),
        (FIRST_WORD.replace("    ", ""), None, None),
    ],
)
def test_what_is_judged_and_what_needs_review(typed, uploaded, path):
    files = {PAGE: lines(typed, "<p>%s</p>")}
    if uploaded:
        files["Ada A_10_assignsubmission_file/a.py"] = uploaded
    found = pick(download_of(files).submissions[0].items, criteria())
    assert (None if found.doubts else found.solutions[GUESS].path) == path


def legacy_zip(names, encoding):
    """`zipfile` itself writes only UTF-8."""
    raw = {chr(65 + n) * len(name.encode(encoding)): name for n, name in enumerate(names)}
    data = zipped(dict.fromkeys(raw, GOOD))
    for stand_in, name in raw.items():
        data = data.replace(stand_in.encode(), name.encode(encoding))
    return data


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        (["表.py"], "cp932"),
        (["田中/a.py", "田中/ソース.py", "ソラ\\表.py"], "cp932"),
        (["功課/許.py"], "cp950"),
        (["José\\Lösung.py", "Zoë.py"], "cp437"),
        (["課題/Zoë.py"], "utf-8"),
    ],
)
def test_legacy_names(names, encoding):
    found = [item.name for item in list_archive(legacy_zip(names, encoding))]
    assert found == [name.replace("\\", "/") for name in names]


def test_online_text_and_a_legacy_name_are_graded(grade, tmp_path):
    upload = "Ben B_11_assignsubmission_file/a.zip"
    grade({PAGE: lines(GOOD, "<p>%s</p>"), upload: legacy_zip(["能.py"], "cp932")})
    assert standings(tmp_path / "out") == {"Ada A": "4", "Ben B": "4"}
