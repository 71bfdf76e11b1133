// Calls a function once for each query. `mod.rs` describes the arguments and the output.
"use strict";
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
  endStep(solve ? "found" : "missing");
  for (const query of solve ? fs.readFileSync(queries, "utf8").trim().split("\n") : []) {
    let returned;
    try {
      returned = solve(...query.split(" "));
      // Any other wait would let the file's own tests run, and print, between two calls.
      if (returned instanceof Promise) returned = await returned;
    } catch (thrown) {
      returned = rethrowUnlessExit(thrown);
    }
    endStep(returned);
  }
}

/**
 * Whatever the file left to run later, such as its tests, must not change the status.
 * @param {number} status
 * @param {string} message
 */
function finish(status, message) {
  process.removeAllListeners("exit").on("uncaughtException", () => {});
  process.stdout.write("", () => process.stderr.write(message, () => exit(status)));
}

process.exit = () => {
  throw EXIT;
};
main().then(
  () => finish(0, ""),
  (error) => finish(1, inspect(error) + "\n")
);
