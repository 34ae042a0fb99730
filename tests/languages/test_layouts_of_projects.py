"""Solutions that are spread over folders, name their helpers freely, or inherit their method."""

import hashlib
import os

import pytest

from judge import api
from judge.grading.store.anonymity import anonymous
from judge.languages.java.jdk import jdk
from judge.problems.registry import get_problem
from judge.solutions.bounds import ImportBounds
from judge.solutions.loading import read_solution
from tests.languages.toolchains import need, slow_except
from tests.support import (
    HANDSHAKE,
    LADDER,
    NAMED_CLOCK,
    SLOW_START,
    filtering,
    games_of,
    guess_suite,
    random_words,
    ways,
)

FIVE = "five = 5\n"
ANSWER = "\nclass Solution:\n    def ladderLength(self, a, b, c): return five\n"
METHOD = "public int ladderLength(String a, String b, List<String> c) {{ return {}; }}"
JAVA_FIVE = "public class Five { public static int five() { return 5; } }"


def java(head, value="Five.five()"):
    return f"{head}\npublic class Solution {{ {METHOD.format(value)} }}"


@pytest.fixture
def load(write):
    """Write the files, and read the first as a solution."""

    def load(files, problem="word-ladder", **options):
        main, *_ = [write(f"work/{name}", text) for name, text in files.items()]
        return read_solution(main, {problem: get_problem(problem).signature}, **options)

    return load


@pytest.fixture
def games(load, write, warm_judge):
    def games(files, suite=LADDER, **options):
        need(next(iter(files)).rpartition(".")[2])
        loaded = api.load_suite(write("suite.yaml", suite))
        solution = anonymous(load(files, loaded.problem.name, **options))
        return games_of(warm_judge.run([solution], [loaded]))

    return games


PYTHON = {
    "namespace package": {"ladder/s.py": "from ladder.g import five", "ladder/g.py": FIVE},
    "src": {"src/ladder/s.py": "from src.ladder.g import five", "src/ladder/g.py": FIVE},
    "two dots": {"ladder/a/s.py": "from ..b.g import five", "ladder/b/g.py": FIVE},
    "from the package itself": {"ladder/s.py": "from . import five", "ladder/__init__.py": FIVE},
    "one module by three names": {
        "ladder/s.py": "import ladder.g\nfrom . import g, h\nfive = 5 * (g is ladder.g is h.g)",
        "ladder/g.py": "",
        "ladder/h.py": "from ladder import g",
    },
    "the package imports the solution, which runs once": {
        "ladder/s.py": "from ladder import g\ng.runs += 1\nfive = 4 + g.runs",
        "ladder/__init__.py": "from .s import Solution",
        "ladder/g.py": "runs = 0",
    },
    "named as its package": {"ladder/ladder.py": "from ladder.g import five", "ladder/g.py": FIVE},
    "a sibling named as the folder": {
        "ladder/s.py": "from ladder import five",
        "ladder/ladder.py": FIVE,
        "ladder/__init__.py": "",
    },
    "a module named as a function of re": {
        "ladder/s.py": "from ladder import search\nfive = search.five",
        "ladder/__init__.py": "",
        "ladder/search.py": FIVE,
    },
    "another package beside its own": {
        "ladder/s.py": "from common.g import five\nimport ladder.h",
        "ladder/h.py": "",
        "common/g.py": FIVE,
    },
    "only a helper climbs": {
        "ladder/s.py": "from h import five",
        "ladder/h.py": "from ladder.g import five",
        "ladder/g.py": FIVE,
    },
    "a marked project": {"a/b/s.py": "from util import five", "util.py": FIVE, "setup.py": ""},
    "a path of its own making": {
        "a/s.py": "import os\nsys.path.append(os.path.dirname(__file__) + '/..')\nfrom g import *",
        "g.py": FIVE,
    },
    "a package's module hides no standard one": {
        "ladder/s.py": "import heapq\nfrom ladder.heapq import five\nheapq.heapify([])",
        "ladder/heapq.py": "from heapq import nlargest\n[five] = nlargest(1, [5])",
    },
    "a package named as a standard module": {
        "code/s.py": "from code.g import five",
        "code/__init__.py": "",
        "code/g.py": FIVE,
    },
    "a folder of exercises named as one": {
        "queue/s.py": "from queue import Queue\nfrom util import five",
        "queue/__init__.py": "",
        "util.py": FIVE,
    },
    "a solution named as one": {
        "s.py": "import random\nfive = random.randint(5, 5)",
        "random.py": "def ladderLength(a, b, c): return 1",
    },
    "array": {"s.py": "five = array('i', [2])[0] + array.array('i', [3])[0]"},
}


