"""A JavaScript module plays a series as it would with a process for each game."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge import api
from tests.engine.test_branching import essence
from tests.languages.toolchains import need, slow_except
from tests.support import games_of, guess_suite, judge_files, random_words

FILTERING = """{top}
const matches = (a, b) => [...a].filter((letter, place) => letter === b[place]).length;
{prefix}function findSecretWord(words, master) {{
  while (words.length) {{
    const guess = {choice};
    const reply = master.guess(guess);
    if (reply === guess.length) {{ {won}; return; }}
    {each};
    words = words.filter((word) => matches(word, guess) === reply);
  }}
}}
{bottom}
"""
SIBLINGS = {
    "count.cjs": "let count = 0; exports.next = () => ++count;",
    "count.mjs": "let count = 0; export const next = () => ++count;",
    "count.json": '{"count": 0}',
}


def solver(each="", *, top="", choice="words[0]", won="", prefix="", bottom=""):
    return FILTERING.format(**locals())


def counting(count, **parts):
    """Its count shows only in a call after the hit, so that a leak would leave the tree whole."""
    return solver(count, won=f"master.guess(String({count}))", **parts)


RANDOM = "words[Math.floor(Math.random() * words.length)]"
SHARING = {
    "every kind of state.js": counting(
        "[++a, ++b.n, ++C.n, implicit = (globalThis.implicit ?? 0) + 1, Math.random(),"
        " [].n = Array.prototype.n = ([].n ?? 0) + 1, ++require('./count.json').count,"
        " require('./count.cjs').next(), master.guess.n = (master.guess.n ?? 0) + 1]",
        top="let a = 0; const b = {n: 0}; class C { static n = 0; }",
    ),
    "a wrapped method.js": counting(
        "[].at(0)", top="const old = [].at; Array.prototype.at = () => (old.call([0], 0) + 1);"
    ),
    "an unnamed prototype.js": counting("''.__proto__.n = (''.n ?? 0) + 1"),
    "a replaced global.js": counting("escape = (+escape || 0) + 1"),
    "the queue.js": counting("Queue.prototype.n = (new Queue().n ?? 0) + 1"),
    "the environment.js": counting("process.env.N = (process.env.N ?? '') + 'x'"),
    "assert.js": counting("ok.n = (ok.n ?? 0) + 1", top="const ok = require('assert');"),
    "random.js": solver(choice=RANDOM, top="for (let i = 0; i < 999; i++) Math.random();"),
    "its own random.js": solver(
        choice=RANDOM, top="const real = Math.random; Math.random = () => real() ** 2;"
    ),
    "changed lists.js": solver("words.reverse()", choice="[...new Set(words)].pop()"),
    "printing.js": solver("console.log(guess); process.stderr.write('x'); if (reply > 1) return"),
    "throwing.js": solver("if (reply === 1) null.x"),
    "guessing on.js": solver("while (reply === 1) master.guess(guess)"),
    "async.js": solver("await null", prefix="async ", choice=RANDOM),
    "a promise that changes things.js": counting(
        "[].n", top="(async () => { for (let i = 0; i < 50; i++) await 0; [].__proto__.n = 1 })();"
    ),
    "imports.mjs": counting(
        "[next(), other.next(), ++own]",
        top="import {next} from './count.mjs'; import other from './count.cjs'; let own = 0;",
        prefix="export ",
    ),
    "a lone module.mjs": counting(
        "[++own, typeof top]", top="export let own = 0; const top = this;", prefix="export default "
    ),
    "a strict module.mjs": solver("if (reply === 1) implicit = 1", bottom="export {\n}"),
    "a renamed export.mjs": solver("if (reply === 1) null.x")
    .replace("findSecretWord", "play")
    .replace("const matches", "export { play as findSecretWord }\nconst matches"),
    "a default.mjs": solver(bottom="export default play").replace("findSecretWord", "play"),
    "types.ts": counting(
        "reply === 1 ? null!.x : ++own",
        top="enum E { A }\nlet own: number = E.A;",
        prefix="export ",
    ),
}
LATER = "(async () => { for (let i = 0; i < 50; i++) await 0; %s })()"
ENDING = {
    "a timer.js": solver("setTimeout(() => master.guess(guess)).unref()"),
    "an imported timer.js": solver("require('timers').setImmediate(() => master.guess(guess))"),
    "a promise that calls.js": solver(won=LATER % "master.guess(guess)"),
    "a promise that prints.js": solver("if (reply > 1) return", top=LATER % "console.log(1)" + ";"),
    "a rejection.js": solver(won="Promise.reject(1)"),
    "an unsettled promise.js": solver(
        "if (reply === 1) await new Promise(() => {})", prefix="async "
    ),
    "an exit handler.js": solver("if (reply > 1) return", top="process.on('exit', console.log);"),
    "a counting console.js": solver("console.count(); if (reply > 1) return"),
    "exiting.js": solver("if (reply === 1) process.exit(reply)"),
    "a frozen prototype.js": counting("Object.isFrozen(Math) + ':' + !Object.freeze(Math)"),
    "a deleted method.js": counting("[typeof Math.cbrt, delete Math.cbrt]"),
    "a fixed property.js": counting(
        "[[].n, !Object.defineProperty([].__proto__, 'n', {value: 1})]"
    ),
    "a caught stop.js": solver("for (let i = 0; i < 9; i++) try { master.guess(guess) } catch {}"),
    "recursing.js": solver("if (reply === 3) (function f() { f() })()"),
    "spinning.js": solver("if (reply === 3) for (let i = 0; i < 1e10; i++);"),
}


@pytest.fixture(scope="module")
def judges():
    with (
        api.Judge(api.Settings(jobs=1, seed=7, play_all=True)) as series,
        api.Judge(api.Settings(jobs=1, seed=7, play_all=True, branching=False)) as plain,
    ):
        yield series, plain


@pytest.fixture
def judged(write):
    def judged(judge, name, source, words, limits=""):
        suffix = name.rpartition(".")[2]
        need("ts" if suffix == "ts" else "js")
        for sibling in SIBLINGS.items():
            write(*sibling)
        suite = write("suite.yaml", guess_suite("secrets: all", words, limits))
        return games_of(judge_files(judge, write(f"solver.{suffix}", source), suite))

    return judged


@pytest.mark.parametrize("name", SHARING | ENDING)
@pytest.mark.slow
def test_a_series_changes_nothing(judges, judged, name):
    @settings(max_examples=2)
    @given(st.integers(0, 999), st.integers(5, 7), st.sampled_from([6, 3, 4]))
    def check(seed, size, limit):
        limits = f"guesses: {limit}" + (", cpu_seconds: 0.2" if "spinning" in name else "")
        game = name, (SHARING | ENDING)[name], random_words(seed, size, "abc"), limits
        series, plain = (judged(judge, *game) for judge in judges)
        assert essence(series) == essence(plain)
        assert not {"CE", "JE"} & {game.verdict for game in series}
        assert name in ENDING or {game.played for game in series} == {"series"}

    check()


@pytest.mark.parametrize("name", slow_except(SHARING, "every kind of state.js"))
def test_ordinary_solvers_share_a_process(judges, judged, name):
    telling = "guess.length) { master.guess(`pid${process.pid}`); "
    source = SHARING[name].replace("guess.length) { ", telling)

    def pids(judge):
        games = judged(judge, name, source, ["aaaa", "bbbb", "cccc"], "guesses: 9")
        assert [game.verdict for game in games] == ["AC"] * 3
        told = {call.arguments[0] for game in games for call in game.transcript}
        return {word for word in told if word.startswith("pid")}

    assert len(pids(judges[0])) == 1
    if "every kind" in name:
        assert len(pids(judges[1])) == 3
