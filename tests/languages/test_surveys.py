"""What is made out of a source without a toolchain."""

# ruff: noqa: E501

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge import api
from judge.languages.registry import get_language

CASES = [
    ("javascript", "function f(a, b = [1, 2], {c, d}) {}", {"f": (2, 3)}),
    ("javascript", "var f = function (a) {}\nlet g = async (...r) => 1\nconst h = x => x", {"f": (1, 1), "g": (0, 99), "h": (1, 1)}),
    ("javascript", "// function a() {}\n/* function b() {} */ 'function c() {}'; `function d() {}`", {}),
    ("javascript", "function f() { function inner() {} }\nconst total = (1 + 2) * 3;", {"f": (0, 0)}),
    ("javascript", "const r = /[{(]/; exports.f = (a) => a; S.prototype.g = function (a, b) {}", {"f": (1, 1), "S.g": (2, 2)}),
    ("javascript", "class S extends T { constructor() {} static f(a) { if (a) {} } g = (a, b) => 0 }", {"S.f": (1, 1), "S.g": (2, 2)}),
    ("javascript", "function f(a) {}\nexport { f as g };", {"f": (1, 1), "g": (1, 1)}),
    ("javascript", "function f(a) {}\nconst g = f;\nexports.h = f\nmodule.exports = { i: f, j: 1 }", dict.fromkeys("fghi", (1, 1))),
    ("javascript", "function f(a) {}\napi.g = f; S.prototype.h = f; module.exports = f;", dict.fromkeys(("f", "api.g", "S.h"), (1, 1))),
    ("javascript", 'const x = `a${"`"}`;\nfunction f(a) {}', {"f": (1, 1)}),
    ("python", "class S:\n    def f(self, a): ...\n    g = f", {"S.f": (1, 1), "S.g": (1, 1)}),
    ("javascript", "export default function (a, b) {}", {"default": (2, 2)}),
    ("javascript", "function f() {\n  if (x {\n}\nfunction g(a) {\n}", {"f": (0, 0), "g": (1, 1)}),
    ("typescript", "interface M { g(a: string): number }\ntype F = (a: 1) => 2\nfunction f<T>(a: Map<T, T>, b?: (x: T) => T): T[] {}", {"f": (1, 2)}),
    ("typescript", "export const f: Solver = (a: string[], m: M): void => {}", {"f": (2, 2)}),
    ("cpp", "#define X {\ntemplate <class T> int f(map<T, T> a, int b = 2) { return '}'; }", {"f": (1, 2)}),
    ("cpp", "class S : public B {\npublic:\n  S() : x(1) {}\n  int f(int);\n  vector<int> v{1};\n};\nint S::f(int a) {}", {"S.f": (1, 1)}),
    ("cpp", 'auto s = R"(" {)"; auto l = []() { return 1; }();\nnamespace { void f(void) {} }', {"f": (0, 0)}),
    ("cpp", "class S {\npublic:\n  int f() {\n    if (x) {\n  }\n  int g(int a) {\n  }\n};", {"S.f": (0, 0), "S.g": (1, 1)}),
    ("java", "class S<T> { @A(x = 1) <U> List<U> f(Map<T, U> a) throws E {} int f() {} int[] x = {1}; }", {"S.f": (0, 1)}),
    ("java", 'class A { String s = """\n"}"""; record R(int x) { int g() {} } static class S { void f(int... a) {} } }', {"R.g": (0, 0), "S.f": (0, 99)}),
    ("java", "/**\n * interface M {\n *   int g(String w) {}\n * }\n */\ninterface N { int h(); }", {}),
    ("java", "class f { <T> f(T a, T b) {} public int f(int a) {} }", {"f.f": (1, 1)}),
    ("cpp", "template<class T=vector<pair<int, int>>> int f(T a) {}", {"f": (1, 1)}),
    ("cpp", "int f(map<int, vector<vector<pair<int, int>>>> a) {}", {"f": (1, 1)}),
    ("cpp", "template<class T> std::vector<T> n::S<T>::f(int a) {} n::S<T>::S() {}", {"S.f": (1, 1)}),
    ("cpp", "struct S { S() : a{1}, b(2) {} int operator()(int a) {} };", {}),
    ("cpp", "struct S { public: FIELD(a) field(b)\n int f(int a) const noexcept(true) {} };", {"S.f": (1, 1)}),
    ("cpp", "// one \\\n {\nint f() {}", {"f": (0, 0)}),
    ("javascript", "class S { f = n => n }\nconst o = { g: n => n }", {"S.f": (1, 1), "o.g": (1, 1)}),
    ("typescript", "class S { less: (a: T) => boolean\n *[i](): G<T> {}\n *f(): G<T> {} }\ntype O = { g: () => 1 }", {"S.f": (0, 0)}),
    ("typescript", "function f<T extends (a: 1) => 2>(a: T, b: T) {}", {"f": (2, 2)}),
]  # fmt: skip
CONDITIONALS = [
    ("void f() {\n#ifdef A\nif (a) {\n#else\nif (b) {\n#endif\n}}\nvoid g() {}", "f g"),
    ("#ifdef A\nvoid f() {\n#else\nvoid g() {\n#endif\n}", "g"),
    ("#ifndef A\nvoid f() {\n#else\nvoid g() {\n#endif\n}", "f"),
    ("#define A\n#if !defined(A)\nvoid f() {\n#elif A\nvoid g() {\n#else\nvoid h() {\n#endif\n}", "g"),
    ("#define A\n#undef A\n#ifdef A\nstruct S {\n#endif\nvoid f() {}\n#ifdef A\n};\n#endif", "f"),
    ("#ifdef A\n#ifdef __GNUC__\nvoid f() {\n#endif\n#else\nvoid g() {\n#endif\n}", "g"),
    ("#if __cplusplus > 1\nvoid f() {\n#else\nvoid g() {\n#endif\n}", "f"),
    ("#if 0\n#ifdef A\n#endif\n{ void f() {}\n#else\nvoid g() {}\n#endif", "g"),
    ("#ifndef ONLINE_JUDGE\nvoid f() {\n#else\nvoid g() {\n#endif\n}", "g"),
    ("#if 1\nvoid f() {}\n#else\nvoid g() {}\n#endif", "f"),
    ("#ifdef A\nvoid f() {}\n#else\nvoid g() {}\n#endif", "f g"),
]  # fmt: skip


