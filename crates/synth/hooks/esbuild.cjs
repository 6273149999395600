// Has esbuild say which files went into a bundle, as its imports can lead anywhere.
'use strict';

const childProcess = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { note } = require('./run.cjs');

const { existsSync, readFileSync, rmSync } = fs;
const OUR_METAFILE = path.join(__dirname, `metafile-${process.pid}.json`);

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
 * @param {string} metafile
 * @param {string} folder Where esbuild ran.
 */
function noteInputs(metafile, folder) {
  try {
    for (const input of Object.keys(JSON.parse(readFileSync(metafile, 'utf8')).inputs)) {
      const file = path.resolve(folder, input);
      if (existsSync(file)) note('read', file);
    }
  } catch {
    note('started', 'esbuild');
  }
  rmSync(OUR_METAFILE, { force: true });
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
      noteInputs(own ? path.resolve(folder, own[1] ?? own[2] ?? '') : OUR_METAFILE, folder);
      return result;
    },
  });
}

module.exports = { isEsbuild, traceBundles };
