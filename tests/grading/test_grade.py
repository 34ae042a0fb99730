import re
import shlex
import shutil

import pytest

from judge import api
from judge.core import shipped
from judge.core.errors import InputError
from tests import support
from tests.grading.classes import CRASH, FIRST_WORD, FIVE, GOOD, SUITE, grades, standings

HIDDEN_WORDS = ["qqxjvv", "wwkzpp", "yymfgg"]
WITH_HIDDEN = SUITE + (
    f"  - {{name: secret, words: [{', '.join(HIDDEN_WORDS)}], secrets: all, hidden: true,"
    " scoring: {partial: true}}\n"
)
TELLTALE = """
def findSecretWord(words, master):
    print(words)
    master.guess(words[0])
    raise ValueError(words)
"""


def feedback(tmp_path, name):
    return (tmp_path / "out/feedback" / f"{name}.txt").read_text()


def test_a_class_ends_with_each_student_in_one_state(grade, call, tmp_path):
    done = grade(
        {
            "ada/solution (1).py": "from helper import *\ndef solve(w, m):\n    go(w, m)\n",
            "ada/helper.py": GOOD.replace("findSecretWord", "go"),
            "ben.py": FIRST_WORD,
            "cy/a.py": GOOD,
            "cy/b.py": CRASH,
            "dee/.DS_Store": "",
            "eve.py": "def findSecretWord(words, master:\n",
        }
    )
    assert done.returncode == 0
    assert standings(tmp_path / "out") == {
        "ada": "4",
        "ben": "1",
        "cy": "needs review",
        "dee": "missing",
        "eve": "0",
    }
    assert "5 students: 3 graded, 1 missing, 1 needs review" in done.stdout
    assert re.search(r"every +2 of 3 +WA 1, CE 1", done.stdout)
    assert "cy: 2 plausible files" in done.stdout
    assert max(map(len, (done.stdout + done.stderr).splitlines())) <= 80
    assert call("report", "out/results.json").stdout == done.stdout
    call("report", "out/results.json", "--html", "out/again.html")
    assert (tmp_path / "out/again.html").read_text() == (tmp_path / "out/overview.html").read_text()

    results = api.load_results(tmp_path / "out/results.json")
    assert (results.command, results.sandbox.level) == ("grade", "full")
    assert results.suites[0].sha256 == api.load_suite("suite.yaml").sha256
    assert set(results.versions) == {"judge", "python"}
    ben = results.solutions[results.students[1].parts[0].solution]
    assert ben.sha256 == api.load_solution("in/ben.py").sha256
    assert [bool(game.transcript) for game in ben.cases[1].games] == [False, True, True, True]


def test_feedback_has_the_line_the_transcript_a_hint_and_a_replay_that_works(grade, call, tmp_path):
    grade({"ada/my work.py": CRASH})
    text = feedback(tmp_path, "ada")
    for part in (
        "Score: 0/4",
        'File "my work.py", line 3',
        "return 1 / 0",
        "1. guess acckzz",
        "hint:",
    ):
        assert part in text
    shutil.move(tmp_path / "in/ada/my work.py", tmp_path)
    assert "out/sources" not in text
    for shown in (text, call("report", "out/results.json", "--student", "ada").stdout):
        replay = call(*shlex.split(re.search("judge (run .*)", shown)[1]))
        assert "ZeroDivisionError" in replay.stdout
        assert "diverged" not in replay.stderr
        (tmp_path / "my work.py").unlink(missing_ok=True)


def test_of_a_hidden_case_only_the_verdict_and_points_get_out(grade, call, write, tmp_path):
    write("suite.yaml", WITH_HIDDEN)
    done = grade({"ada.py": TELLTALE, "ben.py": FIRST_WORD})
    shown = [done.stdout, done.stderr, feedback(tmp_path, "ada"), feedback(tmp_path, "ben")]
    shown += [(tmp_path / "out" / name).read_text() for name in ("grades.csv", "overview.html")]
    assert not [text for text in shown if any(word in text for word in HIDDEN_WORDS)]
    assert [line for line in feedback(tmp_path, "ben").splitlines() if "secret " in line[:14]] == [
        "  WA   secret  0.3333/1  hidden, wrong answer"
    ]
    assert "--case secret" not in feedback(tmp_path, "ada")
    assert "1/3" not in feedback(tmp_path, "ben").replace("0.3333/1", "")

    assert "qqxjvv" not in call("report", "out/results.json", "--student", "ada").stdout
    appeal = call("report", "out/results.json", "--student", "ada", "--show-hidden").stdout
    assert "guess qqxjvv" in appeal
    assert "--show-hidden" in appeal
    assert "qqxjvv" not in feedback(tmp_path, "ada")


