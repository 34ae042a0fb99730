"""Sources that speak the protocol themselves. The first word says how to behave."""

import pytest

from tests.languages.toolchains import games_by_case, need
from tests.support import LADDER

PROGRAMS = {
    "js": """
        const lines = [];
        require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
          if (lines.push(line) === 4) process.exit(0);
          if (lines.length < 3 || require.main !== module) return;
          const [mood] = lines[1].split(" ");
          if (mood === "crash") throw new Error("broken");
          if (mood === "hungry") new ArrayBuffer(2 ** 36);
          if (mood !== "unflushed") console.log(mood === "chatty" ? "hello" : `guess ${mood}`);
        });
        """,
    "ts": """
        import { readSync } from "fs";
        function line(): string {
          const byte = Buffer.alloc(1);
          return readSync(0, byte) && byte[0] !== 10 ? byte.toString() + line() : "";
        }
        const mood: string = [line(), line(), line()][1].split(" ")[0];
        if (mood === "crash") throw new Error("broken");
        if (mood === "hungry") new ArrayBuffer(2 ** 36);
        if (mood !== "unflushed") console.log(mood === "chatty" ? "hello" : `guess ${mood}`);
        line();
        """,
    "cpp": """
        #include <cstdio>
        #include <stdexcept>
        #include <string>
        char word[20];
        char* volatile kept;
        int main() {
            scanf("%*d %19s %*s %*d", word);
            std::string mood = word;
            if (mood == "crash") throw std::runtime_error("broken");
            if (mood == "hungry") kept = new char[1LL << 36];
            puts(mood == "chatty" ? "hello" : ("guess " + mood).c_str());
            if (mood != "unflushed") fflush(stdout);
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
                String mood = new String[] {in.next(), in.next(), in.next(), in.next()}[1];
                if (mood.equals("crash")) throw new IllegalStateException("broken");
                if (mood.equals("hungry")) out.println(new long[1 << 30].length);
                out.println(mood.equals("chatty") ? "hello" : "guess " + mood);
                if (!mood.equals("unflushed")) out.flush();
                in.nextInt();
            }
        }
        """,
}
VERDICTS = {"plays": "AC", "crash": "RTE", "hungry": "MLE", "chatty": "PE", "unflushed": "ILE"}


@pytest.mark.parametrize("suffix", PROGRAMS)
def test_program(suffix, write, warm_judge):
    need(suffix)
    cases = (f"{{name: {m}, words: [{m}, {'z' * len(m)}], secret: {m}}}" for m in VERDICTS)
    suite = write("suite.yaml", f"problem: guess-the-word\ncases: [{', '.join(cases)}]")
    source = write(f"program.{suffix}", PROGRAMS[suffix])

    games = games_by_case(warm_judge, source, suite, program=True)

    assert {mood: game.verdict for mood, game in games.items()} == VERDICTS, games
    assert "forget to flush" in games["unflushed"].message
    assert "broken" in games["crash"].message
    line = source.read_text().partition("broken")[0].count("\n") + 1
    assert f'File "{source.name}", line {line}' in games["crash"].output


def test_node_program_may_read_all_of_its_input_by_name(play):
    need("js")
    source = """
        const lines = require("fs").readFileSync("/dev/stdin", "utf8").split("\\n");
        console.log("answer", lines[2] - 1);
        """
    assert [game.verdict for game in play(source, LADDER, name="a.js", program=True)] == ["AC"]
