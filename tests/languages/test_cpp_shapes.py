"""The types and the forms of the calls that C++ solutions use. Several quirks share each build."""

import json
import textwrap

import pytest

from judge import api
from tests.languages.toolchains import need, slow_except

PLUGIN = """
import json
from dataclasses import dataclass
from judge.problems import Callback, Problem, Referee, Signature, WrongAnswer

SPEC = json.loads({spec!r})

@dataclass(frozen=True)
class Case:
    number: int

class Listener(Referee):
    def __init__(self, number):
        self.number, self.heard = number, []

    def arguments(self):
        return SPEC["cases"][self.number]

    def __getattr__(self, name):
        reply = next((reply for each, _, _, reply in SPEC["calls"] if each == name), KeyError)
        if reply is KeyError:
            raise AttributeError(name)
        return lambda *values: self.heard.append([name, *values]) or reply

    def check(self, answer):
        raise WrongAnswer("heard " + json.dumps([*self.heard, answer]))

class Listening(Problem):
    name = SPEC["name"]
    fields = Case
    signature = Signature(
        names=("run",),
        parameters=SPEC["parameters"],
        returns=SPEC["returns"],
        callbacks=tuple(Callback(n, tuple(p), r) for n, p, r, _ in SPEC["calls"]),
        master="Api",
        global_calls=SPEC["global_calls"],
    )

    def referee(self, case, secret, limits):
        return Listener(case.number)
"""


@pytest.fixture
def games(warm_judge, write, tmp_path):
    """A call is its name, its parameters, its result's type and its reply."""

    def games(source, parameters=(), cases=((),), returns="int", calls=(), global_calls=False):
        need("cpp")
        name = "cpp-" + "".join(filter(str.isalnum, tmp_path.name)).lower()
        spec = {"name": name, "parameters": dict(parameters), "cases": cases, "returns": returns}
        spec |= {"calls": calls, "global_calls": global_calls}
        api.load_plugin(write("plugin.py", PLUGIN.format(spec=json.dumps(spec))))
        listed = ", ".join(f"{{number: {number}}}" for number in range(len(cases)))
        suite = write("suite.yaml", f"problem: {name}\ncases: [{listed}]")
        solution = api.load_solution(write("a.cpp", textwrap.dedent(source)), suites=[suite])
        results = warm_judge.run([solution], [suite])
        return [case.games[0] for case in results.solutions[0].cases]

    return games


def heard(game):
    """Each call with its arguments, and then the answer."""
    assert game.message.startswith("heard "), (game.verdict, game.line, game.message, game.trace)
    return json.loads(game.message.removeprefix("heard "))


def outcomes(games):
    return [(game.verdict, game.message) for game in games]


@pytest.mark.slow
def test_arguments_and_results_take_the_declared_types(games):
    given = {
        "deque<list<short>> a": ("list[list[int]]", [[1, 2], []]),
        "const set<pair<long, string>>& b": ("list[tuple[int, str]]", [[1, "x y"], [2, ""]]),
        "array<unsigned, 3> c": ("list[int]", [1, 2, 2**32 - 1]),
        "vector<int>& d": ("tuple[int, int]", [4, 5]),
        "pair<int, int> e": ("list[int]", [6, 7]),
        "string f": ("list[char]", ["a", " "]),
        "vector<string>& g": ("list[list[char]]", [["#", "."], []]),
        "tuple<float, long long, bool> h": ("tuple[float, int, bool]", [0.5, -(2**60), True]),
        "map<string, vector<bool>> i": ("list[tuple[str, list[bool]]]", [["k", [True, False]]]),
        "__int128 j": ("long", -(2**100)),
        "string_view k": ("str", "view"),
    }
    declared = ", ".join(given)
    source = f"auto run({declared}) {{ return make_tuple({', '.join('abcdefghijk')}); }}"
    kinds, values = zip(*given.values(), strict=True)
    parameters, returns = zip("abcdefghijk", kinds, strict=True), f"tuple[{', '.join(kinds)}]"
    [game] = games(source, parameters, [values], returns)
    assert heard(game) == [list(values)]


@pytest.mark.slow
def test_calls_take_braces_and_containers_and_their_replies_convert(games):
    calls = [
        ("guess", ["list[int]"], "tuple[int, int]", [1, 2]),
        ("mark", ["list[tuple[char, str]]", "tuple[long, float]"], "list[char]", ["o", "k"]),
        ("size", ["int"], "tuple[int, long, bool]", [3, 2**40, True]),
    ]
    source = """
        long long run(Api& api) {
            auto [black, white] = api.guess({1, 1, 2, 2});
            vector<int> both = api.guess(array<long, 2>{black, white});
            int plain[] = {7, 8};
            array<short, 2> fixed = api.guess(plain);
            tie(black, white) = api.guess({});
            map<pair<int, int>, int> seen{{api.guess({both.size()}), fixed[1]}};
            string word = api.mark({{'a', "b c"}, {'a' + 1, string()}}, {~0ULL, 2});
            auto [small, large, truth] = api.size(word.size() - 3);
            auto reply = api.guess(both);
            bool same = reply == make_pair(1, 2) && word == "ok" && truth;
            reply = {5, 6};
            return same * large + small + seen[{1, 2}] + reply.first;
        }
        """
    [game] = games(source, returns="long", calls=calls)
    assert heard(game) == [
        *(["guess", code] for code in ([1, 1, 2, 2], [1, 2], [7, 8], [], [2])),
        ["mark", [["a", "b c"], ["b", ""]], [2**64 - 1, 2.0]],
        ["size", -1],
        ["guess", [1, 2]],
        2**40 + 10,
    ]


