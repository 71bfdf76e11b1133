// Calls a function once for each query. `mod.rs` describes the arguments and the output.
"use strict";
const { once } = require("events");
const fs = require("fs");
const { createRequire } = require("module");
const path = require("path");
const process = require("process");
const { pathToFileURL } = require("url");
const { inspect } = require("util");
const vm = require("vm");

const [RETURNED, END, EXIT] = ["\x1f", "\x1e", Symbol("exit")];
const [file, name, queries] = process.argv.splice(2);
const exit = process.exit;
let hasExited = false;

/**
 * An `exit` ends only the step that calls it. An exception ends the run.
 * @param {unknown} thrown
 */
function rethrowUnlessExit(thrown) {
  if (thrown !== EXIT) throw thrown;
}

/** @param {unknown} returned */
function endStep(returned) {
  const text = typeof returned === "object" ? inspect(returned) : String(returned);
  process.stdout.write(RETURNED + text + END);
}

/** @returns {Promise<(name: string) => unknown>} gives the value of a top-level name */
async function load() {
  const source = fs.readFileSync(file, "utf8").replace(/^\uFEFF?#!/, "//");
  let script;
  try {
    script = new vm.Script(source, { filename: file });
  } catch (notAScript) {
    // It has `import` or `export`. A module's names are seen only from inside it.
    const copy = path.resolve("solution.mjs");
    const lookUp = "globalThis.chessqLookUp = (chessqName) => eval(chessqName);";
    fs.writeFileSync(copy, `${lookUp}${source}\n//# sourceURL=${pathToFileURL(file)}`);
    await import(pathToFileURL(copy).href).catch(rethrowUnlessExit);
    return globalThis.chessqLookUp;
  }
  try {
    script.runInThisContext();
  } catch (thrown) {
    rethrowUnlessExit(thrown);
  }
  return vm.runInThisContext;
}

/** @returns {Promise<Function | undefined>} */
async function loadFunction() {
  const module = { exports: {} };
  Object.assign(globalThis, { module, exports: module.exports, require: createRequire(file) });
  Object.assign(globalThis, { __filename: file, __dirname: path.dirname(file) });
  const builtIn = globalThis[name];
  const lookUp = await load();
  // The file's own examples and tests may still be running, and must not print during a call.
  await once(process, "beforeExit");
  await new Promise(setImmediate);
  const exported = Object.entries(module.exports);
  const candidates = new Map([[module.exports.name, module.exports], ...exported]);
  try {
    // Only a bare name is looked up, so no code in it can run.
    if (/^[\p{ID_Continue}$]+$/u.test(name)) candidates.set(name, lookUp(name));
  } catch (notDefined) {
    // It may still be exported.
  }
  const found = candidates.get(name);
  return typeof found === "function" && found !== builtIn ? found : undefined;
}

async function main() {
  const solve = await loadFunction();
  process.stderr.write(END);
  endStep((solve ? "found" : "missing") + (hasExited ? "" : " loaded"));
  const calls = fs.readFileSync(queries, "utf8").split("\n").slice(0, -1);
  for (const query of solve ? calls : []) {
    try {
      endStep(await solve(...query.split(" ")));
    } catch (thrown) {
      rethrowUnlessExit(thrown);
      endStep("");
    }
  }
}

/**
 * Whatever the file left to run at exit must not change the status.
 * @param {number} status
 * @param {string} message
 */
function finish(status, message) {
  process.removeAllListeners("exit");
  process.stdout.write("", () => process.stderr.write(message, () => exit(status)));
}

/** @param {unknown} thrown */
function failUnlessExit(thrown) {
  if (thrown !== EXIT) finish(1, inspect(thrown) + "\n");
}

process.exit = () => {
  hasExited = true;
  throw EXIT;
};
process.on("uncaughtException", failUnlessExit).on("unhandledRejection", failUnlessExit);
main().then(() => finish(0, ""), failUnlessExit);
