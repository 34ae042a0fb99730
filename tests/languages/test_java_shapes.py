"""The ways in which people declare types and the judge's API in Java all reach the judge."""

import json

import pytest

from judge import api
from tests.languages.toolchains import need
from tests.support import games_of, judge_files

pytestmark = pytest.mark.slow

PLUGIN = """
import json
from dataclasses import dataclass
from judge.problems import Callback, Problem, Referee, Signature, WrongAnswer

SPEC = json.loads({spec!r})

@dataclass(frozen=True)
class Case:
    unused: int = 0

class Scripted(Referee):
    def __init__(self):
        self.heard = []

    def arguments(self):
        return [value for kind, value in SPEC["given"]]

    def __getattr__(self, name):
        def reply(*values):
            self.heard.append([name, *values])
            return SPEC["calls"][name][2]
        return reply

    def check(self, answer):
        got = json.loads(json.dumps([self.heard, answer]))
        if got != [SPEC["heard"], SPEC["returns"][1]]:
            raise WrongAnswer(str(got))

class Shapes(Problem):
    name = "shapes"
    fields = Case
    signature = Signature(
        names=("play",),
        parameters={{f"p{{at}}": kind for at, (kind, value) in enumerate(SPEC["given"])}},
        returns=SPEC["returns"][0],
        callbacks=tuple(Callback(n, tuple(p), r) for n, (p, r, _) in SPEC["calls"].items()),
        master=SPEC["master"],
        global_calls=SPEC["inherited"],
    )

    def referee(self, case, secret, limits):
        return Scripted()
"""


@pytest.fixture
def judged(write, warm_judge):
    """Give the game of a source. A value is (type, value), and a call (types, type, reply)."""
    need("java")

    def judged(source, **spec):
        usual = {"given": [], "calls": {}, "heard": [], "returns": ("int", 1)}
        spec = usual | {"master": "Oracle", "inherited": False} | spec
        api.load_plugin(write("plugin.py", PLUGIN.format(spec=json.dumps(spec))))
        suite = write("suite.yaml", "problem: shapes\ncases: [{name: one}]")
        [game] = games_of(judge_files(warm_judge, write("Answer.java", source), suite))
        return game

    return judged


def assert_accepted(game):
    assert (game.verdict, game.message) == ("AC", "")


DECLARED = [
    ("List<int[]>", "list[tuple[int, int]]", [[1, 2], [3, 4]], "@.get(1)[0] == 3"),
    ("List<Long>[]", "list[list[int]]", [[], [5]], "@[1].get(0) == 5L"),
    ("Set<List<String>>", "list[list[str]]", [["a b", ""]], '@.contains(List.of("a b", ""))'),
    ("Deque<Double>", "list[float]", [0.5, 1e21], "@.peekLast() == 1e21"),
    ("ArrayDeque<Boolean>", "list[bool]", [True], "@.peek()"),
    ("TreeSet<Integer>", "list[int]", [1, 2], "@.last() == 2"),
    ("Iterable<? extends Long>", "list[int]", [7], "@.iterator().next() == 7L"),
    ("String", "list[char]", ["a", " ", "%"], '@.equals("a %")'),
    ("char[][]", "list[list[char]]", [["x"], []], "@[0][0] == 'x'"),
    ("String[]", "list[list[char]]", [["x", "y"], []], '@[0].equals("xy")'),
    ("Pair<String, long[]>", "tuple[str, list[int]]", ["k", [9]], "@.getValue()[0] == 9"),
    ("Map.Entry<Character, Long>", "tuple[char, int]", ["c", 2], "@.getKey() == 'c'"),
    ("List<Object>", "tuple[int, long, str]", [1, 2, "s"], '@.equals(List.of(1, 2L, "s"))'),
    ("BigInteger[]", "list[int]", [2**70], "@[0].bitLength() == 71"),
    ("String", "char", "q", '@.equals("q")'),
    ("int", "long", 5, "@ == 5"),
]


