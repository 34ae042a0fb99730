"""A C++ module plays a series as it would with a process for each game."""

import itertools

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from judge import api
from tests.languages.toolchains import need
from tests.support import games_of, guess_suite, judge_files, random_words

SHARING = {
    "nothing": "",
    "globals": "late = ++counted + ++initialised + items.size(); items.push_back(1);",
    "statics": "static map<string, int> cache; static int calls; late = ++cache[guess] + ++calls;",
    "thread-locals": "thread_local vector<int> own{1}; own.push_back(1); late = own.size();",
    "a sibling file": "late = next_number();",
    "a huge array": "late = ++huge[reply] + ++huge[size(huge) - 1 - reply];",
    "rand": "swap(words[0], words[rand() % words.size()]); late = drawn_at_load % 4;",
    "the time as a seed": "srand(time(0)); late = rand() % 4 + lrand48() % 4;",
    "random_device": "shuffle(words.begin(), words.end(), mt19937(random_device()()));",
    "hash order": "unordered_set all(begin(words), end(words)); words = {begin(all), end(all)};",
    "heap order": "auto *a = new int, *b = new int; late = b > a; delete a; delete b;",
    "a growing heap": "for (int n = 0; n < 50; n++) late += ++*(char*)calloc(9999, 1) - 1;",
    "stream flags": "late = cout.flags() + cout.precision(reply); cout << 26 << endl << hex;",
    "fast streams": "late = ios::sync_with_stdio(false) + 2 * !cin.tie(0); cout << guess;",
    "a replaced buffer": "late = cout.tellp(); cout.rdbuf(new stringbuf); cout << guess;",
    "unflushed printing": 'printf("%d ", reply);',
    "the environment": 'late = atoi(getenv("JUDGE_SEED")) % 5; setenv("JUDGE_SEED", "0", 1);',
    "rounding": "late = lrint(reply + 0.25); fesetround(FE_UPWARD);",
    "exit handlers": 'atexit([] { puts("at exit"); }); static Loud loud;',
    "catching all": 'try { Loud loud; master.guess(guess); } catch (...) { cerr << "caught"; }',
    "noexcept": "[&]() noexcept { master.guess(guess); }();",
    "a call in a handler": "late = !!current_exception(); "
    "try { throw 1; } catch (int) { master.guess(guess); }",
    "the clock": "late = clock() / 15000; if (reply == 4) while (clock() < 2000);",
}
"""What a solver does after each reply. It prints `late`, and guesses it after the hit."""
ENDING = {
    "a leftover thread": "thread([] { this_thread::sleep_for(9s); }).detach();",
    "a call from a thread": "thread([&] { master.guess(guess); }).join();",
    "a timer": "late = alarm(100) > 0;",
    "a signal handler": "late = signal(SIGUSR1, SIG_IGN) == SIG_IGN;",
    "a blocked signal": "late = sigblock(1) & 1;",
    "a closed stream": 'late = write(1, "x", 1) + 1; fclose(stdout);',
    "an open file": 'late = open("/dev/null", O_RDONLY) % 4;',
    "a scratch file": 'late = ifstream("mark").good(); ofstream("mark");',
    "a limit": "rlimit most; getrlimit(RLIMIT_NOFILE, &most); late = --most.rlim_cur % 4; "
    "setrlimit(RLIMIT_NOFILE, &most);",
    "a key": "static pthread_key_t key; if (!counted++) pthread_key_create(&key, 0); "
    "late = !pthread_getspecific(key); pthread_setspecific(key, &key);",
    "large leaks": "items.resize(3 << 20, 1); late = items[reply]++;",
    "throwing": 'if (reply == 1) throw runtime_error("one");',
    "crashing": "if (reply == 2) *(volatile int*)0 = 1;",
    "exiting": "static Loud loud; if (reply == 1 || reply == 4) exit(0);",
    "spinning": "if (reply == 3) for (;;);",
}
SCENARIOS = SHARING | ENDING
CODES = dict(zip(SCENARIOS, map("".join, itertools.product("defghijklm", repeat=2)), strict=False))
CASES = "\n".join(
    f"case {n}: {{ {scenario} break; }}" for n, scenario in enumerate(SCENARIOS.values())
)
SOLVER = f"""
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>
#include "sibling.hpp"
int counted, initialised = 2, drawn_at_load = rand(), huge[50'000'000];
vector<int> items{{1, 2}};
struct Loud {{
    Loud() {{ cerr << "made "; }}
    ~Loud() {{ cerr << "gone "; }}
}} at_load;

void findSecretWord(vector<string>& words, Master& master) {{
    int scenario = 10 * (words[0][0] - 'd') + words[0][1] - 'd', late = 0;
    string pid = words[0].ends_with("id") ? to_string(getpid()) : "";
    rotate(words.begin(), words.begin() + 1, words.end());
    while (!words.empty()) {{
        string guess = words[0];
        int reply = master.guess(guess);
        switch (scenario) {{ {CASES} }}
        cerr << late << ' ';
        if (reply == 4) {{
            master.guess(to_string(late) + " " + pid);
            return;
        }}
        erase_if(words, [&](auto& word) {{
            int same = 0;
            for (int place = 0; place < 4; place++) same += word[place] == guess[place];
            return same != reply;
        }});
    }}
}}
"""


