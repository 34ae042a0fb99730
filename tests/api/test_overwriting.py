"""The guard against overwriting an input, without a command around it."""

from pathlib import Path

import pytest

from judge import api
from judge.running import overwriting
from tests.packages.support import doubling_files, write_package


@pytest.fixture(autouse=True)
def files(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("words.txt", "a.py", "rules.yaml", "old.json", "out/sources/a.txt"):
        write(name, "text")
    Path("link").symlink_to("words.txt")
    write_package(Path("p"), doubling_files())


@pytest.mark.parametrize("target", ["-", "old.json", "new.yaml", "new/folder/r.json", "p/r.json"])
def test_a_report_may_go_anywhere_else(target):
    assert overwriting.check_reports({"json": target}, [Path("words.txt"), Path("p")]) is None


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ("words.txt", "this command needs"),
        ("link", "this command needs"),
        ("a.py", "a source file"),
        ("rules.yaml", "a YAML file"),
        ("p/data/secret/new.in", "the package's data"),
        ("out", "cannot be written"),
        ("old.json/r.json", "cannot be written"),
    ],
)
def test_a_report_is_refused_with_the_cause(target, cause):
    with pytest.raises(api.InputError, match=f"^--json {target}: .*{cause}"):
        overwriting.check_reports({"json": target}, [Path("words.txt"), Path("p")])


def test_a_suite_cannot_go_to_standard_output():
    with pytest.raises(api.InputError, match="must name a file"):
        overwriting.check_suite("-", [], ["judge", "hunt"])


@pytest.mark.parametrize("given", ["out", "out/sources/a.txt"])
def test_an_output_folder_may_not_replace_an_input(given):
    with pytest.raises(api.InputError, match=f"^{given}: --out out would write over it"):
        overwriting.check_folder(Path("out"), ["sources"], [Path("out/mine.yaml"), Path(given)])


def test_a_class_is_not_graded_into_a_package():
    with pytest.raises(api.InputError, match=r"^p/out: lies in the package p"):
        overwriting.check_outside_packages([Path("out"), Path("p/out")], [api.load_suite("p")])
