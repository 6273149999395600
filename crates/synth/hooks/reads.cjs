// Reports the files that the app reads and the programs that it runs, for the synth cache.
'use strict';

const childProcess = require('node:child_process');
const fs = require('node:fs');
const Module = require('node:module');
const os = require('node:os');
const path = require('node:path');
const { fileURLToPath } = require('node:url');
const { isEsbuild, traceBundles, traceLibraries } = require('./esbuild.cjs');
const { aroundResolve, note } = require('./run.cjs');

const { existsSync, statSync } = fs;
/** @type {Set<string>} */
const seen = new Set();

/**
 * Says which file a path leads to before its first use, as it may lead to another at the end.
 * @param {string} file
 */
function noteInode(file) {
  if (seen.has(file)) return;
  seen.add(file);
  try {
    note('saw', `${statSync(file, { bigint: true, throwIfNoEntry: false })?.ino ?? '-'} ${file}`);
  } catch {
    note('saw', `- ${file}`);
  }
}

/**
 * @param {string} kind
 * @param {unknown} place A path in any form that `fs` takes. A descriptor was noted when opened.
 */
function notePath(kind, place) {
  const isFileUrl = place instanceof URL && place.protocol === 'file:';
  const text = isFileUrl ? fileURLToPath(place) : Buffer.isBuffer(place) ? String(place) : place;
  if (typeof text !== 'string') return;
  const file = path.resolve(text);
  noteInode(file);
  note(kind === 'read' && !existsSync(text) ? 'probe' : kind, file);
}

/**
 * Calls `observe` before each call of the function `name`, in each of its forms.
 * @param {any[]} owners
 * @param {string} name
 * @param {(...args: any[]) => void} observe
 */
function before(owners, name, observe) {
  for (const owner of owners) {
    for (const form of [name, `${name}Sync`].filter((form) => owner[form])) {
      owner[form] = new Proxy(owner[form], {
        apply(original, self, args) {
          observe(...args);
          return Reflect.apply(original, self, args);
        },
      });
    }
  }
}

/** @param {unknown} flags */
function isForReading(flags) {
  if (typeof flags === 'number') return !(flags & (fs.constants.O_WRONLY | fs.constants.O_CREAT));
  return typeof flags !== 'string' || flags.includes('r');
}

/**
 * What a program reads cannot be seen, so its folder and its arguments stand for it.
 * @param {unknown} program
 * @param {any[]} rest
 */
function noteProgram(program, ...rest) {
  const words = [program, ...(rest.find(Array.isArray) ?? [])].map(String);
  // jsii's second process reports for itself, and so do the builds of esbuild's service.
  if (words.some((word) => word.startsWith(__dirname) || word.startsWith('--service='))) return;
  const folder = String(rest.find((it) => it?.cwd)?.cwd ?? '.');
  notePath('program', folder);
  if (!isEsbuild(words)) note('started', String(program).replace(/\s.*/s, ''));
  // A colon may part two paths, or follow a drive's letter.
  const parts = words.flatMap((word) => [word, ...word.split(/[\s=,;'"]/)]);
  for (const word of new Set(parts.flatMap((part) => [part, ...part.split(':')]))) {
    const place = path.resolve(folder, word);
    if ((path.isAbsolute(word) || word.includes('..')) && existsSync(place)) note('program', place);
  }
}

/**
 * Node looks for a module without `fs`. Another file may answer to the same path next time.
 * @param {unknown} request
 * @param {string | undefined} from
 */
function noteRequest(request, from) {
  if (typeof request !== 'string' || !from || from.includes('node_modules')) return;
  if (!request.startsWith('.') && !path.isAbsolute(request)) return;
  const place = path.resolve(path.dirname(from), request);
  for (const ending of ['', '.js', '.json', '.ts']) notePath('probe', place + ending);
  for (const name of ['package.json', 'index.js']) notePath('probe', path.join(place, name));
}

/** @param {unknown} folder */
function noteScratch(folder) {
  notePath('temporary', folder);
  return folder;
}

traceBundles();
aroundResolve((search, request, from) => {
  noteRequest(request, from);
  return search();
});
const files = [fs, fs.promises];
for (const name of ['readFile', 'copyFile', 'createReadStream']) {
  before(files, name, (file) => notePath('read', file));
}
for (const name of ['access', 'exists', 'lstat', 'readlink', 'stat']) {
  before(files, name, (file) => notePath('probe', file));
}
for (const name of ['opendir', 'readdir']) {
  before(files, name, (folder, options) => notePath(options?.recursive ? 'tree' : 'list', folder));
}
before(files, 'open', (file, flags) => isForReading(flags) && notePath('read', file));
before(files, 'cp', (source) => notePath('tree', source));
before([process], 'loadEnvFile', (file) => notePath('read', file ?? '.env'));
for (const name of ['exec', 'execFile', 'fork', 'spawn']) before([childProcess], name, noteProgram);
fs.mkdtempSync = new Proxy(fs.mkdtempSync, {
  apply: (make, self, args) => noteScratch(Reflect.apply(make, self, args)),
});
fs.promises.mkdtemp = new Proxy(fs.promises.mkdtemp, {
  apply: (make, self, args) => Reflect.apply(make, self, args).then(noteScratch),
});
fs.mkdtemp = new Proxy(fs.mkdtemp, {
  apply(make, self, args) {
    const done = args.pop();
    /** @type {(error: unknown, folder: unknown) => void} */
    const noteFirst = (error, folder) => done(error, noteScratch(folder));
    return Reflect.apply(make, self, [...args, typeof done === 'function' ? noteFirst : done]);
  },
});
Module.syncBuiltinESMExports();
traceLibraries();

// Caches whose entries are named after their contents.
const user = process.geteuid?.() ?? os.userInfo().username;
for (const name of ['tsx', `tsx-${user}`, `tsx-cache-${user}`]) {
  note('temporary', path.join(os.tmpdir(), name));
}
note('temporary', path.join(os.homedir(), '.cdk', 'cache', 'fingerprints'));
if (process.env.JSII_RUNTIME_PACKAGE_CACHE_ROOT) {
  notePath('temporary', process.env.JSII_RUNTIME_PACKAGE_CACHE_ROOT);
}
