import json
import re

import pytest

from judge import api
from tests.languages.toolchains import need
from tests.packages.support import guessing_files, write_package
from tests.support import HANDSHAKE, NAMED_CLOCK, SLOW_START, WORDS, guess_suite, module

TALKS = """
    for word in words:
        print("before", word)
        if master.guess(word) == 6: break
    print("done", end="")
"""
SOURCES = {
    "js": """
        function findSecretWord(words, master) {
          for (const word of words) {
            console.log("before " + word);
            if (master.guess(word) == 6) break;
          }
          process.stdout.write("done");
        }""",
    "cpp": """
        class Solution { public: void findSecretWord(vector<string>& words, Master& master) {
          ios::sync_with_stdio(false);
          for (auto& word : words) {
            printf("before ");
            cout << word << "\\n";
            if (master.guess(word) == 6) break;
          }
          cout << "done";
        } };""",
    "java": """
        class Solution { public void findSecretWord(String[] words, Master master) {
          for (String word : words) {
            System.out.println("before " + word);
            if (master.guess(word) == 6) break;
          }
          System.out.print("done");
        } }""",
}
SOURCES["ts"] = SOURCES["js"].replace("(words, master)", "(words: string[], master: Master)")
HIDDEN = guess_suite() + "  - {name: two, hidden: true, words: [secret, sacred], secret: sacred}\n"


def courses(output):
    """By secret: what was printed, and the guessed words, in the order shown."""
    games = re.findall(r"^\w+ solver\.\w+, case one, secret (\w+)\n((?:  .*\n)*)", output, re.M)
    return {secret: re.findall(r"(?:\| |guess )(.*?)(?: +->.*)?\n", text) for secret, text in games}


EXPECTED = {
    secret: [*(said for word in WORDS[: at + 1] for said in (f"before {word}", word)), "done"]
    for at, secret in enumerate(WORDS)
}


@pytest.mark.parametrize(
    ("top", "options", "way"),
    [(NAMED_CLOCK, [], "series"), (SLOW_START, [], "branching"), ("", ["--no-branching"], "alone")],
    ids=["series", "branching", "alone"],
)
def test_each_won_game_has_its_own_printing_among_its_calls(run, tmp_path, top, options, way):
    done = run(module(TALKS, top), "--verbose", "--json", "out.json", *options)
    assert courses(done.stdout) == EXPECTED
    assert api.load_results(tmp_path / "out.json").solutions[0].cases[0].played == (way,)


@pytest.mark.slow
@pytest.mark.parametrize("suffix", SOURCES)
def test_other_languages_print_in_order(run, suffix):
    need(suffix)
    assert courses(run(SOURCES[suffix], "--verbose", name=f"solver.{suffix}").stdout) == EXPECTED


def test_a_program_shows_its_standard_error(run):
    source = HANDSHAKE + (
        "for word in words:\n"
        "    print('before', word, file=sys.stderr)\n"
        "    print('guess', word, flush=True)\n"
        "    if input() == '6': break\n"
        "print('done', file=sys.stderr)\n"
    )
    assert courses(run(source, "--verbose", "--program").stdout) == EXPECTED


@pytest.mark.slow
def test_a_package_shows_the_lines_of_a_won_case(run, tmp_path):
    write_package(tmp_path / "package", guessing_files())
    source = (
        "import sys\nlow, high, reply = 1, 100, ''\n"
        "while reply != 'yes':\n"
        "    print('range', low, high, file=sys.stderr)\n"
        "    print(middle := (low + high) // 2, flush=True)\n"
        "    reply = input()\n"
        "    low, high = (middle + 1, high) if reply == 'higher' else (low, middle - 1)\n"
    )
    done = run(source, "--verbose", "--suite", "package")
    assert done.returncode == 0
    assert re.search(r"\| range 1 100\n  > 50\n  < lower\n +\| range 1 49\n  > 25\n", done.stdout)


@pytest.mark.slow
def test_printing_is_kept_up_to_the_output_limit(run):
    suite = guess_suite(limits="output_kb: 20")
    done = run(module("for n in range(5000): print(f'{n:9}')"), "--verbose", suite=suite)
    shown = re.findall(r"^      \| +(\d+)$", done.stdout.partition("\n\n")[0], re.M)
    assert done.stdout.startswith("OLE") and shown == list(map(str, range(2048)))


@pytest.mark.slow
def test_a_long_game_keeps_its_printing_in_place(run):
    body = "for n in range(1100): print('before', n + 1); master.guess(words[1])"
    done = run(module(body), "--verbose", suite=guess_suite(limits="guesses: 2000"))
    pairs = re.findall(r"\| before (\d+)\n +(\d+)\. guess", done.stdout)
    assert pairs == [(str(n), str(n)) for n in (*range(1, 1001), *range(1091, 1101))]
    assert "| before 1050\n" in done.stdout


@pytest.mark.slow
def test_what_was_printed_before_a_time_out_is_shown_and_inert(run):
    source = module("print('\\x1b[2Jstuck')\nfor _ in range(10**9): pass")
    done = run(source, "--verbose", suite=guess_suite(limits="cpu_seconds: 0.1"))
    assert done.stdout.startswith("TLE solver.py, case one, secret acckzz\n      | \\x1b[2Jstuck\n")


def test_a_hidden_case_is_left_out(run):
    done = run(module(TALKS), "--verbose", suite=HIDDEN)
    assert "sacred" not in done.stdout + done.stderr and "1 hidden case" in done.stdout


def test_a_hidden_case_is_shown_on_request(run):
    assert (
        "| before sacred" in run(module(TALKS), "--verbose", "--show-hidden", suite=HIDDEN).stdout
    )


def test_a_report_on_standard_output_stays_whole(run):
    done = run(module(TALKS), "--verbose", "--json", "-")
    [game, *_] = json.loads(done.stdout)["solutions"][0]["cases"][0]["games"]
    assert game["printed"][0] == {"after_calls": 0, "text": "before acckzz\n"}
    assert courses(done.stderr) == EXPECTED


def test_an_ordinary_run_keeps_no_printing_of_a_won_game(play):
    [game] = play(module(TALKS))
    assert (game.verdict, game.printed, game.output) == ("AC", (), "")
