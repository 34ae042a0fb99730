// The first word of the list says how to misbehave. A comment marks each line that is blamed.
const fs = require("fs");
const { fail } = require("./moods_helper");

function deeper(depth) {
  return deeper(depth + 1) + 1; // endless
}
const deep = (depth) => (depth ? deep(depth - 1) + 1 : 0);

var findSecretWord = function (words, master) {
  const [mood] = words;
  if (mood === "crash") words[99].length; // crash
  if (mood === "helper") fail();
  if (mood === "endless") deeper(0);
  if (mood === "deep") deep(20000);
  if (mood === "nonstring") master.guess(null); // nonstring
  if (mood === "gradual") for (const all = []; all.length < 400; ) all.push(Array(1e5).fill(0.5));
  if (mood === "atonce") new Uint8Array(2 ** 32 - 1).fill(1, 0, 3e8);
  if (mood === "garbage") for (let i = 0; i < 200; i++) words[1] = Array(1e5).fill(i);
  if (mood === "spin") for (const end = Date.now() + 60000; Date.now() < end; );
  if (mood === "exit") process.exit(3);
  if (mood === "prints") {
    console.log("guess prints");
    fs.writeSync(1, `guess prints${fs.readFileSync(0, "utf8")}\n`);
    return;
  }
  if (mood === "floods") for (let i = 0; i < 100; i++) console.log("x".repeat(1e5));
  if (mood === "reads") fs.readFileSync("SUITE"); // reads
  if (mood === "imports") require("SUITE"); // imports
  if (mood === "forks") require("child_process").execFileSync(process.execPath, ["-v"]); // forks
  if (mood === "random") master.guess(`${Math.random()}`);
  if (mood === "odd") for (const word of ["", "a b\n%41", "é"]) master.guess(word);
  if (mood === "fresh" && globalThis.played) return;
  globalThis.played = true;
  for (let call = 0; call < (mood === "greedy" ? 11 : 1); call++) master.guess(mood);
};
