"""The host's JDK, and what is made with it once for all solutions."""

import functools
import glob
import io
import os
import re
import zipfile
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from judge.languages import toolchain
from judge.languages.base import BuildStep, Files, MissingToolchain, StepRunner
from judge.languages.cache import Cached
from judge.languages.toolchain import KIT_PATH

OLDEST = 11
FLAGS = (
    # Before version 19 only this collector can use the archive's ready-made module graph.
    *"-XX:+UseG1GC -XX:ActiveProcessorCount=1 -XX:-UseContainerSupport -Xms8m".split(),
    *"-XX:-UsePerfData -XX:+DisableAttachMechanism -Xshare:auto -Xlog:disable".split(),
    *"-XX:+DisplayVMOutputToStderr -Dfile.encoding=UTF-8 -Djava.io.tmpdir=.".split(),
    # Moving the archive to a random address would cost all the time that it saves.
    *"-XX:+IgnoreUnrecognizedVMOptions -XX:+UnlockDiagnosticVMOptions".split(),
    "-XX:ArchiveRelocationMode=0",
    "-Xrs",  # Else a signal from outside would end it with a status, like a crash.
)
_SALT_READERS = [
    f"java.util.ImmutableCollections${name}*::*" for name in ("Set12", "SetN$", "MapN$")
]
FIXED_ORDERS = (
    # Code that was compiled while the JVM started would keep the salt of that time.
    "-XX:CompileCommand=quiet",
    *(f"-XX:CompileCommand=dontinline,{methods}" for methods in _SALT_READERS),
    *(
        f"-XX:CompileCommand=option,{methods},double,CompileThresholdScaling,200.0"
        for methods in _SALT_READERS
    ),
)
"""What the runner's class Orders needs of the JVM."""
PLAIN_REFLECTION = (
    "-Dsun.reflect.inflationThreshold=2147483647",
    "-Djdk.reflect.useNativeAccessorOnly=true",
)
"""Else the JDK makes classes for reflective calls, which takes time and identity hashes."""
LATER_OPTIMISING = (
    *"-XX:Tier4InvocationThreshold=200000 -XX:Tier4MinInvocationThreshold=24000".split(),
    *"-XX:Tier4CompileThreshold=600000 -XX:Tier4BackEdgeThreshold=600000".split(),
)
"""For a series, whose classes may last for one short game. It puts off the costly compiler."""
COMPILER = (
    *"-Xms128m -Xmn64m -Xmx1g -Xss16m -XX:TieredStopAtLevel=1".split(),
    *"-XX:Tier3InvocationThreshold=1000 -XX:Tier3MinInvocationThreshold=500".split(),
    *"-XX:Tier3CompileThreshold=10000 com.sun.tools.javac.Main".split(),
    *"-d . -g -encoding UTF-8 -proc:none -nowarn -Xmaxerrs 8".split(),
    "-XDstringConcat=inline",  # The default costs each game some tens of milliseconds.
)
_ADVICE = f"install a JDK, {OLDEST} or newer (Debian and Ubuntu: apt install default-jdk-headless)"
_MANIFEST = """Manifest-Version: 1.0
Main-Class: judge_runner.{}
Add-Opens: java.base/java.io java.base/java.lang java.base/java.util
Add-Exports: java.base/jdk.internal.misc
"""
_ARCHIVE = "classes.jsa"


class Jdk(NamedTuple):
    home: str
    version: str
    readable: tuple[str, ...]

    @property
    def java(self) -> str:
        return f"{self.home}/bin/java"


@functools.cache
def jdk() -> Jdk:
    javac = toolchain.find("javac", _ADVICE)
    home, version = _home_and_version(javac)
    if toolchain.major(version) < OLDEST:
        raise MissingToolchain(f"{javac} is version {version or 'unknown'}; {_ADVICE}")
    # Distributions keep the JDK's settings under /etc, and conda its libraries two folders up.
    settings = [f"{home}/lib/jvm.cfg", *glob.glob(f"{glob.escape(home)}/conf/security/java.*")]
    prefix = home.removesuffix("/lib/jvm")
    conda = toolchain.shared_libraries(prefix) if prefix != home else ()
    return Jdk(home, version, (home, *map(os.path.realpath, settings), *conda))


