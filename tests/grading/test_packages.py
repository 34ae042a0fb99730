"""`judge grade` on problem packages, from the class's files to what each reader is shown."""

import json
import shutil

import pytest

from judge.core.errors import InputError
from tests.grading.classes import GOOD, SUITE, grades, standings, zipped
from tests.packages.support import (
    BISECT,
    DOUBLE,
    MODERN,
    content,
    data,
    doubling_files,
    guessing_files,
    write_package,
)

SECRET = 918273
TALKATIVE = """
    import sys

    given, said = int(open(sys.argv[1]).read()), int(sys.stdin.read())
    open(sys.argv[3] + "judgemessage.txt", "w").write(f"staff-note {given}")
    open(sys.argv[3] + "teammessage.txt", "w").write(f"team-note {given}")
    if said < 0:
        open(sys.argv[3] + "score.txt", "w").write(f"quoted-{given}")
    sys.exit(42 if said == 2 * given else 43)
"""
SMALL_ONLY = "import sys\nn = int(input())\nprint(n, file=sys.stderr)\nprint(2 * n % 1000)\n"
WRONG = "print(1)\n"


def scored_files():
    return {
        "problem.yaml": MODERN + "type: scoring\nlimits: {time_limit: 1}\n",
        "output_validator/validator.py": TALKATIVE,
        "data/secret/a/test_group.yaml": "max_score: 30\n",
        "data/secret/b/test_group.yaml": "max_score: 70\n",
        **data({"sample/1": (2, 4), "secret/a/1": (3, 6), "secret/a/2": (4, 8)}),
        **data({f"secret/b/n{SECRET}": (SECRET, 0), "secret/b/z": (5, 10)}),
    }


@pytest.fixture
def grade(call, write, tmp_path):
    """Add files to the class `in`, and grade it on the package `double` into `out`."""

    def grade(files=None, *options, package=None):
        write_package(tmp_path / "double", package or {})
        for name, text in (files or {}).items():
            write(f"in/{name}", text)
        done = call("grade", "in", "--out", "out", "--suite", "double", "-j", 1, *options)
        done.said = " ".join(done.stderr.split())
        done.standings = "--dry-run" in options or standings(tmp_path / "out")
        return done

    return grade


@pytest.fixture
def feedback(tmp_path):
    return lambda name: (tmp_path / f"out/feedback/{name}.txt").read_text()


SCORED_CLASS = {"ada.py": DOUBLE, "ben.py": SMALL_ONLY, "cy.py": WRONG, "dee.py": "print(-1)\n"}


@pytest.mark.slow
def test_students_get_the_packages_score(grade, feedback):
    done = grade(SCORED_CLASS, package=scored_files())
    assert done.standings == {"ada": "100", "ben": "30", "cy": "0", "dee": "judge error"}
    assert done.returncode == 3
    assert "double: time limit 1 s, from problem.yaml" in done.said
    assert "SKIP" not in done.stdout
    ben = " ".join(feedback("ben").split())
    assert "AC secret/a 30/30 2 cases passed WA secret/b 0/70 wrong answer; 0 of 2 cases" in ben
    assert "Score: 30 + 0 = 30 Time limit: 1 s" in ben
    assert all(part in feedback("cy") for part in ("team-note 2", "< 2", "> 1", "--case sample/1"))


def test_only_an_appeal_shows_what_a_package_keeps_secret(grade, feedback, call, tmp_path):
    done = grade(SCORED_CLASS, package=scored_files())
    for name in done.standings:
        shown = feedback(name) + call("report", "out", "--student", name).stdout
        for withheld in (str(SECRET), "staff-note", "team-note 3", "quoted", "guess"):
            assert withheld not in shown
    public = (tmp_path / "out/overview.html").read_text() + call("report", "out").stdout
    public += (tmp_path / "out/grades.csv").read_text()
    assert not any(withheld in public for withheld in (f"note {SECRET}", "staff-note", "quoted"))

    def appeal(name):
        return call("report", "out", "--student", name, "--show-hidden").stdout

    assert f"staff-note {SECRET}" in appeal("ben")
    assert f"team-note {SECRET}" in appeal("ben")
    assert "staff-note 2" in appeal("cy")
    assert "quoted-2" in appeal("dee")


