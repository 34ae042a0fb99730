"""Languages for whole programs only, and C++ as contests build it."""

import dataclasses
import os
import shutil

import pytest

from judge import api
from judge.core.errors import InputError
from judge.doctor.trials import try_languages
from judge.languages.registry import PROGRAM_SUFFIXES
from tests.languages.toolchains import need
from tests.support import LADDER, games_of

# The first word says how to behave. Each program has a second file.
C_MAIN = """
    #include <stdio.h>
    #include <stdlib.h>
    #include <string.h>
    #include "parts/deep.h"
    char word[20], *volatile kept;
    int is(const char* behaviour) { return !strcmp(word, behaviour); }
    int main(void) {
        scanf("%*d %19s %*s %*d", word);
        if (is("crash")) abort();
        if (is("greedy")) kept = GREEDY, *kept = 1;
        if (is("hungry")) kept = (char*)malloc(3e8), memset(kept, 1, 3e8);
        if (is("deep") && depth(200000) != 200000) return 1;
        printf("guess %s\\n", word);
        if (!is("unflushed")) fflush(stdout);
        scanf("%*d");
    }
    """
C_PART = """
    #include <math.h>
    #include "deep.h"
    int depth(int n) { volatile int one = cbrt(n > 0); return n ? depth(n - 1) + one : 0; }
    """
C_HEADER = {"parts/deep.h": "int depth(int n);\n"}
PROGRAMS = {
    "c": {
        "main.c": C_MAIN.replace("GREEDY", "malloc(1LL << 36)"),
        "parts/deep.c": C_PART,
        **C_HEADER,
    },
    "cpp": {
        "main.cpp": C_MAIN.replace("GREEDY", "new char[1LL << 36]"),
        "parts/deep.cc": C_PART,
        **C_HEADER,
    },
    "rust": {
        "my program.rs": """
            #![allow(unused)]
            mod deep;
            use std::io::{stdin, stdout, BufWriter, Write};
            fn main() {
                let mut lines = stdin().lines().map(Result::unwrap);
                let words = lines.nth(1).unwrap();
                let word = words.split(' ').next().unwrap();
                lines.next();
                match word {
                    "crash" => panic!("broken"),
                    "greedy" => eprint!("{:p}", vec![1u8; 1 << 36].as_ptr()),
                    "hungry" => eprint!("{:p}", vec![1u8; 300_000_000].as_ptr()),
                    "deep" => assert_eq!(deep::depth(200000), 200000),
                    _ => (),
                }
                let mut out = BufWriter::new(stdout());
                writeln!(out, "guess {word}");
                if word != "unflushed" { out.flush(); }
                lines.next();
            }
            """,
        "deep/mod.rs": """
            pub fn depth(n: u32) -> u32 {
                if n == 0 { 0 } else { unsafe { std::ptr::read_volatile(&depth(n - 1)) + 1 } }
            }
            """,
    },
    "go": {
        "main.go": """
            package main
            import ("bufio"; "bytes"; "fmt"; "os")
            var kept []byte
            func main() {
                var word, rest string
                fmt.Scan(&rest, &word, &rest, &rest)
                switch word {
                case "crash": panic("broken")
                case "greedy": kept = make([]byte, 1<<36)
                case "hungry": kept = bytes.Repeat([]byte{1}, 3e8)
                case "deep": depth(200000)
                }
                out := bufio.NewWriter(os.Stdout)
                fmt.Fprintln(out, "guess", word)
                if word != "unflushed" { out.Flush() }
                fmt.Scan(&rest)
            }
            """,
        "deep.go": """
            package main
            func depth(n int) int { if n == 0 { return 0 }; return depth(n-1) + 1 }
            """,
    },
    "pypy": {
        "main.py": """
            #!/usr/bin/env pypy3
            import __pypy__, os, deep
            word = [input(), input(), input()][1].split()[0]
            assert word != "crash" and __name__ == "__main__"
            kept = b"x" * {"greedy": 1 << 36, "hungry": 3 * 10**8}.get(word, 0)
            assert word != "deep" or deep.depth(50000) == 50000
            print("guess", word, flush=word != "unflushed")
            os.read(0, 9)
            """,
        "deep.py": "def depth(n):\n    return n and depth(n - 1) + 1\n",
    },
}
VERDICTS = {
    "plays": "AC",
    "deep": "AC",
    "crash": "RTE",
    "greedy": "MLE",
    "hungry": "MLE",
    "unflushed": "ILE",
}
MISTAKES = {
    "c": ("a.c", "int main(void) {\n  return unknown;\n}\n"),
    "cpp": ("a.cpp", "int main() {\n  vector<int> unknown;\n}\n"),
    "rust": ("a.rs", "fn main() {\n  unknown();\n}\n"),
    "go": ("a.go", "package main\nfunc main() { unknown() }\n"),
    "pypy": ("a.py", "#!/usr/bin/pypy3\nunknown unknown\n"),
}
TOOLS = {"c": "gcc", "rust": "rustc", "go": "go"}