@pytest.mark.parametrize("keyword", ["interface", "abstract class"])
def test_values_go_into_the_declared_types_and_come_out_again(judged, keyword):
    """As parameters, and as the replies and arguments of the solution's own type."""
    parameters, methods, body, calls = [], "", "", {}
    for at, (declared, kind, value, test) in enumerate(DECLARED):
        parameters.append(f"{declared} p{at}")
        methods += f"abstract {declared} echo{at}(final {declared} value);\n"
        body += f"var r{at} = oracle.echo{at}(p{at});\n"
        body += f"if (!({test.replace('@', f'p{at}')} && {test.replace('@', f'r{at}')}))"
        body += f" return -{at};\n"
        calls[f"echo{at}"] = ([kind], kind, value)
    source = f"""
        {keyword} Oracle {{ {methods} abstract void unknownToTheJudge(); }}
        class Solution {{ int play({", ".join(parameters)}, Oracle oracle) {{ {body} return 1; }} }}
        """
    given = [(kind, value) for _, kind, value, _ in DECLARED]
    heard = [[name, value] for name, (_, _, value) in calls.items()]
    assert_accepted(judged(source, given=given, calls=calls, heard=heard))


def test_a_generated_callback_takes_arrays_and_collections_alike(judged):
    source = """
        class Solution {
            List<int[]> play(Comparator judge) {
                judge.show(new int[][] {{1, 2}}, "ab");
                judge.show(List.of(List.of(1L, 2)), new char[] {'a', 'b'});
                judge.show(Set.of(new Pair<>(1, 2)), new LinkedList<>(List.of('a', 'b')));
                return List.of(new int[] {3}, new int[0]);
            }
        }
        """
    game = judged(
        source,
        master="Comparator",
        calls={"show": (["list[tuple[int, int]]", "list[char]"], None, None)},
        heard=[["show", [[1, 2]], ["a", "b"]]] * 3,
        returns=("list[list[int]]", [[3], []]),
    )
    assert_accepted(game)


REPLIES = {
    "calls": {"sizes": ([], "list[int]", [4, 5]), "links": ([], "list[str]", ["abc"])},
    "heard": [["sizes"], ["links"]],
    "returns": ("int", 8),
}


@pytest.mark.parametrize(
    "expression",
    [
        pytest.param("o.sizes()[1] + o.links().get(0).length()", id="as in the starter"),
        pytest.param("o.sizes().get(1) + o.links().get(0).length()", id="lists"),
        pytest.param("o.sizes()[1] + o.links()[0].length()", id="arrays"),
    ],
)
def test_a_generated_reply_is_an_array_or_a_list_as_the_solution_needs(judged, expression):
    source = f"class Solution {{ int play(Oracle o) {{ return {expression}; }} }}"
    assert_accepted(judged(source, **REPLIES))


def test_a_compile_error_is_not_blamed_on_the_spelling_of_a_reply(judged):
    source = """
        class Solution { int play(Oracle o) {
            List<Integer> sizes = o.sizes();
            return typo;
        } }
        """
    game = judged(source, **REPLIES)
    assert game.verdict == "CE"
    assert "variable typo" in game.message


@pytest.mark.parametrize(
    ("kind", "value", "description"),
    [
        ("list[int]", "null", "got null"),
        ("float", "0.0 / 0", "got the Double NaN"),
        ("tuple[int, int]", "new int[3]", "got an array of length 3"),
        ("list[list[int]]", "List.of(new Long[1], 2)", "item 0 is an array whose item 0 is null"),
        ("list[int]", "List.of(1, 2.5)", "got a list whose item 1 is the Double 2.5"),
        ("char", "'é'", "got the Character é"),
    ],
)
def test_a_wrong_result_is_described(judged, kind, value, description):
    game = judged(f"class Solution {{ Object play() {{ return {value}; }} }}", returns=(kind, 0))
    assert game.verdict == "WA"
    assert description in game.message


def test_a_wrong_argument_is_an_exception_in_the_solutions_line(judged):
    source = "class Solution { int play(Oracle o) {\n o.at(new int[3]);\n return 1; } }"
    game = judged(source, calls={"at": (["tuple[int, int]"], None, None)})
    assert game.verdict == "RTE"
    assert "at() takes tuple[int, int], not an array of length 3" in game.message


def test_a_reply_that_does_not_fit_is_not_cut_short_and_does_not_spoil_the_next(judged):
    source = """
        class Solution { int play(Oracle o) {
            try { o.many(); } catch (ArithmeticException error) { System.out.print(o.wide()); }
            return o.narrow();
        } }
        """
    calls = {
        "many": ([], "list[int]", [2**31, 1, 2]),
        "wide": ([], "long", 2**40),
        "narrow": ([], "int", 2**31),
    }
    game = judged(source, calls=calls)
    assert (game.verdict, game.output) == ("RTE", str(2**40))
    assert "2147483648 does not fit an int; the problem should declare it as 'long'" in game.message


