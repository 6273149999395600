// What Kumiki says about this run of the app, and the way to report back.
'use strict';

const fs = require('node:fs');
const Module = require('node:module');
const path = require('node:path');

/**
 * @typedef {object} Standby
 * @property {string} folder Where the sockets are.
 * @property {number | null} owner The process that the standby should not outlive.
 * @property {number} idleSeconds
 */

/**
 * @typedef {object} Settings
 * @property {boolean} traceReads
 * @property {boolean} skipsNpx
 * @property {boolean} directEsbuild
 * @property {Standby | null} standby
 * @property {string[]} [library] For a process that waits: aws-cdk-lib's files in the last run.
 */

/** @type {Settings} */
const settings = JSON.parse(fs.readFileSync(path.join(__dirname, 'settings.json'), 'utf8'));

const report = fs.openSync(path.join(__dirname, 'report.jsonl'), 'a');
const { readFileSync: readUntraced, writeSync } = fs;
/** @type {Set<string>} */
const noted = new Set();

/**
 * Adds a line to the report at once, as the app may end in any way.
 * @param {string} kind
 * @param {string} subject
 */
function note(kind, subject) {
  const line = `${JSON.stringify([kind, subject])}\n`;
  if (!noted.has(line)) writeSync(report, line);
  noted.add(line);
}

/**
 * Calls `around` in place of Node's search for each module that is required.
 * @param {(search: () => string, request: unknown, from: string | undefined) => string} around
 *   Gets that search, the module's name and the file that asks. Gives the file to load.
 */
function aroundResolve(around) {
  const loader = /** @type {any} */ (Module);
  loader._resolveFilename = new Proxy(loader._resolveFilename, {
    apply: (resolve, self, args) =>
      around(() => Reflect.apply(resolve, self, args), args[0], args[1]?.filename ?? undefined),
  });
}

module.exports = { aroundResolve, note, readUntraced, settings };