@pytest.mark.slow
def test_a_wrong_result_is_described(games):
    source = """
        vector<vector<double>> run(int n) {
            if (n == 0) return {{1, NAN}};
            if (n == 1) return {{1, 2}, {1, 2, 3}};
            return {{-HUGE_VAL, 2}};
        }
        """
    played = games(source, {"n": "int"}, [[0], [1], [2]], "list[tuple[float, float]]")
    start = "expected a list[tuple[float, float]], got a container with a container"
    assert outcomes(played) == [
        ("WA", f"{start} with the floating-point number NaN"),
        ("WA", f"{start} of size 3"),
        ("WA", f"{start} with the floating-point number -inf"),
    ]


@pytest.mark.slow
def test_what_does_not_fit_ends_the_game_and_says_why(games):
    parameters = {"n": "int", "u": "int", "exact": "long", "f": "float", "pair": "list[int]"}
    calls = [("big", [], "int", 2**31), ("put", ["float", "char"], None, None)]
    source = """
        int run(int n, unsigned u, double exact, float f, array<int, 2> pair, Api& api) {
            if (n == 1) api.put(NAN, 'a');
            if (n == 2) api.put(0, 256 + 'a');
            return api.big();
        }
        """
    cases = [
        [0, -1, 0, 0, [1, 2]],
        [0, 0, 2**53 + 1, 0, [1, 2]],
        [0, 0, 0, 1e300, [1, 2]],
        [0, 0, 0, 0, [1, 2, 3]],
        *([n, 0, 0, 0, [1, 2]] for n in (1, 2, -(2**31))),
    ]
    played = games(source, parameters, cases, calls=calls)
    misfit = "does not fit the type that receives it"
    assert {game.verdict for game in played} == {"RTE"}
    assert [game.message for game in played] == [
        f"the judge's number -1 {misfit}",
        f"the judge's number {2**53 + 1} {misfit}",
        f"the judge's number 1e+300 {misfit}",
        f"the judge's list of length 3 {misfit}, whose length is 2",
        "put() cannot take the floating-point number NaN",
        "put() cannot take the integer 353",
        f"the judge's number {2**31} {misfit}\nthe problem should declare `long` for it, not `int`",
    ]
    assert [game.line for game in played[-3:]] == [2, 3, 4]


@pytest.mark.slow
def test_a_sum_that_overflows_wraps_whatever_the_optimiser_knows(games):
    source = "int run(int n) { return n > 0 && n < INT_MAX ? (n + (n + 1)) / 2 < 0 : 2; }"
    [game] = games(source, {"n": "int"}, [[2**31 - 2]])
    assert heard(game) == [1]


ASKS = "int run(int n) { return isBad(n) + 1; }"
SOLUTION = f"class Solution {{ public: {ASKS} }};"
GLOBAL_FORMS = {
    "left out": """
        int run(int n) { int all[] = {n}; return count_if(all, all + 1, isBad) + 1; }
        """,
    "prototypes": f"""
        #define int long long
        bool isBad(int);
        extern bool isBad(int version);
        {SOLUTION}
        """,
    "stand-in with tests": """
        #include <cassert>
        static int isBad(unsigned long long version, bool verbose = false);
        struct Cache { bool isBad(int) { return false; } };
        struct Solution {
            bool isBad(int version) { return seen[version] = ::isBad(version); }
            int run(int n) { return isBad(n) + Cache().isBad(n) + seen.size(); }
            map<int, bool> seen;
        };
        static int isBad(unsigned long long version, bool verbose) { return version > 90; }
        bool tested = (assert(!isBad(1)), true);
        int main() { return Solution().run(5); }
        """,
    "member": f"""
        namespace course {{ class Solution {{
            bool isBad(long version) const {{ return false; }}
        public:
            {ASKS}
        }}; }}
        """,
    "inherited": f"""
        struct Versions {{ virtual auto isBad(int) -> bool {{ return false; }} }};
        struct Solution : public Versions {{ {ASKS} }};
        """,
    "only in local tests": f"""
        #ifdef LOCAL
        bool isBad(int version) {{ return false; }}
        #endif
        {SOLUTION}
        """,
    "prototype, and local tests": f"""
        bool isBad(int version);
        {SOLUTION}
        #ifdef LOCAL
        bool isBad(int version) {{ return false; }}
        #endif
        """,
    "header": f'#include "versions.h"\n{SOLUTION}',
}


