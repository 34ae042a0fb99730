"""A Java solution's games in one JVM go as they would in a JVM each."""

import random
import re

import pytest

from judge import api
from tests.engine.test_branching import essence
from tests.languages.toolchains import need
from tests.support import games_of, guess_suite, judge_files, random_words

PLAYER = """
class Solution {{
    {members}
    public void findSecretWord(String[] words, Master master) throws Exception {{
        String scenario = words[0];
        List<String> left = new ArrayList<>(Arrays.asList(words).subList(1, words.length));
        left.add(scenario);
        Arrays.fill(words, "changed");
        String process = "pid" + ProcessHandle.current().pid();
        System.err.println(process);
        for (int turn = 0; !left.isEmpty(); turn++) {{
            switch (scenario) {{ {cases} }}
            String guess = left.get(0);
            int reply = master.guess(guess);
            System.out.print(guess + reply);
            if (reply == guess.length()) break;
            left.removeIf(word -> matches(word, guess) != reply);
        }}
        master.guess(process);
    }}
    static int matches(String a, String b) {{
        int count = 0;
        for (int at = 0; at < a.length(); at++) if (a.charAt(at) == b.charAt(at)) count++;
        return count;
    }}
}}
"""
"""The first word of the list chooses what it does before each guess."""
SHARING = {
    "none": "",
    "rand": "Collections.swap(left, 0, new Random().nextInt(left.size()));",
    "math": "Collections.rotate(left, (int) (99 * Math.random()));",
    "shuf": "Collections.shuffle(left);",
    "tlrn": "Collections.rotate(left, ThreadLocalRandom.current().nextInt(99));",
    "sets": "left = new ArrayList<>(Set.copyOf(left));",
    "strm": "left = left.stream().sorted().collect(Collectors.toList());",
    "fail": "if (turn == 2) left.get(99);",
    "loop": "while (turn == 2) master.guess(scenario);",
    "hush": "try { while (turn == 2) master.guess(scenario); } catch (Error stop) { return; }",
}
LEAVING = {
    "hash": "if (turn == 2) Collections.rotate(left, new Object().hashCode());",
    "exit": "if (turn == 2) System.exit(3);",
    "deaf": "while (turn == 2) try { master.guess(scenario); } catch (Error stop) {}",
    "shut": "if (turn == 1) System.out.close();",
    "time": "if (turn == 1) new Timer(true);",
    "pool": "if (turn == 1) Executors.newCachedThreadPool().submit(() -> 1).get();",
    "heap": "if (turn == 2) words = new String[1 << 30];",
}
STATE = """
    static int calls;
    static final Random random = new Random();
    static final Map<Integer, String> cache = new HashMap<>();
    static final ThreadLocal<int[]> local = ThreadLocal.withInitial(() -> new int[1]);
    static { System.out.print("loaded"); }
    enum Side { A }
"""
SHARING_STATE = {
    "late": "if (++calls > 2) Collections.rotate(left, calls);",
    "seed": "Collections.shuffle(left, random);",
    "memo": "cache.putIfAbsent(turn, left.get(0)); left.add(0, cache.get(turn));",
    "locl": "Collections.rotate(left, local.get()[0]++);",
    "help": "Collections.rotate(left, Helper.count++);",
    "sort": "left.sort(Comparator.comparing((String word) -> word.charAt(1)).reversed());",
    "fail": SHARING["fail"],
    "loop": SHARING["loop"],
}
LEAVING_STATE = {
    "enum": "if (turn == 2) Collections.rotate(left, Side.A.hashCode());",
    "cast": "if (turn == 2) scenario = (String) (Object) this;",
}
SHARED_STATE = {
    "prop": 'if (System.setProperty("turn" + turn, "") != null) Collections.reverse(left);',
    "mute": "if (turn == 1) System.setOut(new PrintStream(new ByteArrayOutputStream()));",
}
SOLVERS = {
    "stateless": ("", SHARING | LEAVING),
    "stateful": (STATE, SHARING_STATE | LEAVING_STATE),
    "uninitialised": ("static int calls;", {"late": SHARING_STATE["late"]}),
    **{scenario: ("", {scenario: code}) for scenario, code in SHARED_STATE.items()},
}


@pytest.fixture(scope="module")
def judges():
    need("java")
    with (
        api.Judge(api.Settings(jobs=1, seed=7)) as together,
        api.Judge(api.Settings(jobs=1, seed=7, branching=False)) as plain,
    ):
        yield together, plain


def solver(write, members, scenarios):
    cases = "\n".join(f'case "{scenario}": {code} break;' for scenario, code in scenarios.items())
    write("Helper.java", "class Helper { static int count; }")
    return write("Solution.java", PLAYER.format(members=members, cases=cases))


def suite(write, scenarios, rng):
    """Games last some turns, as the words have little in common, and leave a guess to spare."""
    text = "problem: guess-the-word\ncases:\n"
    for scenario in scenarios:
        words = ", ".join([scenario, *random_words(rng.random(), 5, "bcdfghjkpqvwxz")])
        limits = f"limits: {{guesses: {rng.randint(7, 9)}}}"
        text += f"  - {{name: {scenario}, words: [{words}], secrets: all, {limits}}}\n"
    return write("suite.yaml", text)


def process(game):
    """Only a lost game keeps what it printed, and only a won one is sure to guess its process."""
    return re.search(r"pid\d+", f"{game.output} {game.transcript}")[0]


def without_process(games):
    return [re.sub(r"pid\d+", "", repr(facts)) for facts in essence(games)]


def test_games_share_a_jvm_but_no_static_state(play):
    need("java")
    source = PLAYER.format(members=STATE, cases="default: Collections.rotate(left, calls++);")
    suite = guess_suite("secrets: all", ["aa", "bb", "cc", "dd"])
    games = play(source, suite, name="a.java")
    assert [(game.played, game.guesses) for game in games] == [("series", n) for n in (2, 1, 3, 4)]
    assert len(set(map(process, games))) < len(games)


@pytest.mark.slow
@pytest.mark.parametrize("name", SOLVERS)
def test_a_series_changes_nothing(judges, write, name):
    members, scenarios = SOLVERS[name]
    rng = random.Random(name)
    lists = suite(write, scenarios, rng)
    together, plain = (
        judge_files(judge, solver(write, members, scenarios), lists) for judge in judges
    )
    assert without_process(games_of(together)) == without_process(games_of(plain))
    for case in together.solutions[0].cases:
        if case.name in SHARING | SHARING_STATE:
            assert {game.played for game in case.games} - {None} == {"series"}, case.name
        if case.name in SHARING | SHARING_STATE | SHARED_STATE:
            shared = len(set(map(process, case.games))) <= len(case.games) - 2
            assert shared == (case.name not in SHARED_STATE), case.name