def marked(*names):
    """The parameters for these languages, of which all but C are slow."""
    return [pytest.param(name, marks=[] if name == "c" else pytest.mark.slow) for name in names]


@pytest.fixture
def judged(write, warm_judge):
    """The games of a program whose first file is its main one. The judge finds the others."""

    def judged(language, files, suite=LADDER):
        need(language)
        main, *others = [write(name, text) for name, text in files.items()]
        suites = [api.load_suite(write("suite.yaml", suite))]
        solution = api.load_solution(main, suites=suites, program=True)
        assert solution.language == language
        if language == "go":  # Only a package's folder says which files belong together.
            own = {path.name: path.read_bytes() for path in others}
            solution = dataclasses.replace(solution, files={**solution.files, **own})
        solution = dataclasses.replace(solution, contest=language == "cpp")
        return games_of(warm_judge.run([solution], suites))

    return judged


@pytest.mark.parametrize("language", marked(*PROGRAMS))
def test_verdicts(language, judged):
    cases = (f"{{name: {m}, words: [{m}, {'z' * len(m)}], secret: {m}}}" for m in VERDICTS)
    limits = "{memory_mb: 128, cpu_seconds: 10, wall_seconds: 60}"
    suite = f"problem: guess-the-word\nlimits: {limits}\ncases: [{', '.join(cases)}]"

    games = dict(zip(VERDICTS, judged(language, PROGRAMS[language], suite), strict=True))

    assert {behaviour: game.verdict for behaviour, game in games.items()} == VERDICTS, games
    assert "forget to flush" in games["unflushed"].message
    assert "/own/" not in games["crash"].output.replace("../own/", ""), "a temporary folder"


@pytest.mark.parametrize("saved", ["utf-8", "utf-16"])
@pytest.mark.parametrize("language", marked(*MISTAKES))
def test_compile_error_has_its_place(language, saved, judged):
    name, text = MISTAKES[language]
    [game] = judged(language, {name: text.replace("\n", "\r\n").encode(saved)})
    assert (game.verdict, game.file, game.line) == ("CE", name, 2), game
    assert "unknown" in game.trace


@pytest.mark.parametrize("language", marked("c", "rust", "go"))
def test_compile_error_in_another_file(language, judged):
    part = list(PROGRAMS[language])[1]
    [game] = judged(language, {**PROGRAMS[language], part: "\n// 1\n// 2\nnot valid;\n"})
    assert (game.verdict, game.file, game.line) == ("CE", part, 3), game


@pytest.mark.parametrize("language", marked("c", "cpp", "rust", "go"))
def test_program_without_main(language, judged):
    source = "package main\n" if language == "go" else ""
    [game] = judged(language, {MISTAKES[language][0]: source})
    assert (game.verdict, "main" in game.message + game.trace) == ("CE", True), game


def test_included_source_is_not_compiled_twice(judged):
    main = '#include <stdio.h>\n#include "five.c"\nint main() { printf("answer %d\\n", five); }\n'
    [game] = judged("c", {"main.c": main, "five.c": "int five = 5;\n"})
    assert game.verdict == "AC", game


