"""What DOMjudge adds to the format: `domjudge-problem.ini` and `.timelimit`."""

import re
from typing import NamedTuple

from msgspec.inspect import type_info

from judge.core.limits import Seconds
from judge.core.text import one_line, shorten
from judge.packages.contents import Contents
from judge.packages.metadata import FILE, Metadata
from judge.suites.reader import scalar

INI, TIME_FILE = "domjudge-problem.ini", ".timelimit"
DEFAULT_SECONDS = 10
_KEYS = (
    "timelimit", "special_run", "special_compare", "name", "points", "color", "externalid",
    "short-name", "probid", "allow_submit", "allow_judge",
)  # fmt: skip
_LINE = re.compile(r"""([\w-]+)\s*=(.*)""")
_QUOTED = re.compile(r"""(["'])(.*?)\1\s*(?:;.*)?""")


class IniValue(NamedTuple):
    place: str
    text: str


def read_ini(contents: Contents) -> dict[str, IniValue]:
    settings = {}
    text = contents.text(INI) if contents.find(INI) else ""
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if not line or line.startswith((";", "#", "[")):
            continue
        place = f"{INI}:{number}"
        parts = _LINE.fullmatch(line)
        if not parts:
            contents.refuse(place, "must be 'key = value'")
        if (key := parts[1].lower()) not in _KEYS:
            contents.warn_of_unknown_key(place, key, _KEYS)
        elif value := _value_in(parts[2].strip()):
            settings[key] = IniValue(place, value)
    return settings


def _value_in(text: str) -> str:
    """Without its quotes, and without a comment after it."""
    if quoted := _QUOTED.fullmatch(text):
        return quoted[2]
    return text.partition(";")[0].rstrip()


def refuse_outside_programs(contents: Contents, ini: dict[str, IniValue], meta: Metadata) -> None:
    """`special_run` and `special_compare` name programs that only a DOMjudge server has.

    They do no harm where the package's own validator takes their place.
    """
    replaced = {"run": meta.validation.interactive, "compare": meta.needs_validator}
    for default, is_replaced in replaced.items():
        setting = ini.get(f"special_{default}")
        if setting and setting.text != default and not is_replaced:
            words = "custom interactive" if default == "run" else "custom"
            contents.refuse(
                setting.place,
                f"special_{default} is not supported: '{one_line(shorten(setting.text))}' is a"
                " program on a DOMjudge server. Put it in output_validators/, and set"
                f" 'validation: {words}' in {FILE}",
            )


def stated_time_limit(
    contents: Contents, ini: dict[str, IniValue], meta: Metadata
) -> tuple[float, str] | None:
    """The limit in seconds and where it is from, or None if it has to be inferred."""
    stated = [(meta.time_limit, FILE)] if meta.time_limit else []
    if "timelimit" in ini:
        stated.append((_seconds(contents, ini["timelimit"]), INI))
    if contents.find(TIME_FILE):
        seconds = _seconds(contents, IniValue(TIME_FILE, contents.text(TIME_FILE)))
        if stated and stated[0][0] != seconds:
            other, source = stated[0]
            contents.refuse(TIME_FILE, f"says {seconds:g} s, but {source} says {other:g} s")
        stated.append((seconds, TIME_FILE))
    if stated:
        return stated[0][0], f"from {stated[0][1]}"
    accepted = "submissions/accepted"
    if contents.find(INI) and not (contents.is_folder(accepted) and contents.names(accepted)):
        return DEFAULT_SECONDS, "by DOMjudge's default"
    return None


def _seconds(contents: Contents, setting: IniValue) -> float:
    text = setting.text.strip()
    seconds: float | None = scalar(text, type_info(Seconds))
    if seconds is None:
        wanted = "a number of seconds, above 0 and at most 3,600"
        given = one_line(shorten(text))
        contents.refuse(setting.place, f"the time limit must be {wanted}, not '{given}'")
    return seconds