def test_skipped_cases_are_neither_stored_nor_played_again(grade, tmp_path):
    files = {"ada.py": WRONG, "ben.py": WRONG}
    assert "Playing 3 cases" in grade(files, package=doubling_files()).said
    assert "Playing 0 cases" in grade().said
    [record] = tmp_path.glob("out/games/*/*.json")
    assert '"SKIP"' not in record.read_text()
    record.unlink()
    assert "Playing 3 cases" in grade().said


@pytest.mark.slow
def test_another_time_limit_plays_the_package_again(grade):
    grade({"ada.py": WRONG}, package=doubling_files())
    assert "Playing 3 cases" in grade({}, "--limit", "cpu_seconds=2").said


@pytest.mark.slow
def test_corrected_answers_change_the_grade(grade):
    assert grade({"ada.py": WRONG}, package=doubling_files()).standings == {"ada": "0"}
    corrected = data({"sample/1": (2, 1), "secret/1": (0, 1), "secret/2": (21, 1)})
    assert grade(package=corrected).standings == {"ada": "1"}


@pytest.mark.slow
@pytest.mark.parametrize("score", ['f"quoted-{given}"', '"1000"'])
def test_a_judge_error_is_tried_again(grade, score):
    validator = {"output_validator/validator.py": TALKATIVE.replace('f"quoted-{given}"', score)}
    grade({"dee.py": "print(-1)\n"}, package=scored_files() | validator)
    again = grade()
    assert "Playing 0 cases" not in again.said
    assert again.standings["dee"] == "judge error"


@pytest.mark.slow
def test_a_failing_grader_is_a_judge_error(grade, feedback, call):
    package = doubling_files() | {
        "problem.yaml": "type: scoring\n",
        ".timelimit": "1\n",
        "data/testdata.yaml": "grading: custom\nrange: 0 10\n",
        "graders/grader.py": "print('staff-only')\n",
    }
    assert grade({"ada.py": DOUBLE}, package=package).standings == {"ada": "judge error"}
    assert "staff-only" not in feedback("ada")
    assert "staff-only" in call("report", "out", "--student", "ada", "--show-hidden").stdout
    assert grade(package={"graders/grader.py": "print('AC 7')\n"}).standings == {"ada": "7"}


@pytest.mark.slow
def test_copies_do_not_learn_each_others_names(grade, feedback):
    crash, unfinished = "1 / 0\n", "print(\n"
    files = {"ada.py": crash, "ben.py": crash, "cyril.py": unfinished, "deirdre.py": unfinished}
    assert "Playing 6 cases" in grade(files, package=doubling_files()).said
    for name in files:
        named = [other for other in (*files, "judged_") if other in feedback(name[:-3])]
        assert named == [name]


@pytest.mark.slow
def test_a_compile_error_is_explained_without_a_sample(grade, feedback):
    package = doubling_files() | {"data/sample/1.in": None, "data/sample/1.ans": None}
    assert grade({"ada.py": "print(\n"}, package=package).standings == {"ada": "0"}
    assert "ada.py, line 1" in feedback("ada")
    assert "secret/1" not in feedback("ada")


@pytest.mark.slow
def test_an_included_driver_finds_a_file_of_any_name(grade):
    driver = "import sys, solution\nprint(solution.double(int(input())))\n"
    module = "def double(n):\n    return 2 * n\n"
    package = doubling_files() | {"include/python3/__main__.py": driver}
    files = {"ada.py": module, "ben/solution.py": module, "ben/__main__.py": driver}
    done = grade(files | {"cy/__main__.py": module}, package=package)
    assert done.standings == {"ada": "1", "ben": "1", "cy": "1"}
    assert "Playing 3 cases" in done.said
    changed = grade(package={"include/python3/__main__.py": driver + "print(0)\n"})
    assert changed.standings == {"ada": "0", "ben": "0", "cy": "0"}


