// Values as the protocol's tokens, and back. A type is `[name, itemTypes]`.
"use strict";

const LONGEST_STRING = 4096;
const NOUNS = {
  int: "an integer",
  long: "an integer",
  float: "a finite number",
  bool: "true or false",
  str: "a string",
  char: "one ASCII character",
};

function escape(text) {
  if (/^[!-$&-~]+$/.test(text)) return text;
  const hex = (byte) => "%" + byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0");
  return Buffer.from(text).toString("latin1").replace(/[^!-$&-~]/g, hex) || "%";
}

function read(nextToken, [name, items]) {
  if (name === "tuple") return items.map((item) => read(nextToken, item));
  const token = nextToken();
  if (name === "list") {
    const list = [];
    while (list.length < Number(token)) list.push(read(nextToken, items[0]));
    return list;
  }
  if (name === "bool") return token === "true";
  if (name === "float") return Number(token);
  if (name === "int" || name === "long") {
    return Number.isSafeInteger(Number(token)) ? Number(token) : BigInt(token);
  }
  if (token === "%") return "";
  return token.includes("%") ? decodeURIComponent(token) : token;
}

// Undefined if the value is not of that type.
function toText(value, [name, items]) {
  if (!items.length) return toToken(value, name);
  const spellsChars = typeof value === "string" && items[0][0] === "char";
  const isTypedArray = ArrayBuffer.isView(value) && !(value instanceof DataView);
  if (!Array.isArray(value) && !isTypedArray && !spellsChars) return undefined;
  if (name === "tuple" && value.length !== items.length) return undefined;
  const texts = name === "list" ? [value.length] : [];
  for (let index = 0; index < value.length; index++) {
    const text = toText(value[index], items[name === "list" ? 0 : index]);
    if (text === undefined) return undefined;
    texts.push(text);
  }
  return texts.join(" ");
}

function toToken(value, name) {
  if (name === "str" || name === "char") {
    const text = value instanceof String ? String.prototype.valueOf.call(value) : value;
    const fits = typeof text === "string" && (name === "str" || /^[\0-\x7f]$/.test(text));
    return fits ? escape(text.slice(0, LONGEST_STRING)) : undefined;
  }
  if (name === "bool") return typeof value === "boolean" ? `${value}` : undefined;
  if (name === "float" ? Number.isFinite(value) : Number.isSafeInteger(value)) return `${value}`;
  const digits = typeof value === "bigint" || Number.isInteger(value) ? `${BigInt(value)}` : "";
  return digits && digits.length < 90 ? digits : undefined;
}

function spelt([name, items]) {
  return items.length ? `${name}[${items.map(spelt).join(", ")}]` : name;
}

function noun(type) {
  return NOUNS[type[0]] ?? `a ${spelt(type)}`;
}

function describe(value) {
  if (value === undefined || value === null || typeof value === "boolean") return `${value}`;
  const options = { depth: 1, breakLength: Infinity, compact: true, customInspect: false };
  const text = require("util").inspect(value, options);
  const kind = Array.isArray(value) ? "array" : typeof value;
  return `the ${kind} ${text.length <= 60 ? text : text.slice(0, 57) + "..."}`;
}

module.exports = { describe, escape, noun, read, toText };
