// Let one process serve many games, each of which finds it as a fresh one would be.
"use strict";

const vm = require("vm");
const builtins = require("./builtins.cjs");
const channel = require("./channel.cjs");

// The language's own globals are safe, except for those that start work or reach Node's.
const UNSAFE = ["Atomics", "FinalizationRegistry", "Function", "WebAssembly", "console", "eval"];
// Node's globals hide timers, listeners and other state. These uses of them leave none.
const SAFE_USES = [
  /^console\.(assert|debug|dir|error|info|log|table|warn)\($/,
  /^process\.(cpuUsage|exit|hrtime(\.bigint)?|memoryUsage|std(out|err)\.write|uptime)\($/,
  /^process\.(argv|env|pid)\b/,
  /^(Buffer\.(alloc|from)|performance\.now|process|structuredClone)\($/,
];
const SAFE_MODULE = /^(node:)?assert(\/strict)?$/;
const MAKES_PROMISES = /^(async|await|Promise|Array\.fromAsync)\b|^import\(/;
// A solution can reach these from a literal or an exception, without naming them.
const UNNAMED = [Array, Boolean, Error, Number, Object, Promise, RegExp, String, [].values()];

const head = (use) => use.split(/[.(]/, 1)[0];
const activeResources = process.getActiveResourcesInfo;
// lodash can set one for a solution that names no timer.
const hasTimer = () => activeResources().includes("Timeout");
const nextTurn = () => new Promise(setImmediate);

class Series {
  #hasPromises;
  #hasUnsafeModule = false;
  #draw = Math.random;

  constructor(globals, hasPromises) {
    this.#hasPromises = hasPromises;
    // V8 starts the generator of each new context from --random-seed.
    const random = () => {
      const draw = (this.#draw ??= vm.runInNewContext("Math.random"));
      return draw();
    };
    Math.random = random;
    [...UNNAMED, process.argv, process.env].forEach(builtins.watch);
    builtins.watchGlobals(globals);
  }

  noteModule(name, exports) {
    if (SAFE_MODULE.test(name)) builtins.watch(exports);
    else this.#hasUnsafeModule = true;
  }

  // False if the process cannot serve another game.
  end() {
    channel.close();
    return !this.#hasUnsafeModule && builtins.restore() && !hasTimer();
  }

  async awaitGame() {
    channel.awaitGame();
    // Nothing tells whether a promise has work left, and none of it may count for the last game.
    // So it runs now. If it shows, the process dies, and the judge plays this game in a new one.
    await nextTurn();
    if (this.#hasPromises && !this.end()) process.reallyExit(1);
    this.#draw = null;
    channel.open();
  }
}

// `uses` are the names in the solution's code, such as `Math.max(`. Null if one is not safe.
function start(uses, offered) {
  const safe = new Set([...vm.runInNewContext("Reflect.ownKeys(globalThis)"), ...offered]);
  for (const name of [...UNSAFE, "globalThis"]) safe.delete(name);
  const globals = uses.filter((use) => Object.hasOwn(globalThis, head(use)));
  const others = globals.filter((use) => !safe.has(head(use)));
  if (!others.every((use) => SAFE_USES.some((pattern) => pattern.test(use)))) return null;
  const watched = new Set(globals.map(head).filter((name) => safe.has(name)));
  const hasPromises = uses.some((use) => MAKES_PROMISES.test(use));
  return new Series([...watched], hasPromises);
}

module.exports = { start };
