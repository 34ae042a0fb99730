"""Run each page's examples in order, in a folder of its own, and check the pages' links.

| A block            | What the test does                                                    |
| has a title        | Saves it as that file                                                 |
| `sh`               | Runs every line, which must succeed                                   |
| `console`          | Runs every `$` line, whose output must match; `...` matches anything  |
| `python`           | Runs it, and it must succeed                                          |
| `shell`, or other  | Nothing. `shell` is for commands that need other tools or the network |
"""

import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from judge.core import shipped
from tests.docs.manual import ROOT, blocks_of, commands_of, matches
from tests.languages.toolchains import need

README = "../README.md"
DOCS = sorted(page.name for page in (ROOT / "docs").glob("*.md"))
TUTORIALS = [page for page in DOCS if page.startswith("tutorial-")]
RUNNABLE = ("sh", "console", "python")


class Terminal:
    """Runs commands as a reader would: `cd` lasts, and `$?` is the status of the last command."""

    def __init__(self, folder):
        self.folder = folder
        self.status = 0

    def save(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)

    def run(self, command):
        if command.startswith("cd "):
            self.folder = (self.folder / command.removeprefix("cd ")).resolve(strict=True)
            self.status = 0
            return ""
        for suffix in re.findall(r"\.(js|cpp|java)\b", command):
            need(suffix)
        # GITHUB_ variables turn on annotations, and GIT_ ones may name another repository.
        env = {k: v for k, v in os.environ.items() if not k.startswith(("GITHUB_", "GIT_"))}
        env["PATH"] = os.pathsep.join([os.path.dirname(sys.executable), env["PATH"]])
        done = subprocess.run(
            f"(exit {self.status}); {command}",
            shell=True,
            cwd=self.folder,
            env=env,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self.status = done.returncode
        return done.stdout

    def must_succeed(self, command):
        output = self.run(command)
        assert self.status == 0, f"$ {command}\n{output}"

    def must_show(self, command, shown):
        output = self.run(command)
        assert self.status < 3 and matches(shown, output), f"$ {command}\n{output}"


def examples_of(page):
    return [
        (language, name, text)
        for language, name, text in blocks_of(page)
        if name or language in RUNNABLE
    ]


def follow(page, folder):
    terminal = Terminal(folder)
    for language, name, text in examples_of(page):
        if name:
            terminal.save(name, text)
        elif language == "python":
            terminal.must_succeed(shlex.join([sys.executable, "-c", text]))
        elif language == "sh":
            for command in text.splitlines():
                terminal.must_succeed(command)
        else:
            for command, shown in commands_of(text):
                terminal.must_show(command, shown)


def links_of(page):
    text = (ROOT / "docs" / page).read_text()
    return re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text)


def anchors_of(path):
    headings = re.findall(r"^#+ (.*)", path.read_text(), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_readme_works_in_an_empty_folder(tmp_path):
    assert examples_of(README)
    follow(README, tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize("page", TUTORIALS)
def test_a_tutorial_works_in_an_empty_folder(page, tmp_path):
    follow(page, tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize("page", [p for p in DOCS if p not in TUTORIALS and examples_of(p)])
def test_a_reference_page_works_in_a_clone(page, tmp_path):
    other_languages = shutil.ignore_patterns("*.ts", "*.cpp", "*.java")
    shutil.copytree(shipped.SOLUTIONS, tmp_path / "solutions", ignore=other_languages)
    follow(page, tmp_path)


@pytest.mark.parametrize("page", TUTORIALS)
def test_a_tutorial_has_no_block_that_the_tests_pass_over(page):
    assert examples_of(page) == blocks_of(page)


@pytest.mark.parametrize("page", [README, *DOCS])
def test_links_lead_somewhere(page):
    source = (ROOT / "docs" / page).resolve()
    for target, anchor in links_of(page):
        path = source.parent / target if target else source
        assert path.exists(), target
        if anchor:
            assert anchor in anchors_of(path), target


def test_the_readme_links_every_page():
    linked = {target.removeprefix("docs/") for target, _ in links_of(README)}
    assert set(DOCS) - linked == set()


@pytest.mark.parametrize(
    ("shown", "output", "expected"),
    [
        pytest.param("a\nb\n", "a\nb\n", True, id="the same"),
        pytest.param("a\n...\nd\n", "a\nb\nc\nd\n", True, id="dots stand for lines"),
        pytest.param("a\n", "a\nb\n", False, id="a line that is not shown"),
        pytest.param("", "error\n", False, id="output where none is shown"),
        pytest.param("a.c\n", "abc\n", False, id="one dot is a dot"),
    ],
)
def test_shown_output_is_compared_with_the_real_one(shown, output, expected):
    assert matches(shown, output) is expected
