"""Several solutions in one file."""

import shlex

import pytest

from judge import api
from judge.core.errors import InputError
from judge.reports import github, registry
from tests.checks.samples import RIGHT, WRONG
from tests.checks.test_reports import outcomes

TWO = RIGHT + WRONG.replace("Solution", "Solution2")
FIRST, SECOND = "a.py::Solution.ladderLength", "a.py::Solution2.ladderLength"
CPP = (
    "class Solution { public:\n"
    " int ladderLength(string a, string b, vector<string>& c) { return c.size() > 3 ? 5 : 0; } };\n"
)
JAVA = (
    "class Solution {\n"
    " public int ladderLength(String a, String b, List<String> c) {"
    " return c.size() > 3 ? 5 : 0; }}\n"
)
SCRIPT = "var ladderLength = function(a, b, c) { return c.length > 3 ? 5 : 0; };\n"
METHOD = RIGHT.partition("\n")[2]


def judged(results):
    return {each.name: (each.verdict, not each.unmet) for each in results.solutions}


@pytest.mark.parametrize(
    ("source", "left_out"),
    [
        (TWO, ["Solution2.ladderLength"]),
        (RIGHT + RIGHT.replace("Solution", "BfsSolution"), ["BfsSolution.ladderLength"]),
        (RIGHT + METHOD.replace("Length", "Length_bfs"), ["Solution.ladderLength_bfs"]),
        (RIGHT + RIGHT, ["ladderLength (again)"]),
        (RIGHT + METHOD, ["ladderLength (again)"]),
        (RIGHT + METHOD.replace("Length", "LengthHelper"), []),
        (RIGHT + RIGHT.replace("Solution", "Approach2"), ["Approach2.ladderLength"]),
        (RIGHT + RIGHT.replace("Solution", "Graph").replace("ladderLength", "solve"), []),
        (RIGHT.replace("Solution", "FastSolution") + "Solution = FastSolution\n", []),
    ],
)
def test_further_variants_are_left_out(write, plan, source, left_out):
    write("a.py", source)
    made = plan()
    assert (len(made.checks), [each.variant for each in made.left_out]) == (1, left_out)


def test_every_class_is_judged_even_if_none_is_called_solution(write, check):
    write("a.py", RIGHT.replace("Solution", "Bfs") + WRONG.replace("Solution", "Dfs"))
    write("game.py", "class Game:\n    def guessNumber(self, n):\n        return n\n")
    write("judge.yaml", "rules: [{match: '*.py', entries: all}]")
    assert judged(check()[1]) == {
        "a.py::Bfs.ladderLength": ("AC", True),
        "a.py::Dfs.ladderLength": ("WA", False),
    }


def test_a_script_that_defines_its_function_twice(write, plan):
    write("a.js", SCRIPT * 2)
    write("b.js", SCRIPT + "module.exports = {ladderLength};\nexports.ladderLength = ladderLength;")
    assert [each.name for each in plan().left_out] == ["a.js::ladderLength (again)"]


@pytest.mark.parametrize(
    ("name", "source", "old", "new"),
    [
        ("a.js", SCRIPT, "Length", "Length2"),
        pytest.param("a.cpp", CPP, "Solution", "Solution2", marks=pytest.mark.slow),
        pytest.param("A.java", JAVA, "Solution", "Solution2", marks=pytest.mark.slow),
    ],
)
@pytest.mark.slow
def test_every_variant_is_judged_in_other_languages(write, check, name, source, old, new):
    write(name, source + source.replace(old, new).replace("5", "4"))
    status, results = check("--entry", "all")
    if status == 3:
        pytest.skip(f"no toolchain for {name}")
    assert [each.verdict for each in results.solutions] == ["AC", "WA"]


def test_each_has_its_name_in_every_report_and_can_be_replayed(write, check, call):
    write("a.py", TWO)
    write("judge.yaml", "rules: [{match: a.py, entries: all}]")
    status, results = check()
    assert (status, results.left_out) == (1, ())
    assert judged(results) == {FIRST: ("AC", True), SECOND: ("WA", False)}
    for name in ("markdown", "csv", "html"):
        assert SECOND in registry.render(name, results).decode()
    assert SECOND in github.summary(results)
    assert "file=a.py,line=5,title=Solution2.ladderLength%3A " in github.annotations(results)
    replay = outcomes(results)[SECOND, "ladder.yaml: open"].text.rpartition("\n")[2]
    assert "expected 5, got 4" in call(*shlex.split(replay)[1:]).stdout


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("Solution2, verdict: WA", {"a.py": ("AC", True), SECOND: ("WA", True)}),
        ("Solution2.ladderLength, skip: true", {"a.py": ("AC", True)}),
        ("Solution2, suites: shut.yaml", {"a.py": ("AC", True), SECOND: ("AC", True)}),
    ],
)
@pytest.mark.slow
def test_a_rule_for_one_class(write, call, rule, expected):
    write("a.py", TWO)
    write("shut.yaml", "problem: word-ladder\ncases: [{begin: a, end: b, words: [c]}]")
    whole = "{match: a.py, suites: ladder.yaml}"
    write("judge.yaml", f"rules: [{whole}, {{match: a.py, match_entry: {rule}}}]")
    assert call("check", "--json", "out.json").returncode == 0
    results = api.load_results("out.json")
    assert (judged(results), results.left_out) == (expected, ())


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("match_entry: Solution3, skip: true", "judge.yaml:1: .* no file with Solution3"),
        ("match_entry: Solution2, entries: all", "'entries' is for a whole file"),
        ("entry: a, entries: all", "not both"),
    ],
)
def test_a_mistaken_rule_is_refused(write, plan, keys, message):
    write("a.py", TWO)
    write("judge.yaml", f"rules: [{{match: a.py, {keys}}}]")
    with pytest.raises(InputError, match=message):
        plan()


def test_entry_may_be_repeated(write, check):
    write("a.py", TWO)
    write("b.py", RIGHT)
    results = check("--entry", "Solution2.ladderLength", "--entry", "ladderLength")[1]
    assert list(judged(results)) == [FIRST, SECOND, "b.py::Solution.ladderLength"]
    assert [each.name for each in results.left_out] == ["b.py::Solution2.ladderLength"]


def test_a_syntax_error_is_one_failure(write, check):
    write("a.py", TWO + "(")
    write("judge.yaml", "rules: [{match: a.py, match_entry: Solution2, verdict: WA}]")
    assert judged(check("--entry", "all")[1]) == {"a.py": ("CE", False)}


def test_a_baseline_knows_a_class_by_its_entry_point(write, check, tmp_path):
    write("a.py", TWO)
    check()
    (tmp_path / "results.json").rename("one.json")
    first, second = check("--entry", "all", "--baseline", "one.json")[1].solutions
    assert (first.warnings, "not in the baseline" in second.warnings[0]) == ((), True)
    (tmp_path / "results.json").rename("both.json")
    write("a.py", RIGHT.replace("Solution", "Solution2") + WRONG)
    results = check("--entry", "all", "--baseline", "both.json", "--allow-known")[1]
    assert judged(results) == {FIRST: ("WA", False), SECOND: ("AC", True)}


def test_a_class_that_is_in_two_namespaces(write, plan):
    method = "int ladderLength(string a, string b, vector<string>& c) { return 5; }"
    own = f"class Solution {{ public: {method} }};\n"
    write("a.cpp", f"{own}namespace second {{ {own} }}")
    write("b.cpp", own)
    assert [each.name for each in plan().left_out] == ["a.cpp::ladderLength (again)"]
