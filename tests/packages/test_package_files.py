"""A package as a folder and as an archive: its links, its limits and its hash."""

import os
import stat
import zipfile

import pytest

from judge.core.errors import InputError
from judge.packages import contents, folders, stores
from judge.packages.loader import load_package
from tests.packages.support import MODERN, data, doubling_files, guessing_files, write_package


def zipped(folder, top="", suffix=".zip", extra=()):
    path = folder.with_suffix(suffix)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for place, inner, files in os.walk(folder):
            for file in (os.path.join(place, name) for name in inner + files):
                name = top + os.path.relpath(file, folder)
                if os.path.islink(file):
                    info = zipfile.ZipInfo(name)
                    info.external_attr = (stat.S_IFLNK | 0o777) << 16
                    archive.writestr(info, os.readlink(file))
                else:
                    archive.write(file, name)
        for name, content in extra:
            archive.writestr(name, content)
    return path


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "outside.txt").write_text("private\n")
    return write_package(tmp_path / "example", guessing_files())


@pytest.fixture(params=["folder", "zip"])
def load(request):
    return lambda folder: load_package(folder if request.param == "folder" else zipped(folder))


def inputs(package):
    return {case.name: case.fields.input.read() for case in package.cases}


@pytest.mark.parametrize(("top", "suffix"), [("", ".zip"), ("example/", ".kpp")])
def test_an_archive_is_the_same_package_as_its_folder(folder, top, suffix):
    junk = [("__MACOSX/example/._problem.yaml", "x"), (top + "data/secret/._1.in", "x")]
    plain, packed = load_package(folder), load_package(zipped(folder, top, suffix, junk))
    assert inputs(packed) == {"sample/1": b"50\n", "secret/1": b"1\n", "secret/2": b"100\n"}
    assert (packed.problem.name, packed.warnings) == ("package:example", ())
    assert [case.sha256 for case in packed.cases] == [case.sha256 for case in plain.cases]
    assert packed.read_submissions() == plain.read_submissions()


def test_links_to_files_and_folders_are_followed_and_share_one_reading(folder, load):
    (folder / "data/secret/3.in").symlink_to("../sample/1.in")
    (folder / "data/secret/3.ans").symlink_to("../../../example/data/secret/again/1.ans")
    (folder / "data/secret/again").symlink_to("../sample/")
    package = load(folder)
    assert list(inputs(package).items())[3:] == [("secret/3", b"50\n"), ("secret/again/1", b"50\n")]
    assert package.cases[3].fields.input is package.cases[0].fields.input


@pytest.mark.parametrize(
    "name", ["data/secret/3.in", "data/secret/more", "output_validator/a.h", "include/cpp/a.h"]
)
@pytest.mark.parametrize("is_absolute", [True, False])
def test_a_needed_link_that_leads_outside_is_refused(folder, load, name, is_absolute):
    link, outside = folder / name, folder.parent / "outside.txt"
    link.parent.mkdir(parents=True, exist_ok=True)
    link.symlink_to(outside if is_absolute else os.path.relpath(outside, link.parent))
    with pytest.raises(InputError, match=f"{name}: is a link to .*, which is outside the package"):
        load(folder)


def test_other_links_that_lead_outside_are_passed_over(folder, load):
    (folder / "statement").mkdir()
    (folder / "statement/problem.en.md").symlink_to("../../outside.txt")
    (folder / "submissions/accepted/far.py").symlink_to("../../../outside.txt")
    package = load(folder)
    assert package.problem.statement == ""
    assert list(package.read_submissions()) == ["accepted/bisect.py"]
    [warning] = package.warnings
    assert warning.startswith("submissions/accepted/far.py: is a link")


@pytest.mark.parametrize(
    ("name", "target", "cause"),
    [
        ("3.in", "3.in", "leads round in a loop"),
        ("3.in", "4.txt", "is not in the package"),
        ("3.in", "1.in/../2.in", "is not in the package"),
        ("3.in", "../../.git/config", "is not in the package"),
        ("up", "..", "a folder that it is in"),
        ("here", ".", "a folder that it is in"),
    ],
)
def test_a_link_that_leads_nowhere_is_refused(folder, load, name, target, cause):
    write_package(folder, {".git/config": "private"})
    (folder / "data/secret" / name).symlink_to(target)
    with pytest.raises(InputError, match=f"secret/{name}: .*{cause}"):
        load(folder)


