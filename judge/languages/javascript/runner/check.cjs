// Parse each file without running it, and note which are ES modules.
// A syntax error is left uncaught: for a module, only Node's own report gives the line.
"use strict";

const fs = require("fs");
const vm = require("vm");

const MODULE_SYNTAX = /import statement|token 'export'|import\.meta|await is only valid/;

function isModule(code, name) {
  try {
    vm.compileFunction(code, [], { filename: name });
    return false;
  } catch (scriptError) {
    try {
      new vm.SourceTextModule(code, { identifier: name });
    } catch (moduleError) {
      throw MODULE_SYNTAX.test(scriptError.message) ? moduleError : scriptError;
    }
    return true;
  }
}

const marks = require("./codes.json").map((code, index) => {
  fs.writeSync(2, `checking ${index}\n`);
  return isModule(code.replace(/^#!/, "//"), `own-${index}`);
});
fs.writeFileSync("modules.json", JSON.stringify(marks));
