import json
import os
import shlex
import shutil

import pytest

from judge import api
from judge.solutions.limits import MOST_DATA_FILES, MOST_DATA_MB
from tests.packages.support import doubling_files, write_package
from tests.support import NAMED_CLOCK, SLOW_START, filtering, games_of, guess_suite, ways

SUITE = "problem: first-bad-version\ncases:\n  - {name: one, n: 9, bad: 7}\n"
READERS = {
    "a.py": """
        from pathlib import Path
        def firstBadVersion(n):
            return int(open("four.txt").read()) + int((Path(__file__).parent / "in/3").read_text())
        """,
    "a.js": """
        const fs = require("fs");
        var solution = (isBadVersion) => (n) =>
            +fs.readFileSync("four.txt", "utf8") + +fs.readFileSync(__dirname + "/in/3", "utf8");
        """,
    "a.cpp": """
        #include <fstream>
        class Solution { public: int firstBadVersion(int n) {
            int a = 0, b = 0;
            std::ifstream file("four.txt");
            file >> a;
            std::ifstream("in/3") >> b;
            return a + b;
        } };
        """,
    "A.java": """
        import java.nio.file.*;
        class Solution extends VersionControl { public int firstBadVersion(int n) {
            try {
                return Integer.parseInt(Files.readString(Path.of("four.txt")))
                    + Integer.parseInt(Files.readString(Path.of("in/3")));
            } catch (java.io.IOException error) { throw new RuntimeException(error); }
        } }
        """,
}
TOOLS = {"a.js": "node", "a.cpp": "g++", "A.java": "javac"}


def reading(expression):
    return f"import os\ndef firstBadVersion(n):\n    return int({expression})\n"


@pytest.fixture
def run(call, write):
    write("suite.yaml", SUITE)
    return lambda *words: call("run", *words, "--suite", "suite.yaml", "-j", 1)


@pytest.mark.parametrize(
    "name", ["a.py", *(pytest.param(n, marks=pytest.mark.slow) for n in TOOLS)]
)
def test_each_language_finds_its_data_and_is_told_of_what_is_missing(run, write, name):
    if name in TOOLS and not shutil.which(TOOLS[name]):
        pytest.skip(f"needs {TOOLS[name]}")
    write(f"home/{name}", READERS[name]), write("home/four.txt", "4"), write("home/in/3", "3")
    assert run(f"home/{name}", "--data", "*.txt", "--data", "in").returncode == 0
    without = run(f"home/{name}", "--data", "in")
    assert without.returncode == 1
    assert "named with --data" in " ".join(without.stdout.split())


@pytest.mark.parametrize(
    ("path", "pattern"),
    [
        ('"../data/n.txt"', "../data/*"),
        ('"data/n.txt"', "data/**/*.txt"),
        ('os.path.dirname(os.path.dirname(__file__)) + "/data/n.txt"', "data/n.txt"),
        ('"src/[m].txt"', "src/[m].txt"),
    ],
)
@pytest.mark.slow
def test_the_paths_of_a_project_lead_to_its_data(run, write, path, pattern):
    write("src/a.py", reading(f"open({path}).read()"))
    write("data/n.txt", "7"), write("src/[m].txt", "7")
    assert run("src/a.py", "--data", pattern).returncode == 0


def test_each_solution_of_a_folder_gets_only_its_own(run, write):
    for student in "xy":
        write(f"class/{student}/a.py", reading('7 * (sorted(os.listdir()) == ["class", "n.txt"])'))
        write(f"class/{student}/n.txt", student)
    results = json.loads(run("class", "--data", "class/*/n.txt", "--json", "-").stdout)
    assert [(each["verdict"], each["data"]) for each in results["solutions"]] == [
        ("AC", [f"class/{student}/n.txt", "n.txt"]) for student in "xy"
    ]


@pytest.mark.slow
def test_a_replay_command_gives_the_same_data(run, call, write):
    write("home/a.py", reading("len(os.listdir('in')) + int(open('my n.txt').read())"))
    write("home/my n.txt", "1")
    for number in range(5):
        write(f"home/in/{number}.dat", "")
    first = run("home/a.py", "--data", "**/*")
    [replay] = [line for line in first.stdout.splitlines() if "judge run" in line]
    assert "--data 'in/*.dat' --data 'my n.txt'" in replay
    again = json.loads(call(*shlex.split(replay)[1:], "--json", "-").stdout)
    assert again["solutions"][0]["cases"][0]["games"][0]["answer"] == 6


@pytest.fixture
def give(write, tmp_path, monkeypatch):
    """Give a pattern's files to a solution among private ones: its data, and the refusals."""
    monkeypatch.chdir(tmp_path)
    write("w.txt", "ab\ncd\n"), write("ok.txt", ""), write(".git/config", ""), write(".env", "")
    write("s.yaml", "problem: guess-the-word\ncases: [{name: a, secret: ab, words_file: w.txt}]")
    write("other.yaml", SUITE), write("a.py", filtering()), write("b.py", "")
    os.symlink("ok.txt", "link.txt"), os.link("w.txt", "same.txt")
    os.symlink(tmp_path, "loop"), os.mkfifo("pipe")

    def give(pattern):
        solutions, refusals = [api.load_solution("a.py")], []
        [given] = api.with_data(solutions, pattern, suites="s.yaml", on_refused=refusals.append)
        return list(given.data), {refusal.partition(": ")[0].split()[-1] for refusal in refusals}

    return give


