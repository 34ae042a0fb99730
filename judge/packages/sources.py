"""The files of a package's validators, grader, included code, submissions and statement."""

from collections.abc import Collection

from judge.core.files import MEGABYTE
from judge.core.text import listing
from judge.languages.base import Files
from judge.languages.registry import HEADER_SUFFIXES
from judge.packages.contents import LARGEST_TEXT_MB, Contents
from judge.packages.metadata import FILE, Metadata

LARGEST_FOLDER_MB = 64
"""The limit on each of: the validators, the grader, the included files, and the submissions."""
Programs = dict[str, Files]
"""The files of each program, by the name of its file or folder."""


def validators(contents: Contents, meta: Metadata) -> Programs:
    legacy = meta.version == "legacy"
    old, new = "output_validators", "output_validator"
    folders = (old, new) if legacy else (new, old)
    folder = next((name for name in folders if contents.names(name)), None)
    if folder is None:
        if meta.needs_validator:
            kind = "an interactive problem" if meta.validation.interactive else FILE
            kind = "a multi-pass problem" if meta.validation.passes > 1 else kind
            contents.refuse(folders[0], f"has no validator, and {kind} needs one")
        return {}
    if legacy and not meta.needs_validator:
        contents.warn(folder, f"is not used, since {FILE} does not say 'validation: custom'")
        return {}
    names = [f"{folder}/{name}" for name in contents.names(folder)]
    is_nested = len(names) == 1 and contents.is_folder(names[0])
    if folder == "output_validator" and not is_nested:
        return {folder: _program(contents, meta, folder)}
    programs = _programs(contents, meta, folder)
    if len(programs) > 1 and (meta.validation.interactive or meta.validation.passes > 1):
        cause = "an interactive or multi-pass problem has one validator"
        contents.refuse(folder, f"{cause}, and here are {listing(list(programs))}")
    return programs


def grader(contents: Contents, meta: Metadata) -> Programs:
    programs = _programs(contents, meta, "graders")
    if len(programs) > 1:
        contents.refuse("graders", f"may have one grader, and has {listing(list(programs))}")
    return programs


def included(contents: Contents, meta: Metadata) -> dict[str, Files]:
    loose, by_language = _split(_program(contents, meta, "include"))
    for name in loose:
        contents.warn(f"include/{name}", "is ignored, since it is not in a language's folder")
    return by_language


def submission_names(contents: Contents) -> list[str]:
    """The names of the files under `submissions/` that can be read."""
    top = contents.find("submissions")
    if top and top.entry.kind != "folder":
        contents.warn("submissions", f"{top.entry.fault or 'is no folder'}, so it is passed over")
        return []
    files = contents.walk("submissions")
    for name, found in files.items():
        if found.entry.fault:
            contents.warn(f"submissions/{name}", f"{found.entry.fault}, so it is passed over")
    return [name for name, found in files.items() if not found.entry.fault]


def read_files(contents: Contents, meta: Metadata, folder: str, names: Collection[str]) -> Files:
    room = LARGEST_FOLDER_MB * MEGABYTE
    files = {}
    for name in names:
        path = f"{folder}/{name}"
        files[name] = meta.constants.fill(path, contents.read(path, LARGEST_FOLDER_MB))
        room -= len(files[name])
        if room < 0:
            contents.refuse(folder, f"is larger than the limit of {LARGEST_FOLDER_MB} MB")
    return files


def statement(contents: Contents, meta: Metadata) -> str:
    """The Markdown statement, in English if there is a choice, or "" if there is none."""
    paths = [
        f"{folder}/{name}"
        for folder in ("statement", "problem_statement")
        if contents.is_folder(folder)
        for name in contents.names(folder)
        if name.startswith("problem.") and name.endswith(".md")
    ]
    for path in sorted(paths, key=lambda path: not path.endswith((".en.md", "/problem.md"))):
        found = contents.find(path)
        if found and found.entry.kind == "file" and found.entry.size <= LARGEST_TEXT_MB * MEGABYTE:
            return meta.constants.text(path)
    return ""


def _programs(contents: Contents, meta: Metadata, folder: str) -> Programs:
    """Each file or folder in the folder is a program, except for headers and READMEs."""
    loose, programs = _split(_program(contents, meta, folder))
    headers = {name: code for name, code in loose.items() if name.endswith(HEADER_SUFFIXES)}
    for name, code in loose.items():
        if name not in headers and not name.lower().startswith("readme"):
            programs[name] = {name: code, **headers}
    if not programs:
        contents.refuse(folder, "has no program, and the package needs one there")
    return {f"{folder}/{name}": programs[name] for name in sorted(programs)}


def _split(files: Files) -> tuple[Files, Programs]:
    """The files at the top, and those of each folder."""
    loose: dict[str, bytes] = {}
    folders: dict[str, dict[str, bytes]] = {}
    for name, content in files.items():
        top, _, rest = name.partition("/")
        if rest:
            folders.setdefault(top, {})[rest] = content
        else:
            loose[name] = content
    return loose, dict(folders)


def _program(contents: Contents, meta: Metadata, folder: str) -> Files:
    return read_files(contents, meta, folder, contents.walk(folder))
