"""Find the files of overrides that a run reads, and warn of those that it does not."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from judge.core.errors import InputError
from judge.grading.store.folder import STATE, GradingFolder, draft_files, find_overrides


def files_to_read(given: Sequence[Path], out: Path | None) -> list[Path]:
    """The given files replace the folder's overrides.yaml, unless they are only its drafts."""
    files = [file for path in given for file in _files_in(path)]
    drafts = set(map(os.path.realpath, draft_files(out))) if out else set()
    if out and drafts.issuperset(map(os.path.realpath, files)):
        files = [*filter(None, [find_overrides(out)]), *files]
    return list({os.path.realpath(file): file for file in files}.values())


def _files_in(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    if (path / STATE).exists():
        raise InputError(f"{path}: is a grading folder, which goes after --out")
    files = sorted(file for file in path.glob("[!.]*") if _is_yaml(file))
    if not files:
        raise InputError(f"{path}: holds no .yaml file of overrides")
    return files


def _is_yaml(file: Path) -> bool:
    return file.name.lower().removesuffix(".txt").endswith((".yaml", ".yml"))


def passed_over(read: Sequence[Path], folder: GradingFolder) -> Iterator[str]:
    """A warning for each unread file that the last run read, or that lies in the folder."""
    in_folder = filter(_is_yaml, sorted(folder.path.glob("overrides*")))
    expected = {os.path.realpath(file): str(file) for file in in_folder}
    expected = {name: name for name in folder.sources.overrides if os.path.exists(name)} | expected
    for real, name in expected.items():
        if real not in map(os.path.realpath, read):
            yield f"warning: {name} is not read, so its decisions do not count; add --overrides"