@pytest.mark.parametrize("form", slow_except(GLOBAL_FORMS, "stand-in with tests"))
def test_a_global_call_reaches_the_judge(form, games, write):
    write("versions.h", "bool isBad(int version);")
    write("versions.cpp", '#include "versions.h"\nbool twice(int n) { return isBad(2 * n); }')
    calls = [("isBad", ["int"], "bool", True)]
    [game] = games(GLOBAL_FORMS[form], {"n": "int"}, [[7]], calls=calls, global_calls=True)
    assert heard(game) == [["isBad", 7], 2]


@pytest.mark.parametrize(
    "prototypes", ["", "void move(int); bool less(int a, int b);"], ids=["undeclared", "declared"]
)
@pytest.mark.slow
def test_a_global_call_wins_over_the_library_only_where_it_fits(prototypes, games):
    calls = [
        ("move", ["int"], None, None),
        ("swap", ["int", "int"], None, None),
        ("less", ["int", "int"], "bool", False),
        ("get", ["int"], "int", 5),
        ("read", [], "str", "text"),
        ("next", [], "int", 6),
        ("clock", [], "int", 7),
    ]
    source = """
        struct Node { Node* next; };
        int other() { auto move = [](int n) { return n; }; return move(100); }
        int run() {
            size_t i = 1, j = 2;
            move(i);
            swap(i, j);
            vector<int> from{3, 4}, to = move(from);
            swap(from, to);
            set<int, std::less<int>> sorted{get(std::get<0>(pair(8, 9))), *next(from.begin())};
            less(i, j);
            is_sorted(from.begin(), from.end(), less);
            int sum = read().size();
            sum += next();
            return sum + clock() + *sorted.begin() + other();
        }
        """
    [game] = games(prototypes + source, calls=calls, global_calls=True)
    assert heard(game) == [
        *(["move", 1], ["swap", 1, 2], ["get", 8], ["less", 1, 2], ["less", 4, 3]),
        *(["read"], ["next"], ["clock"], 121),
    ]


ROBOT = [
    ("move", [], "bool", True),
    ("turn", [], None, None),
    ("look", ["tuple[int, int]", "char"], "list[int]", [4, 5]),
]
OBJECT_FORMS = {
    "const reference": ("", "const Api& api"),
    "pointer": ("", "Api* pointer"),
    "value": ("", "Api api"),
    "interface": (
        """
        class Api { public:
            virtual bool move(void) = 0;
            void turn();
            vector<long> look(const std::pair<int, int>&, char) const;
        };
        """,
        "Api* pointer",
    ),
    "own class by value": (
        """
        struct Api {
            vector<int> cells;
            Api(vector<int> cells) : cells(cells) {}
            static bool move() { return false; }
            void turn(int times) { while (times--) turn(); }
            void turn() { cells.at(0)++; }
            const vector<int>& look(array<int, 2> at, char side);
        };
        const vector<int>& Api::look(array<int, 2> at, char side) { return cells; }
        int main() { Api({1}).turn(2); }
        """,
        "Api api",
    ),
}


@pytest.mark.parametrize("form", OBJECT_FORMS)
@pytest.mark.slow
def test_the_object_comes_first_in_any_form(form, games):
    own, parameter = OBJECT_FORMS[form]
    source = f"""
        {own}
        class Solution {{
            int run({parameter}, int n, int depth) {{ return 0; }}
        public:
            int run({parameter}, long n) {{
                {"auto& api = *pointer;" if "pointer" in parameter else ""}
                if (api.move()) api.turn();
                return api.look({{int(n), 2}}, 'L')[1];
            }}
        }};
        """
    [game] = games(source, {"api": "Api", "n": "int"}, [[1]], calls=ROBOT)
    assert heard(game) == [["move"], ["turn"], ["look", [1, 2], "L"], 5]


@pytest.mark.slow
def test_own_includes_leave_the_librarys_other_names_free(games):
    source = """
        #include <string>
        using namespace std;
        int tie, ignore, apply, exchange;
        int run() { return tie + ignore + apply + exchange + ask(1).at(0); }
        """
    [game] = games(source, calls=[("ask", ["int"], "list[int]", [3])], global_calls=True)
    assert heard(game) == [["ask", 1], 3]


@pytest.mark.slow
def test_a_call_with_the_wrong_type_is_an_error_at_its_line(games):
    source = 'int run(Api& api) {\n    return api.guess("1122");\n}'
    [game] = games(source, calls=[("guess", ["list[int]"], "int", 1)])
    assert (game.verdict, game.line) == ("CE", 2)
    assert "to 'const vector<int>&'" in game.message