@pytest.mark.parametrize("layout", PYTHON)
def test_a_python_project_is_imported_as_python_would(games, layout):
    (main, text), *others = PYTHON[layout].items()
    [game] = games({main: text + ANSWER, **dict(others)})
    assert game.verdict == "AC", game.message


OTHERS = {
    "maven": {
        "src/main/java/org/x/app/Solution.java": java("package org.x.app; import org.x.util.*;"),
        "src/main/java/org/x/util/Five.java": f"package org.x.util; {JAVA_FIVE}",
        "src/main/java/module-info.java": "module x {}",
    },
    "static import": {
        "app/Solution.java": java("package app; import static Util.Five.*;", "five()"),
        "Util/Five.java": f"package Util; {JAVA_FIVE}",
    },
    "qualified, in folders that are not the packages": {
        "first/my answer.java": java("package org.x.app;", "org.x.util.Five.five()"),
        "util/Five.java": f"package org.x.util; {JAVA_FIVE}",
    },
    "reserved packages": {
        "java/Solution.java": java("package java; import java.x.Five; import java.util.List;"),
        "java/x/Five.java": f"package java.x; {JAVA_FIVE}",
    },
    "inherited from another package": {
        "app/Solution.java": "package app; public class Solution extends lib.Middle<Long> {}",
        "lib/Middle.java": "package lib; public class Middle<T> extends Base {}",
        "lib/Base.java": f"package lib; abstract class Base {{ {METHOD.format(5)} }}",
    },
    "a default method": {
        "a.java": f"interface I {{ default {METHOD.format(5)} }} class Solution implements I {{}}"
    },
    "inherited in python": {
        "s.py": "from base import Solution as Base\nclass Solution(Base): pass",
        "base.py": "import deep\nclass Solution(deep.Search): pass",
        "deep.py": FIVE + ANSWER.replace("Solution", "Search"),
    },
    "javascript": {
        "src/a.js": "const five = require('../lib/x');\nvar ladderLength = (a, b, c) => five;",
        "lib/x.js": "module.exports = 5;",
    },
    "python with sys.path": {
        "src/a.py": "import sys\nsys.path.append('../lib')\nfrom x import five" + ANSWER,
        "lib/x.py": "from y import five",
        "lib/y.py": FIVE,
    },
    "c++ with include and src": {
        "src/a.cpp": '#include "x.h"\nstruct Solution {\n'
        "int ladderLength(string a, string b, vector<string>& c) { return five(); } };",
        "include/x.h": "int five();",
        "src/x.cpp": '#include "../include/x.h"\nint five() { return 5; }',
    },
    "c++": {
        "src/a.cpp": '#include "../include/x.h"\nstruct Solution {\n'
        "int ladderLength(string a, string b, vector<string>& c) { return five; } };",
        "include/x.h": "const int five = 5;",
    },
}


@pytest.mark.parametrize(
    "layout",
    slow_except(OTHERS, "inherited in python", "javascript", "python with sys.path"),
)
def test_a_project_in_several_folders_is_accepted(games, layout):
    [game] = games(OTHERS[layout])
    assert game.verdict == "AC", game.message


@pytest.mark.slow
def test_a_java_crash_is_put_in_the_right_one_of_two_namesakes(games):
    crashing = "package x;\n" + JAVA_FIVE.replace("5", "1 / 0")
    [game] = games(
        {
            "app/Solution.java": java("package app;", "y.Five.five() + x.Five.five()"),
            "x/Five.java": crashing,
            "y/Five.java": f"package y; {JAVA_FIVE}",
        }
    )
    assert (game.verdict, game.file, game.line) == ("RTE", "x/Five.java", 2)


@pytest.mark.slow
def test_an_inherited_java_method_makes_the_judges_calls(games):
    search = """abstract class Search extends VersionControl { int firstBadVersion(int n) {
        int low = 1;
        while (low < n) {
            int middle = low + (n - low) / 2;
            if (isBadVersion(middle)) n = middle; else low = middle + 1;
        }
        return low; } }"""
    files = {"Solution.java": "class Solution extends Search {}", "Search.java": search}
    suite = "problem: first-bad-version\ncases:\n  - {name: one, n: 9, secrets: all}"
    assert [game.verdict for game in games(files, suite)] == ["AC"] * 9


@pytest.mark.slow
def test_javas_preview_features(games):
    need("java")
    if int(jdk().version.split(".")[0]) < 17:
        pytest.skip("needs JDK 17")
    # The first is a preview in 17 to 20, and the second in 21.
    name = "_" if jdk().version.startswith("21") else "s"
    value = f"switch ((Object) a) {{ case String {name} -> 5; default -> 0; }}"
    [game] = games({"a.java": java("", value)})
    assert game.verdict == "AC", game.message