def test_links_that_multiply_folders_are_refused(folder, load, monkeypatch):
    monkeypatch.setattr(contents, "MOST_ENTRIES", 1000)
    for level in range(12):
        (folder / f"levels/{level}").mkdir(parents=True)
        for name in "ab":
            (folder / f"levels/{level}/{name}").symlink_to(f"../{level + 1}")
    (folder / "data/secret/many").symlink_to("../../levels/0")
    with pytest.raises(InputError, match="limit of 1,000 entries"):
        load(folder)


@pytest.mark.parametrize("name", ["../x.in", "/data/secret/x.in", "C:\\x.in"])
def test_an_archive_path_that_leads_outside_is_passed_over(folder, name):
    package = load_package(zipped(folder, extra=[(name, "1")]))
    assert len(package.cases) == 3
    assert "leads out of its folder" in package.warnings[0]


@pytest.mark.filterwarnings("ignore:Duplicate name")
@pytest.mark.parametrize(
    ("name", "cause"),
    [("data/../../../x.in", "leads out of its folder"), ("data/secret/1.in", "archive twice")],
)
def test_an_archive_with_unusable_data_is_refused(folder, name, cause):
    with pytest.raises(InputError, match=cause):
        load_package(zipped(folder, "top/", extra=[(f"top/{name}", "1")]))


def test_ignored_names_are_no_cases(folder, load):
    write_package(folder, data({"secret/.3": (1, 1), "secret/-4": (1, 1), "secret/.a/5": (1, 1)}))
    assert len(load(folder).cases) == 3


@pytest.mark.parametrize("name", ["problem.yaml", "data/secret/1.in", "output_validator/x.py"])
def test_a_pipe_is_refused_and_not_waited_for(folder, name):
    (folder / name).unlink(missing_ok=True)
    os.mkfifo(folder / name)
    with pytest.raises(InputError, match=f"{name}: is not a plain file"):
        load_package(folder)


def test_a_name_that_is_not_text_is_refused(folder):
    (folder / "data/secret/\x1b[2J.in").write_text("1")
    with pytest.raises(InputError, match=r"\\x1b\[2J.in: has a name that is not printable"):
        load_package(folder)


def test_data_keeps_its_bytes(folder, load):
    content = b"\xef\xbb\xbf{{n}}\r\n\xff"
    write_package(folder, {"data/secret/1.in": content})
    assert inputs(load(folder))["secret/1"] == content


@pytest.mark.parametrize("change", ["same size", "longer", "pipe", "link"])
def test_a_file_that_changes_after_loading_is_an_error(folder, change):
    package, file = load_package(folder), folder / "data/secret/1.in"
    file.unlink()
    if change == "pipe":
        os.mkfifo(file)
    elif change == "link":
        file.symlink_to(folder.parent / "outside.txt")
    else:
        file.write_text("7\n" if change == "same size" else "777\n")
    with pytest.raises(InputError, match=r"secret/1.in: (has changed|cannot be read)"):
        inputs(package)


def test_a_huge_file_is_refused_unread(folder):
    os.truncate(folder / "data/secret/1.in", 1 << 40)
    with pytest.raises(InputError, match=r"1.in: is larger than the limit of 256 MB"):
        load_package(folder)


@pytest.mark.parametrize(
    ("module", "limit", "cause"),
    [
        (stores, "MOST_TOTAL_MB", "unpacks to more than the limit of 2 MB"),
        (stores, "MOST_ENTRIES", "limit of 2 entries"),
        (folders, "MOST_CASES", "limit of 2 cases"),
        (folders, "MOST_TOTAL_MB", "data: is larger than the limit of 2 MB"),
    ],
)
def test_an_archive_over_a_limit_is_refused(folder, monkeypatch, module, limit, cause):
    monkeypatch.setattr(module, limit, 2)
    write_package(folder, {"data/secret/1.in": bytes(3 << 20)})
    with pytest.raises(InputError, match=cause):
        load_package(zipped(folder))


