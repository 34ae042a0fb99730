"""What a Java file shows without being compiled."""

import re
from collections.abc import Mapping
from itertools import accumulate

from judge.languages.base import Survey
from judge.languages.declarations import Declarations
from judge.languages.outline import ANGLED, COMMENTS, QUOTED, blank, edited

INERT = re.compile("|".join([COMMENTS, r'"""(?:\\[\s\S]|[^\\])*?(?:"""|\Z)', QUOTED]))
PACKAGE = re.compile(r"\A\s*package\s+([\w.$]+)\s*;")
_IN_JAVA = re.compile(r"(?<![\w$.])java(?:\.(?:[\w$]+|\*)){1,20}")
_HEAD = re.compile(r"\b(?:class|interface)\s+([\w$]+)([^{;]{0,400})\{")
_PARENT = re.compile(r"(?:\bextends|\bimplements|,)\s*(?:[\w$]+\.)*([\w$]+)")


def declarations(source: str) -> Declarations:
    return Declarations(blank(source, INERT))


def survey(source: str) -> Survey:
    found = declarations(source)
    parents = {
        name: bases
        for name, rest in _HEAD.findall(found.outline.code)
        if (bases := _PARENT.findall(re.sub(ANGLED, " ", rest)))
    }
    return found.survey()._replace(parents=parents)


def package_in(code: str) -> str:
    named = PACKAGE.match(code)
    return named[1] if named else ""


def binary_name(found: Declarations, path: tuple[str, ...]) -> str:
    return ".".join(filter(None, [package_in(found.outline.code), "$".join(path)]))


def out_of_reserved_packages(sources: Mapping[str, str]) -> dict[str, str]:
    """The JVM loads no class of the package `java` or below it, so those become `java_`."""
    codes = {name: blank(text, INERT) for name, text in sources.items()}
    reserved = {
        f"{package}.{name}"
        for code in codes.values()
        if (package := package_in(code)).partition(".")[0] == "java"
        for name in ("*", *(each.path[0] for each in Declarations(code).types))
    }
    moved = dict(sources)
    if not reserved:
        return moved
    for name, code in codes.items():
        ends = [
            each.start() + len("java")
            for each in _IN_JAVA.finditer(code)
            if reserved.intersection(accumulate(each[0].split("."), "{}.{}".format))
        ]
        if (named := PACKAGE.match(code)) and f"{named[1]}.*" in reserved:
            ends.append(named.start(1) + len("java"))
        moved[name] = edited(sources[name], [(end, end, "_") for end in set(ends)])
    return moved
