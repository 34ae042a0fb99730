// A module's end of the line protocol.
"use strict";

const { readSync, writeSync } = require("fs");
const { describe, escape, noun, read, toText } = require("./values.cjs");

const [INPUT, OUTPUT] = [3, 4];
const chunk = Buffer.allocUnsafe(1 << 16);
const STOPPED = Symbol("the game is over");
let isClosed = false;
let mayBeStopped = false;
let received = "";
let tokens = [];
let taken = 0;

// Whatever a solution sends or prints once its game is over ends the process.
function writeAll(descriptor, data) {
  if (isClosed) process.reallyExit(1);
  for (let sent = 0; sent < data.length; ) sent += writeSync(descriptor, data, sent);
}

function write(line) {
  writeAll(OUTPUT, Buffer.from(line + "\n"));
}

function receive() {
  const length = readSync(INPUT, chunk);
  if (length === 0) process.reallyExit(1);
  received += chunk.toString("latin1", 0, length);
}

function readLine() {
  let end;
  while ((end = received.indexOf("\n")) < 0) receive();
  const line = received.slice(0, end);
  received = received.slice(end + 1);
  if (!mayBeStopped || line !== "!stop") return line;
  isClosed = true;
  throw STOPPED;
}

// For a game of a series, which the judge may stop.
function open() {
  isClosed = false;
  mayBeStopped = true;
}

function close() {
  isClosed = true;
}

function awaitGame() {
  writeSync(OUTPUT, "!end\n");
  receive();
}

function nextToken() {
  while (taken === tokens.length) [tokens, taken] = [readLine().match(/\S+/g) ?? [], 0];
  return tokens[taken++];
}

// A parameter without a type is the object that has the callbacks.
function readArguments({ parameters, callbacks }, master) {
  const values = parameters.map((type) => (type ? read(nextToken, type) : master));
  if (callbacks.length) nextToken();
  return values;
}

// Arguments beyond those declared are ignored, as `map` and `forEach` pass some.
function callback({ name, parameters, returns }) {
  return (...values) => {
    let line = name;
    parameters.forEach((type, index) => {
      const text = toText(values[index], type);
      if (text === undefined) {
        throw new TypeError(`${name}() takes ${noun(type)}, not ${describe(values[index])}`);
      }
      line += " " + text;
    });
    write(line);
    if (returns) return read(nextToken, returns);
    nextToken();
  };
}

function functions({ callbacks }) {
  return Object.fromEntries(callbacks.map((each) => [each.name, callback(each)]));
}

function answer(value, type) {
  const text = toText(value, type);
  write(text === undefined ? `!returned ${escape(describe(value))}` : `answer ${text}`);
}

function fail(stage, { file = "", line = 0, message, trace = "" }) {
  write(`!error ${stage} ${escape(file)} ${line} ${escape(message)} ${escape(trace)}`);
}

module.exports = {
  answer,
  awaitGame,
  close,
  describe,
  fail,
  functions,
  isClosed: () => isClosed,
  open,
  readArguments,
  write,
  writeAll,
};