def test_an_archive_that_states_too_many_entries_is_refused_unopened(folder, monkeypatch):
    monkeypatch.setattr(zipfile, "ZIP_FILECOUNT_LIMIT", 1)  # Makes it write the zip64 format.
    archive = zipped(folder)
    assert len(load_package(archive).cases) == 3
    monkeypatch.setattr(stores, "MOST_ENTRIES", 2)
    monkeypatch.delattr(zipfile, "ZipFile")
    with pytest.raises(InputError, match="limit of 2 entries"):
        load_package(archive)


@pytest.mark.parametrize(
    ("name", "cause"),
    [("", "has no problem.yaml$"), ("bad.zip", "not a zip"), ("none.zip", "no such file")],
)
def test_what_is_no_package_is_refused(tmp_path, name, cause):
    (tmp_path / "bad.zip").write_text("PK")
    with pytest.raises(InputError, match=cause):
        load_package(tmp_path / name)


def test_a_package_that_lies_too_deep_in_its_archive_is_pointed_to(folder):
    with pytest.raises(InputError, match=r"no problem\.yaml at its top; .*: outer/example$"):
        load_package(zipped(folder, "outer/example/"))


def test_a_misnamed_problem_yaml_is_found_in_an_archives_top_folder(folder):
    (folder / "problem.yaml").rename(folder / "problem.yaml.txt")
    with pytest.raises(InputError, match=r"rename it to problem\.yaml"):
        load_package(zipped(folder, "example/"))


@pytest.mark.parametrize(
    "name", ["Thumbs.db", "desktop.ini", "Icon\r", "validator.py~", "validator.py:Zone.Identifier"]
)
def test_what_editors_and_file_managers_leave_changes_nothing(folder, load, name):
    clean = load(folder)
    places = ("output_validator", "data/secret", "submissions/accepted")
    write_package(folder, {f"{place}/{name}": "x" for place in places})
    cluttered = load(folder)
    assert (cluttered.sha256, cluttered.warnings) == (clean.sha256, ())
    assert list(cluttered.read_submissions()) == ["accepted/bisect.py"]


def test_an_archive_with_backslashes_in_its_paths_is_the_same_package(folder, tmp_path):
    with zipfile.ZipFile(tmp_path / "windows.zip", "w") as archive:
        for name in guessing_files():
            archive.writestr("example\\" + name.replace("/", "\\"), (folder / name).read_bytes())
    assert load_package(tmp_path / "windows.zip").sha256 == load_package(folder).sha256


@pytest.mark.parametrize(
    ("settings", "start"),
    [(MODERN, "9312790ef37f8333"), ("type: scoring", "fd98439c9e32d3f3")],
    ids=["new", "legacy"],
)
def test_the_hash_stays_what_stored_results_have(tmp_path, settings, start):
    """It is made of reprs, so a class or a field that is renamed or added changes it."""
    files = doubling_files() | {"problem.yaml": settings}
    assert load_package(write_package(tmp_path, files)).sha256[:16] == start


@pytest.mark.parametrize(
    ("change", "matters"),
    [
        ({"data/secret/2.ans": "41\n"}, True),
        ({"data/secret/2.yaml": "args: [a]"}, True),
        ({"data/secret/2.files/a": ""}, True),
        ({"data/secret/test_group.yaml": "output_validator_args: [case_sensitive]"}, True),
        ({"output_validator/a.py": "print()"}, True),
        ({"include/cpp/a.h": ""}, True),
        ({"problem.yaml": MODERN + "limits: {time_limit: 2}"}, True),
        ({"problem.yaml": MODERN + "limits: {time_limit: 1}\ntype: scoring"}, True),
        ({"problem.yaml": MODERN + "limits: {time_limit: 1}\nallow_file_writing: true"}, True),
        ({"problem.yaml": MODERN + "limits: {time_limit: 1.0}\nlicense: cc0"}, False),
        ({"statement/problem.en.md": "Double it."}, False),
        ({"submissions/accepted/other.py": "print(4)"}, False),
    ],
)
def test_the_hash_covers_what_decides_a_result(tmp_path, change, matters):
    before = load_package(write_package(tmp_path / "a", doubling_files()))
    after = load_package(write_package(tmp_path / "b", doubling_files() | change))
    assert (before.sha256 != after.sha256) == matters
    assert (before.cases[0].sha256 != after.cases[0].sha256) == matters
