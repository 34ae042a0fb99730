"""Sources that speak the protocol themselves. The first word says how to behave."""

import pytest

from tests.languages.toolchains import need, slow_except
from tests.support import LADDER, guess_suite

PROGRAMS = {
    "js": """
        const lines = [];
        require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
          if (lines.push(line) === 4) process.exit(0);
          if (lines.length < 3 || require.main !== module) return;
          const [word] = lines[1].split(" ");
          if (word === "crash") throw new Error("broken");
          if (word === "hungry") new ArrayBuffer(2 ** 36);
          if (word !== "unflushed") console.log(word === "chatty" ? "hello" : `guess ${word}`);
        });
        """,
    "ts": """
        import { readSync } from "fs";
        function line(): string {
          const byte = Buffer.alloc(1);
          return readSync(0, byte) && byte[0] !== 10 ? byte.toString() + line() : "";
        }
        const word: string = [line(), line(), line()][1].split(" ")[0];
        if (word === "crash") throw new Error("broken");
        if (word === "hungry") new ArrayBuffer(2 ** 36);
        if (word !== "unflushed") console.log(word === "chatty" ? "hello" : `guess ${word}`);
        line();
        """,
    "cpp": """
        #include <cstdio>
        #include <stdexcept>
        #include <string>
        char text[20];
        char* volatile kept;
        int main() {
            scanf("%*d %19s %*s %*d", text);
            std::string word = text;
            if (word == "crash") throw std::runtime_error("broken");
            if (word == "hungry") kept = new char[1LL << 36];
            puts(word == "chatty" ? "hello" : ("guess " + word).c_str());
            if (word != "unflushed") fflush(stdout);
            scanf("%*d");
        }
        """,
    "java": """
        import java.io.PrintWriter;
        import java.util.Scanner;
        public class Player implements Runnable {
            public static void main(String[] args) { new Thread(new Player()).start(); }
            public void run() {
                Scanner in = new Scanner(System.in);
                PrintWriter out = new PrintWriter(System.out);
                String word = new String[] {in.next(), in.next(), in.next(), in.next()}[1];
                if (word.equals("crash")) throw new IllegalStateException("broken");
                if (word.equals("hungry")) out.println(new long[1 << 30].length);
                out.println(word.equals("chatty") ? "hello" : "guess " + word);
                if (!word.equals("unflushed")) out.flush();
                in.nextInt();
            }
        }
        """,
}
VERDICTS = {"plays": "AC", "crash": "RTE", "hungry": "MLE", "chatty": "PE", "unflushed": "ILE"}
SUFFIXES = slow_except(PROGRAMS, "js")


@pytest.fixture
def played(play):
    """The judge keeps a build, so each program is compiled once."""

    def played(suffix, scenario):
        need(suffix)
        suite = guess_suite(f"secret: {scenario}", [scenario, "z" * len(scenario)])
        [game] = play(PROGRAMS[suffix], suite, name=f"program.{suffix}", program=True)
        return game

    return played


@pytest.mark.parametrize("scenario", VERDICTS)
@pytest.mark.parametrize("suffix", SUFFIXES)
def test_the_verdict_of_a_program(played, suffix, scenario):
    game = played(suffix, scenario)
    assert game.verdict == VERDICTS[scenario], game
    assert ("forget to flush" in game.message) == (scenario == "unflushed")


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_crash_shows_its_cause_and_its_line(played, suffix):
    game = played(suffix, "crash")
    line = PROGRAMS[suffix].partition("broken")[0].count("\n")
    assert "broken" in game.message
    assert f'File "program.{suffix}", line {line}' in game.output


def test_node_program_may_read_all_of_its_input_by_name(play):
    need("js")
    source = """
        const lines = require("fs").readFileSync("/dev/stdin", "utf8").split("\\n");
        console.log("answer", lines[2] - 1);
        """
    assert [game.verdict for game in play(source, LADDER, name="a.js", program=True)] == ["AC"]
