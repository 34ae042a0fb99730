"""Files as people save them from LeetCode or an editor. Several quirks share each build."""

import codecs

import pytest

from judge.core import shipped
from tests.languages.toolchains import SUFFIXES, games_by_case, need, slow_except
from tests.support import LADDER, guess_suite

GUESS = guess_suite()
FORMS = {
    "plain.js": """
        #!/usr/bin/env node
        "use strict";
        class Master { constructor(secret) { this.secret = secret; } guess() { return 6; } }
        const module = 1, pattern = /[{'"]/, text = `${`}`}`;
        const findSecretWord = (words, master) => {
          if (function () { return this; }()) throw new Error("not strict");
          words.map(master.guess);
        };
        findSecretWord(["acckzz"], new Master("acckzz"));
        console.log("guess nothing");
        if (require.main === this) throw new Error("its tests ran");
        setInterval(() => {}, 1000);
        process.exit(0);
        """,
    "module.js.txt": """
        import assert from "node:assert";
        import { last } from "./lib/last";
        import settings from "./settings.json";
        const { first } = await import("./lib/first.cjs");
        export class Solution2 { findSecretWord(words, master) {} }
        export class Solution1 {
          async findSecretWord(words, master) {
            assert(settings.ok && last(words) !== first(words));
            await new Promise((resume) => setTimeout(resume, 1));
            master.guess(first(words));
          }
        }
        """,
    "queues.js": """
        const same = require("assert").deepStrictEqual;
        function search(words, master) {
          const queue = new Queue(words.slice(0, 2)).enqueue("x"), deque = Deque.fromArray([2]);
          same([queue.size(), queue.back(), queue.clone().toArray().length], [3, "x", 3]);
          same(deque.pushFront(1).pushBack(3).toArray(), [1, 2, 3]);
          same([deque.popBack(), deque.popFront(), deque.popBack()], [3, 1, 2]);
          same([deque.popFront(), deque.popBack(), deque.isEmpty()], [null, null, true]);
          same(deque.pushBack(0).front(), 0);
          master.guess(queue.dequeue());
        }
        module.exports = { findSecretWord: search };
        """,
    "common.cjs": """
        const { last } = require("./lib/last.js");
        module.exports = { solve(words, master) { master.guess(last(words.reverse())); } };
        """,
    "default.ts": """
        import { Master } from "./types";
        import { last } from "./lib/last";
        interface Local {}
        export { Local };
        export default function solve<T extends string>(words: T[], master: Master): void {
          const wrongly: number = last(words.reverse());
          master.guess(`${wrongly}`);
        }
        """,
    "beyond stripping.ts": """
        declare class Master { guess(word: string): number }
        enum Place { First }
        class Picker { constructor(private readonly words: string[]) {}
          pick(): string { return this.words[Place.First]; } }
        function findSecretWord(words: string[], master: Master): void {
          master.guess(new Picker(words).pick());
        };
        """,
    "-own master.cpp": """
        #include <bits/stdc++.h>
        using namespace std;
        #define int long long
        class Master {
            string secret;
        public:
            int calls = 0;
            explicit Master(string word) : secret(word) {}
            int guess(const string& word);
        };
        int Master::guess(const string& word) { return ++calls, word == secret ? 6 : 0; }
        namespace course { struct Solution2 { void findSecretWord(vector<string>&, Master&) {} };
        struct Solution1 {
        \xa0\xa0void findSecretWord(const vector<string> words, Master* master) {
                if (Master("other").guess("other") == 6) master->guess(words[1'000 - 1000]);
            }
        }; }
        signed main() { Master own("a"); course::Solution1().findSecretWord({"a"}, &own); }
        """,
    "own names.cc": """
        #include <string>
        #include <vector>
        class Master { public: virtual int guess(std::string) = 0; };
        int count, y1, next;
        void find_secret_word(std::vector<std::string>& words, Master& master) {
            master.guess(words[count + y1 + next]);
        }
        """,
    "local tests.cxx": """
        #ifdef LOCAL
        struct Master { int guess(string word) { return 6; } };
        #endif
        #if 0
        void findSecretWord(vector<string>& words, Master& master) {}
        #endif
        struct Base {};
        class Solution:public Base {
            void findSecretWord(set<string>& words, Master& master) {}
        public:
            auto findSecretWord(vector<string>& words, Master& master) -> void {
                master.guess(words[0]);
            }
        };
        """,
    "843. Guess the Word.java": """
        package leetcode.editor.en;
        import java.util.List;
        public interface Master { int guess(String word); }
        public class GuessTheWord {
            public static void main(String[] args) { new GuessTheWord().new Solution().findSecretWord(null, w -> 6); }
            @SuppressWarnings({"all"}) class Solution {
        \xa0\xa0\xa0\xa0public void findSecretWord(List<String> words, Master master) {
                    Executors.newFixedThreadPool(1).submit(() -> "é{");
                    master.guess(new Pair<>(words.get(0), 1).getKey());
                }
            }
        }
        """,  # noqa: E501
    "Main.java": """
        final class Master {
            private final String secret;
            Master(String secret) { this.secret = secret.trim(); }
            public int guess(final String word) { return secret.equals(word) ? 6 : 0; }
        }
        class Solution10 { void findSecretWord(String[] words, Master master) {} }
        class Solution9 {
            private void findSecretWord(Set<String> words, Master master) {}
            private static void findSecretWord(String[] words, Master master) {
                if (new Master("other").guess("other") == 6) master.guess(words[0]);
            }
        }
        """,
}
SIBLINGS = {
    "lib/last.js": "export const last = (items) => items.at(-1);",
    "lib/first.cjs": "exports.first = (items) => items[0];",
    "settings.json": '{"ok": true}',
    "types.ts": "export interface Master { guess(word: string): number }",
}


