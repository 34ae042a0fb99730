// A module's end of the line protocol.
"use strict";

const { readSync, writeSync } = require("fs");

const [INPUT, OUTPUT] = [3, 4];
const LONGEST_STRING = 4096;
const NOUNS = { int: "an integer", str: "a string", bool: "true or false" };
const chunk = Buffer.allocUnsafe(1 << 16);
let received = "";

function escape(text) {
  if (/^[!-$&-~]+$/.test(text)) return text;
  const hex = (byte) => "%" + byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0");
  return Buffer.from(text).toString("latin1").replace(/[^!-$&-~]/g, hex) || "%";
}

function fromToken(token, kind) {
  if (kind === "bool") return token === "true";
  if (kind === "int") return Number.isSafeInteger(Number(token)) ? Number(token) : BigInt(token);
  return token === "%" ? "" : token.includes("%") ? decodeURIComponent(token) : token;
}

// Undefined if the value is not of that kind.
function toToken(value, kind) {
  if (kind === "str") {
    const text = value instanceof String ? String.prototype.valueOf.call(value) : value;
    return typeof text === "string" ? escape(text.slice(0, LONGEST_STRING)) : undefined;
  }
  if (kind === "bool") return typeof value === "boolean" ? `${value}` : undefined;
  const digits = typeof value === "bigint" || Number.isInteger(value) ? `${BigInt(value)}` : "";
  return digits && digits.length < 90 ? digits : undefined;
}

function describe(value) {
  if (value === undefined || value === null || typeof value === "boolean") return `${value}`;
  const options = { depth: 1, breakLength: Infinity, compact: true, customInspect: false };
  const text = require("util").inspect(value, options);
  const noun = Array.isArray(value) ? "array" : typeof value;
  return `the ${noun} ${text.length <= 60 ? text : text.slice(0, 57) + "..."}`;
}

function writeAll(descriptor, data) {
  for (let sent = 0; sent < data.length; ) sent += writeSync(descriptor, data, sent);
}

function write(line) {
  writeAll(OUTPUT, Buffer.from(line + "\n"));
}

function readLine() {
  let end;
  while ((end = received.indexOf("\n")) < 0) {
    const length = readSync(INPUT, chunk);
    if (length === 0) process.reallyExit(1);
    received += chunk.toString("latin1", 0, length);
  }
  const line = received.slice(0, end);
  received = received.slice(end + 1);
  return line;
}

function readValue(kind) {
  const line = readLine();
  if (!kind.startsWith("list")) return fromToken(line, kind);
  const [items, itemKind] = [readLine(), kind.slice(5, -1)];
  return items ? items.split(" ").map((item) => fromToken(item, itemKind)) : [];
}

function readArguments({ parameters, callbacks }) {
  const values = Object.values(parameters).map(readValue);
  if (callbacks.length) readLine();
  return values;
}

// Arguments beyond those declared are ignored, as `map` and `forEach` pass some.
function method({ name, parameters, returns }) {
  return (...values) => {
    let line = name;
    for (let index = 0; index < parameters.length; index++) {
      const [kind, value] = [parameters[index], values[index]];
      const token = toToken(value, kind);
      if (!token) throw new TypeError(`${name}() takes ${NOUNS[kind]}, not ${describe(value)}`);
      line += " " + token;
    }
    write(line);
    return fromToken(readLine(), returns);
  };
}

function masterClass({ callbacks, master }) {
  const Master = { [master]: function () {} }[master];
  for (const callback of callbacks) Master.prototype[callback.name] = method(callback);
  return Master;
}

function answer(value, kind) {
  const token = toToken(value, kind);
  write(token ? `answer ${token}` : `!returned ${escape(describe(value))}`);
}

function fail(stage, { file = "", line = 0, message, trace = "" }) {
  write(`!error ${stage} ${escape(file)} ${line} ${escape(message)} ${escape(trace)}`);
}

module.exports = { answer, describe, fail, masterClass, readArguments, write, writeAll };