@pytest.mark.slow
def test_an_inferred_time_limit_is_kept_for_the_class(grade, tmp_path, feedback):
    first = grade({"ada.py": DOUBLE}, package=doubling_files() | {"problem.yaml": MODERN})
    assert "time limit 1 s, inferred from accepted/double.py" in first.said
    assert "accepted/" not in feedback("ada")
    shutil.rmtree(tmp_path / "double/submissions")
    late = grade({"ben.py": WRONG})
    assert "in an earlier run" in late.said
    assert "Playing 3 cases" in late.said
    assert "time limit 2 s, from --limit" in grade({}, "--limit", "cpu_seconds=2").said


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("pypy3"), reason="needs PyPy")
def test_pypy_is_part_of_the_key(grade):
    source = "import sys\nprint(2 * int(input()) + ('PyPy' not in sys.version))\n"
    assert grade({"ada.py": source}, package=doubling_files()).standings == {"ada": "0"}
    assert grade({}, "--pypy").standings == {"ada": "1"}
    assert "Playing 0 cases" in grade().said


C_MAIN = """
    #include <stdio.h>
    int twice(int);
    int main() { int n; scanf("%d", &n); printf("%d", twice(n)); }
"""
JAVA_MAIN = """
    public class Main {
        public static void main(String[] arguments) {
            System.out.println(%s * new java.util.Scanner(System.in).nextInt());
        }
    }
"""
GO_MAIN = """
    package main
    import "fmt"
    func main() { var n int; fmt.Scan(&n); fmt.Println(two * n) }
"""
RUST_MAIN = """
    mod two;
    fn main() {
        let mut line = String::new();
        std::io::stdin().read_line(&mut line).unwrap();
        println!("{}", two::TWO * line.trim().parse::<i32>().unwrap());
    }
"""
COMPILED = {
    "gcc": {"ada.zip": zipped({"hw/a.c": C_MAIN, "hw/b.c": "int twice(int n) { return 2 * n; }"})},
    "javac": {
        "ada.java": JAVA_MAIN % 2,
        "ben/Main-1.java": JAVA_MAIN % "Factor.TWO",
        "ben/Factor (2).java": "public class Factor { static int TWO = 2; }",
    },
    "go": {"ada/sol.go": GO_MAIN, "ada/two.go": "package main\nconst two = 2\n"},
    "rustc": {"ada/src/main.rs": RUST_MAIN, "ada/src/two.rs": "pub const TWO: i32 = 2;\n"},
}


@pytest.mark.slow
@pytest.mark.parametrize("compiler", COMPILED)
def test_compiled_programs_of_several_files(grade, compiler):
    if not shutil.which(compiler):
        pytest.skip(f"needs {compiler}")
    assert set(grade(COMPILED[compiler], package=doubling_files()).standings.values()) == {"1"}


@pytest.mark.slow
def test_packages_beside_a_suite_with_overrides(grade, write, tmp_path):
    write_package(tmp_path / "in/problems/hunt", guessing_files())
    write("suite.yaml", SUITE)
    write("out/overrides.yaml", "ben: {file: {hunt: mine.py}}\ncy: {score: 6, reason: Oral.}\n")
    files = {
        "ada.zip": zipped({"double.py": DOUBLE, "Hunt/a.py": content(BISECT), "w.py": GOOD}),
        "ben/mine.py": BISECT,
        "cy/mine.py": BISECT,
        "dee/mine.py": BISECT,
    }
    done = grade(
        files, "--suite", "in/problems/hunt", "--suite", "suite.yaml", package=doubling_files()
    )
    assert done.standings == {"ada": "6", "ben": "1", "cy": "6", "dee": "needs review"}
    assert grades(tmp_path / "out")["ada"]["max_score"] == "6"
    results = json.loads((tmp_path / "out/results.json").read_text())
    cases = [case for solution in results["solutions"] for case in solution["cases"]]
    assert {case["name"] for case in cases if case.get("hidden")} == {"secret/1", "secret/2"}