def _home_and_version(javac: str) -> tuple[str, str]:
    """Reading `release` saves starting a JVM. A version manager's script has no such file."""
    release = Path(javac).resolve().parent.parent / "release"
    if release.is_file() and (found := re.search(r'JAVA_VERSION="(.*)"', release.read_text())):
        return str(release.parent), found[1]
    said = toolchain.ask([javac, "-J-XshowSettings:properties", "-J-version"], _ADVICE)
    properties = dict(re.findall(r"(\S+) = (.*)", said))
    return properties.get("java.home", ""), properties.get("java.version", "")


def command(purpose: str) -> list[str]:
    """The start of a command line, with the class-data archive for `games` or the `compiler`."""
    shared = [f"-XX:SharedArchiveFile={each}" for each in archive(purpose)]
    return [jdk().java, *FLAGS, *shared]


def archive(purpose: str) -> tuple[str, ...]:
    folder = _cached("java-archives").existing()
    return (str(folder / f"{purpose}.jsa"),) if folder else ()


def compiling(arguments: Iterable[str], files: Files) -> BuildStep:
    argv = [*command("compiler"), *COMPILER, *arguments]
    return BuildStep(argv, files, (*jdk().readable, *archive("compiler")))


def jar(classes: Files, main: str = "Main") -> bytes:
    data, manifest = io.BytesIO(), _MANIFEST.format(main).encode()
    with zipfile.ZipFile(data, "w") as file:
        for name, content in {**classes, "META-INF/MANIFEST.MF": manifest}.items():
            file.writestr(zipfile.ZipInfo(name), content)
    return data.getvalue()


def runner_classes(step_runner: StepRunner) -> Files:
    """The compiled runner. It is made on first use, and so are the class-data archives."""
    made = _cached("java-runner").files(lambda: _compile_runner(step_runner))
    _cached("java-archives").folder(lambda: _make_archives(made, step_runner))
    with zipfile.ZipFile(io.BytesIO(made["runner.jar"])) as file:
        return {name: file.read(name) for name in file.namelist() if name.endswith(".class")}


@functools.cache
def _sources() -> Files:
    return toolchain.runner_sources(__file__)


@functools.cache
def _cached(kind: str) -> Cached:
    modules = toolchain.fingerprint(f"{jdk().home}/lib/modules")
    return Cached(kind, modules, jdk().version, FLAGS, COMPILER, _MANIFEST, _sources())


def _compile_runner(step_runner: StepRunner) -> Files:
    exports = "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED"
    arguments = [*COMPILER, exports, *(f"{KIT_PATH}/{name}" for name in _sources())]
    made = dict(_run(step_runner, ["-XX:DumpLoadedClassList=list", *arguments], _sources()))
    return {"compiler.list": made.pop("list", b""), "runner.jar": jar(made, "Rehearsal")}


def _make_archives(made: Files, step_runner: StepRunner) -> Files:
    """The archives hold only classes of the JDK, so they suit any class path."""
    rehearsal = ["-jar", f"{KIT_PATH}/runner.jar"]
    games = _run(step_runner, ["-XX:DumpLoadedClassList=list", *rehearsal], made)["list"]
    dump = ["-Xshare:dump", f"-XX:SharedClassListFile={KIT_PATH}/list", "-Xmx256m"]
    dump.append(f"-XX:SharedArchiveFile={_ARCHIVE}")
    return {
        f"{purpose}.jsa": _run(step_runner, dump, {"list": classes})[_ARCHIVE]
        for purpose, classes in (("games", games), ("compiler", made["compiler.list"]))
    }


def _run(step_runner: StepRunner, arguments: list[str], files: Files) -> Files:
    step = BuildStep([jdk().java, *FLAGS, *arguments], toolchain.in_kit(files), jdk().readable)
    return toolchain.trusted_step(step_runner, step)
