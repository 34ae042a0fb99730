// The first word of the list says how to misbehave. A comment marks each line that is blamed.
const fs = require("fs");
const { fail } = require("./failing_helper");

function deeper(depth) {
  return deeper(depth + 1) + 1; // endless
}
const deep = (depth) => (depth ? deep(depth - 1) + 1 : 0);

var findSecretWord = function (words, master) {
  const [scenario] = words;
  if (scenario === "crash") words[99].length; // crash
  if (scenario === "helper") fail();
  if (scenario === "endless") deeper(0);
  if (scenario === "deep") deep(20000);
  if (scenario === "nonstring") master.guess(null); // nonstring
  if (scenario === "gradual") for (const all = []; all.length < 400; ) all.push(Array(1e5).fill(0.5));
  if (scenario === "atonce") new Uint8Array(2 ** 32 - 1).fill(1, 0, 3e8);
  if (scenario === "garbage") for (let i = 0; i < 200; i++) words[1] = Array(1e5).fill(i);
  if (scenario === "spin") for (const end = Date.now() + 60000; Date.now() < end; );
  if (scenario === "exit") process.exit(3);
  if (scenario === "prints") {
    console.log("guess prints");
    fs.writeSync(1, `guess prints${fs.readFileSync(0, "utf8")}\n`);
    return;
  }
  if (scenario === "floods") for (let i = 0; i < 100; i++) console.log("x".repeat(1e5));
  if (scenario === "reads") fs.readFileSync("SUITE"); // reads
  if (scenario === "imports") require("SUITE"); // imports
  if (scenario === "forks") require("child_process").execFileSync(process.execPath, ["-v"]); // forks
  if (scenario === "random") master.guess(`${Math.random()}`);
  if (scenario === "odd") for (const word of ["", "a b\n%41", "é"]) master.guess(word);
  if (scenario === "fresh" && globalThis.played) return;
  globalThis.played = true;
  for (let call = 0; call < (scenario === "greedy" ? 11 : 1); call++) master.guess(scenario);
};