@pytest.mark.parametrize("pattern", ["*", "**/*", "."])
def test_a_wide_pattern_leaves_out_what_is_private(give, pattern):
    data, refused = give(pattern)
    assert data == ["ok.txt"]
    assert refused >= {"w.txt", "same.txt", "s.yaml", "other.yaml", "link.txt", "loop", "pipe"}


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        ("w.txt", "never data"),
        ("s.yaml", "never data"),
        (".env", "never data"),
        (".git/config", "never data"),
        ("loop/ok.txt", "no link"),
        ("*.csv", "matches no data file"),
    ],
)
def test_a_pattern_that_gives_nothing_is_refused(give, pattern, cause):
    with pytest.raises(api.InputError, match=cause):
        give(pattern)


def test_the_command_keeps_its_suite_back_and_says_so(give, call):
    done = call("run", "a.py", "--suite", "s.yaml", "--json", "-", "--data", "*.txt")
    assert json.loads(done.stdout)["solutions"][0]["data"] == ["ok.txt"]
    assert "note: --data leaves out w.txt: " in done.stderr


def test_data_beyond_the_limits_is_refused(run, write):
    write("a.py", reading(7))
    os.truncate(write("large.bin", ""), (MOST_DATA_MB << 20) + 1)
    for number in range(MOST_DATA_FILES + 1):
        write(f"many/{number}", "")
    for pattern in ("large.bin", "many"):
        with pytest.raises(api.InputError, match=r"a\.py: --data gives it more than the limit"):
            run("a.py", "--data", pattern)


@pytest.mark.slow
def test_data_takes_none_of_the_scratch_folders_room(run, write):
    write("a.py", reading("open('out', 'w').write('x' * 7) * (len(open('large').read()) >> 24)"))
    os.truncate(write("large", ""), 20 << 20)
    assert run("a.py", "--data", "large").returncode == 0


@pytest.fixture
def play_with_data(write, warm_judge):
    def play(source):
        write("in/n.txt", "clean")
        suites = [write("suite.yaml", guess_suite("secrets: all"))]
        solution = api.load_solution(write("a.py", source), suites=suites)
        return games_of(warm_judge.run(api.with_data([solution], "in", suites=suites), suites))

    return play


IS_CLEAN = "with open('in/n.txt') as file: assert file.read() == 'clean'\n"


@pytest.mark.parametrize(("start", "way"), [(NAMED_CLOCK, "series"), (SLOW_START, "branching")])
def test_reading_data_keeps_the_shortcuts(play_with_data, start, way):
    games = play_with_data(start + "assert open('in/n.txt').read() == 'clean'\n" + filtering())
    assert {game.verdict for game in games} == {"AC"}
    assert ways(games) == {way}


@pytest.mark.parametrize(
    "start",
    [NAMED_CLOCK, SLOW_START],
    ids=["series", "branching"],
)
@pytest.mark.parametrize(
    "mark",
    [
        "with open('in/n.txt', 'r+') as file: file.write('dirty')",
        "with open('in/n.txt', 'a') as file: file.write('!')",
        "os.rename('in/n.txt', 'in/m.txt')",
        "os.remove('in/n.txt')",
        "os.mkdir('in/more')",
    ],
)
@pytest.mark.slow
def test_a_game_may_change_its_data_and_the_next_finds_it_as_given(play_with_data, start, mark):
    top = f"import os\ndef mark():\n    assert os.listdir('in') == ['n.txt']\n    {IS_CLEAN}"
    games = play_with_data(f"{start}{top}    {mark}\n" + filtering("if reply == 6: mark()"))
    assert [game.verdict for game in games] == ["AC"] * 4


def test_reading_leaves_no_access_time(play_with_data):
    top = """
import os, time
for folder in (".", os.path.dirname(__file__)):
    os.listdir(folder + "/in"), open(folder + "/in/n.txt").read()
    assert all(os.stat(folder + end).st_atime > time.time() for end in ("", "/in", "/in/n.txt"))
"""
    assert {game.verdict for game in play_with_data(top + filtering())} == {"AC"}


@pytest.fixture
def reader(write):
    """The words that have a command play a solution which needs its data."""
    write("suite.yaml", SUITE), write("n.txt", "7"), write("a.py", reading("open('n.txt').read()"))
    return "a.py", "--data", "n.txt", "--suite", "suite.yaml", "-j", 1


@pytest.mark.slow
def test_compare_takes_data(call, reader):
    [compared] = json.loads(call("compare", *reader, "--json", "-").stdout)["solutions"]
    assert compared["verdict"] == "AC"


@pytest.mark.slow
def test_hunt_takes_data(call, reader):
    hunted = call("hunt", *reader, "--out", "found.yaml", "--seconds", 300)
    assert "WA" in hunted.stdout and "--data n.txt" in hunted.stdout


def test_the_api_takes_data(reader, tmp_path):
    results = api.run(tmp_path / "a.py", tmp_path / "suite.yaml", data="n.txt", jobs=1)
    assert results.solutions[0].verdict == "AC"


@pytest.mark.slow
def test_a_packages_solution_finds_its_data(call, write, tmp_path):
    write_package(tmp_path / "double", doubling_files())
    write("home/two", "2"), write("far", "")
    write("home/a.py", "open(__file__[:-4] + 'two')\nprint(int(input()) * int(open('two').read()))")
    words = "run", "home/a.py", "--suite", "double", "--limit", "cpu_seconds=2", "--data"
    assert call(*words, "two").returncode == 0
    with pytest.raises(api.InputError, match="in its own folder"):
        call(*words, "../far")
