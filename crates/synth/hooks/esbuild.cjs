// Has esbuild say which files went into a bundle, as its imports can lead anywhere.
'use strict';

const childProcess = require('node:child_process');
const fs = require('node:fs');
const Module = require('node:module');
const path = require('node:path');
const { aroundResolve, note } = require('./run.cjs');

const { existsSync, readFileSync, rmSync } = fs;
const OUR_METAFILE = path.join(__dirname, `metafile-${process.pid}.json`);
const PACKAGE_MAIN = path.join('node_modules', 'esbuild', 'lib', 'main.js');

/**
 * Whether a command runs esbuild, by itself, through a package manager or in a shell.
 * @param {string[]} words
 */
function isEsbuild(words) {
  return /(^|[\s/\\'"])esbuild(\.cmd|\.exe)?['"]?\s+['"]?--(bundle|version)/.test(words.join(' '));
}

/**
 * Adds `--metafile` to the arguments of esbuild, or to the line for a shell that holds them.
 * @param {string[]} words
 */
function withMetafile(words) {
  const option = `--metafile=${OUR_METAFILE}`;
  if (words.includes('--bundle')) return [...words, option];
  // The path must mean the same to every shell.
  if (/["$`%!]/.test(option)) return words;
  return words.map((word) => word.replace(' --bundle ', () => ` --bundle "${option}" `));
}

/**
 * @param {() => { inputs: object }} metafile
 * @param {string} folder Where esbuild ran.
 */
function noteInputs(metafile, folder) {
  try {
    for (const input of Object.keys(metafile().inputs)) {
      const file = path.resolve(folder, input);
      if (existsSync(file)) note('read', file);
    }
  } catch {
    note('started', 'esbuild');
  }
}

/** Must be called before `spawnSync` is otherwise watched, which then does not see our argument. */
function traceBundles() {
  childProcess.spawnSync = new Proxy(childProcess.spawnSync, {
    apply(spawn, self, args) {
      const [program, words, options] = args;
      const line = Array.isArray(words) ? words.join(' ') : '';
      // In a container, esbuild sees only the folders that are mounted.
      const isLocal = line.includes('--bundle') && !line.includes('/asset-output');
      if (!isLocal || !isEsbuild([program, ...words])) return Reflect.apply(spawn, self, args);
      const own = /--metafile=(?:"([^"]+)"|(\S+))/.exec(line);
      const given = own ? args : [program, withMetafile(words), options];
      const result = Reflect.apply(spawn, self, given);
      const folder = String(options?.cwd ?? '.');
      const metafile = own ? path.resolve(folder, own[1] ?? own[2] ?? '') : OUR_METAFILE;
      noteInputs(() => JSON.parse(readFileSync(metafile, 'utf8')), folder);
      rmSync(OUR_METAFILE, { force: true });
      return result;
    },
  });
}

/**
 * Replaces the exports of esbuild's package with ones whose builds are traced.
 * @param {NodeJS.Module} loaded
 */
function traceLibrary(loaded) {
  const esbuild = loaded.exports;
  // esbuild keeps the folder in which it was loaded.
  const startFolder = process.cwd();
  /**
   * @param {any} asked The app's options.
   * @param {any} used The copy that esbuild was given, which a plugin may have changed.
   * @param {any} result
   */
  const finish = (asked, used, result) => {
    noteInputs(() => result.metafile, used.absWorkingDir ?? startFolder);
    const mayBeWanted = asked?.metafile || asked?.plugins?.length;
    return mayBeWanted ? result : Object.assign(result, { metafile: undefined });
  };
  /** @type {Record<string, (options: any) => unknown>} */
  const traced = {
    buildSync(options) {
      const used = { ...options, metafile: true };
      return finish(options, used, esbuild.buildSync(used));
    },
    async build(options) {
      const used = { ...options, metafile: true };
      return finish(options, used, await esbuild.build(used));
    },
    context(options) {
      note('program', options?.absWorkingDir ?? startFolder);
      note('started', 'esbuild');
      return esbuild.context(options);
    },
  };
  if (!esbuild.context) delete traced.context;
  const exports = { ...esbuild, ...traced };
  exports.default = exports;
  loaded.exports = Object.defineProperty(exports, '__esModule', { value: true });
}

/**
 * An `import` gets the exports as they are when the module's code has run, so they are replaced at
 * that moment. A module that has run already is put into the cache anew.
 * @param {string} file
 */
function loadTraced(file) {
  const known = require.cache[file];
  const isBeingImported = known && !known.loaded;
  /** @type {any} */
  const entry = isBeingImported ? known : new Module(file);
  entry._compile = (/** @type {unknown[]} */ ...args) => {
    if (known?.loaded) entry.exports = known.exports;
    else Object.getPrototypeOf(entry)._compile.apply(entry, args);
    traceLibrary(entry);
  };
  require.cache[file] = entry;
  if (!isBeingImported) entry.load(file);
}

/** An app may also call esbuild as a library, which tsx may have loaded already. */
function traceLibraries() {
  /** @type {Set<string>} */
  const seen = new Set();
  /** @param {string} file */
  const consider = (file) => {
    if (!file.endsWith(PACKAGE_MAIN) || seen.has(file)) return;
    seen.add(file);
    loadTraced(file);
  };
  Object.keys(require.cache).forEach(consider);
  aroundResolve((search) => {
    const file = search();
    consider(file);
    return file;
  });
}

module.exports = { PACKAGE_MAIN, isEsbuild, traceBundles, traceLibraries };
