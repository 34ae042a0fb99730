// Play a game with a module or a program, or a series of games with a module.
// The judge trusts nothing that happens here.
"use strict";

const { readFileSync, writeSync } = require("fs");
const channel = require("./channel.cjs");
const { OwnFiles } = require("./modules.cjs");

const plan = JSON.parse(readFileSync(`${__dirname}/plan.json`, "utf8"));
const { signature } = plan;
const isSeries = !plan.program && process.argv.splice(2)[0] === "series";
const exit = process.exit.bind(process);
const LEFT_WHILE_LOADING = Symbol("exit");
const CURRIED = "solution";
const EXHAUSTED = /buffer allocation failed|Maximum call stack/;
const usual = signature.names.flatMap((name) => [name, `Solution.${name}`]);
const entries = plan.entry ? [plan.entry] : [...usual, "default"];
let stage = "load";

// Tell the judge of a crash. True if the process can still serve another game.
function report(error) {
  const account = require("./diagnosis.cjs").diagnose(error, plan);
  if (plan.program) {
    writeSync(2, `${account.trace}\n${account.message.split("\n")[0]}\n`);
  } else {
    channel.fail(/buffer allocation failed/.test(account.message) ? "memory" : stage, account);
  }
  return stage === "run" && !EXHAUSTED.test(account.message);
}

function crash(error) {
  if (!channel.isClosed()) report(error);
  process.reallyExit(1);
}

function giveUp(message) {
  channel.fail(stage, { message });
  exit(1);
}

// The function that the entry stands for, ready to be called, if the file has it.
function find(own, entry) {
  const [name, member] = entry.split(".");
  const { exports } = own;
  const fallback = typeof exports === "function" ? exports : exports?.default;
  const named = name === "default" || fallback?.name === name ? fallback : fallback?.[name];
  const found = own.variable(name) ?? exports?.[name] ?? named;
  if (!member) return typeof found === "function" ? found : undefined;
  if (typeof found?.[member] === "function") return found[member].bind(found);
  const isMethod = found?.prototype && (plan.entry || member in found.prototype);
  return isMethod ? (...values) => new found()[member](...values) : undefined;
}

// Test code at the top level may end with process.exit().
async function load(own) {
  process.exit = () => {
    throw LEFT_WHILE_LOADING;
  };
  try {
    await own.load();
  } catch (error) {
    if (error !== LEFT_WHILE_LOADING) throw error;
  }
  process.exit = exit;
}

async function playModule() {
  const calls = signature.global_calls ? signature.callbacks.map(({ name }) => name) : [];
  const wanted = [...entries.map((entry) => entry.split(".")[0]), ...calls];
  const own = new OwnFiles(plan, [...new Set(wanted)]);
  const queues = require("./queues.cjs");
  Object.assign(globalThis, queues);
  const offered = [...Object.keys(queues), ...own.libraries.defineGlobals()];
  process.on("beforeExit", () => giveUp("it waits for a promise that nothing will settle"));
  const series = isSeries ? require("./series.cjs").start(plan.uses, offered) : null;
  if (series) own.prepareForSeries(plan.body, series.noteModule.bind(series));
  if (isSeries) channel.open();
  channel.write("!ready");
  playGame(own, series);
}

// No `await` lies between a game's last step and its end, in which a leftover promise could act.
function playGame(own, series) {
  const end = (leave) => {
    if (!series?.end()) leave();
    series.awaitGame().then(() => playGame(own, series), crash);
  };
  const fail = (error) => {
    if (!channel.isClosed() && !report(error)) process.reallyExit(1);
    end(() => process.reallyExit(1));
  };
  callEntry(own, () => end(() => exit(0))).catch(fail);
}

async function callEntry(own, end) {
  own.forget();
  stage = "load";
  const functions = channel.functions(signature);
  const globals = signature.global_calls ? functions : {};
  // The computed key gives the function its name, which messages show.
  const Master = { [signature.master]: function () {} }[signature.master];
  Object.assign(Master.prototype, functions);
  Object.assign(globalThis, { [signature.master]: Master }, globals);
  const values = channel.readArguments(signature, new Master());
  await load(own);
  const entry = entries.map((each) => find(own, each)).find(Boolean);
  const missing = `no entry point: ${entries[0]} is not defined once the file has loaded`;
  if (!entry) giveUp(plan.remark || missing);
  // The file may have stand-ins for the judge's functions, for tests of its own.
  Object.assign(globalThis, globals);
  for (const [name, value] of Object.entries(globals)) {
    if (!own.assign(name, value)) giveUp(`its own ${name} hides the judge's; leave it out`);
  }
  stage = "run";
  const isCurried = signature.global_calls && plan.entry === CURRIED && !usual.includes(CURRIED);
  const play = isCurried ? entry(...Object.values(globals)) : entry;
  if (typeof play !== "function") {
    throw new TypeError(`${CURRIED}() must return a function, not ${channel.describe(play)}`);
  }
  const result = await play(...values);
  if (signature.returns && !channel.isClosed()) channel.answer(result, signature.returns);
  end();
}

async function playProgram() {
  const own = new OwnFiles(plan, []);
  writeSync(1, "!ready\n");
  await own.load();
}

// Node's own streams hold back what a full pipe cannot take, and a busy solver never sends it.
function printAtOnce(name, fd) {
  let stream;
  const write = (data, _encoding, done) => {
    channel.writeAll(fd, data);
    done();
  };
  const get = () => (stream ??= Object.assign(new (require("stream").Writable)({ write }), { fd }));
  Object.defineProperty(process, name, { get, configurable: true });
}

// Node catches these: it raises two again as if they were its own, and starts a debugger on the
// third. Taking away a signal's last listener gives it the system's default.
function dieBySignals() {
  for (const signal of ["SIGINT", "SIGTERM", "SIGUSR1"]) {
    process.on(signal, exit).off(signal, exit);
  }
}

dieBySignals();
require("./measures.cjs");
printAtOnce("stdout", 1);
printAtOnce("stderr", 2);
Error.stackTraceLimit = 40;
process.on("uncaughtException", crash);
(plan.program ? playProgram : playModule)().catch(crash);