@pytest.mark.parametrize("name", slow_except(FORMS, "plain.js", "module.js.txt", "default.ts"))
def test_form_is_accepted_as_windows_saves_it(name, write, play):
    need(name.removesuffix(".txt").rpartition(".")[2])
    for sibling, text in SIBLINGS.items():
        write(sibling, text)
    text = write(name, FORMS[name]).read_text().replace("\n", "\r\n")
    [game] = play(codecs.BOM_UTF16_LE + text.encode("utf-16-le"), GUESS, name=name)
    assert (game.verdict, game.guesses, game.message) == ("AC", 1, "")


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize(
    ("problem", "stem"), [("guess-the-word", "minimax"), ("word-ladder", "breadth_first")]
)
@pytest.mark.slow
def test_reference_passes_the_examples(problem, stem, suffix, write, warm_judge):
    need(suffix)
    reference = shipped.SOLUTIONS / problem / "accepted" / f"{stem}.{suffix}"
    suite = write("suite.yaml", guess_suite("secrets: all") if stem == "minimax" else LADDER)
    assert games_by_case(warm_judge, reference, suite)["one"].verdict == "AC"


WRONG_TYPES = {
    "js": ("var Other = { steps: function (a, b, c) { return '5'; } };", "the string '5'"),
    "cpp": (
        "struct Other { double steps(auto a, auto b, auto& c) { return a.size() + 2; } };",
        "the floating-point number 5.0",
    ),
    "java": (
        'class Other { Object steps(String a, String b, Set<String> c) { return "5"; } }',
        'the String "5"',
    ),
}


@pytest.mark.parametrize("suffix", slow_except(WRONG_TYPES, "js"))
def test_given_entry_is_called_and_an_answer_of_the_wrong_type_is_described(suffix, play):
    need(suffix)
    source, description = WRONG_TYPES[suffix]
    [game] = play(source, LADDER, name=f"a.{suffix}", entry="Other.steps")
    assert game.verdict == "WA"
    assert description in game.message
