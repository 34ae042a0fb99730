"""A plug-in that uses every kind of value works in every language, with no code of its own."""

import json

import pytest

from tests.languages.toolchains import need

pytestmark = pytest.mark.slow

PLUGIN = """
    from dataclasses import dataclass

    from judge.core.signature import Callback, Signature
    from judge.problems import Problem, Referee, WrongAnswer

    GIVEN = [-(2**40), "a b%é", True, [3, -2**31], ["", "x y"], [], False]


    @dataclass(frozen=True)
    class Case:
        unused: int = 0


    class Echo(Referee):
        def __init__(self):
            self.heard = []

        def arguments(self):
            return GIVEN

        def tell(self, number, text, truth):
            self.heard += [number, text, truth]
            return not truth

        def name(self):
            return "100% é"

        def size(self, text):
            return -len(text)

        def check(self, answer):
            wanted = [-(2**40), "a b%é", True, -(2**31), "x y", False, -6, "", True]
            if (self.heard, answer) != (wanted, "100% é"):
                raise WrongAnswer(f"{self.heard} {answer}")


    class Kinds(Problem):
        name = "kinds"
        fields = Case
        guess_limit = 9
        signature = Signature(
            names=("echo",),
            parameters={"big": "int", "text": "str", "yes": "bool", "numbers": "list[int]",
                        "texts": "list[str]", "none": "list[int]", "no": "bool"},
            returns="str",
            callbacks=(Callback("tell", ("int", "str", "bool"), "bool"),
                       Callback("name", (), "str"), Callback("size", ("str",), "int")),
            master="Oracle",
        )

        def referee(self, case, secret, limits):
            return Echo()
    """
BODY = """
    oracle.tell(oracle.size(oracle.name()) + NONE, FIRST,
                oracle.tell(NUMBER, SECOND, oracle.tell(big, text, yes) || no));
    return oracle.name();
    """
SOLUTIONS = {
    "js": "function echo(big, text, yes, numbers, texts, none, no, oracle) {BODY}",
    "ts": "const echo = (big: number, text, yes, numbers, texts, none, no, oracle) => {BODY}",
    "cpp": "string echo(long long big, const string& text, bool yes, vector<int>& numbers,"
    " deque<string> texts, const vector<long>& none, bool no, Oracle& oracle) {BODY}",
    "java": "class Solution { String echo(long big, String text, boolean yes, List<Long> numbers,"
    " String[] texts, int[] none, Boolean no, Oracle oracle) {BODY} }",
}


def source(suffix):
    body = BODY.replace("FIRST", "texts[0]").replace("SECOND", "texts[1]")
    body = body.replace("NONE", "(int) none.size()" if suffix == "cpp" else "none.length")
    body = body.replace("NUMBER", "numbers.get(1)" if suffix == "java" else "numbers[1]")
    return SOLUTIONS[suffix].replace("BODY", body)


def verdicts(cli, write, suffixes, env, plugin=PLUGIN):
    write("kinds.py", plugin)
    write("suite.yaml", "problem: kinds\ncases: [{name: one}]")
    files = [write(f"echo.{suffix}", source(suffix)) for suffix in suffixes]
    options = "--plugin kinds.py --suite suite.yaml --jobs 1 --json -".split()
    done = cli("run", *files, *options, env=env)
    games = [each["cases"][0]["games"][0] for each in json.loads(done.stdout)["solutions"]]
    return [(game["verdict"], game["message"]) for game in games]


@pytest.mark.parametrize("sandbox", ["", "landlock=1 no-notify", "off"])
def test_every_kind_of_value_under_each_protection(sandbox, cli, write):
    for suffix in SOLUTIONS:
        need(suffix)
    assert verdicts(cli, write, SOLUTIONS, {"JUDGE_SANDBOX": sandbox}) == [("AC", "")] * 4


@pytest.mark.parametrize("suffix", ["cpp", "java"])
def test_without_a_cache_folder(suffix, cli, write):
    need(suffix)
    env = {"XDG_CACHE_HOME": str(write("not-a-folder", ""))}
    assert verdicts(cli, write, [suffix], env) == [("AC", "")]


@pytest.mark.parametrize("suffix", ["cpp", "java"])
def test_a_signature_that_the_language_cannot_spell_is_not_the_students_fault(suffix, cli, write):
    need(suffix)
    plugin = PLUGIN.replace('"size"', '"switch"').replace("def size", "def switch")
    assert verdicts(cli, write, [suffix], {}, plugin)[0][0] == "JE"
