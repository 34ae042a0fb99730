"""What LeetCode accepts beyond each language itself."""

# ruff: noqa: E501

import json
import os

import pytest

from judge.languages import toolchain
from judge.languages.causes import missing_library
from judge.languages.cpp.compiler import compiler
from judge.languages.javascript import libraries
from judge.languages.javascript.libraries import LODASH, QUEUE_5, QUEUE_6
from judge.languages.registry import get_language
from judge.solutions.inheritance import inherit
from tests.languages.toolchains import lack, need, slow_except
from tests.support import WORDS, guess_suite, module, ways

SERIES = guess_suite("secrets: all")
SCRIPT = "{}\nfunction findSecretWord(words, master) {{ {}; words.map((w) => master.guess(w)) }}"
METHOD = 'void findSecretWord(vector<string>& words, Master& master) { master.guess("acckzz"); }'


def checking(condition, top=""):
    return SCRIPT.format(top, f"if (!({condition})) throw new Error('untrue')")


def need_library(library):
    need("js")
    if not libraries.installation(library):
        lack(f"{library.name} is absent: {library.command}")


def assert_won(games):
    assert {(game.verdict, game.message) for game in games if game.verdict != "AC"} == set()


@pytest.mark.parametrize("top", ["", "from sortedcontainers import *"])
def test_sorted_containers_are_there_and_keep_no_state(top, play):
    body = """
        assert not hasattr(SortedList, "mark") and list(SortedDict(b=1, a=2)) == ["a", "b"]
        SortedList.mark = True
        for word in SortedList(SortedSet(words)): master.guess(word)
        """
    assert_won(play(module(body, top), SERIES))


def test_sorted_containers_are_loaded_only_when_named(play):
    assert_won(
        play(module("assert 'sorted' + 'containers' not in sys.modules; master.guess('acckzz')"))
    )


USES = {
    "global.js": (LODASH, "_.sum(_.range(4)) === 6", ""),
    "required.js": (LODASH, "l === _ && by([2, 1])[0] === 1", "const l = require('lodash'), by = require('lodash/sortBy');"),
    "imported.ts": (LODASH, "l.sum([1]) === max([1])", "import l, { max } from 'lodash';"),
    "assigned.js": (LODASH, "_.sum([1]) && (_ = 3) && _ === 3", ""),
    "six.js": (QUEUE_6, QUEUE_6.sample, ""),
    "function.ts": (QUEUE_6, "new MaxPriorityQueue<{element: number}>((x) => x.element).enqueue({element: 4}).front().element === 4", ""),
    "six.mjs": (QUEUE_6, "new PriorityQueue((a, b) => b - a).push(1).push(2).pop() === 2", "import { PriorityQueue } from '@datastructures-js/priority-queue';"),
    "five.js": (QUEUE_5, QUEUE_5.sample, ""),
    "options.js": (QUEUE_5, "new PriorityQueue({compare: (a, b) => b - a}).enqueue(1).enqueue(2).front() === 2", "const { PriorityQueue } = require('@datastructures-js/priority-queue');"),
    "unwrapped.js": (QUEUE_5, "word === 'a'", "const { element: word } = new MinPriorityQueue().enqueue('a', 1).dequeue();"),
    "own.js": (QUEUE_6, "new PriorityQueue().own", "class PriorityQueue { own = true }"),
    "plain.js": (LODASH, "new Q([1]).dequeue() === 1", "const { Queue: Q } = require('@datastructures-js/queue');"),
}  # fmt: skip


@pytest.mark.parametrize("name", slow_except(USES, "global.js", "six.mjs", "five.js"))
def test_libraries_are_globals_and_modules(name, play):
    library, condition, top = USES[name]
    need_library(library)
    need(name.rpartition(".")[2])
    games = play(checking(condition, top), SERIES, name=name)
    assert_won(games)
    assert ways(games) == {"series"}


@pytest.mark.parametrize("gap", ["", " " * 19, " /* by size */ ", "\n    ", "<Item>  "])
def test_the_version_of_the_queue_does_not_depend_on_spacing(gap):
    """Node.js leaves spaces where it strips a type."""
    assert libraries.queue_for(f"new MinPriorityQueue{gap}((x) => x.priority)") == QUEUE_6
    assert libraries.queue_for(f"new MinPriorityQueue{gap}({{ priority: size }})") == QUEUE_5


def test_a_library_keeps_nothing_from_game_to_game(play):
    need_library(LODASH)
    need_library(QUEUE_6)
    fresh = "_.uniqueId() === '1' && !_.map.n && !MinPriorityQueue.prototype.n"
    spoil = "(_.map.n = MinPriorityQueue.prototype.n = 1)"
    games = play(checking(f"{fresh} && {spoil}"), SERIES, name="solver.js")
    assert_won(games)
    assert (len(games), ways(games)) == (len(WORDS), {"series"})


def test_a_timer_of_lodash_does_not_reach_the_next_game(play):
    need_library(LODASH)
    late = "_.delay(() => { Array.prototype.late = 1 }, 1); const t = Date.now()"
    source = SCRIPT.format("", f"if ([].late) return; {late}; while (Date.now() < t + 5);")
    assert_won(play(source, SERIES, name="solver.js"))


def test_a_library_is_read_only(play):
    need_library(LODASH)
    file = json.dumps(f"{libraries.installation(LODASH).folder}/package.json")
    [game] = play(SCRIPT.format("", f"require('fs').openSync({file}, 'r+')"), name="solver.js")
    assert game.verdict == "RTE"
    assert "EACCES" in game.message or "EROFS" in game.message