@pytest.mark.parametrize(
    ("changes", "options", "cause"),
    [
        ({"problem.yaml": "type: scoring\ngrading: {objective: min}\n"}, [], "objective: min"),
        (
            {
                "problem.yaml": MODERN + "type: scoring\n",
                "output_validator/validator.py": TALKATIVE,
                "data/secret/test_group.yaml": "max_score: unbounded\n",
            },
            [],
            "unbounded.*set max_score",
        ),
        ({"include/cpp/runner.cpp": "int main() { fork(); }"}, [], "runner.cpp starts processes"),
        ({}, ["--out", "double/data/secret"], "lies in the package"),
        ({}, ["--csv", "double/data/secret/1.in"], "package"),
    ],
)
def test_what_cannot_be_graded_is_refused_first(grade, tmp_path, changes, options, cause):
    with pytest.raises(InputError, match=cause):
        grade({"ada.py": DOUBLE}, *options, package=doubling_files() | changes)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    "words",
    ["hw/double", "hw --gradescope a.zip", "new --problem hw/double", "zips --gradescope a.zip"],
)
def test_init_refuses_a_package(call, write, tmp_path, words):
    write_package(tmp_path / "hw/double", doubling_files())
    write("hw/hidden.yaml", SUITE)
    write("zips/handout/double.zip", zipped(doubling_files()))
    with pytest.raises(InputError, match=r"double(\.zip)?: is a problem package"):
        call("init", *words.split())
    assert {path.name for path in tmp_path.iterdir()} == {"hw", "zips"}


@pytest.mark.slow
def test_a_missing_toolchain_is_a_judge_error(cli, write, tmp_path):
    write_package(tmp_path / "double", doubling_files())
    write("in/ada.py", DOUBLE)
    write("in/ben.rs", "fn main() {}\n")
    nothing = {"PATH": "", "HOME": str(tmp_path)}
    done = cli("grade", "in", "--suite", "double", "--out", "out", "-j1", env=nothing)
    assert (done.returncode, "rustc" in done.stdout) == (3, True)
    assert standings(tmp_path / "out") == {"ada": "1", "ben": "judge error"}


@pytest.mark.slow
def test_a_class_is_graded_on_a_cluster(cli, write, tmp_path):
    from distributed import LocalCluster

    write_package(tmp_path / "double", scored_files())
    write("in/ada.py", DOUBLE)
    write("in/ben.py", SMALL_ONLY)
    places = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": str(tmp_path)}
    with LocalCluster(n_workers=1, threads_per_worker=1, **places) as cluster:
        words = "grade", "in", "--suite", "double", "--out", "out"
        assert cli(*words, "--cluster", cluster.scheduler_address).returncode == 0
    assert standings(tmp_path / "out") == {"ada": "100", "ben": "30"}
    assert "Playing 0 cases" in cli(*words).stderr


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("", "time limit 3 s, from assignment.yaml"),
        ("--limit memory_mb=512", "time limit 3 s, from assignment.yaml"),
        ("--limit cpu_seconds=2", "time limit 2 s, from --limit"),
    ],
)
def test_a_time_limit_is_traced_to_where_it_was_set(call, write, tmp_path, options, said):
    write_package(tmp_path / "hw/double", doubling_files())
    write("hw/assignment.yaml", "suites: [double]\nlimits: {cpu_seconds: 3}")
    write("in/ada.py", DOUBLE)
    done = call("grade", "in", "--assignment", "hw", "--dry-run", *options.split())
    assert said in done.stderr
