// Strip the types from each file with Node's own support, which keeps every line in its place.
"use strict";

const { stripTypeScriptTypes } = require("module");

function strip(source) {
  try {
    return { code: stripTypeScriptTypes(source) };
  } catch (error) {
    const line = Number(/^.*:(\d+)\n/.exec(error.stack)?.[1] ?? 1);
    return { cause: error.message, line, invalid: error.code === "ERR_INVALID_TYPESCRIPT_SYNTAX" };
  }
}

require("fs").writeFileSync("stripped.json", JSON.stringify(require("./codes.json").map(strip)));