@pytest.mark.slow
def test_a_missing_library_is_named_with_its_command(cli, write):
    need("js")
    wanted = {name: USES[name][0] for name in ("global.js", "six.mjs", "five.js", "options.js")}
    for name in [*wanted, "own.js", "plain.js"]:
        write(f"all/{name}", checking(*USES[name][1:]))
    write("suite.yaml", guess_suite())
    done = cli("run", "all", "--suite", "suite.yaml", "--json", "-", env={"JUDGE_NODE_MODULES": ""})
    for solution in json.loads(done.stdout)["solutions"]:
        [game] = solution["cases"][0]["games"]
        if library := wanted.pop(os.path.basename(solution["path"]), None):
            assert game["message"].endswith(library.command)
            assert missing_library(game["message"]).name == library.package
        else:
            assert game["verdict"] == "AC"
    assert not wanted


@pytest.mark.slow
def test_doctor_says_what_is_there_and_how_to_install_the_rest(cli, tmp_path):
    need_library(LODASH)
    (tmp_path / "lodash").symlink_to(libraries.installation(LODASH).folder)
    said = " ".join(cli("doctor", env={"JUDGE_NODE_MODULES": str(tmp_path)}).stdout.split())
    assert "ok lodash@4: 4." in said
    assert f"NO {QUEUE_6.name}: not installed: {QUEUE_6.command}" in said


@pytest.mark.slow
def test_cpp23_is_taken_where_the_compiler_has_it(play):
    need("cpp")
    source = 'bool has = string("ab").contains("b") && 1uz;\n' + METHOD
    [game] = play(source, name="solver.cpp")
    assert game.verdict == ("AC" if 23 in compiler().standards else "CE")


@pytest.mark.slow
def test_names_that_cpp23_takes_or_removes_stay_usable(play):
    need("cpp")
    top = "int byteswap, unreachable, expected, print; int all = byteswap + unreachable + print;"
    assert_won(play(f"{top}\nint& same(int&& n) {{ return n; }}\n{METHOD}", name="solver.cpp"))


@pytest.mark.slow
def test_what_needs_a_newer_compiler_says_so(play):
    need("cpp")
    source = "auto f = [](this auto&& f, int n) -> int { return n ? f(n - 1) : 0; };\n" + METHOD
    [game] = play(source, name="solver.cpp")
    if toolchain.major(compiler().version) >= 14:
        assert game.verdict == "AC"
    else:
        assert (game.verdict, missing_library(game.message).name) == ("CE", "g++ 14")


INHERITED = {
    "near.cpp": f"""
        namespace parts {{ template <class T> struct Base {{ {METHOD} }}; }}
        struct Middle : parts::Base<pair<int, int>> {{}};
        struct Other {{}};
        namespace course {{ class Solution final : Other, public Middle {{}}; }}
        """,
    "far.cpp": '#include "base.h"\nstruct Solution : Base {};',
    "near.js": """
        class Base { findSecretWord(words, master) {} }
        class Middle extends Base { findSecretWord(words, master) { master.guess("acckzz") } }
        const Solution = class extends Middle {};
        """,
    "near.ts": """
        abstract class Base<T> { findSecretWord(words: T[], master: any) { master.guess(words[0]) } }
        export class Solution<T extends string> extends Base<T> {}
        """,
    "far.js": "const { Base } = require('./base.js');\nclass Solution extends Base {}",
}


@pytest.mark.parametrize("name", slow_except(INHERITED, "far.js"))
def test_an_entry_point_may_be_inherited(name, play, write):
    need(name.rpartition(".")[2])
    write("base.h", f"struct Base {{ {METHOD} }};")
    write("base.js", "exports.Base = class { findSecretWord(w, master) { master.guess(w[0]) } }")
    assert_won(play(INHERITED[name], name=name))


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("cpp", "struct C{0} : C{1} {{ void f{0}() {{}} }};"),
        ("javascript", "class C{0} extends C{1} {{ f{0}() {{}} }}"),
    ],
)
@pytest.mark.slow
def test_a_long_ring_of_heirs_is_surveyed_in_proportion(language, line):
    source = "\n".join(line.format(n, (n + 1) % 3000) for n in range(3000))
    reader = get_language(language)
    entries = set(map(str, inherit(reader.survey(source), [], reader).entries))
    assert "C0.f2" in entries
    assert len(entries) <= 13_000


OWN_CLASS = "class Master:\n    def guess(self, word): ..."
ON_THE_OBJECT = "Master is the class: call guess on the object that the entry point is given"


CALLS_ON_THE_CLASS = {
    "class.py": (module("Master.guess(words[0])"), "Master is the class: write master.guess(...)"),
    "own class.py": (module("Master.guess('a')", OWN_CLASS), "the class: write master.guess(...)"),
    "no argument.py": (module("master.guess()"), "guess() takes 1, not 0 arguments"),
    "own object.py": (module("Master().guess()", OWN_CLASS), "positional argument: 'word'"),
    "class.js": (SCRIPT.format("", "Master.guess(words[0])"), ON_THE_OBJECT),
    "class.cpp": (METHOD.replace("master.guess", "int n = Master.guess"), ON_THE_OBJECT),
}


@pytest.mark.parametrize(
    "name",
    slow_except(CALLS_ON_THE_CLASS, "class.py", "own class.py", "no argument.py", "own object.py"),
)
def test_a_call_on_the_class_is_explained(name, play):
    source, advice = CALLS_ON_THE_CLASS[name]
    need(name.rpartition(".")[2])
    assert play(source, name=name)[0].message.endswith(advice)


def test_a_call_on_another_problems_class_is_explained(play):
    suite = "problem: find-in-mountain-array\ncases: [{array: [1, 3, 2], target: 2}]"
    [game] = play("def findInMountainArray(target, arr): return MountainArray.length()", suite)
    assert game.message.endswith("MountainArray is the class: write arr.length(...)")