@pytest.mark.parametrize("language", marked("c", "rust"))
def test_compiler_reads_no_other_file(language, judged, write):
    path = write("elsewhere/five.h", "5\n")
    name, text = {
        "c": ("a.c", f'int main() {{ return\n#include "{path}"\n; }}\n'),
        "rust": ("a.rs", f'fn main() {{ println!("answer {{}}", include!("{path}")); }}\n'),
    }[language]
    [game] = judged(language, {name: text})
    assert (game.verdict, "Permission denied" in game.message) == ("CE", True), game


def test_usual_way_to_recurse_deeply_under_pypy(judged):
    source = """
        #!/usr/bin/env pypy3
        import sys, threading, time
        def depth(n):
            return n and depth(n - 1) + 1
        def main():
            time.sleep(0.05)
            print("answer", depth(100000) // 20000)
        sys.setrecursionlimit(10**9)
        threading.stack_size(1 << 27)
        threading.Thread(target=main).start()
        """
    [game] = judged("pypy", {"a.py": source}, LADDER + "limits: {memory_mb: 256}")
    assert game.verdict == "AC", game


def test_random_follows_the_seed_under_pypy(write, warm_judge):
    need("pypy")
    source = write("a.py", "#!pypy3\nimport random\nprint('answer', random.getrandbits(30))\n")
    suites = [api.load_suite(write("suite.yaml", LADDER))]
    solution = api.load_solution(source, suites=suites, program=True)

    def answer(judge):
        return games_of(judge.run([solution], suites))[0].answer

    with api.Judge(api.Settings(jobs=1, seed=7)) as other:
        assert answer(warm_judge) == answer(warm_judge) != answer(other)


@pytest.fixture
def run_with_tools(write, cli, tmp_path):
    def run(name, text):
        files = write(name, text), "--suite", write("suite.yaml", LADDER)
        done = cli("run", "--program", *files, env={"PATH": str(tmp_path / "tools/bin")})
        return done.returncode, " ".join((done.stdout + done.stderr).split())

    return run


@pytest.mark.parametrize("language", TOOLS)
def test_missing_toolchain_is_the_judges_failure(language, run_with_tools):
    status, said = run_with_tools(*MISTAKES[language])
    assert (status, f"install {TOOLS[language]} (Debian" in said) == (3, True), said


def test_missing_header_of_the_system_is_the_judges_failure(run_with_tools, write):
    need("c")
    gcc = os.path.realpath(shutil.which("gcc"))
    write("tools/bin/gcc", f'#!/bin/sh\nexec {gcc} -nostdinc "$@"\n').chmod(0o755)
    status, said = run_with_tools("a.c", "#include <stdio.h>\nint main(void) {}\n")
    assert (status, "stdio.h" in said, "apt install" in said) == (3, True, True), said


def test_without_pypy_the_first_line_is_a_comment(run_with_tools):
    assert run_with_tools("a.py", "#!/usr/bin/env pypy3\nprint('answer 5')\n")[0] == 0


def test_first_line_of_a_script_goes_before_its_suffix(play):
    games = play("#!/bin/sh\necho answer 5\n", LADDER, name="a.go", program=True)
    assert [game.verdict for game in games] == ["AC"]


@pytest.mark.parametrize("name", ["a.c", "a.rs", "a.go"])
def test_these_are_never_modules(name, write):
    stranger = write(name, "int ladderLength(int a, int b, int c) { return 5; }\n")
    solution = write("b.py", "def ladderLength(begin, end, words):\n    return 5\n")
    assert [found.path for found in api.find_solutions(solution.parent)] == [str(solution)]
    with pytest.raises(InputError, match=r"only as a whole program.*--program"):
        api.load_solution(stranger)


@pytest.mark.slow
def test_doctor_tries_them(warm_judge):
    for language in PROGRAM_SUFFIXES:
        need(language)
    findings = list(try_languages(warm_judge))
    assert {each.subject for each in findings if each.holds} >= set(PROGRAM_SUFFIXES), findings