STANDARD = ("heapq", "queue", "random", "string", "threading")
HIDING = {f"{name}.py": "games = []" for name in STANDARD}
USES_BOTH = f"""
import {", ".join(STANDARD)}, concurrent.futures.thread
for own in ({", ".join(STANDARD)}):
    assert own.games == []
    own.games.append(1)
"""
PRE_IMPORTED = "assert Counter('aab').most_common(1) and nlargest(1, digits) and randint(1, 2)\n"


@pytest.mark.parametrize("folder", ["", "game/"])
@pytest.mark.parametrize(
    ("top", "way"), [(NAMED_CLOCK, "series"), (SLOW_START, "branch")], ids=["series", "branching"]
)
def test_helpers_named_as_standard_modules_are_new_in_each_game(games, top, way, folder):
    uses = USES_BOTH.replace(", concurrent.futures.thread", "") + PRE_IMPORTED
    uses += "import game.part\n" * bool(folder)
    files = {f"{folder}s.py": top + uses + filtering(), **HIDING, "game/part.py": ""}
    played = games(files, guess_suite("secrets: all", random_words(1, 12)))
    assert {game.verdict for game in played} == {"AC"}, played[0].message
    assert any(way in each for each in ways(played))


def test_a_program_gets_its_helpers_and_the_libraries_keep_theirs(games):
    source = HANDSHAKE + USES_BOTH + "print('guess acckzz', flush=True); input()"
    [game] = games({"s.py": source, **HIDING}, guess_suite(), program=True)
    assert game.verdict == "AC", game.message


def test_a_flat_solution_keeps_its_names_and_digest(load):
    solution = load({"a/s.py": "import g", "a/g.py": FIVE, "g.py": "", "setup.py": ""})
    assert solution.main == "s.py"
    assert solution.sha256 == hashlib.sha256(b"import g\0g.py\0five = 5\n").hexdigest()


def test_only_what_is_imported_is_taken_and_its_origin_is_known(load, tmp_path):
    files = {"ladder/s.py": "import ladder.g", "ladder/g.py": "", "ladder/x.py": "", "x.py": ""}
    solution = load(files)
    assert list(solution.files) == ["ladder/s.py", "ladder/g.py"]
    assert solution.origins == tuple(
        os.path.realpath(tmp_path / "work" / n) for n in solution.files
    )


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("s.py", "import bob.x, x, ada.own\nfrom ..bob import x\nfrom ... import x"),
        ("s.js", "require('../bob/x')"),
        ("s.cpp", '#include "../bob/x.h"'),
        ("S.java", "package ada; import bob.X; class S { X x; }"),
    ],
)
def test_nothing_is_taken_from_outside_the_bounds(load, tmp_path, name, source):
    others = dict.fromkeys(["bob/x.py", "bob/x.js", "bob/x.h", "ada/own.py"], "")
    files = {f"ada/{name}": source, "bob/X.java": "package bob; public class X {}", **others}
    assert len(load(files).files) > 1
    assert list(load(files, bounds=ImportBounds(tmp_path / "work/ada")).files) == [name]


def test_climbing_takes_no_suite_words_hidden_file_or_link(load, write, tmp_path):
    wanted = ["suite.js", "words.json", ".keys/a.js", "private.js", "link.js", "linked/a.js"]
    source = "".join(f"require('../{name}');" for name in [*wanted, "lib/a.js"])
    (write("work/lib/a.js", "").parents[1] / "link.js").symlink_to("lib/a.js")
    (tmp_path / "work/linked").symlink_to("lib")
    files = {"src/s.js": source, "suite.js": LADDER, **dict.fromkeys(wanted[1:4], "[]")}
    solution = load(files, private=[tmp_path / "work/private.js"])
    assert list(solution.files) == ["src/s.js", "lib/a.js"]


@pytest.mark.parametrize("limit", ["home", "shared", "project"])
def test_where_climbing_ends(load, write, tmp_path, monkeypatch, limit):
    files = {"ladder/s.py": "import ladder.g, x\nfrom .. import x", "ladder/g.py": "", "x.py": ""}
    assert "x.py" in load(files).files
    if limit == "home":
        monkeypatch.setenv("HOME", str(tmp_path / "work"))
    elif limit == "shared":
        (tmp_path / "work").chmod(0o1700)
    else:
        write("work/ladder/.judge-root", "")
    assert list(load(files).files) == ["ladder/s.py", "ladder/g.py"]


def test_a_hand_in_and_its_kept_copy_have_their_json(load, tmp_path):
    files = {"ada/src/s.js": "require('../config.json');", "ada/config.json": "{}"}
    assert "config.json" in load(files, bounds=ImportBounds(tmp_path / "work/ada")).files
    assert "config.json" in load(files | {"ada/.judge-root": ""}).files
