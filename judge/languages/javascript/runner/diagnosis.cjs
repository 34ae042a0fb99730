// Tell a solution's author what an exception means, and where in their own code it arose.
"use strict";

const fs = require("fs");
const { describe } = require("./channel.cjs");
const { absence } = require("./libraries.cjs");
const { FOLDER } = require("./modules.cjs");

const MOST_FRAMES = 8;
const FRAME = /^ +at (?:async )?(?:(.*?) \()?own:(.*):(\d+):(\d+)\)?$/gm;
const ADVICE = [
  [/Maximum call stack/, "the recursion may never end"],
  [/Cannot find module/, "a solution has Node's modules, LeetCode's, and the files beside it"],
  [/\bprompt is not defined/, "a solution gets its input as arguments, and has no keyboard"],
  [/EACCES|EPERM/, "the sandbox lets a solver reach only its own files and its scratch folder"],
  [/\b(Min|Max)?Heap is not defined/, "of LeetCode's data structures, only the queues are here"],
];

function cause(error, { libraries, signature }) {
  if (!(error instanceof Error)) return `threw ${describe(error)}`;
  const headline = `${error.name}: ${error.message}`.slice(0, 300);
  const missing = absence(error, libraries);
  if (missing) return `${headline}; ${missing}`; // Of a program's message only one line is shown.
  const { master, callbacks } = signature;
  const call = callbacks.find(({ name }) => error.message === `${master}.${name} is not a function`);
  if (call && !signature.global_calls) {
    const remedy = `call ${call.name} on the object that the entry point is given`;
    return `${headline}\n${master} is the class: ${remedy}`;
  }
  const advice = ADVICE.find(([sign]) => sign.test(headline));
  return advice ? `${headline}\n${advice[1]}` : headline;
}

function sourceLines(file) {
  return fs.readFileSync(`${FOLDER}/${file}`, "utf8").split("\n");
}

function originalLine({ sourceMap }, line, column) {
  if (!sourceMap) return line;
  const map = new (require("module").SourceMap)(JSON.parse(sourceMap));
  return (map.findEntry(line - 1, column - 1).originalLine ?? 0) + 1;
}

// The innermost first.
function ownFrames(error, scripts) {
  const frames = [];
  for (const [, within, file, line, column] of `${error?.stack}`.matchAll(FRAME)) {
    const script = scripts.find(({ name }) => name === file);
    if (script) frames.push({ within, file, line: originalLine(script, +line, +column) });
  }
  return frames.length ? frames : failedImport(error, scripts);
}

// An `import` statement fails before any code runs, so no stack leads to it.
function failedImport(error, scripts) {
  const specifier = error?.specifier ?? /requested module '(.*?)'/.exec(error?.message)?.[1];
  if (!specifier) return [];
  for (const { name: file } of scripts) {
    const line = sourceLines(file).findIndex((text) => text.includes(specifier)) + 1;
    if (line && file === (error.importer ?? file)) return [{ file, line }];
  }
  return [];
}

function diagnose(error, plan) {
  const runs = [];
  for (const frame of ownFrames(error, plan.scripts)) {
    const last = runs.at(-1);
    if (last?.file === frame.file && last.line === frame.line) last.repeats = true;
    else runs.push(frame);
  }
  const paragraphs = runs.slice(0, MOST_FRAMES).map(({ within, file, line, repeats }) => {
    const place = within && !within.includes("<anonymous>") ? `, in ${within}` : "";
    const code = (sourceLines(file)[line - 1] ?? "").trim().slice(0, 160);
    const note = repeats ? "\n  (this call repeats)" : "";
    return `File "${file}", line ${line}${place}\n  ${code}${note}`;
  });
  return { ...runs[0], message: cause(error, plan), trace: paragraphs.reverse().join("\n") };
}

module.exports = { diagnose };