def test_copies_are_played_once_pointed_out_and_keep_their_own_names(grade, tmp_path):
    minimax = (shipped.SOLUTIONS / "guess-the-word/accepted/minimax.py").read_text()
    done = grade({"ada.py": CRASH, "ben.py": CRASH.encode("utf-16"), "cy.py": minimax + "\n\n"})
    assert "Playing 4 cases" in done.stderr
    assert {name: row["identical_to"] for name, row in grades(tmp_path / "out").items()} == {
        "ada": "ben",
        "ben": "ada",
        "cy": "solutions/guess-the-word/accepted/minimax.py",
    }
    assert 'File "ben.py"' in feedback(tmp_path, "ben")
    assert "ada" not in feedback(tmp_path, "ben")


@pytest.mark.slow
def test_a_helper_may_import_the_main_file_by_its_name(grade, tmp_path):
    grade(
        {
            "ada/main.py": "def findSecretWord(w, m):\n    import helper\n    helper.go(w, m)\n"
            + GOOD.replace("findSecretWord", "play"),
            "ada/helper.py": "from main import play as go",
        }
    )
    assert standings(tmp_path / "out") == {"ada": "4"}


def test_a_student_reaches_nobody_elses_files(grade, tmp_path):
    grade({"bob.py": GOOD})
    (kept,) = (tmp_path / "out/sources").rglob("bob.py")
    (tmp_path / "in/linker.py").symlink_to("bob.py")
    grade(
        {
            "importer.py": "import bob\n" + CRASH,
            "reader.py": f"exec(open({str(tmp_path / 'in/bob.py')!r}).read())\n" + CRASH,
            "digger.py": f"exec(open({str(kept)!r}).read())\n" + CRASH,
        }
    )
    assert standings(tmp_path / "out")["linker"] == "needs review"
    assert "No module named 'bob'" in feedback(tmp_path, "importer")
    assert "PermissionError" in feedback(tmp_path, "reader")
    assert "PermissionError" in feedback(tmp_path, "digger")


@pytest.mark.slow
def test_a_word_file_among_the_submissions_is_nobodys_own(grade, write, tmp_path):
    write("suite.yaml", "problem: guess-the-word\ncases: [{words_file: in/ada/w.py, secret: abc}]")
    grade({"ada/w.py": "abc", "ada/a.py": "import w\n" + GOOD})
    assert "No module named 'w'" in feedback(tmp_path, "ada")


def test_students_text_is_never_a_formula_or_a_control_sequence(grade, tmp_path):
    shouter = "def findSecretWord(w, m):\n    raise ValueError('\\x1b[2J<b>')\n"
    done = grade({"=1+1/@x.py": shouter, "-a\x1b[2J/+y.pdf": ""})
    rows = grades(tmp_path / "out")
    assert rows["'=1+1"]["file"] == "'@x.py"
    assert not [cell for row in rows.values() for cell in row.values() if cell[:1] in tuple("=+-@")]
    assert "\x1b[2J" not in done.stdout + feedback(tmp_path, "=1+1")
    assert "<b>" not in (tmp_path / "out/overview.html").read_text()


@pytest.mark.parametrize(
    ("scoring", "source", "score", "arithmetic"),
    [
        ("partial: true", FIRST_WORD, "2", "8 points x 1/4 games won = 2"),
        ("efficiency: 0.5", FIRST_WORD, "0", "0/8"),
        (
            "efficiency: 0.5",
            "each",
            "6",
            "(0.5 + 0.5 x min(1, par 2 / worst game of 4 guesses)) = 6",
        ),
        (
            "efficiency: 1, target: 2",
            "each",
            "6.4",
            "min(1, target 2 / mean of 2.5 guesses)) = 6.4",
        ),
        ("efficiency: 1, target: 3", "each", "8", "target 3"),
        ("partial: true, efficiency: 1, target: 1.7", FIRST_WORD, "0.4", "mean of 8.5 guesses"),
    ],
)
def test_scoring_shows_its_arithmetic(grade, write, tmp_path, scoring, source, score, arithmetic):
    write("suite.yaml", support.guess_suite(f"secrets: all, points: 8, scoring: {{{scoring}}}"))
    each = support.module("for word in words: master.guess(word)")
    grade({"ada.py": each if source == "each" else source})
    assert standings(tmp_path / "out") == {"ada": score}
    assert arithmetic in feedback(tmp_path, "ada")


@pytest.mark.slow
def test_everyone_meets_the_same_seeds(grade, tmp_path):
    source = support.module("raise ValueError(random.random())", top="import random")
    grade({"ada.py": source, "ben.py": source + "# another\n"}, "--seed", 5, "--repeat", 2)
    ada, ben = (
        [(game.seed, game.message) for game in solution.cases[0].games]
        for solution in api.load_results(tmp_path / "out/results.json").solutions
    )
    assert ada == ben
    assert [seed for seed, _ in ada] == [5, 6]
    assert ada[0][1] != ada[1][1]