def test_a_parameter_whose_items_cannot_hold_the_values_is_refused(judged):
    source = "class Solution { int play(List<String> numbers) { return 1; } }"
    game = judged(source, given=[("list[int]", [1])])
    assert game.verdict == "CE"
    assert "cannot be called as int play(int[] p0)" in game.message


INHERITED = {
    "given": [("int", 3)],
    "calls": {"ask": (["int"], "int", 42), "rest": ([], None, None)},
    "heard": [["rest"], ["ask", 3]],
    "returns": ("int", 42),
    "inherited": True,
}
PLAY = "int play(int n) { rest(); return ask(n); }"
STAND_INS = "int ask(int number) { return -1; } void rest() { throw new Error(); }"
ABSTRACT = "abstract int ask(int number); protected abstract void rest();"
BASE_CLASSES = {
    "no extends": "class Solution { PLAY }",
    "static entry point": "class Solution extends Oracle { static PLAY }",
    "import of an absent class": "import course.Oracle; class Solution extends Oracle { PLAY }",
    "method reference": """
        class Solution extends Oracle {
            int play(int n) { super.rest(); return IntStream.of(n).map(this::ask).sum(); }
        }""",
    "own base class": "class Oracle { STAND_INS } class Solution extends Oracle { PLAY }",
    "own base class of another name": """
        class Fake { STAND_INS } class Middle extends Fake {}
        class Solution extends Middle { PLAY }""",
    "nested": """
        public class Week3 {
            class Solution extends Oracle { PLAY }
            private class Oracle { STAND_INS }
        }""",
    "in the class around it": "class Week3 { STAND_INS class Solution { PLAY } }",
    "abstract": """
        abstract class Oracle { ABSTRACT }
        public abstract class Solution extends Oracle { PLAY }""",
    "abstract in Solution": "abstract class Solution { ABSTRACT PLAY }",
    "overriding": """
        class Solution extends Oracle {
            @Override int ask(int number) { return -1; }
            @Override void rest() {}
            PLAY
        }""",
    "static, with tests": """
        class Solution {
            static int tested = play(7);
            private static int ask(int number) { return number; }
            private static native void rest(int unrelated);
            private static void rest() {}
            static PLAY
            public static void main(String[] arguments) { System.exit(play(1)); }
        }""",
    "set up by a constructor": """
        class Oracle { Oracle(int secret, int[] more) {} STAND_INS }
        class Solution extends Oracle { Solution(int secret) { super(secret, null); } PLAY }""",
    "a cache is no stand-in": """
        class Solution extends Oracle {
            Map<Integer, Integer> known = new HashMap<>();
            int ask(int number) { return known.computeIfAbsent(number, super::ask); }
            int play(int n) { rest(); ask(n); return ask(n); }
        }""",
    "nor is a method of another class": """
        class Twice { int ask(int number) { return 2 * number; } }
        class Solution extends Oracle {
            int play(int n) { rest(); return ask(new Twice().ask(n) - n); }
        }""",
}


@pytest.mark.parametrize("shape", BASE_CLASSES)
def test_inherited_calls_reach_the_judge(judged, shape):
    source = BASE_CLASSES[shape].replace("PLAY", PLAY).replace("STAND_INS", STAND_INS)
    assert_accepted(judged(source.replace("ABSTRACT", ABSTRACT), **INHERITED))


def test_a_base_class_in_a_file_beside_the_solution(judged, write):
    write("Oracle.java", f"package week3; public abstract class Oracle {{ {ABSTRACT} }}")
    source = f"package week3; class Solution extends Oracle {{ {STAND_INS} {PLAY} }}"
    assert_accepted(judged(source.replace("void", "protected void"), **INHERITED))


def test_a_call_while_the_class_loads_does_not_take_an_argument_for_its_reply(judged):
    game = judged(f"class Solution {{ static int early = ask(1); {PLAY} }}", **INHERITED)
    assert (game.verdict, game.guesses) == ("CE", 0)
    assert "ask() was called before the game began" in game.message


def test_an_own_class_may_ignore_a_reply_and_keeps_its_other_instances(judged):
    source = """
        class Oracle {
            int moves;
            void move(int steps[]) { moves++; }
            List<Long> where() { return List.of(-1L); }
        }
        class Solution { long play(Oracle robot) {
            robot.move(new int[] {2});
            return robot.where().get(0) + new Oracle().where().get(0);
        } }
        """
    calls = {"move": (["list[int]"], "list[int]", [8, 9]), "where": ([], "list[int]", [2])}
    assert_accepted(judged(source, calls=calls, heard=[["move", [2]], ["where"]]))