@pytest.fixture(scope="module")
def play_scenario(tmp_path_factory):
    """The games of a scenario. One program has them all, and the list's first word picks one."""
    need("cpp")
    folder = tmp_path_factory.mktemp("series")
    (folder / "solver.cpp").write_text(SOLVER)
    (folder / "sibling.hpp").write_text("int next_number();")
    (folder / "sibling.cpp").write_text(
        'string marks = "x"; int next_number() { return (marks += "x").size(); }'
    )

    def play(name, words, limit, ending="zz", *, branching=True):
        limits = f"guesses: {limit}" + (", cpu_seconds: 0.1" if name == "spinning" else "")
        suite = guess_suite("secrets: all", [CODES[name] + ending, *words], limits)
        (folder / "suite.yaml").write_text(suite)
        judge = together if branching else apart
        return games_of(judge_files(judge, folder / "solver.cpp", folder / "suite.yaml"))

    with (
        api.Judge(api.Settings(jobs=1, seed=7)) as together,
        api.Judge(api.Settings(jobs=1, seed=7, branching=False)) as apart,
    ):
        yield play


def essence(games):
    return [
        (g.secret, g.verdict, g.guesses, g.hit, g.transcript, g.message, g.output) for g in games
    ]


def pids(games):
    won = [game for game in games if game.verdict == "AC"]
    return {game.transcript[-1].arguments[0].split()[1] for game in won}


def test_games_share_a_process_but_not_its_globals(play):
    need("cpp")
    source = """
        int poll = 7;
        void findSecretWord(vector<string>& words, Master& master) {
            for (auto& word : words) master.guess(word);
            char note[30];
            sprintf(note, "%d %d", poll++, getpid());
            master.guess(note);
        }
    """
    games = play("#include <unistd.h>\n" + source, guess_suite("secrets: all"), name="solver.cpp")
    assert {(game.verdict, game.played) for game in games} == {("AC", "series")}
    [(note,)] = {game.transcript[-1].arguments for game in games}
    assert note.startswith("7 ")


@pytest.mark.slow
@pytest.mark.parametrize("name", SHARING)
def test_ordinary_games_share_a_process(play_scenario, name):
    games = play_scenario(name, random_words(1, 12, "abc"), 30, "id")
    assert {(game.verdict, game.played) for game in games} == {("AC", "series")}
    assert len(pids(games)) == 1


@pytest.mark.slow
@pytest.mark.parametrize("name", ["catching all", "noexcept", "a call in a handler"])
def test_a_process_outlives_a_game_that_is_stopped(play_scenario, name):
    """The first loss is confirmed in a fresh process, which plays on."""
    games = play_scenario(name, ["aaaa", "bbbb", "cccc", "aabb"], 5, "id")
    assert [game.verdict for game in games] == ["QLE", "AC", "AC", "QLE", "AC"]
    assert len(pids(games)) <= 2


@pytest.mark.slow
@pytest.mark.parametrize("name", SCENARIOS)
@settings(max_examples=4, phases=[Phase.generate])
@given(seed=st.integers(0, 999), size=st.integers(6, 16), limit=st.integers(4, 9))
def test_a_series_changes_nothing(play_scenario, name, seed, size, limit):
    words = random_words(seed, size, "abc")
    games = play_scenario(name, words, limit)
    assert essence(games) == essence(play_scenario(name, words, limit, branching=False))
    assert name in ENDING or {game.played for game in games} - {None} == {"series"}