def test_a_dry_run_warns_of_an_unfair_case_and_writes_nothing(grade, write, tmp_path):
    write("suite.yaml", support.guess_suite("secrets: all", ["aa", "bb", "cc"], "guesses: 2"))
    done = grade({"ada/x.py": "import h\n" + GOOD, "ada/h.py": "", "ben/a.pdf": ""}, "--dry-run")
    assert "the case 'one' is unfair" in done.stderr
    assert "ada: x.py with h.py" in done.stdout
    assert "ben: needs review" in done.stdout
    assert not (tmp_path / "out").exists()


def test_an_assignment_of_two_problems(grade, write, tmp_path):
    files = {"ada/a.py": GOOD, "ada/b.py": FIVE, "ben.py": FIVE}
    grade(files, "--suite", write("ladder.yaml", support.LADDER))
    assert standings(tmp_path / "out") == {"ada": "5", "ben": "1"}
    assert "In all: 4 + 1 = 5" in feedback(tmp_path, "ada")
    assert "nothing was handed in for guess-the-word" in feedback(tmp_path, "ben")


def test_the_default_suite_is_that_of_most_of_the_class(call, write):
    write("in/ada.py", GOOD)
    write("in/ben.py", FIVE)
    with pytest.raises(InputError, match="name it with --suite"):
        call("grade", "in", "--dry-run")
    write("in/cy.py", FIVE)
    done = call("grade", "in", "--dry-run")
    assert "word-ladder/standard" in done.stderr
    assert "ada: needs review" in done.stdout


def test_overrides_settle_reviews_and_survive_regrades(grade, write, tmp_path):
    write("out/overrides.yaml", "ADA: {file: b.py}\nno: {score: 2.5, reason: Shown in class.}")
    grade({"ada/a.py": CRASH, "ada/b.py": GOOD, "no.zip": "corrupt"})
    assert standings(tmp_path / "out") == {"ada": "4", "no": "2.5"}
    grade({"ada/b.py": FIRST_WORD, "no.py": GOOD})
    assert standings(tmp_path / "out") == {"ada": "1", "no": "2.5"}
    assert "The instructor set this score: Shown in class." in feedback(tmp_path, "no")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("doe: {score: 1, reason: x}", r"o.yaml:1: 'doe' could be 'doe \(1\)', 'doe \(2\)'"),
        ("# mine\nrow: {file: a.py}", "o.yaml:2: no student is 'row'; did you mean 'roe'"),
        ("roe: {score: 1}", "needs a 'reason'"),
        ("roe: {score: 5, reason: x}", "at most 4"),
        ("roe: {flie: a.py}", "did you mean 'file'"),
        ("roe: {file: a.py}\n3: {file: b.py}", "o.yaml:2: 'file' for roe disagrees with o.yaml:1"),
        ("- roe", "expected 'student: decision' lines"),
    ],
)
def test_a_bad_override_is_refused_with_its_line(grade, write, text, message):
    write("o.yaml", text)
    files = dict.fromkeys(["doe_1_1_a.py", "doe_2_2_a.py", "roe_3_3_a.py"], GOOD)
    with pytest.raises(InputError, match=message):
        grade(files, "--overrides", "o.yaml")


@pytest.mark.slow
def test_programs_and_a_missing_interpreter(grade, tmp_path):
    files = {
        "ada.py": support.HANDSHAKE + "for word in words:\n    print('guess', word); input()\n",
        "ben/run": "#!/usr/bin/no-such-interpreter\n",
    }
    assert grade(files, "--program").returncode == 3
    assert standings(tmp_path / "out") == {"ada": "4", "ben": "judge error"}
    assert "not held against you" in feedback(tmp_path, "ben")
    again = grade({}, "--program")
    assert "Playing 2 cases" in again.stderr
    assert "no-such-interpreter" in again.stdout


@pytest.mark.slow
def test_json_on_standard_output_is_the_whole_document(cli, write, tmp_path):
    write("in/ada.py", FIRST_WORD)
    done = cli(
        "grade", "in", "--out", "in/out", "--suite", write("in/s.yaml", SUITE), "--json", "-"
    )
    printed = api.load_results(write("printed.json", done.stdout))
    assert printed == api.load_results(tmp_path / "in/out/results.json")
    assert standings(tmp_path / "in/out") == {"ada": "1"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["nowhere", "--out", "out"], "nowhere: no such file"),
        (["in/ada.py", "--out", "out"], "not a folder, nor a zip"),
        (["in", "--out", "in"], "would write over it"),
        (["in", "--out", "mine/grades.csv"], "must be a folder"),
        (["in", "--out", "mine"], "not a grading folder, and its 'grades.csv' would be replaced"),
        (["mine", "--out", "out"], "holds no submission"),
    ],
)
def test_bad_paths_are_refused(call, write, arguments, message):
    write("in/ada.py", GOOD)
    write("mine/grades.csv", "my own")
    with pytest.raises(InputError, match=message):
        call("grade", *arguments, "--suite", "guess-the-word/examples")