@pytest.mark.parametrize(("language", "source", "expected"), CASES)
def test_entries_and_their_arities(language, source, expected):
    entries = get_language(language).survey(source).entries
    assert {str(each): (each.arities[0], each.arities[-1]) for each in entries} == expected


@pytest.mark.parametrize(("source", "names"), CONDITIONALS)
def test_branches_that_share_a_bracket_are_not_all_read(source, names):
    survey = get_language("cpp").survey(source)
    assert ([str(each) for each in survey.entries], survey.syntax_error) == (names.split(), "")
    assert len(survey.code) == len(source)


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.js", "\nvar ladderLength = function(beginWord, endWord, wordList) {\n  // to do\n};"),
        ("a.ts", "\nfunction ladderLength(a: string, b: string, c: string[]): number {\n\n};"),
        ("a.cpp", "class Solution {\nint ladderLength(string a, string b, vector<string>& c) {}};"),
        ("a.java", "class Solution {\nint ladderLength(String a, String b, List<String> c) {\n}}"),
    ],
)
def test_an_untouched_template_is_known_for_one(name, source, write):
    solution = api.load_solution(write(name, source.encode()))
    assert (solution.problem, solution.entry.line) == ("word-ladder", 2)
    assert "empty stub" in solution.remark


PIECES = 'class S function f ( ) { } [ ] < > = => , ; : :: . / /* // \' " ` \\ # \n export as R"'
PIECES += " solution return template \n#if \n#else \n#endif 0"


@settings(max_examples=60)
@given(st.lists(st.sampled_from([*PIECES.split(" "), " "]), max_size=40).map("".join))
def test_any_text_can_be_surveyed(source):
    for language in map(get_language, ["javascript", "cpp", "java"]):
        lines = [entry.line for entry in language.survey(source).entries]
        assert all(0 <= line <= source.count("\n") + 1 for line in lines)
        assert not any(path.startswith(("/", "../")) for path in language.imports("a", source))
