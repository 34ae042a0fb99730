"""What does not compile or load is CE, at the student's own line; the host's faults never are."""

import json

import pytest

from tests.languages.toolchains import need, slow_except
from tests.support import LADDER

CPP = "class Solution {\npublic:\n  int ladderLength(string a, string b, vector<string>& c) {\n"
JAVA = "class Solution {\n  int ladderLength(String a, String b, List<String> c) {\n"
JS = "function ladderLength(a, b, c) {\n"
ERRORS = {
    "script.js": (JS + "  return 5 +;\n}\n", 2, "SyntaxError: Unexpected token ';'"),
    "module.js": ("import 'fs';\nexport " + JS + "  let let;\n}\n", 3, "SyntaxError"),
    "unclosed.js": (JS + "  if (a) {\n  return 5;\n}\n", 4, "Unexpected end of input"),
    "throws.js": (JS + "}\nmissing();\n", 3, "ReferenceError: missing is not defined"),
    "package.mjs": ("//\nimport _ from 'ramda';\n" + JS + "}\n", 2, "Cannot find module 'ramda'"),
    "types.ts": ("type A = 1;\n" + JS + "  let x: = 5;\n}\n", 3, "SyntaxError"),
    "name.cpp": (CPP + "    return steps;\n  }\n};\n", 4, "'steps' was not declared"),
    "template.cpp": (
        CPP + "    list<int> d;\n    sort(d.begin(), d.end());\n  }\n};\n", 5, "no match for"
    ),
    "unclosed.cpp": (CPP + "    return 5;\n  }\n", 5, "expected '}'"),
    "undefined.cpp": ("int f();\n" + CPP + "    return f();\n  }\n};\n", 5, "undefined reference"),
    "private.cpp": (
        CPP.replace("public:", "") + "    return 5;\n  }\n};\n",
        3,
        "cannot be called as a public int ladderLength(string beginWord, string endWord,"
        " vector<string>& wordList)",
    ),
    "my name.java": (JAVA + "    return steps;\n  }\n}\n", 3, "symbol: variable steps"),
    "misfit.java": (
        JAVA.replace("String b", "int b") + "    return 5;\n  }\n}\n",
        2,
        "cannot be called as int ladderLength(String beginWord, String endWord, List<String>",
    ),
    "loads.java": (JAVA + "    return 5;\n  }\n  static int x = 1 / 0;\n}\n", 5, "/ by zero"),
}  # fmt: skip


@pytest.mark.parametrize(
    "name", slow_except(ERRORS, "script.js", "throws.js", "types.ts", "my name.java")
)
def test_error_names_the_file_the_line_and_the_cause(name, play):
    need(name.rpartition(".")[2])
    source, line, cause = ERRORS[name]
    [game] = play(source, LADDER, name=name)
    assert (game.verdict, game.file, game.line) == ("CE", name, line), game
    assert cause in game.message
    assert "../own" not in game.message + game.trace


def test_error_in_a_sibling_is_put_there(write, play):
    need("js")
    write("helper.js", "exports.a = 1;\nexports.b = ;\n")
    [game] = play("require('./helper');\n" + JS + "}", LADDER, name="a.js")
    assert (game.verdict, game.file, game.line) == ("CE", "helper.js", 2)


INCLUDING_THE_SUITE = {
    "include.cpp": '#include "SUITE"\n' + CPP + "}};",
    "incbin.cpp": 'asm(".incbin \\"SUITE\\"");\n' + CPP + "}};",
    "import.mjs": 'import "./suite.yaml";\n' + JS + "}",
    "import.ts": 'import words from "SUITE";\nconsole.log(words);\n' + JS + "}",
}


@pytest.mark.parametrize("name", slow_except(INCLUDING_THE_SUITE, "import.mjs"))
def test_the_suite_cannot_be_built_in(name, tmp_path, play):
    source = INCLUDING_THE_SUITE[name].replace("SUITE", str(tmp_path / "suite.yaml"))
    need(name.rpartition(".")[2])
    [game] = play(source, LADDER, name=name)
    assert game.verdict == "CE"
    assert "dog" not in repr(game)


SOURCES = {"a.js": JS + "}", "a.ts": JS + "}", "a.cpp": CPP + "}};", "a.java": JAVA + "}}"}


def run_with_path(cli, write, tmp_path):
    write("suite.yaml", LADDER)
    for name, source in SOURCES.items():
        write(name, source)
    done = cli(
        "run", *SOURCES, "--suite", "suite.yaml", "--json", "-", env={"PATH": f"{tmp_path}/bin"}
    )
    solutions = json.loads(done.stdout)["solutions"]
    assert done.returncode == 3
    assert [(each["verdict"], each["score"]) for each in solutions] == [("JE", None)] * 4
    return [each["cases"][0]["games"][0]["message"] for each in solutions]


def test_missing_toolchain_is_no_zero_and_says_what_to_install(cli, write, tmp_path):
    packages = ["nodejs", "nodejs", "g++", "default-jdk-headless"]
    for message, package in zip(run_with_path(cli, write, tmp_path), packages, strict=True):
        assert f"apt install {package}" in message


def test_broken_toolchain_is_no_zero(cli, write, tmp_path):
    answers = {"node": "$0\\n22.0.0\\nfalse", "esbuild": "0.17.0", "g++": "12.2.0", "javac": "?"}
    for program, answer in answers.items():
        script = f'#!/bin/sh\n[ $# -gt 2 ] && exit 1\nprintf "{answer}"\n'
        write(f"bin/{program}", script).chmod(0o755)
    assert all(run_with_path(cli, write, tmp_path))
