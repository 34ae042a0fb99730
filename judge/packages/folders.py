"""Find the cases under `data/`, and the settings that their folders give them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from judge.core.files import MEGABYTE
from judge.packages.contents import LARGEST_DATA_FILE_MB, Contents
from judge.packages.metadata import Metadata
from judge.packages.settings import Nodes, SettingsFile
from judge.packages.stores import MOST_TOTAL_MB

MOST_CASES = 20_000
MOST_FOLDERS = 1_000
GRADING_KEYS = ("on_reject", "grading", "grader_flags", "accept_score", "reject_score", "range")
AGGREGATION_KEYS = ("max_score", "score_aggregation", "require_pass", "scoring")
ARGUMENT_KEYS = (
    "args", "output_validator_args", "output_validator_flags", "input_validator_args",
    "input_validator_flags", "input_visualizer_args", "output_visualizer_args", "full_feedback",
)  # fmt: skip
_STATIC_KEYS = ("static_validation_score", "static_validator_args", "static_validation")
_NOT_JUDGED = ("invalid_", "valid_", "bad", "fuzz", "testing_tool_test")
_OLD_FILE, _NEW_FILE = "testdata.yaml", "test_group.yaml"


@dataclass
class DataFolder:
    name: str
    """Its path under `data/`, as are the names of its cases."""
    settings: SettingsFile | None = None
    nodes: Nodes = field(default_factory=dict)
    cases: list[str] = field(default_factory=list)
    folders: list["DataFolder"] = field(default_factory=list)

    @property
    def path(self) -> str:
        return f"data/{self.name}".rstrip("/")

    def all_folders(self) -> Iterator["DataFolder"]:
        yield self
        for folder in self.folders:
            yield from folder.all_folders()

    def all_cases(self) -> list[str]:
        return [case for folder in self.all_folders() for case in folder.cases]


def read_folders(contents: Contents, meta: Metadata) -> DataFolder:
    _check_size(contents)
    root = DataFolder("")
    _read_settings(contents, meta, root)
    for name in contents.names("data"):
        path = f"data/{name}"
        if name in ("sample", "secret"):
            root.folders.append(_read_folder(contents, meta, name))
        elif not name.startswith(_NOT_JUDGED) and _holds_input(contents, path):
            contents.warn(path, "is not judged, since it is not in data/sample or data/secret")
    if not any(folder.name == "secret" and folder.all_cases() for folder in root.folders):
        advice = "each is a NAME.in with a NAME.ans"
        if contents.find("generators"):
            advice = "run the package's generators first"
        if meta.scoring or not root.all_cases():
            contents.refuse("data/secret", f"has no test cases; {advice}")
        contents.warn("data/secret", f"has no test cases, so only the samples are judged; {advice}")
    return root


def _holds_input(contents: Contents, path: str) -> bool:
    names = contents.names(path) if contents.is_folder(path) else [path]
    return any(name.endswith(".in") for name in names)


def _check_size(contents: Contents) -> None:
    """Check the limits before any data is read. The walk also marks looping links as unusable."""
    files = {
        f"data/{top}/{name}": found
        for top in ("sample", "secret")
        for name, found in contents.walk(f"data/{top}").items()
        if name.endswith((".in", ".ans")) or ".files/" in name
    }
    own = [name for name in files if name.endswith(".in") and ".files/" not in name]
    if len(own) > MOST_CASES:
        contents.refuse("data", f"has more than the limit of {MOST_CASES:,} cases")
    if len({name.rpartition("/")[0] for name in own}) > MOST_FOLDERS:
        contents.refuse("data", f"has cases in more than the limit of {MOST_FOLDERS:,} folders")
    for name, found in files.items():
        if found.entry.size > LARGEST_DATA_FILE_MB * MEGABYTE:
            contents.refuse(name, f"is larger than the limit of {LARGEST_DATA_FILE_MB} MB")
    if sum(found.entry.size for found in set(files.values())) > MOST_TOTAL_MB * MEGABYTE:
        contents.refuse("data", f"is larger than the limit of {MOST_TOTAL_MB:,} MB")


def _read_folder(contents: Contents, meta: Metadata, name: str) -> DataFolder:
    folder = DataFolder(name)
    names = contents.names(folder.path)
    _read_settings(contents, meta, folder)
    for last in names:
        path = f"{folder.path}/{last}"
        stem, _, suffix = path.rpartition(".")
        has_input = contents.find(f"{stem}.in") is not None
        if contents.is_folder(path):
            if contents.find(f"{path}.in"):
                contents.refuse(path, "a folder and a case cannot have the same name")
            if not (suffix == "files" and has_input):
                folder.folders.append(_read_folder(contents, meta, f"{name}/{last}"))
        elif suffix == "in":
            folder.cases.append(stem.removeprefix("data/"))
        elif suffix == "ans" and not has_input:
            contents.warn(path, "is not judged, since it has no .in file")
        elif suffix == "yaml" and not has_input and last not in (_OLD_FILE, _NEW_FILE):
            contents.warn(path, "is not read, since it has no .in file")
        elif re.search(r"\.in(\.txt)?$", last, re.IGNORECASE) and not has_input:
            contents.warn(path, "is not judged, since its name does not end in .in")
        elif "." not in last:
            contents.need(path)  # A link that cannot be followed may have been a group.
        elif (found := contents.find(path)) and found.entry.fault:
            contents.warn(path, f"{found.entry.fault}, so it is passed over")
    for last in contents.names(folder.path, ignored=True):
        if last.startswith("-") and last.endswith(".in"):
            contents.warn(f"{folder.path}/{last}", "is not judged, since its name starts with '-'")
    return folder


def _read_settings(contents: Contents, meta: Metadata, folder: DataFolder) -> None:
    names = contents.names(folder.path) if meta.version != "legacy" else []
    of_cases = [f"{name.removesuffix('.in')}.yaml" for name in names if name.endswith(".in")]
    contents.refuse_misnamed(folder.path, [*of_cases, _NEW_FILE, _OLD_FILE])
    new, old = f"{folder.path}/{_NEW_FILE}", f"{folder.path}/{_OLD_FILE}"
    path = new if contents.find(new) else old
    if not contents.find(path):
        return
    if path == new and meta.version == "legacy":
        advice = "rename it, or set problem_format_version"
        contents.refuse(new, f"a legacy package has {_OLD_FILE}; {advice}")
    if path == new and contents.find(old):
        contents.warn(old, f"is ignored, since there is a {_NEW_FILE}")
    settings = folder.settings = SettingsFile(contents, path, meta.constants.text(path))
    newer = () if meta.version == "legacy" else (*AGGREGATION_KEYS, *_STATIC_KEYS)
    older = GRADING_KEYS if path == old else ()
    folder.nodes = settings.top([*ARGUMENT_KEYS, *older, *newer])
    for key in folder.nodes.keys() & _STATIC_KEYS:
        settings.note(folder.nodes[key], "static validators are not supported")
    settings.finish()
